"""Which card wins? Pick trumps and the cards. No score changes."""

from functools import partial

from companion.base.cards import Card, Suit
from companion.base.errors import Refused
from companion.base.wording import capital
from companion.engine.setup import usual
from companion.engine.state import Setup
from companion.games import KINDS
from companion.present.reference import rule_sets
from companion.present.tricks import suit_keys
from companion.present.view import Key, Question
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, draw_card, empty_slot
from ui.widgets.keys import draw_keys
from ui.widgets.picker import PICKER_HEIGHT, picker

_SUITS_WIDTH = 150


def _name(setup: Setup) -> str:
    return ", ".join(filter(None, (setup.kind.title, setup.ranking_name)))


class WhichWinsScreen(Screen):
    def __init__(self, nav: Navigator, last: Setup | None, trumps: Suit | None) -> None:
        """It starts from the rules of the last game, and from its trumps if it is being played."""
        super().__init__(nav)
        self._all = [each for kind in KINDS.values() for each in rule_sets(usual(kind)).values()]
        self._cards: list[Card] = []
        self._trump = trumps
        self._setup = last if last and last.kind.ranking else self._all[0]

    def paint(self, pen: Pen, box: Box) -> None:
        name = _name(self._setup)
        games = tuple(Key(_name(s), partial(self._play, s), on=_name(s) == name) for s in self._all)
        keys = [
            Key(name, Question("Under which rules?", games)),
            Key("Clear", self._cards.clear if self._cards else None, rare=True),
        ]
        above, deck = self.bar(pen, box, "Which card wins?", keys=keys).split_rows(
            FILL, PICKER_HEIGHT
        )
        suits, trick = above.split_columns(_SUITS_WIDTH, FILL, gap=theme.PAD)
        label, suits = suits.split_rows(theme.LABEL.line, FILL, gap=theme.TIGHT)
        pen.centred(label, "Trumps", theme.LABEL, theme.SOFT)
        trumps = suit_keys(lambda suit: partial(setattr, self, "_trump", suit), self._trump)
        draw_keys(pen, suits.grid(2, 2), trumps, self.nav.perform)
        self._trick(pen, trick)
        picker(pen, deck, self._setup.deck, self._pick, chosen=self._cards)

    def _trick(self, pen: Pen, box: Box) -> None:
        verdict = (
            self._setup.ranking(self._trump).verdict(self._cards)
            if self._trump and self._cards
            else None
        )
        pen.fill(box, theme.PANEL)
        row, reason = box.inset(theme.PAD).split_rows(FILL, 2 * theme.NEWS_TEXT + theme.GAP)
        if verdict:
            pen.text(reason, capital(verdict.reason), theme.NEWS, lines=2)
        else:
            hint = "Tap the cards, the lead first" if self._trump else "Tap the trump suit"
            pen.text(reason, hint, theme.BODY, theme.SOFT)
        most = self._setup.kind.players[-1]
        w = min(row.h * SHAPE, row.columns(most)[0].w)
        for place, cell in enumerate(row.middle(h=w / SHAPE).split_columns(*[w] * most)):
            if place < len(self._cards):
                card = self._cards[place]
                draw_card(pen, cell, card, ruled_on=verdict is not None and card == verdict.card)
                pen.target(cell, f"Take out {card.face}", partial(self._pick, card), theme.GAP)
            elif place == len(self._cards):
                empty_slot(pen, cell, "" if place else "Lead", wanted=True)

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
