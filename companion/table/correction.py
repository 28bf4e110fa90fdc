"""Changing a game's past: going back to say what really happened, or playing by other rules."""

from collections.abc import Callable
from typing import Any, NamedTuple

from companion.base.errors import Refused, Unreadable
from companion.engine.game import Game, Misfit, NoLongerFits
from companion.engine.grammar import write_entry
from companion.engine.log import LogEdit, Splice, remove
from companion.engine.state import Setup, State, deal_of
from companion.present.view import Draft, Key, News, Question


class Revisit(NamedTuple):
    """The next entry goes in at this place in the log: before the one there, or instead of it."""

    at: int
    instead: bool

    def placed(self, edit: LogEdit, game: Game) -> LogEdit:
        """Turn an edit of the game as it stood then into an edit of the whole game."""
        splices, end = [], self.at
        old = game.entries[self.at] if self.instead else None
        for splice in edit.splices:
            if splice.at is None and splice.entry:
                entry = splice.entry.replacing(old) if old else splice.entry
                splice, old = Splice(end, entry, removes=old is not None), None
            splices.append(splice)
            if splice.entry is not None:
                end += 1
            if splice.removes:
                end -= 1
        if old and not any(splice.removes for splice in splices):
            # The edit put its entry earlier in the log, as Cribbage's Heels key can. The entry
            # that it replaces must still be removed.
            splices.append(Splice(end, None, removes=True))
        return LogEdit(tuple(splices))

    def news(self, game: Game) -> News:
        """It says why the scores on show are not the latest."""
        deal = deal_of(game.states[self.at], game.entries[self.at]).deal_number
        return News(
            f"{'Instead of' if self.instead else 'Before'} “{game.tell(self.at)}”",
            f"This is {game.setup.kind.deal_word} {deal}, as it stood then. "
            "Tap what really happened",
        )


class Past(NamedTuple):
    """An earlier point in the game that is on show while an entry is being corrected."""

    revisit: Revisit
    game: Game
    # The players' place in the live game is kept, so that they can come back to it.
    live_state: State[Any]
    live_draft: Draft

    def deal_is_unchanged(self, live: Game) -> bool:
        then, now = self.live_state, live.state
        return (then.deal_number, then.dealer, then.deal) == (now.deal_number, now.dealer, now.deal)


def before_dropping(trouble: NoLongerFits, game: Game) -> Question:
    """List the later entries that a correction would drop, and ask before dropping them."""
    dropped = [f"{m.entry.tell(game.setup.seating)} — {m.reason}" for m in trouble.misfits]
    after, number = game.after(trouble.edit), _later_entries(len(dropped))
    key = Key(f"Drop {number}", trouble.edit, "Undo brings it all back")
    lines = (new_score(after), *dropped, *changing_hands(game, trouble.edit, after))
    return Question(f"{number} would no longer fit", (key,), "\n".join(lines))


def once_checked(edit: LogEdit, game: Game) -> LogEdit | Question:
    """The correction itself, or a question first if it gives later entries to other players."""
    try:
        after = game.after(edit)
    except Refused:
        return edit  # Taking it will say what is wrong.
    if not (moved := changing_hands(game, edit, after)):
        return edit
    key = Key("Go ahead", edit, "Undo puts it all back")
    title = f"{_later_entries(len(moved))} would go to someone else"
    return Question(title, (key,), "\n".join((new_score(after), *moved)))


def _later_entries(number: int) -> str:
    return "1 later entry" if number == 1 else f"{number} later entries"


def new_score(game: Game) -> str:
    return f"The score would be {' · '.join(game.setup.seating.each_side(game.state.scores))}"


def changing_hands(before: Game, edit: LogEdit, after: Game) -> list[str]:
    """A line for each entry that the edit leaves alone, but that then falls to someone else."""
    old_places: list[int | None] = [*range(len(before.entries))]
    for place, entry, removes in edit.splices:
        at = len(old_places) if place is None else place
        if removes:
            del old_places[at]
        if entry is not None:
            old_places.insert(at, None)
    seating, lines = before.setup.seating, []
    for at, old in enumerate(old_places):
        if old is not None and after.entries[at].follows_the_turn:
            was, now = before.states[old].turn, after.states[at].turn
            if was is not None and now is not None and was != now:
                what = after.entries[at].tell(seating)
                lines.append(f"{what} — {seating[now]}'s, and no longer {seating[was]}'s")
    return lines


def replayed(game: Game, setup: Setup) -> tuple[Game, list[Misfit]]:
    """The same entries under another setup, and those that were left out because they don't fit."""
    new, misfits = Game.start(setup), []
    for at, entry in enumerate(game.entries):
        try:
            # It goes through its text, as it will when stored: with no joker, `JK` is no card.
            new = new.enter(write_entry(entry, setup.seating))
        except Refused as refusal:
            misfits.append(Misfit(at, entry, refusal.reason))
        except Unreadable:
            misfits.append(Misfit(at, entry, "It is no part of these rules"))
    return new, misfits


def before_changing(game: Game, setup: Setup, go_ahead: Callable[[], None]) -> Question | None:
    """Say what the new rules would do to what has been played. It is None if they do nothing."""
    new, misfits = replayed(game, setup)
    dropped = [f"{game.tell(misfit.at)} — {misfit.reason}" for misfit in misfits]
    moved = changing_hands(game, remove(*(misfit.at for misfit in misfits)), new)
    is_won_now = new.state.over and not game.state.over
    if not (dropped or moved or is_won_now or new.state.scores != game.state.scores):
        return None
    if dropped:
        number = "1 entry" if len(dropped) == 1 else f"{len(dropped)} entries"
        title, label = f"{number} would no longer fit", f"Drop {number}"
    else:
        title = "That would end the game" if is_won_now else "That changes what has been played"
        label = "Change the rules"
    key = Key(label, go_ahead, "Undo puts it all back")
    return Question(title, (key,), "\n".join((new_score(new), *dropped, *moved)))
