"""One tally card, as it is copied in: by its total, or round by round."""

from functools import partial
from math import ceil

from companion.base.wording import plural, some_of
from companion.evening.nights.card_figures import in_points
from companion.evening.nights.card_form import CardForm, Field, Part
from companion.evening.nights.tally_card import Idle
from companion.evening.nights.words import heading
from companion.present.view import Key, Question
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import in_pages
from ui.screens.night.tally_cards import CardsScreen
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_figures, draw_key, even_row
from ui.widgets.lists import Pager

_PAD_WIDTH = 310
_BOX_WIDTH, _BOX_HEIGHT = 150, 96
_ROUNDS_ACROSS, _ROUNDS_DOWN = 5, 4
_POINTS_ACROSS, _POINTS_DOWN = 5, 6
_IDLE = {Idle.SAT_OUT: "Sat out", Idle.MISSED: "Missed"}
# These are the words of the printed card, where it has any.
_LABELS = {
    "sat_out": "Rounds sat out",
    "missed": "Rounds missed",
    "spread": "Net spread",
    "margins": "Total of Spread +",
}


class TallyCardScreen(CardsScreen):
    takes_typing = True

    def __init__(self, nav: Navigator, host: Host, route: routes.TallyCard) -> None:
        super().__init__(nav, host, route.name)
        self._holder, self._called = route.holder, self.night.called(route.holder)
        self._form = form = CardForm(self.checked, route.holder, route.last_round, route.draft)
        if route.for_a_tie and form.tie_breaks:
            form.show(Part.TIE_BREAKS)
        elif route.round in form.fields:
            form.go_to(route.round)
        self._rounds_pager = Pager()
        self._followed: Field | None = None

    def paint_night(self, pen: Pen, box: Box) -> None:
        form, perform = self._form, self.nav.perform
        body = self.bar(pen, box, self._called, "", self._bar_keys())
        left, pad = body.split_columns(FILL, _PAD_WIDTH)
        card, save = left.split_rows(FILL, theme.TALL_KEY)
        label = "Save"
        if form.part is Part.ROUNDS:
            self._rounds(pen, card)
            self._round_keys(pen, pad)
            label = f"Save: {in_points(self.night, form.sum_of_rounds)}"
        else:
            self._boxes(pen, card)
            minus = Key("+/−", partial(self.typed, "-")) if form.at == "spread" else None
            draw_figures(pen, pad, lambda key: partial(self.typed, key), minus, perform)
        draw_key(pen, save, Key(label, self._save, suggested=True), perform, name="Save")
        pen.asked = pen.asked._replace(numbers=(), keypad=self.typed)

    def _bar_keys(self) -> list[Key]:
        form = self._form
        keys = [Key("Take back", self._ask_to_take_back, rare=True)] if form.saved else []
        if form.tie_breaks and form.part is not Part.TIE_BREAKS:
            keys.append(Key("Tie-break", partial(form.show, Part.TIE_BREAKS), rare=True))
        is_by_rounds = form.saved and form.saved.rounds
        if form.part is Part.TOTAL or (form.part is Part.TIE_BREAKS and is_by_rounds):
            return [*keys, Key("By rounds", partial(form.show, Part.ROUNDS))]
        return [*keys, Key("By total", partial(form.show, Part.TOTAL))]

    # A total, or the tie-breaks.

    def _boxes(self, pen: Pen, box: Box) -> None:
        form = self._form
        pen.fill(box, theme.PANEL)
        boxes, advice = box.inset(theme.PAD).split_rows(FILL, 3 * theme.LABEL.line)
        for row, field in zip(boxes.rows(len(form.fields)), form.fields, strict=True):
            row = row.middle(h=min(row.h, _BOX_HEIGHT))
            words, figure = row.split_columns(FILL, _BOX_WIDTH)
            label, is_at = self._label(str(field)), field == form.at
            pen.target(row, label, partial(form.go_to, field))
            pen.text(words, label, theme.NAME, theme.IVORY if is_at else theme.SOFT, lines=2)
            pen.fill(figure, theme.IVORY if is_at else theme.KEY)
            blank = "0" if field in ("sat_out", "missed") else "?"
            text = form.text(field).replace("-", "−") or blank
            pen.centred(figure, text, theme.BANNER, theme.INK if is_at else theme.IVORY)
        pen.text(advice, self._advice(), theme.LABEL, theme.SOFT, lines=3)

    def _label(self, field: str) -> str:
        format = self.night.format
        if field == "wins":
            return "Games won" if format.in_game_points else "Rounds won"
        return _LABELS.get(field) or heading(format, "points")

    def _advice(self) -> str:
        form = self._form
        if form.part is Part.TIE_BREAKS:
            return "Give only as much as it takes to break the tie."
        advice = f"The total of {plural(len(form.rounds), 'round')}."
        if out := [str(n) for n in form.rounds if form.idle_in(n) is Idle.SAT_OUT]:
            rounds = f"round{'s' if out[1:] else ''} {some_of(out, 3)}"
            return f"{advice} Count nothing for sitting out {rounds}: the device adds the average."
        if "sat_out" in form.fields:
            return f"{advice} Count nothing for sitting out: the device adds the average."
        return advice

    # Round by round.

    def _rounds(self, pen: Pen, box: Box) -> None:
        form, each = self._form, _ROUNDS_ACROSS * _ROUNDS_DOWN
        if form.at != self._followed:
            self._followed, self._rounds_pager.page = form.at, (int(form.at) - 1) // each
        shown, box = self._rounds_pager.beside(pen, box, form.rounds, each)
        down = max(3, min(_ROUNDS_DOWN, ceil(len(form.rounds) / _ROUNDS_ACROSS)))
        for cell, round in zip(box.grid(_ROUNDS_ACROSS, down, theme.TIGHT), shown, strict=False):
            idle, is_at = form.idle_in(round), round == form.at
            tone = theme.CHOSEN if is_at else theme.PLAIN
            pen.fill(cell, theme.PANEL if idle else tone.face or theme.KEY, theme.KEY_RADIUS)
            if not idle:
                pen.target(cell, f"Round {round}", partial(form.go_to, round), theme.KEY_RADIUS)
            number, figure = cell.inset(theme.HAIR).split_rows(theme.LABEL.line, FILL, gap=0)
            pen.centred(number, f"Round {round}", theme.NOTE, tone.note)
            if isinstance(written := idle or form.figure(round), Idle):
                pen.centred(figure, _IDLE[written], theme.LABEL, tone.note)
            elif written is not None:
                pen.centred(figure, self._in_words(written), theme.TITLE, tone.label)

    def _in_words(self, figure: int) -> str:
        if self.night.format.is_a_drive and figure <= 1:
            return "Won" if figure else "Lost"
        return str(figure)

    def _round_keys(self, pen: Pen, box: Box) -> None:
        """Each round takes one tap."""
        form, format, perform = self._form, self.night.format, self.nav.perform
        box, foot = box.split_rows(FILL, theme.TALL_KEY)
        idle = tuple(Idle) if form.is_unseen(int(form.at)) else (Idle.MISSED,)
        even_row(
            pen, foot, [Key(_IDLE[i], partial(form.choose, i), rare=True) for i in idle], perform
        )
        figures = self.checked.possible.figures
        keys = [Key(self._in_words(n), partial(form.choose, n)) for n in figures]
        if not format.in_game_points:
            keys, cells = self._points(keys), box.grid(_POINTS_ACROSS, _POINTS_DOWN, theme.TIGHT)
        else:
            cells = box.rows(len(keys))
            notes = () if format.is_a_drive else ("lost", "won", "a skunk")
            keys[: len(notes)] = (k._replace(note=n) for k, n in zip(keys, notes, strict=False))
        for cell, key in zip(cells, keys, strict=False):
            draw_key(pen, cell, key, perform, theme.FIGURE if key.label != "More" else None)

    def _points(self, keys: list[Key]) -> list[Key]:
        """Scores that are too high for the first page are all but unknown."""
        room = _POINTS_ACROSS * _POINTS_DOWN
        if len(keys) <= room:
            return keys
        return [*keys[: room - 1], Key("More", in_pages("How many points?", keys[room - 1 :]))]

    def typed(self, text: str) -> None:
        for character in text:
            if self._form.typed(character):
                self._save()

    def key_meaning(self) -> object:
        return self._form.part

    def _save(self) -> None:
        card = self._form.card()
        self.host.change(self.checked.pile.with_card(self._holder, card))
        self.nav.leave(self)
        checked, total = self.checked, self._form.sum_of_rounds if card.rounds else card.total
        # The card is still in the host's hand, so now is the time to say that it disagrees.
        if doubt := next((d for d in checked.doubts if self._holder in d.cards), None):
            self.nav.say(f"Saved, but check it. {doubt.where}: {doubt.words}")
        else:
            out = f"{len(checked.out)} still out" if checked.out else "Every card is in"
            self.nav.tell(f"{self._called}: {in_points(self.night, total or 0)}. {out}")

    def _ask_to_take_back(self) -> None:
        keys = Key("Keep it", lambda: None), Key("Take it back", self._take_back)
        note = "Its figures are forgotten, and it is out again."
        self.nav.ask(Question(f"Take back the card of {self._called}?", keys, note))

    def _take_back(self) -> None:
        self.host.change(self.checked.pile.with_card(self._holder, None))
        self.nav.leave(self)
