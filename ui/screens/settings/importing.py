"""What was understood of a spreadsheet, and then adding its games or taking them back."""

from collections.abc import Iterator
from functools import partial

from companion.base.errors import CompanionError
from companion.base.wording import capital, dotted, listed, plural
from companion.exchange.spreadsheets.found import Ambiguous, Answers
from companion.exchange.spreadsheets.reading import Reading
from companion.present.view import Key
from hw.events import Press
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.paint.theme import Colour
from ui.screens.common import routes
from ui.services.imports import ImportService
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_keys, key_row
from ui.widgets.lists import Pager, empty_state
from ui.widgets.plates import draw_bar

_HEAD_HEIGHT = 84
_LINES_A_PAGE, _NAMES_A_LINE = 5, 6
_ANSWERS_ACROSS, _ANSWER_ROWS = 4, 3
_PROGRESS_SIZE, _BAR_HEIGHT = (600, 180), 28


class PreviewScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, route: routes.Preview, imports: ImportService) -> None:
        super().__init__(nav)
        self._route, self._imports, self._pager = route, imports, Pager()
        self._found: Reading | CompanionError | None = None
        self._read(Answers())

    def _read(self, answers: Answers) -> None:
        self._answers, self._found, self._pager.page = answers, None, 0
        found = partial(setattr, self, "_found")
        self._imports.understand(self._route.opened, answers, found, found)

    def _answer(self, about: str, value: object) -> None:
        self._read(self._answers._replace(**{about: value}))  # type: ignore[arg-type]

    def key_meaning(self) -> object:
        return id(self._found)

    def paint(self, pen: Pen, box: Box) -> None:
        found = self._found
        again = Key("Start again", partial(self._read, Answers()), "change an answer", rare=True)
        keys = [again] if found and self._answers != Answers() else []
        body = self.bar(pen, box, "Import", self._route.opened.name, keys)
        if found is None:
            pen.centred(body, "Reading…", theme.NEWS, theme.SOFT)
        elif isinstance(found, Ambiguous):
            self._ask(pen, body, found)
        elif isinstance(found, CompanionError):
            pen.fill(body, theme.PANEL)
            title, why = body.inset(theme.WIDE).rows(2)
            pen.centred(title, "That file cannot be imported", theme.TITLE)
            pen.centred(why._replace(h=why.h / 2), found.reason, theme.BODY, theme.ALERT, lines=3)
        else:
            self._show(pen, body, found)

    def _ask(self, pen: Pen, box: Box, doubt: Ambiguous) -> None:
        question, answers = box.split_rows(_HEAD_HEIGHT, FILL)
        pen.centred(question, doubt.reason, theme.NEWS, lines=2)
        keys = [Key(label, partial(self._answer, doubt.about, v)) for label, v in doubt.choices]
        if doubt.about == "game":
            naming = routes.Naming("What is it called?", partial(self._answer, "game"), text="")
            keys.append(Key("Another game", naming, rare=True))
        shown, answers = self._pager.beside(pen, answers, keys, _ANSWERS_ACROSS * _ANSWER_ROWS)
        across = min(len(keys), _ANSWERS_ACROSS)
        cells = answers.grid(across, _ANSWER_ROWS)
        draw_keys(pen, cells, shown, self.nav.perform)

    def _show(self, pen: Pen, box: Box, reading: Reading) -> None:
        head, listing, foot = box.split_rows(_HEAD_HEIGHT, FILL, theme.TALL_KEY)
        pen.fill(head, theme.DEEP)
        count, kinds = head.inset(theme.WIDE, theme.GAP).split_rows(FILL, theme.BODY.line, gap=0)
        known = f"{reading.known} already stored" if reading.known else None
        faults = f"{plural(len(reading.faults), 'row')} cannot be read" if reading.faults else None
        new = plural(len(reading.new), "new game") if reading.new else "Nothing new"
        pen.text(count, dotted(new, known, faults), theme.TITLE)
        pen.text(kinds, reading.in_words, theme.LABEL, theme.SOFT)
        shown, listing = self._pager.beside(pen, listing, _lines_of(reading), _LINES_A_PAGE)
        pen.fill(listing, theme.PANEL)
        rows = listing.inset(theme.WIDE, theme.TIGHT).rows(_LINES_A_PAGE, 0)
        for row, (words, colour) in zip(rows, shown, strict=False):
            pen.text(row, words, theme.LABEL, colour, lines=2)
        key_row(pen, foot, self._keys(reading), self.nav.perform)

    def _keys(self, reading: Reading) -> list[Key]:
        keys = [Key("Add nothing", self.nav.back)]
        if (adds := reading.adds_other_games) is not None:
            label = "Leave out other games" if adds else "Add other games too"
            keys.append(Key(label, partial(self._answer, "other_games", not adds), rare=True))
        if not reading.new:
            return [*keys[1:], Key("Done", self.nav.back, suggested=True, moves_on=True)]
        note = f"and leave out {plural(len(reading.faults), 'row')}" if reading.faults else ""
        add = partial(self._add, reading)
        # With rows left out, the better course may be to put the file right first.
        return [*keys, Key(f"Add {plural(len(reading.new), 'game')}", add, note, not note)]

    def _add(self, reading: Reading) -> None:
        self.nav.leave(self)
        self.nav.open(routes.Adding(self._route.opened.name, reading))


