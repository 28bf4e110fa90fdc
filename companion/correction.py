"""Going back to an earlier moment of a game, to say what really happened."""

from typing import NamedTuple

from companion.game import Game, NoLongerFits
from companion.log import Change, Edit
from companion.view import Choice, Key


class Revisit(NamedTuple):
    """The next entry goes in at this place in the log: before the one there, or instead of it."""

    at: int
    instead: bool

    def placed(self, change: Change, game: Game) -> Change:
        """A change to the game as it then stood, as a change to the whole game."""
        edits, end = [], self.at
        old = game.entries[self.at] if self.instead else None
        for edit in change.edits:
            if edit.at is None and edit.entry:
                entry = edit.entry.replacing(old) if old else edit.entry
                edit, old = Edit(end, entry, removes=old is not None), None
            edits.append(edit)
            end += (edit.entry is not None) - edit.removes
        if old and not any(edit.removes for edit in edits):
            edits.append(Edit(end, None, removes=True))  # its replacement belonged earlier
        return Change(tuple(edits))

    def words(self, game: Game) -> str:
        entry = game.tell(self.at)
        return f"{'Instead of' if self.instead else 'Before'} “{entry}”"


def before_dropping(trouble: NoLongerFits, game: Game) -> Choice:
    """Name what a correction would cost, before anything is dropped."""
    lines = [f"{m.entry.tell(game.setup.seating)} — {m.reason}" for m in trouble.misfits]
    number = "1 later entry" if len(lines) == 1 else f"{len(lines)} later entries"
    key = Key(f"Drop {number}", trouble.change, "Undo brings it all back")
    return Choice(f"{number} would no longer fit", (key,), "\n".join(lines))
