"""Which card wins? Pick trumps and the cards. No score changes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.cards import Card, Suit
from companion.errors import Refused
from companion.games import KINDS
from companion.reference import rule_sets
from companion.setup import Setup, usual
from companion.trick_presenter import TrickView, suit_keys
from companion.view import Choice, Key
from companion.wording import capital
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.base import Screen
from ui.widgets.cards import PICKER_HEIGHT, empty_slot, picker
from ui.widgets.keys import Do, does, draw_key

if TYPE_CHECKING:
    from ui.shell import Shell


def _name(setup: Setup) -> str:
    assert setup.kind.ranking
    return ", ".join(filter(None, (setup.kind.title, setup.kind.ranking(setup, Suit.CLUBS).rules)))


class WhichWinsScreen(Screen):
    def __init__(self, shell: Shell, setup: Setup | None = None) -> None:
        super().__init__(shell)
        self._all = [each for kind in KINDS.values() for each in rule_sets(usual(kind)).values()]
        self._cards: list[Card] = []
        self._trump: Suit | None = None
        if setup and isinstance(view := shell.scorer.view, TrickView) and view.ranking:
            self._trump = view.ranking.trump
        last = shell.table.game.setup if shell.table.has_game else None
        self._setup = setup or (last if last and last.kind.ranking else self._all[0])

    def paint(self, pen: Pen, box: Box) -> None:
        kind, name = self._setup.kind, _name(self._setup)
        games = tuple(
            does(_name(s), partial(self._play, s), on=_name(s) == name) for s in self._all
        )
        keys = [
            Key(name, Choice("Under which rules?", games)),
            does("Clear", self._cards.clear if self._cards else None),
        ]
        deck, body = self.bar(pen, box, "Which card wins?", keys=keys).cut_bottom(PICKER_HEIGHT + 8)
        suits, body = body.cut_left(150, 12)
        label, suits = suits.cut_top(22, 2)
        pen.text(label, "Trumps", 16, theme.SOFT, align="centre")
        trumps = suit_keys(lambda suit: Do(partial(setattr, self, "_trump", suit)), self._trump)
        for cell, key in zip(suits.grid(2, 2, 6), trumps, strict=True):
            draw_key(pen, cell, key, self.shell.make)

        best, words = None, "Tap the cards, the lead first" if self._trump else "Tap the trump suit"
        if self._trump and self._cards and kind.ranking:
            best, words = kind.ranking(self._setup, self._trump).verdict(self._cards)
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
        picker(pen, deck, kind.deck, self._pick, chosen=self._cards)

    def _play(self, setup: Setup) -> None:
        self._setup = setup
        self._cards[:] = [c for c in self._cards if c in setup.kind.deck][: setup.kind.players[-1]]

    def _pick(self, card: Card) -> None:
        kind = self._setup.kind
        if card in self._cards:
            self._cards.remove(card)
        elif card not in kind.deck:
            raise Refused(f"{card.face} is not used in {kind.title}")
        elif len(self._cards) == kind.players[-1]:
            raise Refused("The trick is full. Tap a card to take it out")
        else:
            self._cards.append(card)

    def scanned(self, card: Card) -> bool:
        if card not in self._cards:
            self._pick(card)
        return True
