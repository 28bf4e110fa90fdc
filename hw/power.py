"""Shutting down and restarting, for a table that has no keyboard."""

import logging
import signal
import subprocess

log = logging.getLogger(__name__)

# The system is given this many seconds to answer.
PATIENCE = 10
_REFUSALS = ("access denied", "authentication", "permission denied")


def shut_down() -> str | None:
    """Ask the system to power off. Return None if it agrees, or else the reason why not."""
    return _ask_systemd("poweroff", "shut down")


def restart() -> str | None:
    """Ask the system to reboot. Return None if it agrees, or else the reason why not."""
    return _ask_systemd("reboot", "restart")


def _ask_systemd(verb: str, wish: str) -> str | None:
    try:
        answer = subprocess.run(
            ["systemctl", "--no-ask-password", verb],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )
    except subprocess.TimeoutExpired:
        return f"The system did not answer when asked to {wish}"
    except OSError as error:
        log.warning("systemctl %s: %s", verb, error)
        return f"This computer cannot be told to {wish} from here"
    # A system that is going down may end the command before it has answered.
    if answer.returncode in (0, -signal.SIGTERM):
        return None
    log.warning("systemctl %s: %s", verb, answer.stderr.strip())
    if any(refusal in answer.stderr.lower() for refusal in _REFUSALS):
        return f"Table Companion is not allowed to {wish} this computer"
    return f"The system would not {wish}"
