"""Which card wins? Pick trumps and the cards. No score changes."""

from collections.abc import Iterator
from functools import partial

from companion.base.cards import Card, Trumps
from companion.base.errors import Refused, Unreadable
from companion.base.wording import capital
from companion.engine.options import Option, Value
from companion.engine.ranking import Ranking
from companion.engine.setup import usual
from companion.engine.state import Setup
from companion.games import KINDS, plugin_of
from companion.present.reference import rule_sets, variants
from companion.present.tricks.presenter import TrickPresenter, trump_keys
from companion.present.view import Key, Question
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, draw_card, empty_slot
from ui.widgets.picker import PICKER_HEIGHT, picker
from ui.widgets.trumps import draw_trump_keys, trump_keys_width

_REASON = theme.NEWS._replace(least=theme.BODY.least)  # The longest then fits on one line.


def _name(setup: Setup) -> str:
    return ", ".join(filter(None, (setup.kind.title, setup.ranking_name)))


def _rank_alike(one: Setup, other: Setup) -> bool:
    return one.kind is other.kind and one.rule_set is other.rule_set


def _rankings(setup: Setup) -> dict[Trumps, Ranking]:
    presenter = plugin_of(setup.kind).presenter
    assert isinstance(presenter, TrickPresenter)
    return presenter.rankings(setup)


def _card_options(setup: Setup) -> list[Option[Value]]:
    """The options that change the deck, or what may be trumps."""
    usual_cards = setup.deck, _rankings(setup).keys()
    return [
        option
        for option in setup.kind.options
        if any((s.deck, _rankings(s).keys()) != usual_cards for s in variants(setup, option))
    ]


class WhichWinsScreen(Screen):
    def __init__(self, nav: Navigator, last: Setup | None, trumps: Trumps | None) -> None:
        """It starts from the rules of the last game, and from its trumps if it is being played."""
        super().__init__(nav)
        self._all = [each for kind in KINDS.values() for each in rule_sets(usual(kind))]
        self._cards: list[Card] = []
        self._trump = trumps
        if last and last.kind.ranking:
            self._all = [last if _rank_alike(each, last) else each for each in self._all]
        self._play(last if last and last.kind.ranking else self._all[0])

    def paint(self, pen: Pen, box: Box) -> None:
        games = tuple(
            Key(_name(s), partial(self._play, s), on=_rank_alike(s, self._setup)) for s in self._all
        )
        rules = [Key("House rules", self._ask_house_rules, rare=True)] if self._options else []
        keys = [
            Key(_name(self._setup), Question("Under which rules?", games)),
            *rules,
            Key("Clear", self._cards.clear if self._cards else None, rare=True),
        ]
        above, deck = self.bar(pen, box, "Which card wins?", keys=keys).split_rows(
            FILL, PICKER_HEIGHT
        )
        trumps = trump_keys(
            self._rankings, lambda each: partial(setattr, self, "_trump", each), self._trump
        )
        suits, trick = above.split_columns(trump_keys_width(trumps), FILL, gap=theme.PAD)
        label, suits = suits.split_rows(theme.LABEL.line, FILL, gap=theme.TIGHT)
        pen.centred(label, "Trumps", theme.LABEL, theme.SOFT)
        draw_trump_keys(pen, suits, trumps, self.nav.perform)
        self._trick(pen, trick)
        picker(pen, deck, self._setup.deck, self._pick, chosen=self._cards)

    def _ask_house_rules(self) -> None:
        keys = tuple(key for option in self._options for key in self._keys_of(option))
        self.nav.ask(Question("Which house rules?", keys, "No game's own rules are changed."))

    def _keys_of(self, option: Option[Value]) -> Iterator[Key]:
        """A switch has one key that turns it on or off. Any other option has one for each value."""
        now = self._setup[option]
        for other in variants(self._setup, option):
            if not isinstance(now, bool):
                key = Key(option.choice_in_words(other[option]), None, on=other[option] == now)
            elif other[option] != now:
                key = Key(option.label, None, option.word(now), on=now)
            else:
                continue
            try:
                other.kind.check_options(len(other.seating), other.options)
            except Unreadable as clash:
                yield key._replace(why_not=clash.reason)
            else:
                yield key._replace(effect=partial(self._play, other))

    def _trick(self, pen: Pen, box: Box) -> None:
        ranking = self._rankings[self._trump] if self._trump else None
        verdict = ranking.verdict(self._cards) if ranking and self._cards else None
        pen.fill(box, theme.PANEL)
        row, reason = box.inset(theme.PAD).split_rows(FILL, 2 * theme.NEWS_TEXT + theme.GAP)
        if verdict:
            if otherwise := self._otherwise(verdict.card):
                reason, below = reason.split_rows(FILL, theme.BODY.line, gap=0)
                pen.text(below, otherwise, theme.BODY, theme.GOLD)
            pen.text(reason, capital(verdict.reason), _REASON)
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

    def _otherwise(self, winner: Card) -> str:
        """The usual ranking may not be this table's, so say if another has a different winner."""
        kind, deck = self._setup.kind, self._setup.deck
        if self._trump and _rank_alike(self._setup, usual(kind)):
            for other in (each for each in self._all if each.kind is kind and each.deck == deck):
                ranking = _rankings(other).get(self._trump)
                if ranking and (card := ranking.verdict(self._cards).card) != winner:
                    return f"By {other.ranking_name}, {card.face} wins"
        return ""

    def _play(self, setup: Setup) -> None:
        self._setup, self._rankings, self._options = setup, _rankings(setup), _card_options(setup)
        self._trump = self._trump if self._trump in self._rankings else None
        self._cards[:] = [c for c in self._cards if c in setup.deck][: setup.kind.players[-1]]

    def _pick(self, card: Card) -> None:
        kind = self._setup.kind
        if card in self._cards:
            self._cards.remove(card)
        elif card not in self._setup.deck:
            raise Refused(f"{card.face} is not used in {kind.title}, under these rules")
        elif len(self._cards) == kind.players[-1]:
            raise Refused("The trick is full. Tap a card to take it out")
        else:
            self._cards.append(card)

    def undo(self) -> bool:
        return bool(self._cards and self._cards.pop())

    def scanned(self, card: Card) -> bool:
        if card not in self._cards:
            self._pick(card)
        return True
