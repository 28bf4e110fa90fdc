import shutil

import pytest


@pytest.fixture
def stand_in(tmp_path):
    """Make fake programs in tmp_path, which is a script's whole PATH, beside a few real ones."""
    for real in ("cat", "dirname", "env", "grep", "readlink", "sed", "stat", "uname"):
        (tmp_path / real).symlink_to(shutil.which(real))

    def make(name, script="exit 1"):
        # Writing through one of those links would replace the machine's own program.
        (tmp_path / name).unlink(missing_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return make
