import pytest

from companion.evening.summary import score_line
from companion.store import Store
from tests.book import reading_of


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


@pytest.fixture
def save(tmp_path):
    def save(text, name="tally.csv"):
        (file := tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return file

    return save


@pytest.fixture
def read(save, store):
    def read(text, name="tally.csv", **answers):
        return reading_of(save(text, name), store, **{"game": "cribbage", **answers})

    return read


@pytest.fixture
def told():
    """Each new game in a line, which does not depend on who sat where."""

    def line(game):
        setup, scores = game.setup, game.outcome.scores
        losers = sorted(set(setup.seating.names) - set(game.winners))
        unscored = f"{' & '.join(game.winners)} beat {' & '.join(losers)}"
        return f"{setup.info.date} {score_line(setup, scores) if scores else unscored}"

    def told(reading):
        assert reading.faults == []
        return [line(game) for game in reading.new]

    return told
