"""The question before anything is deleted. It says where copies stay, and for how long."""

from collections.abc import Callable

from companion.present.view import Key, Question
from companion.store.backups import NIGHTS_KEPT

COPIES = (
    f"This device's own backups keep a copy for up to {NIGHTS_KEPT} more nights of play. "
    "Any that you saved, or that a restore or a mend set aside, keep it until they are deleted."
)


def before_deleting(
    title: str,
    what_happens: str,
    delete: Callable[[], object],
    labels: tuple[str, str] = ("Keep it", "Delete for good"),
) -> Question:
    keys = Key(labels[0], lambda: None), Key(labels[1], delete)
    return Question(title, keys, f"{what_happens} There is no undo for this. {COPIES}")
