import pytest

from tests.ui.harness import App


@pytest.fixture
def app(data):
    with App(data) as app:
        yield app


@pytest.fixture
def wired(data):
    """The app with its buttons, lights and reader."""
    with App(data, buttons=True) as app:
        yield app
