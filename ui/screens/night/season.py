"""A season's table, each player's nights in it, and choosing the season of a night."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from companion.base import limits
from companion.base.dates import short_evening
from companion.base.wording import ordinal, plural
from companion.engine.state import Kind
from companion.evening.nights.season import Card, Placed, Season, SeasonTable
from companion.games import format_of
from companion.present.night_format import points_in_words
from companion.present.view import Key, Question
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.shell.screen import Navigator, Screen
from ui.widgets.lists import Pager, empty_state
from ui.widgets.setting import Setting, draw_key_row

_ROWS = 7
_HEADINGS_HEIGHT = 26
_RANK_WIDTH, _NAME_WIDTH, _FIGURE_WIDTH, _DATE_WIDTH, _NOTE_WIDTH = 30, 230, 76, 120, 130
_BAR_HEIGHT = 18
_RULE_HEIGHT, _RULE_WIDTH = 84, 300
_NAME = theme.NAME.at(24)
_SEASONS_OFFERED = 6
_MOST_BEST = 60
_AUTUMN = 8  # From this month on, a new season runs into next year.


def season_key(
    host: Host, kind: Kind, chosen: str | None, choose: Callable[[str | None], object], evening: str
) -> Key:
    def named(name: str) -> None:
        host.seasons.check_kind(name, kind)
        found = host.seasons.find(name)
        choose(found[0].name if found else name)

    stored = [season.name for season, its_kind in host.seasons.all() if its_kind is kind]
    names = dict.fromkeys((*filter(None, [chosen]), *stored[:_SEASONS_OFFERED]))
    title, usual = "What is the season called?", _usual_name(kind, evening)
    offered = [] if host.seasons.find(usual) else [usual]
    keys = (
        *(Key(name, partial(choose, name), on=name == chosen) for name in names),
        Key(
            "New season",
            routes.Naming(title, named, offered=offered, longest=limits.NAME_CHARACTERS),
        ),
        Key("No season", partial(choose, None), on=not chosen, rare=True),
    )
    note = "A season adds its nights up into one table."
    if least := format_of(kind).least_in_a_season:
        note += f" A night under {least} game points earns nothing, unless you change its Scoring."
    return Key("Season", Question("Which season is it in?", keys, note), chosen or "none")


def _usual_name(kind: Kind, evening: str) -> str:
    if not evening:
        return kind.title
    day = date.fromisoformat(evening)
    years = f"{day.year}–{str(day.year + 1)[2:]}" if day.month >= _AUTUMN else day.year
    return f"{kind.title} {years}"


class _SeasonScreen(Screen):
    """It keeps only the season's name, and so always shows what is stored."""

    is_menu = True

    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav)
        self.host, self.name, self.pager = host, name, Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        if table := self.host.season(self.name):
            with pen.naming([placed.player for placed in table.ranking]):
                self.paint_season(pen, box, table)
        else:
            body = self.bar(pen, box, "Season")
            empty_state(pen, body, "Nothing is left of it", "Its last night has been taken out.")

    def paint_season(self, pen: Pen, box: Box, table: SeasonTable) -> None:
        raise NotImplementedError


class SeasonScreen(_SeasonScreen):
    def paint_season(self, pen: Pen, box: Box, table: SeasonTable) -> None:
        rules = routes.SeasonRules(self.name, partial(setattr, self, "name"))
        detail = f"{table.kind.title} · {plural(len(table.nights), 'night')}"
        if table.season.least and table.ranking and not table.ranking[0].points:
            detail = (
                f"Nobody has reached {table.season.least} in a night. For short nights, tap Scoring"
            )
        body = self.bar(pen, box, table.season.name, detail, [Key("Scoring", rules, rare=True)])
        if not table.ranking:
            empty_state(pen, body, "No results yet", "The table starts with the first result.")
            return
        shown, body = self.pager.beside(pen, body, table.ranking, _ROWS)
        head, body = body.split_rows(_HEADINGS_HEIGHT, FILL, gap=0)
        rank, _, bar, nights, points = _columns(head)
        pen.text(rank.joined(bar), table.season.rule, theme.NOTE, theme.SOFT)
        pen.centred(nights, "Nights", theme.NOTE, theme.SOFT)
        pen.centred(points, "Points", theme.NOTE, theme.SOFT)
        for row, placed in zip(body.rows(_ROWS, theme.HAIR + 1), shown, strict=False):
            self._row(pen, row, placed, table.ranking[0])

    def _row(self, pen: Pen, box: Box, placed: Placed, leader: Placed) -> None:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        theirs = partial(self.nav.open, routes.SeasonCard(self.name, placed.player))
        pen.target(box, placed.player, theirs, theme.KEY_RADIUS)
        rank, name, bar, nights, points = _columns(box)
        pen.centred(rank, str(placed.rank), theme.BODY, theme.SOFT)
        pen.text(name, placed.player, _NAME)
        if placed.points > 0:
            length = max(theme.GAP, bar.w * float(placed.points / leader.points))
            colour = theme.GOLD if placed.rank == 1 else theme.LINE
            pen.fill(bar.middle(h=_BAR_HEIGHT)._replace(w=length), colour, theme.TIGHT)
        pen.centred(nights, str(len(placed.cards)), theme.BODY, theme.SOFT)
        pen.centred(points, points_in_words(placed.points), _NAME)


