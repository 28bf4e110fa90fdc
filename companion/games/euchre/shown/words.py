"""What the device says during a hand of Euchre: the news, the prompt, and what the buttons do."""

from companion.base.cards import NO_TRUMPS
from companion.base.wording import dotted, sentences
from companion.engine.entries import Entry, Play, Trick, TurnUp
from companion.engine.game import Game
from companion.games.euchre.rules.deal import EuchreState
from companion.games.euchre.rules.entries import Down, MakeTrumps, NameTrumps, Pass
from companion.games.euchre.rules.options import STICK_THE_DEALER, hands_in_a_game, is_three_handed
from companion.games.euchre.rules.play import certain_result
from companion.games.euchre.rules.scoring import defenders, hands_scored
from companion.games.euchre.shown import thrown_in
from companion.games.euchre.shown.making import EuchreDraft, asks_for_the_suit, suit_is_wanted
from companion.present.presenter import opening_news, plain_news, who_deals, who_dealt
from companion.present.tricks.edits import when_taken
from companion.present.tricks.presenter import press_for_a_trick, trick_news, whose_card
from companion.present.view import News


def which_hand(state: EuchreState) -> str:
    """Say how far a game of so many hands has come. Any other game has no such words."""
    hands = hands_in_a_game(state.setup)
    return f"Hand {min(hands, hands_scored(state) + 1)} of {hands}" if hands else ""


def scorers(state: EuchreState) -> str:
    """Who scored the hand that has just ended."""
    mark, ended = state.marks[-1], state.latest
    assert ended.deal.maker is not None
    seats = defenders(ended, ended.deal.maker) if mark.what == "euchre" else (mark.seat,)
    return " & ".join(map(state.seating.team, seats))


def maker_in_words(state: EuchreState) -> str:
    if state.deal.maker is None:
        return ""
    return f"{'Alone' if state.deal.alone else 'Maker'}: {state.seating[state.deal.maker]}"


def prompt(state: EuchreState, draft: EuchreDraft) -> str:
    deal, seating = state.deal, state.seating
    if deal.maker is None:
        if deal.benny_is_turned:
            return f"Which suit does {seating[state.dealer]} name?"
        if deal.turned:
            return "Who names another suit?" if deal.down else f"Who orders up {deal.turned.face}?"
        if draft.by_cards:
            return sentences((which_hand(state), "Which card was turned?"))
        return "Who made trumps?"
    if draft.suit:
        verb = "chooses" if draft.suit is NO_TRUMPS else "makes"
        return f"{seating[deal.maker]} {verb} {draft.suit.word}?"
    if asks_for_the_suit(state, draft):
        return f"Which suit did {seating[deal.maker]} make?"
    return whose_card(state)


def news(game: Game) -> News:
    state: EuchreState = game.state
    if not game.entries:
        return opening_news(state, "five each")
    deal, entry = state.deal, game.entries[-1]
    if state.just_ended and not isinstance(entry, Pass):
        return _score_news(state, state.just_ended, entry)
    match entry:
        case Play() | Trick():
            return trick_news(when_taken(game))
        case TurnUp(card) if (ended := game.states[-2].just_ended) and _scored_too(game):
            scored = _score_news(game.states[-2], ended, game.entries[-2])
            how = "It seems to be thrown in, and " if thrown_in.was_taken_as_turned(game) else ""
            return News(scored.what, f"{how}{card.face} is turned")
        case TurnUp() if deal.benny_is_turned:
            return News("The Benny is turned", "Nobody passes")
        case TurnUp(card):
            return News(f"{card.face} is turned")
        case Down() if deal.turned:
            return News(f"{deal.turned.face} is turned down")
        case MakeTrumps() | NameTrumps() if deal.maker is not None:
            return News(MakeTrumps(deal.maker, deal.trump, deal.alone).tell(state.seating))
    return plain_news(game)


def hand_in_brief(game: Game) -> News:
    """Who made what in the hand that has just ended, and what it scored."""
    state, entry = game.state, game.entries[-1]
    deal, dealt = state.latest.deal, who_dealt(state)
    if deal.maker is None:
        return News(entry.tell(state.seating), dealt)
    made = MakeTrumps(deal.maker, deal.trump, deal.alone).tell(state.seating)
    return News(made, dotted(_score_news(state, state.latest, entry).what, dealt))


def _scored_too(game: Game) -> bool:
    """Whether the input that turned a card also ended the hand before it."""
    return bool(game.log.done) and len(game.log.done[-1].edit.new_entries) > 1


def _score_news(state: EuchreState, ended: EuchreState, entry: Entry) -> News:
    """Say what the hand scored, and who took its last trick if the cards decided that."""
    by_cards = isinstance(entry, Play)
    how = certain_result(ended) if isinstance(entry, Play | Trick) else entry
    assert how
    mark = state.marks[-1]
    points = f"score {mark.points}"
    if is_three_handed(state.setup):
        points = f"{points} each" if mark.what == "euchre" else f"scores {mark.points}"
    scored = f"{how.tell(state.seating)}: {scorers(state)} {points}"
    return News(scored, trick_news(state).what if by_cards else who_deals(state))


def buttons(state: EuchreState, draft: EuchreDraft) -> str:
    deal = state.deal
    if deal.maker is None:
        presses = "presses" if is_three_handed(state.setup) else "presses, or holds to go alone"
        if deal.benny_is_turned:
            return f"The dealer {presses}"
        if deal.can_be_ordered_up:
            then = " · Next: turn it down"
        elif draft.by_cards and state.untouched:
            then = " · Next: go on without cards"
        else:
            then = "" if state.setup[STICK_THE_DEALER] else " · Next: all pass"
        return f"The maker {presses}{then}"
    if suit_is_wanted(state, draft):
        then = "go on without cards"
        if draft.suit is NO_TRUMPS:
            then = draft.suit.word
        elif draft.suit:
            then = f"{draft.suit.word} are trumps"
        return f"Press until your suit shows · Next: {then}"
    closing = " · Next: score the hand" if certain_result(state) else ""
    return press_for_a_trick(state, draft) + closing
