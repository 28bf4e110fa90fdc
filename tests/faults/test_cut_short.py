"""A mend, a restore and a migration are killed, or meet a full disk, at each thing that they write.

strace does it to the real command, at the first such system call, then at the second, and so on.
"""

import os
import shutil
import signal
from itertools import count

import pytest

from companion.exchange.backup_files import write_backup
from companion.store import Store
from companion.store.db.files import FILE_NAME
from companion.store.safety.restoring import last_set_aside
from tests import stores
from tests.forks import run_in_a_fork
from tests.stores import everything, everything_in
from tests.tables import FULL

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or shutil.which("strace")), reason="needs strace"
)

OPEN = ("import", os.devnull)  # This opens the store to write, and then has nothing to add.
KILL, FULL_DISK = "signal=KILL:when={}", "error=ENOSPC:when={}+"
HARMS = [
    (KILL, "rename", 1 if FULL else 2),
    (KILL, "fsync,fdatasync", 1 if FULL else 9),
    (KILL, "pwrite64", 5 if FULL else 150),
    (FULL_DISK, "pwrite64", 5 if FULL else 100),
    (FULL_DISK, "fsync,fdatasync,rename,mkdir", 1 if FULL else 9),
]


def a_mend(data):
    path = stores.stock_past_its_backup(data)
    truth = everything_in(data)
    stores.overwrite_table(path, "totals")
    return OPEN, truth, truth


def a_migration(data):
    stores.old_format(data, 1)
    return OPEN, everything_in(data), everything_in(data)


def a_restore(data):
    stores.stock_past_its_backup(data)
    other = stores.stock_a_night(data.with_name("other")).parent
    write_backup(other, file := data.with_name("backup"))
    return ("restore", file), everything_in(data), everything_in(other)


def a_database_copied_in(data):
    _, before, after = a_restore(data)
    shutil.copyfile(data.with_name("backup"), data / FILE_NAME)
    return OPEN, before, after


@pytest.mark.parametrize(("harm", "calls", "stride"), HARMS)
@pytest.mark.parametrize("job", [a_mend, a_migration, a_restore, a_database_copied_in])
def test_nothing_is_lost_wherever_it_stops(data, tmp_path, job, harm, calls, stride):
    arguments, before, after = job(data)
    start, trace = data.rename(tmp_path / "start"), tmp_path / "trace"
    for trials, at in enumerate(count(1, stride)):  # noqa: B007
        shutil.copytree(start, data)
        strace = ["-o", trace, "-e", f"trace={calls}", "-e", f"inject={calls}:{harm.format(at)}"]
        done = run_in_a_fork(arguments, b"", dict(os.environ), strace)
        assert b"Traceback" not in done.stderr, (at, done.stderr)
        with Store.to_write(data) as store:
            found = everything(store)
            assert "may be" not in store.recovered, at
        was_not_restored = job is a_restore and found == before and b"Restored" not in done.stdout
        assert found == after or was_not_restored, at
        if found != before:
            assert everything_in(last_set_aside(data).parent) == before, at
        # Whatever it left, the next fault is mended too.
        (data / FILE_NAME).unlink()
        with Store.to_write(data) as store:
            assert everything(store) == found, at
        shutil.rmtree(data)
        if done.returncode != -signal.SIGKILL and "INJECTED" not in trace.read_text():
            break
    print(f"Stopped in {trials} places")
    assert trials
