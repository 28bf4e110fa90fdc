"""Reviewing a discard: the cards dealt, the cards laid, and then what that cost."""

from collections.abc import Sequence
from functools import lru_cache, partial

from companion.base.cards import DECK, Card
from companion.base.errors import Refused
from companion.base.wording import spoken
from companion.engine.state import Setup
from companion.games.cribbage.odds.discard import discards
from companion.games.cribbage.rules import options
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES
from companion.games.cribbage.shown.discard_review import DiscardReview, review
from companion.present.view import Key, Question
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import CardsAsked
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, card_shaped, draw_card, empty_slot
from ui.widgets.discard_bars import draw_discards
from ui.widgets.keys import draw_keys, even_row, key_row
from ui.widgets.picker import PICKER_HEIGHT, picker

_TALL_CARD, _ASKED_CARD, _SHORT_CARD = 132, 164, 72
_KEYS_WIDTH = 120
_WORDS_WIDTH = 356
_REASON_LINES = 4
_FORM_NAMES = {
    options.SIX_CARD: "2 players",
    options.THREE_HANDED: "3 players",
    options.FOUR_HANDED: "4 players",
    options.FIVE_CARD_GAME: "Five-card",
}
_ranked = lru_cache(maxsize=2)(discards)


class DiscardScreen(Screen):
    def __init__(self, nav: Navigator, setup: Setup) -> None:
        super().__init__(nav)
        self._form = options.form_for(len(setup.seating), five_card=setup[FIVE_CARD])
        self._flushes = setup[FLUSHES]
        self._dealer = True
        self._cards: list[Card] = []
        self._laid: list[Card] = []
        self._skipped = False

    @property
    def _is_dealt(self) -> bool:
        return len(self._cards) == self._form.dealt

    @property
    def _is_answered(self) -> bool:
        return self._skipped or len(self._laid) == self._form.laid

    def key_meaning(self) -> object:
        return self._is_dealt, self._is_answered

    def paint(self, pen: Pen, box: Box) -> None:
        if not self._is_dealt:
            self._paint_dealing(pen, box)
        elif not self._is_answered:
            self._paint_asking(pen, box)
        else:
            self._paint_review(pen, box)

    def _bar(self, pen: Pen, box: Box, title: str, detail: str) -> Box:
        own = "Our crib" if self._form is options.FOUR_HANDED else "My crib"
        keys = [
            Key(own, partial(setattr, self, "_dealer", True), on=self._dealer),
            Key("Their crib", partial(setattr, self, "_dealer", False), on=not self._dealer),
        ]
        return self.bar(pen, box, title, detail, keys)

    # The cards that were dealt.

    def _paint_dealing(self, pen: Pen, box: Box) -> None:
        dealt = self._form.dealt
        game = "five-card" if self._form is options.FIVE_CARD_GAME else "Cribbage"
        detail = f"Tap the {spoken(dealt)} cards that were dealt"
        body = self._bar(pen, box, f"Review a {game} discard", detail)
        top, deck = body.split_rows(FILL, PICKER_HEIGHT)
        *cells, _, side = top.middle(h=_TALL_CARD).split_columns(
            *[_TALL_CARD * SHAPE] * dealt, FILL, _KEYS_WIDTH, gap=theme.PAD
        )
        self._hand(pen, cells, ())
        keys = (
            Key("Clear", self._clear if self._cards else None, rare=True),
            Key(_FORM_NAMES[self._form], self._which_game(), rare=True),
        )
        draw_keys(pen, side.rows(len(keys)), keys, self.nav.perform)
        picker(pen, deck, DECK, self._pick, chosen=self._cards)
        pen.ask_for_cards(CardsAsked(self._pick, DECK, pick_all=self._typed))

    def _hand(self, pen: Pen, cells: Sequence[Box], best: Sequence[Card]) -> None:
        for place, cell in enumerate(cells):
            if place < len(self._cards):
                card = self._cards[place]
                draw_card(pen, cell, card, ruled_on=card in best)
                pen.target(cell, f"Take out {card.face}", partial(self._pick, card), theme.GAP)
            else:
                empty_slot(pen, cell, wanted=place == len(self._cards))

    def _which_game(self) -> Question:
        keys = tuple(
            Key(
                name,
                partial(setattr, self, "_form", form),
                f"Lay {spoken(form.laid)} of {spoken(form.dealt)}",
                on=form is self._form,
            )
            for form, name in _FORM_NAMES.items()
        )
        return Question("Which game was it?", keys)

    # The cards that were laid.

    def _paint_asking(self, pen: Pen, box: Box) -> None:
        one = self._form.laid == 1
        title = f"Which {'card' if one else 'two'} did you lay?"
        detail = f"Tap {'it' if one else 'the other' if self._laid else 'them'}"
        table, row = self._bar(pen, box, title, detail).split_rows(FILL, theme.TALL_KEY)
        cells = table.middle(h=_ASKED_CARD).columns(len(self._cards), theme.PAD)
        for cell, card in zip(map(card_shaped, cells), self._cards, strict=True):
            laid = card in self._laid
            draw_card(pen, cell.moved(y=-theme.WIDE) if laid else cell, card, ruled_on=laid)
            pen.target(cell, f"Lay {card.face}", partial(self._lay, card), theme.GAP)
            self._mark_if_laid(pen, cell, card)
        last = self._cards[-1]
        keys = (
            Key("Clear", self._clear, rare=True),
            Key(f"Take back {last.face}", partial(self._pick, last), rare=True),
            Key("Just show the best", self._skip),
        )
        key_row(pen, row, keys, self.nav.perform)
        pen.ask_for_cards(CardsAsked(self._lay, DECK, pick_all=self._typed))

    def _typed(self, cards: Sequence[Card]) -> None:
        """A whole hand takes the place of what is there. Fewer cards are dealt, or are laid."""
        if len(cards) == self._form.dealt:
            self._ask_again()
            self._cards[:] = cards
            return
        held, most = (
            (self._laid, self._form.laid) if self._is_dealt else (self._cards, self._form.dealt)
        )
        if len({*held, *cards}) > most:
            raise Refused(f"That is too many cards. A whole hand is {spoken(self._form.dealt)}")
        for card in cards:
            if self._is_dealt and card not in self._cards:
                raise Refused(f"{card.face} is not one of the cards that were dealt")
        held += [card for card in cards if card not in held]

    def _mark_if_laid(self, pen: Pen, cell: Box, card: Card) -> None:
        if card in self._laid:
            under = cell._replace(y=cell.bottom + theme.TIGHT, h=theme.LABEL.line)
            pen.centred(under, "Laid", theme.LABEL)

    # What it cost.

    def _paint_review(self, pen: Pen, box: Box) -> None:
        cards, dealer, flushes = tuple(self._cards), self._dealer, self._flushes
        ranked = _ranked(cards, self._form, dealer=dealer, flushes=flushes)
        yours = next((choice for choice in ranked if set(choice.cards) == set(self._laid)), None)
        found = review(cards, ranked, yours, dealer=dealer, flushes=flushes)
        body = self._bar(pen, box, found.headline, found.detail)
        left, bars = body.split_columns(_WORDS_WIDTH, FILL)
        hand, _, why, row = left.split_rows(
            _SHORT_CARD + theme.GAP, theme.LABEL.line, FILL, theme.KEY_HEIGHT, gap=theme.TIGHT
        )
        slots = hand.inset(theme.TIGHT).columns(len(cards), theme.GAP + theme.HAIR)
        cells = [card_shaped(slot) for slot in slots]
        self._hand(pen, cells, found.best.cards)
        for cell, card in zip(cells, cards, strict=True):
            self._mark_if_laid(pen, cell, card)
        self._reasons(pen, why.inset(0, theme.HAIR), found)
        keys = (Key("Try another", self._ask_again), Key("Clear", self._clear))
        even_row(pen, row, keys, self.nav.perform)
        draw_discards(pen, bars, ranked, yours, own_crib=dealer)

    def _reasons(self, pen: Pen, box: Box, found: DiscardReview) -> None:
        pen.fill(box, theme.PANEL)
        head, *rows, foot = box.inset(theme.PAD, theme.GAP).split_rows(
            theme.STRONG.line, *[FILL] * len(found.reasons), theme.NOTE.line, gap=theme.HAIR
        )
        pen.text(head, found.comparing, theme.STRONG)
        for row, reason in zip(rows, found.reasons, strict=True):
            pen.fill(row._replace(y=row.y - 1, h=1), theme.KEY, 0)
            pen.text(row, reason, theme.BODY, lines=_REASON_LINES)
        others = self._form.players - 1
        who = f"the other {spoken(others)} discard" if others > 1 else "your opponent discards"
        pen.text(foot, f"Averages, if {who} well", theme.NOTE, theme.SOFT)

    # Input.

    def _pick(self, card: Card) -> None:
        self._ask_again()
        _toggle(self._cards, card)

    def _lay(self, card: Card) -> None:
        _toggle(self._laid, card)

    def _skip(self) -> None:
        self._laid, self._skipped = [], True

    def _ask_again(self) -> None:
        self._laid, self._skipped = [], False

    def _clear(self) -> None:
        self._ask_again()
        self._cards.clear()

    def undo(self) -> bool:
        if self._laid or self._skipped:
            self._laid, self._skipped = self._laid[:-1], False
            return True
        return bool(self._cards and self._cards.pop())

    def scanned(self, card: Card) -> bool:
        """A card is dealt, and laid if it is shown again. After that, any other starts a hand."""
        if card not in DECK:
            raise Refused("The joker is not used in Cribbage")
        if card in self._laid:
            return True
        if self._is_dealt and card in self._cards and not self._is_answered:
            self._lay(card)
            return True
        if self._is_dealt:
            self._clear()
        if card not in self._cards:
            self._pick(card)
        return True


def _toggle(cards: list[Card], card: Card) -> None:
    if card in cards:
        cards.remove(card)
    else:
        cards.append(card)
