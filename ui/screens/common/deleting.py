"""The question before anything is deleted. It says where copies stay, and for how long."""

from collections.abc import Callable

from companion.present.view import Key, Question
from companion.store.backups import NIGHTS_KEPT

COPIES = (
    f"Old copies stay in the automatic backups for up to {NIGHTS_KEPT} more nights of play, "
    "and in any other backup until you delete it."
)


def before_deleting(
    title: str,
    what_happens: str,
    delete: Callable[[], object],
    labels: tuple[str, str] = ("Keep it", "Delete for good"),
) -> Question:
    keys = Key(labels[0], lambda: None), Key(labels[1], delete)
    return Question(title, keys, f"{what_happens} You cannot undo this. {COPIES}")
