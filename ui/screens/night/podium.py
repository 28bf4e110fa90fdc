"""The end of a night: the first three places, and the prizes."""

from functools import partial
from itertools import groupby

from companion.base.wording import listed, ordinal, plural
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import main_figure, outcome_of, tie_breaks, unit_of
from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen
from ui.screens.night.leaders import draw_leaders
from ui.screens.night.menu import NightMenu
from ui.shell.screen import Navigator
from ui.widgets.keys import even_row
from ui.widgets.lists import Pager, empty_state

_PANEL_WIDTH = 290
# From first place down, each step has its share of the height, and its metal.
_STEPS = (
    (0.58, theme.GOLD),
    (0.46, theme.SIDES[8]),
    (0.36, theme.mixed(theme.SIDES[0], theme.COURT, 0.35)),
)
_WIDEST_STEP = 240
_STAR = 30
_MOST_ON_A_STEP = 4
_PRIZE_ROWS = (4, 7)  # The list of prizes has room for at least, and at most, this many.
_PLACE_WIDTH = 40
_PRIZE = theme.FIGURE.at(theme.NEWS_TEXT)


class PodiumScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._pager = Pager()

    def paint_night(self, pen: Pen, box: Box) -> None:
        progress, night, name = self.progress, self.night, self.name
        more = NightMenu(self.nav, self.host, progress).more_key()
        players = plural(len(progress.ranking), "player")
        body = self.bar(pen, box, outcome_of(progress), f"{night.name} · {players}", [more])
        body, foot = body.split_rows(FILL, theme.KEY_HEIGHT)
        ranking = routes.NightRanking(name)
        keys = [Key("Full ranking", ranking), Key("All rounds", routes.AllRounds(name))]
        keys += [Key("The season", routes.Season(night.season))] if night.season else []
        has_stakes = any(game.setup.info.stake for game in progress.games)
        if has_stakes or (progress.prizes and not night.paid_at_door):
            keys.append(Key("Settle up", routes.SettleUp(night.evening), suggested=True))
        even_row(pen, foot, keys, self.nav.perform)
        if not progress.ranking:
            empty_state(pen, body, "Nobody is ranked", "No table gave a result.")
            return
        podium, panel = body.split_columns(FILL, _PANEL_WIDTH)
        self._podium(pen, podium)
        if progress.prizes:
            self._prizes(pen, panel)
        else:
            draw_leaders(pen, panel, progress, partial(self.nav.open, ranking))

    def _podium(self, pen: Pen, box: Box) -> None:
        """Players who are level share a step, and the places that they fill have none."""
        placed = [ranked for ranked in self.progress.ranking if ranked.rank <= len(_STEPS)]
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
        names = [ranked.player for ranked in level]
        if len(names) > _MOST_ON_A_STEP:
            names[_MOST_ON_A_STEP - 1 :] = [f"and {len(names) - _MOST_ON_A_STEP + 1} more"]
        style = theme.NAME.at(theme.NEWS_TEXT if names[1:] else theme.TITLE.size)
        line = min(style.line, above.h / len(names))
        room, *rows = above.split_rows(FILL, *[line] * len(names), gap=0)
        for row, name in zip(rows, names, strict=True):
            pen.centred(row, name, style, theme.GOLD if first.rank == 1 else theme.IVORY)
        if first.rank == 1 and room.h > _STAR + theme.GAP:
            star = room._replace(y=room.bottom - _STAR - theme.TIGHT, h=_STAR)
            pen.sign(star.middle(w=_STAR), "★", theme.GOLD)

    def _passed_over(self) -> str:
        """Why someone on the podium, or ahead of a prize-winner, has no prize."""
        ranking, prizes = self.progress.ranking, self.progress.prizes
        last = max(len(_STEPS), *(ranked.rank for ranked in ranking if ranked.player in prizes))
        placed = (ranked.player for ranked in ranking if ranked.rank <= last)
        entrants = self.night.entrants
        names = [name for name in placed if name not in entrants or name in self.night.passed_over]
        if not names:
            return ""
        who = listed(names) if len(names) <= 2 else plural(len(names), "player")
        if any(name in entrants for name in names):
            return f"{who} cannot win a prize"
        return f"{who} paid no entry, and so won no prize"

    def _prizes(self, pen: Pen, box: Box) -> None:
        night, prizes = self.night, self.progress.prizes
        pen.fill(box, theme.PANEL)
        head, body = box.inset(theme.PAD, theme.GAP).split_rows(theme.TITLE.line, FILL, gap=0)
        if why := self._passed_over():
            body, foot = body.split_rows(FILL, 2 * theme.LABEL.line, gap=0)
            pen.text(foot, why, theme.LABEL, lines=2)
        winners = [ranked for ranked in self.progress.ranking if ranked.player in prizes]
        shown, body = self._pager.beside(pen, body, winners, _PRIZE_ROWS[1])
        rows = body.rows(sorted((*_PRIZE_ROWS, len(prizes)))[1], 0)
        purse = night.entry._replace(amount=sum(prizes.values()))
        where = "in the kitty" if night.paid_at_door else "in prizes"
        pen.text(head, f"{purse.in_words} {where}", theme.BODY, theme.SOFT)
        amounts = {name: str(night.entry._replace(amount=won)) for name, won in prizes.items()}
        widest = max(pen.measure(amount, _PRIZE) for amount in amounts.values())
        for row, ranked in zip(rows, shown, strict=False):
            pen.fill(row._replace(h=1), theme.KEY, 0)
            place, name, prize = row.split_columns(_PLACE_WIDTH, FILL, widest, gap=theme.TIGHT)
            pen.text(place, ordinal(ranked.rank), theme.LABEL, theme.SOFT)
            pen.text(name, ranked.player, _PRIZE)
            pen.text(prize, amounts[ranked.player], _PRIZE, theme.GOOD, align="right")
