import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from companion.base import limits
from companion.base.errors import Unreadable
from hw.camera.photos import link as photos
from hw.camera.photos.link import CannotRead, PhotoReader, bytes_of
from tests.sights import laid_out
from tests.waiting import wait_until

STAND_IN = sys.executable, "-m", "tests.hw.camera.stand_in"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")


@pytest.fixture
def reader():
    with closing(PhotoReader(STAND_IN)) as reader:
        yield reader


def process_of(reader):
    return int(reader.read(b"5H").jpeg)


def has_ended(process):
    try:
        return " Z " in Path(f"/proc/{process}/stat").read_text()
    except OSError:
        return True


def test_one_process_that_gives_way_reads_every_photo_and_outlives_a_bad_one(reader):
    assert reader.read(b"5H JK? 9C").cards == laid_out("5H JK? 9C")
    process = process_of(reader)
    with pytest.raises(Unreadable, match="not a photo"):
        reader.read(b"bad")
    with pytest.raises(CannotRead, match="libfoo is missing"):
        reader.read(b"fail")
    assert process_of(reader) == process
    assert os.getpriority(os.PRIO_PROCESS, process) >= 10
    reader.close()
    assert has_ended(process)


def test_a_process_that_dies_or_hangs_is_said_and_started_again(reader, monkeypatch, tmp_path):
    with pytest.raises(CannotRead, match="Reading stopped"):
        reader.read(b"die")
    hung = process_of(reader)
    with monkeypatch.context() as patch, pytest.raises(CannotRead, match="still not read after"):
        patch.setattr(photos, "PATIENCE", 0.05)
        reader.read(f"hang {tmp_path}/begun".encode())
    assert has_ended(hung)
    monkeypatch.setattr(photos, "IDLE_SECONDS", 0.01)
    idle = process_of(reader)
    wait_until(lambda: has_ended(idle))


def test_closing_ends_another_threads_wait(reader, tmp_path):
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(reader.read, f"hang {tmp_path}/begun".encode())
        wait_until((tmp_path / "begun").exists)
        reader.close()
        assert isinstance(waiting.exception(), CannotRead)


def test_the_process_ends_with_a_parent_that_is_killed_in_the_middle_of_a_photo(tmp_path):
    script = f"""if True:
        from hw.camera.photos.link import PhotoReader
        reader = PhotoReader({STAND_IN})
        print(int(reader.read(b"5H").jpeg), flush=True)
        reader.read(b"hang {tmp_path}/begun")
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        process = int(parent.stdout.readline())
        wait_until((tmp_path / "begun").exists)
        parent.kill()
    wait_until(lambda: has_ended(process))


def test_what_cannot_be_a_photo_is_refused_with_no_process(tmp_path, monkeypatch):
    reader = PhotoReader(["/no/such/program"])
    monkeypatch.setattr(limits, "PHOTO_BYTES", 10)
    (tmp_path / "large").write_bytes(bytes(11))
    for refused, words in (
        (lambda: reader.read(b""), "empty"),
        (lambda: reader.read(bytes_of(Path("/dev/zero"))), "too large"),
        (lambda: bytes_of(tmp_path / "large"), "too large"),
        (lambda: bytes_of(tmp_path), "cannot be opened: Is a directory"),
    ):
        with pytest.raises(Unreadable, match=words):
            refused()


def test_a_computer_with_no_onnxruntime_says_why_it_cannot_read(reader, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(CannotRead, match="needs onnxruntime"):
        reader.read(b"5H")
