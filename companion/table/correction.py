"""Going back to an earlier point in a game, to say what really happened."""

from typing import NamedTuple

from companion.engine.game import Game, NoLongerFits
from companion.engine.log import LogEdit, Splice
from companion.present.view import Key, Question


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
            end += (splice.entry is not None) - splice.removes
        if old and not any(splice.removes for splice in splices):
            # The edit put its entry earlier in the log, as Cribbage's Heels key can. The entry
            # that it replaces must still be removed.
            splices.append(Splice(end, None, removes=True))
        return LogEdit(tuple(splices))

    def words(self, game: Game) -> str:
        entry = game.tell(self.at)
        return f"{'Instead of' if self.instead else 'Before'} “{entry}”"


def before_dropping(trouble: NoLongerFits, game: Game) -> Question:
    """List the later entries that a correction would drop, and ask before dropping them."""
    lines = [f"{m.entry.tell(game.setup.seating)} — {m.reason}" for m in trouble.misfits]
    number = "1 later entry" if len(lines) == 1 else f"{len(lines)} later entries"
    key = Key(f"Drop {number}", trouble.edit, "Undo brings it all back")
    return Question(f"{number} would no longer fit", (key,), "\n".join(lines))
