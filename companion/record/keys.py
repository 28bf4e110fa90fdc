"""The words that can begin a line of a record, in any game."""

from companion.engine.log import UndoRedo
from companion.games import KINDS

REQUIRED = ("game", "players")
INFO_KEYS = ("date", "id", "match", "first-to", "stake", "substitute", "event", "round", "table")
FREE_TEXT_KEYS = ("id", "match", "event")
KEYS = (*REQUIRED, "dealer", *INFO_KEYS)
OPTIONS = tuple(option for kind in KINDS.values() for option in kind.options)
ALL_KEYS = {*KEYS, *(option.name for option in OPTIONS)}
ENTRY_WORDS = {word for kind in KINDS.values() for word in kind.vocabulary} | {
    step.value for step in UndoRedo
}