def _columns(row: Box) -> list[Box]:
    return row.inset(theme.GAP, 0).split_columns(
        _RANK_WIDTH, _NAME_WIDTH, FILL, _FIGURE_WIDTH, _FIGURE_WIDTH
    )


class SeasonCardScreen(_SeasonScreen):
    def __init__(self, nav: Navigator, host: Host, route: routes.SeasonCard) -> None:
        super().__init__(nav, host, route.name)
        self._player = route.player

    def paint_season(self, pen: Pen, box: Box, table: SeasonTable) -> None:
        placed = next((each for each in table.ranking if each.player == self._player), None)
        cards: Sequence[Card] = placed.cards[::-1] if placed else ()
        detail = ""
        if placed:
            points = f"{points_in_words(placed.points)} from {plural(len(cards), 'night')}"
            detail = f"{ordinal(placed.rank)} of {len(table.ranking)} · {points}"
        shown, body = self.pager.beside(pen, self.bar(pen, box, self._player, detail), cards, _ROWS)
        for row, card in zip(body.rows(_ROWS, theme.TIGHT), shown, strict=False):
            self._row(pen, row, card, table.season)

    def _row(self, pen: Pen, box: Box, card: Card, season: Season) -> None:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        scorecard = partial(self.nav.open, routes.Scorecard(card.night, self._player))
        pen.target(box, card.night, scorecard, theme.KEY_RADIUS)
        day, night, note, total = box.inset(theme.PAD, 0).split_columns(
            _DATE_WIDTH, FILL, _NOTE_WIDTH, _FIGURE_WIDTH
        )
        pen.text(day, short_evening(card.evening), theme.LABEL, theme.SOFT)
        pen.text(night, card.night, theme.KEY_LABEL, lines=2)
        if not card.counts:
            why = (
                f"under {season.least}"
                if card.total < season.least
                else f"not in best {season.best}"
            )
            pen.text(note, why, theme.LABEL, theme.SOFT, align="right")
        style, colour = (_NAME, theme.IVORY) if card.counts else (theme.BODY, theme.SOFT)
        pen.text(total, card.in_words, style, colour, align="right")


class SeasonRulesScreen(_SeasonScreen):
    def __init__(self, nav: Navigator, host: Host, route: routes.SeasonRules) -> None:
        super().__init__(nav, host, route.name)
        self._renamed = route.renamed

    def paint_season(self, pen: Pen, box: Box, table: SeasonTable) -> None:
        season, perform = table.season, self.nav.perform
        body = self.bar(pen, box, "How the season is scored", keys=[done_key(self.nav)])
        floors = sorted({0, season.least, format_of(table.kind).least_in_a_season})
        heights = _RULE_HEIGHT, _RULE_HEIGHT if floors[1:] else 0, _RULE_HEIGHT
        best, least, name, _ = body.split_rows(*heights, FILL)
        Setting(
            "Nights that count",
            "With only their best, nobody loses by a night away.",
            range(max(_MOST_BEST, season.best) + 1),
            season.best,
            lambda nights: f"Best {nights}" if nights else "All",
            lambda nights: self._change(season._replace(best=nights)),
        ).draw(pen, best, perform)
        if floors[1:]:
            Setting(
                "Nights that earn points",
                "By the Grass Roots rule, a low total earns nothing.",
                floors,
                season.least,
                lambda total: f"{total} or more" if total else "All",
                lambda total: self._change(season._replace(least=total)),
            ).draw(pen, least, perform)
        naming = routes.Naming(
            "What is the season called?",
            lambda new: self._change(season._replace(name=new)),
            text=season.name,
            longest=limits.NAME_CHARACTERS,
        )
        draw_key_row(pen, name, "Name", "", Key(season.name, naming), _RULE_WIDTH, perform)

    def _change(self, season: Season) -> None:
        self.host.seasons.change(self.name, season)
        self.name = season.name
        self._renamed(season.name)
