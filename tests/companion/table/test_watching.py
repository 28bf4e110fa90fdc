"""What the camera sees waits behind an open question, however long that stays open."""

import pytest

from companion.base.cards import Card
from companion.base.sightings import Settled, Sighting
from companion.table.interpreter import Interpreter
from tests.companion.helpers import start
from tests.tables import twenty_five


@pytest.mark.parametrize(
    ("laid", "sure", "answer", "played"),
    [
        ("5H", False, "Yes, 5♥", "5H"),
        ("5H", False, "No card was laid", ""),
        ("2D KD", True, "K♦", "KD 2D"),
        ("2D KD", True, "None was played", ""),
    ],
)
def test_a_question_can_be_answered_after_any_number_of_changes(
    table, store, laid, sure, answer, played
):
    start(table, twenty_five())
    interpreter = Interpreter(table, store.settings, lambda: 0)
    interpreter.pick(Card.parse("9H"))
    sightings = tuple(Sighting(Card.parse(word), sure) for word in laid.split())
    on_table = frozenset(each.card for each in sightings if sure)
    interpreter.see(Settled(sightings, on_table=on_table))
    for _ in range(1_000):
        interpreter.see(Settled(on_table=on_table))
    question, interpreter.question = interpreter.question, None
    next(key for key in question.keys if key.label == answer).effect()
    interpreter.release_held()
    assert [str(entry.card) for entry in table.game.entries[1:]] == played.split()
