import random

import pytest
from hypothesis import HealthCheck, settings

from tests.tables import FULL

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=5000 if FULL else 100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """Give each test its own data, configuration, voice and cache, so that none sees the user's."""
    monkeypatch.setenv("COMPANION_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("COMPANION_CONFIG", str(tmp_path / "config.toml"))
    monkeypatch.setenv("COMPANION_VOICE", str(tmp_path / "voice"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def the_same_draw():
    """A card night draws the order of its names, and a test must not depend on its luck."""
    random.seed(1)
