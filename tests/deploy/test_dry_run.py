"""Tests of what the installer says it would do. `make try-install` tests a real install."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

INSTALL = Path(__file__).parents[2] / "deploy/install.sh"
SYSTEM = Path("/etc/os-release").read_text() if Path("/etc/os-release").exists() else ""

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not re.search("bookworm|trixie", SYSTEM),
    reason="the installer is for Debian",
)


@pytest.fixture
def dry_run(stand_in, tmp_path):
    stand_in("dpkg", "echo arm64")
    stand_in("dpkg-query")
    stand_in("systemctl")

    def run(*options, installer=(INSTALL,)):
        command = [*installer, "--dry-run", *options]
        return subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)

    return run


def test_the_plan_for_a_pi(dry_run, stand_in):
    stand_in("raspi-config")
    done = dry_run("--rotation=270", "--uart", "--voice")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"Would install the packages .*libgl1 .*python3-lgpio", done.stdout)
    assert "Would set the rotation to 270" in done.stdout
    assert "Would turn on the header's serial port" in done.stdout
    assert "Would fetch Piper and a voice into /opt/table-companion/voice" in done.stdout
    assert done.stdout.endswith("Nothing was changed.\n")


def test_what_settings_needs_is_installed(dry_run):
    packages = re.search("Would install the packages (.*)", dry_run().stdout)[1].split()
    assert {"udisks2", "dosfstools", "exfatprogs", "tzdata", "iproute2", "polkitd"} <= set(packages)
    assert {"libasound2", "alsa-utils", "espeak-ng"} <= set(packages)


@pytest.mark.parametrize(("state", "wanted"), [("ii", False), ("rc", True)])
def test_network_time_is_installed_only_if_nothing_keeps_it(dry_run, stand_in, state, wanted):
    stand_in("dpkg-query", f'case "$*" in *Provides*) echo "{state}  time-daemon" ;; esac')
    assert ("systemd-timesyncd" in dry_run().stdout) == wanted


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_checkout_made_by_git_for_windows_runs(dry_run, tmp_path):
    source, checkout = tmp_path / "source", tmp_path / "checkout"
    shutil.copytree(INSTALL.parent, source / "deploy")
    shutil.copy(INSTALL.parents[1] / ".gitattributes", source)
    for command in (["init"], ["add", "."], ["checkout-index", "--all", f"--prefix={checkout}/"]):
        git = ["git", "-c", "core.autocrlf=true", *command]
        subprocess.run(git, cwd=source, check=True, capture_output=True)

    # A copy from Windows has also lost the right to be run, so it is given to bash.
    done = dry_run(installer=(shutil.which("bash"), checkout / "deploy/install.sh"))
    assert (done.returncode, done.stderr) == (0, "")
    assert [f.name for f in (checkout / "deploy/system").iterdir() if b"\r" in f.read_bytes()] == []


def test_what_is_not_asked_for_or_is_there_already_is_left_alone(dry_run, stand_in):
    stand_in("raspi-config")
    stand_in("dpkg-query", "echo ii time-daemon")
    plan = dry_run().stdout
    assert "Would build this version" in plan
    assert not re.search("rotation|serial port|Piper|install the packages", plan)


def test_plain_debian_is_told_what_is_skipped(dry_run):
    plan = dry_run("--uart").stdout
    assert "python3-lgpio is skipped" in plan
    assert "--uart is skipped" in plan
    assert not re.search("Would.*(lgpio|serial)", plan)


def test_uninstalling_spares_the_games(dry_run):
    done = dry_run("--uninstall")
    assert (done.returncode, done.stderr) == (0, "")
    removal = re.search("Would remove .*", done.stdout)[0]
    assert "/opt/table-companion" in removal
    assert "table-companion-board.path" in removal
    assert "/var/lib" not in removal


def test_a_32_bit_system_is_refused(dry_run, stand_in):
    stand_in("dpkg", "echo armhf")
    done = dry_run()
    assert (done.returncode, done.stdout) == (2, "")
    assert "64-bit" in done.stderr


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--rotation", "45"], "takes 0, 90, 180 or 270"),
        (["--rotation"], "takes 0, 90, 180 or 270"),
        (["--uninstal"], "no option --uninstal"),
        (["--uninstall", "--uart"], "takes no other option"),
        (["--uninstall", "--voice"], "takes no other option"),
    ],
)
def test_a_mistaken_option_is_refused_before_any_step(dry_run, options, reason):
    done = dry_run(*options)
    assert (done.returncode, done.stdout) == (2, "")
    assert reason in done.stderr
