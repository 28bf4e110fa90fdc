import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from companion.store.board_keys import SWITCH_FILE
from hw.system.sticks import MEDIA
from hw.system.wifi import COUNTRY_FILE, HOTSPOT_UUID
from ui.cli.checks.access import GROUPS
from ui.services.board import UNIT_VARIABLE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the appliance is Linux")
DEPLOY = Path(__file__).parents[2] / "deploy"
UNIT = DEPLOY / "system/table-companion.service"
BOARD = DEPLOY / "system/table-companion-board.service"
SWITCH = BOARD.with_suffix(".path")
WIFI = DEPLOY / "system/table-companion-wifi.service"
WRAPPER = DEPLOY / "system/companion"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@needs("shellcheck")
def test_shellcheck_finds_nothing():
    command = ["shellcheck", "--external-sources", WRAPPER, *DEPLOY.rglob("*.sh")]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")


@needs("systemd-analyze")
def test_systemd_accepts_the_units(tmp_path):
    # systemd-analyze requires the program to exist, so each unit is pointed at the checkout's copy.
    for unit in (UNIT, BOARD, SWITCH, WIFI, WIFI.with_suffix(".path")):
        text = unit.read_text().replace("/usr/local/bin/companion", f'"{WRAPPER}"')
        (tmp_path / unit.name).write_text(text)
    command = ["systemd-analyze", "verify", *tmp_path.iterdir()]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    # A misspelt key only causes a warning, so check that no warning names a unit.
    assert "table-companion" not in checked.stderr


@needs("systemd-analyze")
def test_systemd_rates_the_board_as_little_exposed():
    # The threshold is out of 100. A service with no sandbox scores over 90.
    command = ["systemd-analyze", "security", "--offline=true", "--threshold=15", BOARD]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


def test_the_units_and_the_app_agree_on_how_the_board_is_switched():
    assert f"Wants={SWITCH.name}" in UNIT.read_text().splitlines()
    assert f"PathExists=/var/lib/table-companion/{SWITCH_FILE}" in SWITCH.read_text().splitlines()
    assert f"export {UNIT_VARIABLE}={BOARD.name}" in WRAPPER.read_text().splitlines()


def test_the_permission_names_only_power_the_clock_mounting_and_wifi():
    actions = re.findall(r'"(org\.[^"]+)"', (DEPLOY / "system/polkit.rules").read_text())
    assert {action.removesuffix("-multiple-sessions") for action in actions} == {
        "org.freedesktop.login1.power-off",
        "org.freedesktop.login1.reboot",
        "org.freedesktop.timedate1.set-time",
        "org.freedesktop.timedate1.set-timezone",
        "org.freedesktop.timedate1.set-ntp",
        "org.freedesktop.udisks2.filesystem-mount-other-seat",
        "org.freedesktop.NetworkManager.network-control",
        "org.freedesktop.NetworkManager.wifi.scan",
        "org.freedesktop.NetworkManager.settings.modify.system",
        "org.freedesktop.NetworkManager.wifi.share.protected",
    }


def test_the_installer_and_the_app_agree_on_the_countrys_file_and_the_hotspot():
    assert f"Wants={WIFI.stem}.path" in UNIT.read_text().splitlines()
    assert f"PathExists={COUNTRY_FILE}" in WIFI.with_suffix(".path").read_text().splitlines()
    assert WIFI.read_text().count(f" {COUNTRY_FILE}\n") == 2
    assert f"readonly HOTSPOT={HOTSPOT_UUID}" in (DEPLOY / "lib/common.sh").read_text().splitlines()


@pytest.mark.parametrize("asked", ["IE", "ie", "XX", "IEE", "", "-h", "I\nE"])
def test_root_takes_nothing_from_the_app_but_a_countrys_code(tmp_path, asked):
    for name in ("raspi-config", "nmcli"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@"')
        (tmp_path / name).chmod(0o755)
    (tmp_path / "asked").write_text(asked)
    command = ["bash", DEPLOY / "system/wifi-country.sh", tmp_path / "asked"]
    done = subprocess.run(command, env={"PATH": f"{tmp_path}:/usr/bin:/bin"}, capture_output=True)
    calls = [b"raspi-config nonint do_wifi_country IE", b"nmcli radio wifi on"]
    assert (done.returncode, done.stdout.splitlines()) == ((0, calls) if asked == "IE" else (1, []))


@needs("node")
def test_the_permission_is_the_apps_alone_and_mounts_only_what_is_on_usb():
    mount = "org.freedesktop.udisks2.filesystem-mount-other-seat"
    set_time = "org.freedesktop.timedate1.set-time"
    allowed = [("companion", mount, "usb"), ("companion", set_time, None)]
    others = [
        *(("companion", mount, bus) for bus in ("sdio", None)),
        ("companion", "org.freedesktop.udisks2.modify-device-other-seat", "usb"),
        *(("pi", action, "usb") for action in (mount, set_time)),
    ]
    script = f"""
        let rule;
        const polkit = {{addRule: f => rule = f, Result: {{YES: true, NOT_HANDLED: false}}}};
        {(DEPLOY / "system/polkit.rules").read_text()}
        const on = bus => key => key === "drive.removable.bus" ? bus : undefined;
        const ask = ([user, id, bus]) => rule({{id, lookup: on(bus)}}, {{user}});
        console.log(JSON.stringify({json.dumps(allowed + others)}.filter(ask)));
    """
    said = subprocess.run(["node", "-e", script], capture_output=True, check=True).stdout
    assert [tuple(each) for each in json.loads(said)] == allowed


def test_the_service_can_write_to_a_stick_and_still_has_no_network():
    lines = UNIT.read_text().splitlines()
    assert f"ReadWritePaths={' '.join(f'-{place}' for place in MEDIA)}" in lines
    assert "RestrictAddressFamilies=AF_UNIX AF_NETLINK" in lines


def test_the_installer_gives_the_groups_that_the_doctor_asks_for_and_the_one_for_sound():
    given = re.search(r"NEEDED_GROUPS=\((.*)\)", (DEPLOY / "lib/machine.sh").read_text())[1]
    assert set(given.split()) == {*GROUPS, "audio"}
