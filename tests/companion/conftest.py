import pytest

from companion.store import Store
from companion.table.table import Table
from tests.companion.helpers import NIGHT


@pytest.fixture
def store(data):
    with Store.to_write(data) as store:
        yield store


@pytest.fixture
def table(store):
    return Table(store, lambda: NIGHT)
