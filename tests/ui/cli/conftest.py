import pytest

from tests.ui.cli.fake_pi import Pi
from ui.cli.checks import Machine, access, games, screen, wires


@pytest.fixture
def pi(tmp_path, data, monkeypatch):
    pi = Pi(tmp_path / "pi", data)
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    monkeypatch.delenv("SDL_KMSDRM_DEVICE_INDEX", raising=False)
    # Access is denied by file name, because file modes do not stop a test that runs as root.
    monkeypatch.setattr(Machine, "may_use", lambda _, path: path.name not in pi.forbidden)
    monkeypatch.setattr(access, "user", lambda: "companion")
    monkeypatch.setattr(games, "user", lambda: "companion")
    monkeypatch.setattr(access, "groups", lambda: set(access.GROUPS))
    monkeypatch.setattr(access, "_logind_says", lambda _: 's "yes"')
    monkeypatch.setattr(screen, "find_library", str)
    monkeypatch.setattr(wires, "find_spec", str)
    monkeypatch.setattr(wires, "import_module", str)
    monkeypatch.setattr(wires, "header_chip", lambda _: 0)
    return pi
