"""How the players and the sides of Euchre are shown, and what a tap on one does."""

from dataclasses import replace
from functools import partial

from companion.engine.game import Game
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.euchre.rules.options import hands_in_a_game
from companion.games.euchre.rules.scoring import hands_scored
from companion.games.euchre.shown import making, words
from companion.games.euchre.shown.making import EuchreDraft, asks_for_the_suit
from companion.present.tricks.presenter import seat_view
from companion.present.tricks.slips import tap_on_seat
from companion.present.tricks.takers import giving
from companion.present.view import (
    Deferred,
    Effect,
    Key,
    Progress,
    Question,
    Role,
    SeatView,
    SideView,
    seat_keys,
)


def seat_of(game: Game, draft: EuchreDraft, seat: int) -> SeatView:
    deal = game.state.deal
    roles = [Role.MAKER] if seat == deal.maker else []
    if seat == deal.lone_defender or (seat == deal.maker and deal.alone):
        roles = [Role.ALONE]
    elif seat in deal.sitting_out:
        roles = [Role.SITTING_OUT]
    return seat_view(game.state, seat, _tap_on(game, draft, seat), *roles)


def _tap_on(game: Game, draft: EuchreDraft, seat: int) -> Effect | None:
    deal = game.state.deal
    if deal.maker is None:
        return (making.making if draft.by_cards else making.naming_the_maker)(game, seat)
    if asks_for_the_suit(game.state, draft):
        # No trick has been played yet, so a tap on another player corrects the maker.
        if seat != deal.maker:
            return Deferred(partial(making.changing_the_maker, game, seat))
        skip = Key("Skip the suit", replace(draft, suit_skipped=True, by_cards=False))
        return Question(words.prompt(game.state, draft), (*making.naming_trumps(game), skip))
    if draft.by_cards and seat not in deal.sitting_out:
        return Deferred(partial(tap_on_seat, game, draft, seat))
    # For a player who is sitting out the rules refuse this, and say why.
    return giving(game.state, seat)


def side_of(game: Game, draft: EuchreDraft, view: SideView) -> SideView:
    """A tap on a side's score is a tap on one of its players, and asks which if need be."""
    deal, seating = game.state.deal, game.setup.seating
    playing = [seat for seat in seating.members(view.side) if seat not in deal.sitting_out]
    if deal.maker is None:
        title, everyone = "Who made trumps?", seat_keys(seating, partial(_tap_on, game, draft))
    else:
        title = "Who took the trick?"
        everyone = seat_keys(seating, lambda seat: Deferred(partial(giving, game.state, seat)))
    theirs = tuple(everyone[seat] for seat in playing)
    if hands := hands_in_a_game(game.setup):
        view = view._replace(progress=Progress(hands_scored(game.state), hands), one_to_win=False)
    return view._replace(
        tricks=Progress(deal.tricks.won_by(seating.members(view.side)), TRICKS_PER_DEAL),
        effect=Question(title, theirs) if len(theirs) > 1 else theirs[0].effect,
    )
