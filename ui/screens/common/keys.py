"""The keys and questions that several screens offer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.base.wording import plural, some_of
from companion.engine.state import Setup, State
from companion.evening.summary import Summary
from companion.present.view import Key, Question
from companion.store.safety.backups import EVENINGS_KEPT
from companion.table import captions
from companion.table.host import Host
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator
from ui.widgets.keys import Perform, key_face, performing, tone_of
from ui.widgets.sides import fitted_scores

UNDO_WIDTH = 140
_MOST_ANSWERS = 16
BOARD_KEY = Key("Phones and TV", routes.Board(), "the code to scan")
_COPIES = (
    f"Old copies stay in the automatic backups for up to {EVENINGS_KEPT} more nights of play, "
    "and in any other backup until you delete it."
)


class Tool(NamedTuple):
    label: str
    route: type[routes.Tool]
    note: str

    def key(self, setup: Setup | None = None) -> Key:
        return Key(self.label, self.route(setup), self.note)


# Home and the game's menu keep the first of these in sight, and put the others a level down.
CRIBBAGE_TOOLS = (
    Tool("Count a hand", routes.CountAHand, "what is it worth?"),
    Tool("Check the play", routes.CheckThePlay, "what each card pegged"),
    Tool("Review a discard", routes.ReviewADiscard, "what to put in the crib"),
    Tool("Practice", routes.Practice, "count against the clock"),
)
TRICK_TOOLS = (Tool("Which card wins?", routes.WhichCardWins, "check a trick"),)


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


def done_key(nav: Navigator, *, suggested: bool = True) -> Key:
    """It only goes back, because each change was kept as it was made."""
    return Key("Done", nav.back, suggested=suggested, moves_on=True)


def in_pages(title: str, keys: Sequence[Key]) -> Question:
    """A question with any number of answers. Those that do not fit are behind its last key."""
    if len(keys) <= _MOST_ANSWERS:
        return Question(title, tuple(keys))
    more = Key("More", in_pages(title, keys[_MOST_ANSWERS - 1 :]), rare=True)
    return Question(title, (*keys[: _MOST_ANSWERS - 1], more))


def before_deleting(
    title: str,
    what_happens: str,
    delete: Callable[[], object],
    labels: tuple[str, str] = ("Keep it", "Delete for good"),
) -> Question:
    keys = Key(labels[0], lambda: None), Key(labels[1], delete)
    return Question(title, keys, f"{what_happens} You cannot undo this. {_COPIES}")


def at_the_door_key(host: Host) -> list[Key]:
    """A key for the names that phones have sent for the next night, if any is waiting."""
    if not (names := host.door.waiting):
        return []

    def accept() -> None:
        for name in names:
            if name in host.door.waiting:  # The host's phone may have seen to it meanwhile.
                host.admit(name, is_accepted=True)

    leaving = [Key(name, partial(host.door.turn_away, name)) for name in names]
    keys = (
        Key("Leave one out", in_pages("Who is left out?", leaving), rare=True),
        Key("Accept all" if names[1:] else "Accept", accept, suggested=True),
    )
    title = f"{plural(len(names), 'name')} from phones"
    question = Question(title, keys, some_of(names, _MOST_ANSWERS))
    return [Key(f"{len(names)} waiting", question, "to be accepted", suggested=True)]


def to_the_night(nav: Navigator, name: str) -> None:
    nav.to_home()
    nav.open(routes.Night(name))


def draw_way_on(
    pen: Pen, box: Box, key: Key, perform: Perform, scores_of: Summary | State[Any] | None = None
) -> None:
    """A wide key that leads back into play. A game's scores can follow its note."""
    tone = tone_of(key)
    key_face(pen, box, tone)
    pen.target(box, key.label, performing(perform, key.effect), theme.KEY_RADIUS, key)
    left, right = box.inset(theme.WIDE, theme.HAIR).split_columns(
        pen.measure(key.label, theme.NEWS), FILL, gap=theme.WIDE
    )
    pen.text(left, key.label, theme.NEWS, tone.label)
    words, names = key.note, scores_of.setup.seating.names if scores_of else ()
    if scores_of:
        words = f"{words}: " if words else ""
        room = right.w - pen.measure(words, theme.BODY.smallest)
        words += fitted_scores(pen, scores_of.setup, scores_of.scores, theme.BODY, room)
    with pen.naming(names):
        pen.text(right, words, theme.BODY, tone.label, align="right", lines=2)
