"""Check the play: the cards as they were laid, and what each pegged. No score changes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.base.cards import ACE, JOKER, KING, Card
from companion.base.errors import Refused, Unreadable
from companion.base.hands import read_hand
from companion.base.wording import plural
from companion.engine.state import Setup
from companion.games.cribbage.rules.calling import Called, call_play
from companion.games.cribbage.rules.near_misses import dashed
from companion.games.cribbage.rules.options import FIVE_CARD
from companion.games.cribbage.rules.pegging import LIMIT, run_length, total_of
from companion.games.cribbage.shown.count_words import pegged_for
from companion.present.view import Key
from hw.events import Control, Press
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import CardsAsked
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, draw_card, empty_slot
from ui.widgets.hand import draw_near_misses
from ui.widgets.keys import ask_for_a_name, key_row
from ui.widgets.picker import card_to_pick

_RANKS = tuple(Card(rank, None) for rank in range(ACE, KING + 1))
_RANKS_HEIGHT, _WORDS_HEIGHT, _CARD_HEIGHT = 60, 66, 98
_TOTAL_WIDTH = 100
_TOTAL = theme.SCORE.at(72)
_COLUMN = 86
_NARROWEST_CAPTION = 72
_BADGE = (46, 28)
_MOST_SERIES = 3  # The top bar has room for the keys of this many.


class _Series(NamedTuple):
    cards: tuple[Card, ...] = ()
    is_go: bool = False  # Nobody could play on, so the last card pegs one more.

    @property
    def has_ended(self) -> bool:
        return self.is_go or total_of(self.cards) == LIMIT


class CheckThePlayScreen(Screen):
    def __init__(self, nav: Navigator, setup: Setup) -> None:
        super().__init__(nav)
        self._five_card = setup[FIVE_CARD]
        self._series: list[_Series] = []
        self._looked_at: int | None = None  # With None, it is the last series that is on show.
        self._asked_about: int | None = None  # With None, it is the last card that is explained.

    @property
    def _last(self) -> _Series:
        return self._series[-1] if self._series else _Series()

    @property
    def _on_show(self) -> int:
        return len(self._series) - 1 if self._looked_at is None else self._looked_at

    @property
    def _shown(self) -> _Series:
        return self._series[self._on_show] if self._series else _Series()

    def _called(self) -> tuple[Called, ...]:
        # Five-card has one series to a deal, so the one before has nothing to do with this.
        at = self._on_show
        earlier = self._series[at - 1].cards if at > 0 and not self._five_card else ()
        return call_play(self._shown.cards, earlier) if self._series else ()

    def _series_keys(self) -> list[Key]:
        """Once the count has started again, the earlier cards can still be looked at."""
        keys = [
            Key(f"Count {at + 1}", partial(self._look_at, at), on=at == self._on_show)
            for at in range(len(self._series))
        ]
        return keys[-_MOST_SERIES:] if keys[1:] else []

    def _look_at(self, series: int | None) -> None:
        self._looked_at, self._asked_about = series, None

    def paint(self, pen: Pen, box: Box) -> None:
        called = self._called()
        body = self.bar(pen, box, "Check the play", self._hint(pen), self._series_keys())
        table, words, ranks, foot = body.split_rows(
            FILL, _WORDS_HEIGHT, _RANKS_HEIGHT, theme.KEY_HEIGHT
        )
        at = len(called) - 1 if self._asked_about is None else self._asked_about
        self._table(pen, table, called, at)
        self._words(pen, words, called, at)
        with pen.side_by_side():
            for cell, card in zip(ranks.columns(len(_RANKS), 0), _RANKS, strict=True):
                card_to_pick(pen, cell, card, self._lay, seen=False, chosen=False)
        read = partial(read_hand, has_starter=False)
        pen.ask_for_cards(CardsAsked(self._lay, _RANKS, read_ranks=read))
        none_yet = "No card has been laid"
        go = self._go if called and not self._last.has_ended else None
        why_no_go = "That count has ended. Tap the next card" if called else none_yet
        keys = [
            Key("Clear", self._clear if called else None, rare=True, why_not=none_yet),
            Key("Take back", self._take_back if called else None, why_not=none_yet),
            Key("Go, or last card", go, "the count starts again", why_not=why_no_go),
        ]
        key_row(pen, foot, keys, self.nav.perform)
        ask_for_a_name(pen, "go", keys[-1]._replace(label="Go"), self.nav.perform)

    def _hint(self, pen: Pen) -> str:
        if not self._series and pen.is_on_a_pc:
            return "Tap the cards as they were laid, or type them: 7 8 6 9 go"
        if not self._series:
            return "Tap the cards in the order that they were laid"
        if self._series[1:]:
            return "Tap a card to see why it scored"
        if not self._shown.has_ended:
            return "Tap the next card, or a laid card to see why it scored"
        if self._five_card:
            return "At five-card, that ends the play"
        return "The next card starts a new count, from 0"

    def _table(self, pen: Pen, box: Box, called: Sequence[Called], at: int) -> None:
        """Each card stands over the total that it made, and over what it pegged."""
        pen.fill(box, theme.PANEL)
        row, total = box.inset(theme.GAP).split_columns(FILL, _TOTAL_WIDTH)
        figure, label = total._replace(h=_CARD_HEIGHT).split_rows(FILL, theme.LABEL.line, gap=0)
        pen.centred(figure, str(called[-1].total if called else 0), _TOTAL)
        pen.centred(label, "The count", theme.LABEL, theme.SOFT)
        w = min(_COLUMN, row.w / max(1, len(called)))
        columns = row.split_columns(*[w] * (len(called) + 1), gap=0)
        for place, (column, play) in enumerate(zip(columns, called, strict=False)):
            self._laid(pen, column, called, place, is_explained=place == at)
            ask = partial(setattr, self, "_asked_about", place)
            pen.target(column, f"Card {place + 1}: {play.card.face}", ask, theme.GAP)
        if not self._shown.has_ended and columns[-1].right <= row.right:
            empty_slot(pen, _face_in(columns[-1]), wanted=True)

    def _laid(
        self, pen: Pen, box: Box, called: Sequence[Called], place: int, *, is_explained: bool
    ) -> None:
        play, face = called[place], _face_in(box)
        draw_card(pen, face, play.card, ruled_on=is_explained)
        under = box._replace(y=face.bottom + theme.TIGHT, h=box.bottom - face.bottom)
        total, badge, caption = under.split_rows(theme.STRONG.line, _BADGE[1], FILL, gap=0)
        pen.centred(total, str(play.total), theme.STRONG, theme.SOFT)
        is_go = self._is_go(place)
        if points := play.points + int(is_go):
            pen.disc(badge.middle(w=_BADGE[0]), theme.GOOD)
            pen.centred(badge.middle(w=_BADGE[0]), f"+{points}", theme.STRONG, theme.INK)
        if box.w >= _NARROWEST_CAPTION:
            said = pegged_for(self._shown.cards[: place + 1], go=is_go)
            pen.centred(caption.inset(theme.HAIR, 0), said, theme.NOTE, lines=2)

    def _is_go(self, place: int) -> bool:
        return self._shown.is_go and place == len(self._shown.cards) - 1

    def _words(self, pen: Pen, box: Box, called: Sequence[Called], at: int) -> None:
        pen.fill(box, theme.PANEL)
        inside = box.inset(theme.PAD, theme.TIGHT)
        if not called:
            pen.text(inside, "Suits do not matter in the play", theme.BODY, theme.SOFT)
            return
        play, is_go = called[at], self._is_go(at)
        said = f"{play.call}, and one for last card" if is_go else play.call
        points = play.points + int(is_go)
        run = _run_in_words(self._shown.cards[: at + 1])
        reason_height = theme.LABEL.line if play.near_miss or run else 0
        top, under = inside.split_rows(FILL, reason_height, gap=0)
        worth = plural(points, "point") if points else "No points"
        words, figure = top.split_columns(FILL, pen.measure(worth, theme.NEWS))
        pen.text(words, said, theme.NEWS._replace(least=theme.GAME_TEXT))
        pen.text(figure, worth, theme.NEWS, theme.GOOD if points else theme.SOFT, align="right")
        if play.near_miss:
            draw_near_misses(pen, under, [play.near_miss.reason])
        else:
            pen.text(under, run, theme.LABEL, theme.SOFT)

    def pressed(self, press: Press) -> bool:
        takes_back = press.button is Control.UNDO and bool(self._series)
        if takes_back:
            self._take_back()
        return takes_back

    def scanned(self, card: Card) -> bool:
        if card == JOKER:
            raise Refused("The joker is not used in Cribbage")
        if card not in self._last.cards:  # A reader may see a card twice.
            self._lay(card)
        return True

    def _lay(self, card: Card) -> None:
        starts_afresh = self._last.has_ended or not self._series
        cards = (card,) if starts_afresh else (*self._last.cards, card)
        try:
            call_play(cards)
        except Refused as refusal:
            raise Refused(f"{refusal.reason}. If nobody could play, tap Go") from None
        except Unreadable as error:
            raise Refused(error.reason) from None
        self._series = [*(self._series if starts_afresh else self._series[:-1]), _Series(cards)]
        self._look_at(None)

    def _go(self) -> None:
        self._series[-1] = self._last._replace(is_go=True)
        self._look_at(None)

    def _take_back(self) -> None:
        cards, is_go = self._series.pop()
        if rest := cards if is_go else cards[:-1]:
            self._series.append(_Series(rest))
        self._look_at(None)

    def _clear(self) -> None:
        self._series = []
        self._look_at(None)


def _run_in_words(cards: Sequence[Card]) -> str:
    """The run that the last card made, if it made one."""
    if not (length := run_length(cards)):
        return ""
    laid = list(cards[-length:])
    run = sorted(laid)
    if laid in (run, run[::-1]):
        return f"{dashed(run)} is the run"
    return f"{dashed(run)} is the run: the order that they were laid in does not matter"


def _face_in(column: Box) -> Box:
    w = min(_CARD_HEIGHT * SHAPE, column.w - theme.GAP - theme.HAIR)
    return column._replace(y=column.y + theme.HAIR, h=w / SHAPE).middle(w=w)
