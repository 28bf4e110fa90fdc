"""Twenty-Five: a trick scores five, and the game ends as soon as a side reaches the target."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from companion.base.cards import ACE, Card, Suit, cards_of
from companion.base.errors import Refused
from companion.base.seating import Seating
from companion.engine.entries import Entry, Play, Seat, Trick, Trump, TurnUp
from companion.engine.irish import TOP_TRUMPS, FiveHigh, irish
from companion.engine.options import Option, switch, target, teams
from companion.engine.ranking import Ranking, RuleSet
from companion.engine.state import Flag, Setup, State, one_side_on_the_target
from companion.engine.tricks import TRICKS_PER_DEAL, Played, Tricks

BASIC, IRISH = "basic", "irish"
RULES = Option(
    "rules",
    BASIC,
    (BASIC, IRISH),
    "Ranking",
    "Irish: the ace of hearts is always a trump, and low cards win in black.",
)
JINK = switch("jink", False, "Jink", "All five tricks of one deal win the game outright.")

OPTIONS = (teams(4), RULES, target(25, range(5, 121, 5)), JINK)

TRICK_POINTS = 5
FEWEST_TO_STAY = 2
FALSE_ROB = "false-rob"
_BASIC_RULES = RuleSet("Basic rules")


class Basic(FiveHigh):
    """Any trump in the trick calls for trumps, and the top three may always be held back."""

    def calls_for_trumps(self, table: Sequence[Card]) -> bool:
        return any(card in self.trumps for card in table)

    def may_hold_back(self, trump: Card, lead: Card) -> bool:
        return trump in self.trumps[:TOP_TRUMPS]


@cache
def basic(trump: Suit) -> Ranking:
    plain = {suit: cards_of("AKQJT98765432", suit) for suit in Suit if suit is not trump}
    return Basic(_BASIC_RULES, trump, cards_of("5JAKQT9876432", trump), plain, {})


def ranking(setup: Setup, trump: Suit) -> Ranking:
    return irish(trump) if setup[RULES] == IRISH else basic(trump)


@dataclass(frozen=True)
class Rob(Entry):
    word = "rob"
    seat: Seat

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]} robbed"


@dataclass(frozen=True)
class Leave(Entry):
    word = "leave"
    seat: Seat

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]} left the game"


ENTRIES = (Trump, Rob, Trick, Leave)


@dataclass(frozen=True)
class TwentyFiveDeal:
    trump: Suit | None = None
    turned: Card | None = None
    robber: int | None = None
    tricks: Tricks = field(default_factory=Tricks)


TwentyFiveState = State[TwentyFiveDeal]


def turn(state: TwentyFiveState) -> int | None:
    return state.deal.tricks.turn(state.playing)


def apply(state: TwentyFiveState, entry: Entry) -> TwentyFiveState:
    if isinstance(entry, Rob | Trick | Leave):
        state.check_present(entry.seat)
    match entry:
        case TurnUp(card):
            return _turn_up(state, card)
        case Trump(suit):
            return _name_trumps(state, suit)
        case Rob(seat):
            return _rob(state, seat)
        case Play(card, by):
            return _play(state, card, by)
        case Trick(seat):
            return _take(state, state.deal.tricks.given_to(seat))
        case Leave(seat):
            if reason := why_nobody_may_leave(state):
                raise Refused(reason)
            return state.without(seat)
    raise Refused("That is not part of Twenty-Five")


def why_nobody_may_leave(state: TwentyFiveState) -> str:
    """The reason is empty if any player may leave now."""
    if state.seating.in_teams:
        return "A player can leave only when everyone plays alone. A team needs a substitute"
    if len(state.playing) <= FEWEST_TO_STAY:
        return "Two players must stay. To stop, abandon the game"
    if not state.untouched:
        return "A player can leave only between deals. Finish this one, or call a misdeal"
    return ""


def reported_winner(setup: Setup, scores: Sequence[int]) -> int | None:
    if odd := [score for score in scores if score % TRICK_POINTS]:
        raise Refused(f"A trick is worth {TRICK_POINTS}, so no game ends with a score of {odd[0]}")
    # Scores alone cannot show who made a jink, as another side may have had more at the time.
    if setup[JINK] and max(scores) < setup.target:
        raise Refused(f"A game ends with one side on {setup.target}. Give that score for a jink")
    return one_side_on_the_target(setup, scores)


def _turn_up(state: TwentyFiveState, card: Card) -> TwentyFiveState:
    deal = state.deal
    if deal.turned:
        raise Refused(f"{deal.turned.face} has already been turned")
    if deal.tricks.begun:
        raise Refused("The card is turned before play begins: name the trump suit instead")
    if deal.trump and deal.trump is not card.suit:
        raise Refused(f"{deal.trump.word.capitalize()} are already trumps")
    if deal.robber is not None:
        _check_robber(state, deal.robber, card)
    return state.with_deal(turned=card, trump=card.suit)


def _name_trumps(state: TwentyFiveState, suit: Suit) -> TwentyFiveState:
    deal = state.deal
    if deal.trump and deal.trump is not suit:
        if deal.turned:
            raise Refused(f"{deal.turned.face} was turned, so {deal.trump.word} are trumps")
        if deal.tricks.plays:
            raise Refused(f"Cards have been played with {deal.trump.word} as trumps")
    return state.with_deal(trump=suit)


def _rob(state: TwentyFiveState, seat: int) -> TwentyFiveState:
    deal = state.deal
    if deal.tricks.taken or any(play.seat == seat for play in deal.tricks.table):
        raise Refused(f"It is too late: {state.seating[seat]} must rob before playing a card")
    if deal.robber is not None:
        raise Refused(f"{state.seating[deal.robber]} has already robbed")
    for holder, card in deal.tricks.table:
        if card == Card(ACE, deal.trump):
            raise Refused(f"{state.seating[holder]} held the ace of trumps")
    _check_robber(state, seat, deal.turned)
    return state.with_deal(robber=seat)


def _check_robber(state: TwentyFiveState, seat: int, turned: Card | None) -> None:
    if turned and turned.rank == ACE and seat != state.dealer:
        raise Refused(f"Only the dealer, {state.seating[state.dealer]}, may rob a turned ace")


def _play(state: TwentyFiveState, card: Card | None, by: int | None) -> TwentyFiveState:
    deal, seating = state.deal, state.seating
    if deal.trump is None:
        raise Refused("Trumps are not known: enter the turned card or the suit first")
    if by is not None:
        state.check_present(by)
    ranks, playing = ranking(state.setup, deal.trump), state.playing
    play = Played(deal.tricks.player(by, playing, seating), card)
    tricks = deal.tricks.after(play, len(playing), ranks)
    if card and card == deal.turned:
        if deal.robber is not None and deal.robber != play.seat:
            raise Refused(f"{seating[deal.robber]} robbed {card.name}")
        _check_robber(state, play.seat, card)
        state = state.with_deal(robber=play.seat)
    state = state.flagging(tuple(deal.tricks.reneges(play, ranks, seating)))
    state = state.flagging(tuple(_false_rob(state, deal.robber, tricks)))
    if tricks.table:
        return state.with_deal(tricks=tricks)
    taken = tricks.taken[-1]
    return _take(state.calling(f"{seating[taken.seat]}: {taken.reason}"), tricks)


def _false_rob(state: TwentyFiveState, known_robber: int | None, tricks: Tricks) -> Iterator[Flag]:
    """Flag a robber who did not hold the ace of trumps, as soon as the two are both known."""
    robber, ace = state.deal.robber, Card(ACE, state.deal.trump)
    holder = next((play.seat for play in tricks.plays if play.card == ace), robber)
    is_news = known_robber is None or tricks.plays[-1].card == ace
    if robber is not None and holder is not None and holder != robber and is_news:
        reason = f"{state.seating[robber]} robbed, but {state.seating[holder]} held {ace.face}"
        yield Flag(FALSE_ROB, robber, reason)


def _take(state: TwentyFiveState, tricks: Tricks) -> TwentyFiveState:
    seat, seating = tricks.taken[-1].seat, state.seating
    state = state.with_deal(tricks=tricks).scoring(seat, TRICK_POINTS, "trick")
    all_five = tricks.won_by(seating.members(seating.side(seat))) == TRICKS_PER_DEAL
    if all_five and state.setup[JINK] and not state.over:
        state = state.scoring(seat, state.setup.target, "jink").calling("A jink: all five tricks")
    return state.next_deal() if tricks.finished else state
