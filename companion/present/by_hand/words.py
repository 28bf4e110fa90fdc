"""The words round the sheet: what has happened, how the game ends, and how to enter a hand."""

from contextlib import suppress

from companion.base.errors import Refused
from companion.base.wording import dotted, listed, plural
from companion.engine.by_hand import HandState, hands_in, has_reached_the_target
from companion.engine.game import Game
from companion.engine.state import Setup
from companion.present.by_hand.pad import Pad
from companion.present.presenter import plain_news
from companion.present.view import News


def goal_of(setup: Setup) -> str:
    """How the game ends, and who wins it."""
    if not setup.target:
        return "Lowest wins" if setup.lowest_wins else "Highest wins"
    return f"To {setup.target}, lowest wins" if setup.lowest_wins else f"Play to {setup.target}"


def how_it_ends(setup: Setup) -> str:
    hands = hands_in(setup)
    return dotted(goal_of(setup), plural(hands, "hand") if hands else "")


def _who_leads(state: HandState) -> str:
    seating, (best, *level) = state.seating, state.setup.leaders(state.scores)
    if level:
        names = listed(map(seating.team, (best, *level)))
        tie = "All level" if len(level) + 1 == seating.sides else f"{names} are level"
        return f"{tie}, so play on" if has_reached_the_target(state) else tie
    second = state.setup.best_first(state.scores)[1]
    lead = abs(state.scores[best] - state.scores[second])
    return f"{seating.team(best)} {'lead' if seating.in_teams else 'leads'} by {lead}"


def news(game: Game, pad: Pad) -> News:
    state: HandState = game.state
    if pad.draft.mending:
        return News(f"Correcting hand {pad.state.deal_number}", "Enter the right number")
    if ended := state.just_ended:
        what, why = ended.deal.news
        if has_reached_the_target(state) and not state.over:
            why = ""  # It matters more to say why the game goes on.
        return News(what or f"Hand {ended.deal_number} is scored", why or _who_leads(state))
    if state.call:
        return News(state.call)
    if game.entries:
        return plain_news(game)
    return News(f"{state.seating[state.dealer]} deals", how_it_ends(game.setup))


def what_it_would_do(pad: Pad) -> str:
    """The news that the row would make, so that a moon is seen before it is scored."""
    with suppress(Refused):
        pad = pad.settled()
        if pad.numbers and not pad.draft.mending:
            ended = pad.state.after(pad.form.entry(pad.numbers)).just_ended
            return ended.deal.news[0] if ended else ""
    return ""


def buttons(pad: Pad) -> str:
    ask = pad.ask
    if not ask.seats:
        return f"{ask.question} Press their button"
    if pad.trouble:
        return "The Undo button takes back the last press"
    counting = f"Press your button for 1, hold for {ask.held_press}"
    if pad.row.is_blank:
        return counting
    if pad.numbers:
        then = pad.form.done.lower()
    elif pad.row.text or pad.row.cursor in pad.row.given:
        then = "go on"
    else:
        then = f"it is {ask.in_words(0).lower()}"
    return f"{counting} · Next: {then}"


def how_to_type(pad: Pad) -> str:
    if pad.numbers and not (pad.trouble or pad.row.text or pad.draft.mending):
        return f"Enter: {pad.form.done.lower()} · Backspace: go back"
    words = [*pad.ask.words.values()] if pad.ask.seats else []
    words += [shortcut.label.split()[-1]] if (shortcut := pad.shortcut()) else []
    what = "the number" if pad.ask.seats else "a name or a seat's number"
    others = [f"{word[0].lower()} for {word.lower()}" for word in words]
    return f"Type {listed([what, *others], 'or')}, and then Enter"
