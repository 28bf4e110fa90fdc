"""Which card wins? Pick trumps and the cards. No score changes."""

from functools import partial

from companion.base.cards import Card, Suit
from companion.base.errors import Refused
from companion.base.wording import capital
from companion.engine.setup import usual
from companion.engine.state import Setup
from companion.games import KINDS
from companion.present.reference import rule_sets
from companion.present.tricks import TrickView, suit_keys
from companion.present.view import Key, Question, View
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import PICKER_HEIGHT, empty_slot, picker
from ui.widgets.keys import draw_key


def _name(setup: Setup) -> str:
    return ", ".join(filter(None, (setup.kind.title, setup.ranking_name)))


class WhichWinsScreen(Screen):
    def __init__(self, nav: Navigator, last: Setup | None, view: View | None) -> None:
        """It starts from the rules of the last game, and from the trumps of any view of it."""
        super().__init__(nav)
        self._all = [each for kind in KINDS.values() for each in rule_sets(usual(kind)).values()]
        self._cards: list[Card] = []
        self._trump: Suit | None = None
        if isinstance(view, TrickView) and view.ranking:
            self._trump = view.ranking.trump
        self._setup = last if last and last.kind.ranking else self._all[0]

    def paint(self, pen: Pen, box: Box) -> None:
        kind, name = self._setup.kind, _name(self._setup)
        games = tuple(Key(_name(s), partial(self._play, s), on=_name(s) == name) for s in self._all)
        keys = [
            Key(name, Question("Under which rules?", games)),
            Key("Clear", self._cards.clear if self._cards else None),
        ]
        deck, body = self.bar(pen, box, "Which card wins?", keys=keys).cut_bottom(PICKER_HEIGHT + 8)
        suits, body = body.cut_left(150, 12)
        label, suits = suits.cut_top(22, 2)
        pen.text(label, "Trumps", 16, theme.SOFT, align="centre")
        trumps = suit_keys(lambda suit: partial(setattr, self, "_trump", suit), self._trump)
        for cell, key in zip(suits.grid(2, 2, 6), trumps, strict=True):
            draw_key(pen, cell, key, self.nav.perform)

        best, words = None, "Tap the cards, the lead first" if self._trump else "Tap the trump suit"
        if self._trump and self._cards:
            best, words = self._setup.ranking(self._trump).verdict(self._cards)
        pen.fill(body, theme.PANEL, 14)
        reason, row = body.inset(12, 10).cut_bottom(56)
        pen.text(
            reason, capital(words), 24, theme.GOLD if best else theme.SOFT, bold=bool(best), lines=2
        )
        for place, cell in enumerate(row.middle(h=min(row.h, 88)).columns(9, 6)):
            if place < len(self._cards):
                card = self._cards[place]
                pen.card(cell, card, face=theme.GOLD if card == best else theme.IVORY)
                pen.target(cell, f"Take out {card.face}", partial(self._pick, card), 8)
            elif place == len(self._cards) < kind.players[-1]:
                empty_slot(pen, cell, "" if place else "Lead", wanted=True)
        picker(pen, deck, self._setup.deck, self._pick, chosen=self._cards)

    def _play(self, setup: Setup) -> None:
        self._setup = setup
        self._cards[:] = [c for c in self._cards if c in setup.deck][: setup.kind.players[-1]]

    def _pick(self, card: Card) -> None:
        kind = self._setup.kind
        if card in self._cards:
            self._cards.remove(card)
        elif card not in self._setup.deck:
            raise Refused(f"{card.face} is not used in {kind.title}")
        elif len(self._cards) == kind.players[-1]:
            raise Refused("The trick is full. Tap a card to take it out")
        else:
            self._cards.append(card)

    def scanned(self, card: Card) -> bool:
        if card not in self._cards:
            self._pick(card)
        return True