def _lines_of(reading: Reading) -> list[tuple[str, Colour]]:
    lines = [(f"Wins: {reading.wins_in_words}", theme.IVORY)] if reading.new else []
    lines += [(warning, theme.ALERT) for warning in reading.warnings]
    players = reading.new_players
    lines += [
        (f"New players: {listed(players[at : at + _NAMES_A_LINE])}", theme.IVORY)
        for at in range(0, len(players), _NAMES_A_LINE)
    ]
    lines += [(f"{capital(f.where.in_words)}: {f.reason}", theme.ALERT) for f in reading.faults]
    return lines + [(note, theme.SOFT) for note in reading.notes]


class BatchScreen(Screen):
    """It does a step in each frame. Meanwhile it takes every input, so that nothing else writes."""

    is_menu = True

    def __init__(
        self, nav: Navigator, imports: ImportService, adding: routes.Adding | None = None
    ) -> None:
        super().__init__(nav)
        self._imports, self._trouble = imports, ""
        if adding:
            self._begin(imports.adding(adding.name, adding.reading), len(adding.reading.new), True)
        else:
            self._take_back()

    def _begin(self, steps: Iterator[int], games: int, is_adding: bool) -> None:
        self._steps: Iterator[int] | None = steps
        self._done, self._games, self._is_adding = 0, games, is_adding

    def _take_back(self) -> None:
        self._begin(self._imports.taking_back(), self._imports.games_to_take_back, False)

    def chore(self) -> Action | None:
        return partial(self._step, self._steps) if self._steps else None

    def _step(self, steps: Iterator[int]) -> None:
        self._steps = None  # A step that fails is not tried again at every frame.
        try:
            done = next(steps, None)
        except CompanionError as error:
            self._trouble = error.reason
            self._imports.drop_the_unfinished()
            return
        if done is not None:
            self._steps, self._done = steps, done

    def key_meaning(self) -> object:
        return self._steps is None, self._is_adding

    def corner(self) -> None:
        if not self._steps:
            self.nav.back()
        elif self._is_adding and self._done:
            self._take_back()
        elif self._is_adding:
            self.nav.back()

    def closed(self) -> None:
        self._imports.drop_the_unfinished()

    def pressed(self, press: Press) -> bool:
        return self._steps is not None

    def tagged(self, tag: str) -> bool:
        return self._steps is not None

    def scanned(self, card: object) -> bool:
        return self._steps is not None

    def paint(self, pen: Pen, box: Box) -> None:
        body, foot = self.bar(pen, box, "Import").split_rows(FILL, theme.TALL_KEY)
        games = plural(self._games, "game")
        keys = [Key("Done", self._to_history, suggested=True, moves_on=True)]
        if self._steps:
            self._progress(pen, body, f"{'Adding' if self._is_adding else 'Taking back'} {games}")
            keys = [Key("Stop", self.corner, "and add none")] if self._is_adding else []
        elif self._trouble:
            title = "Nothing was imported" if self._is_adding else "Not all were taken back"
            empty_state(pen, body, title, self._trouble)
        elif self._is_adding:
            empty_state(pen, body, f"Added {games}", "They are in History and in Standings.")
            keys.insert(0, Key("Take it back", self._take_back, rare=True))
        else:
            empty_state(pen, body, f"Took back {games}", "The file can be imported again.")
        key_row(pen, foot, keys, self.nav.perform)

    def _progress(self, pen: Pen, box: Box, doing: str) -> None:
        title, bar, count = box.middle(*_PROGRESS_SIZE).split_rows(FILL, _BAR_HEIGHT, FILL)
        pen.centred(title, doing, theme.TITLE)
        draw_bar(pen, bar, self._done / (self._games or 1), theme.GOOD)
        pen.centred(count, f"{self._done} of {self._games}", theme.NEWS, theme.SOFT)

    def _to_history(self) -> None:
        self.nav.to_home()
        self.nav.open(routes.History())
