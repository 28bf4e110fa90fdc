import pytest

from tests.ui.web.phones.halls import Hall


@pytest.fixture
def hall(data):
    with Hall(data) as hall:
        yield hall
