"""Checks of the user's groups, and of the permission to shut down and restart."""

import os
import subprocess
import sys

from hw.system.programs import PATIENCE
from ui.cli.checks import Finding, Machine, absent, failed, ok

GROUPS = ("video", "render", "input", "gpio", "dialout")
_LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")


def user() -> str:
    """Look up the user's name by id, because $USER can be stale after a change of user."""
    if sys.platform == "win32":
        return os.getlogin()
    import pwd

    try:
        return pwd.getpwuid(os.geteuid()).pw_name
    except KeyError:
        return str(os.geteuid())


def groups() -> set[str]:
    if sys.platform == "win32":
        return set()
    import grp

    mine = {os.getegid(), *os.getgroups()}
    return {group.gr_name for group in grp.getgrall() if group.gr_gid in mine}


def join(*names: str) -> str:
    """Word the cure that adds this user to these groups."""
    return f"Run `sudo usermod -aG {','.join(names)} {user()}`, and restart"


def check_groups(machine: Machine) -> Finding:
    if not machine.on_console:
        return absent("Needed only without a desktop")
    if user() == "root":
        return ok("root needs none")
    held = groups()
    if missing := [group for group in GROUPS if group not in held]:
        return failed(f"{user()} is not in {', '.join(missing)}", join(*missing))
    return ok(f"{user()} is in {', '.join(GROUPS)}")


def check_power(machine: Machine) -> Finding:
    if not machine.on_console:
        return absent("Left to the desktop")
    answers = {_logind_says(question) for question in ("CanPowerOff", "CanReboot")}
    if answers == {""}:
        return absent("systemd-logind is not there to ask")
    if answers == {'s "yes"'}:
        return ok("May shut down and restart")
    return failed(f"{user()} may not shut down and restart", "Run `sudo deploy/install.sh`")


def _logind_says(question: str) -> str:
    command = ["busctl", "call", *_LOGIND, question]
    try:
        answer = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return answer.stdout.strip()
