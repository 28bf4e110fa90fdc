import gc
import os
import random
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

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

MEMORY, ROOM_NEEDED = Path("/dev/shm"), 2 * 2**30


def pytest_configure(config):
    config.addinivalue_line("markers", "on_disk: its temporary folder is never in memory")
    config.addinivalue_line("markers", "long: it starts first, so that no core waits for its end")
    # A sync takes no time in memory. `make faults` keeps to the disk, and writes far more.
    if not FULL and can_hold_the_tests(MEMORY):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(MEMORY))
    # Python's own threshold has it search everything that is alive thousands of times in a run.
    gc.set_threshold(200_000)


def can_hold_the_tests(folder):
    """A container's is often tiny, and may not run the programs that tests write."""
    return (
        sys.platform == "linux"
        and os.access(folder, os.W_OK)
        and shutil.disk_usage(folder).free >= ROOM_NEEDED
        and not os.statvfs(folder).f_flag & os.ST_NOEXEC
    )


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """A spare worker uses the core of one that waits for a port, a window or a sound."""
    return (yield) + 1


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests last until the end, so no collection need look at them.


@pytest.fixture
def tmp_path(request, tmp_path):
    """Pytest's own, except for a test that is marked `on_disk`."""
    if request.node.get_closest_marker("on_disk"):
        with TemporaryDirectory() as folder:
            yield Path(folder).resolve()
    else:
        yield tmp_path


@pytest.fixture(autouse=True, scope="session")
def one_cache_of_shaders(tmp_path_factory):
    """With no GPU, Mesa compiles each shader to machine code unless it finds that in its cache."""
    os.environ["MESA_SHADER_CACHE_DIR"] = str(tmp_path_factory.mktemp("shaders"))


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """Give each test its own data, configuration, voice and cache, so that none sees the user's."""
    monkeypatch.setenv("COMPANION_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("COMPANION_CONFIG", str(tmp_path / "config.toml"))
    monkeypatch.setenv("COMPANION_VOICE", str(tmp_path / "voice"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "cache"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def the_same_draw():
    """A card night draws the order of its names, and a test must not depend on its luck."""
    random.seed(1)
