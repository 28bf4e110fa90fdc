"""The end of a night: the first three places, and the prizes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from companion.base.wording import listed, ordinal, plural
from companion.evening.nights.kitty import SidePrize
from companion.evening.nights.night import CardNight
from companion.evening.nights.play_offs import with_play_off
from companion.evening.nights.prizes import Account, Line, Tie, account, owing
from companion.evening.nights.purse import side_prizes_of
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import main_figure, outcome_of, tie_breaks, unit_of
from companion.present.view import Effect, Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import in_pages
from ui.screens.night.base import NightScreen
from ui.screens.night.leaders import draw_leaders
from ui.screens.night.menu import NightMenu
from ui.shell.screen import Navigator
from ui.widgets.keys import even_row
from ui.widgets.lists import Pager, empty_state

_PANEL_WIDTH, _WIDE_PANEL = 290, 380
# From first place down, each step has its share of the height, and its metal.
_STEPS = (
    (0.58, theme.GOLD),
    (0.46, theme.SIDES[8]),
    (0.36, theme.mixed(theme.SIDES[0], theme.COURT, 0.35)),
)
_WIDEST_STEP = 240
_STAR = 30
_MOST_ON_A_STEP = 4
_LEAST_ROW, _ROW_OF_TWO_LINES, _TALLEST_ROW = 39, 46, 72
_PLACE_WIDTH = 44
_PRIZE = theme.FIGURE.at(theme.NEWS_TEXT)


class PodiumScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._pager = Pager()

    def paint_night(self, pen: Pen, box: Box) -> None:
        progress, night = self.progress, self.night
        whole, placed = account(night, progress.ranking), progress.placed
        more = NightMenu(self.nav, self.host, progress).more_key()
        entered = plural(len(progress.ranking), "team" if night.teaming else "player")
        body = self.bar(pen, box, outcome_of(progress), f"{night.name} · {entered}", [more])
        body, foot = body.split_rows(FILL, theme.KEY_HEIGHT)
        even_row(pen, foot, self._keys(whole), self.nav.perform)
        if not placed:
            empty_state(pen, body, "Nobody is ranked", "No table gave a result.")
            return
        has_only_places = all(line.is_a_place for line in whole.lines)
        is_wide = whole.lines and (night.teaming or not has_only_places)
        podium, panel = body.split_columns(FILL, _WIDE_PANEL if is_wide else _PANEL_WIDTH)
        self._podium(pen, podium, [ranked for ranked in placed if ranked.rank <= len(_STEPS)])
        if whole.lines:
            self._prizes(pen, panel, whole, _ROW_OF_TWO_LINES if is_wide else _LEAST_ROW)
        else:
            draw_leaders(
                pen, panel, progress, partial(self.nav.open, routes.NightRanking(self.name))
            )

    def _keys(self, whole: Account) -> list[Key]:
        night, name = self.night, self.name
        keys = [
            Key("Full ranking", routes.NightRanking(name)),
            Key("All rounds", routes.AllRounds(name)),
        ]
        if night.season:
            keys.append(Key("The season", routes.Season(night.season)))
        if whole.ties:
            keys.append(Key("Play-off", self._playing_off(whole.ties), rare=True))
        if whole.payers and SidePrize.MOST_LONERS in side_prizes_of(night):
            keys.append(
                Key("Most loners", routes.MostLoners(name), suggested=bool(whole.undecided))
            )
        if owing(night, whole.payers):
            door = routes.WhoHasPaid(replace(night, entrants=whole.payers), self._set_paid)
            keys.append(Key("Who has paid", door))
        has_stakes = any(game.setup.info.stake for game in self.progress.games)
        if has_stakes or (whole.prizes and not night.paid_at_door):
            keys.append(
                Key("Settle up", routes.SettleUp(night.evening), suggested=not whole.undecided)
            )
        return keys

    def _set_paid(self, ticked: CardNight) -> None:
        self.host.change(replace(self.night, paid=ticked.paid))

    def _playing_off(self, ties: Sequence[Tie]) -> Effect:
        def who_won(tie: Tie) -> Effect:
            decide = partial(self._decide, tie)
            keys = [Key(r.player, partial(decide, r.player), on=r == tie.winner) for r in tie.level]
            shared = Key("They share it", partial(decide, None), on=not tie.winner, rare=True)
            return in_pages(f"Who won the play-off for {tie.title.lower()}?", [shared, *keys])

        def how(tie: Tie) -> str:
            return "played off" if tie.winner else f"{len(tie.level)} share it"

        keys = [Key(tie.title, who_won(tie), how(tie)) for tie in ties]
        return in_pages("Which prize was played off?", keys) if ties[1:] else who_won(ties[0])

    def _decide(self, tie: Tie, winner: str | None) -> None:
        self.host.change(with_play_off(self.night, tie.level, winner, tie.side_prize))

    def _podium(self, pen: Pen, box: Box, placed: list[Ranked]) -> None:
        """Players who are level share a step, and the places that they fill have none."""
        first, *others = ([*level] for _, level in groupby(placed, lambda ranked: ranked.rank))
        steps = [*others[:1], first, *others[1:]]
        row = box.middle(w=min(box.w, len(steps) * _WIDEST_STEP))
        for column, level in zip(row.columns(len(steps), theme.TIGHT), steps, strict=True):
            self._step(pen, column, level, self._score(level[0], placed))

    def _score(self, ranked: Ranked, placed: list[Ranked]) -> list[str]:
        """The lines on a step: the figure that ranks, and any tie-break that decided the place."""
        format, figure = self.night.format, main_figure(self.progress)
        number, what = ranked.totals.in_words(figure), unit_of(format, figure, ranked.totals)
        breaks = tie_breaks(format, ranked, placed)
        if ranked.rank == len(_STEPS):
            breaks = breaks[-1:]  # The lowest step has room only for the closest.
        return [f"{number} {what}", *breaks] if breaks else [number, what]

    def _step(self, pen: Pen, box: Box, level: list[Ranked], lines: list[str]) -> None:
        first = level[0]
        share, metal = _STEPS[first.rank - 1]
        above, step = box.split_rows(FILL, box.h * share, gap=theme.TIGHT)
        pen.fill(step, metal, theme.KEY_RADIUS)
        place, score, _ = step.inset(theme.TIGHT, theme.GAP).split_rows(
            theme.BANNER.line, len(lines) * theme.LABEL.line, FILL, gap=0
        )
        pen.centred(place, ordinal(first.rank), theme.BANNER, theme.INK)
        for row, words in zip(score.rows(len(lines), 0), lines, strict=True):
            pen.centred(row, words, theme.LABEL._replace(bold=True), theme.INK)
        names = _on_a_step(pen, level, box.w)
        style = theme.NAME.at(theme.NEWS_TEXT if names[1:] else theme.TITLE.size)
        line = min(style.line, above.h / len(names))
        room, *rows = above.split_rows(FILL, *[line] * len(names), gap=0)
        for row, name in zip(rows, names, strict=True):
            pen.centred(row, name, style, theme.GOLD if first.rank == 1 else theme.IVORY)
        if first.rank == 1 and room.h > _STAR + theme.GAP:
            star = room._replace(y=room.bottom - _STAR - theme.TIGHT, h=_STAR)
            pen.sign(star.middle(w=_STAR), "★", theme.GOLD)

    def _passed_over(self, whole: Account) -> str:
        """Why someone who would be on the podium, or ahead of a prize-winner, has no prize."""
        night, ranking = self.night, self.progress.ranking
        winners = {name for each in whole.prizes if not each.side_prize for name in each.winners}
        last = max((len(_STEPS), *(ranked.rank for ranked in ranking if ranked.player in winners)))
        out = [each for each in ranking if each.rank <= last and not night.can_win(each.names)]
        if not out:
            return ""
        many = plural(len(out), "team" if night.teaming else "player")
        who = listed(ranked.player for ranked in out) if len(out) * night.team_size <= 2 else many
        if any(name in night.entrants for ranked in out for name in ranked.names):
            return f"{who} cannot win a prize"
        return f"{who} paid no entry, and so won no prize"

    def _prizes(self, pen: Pen, box: Box, whole: Account, least_row: float) -> None:
        """Warnings stay in sight on every page. The other notes follow the last prize."""
        pen.fill(box, theme.PANEL)
        head, body = box.inset(theme.PAD, theme.GAP).split_rows(theme.TITLE.line, FILL, gap=0)
        pen.text(head, whole.heading, theme.BODY, theme.SOFT)
        for words in filter(None, (self._passed_over(whole), *whole.warnings)):
            lines = 1 if pen.measure(words, theme.LABEL) <= body.w else 2
            body, foot = body.split_rows(FILL, lines * theme.LABEL.line, gap=0)
            colour = theme.ALERT if words in whole.warnings else theme.IVORY
            pen.text(foot, words, theme.LABEL, colour, lines=lines)
        every: list[Line | str] = [*whole.lines, *whole.remarks]
        each = min(len(every), int(body.h // least_row))
        shown, body = self._pager.beside(pen, body, every, each)
        rows = body._replace(h=min(body.h, each * _TALLEST_ROW)).rows(each, 0)
        widest = max(pen.measure(str(line.amount), _PRIZE) for line in whole.lines)
        for row, line in zip(rows, shown, strict=False):
            pen.fill(row._replace(h=1), theme.KEY, 0)
            if isinstance(line, str):
                pen.text(row, line, theme.LABEL, theme.SOFT, lines=2)
            else:
                _draw_line(pen, row, line, widest)


def _on_a_step(pen: Pen, level: Sequence[Ranked], width: float) -> list[str]:
    """A team alone gets a line for each player. Teams that cannot all be read are counted."""
    first, names = level[0], [ranked.player for ranked in level]
    if not level[1:]:
        return [*first.names] if first.player == listed(first.names, "&") else names
    if first.team and not all(pen.fits(name, theme.NAME, width) for name in names):
        return [plural(len(level), "team")]
    if len(names) > _MOST_ON_A_STEP:
        names[_MOST_ON_A_STEP - 1 :] = [f"and {len(names) - _MOST_ON_A_STEP + 1} more"]
    return names


def _draw_line(pen: Pen, box: Box, line: Line, amount_width: float) -> None:
    words, amount = box.split_columns(FILL, amount_width, gap=theme.TIGHT)
    if not line.who:
        pen.text(words, line.title, theme.LABEL, theme.SOFT, lines=2)
    elif line.is_a_place:
        place, name = words.split_columns(_PLACE_WIDTH, FILL, gap=theme.TIGHT)
        pen.text(place, line.title, theme.LABEL, theme.SOFT)
        if pen.fits(line.who, _PRIZE.smallest, name.w) or "&" not in line.who:
            pen.text(name, line.who, _PRIZE)
        else:
            pen.text(name, line.who, theme.KEY_LABEL, lines=2)
    else:
        title, name = words.middle(h=_ROW_OF_TWO_LINES).split_rows(theme.NOTE.line, FILL, gap=0)
        pen.text(title, line.title, theme.NOTE, theme.SOFT)
        pen.text(name, line.who, theme.KEY_LABEL)
    colour = theme.GOOD if line.who else theme.IVORY
    pen.text(amount, str(line.amount), _PRIZE, colour, align="right")
