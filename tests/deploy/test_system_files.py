import re
import shutil
import subprocess
from pathlib import Path

import pytest

from ui.cli.checks.access import GROUPS

DEPLOY = Path(__file__).parents[2] / "deploy"
UNIT = DEPLOY / "system/table-companion.service"
WRAPPER = DEPLOY / "system/companion"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@needs("shellcheck")
def test_shellcheck_finds_nothing():
    command = ["shellcheck", "--external-sources", WRAPPER, *DEPLOY.rglob("*.sh")]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")


@needs("systemd-analyze")
def test_systemd_accepts_the_unit(tmp_path):
    # systemd-analyze requires the program to exist, so the unit is pointed at the checkout's copy.
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/usr/local/bin/companion", f'"{WRAPPER}"'))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    # A misspelt key only causes a warning, so check that no warning names the unit.
    assert UNIT.name not in checked.stderr


def test_the_permission_names_only_shutting_down_and_restarting():
    actions = re.findall(r'"(org\.[^"]+)"', (DEPLOY / "system/polkit.rules").read_text())
    assert {action.removesuffix("-multiple-sessions") for action in actions} == {
        "org.freedesktop.login1.power-off",
        "org.freedesktop.login1.reboot",
    }


def test_the_doctor_asks_for_the_groups_that_the_installer_gives():
    assert f"NEEDED_GROUPS=({' '.join(GROUPS)})" in (DEPLOY / "lib/machine.sh").read_text()
