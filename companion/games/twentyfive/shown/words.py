"""Twenty-Five in words: what is said aloud, and the rules as the device shows them."""

from collections.abc import Iterator

from companion.base.cards import Suit
from companion.base.wording import listed
from companion.engine.entries import TurnUp
from companion.engine.game import Game
from companion.engine.irish import TOP_TRUMPS
from companion.engine.state import Setup
from companion.games.twentyfive.rules import (
    IRISH,
    JINK,
    RULES,
    TRICK_POINTS,
    Leave,
    Rob,
    TwentyFiveState,
    ranking,
)
from companion.present.calls import points
from companion.present.presenter import side_views
from companion.present.reference import Section, order_of_cards
from companion.present.tricks.calls import TrickCalls
from companion.present.tricks.slips import TrickDraft


class TwentyFiveCalls(TrickCalls[TrickDraft]):
    def of_entry(self, game: Game) -> Iterator[str]:
        match game.entries[-1]:
            case Rob(seat):
                yield f"{game.setup.seating[seat]} robs"
            case Leave(seat):
                yield f"{game.setup.seating[seat]} leaves the game"
            case TurnUp():
                yield from super().of_entry(game)
                yield from self.of_deal(game.state)
            case _:
                yield from super().of_entry(game)

    def of_trick(self, game: Game, seat: int) -> Iterator[str]:
        state: TwentyFiveState = game.state
        if state.over or state.just_ended:
            yield from super().of_trick(game, seat)
        else:
            yield f"Trick to {state.seating[seat]}, that's {points(state.score_of(seat))}"
        if state.marks[-1].what == "jink":
            yield "All five, a jink"

    def needs(self, state: TwentyFiveState) -> dict[int, int]:
        return {side.side: 1 for side in side_views(state, TRICK_POINTS) if side.one_to_win}


def sections(setup: Setup) -> tuple[Section, ...]:
    clubs, irish = ranking(setup, Suit.CLUBS), setup[RULES] == IRISH
    top = listed(map(clubs.title, clubs.trumps[:TOP_TRUMPS]))
    game = (
        "Five cards each, dealt in a two and a three. The next card is turned, and sets trumps.",
        "Whoever holds the ace of trumps may swap a card for the turned one, before playing. "
        "A turned ace is the dealer's to rob.",
        "The player on the dealer's left leads. The best trump wins the trick, or else the best "
        "card of the suit led, and the winner leads next.",
        f"A trick scores {TRICK_POINTS}. The game stops the moment a side has {setup.target}."
        + (" All five tricks of a deal win outright." if setup[JINK] else ""),
    )
    leaving = (
        "A player may leave between deals, so long as two stay. It is in the game's menu.",
        "Their score stands but cannot win, and their stake stays in the pot.",
        "The deal and the lead skip them. If it was their deal, it passes to the left.",
    )
    following = (
        "To a plain lead, follow suit or trump. If you cannot follow, play anything.",
        "To a lead of trumps, play a trump if you hold one.",
        "A plain lead that has been trumped is still the suit to follow."
        if irish
        else "Once a plain lead has been trumped, play a trump if you hold one.",
        f"You may hold back {top}" + (", unless a higher trump was led." if irish else "."),
    )
    return (
        Section("The game", game),
        Section("Following", following, subtitle=f": {setup.ranking_name}"),
        *order_of_cards(setup, f": {setup.ranking_name}"),
        *([] if setup.seating.in_teams else [Section("Leaving", leaving)]),
    )
