"""`companion launcher`. An entry is run as its system would run it, from an awkward folder."""

import configparser
import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from companion.store import Store
from tests.waiting import wait_until
from ui.cli.launcher import opening
from ui.cli.main import companion

OPENING = "-P -m ui.cli.launcher.opening"
AWKWARD = "Zoë's 100%f cards = $HOME & `id`"
with_a_shell = pytest.mark.skipif(os.name != "posix", reason="the entry is run by a POSIX shell")


@pytest.fixture(autouse=True)
def menu(tmp_path, monkeypatch):
    monkeypatch.setattr("ui.cli.launcher.user_applications_path", lambda: tmp_path / "menu")
    return tmp_path / "menu"


@pytest.fixture
def python(tmp_path, monkeypatch):
    """It stands for the Python that the app is installed in, and writes down its arguments."""
    (folder := tmp_path / f'{AWKWARD} "\\n"\n').mkdir()
    (python := folder / "python").write_text('#!/bin/sh\necho "$*" > "$0.ran"\n')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    return python


def launcher(*arguments):
    done = CliRunner().invoke(companion, ["launcher", *arguments], catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


def was_opened(python):
    ran = python.with_suffix(".ran")
    wait_until(lambda: ran.exists() and ran.read_text())
    return ran.read_text() == f"{OPENING}\n"


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gio"), reason="it needs GLib")
def test_a_linux_desktop_opens_the_app(menu, python):
    launcher()
    subprocess.run(["gio", "launch", menu / "table-companion.desktop"], check=True)
    assert was_opened(python)
    keys = configparser.ConfigParser(interpolation=None)
    keys.read(menu / "table-companion.desktop", "utf-8")
    with Image.open(keys["Desktop Entry"]["Icon"]) as icon:
        assert icon.size == (256, 256)


@with_a_shell
def test_a_mac_is_given_a_bundle_whose_program_opens_the_app(menu, python, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    launcher()
    contents = menu / "Table Companion.app/Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    subprocess.run([contents / "MacOS" / about["CFBundleExecutable"]], check=True)
    assert was_opened(python)
    with Image.open(contents / "Resources" / about["CFBundleIconFile"]) as icon:
        assert icon.format == "ICNS"
    launcher("--remove")
    assert list(menu.iterdir()) == []


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows can write a shortcut")
def test_windows_is_given_a_shortcut_that_opens_no_console(menu, tmp_path, monkeypatch):
    import pythoncom
    from win32com.shell import shell

    monkeypatch.setattr(sys, "executable", str(tmp_path / AWKWARD / "python.exe"))
    launcher()
    link = pythoncom.CoCreateInstance(
        shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
    )
    link.QueryInterface(pythoncom.IID_IPersistFile).Load(str(menu / "Table Companion.lnk"))
    assert Path(link.GetPath(0)[0]) == tmp_path / AWKWARD / "pythonw.exe"
    assert link.GetArguments() == OPENING
    with Image.open(link.GetIconLocation()[0]) as icon:
        assert icon.format == "ICO"


def test_it_is_added_once_and_only_it_is_removed(menu):
    assert launcher() == launcher()
    (entry,) = menu.iterdir()
    (other := menu / "Patience").touch()
    assert launcher("--remove") == f"Removed {entry}\n"
    assert launcher("--remove") == "Table Companion is not in the launcher\n"
    assert list(menu.iterdir()) == [other]


def test_an_app_that_will_not_open_says_why_in_a_box(data, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setattr(opening, "_show", (shown := []).append)
    with Store.to_write(data):
        assert opening.open_the_app() == 2
    assert ["already" in reason for reason in shown] == [True]
