import errno
import os

import pytest

from companion.base.files import save_whole


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "labels.pdf").write_bytes(b"good")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space left on device"):
        save_whole(file, b"new")
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"good")


@pytest.mark.skipif(os.name != "posix", reason="it needs links, pipes and permissions")
def test_only_an_ordinary_file_is_replaced_and_it_keeps_its_link_and_permissions(tmp_path):
    file, link, pipe = (tmp_path / name for name in ("labels.pdf", "link", "pipe"))
    file.touch(0o600)
    link.symlink_to(file)
    save_whole(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
    os.mkfifo(pipe)
    for path, reason in ((tmp_path, "It is a folder"), (pipe, "It is not an ordinary file")):
        with pytest.raises(OSError, match=reason):
            save_whole(path, b"new")
