"""The shortcuts that keep the tests quick give what the long way would."""

import os
import shutil

import pytest

from tests import conftest
from tests.commands import run
from tests.ui.harness import TWENTY_FIVE, App


@pytest.mark.parametrize(
    ("arguments", "text", "status"),
    [
        (("play", "--json"), "game: 25\nplayers: Seán, Bo, Cy\n\ntrick Seán\n", 0),
        (("replay", "-"), TWENTY_FIVE + "trick Zoë\n", 2),
        (("--no-such-flag",), "", 2),
    ],
)
def test_a_forked_command_answers_as_a_new_python_does(tmp_path, arguments, text, status):
    def answer(folder, **how):
        done = run(*arguments, text=text, COMPANION_DATA=str(tmp_path / folder), **how)
        return done.returncode, done.out, done.err, (tmp_path / folder).exists()

    forked = answer("forked")
    assert (forked[0], forked) == (status, answer("afresh", afresh=True))


def test_a_picture_that_is_drawn_on_demand_is_the_one_drawn_all_along():
    def pictures(**how):
        with App(**how) as app:
            taps = (app.load(TWENTY_FIVE).tap("Ann", name) for name in ("Bo", "Cy"))
            return [bytes(app.widget.export_as_image().texture.pixels) for _ in taps]

    first, second = pictures()
    assert (first != second, [first, second] == pictures(always_drawn=True)) == (True, True)


@pytest.mark.skipif(not hasattr(os, "statvfs"), reason="needs statvfs")
def test_memory_that_is_missing_small_or_runs_no_programs_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setattr(conftest, "ROOM_NEEDED", 1)
    assert conftest.can_hold_the_tests(tmp_path)
    assert not conftest.can_hold_the_tests(tmp_path / "missing")
    with monkeypatch.context() as patch:
        patch.setattr(conftest, "ROOM_NEEDED", shutil.disk_usage(tmp_path).total + 1)
        assert not conftest.can_hold_the_tests(tmp_path)
    mounted = os.statvfs_result((*os.statvfs(tmp_path)[:8], os.ST_NOEXEC, 255))
    monkeypatch.setattr(os, "statvfs", lambda _: mounted)
    assert not conftest.can_hold_the_tests(tmp_path)
