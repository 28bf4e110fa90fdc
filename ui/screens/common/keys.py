"""The keys and questions that several screens offer."""

from collections.abc import Callable

from companion.base.wording import capital, listed
from companion.engine.state import GameInfo
from companion.evening.nights.progress import Progress
from companion.present.view import Key, Question
from companion.store.safety.backups import EVENINGS_KEPT
from companion.table import captions
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator

UNDO_WIDTH = 140


BOARD_KEY = Key("Phones and TV", routes.Board(), "the code to scan")


COPIES = (
    f"Old copies stay in the automatic backups for up to {EVENINGS_KEPT} more nights of play, "
    "and in any other backup until you delete it."
)


_MOST_WINNERS_NAMED = 2


def undo_key(pen: Pen, interpreter: Interpreter, width: float) -> Key:
    """If its words are too long for a key of this width, its last clause or words are left off."""
    room, whole = width - 2 * theme.TIGHT, captions.undo_words(interpreter)
    words = pen.shortened(whole, theme.NOTE, room)
    if not pen.fits(words, theme.NOTE, room):
        words = pen.shortened(whole.rpartition(", ")[0] or whole, theme.NOTE, room)
    while " " in words and not pen.fits(words, theme.NOTE, room):
        words = words.rpartition(" ")[0].rstrip(",:…") + "…"
    return Key(
        "Undo", interpreter.undo if words else None, words, why_not="There is nothing to undo"
    )


def before_deleting(
    title: str,
    what_happens: str,
    delete: Callable[[], object],
    labels: tuple[str, str] = ("Keep it", "Delete for good"),
) -> Question:
    keys = Key(labels[0], lambda: None), Key(labels[1], delete)
    return Question(title, keys, f"{what_happens} You cannot undo this. {COPIES}")


def to_the_night(nav: Navigator, name: str) -> None:
    nav.to_home()
    nav.open(routes.Night(name))


def place_in_words(info: GameInfo) -> str:
    """A record may give a game's round, its table, both or neither."""
    parts = {"round": info.round, "table": info.table}
    return capital(", ".join(f"{word} {number}" for word, number in parts.items() if number))


def outcome_of(progress: Progress) -> str:
    night, leaders = progress.night, progress.leaders
    if not night.ended:
        return f"In round {night.round} of {len(night.rounds)}"
    if len(leaders) > _MOST_WINNERS_NAMED:
        return f"{len(leaders)} players shared the night"
    if not leaders:
        return "No game was finished"
    return f"{listed(leaders)} {'shared' if leaders[1:] else 'won'} the night"
