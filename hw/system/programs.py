"""Running the system's own programs, with each way of failing put into words for the screen."""

import logging
import os
import signal
import subprocess

from companion.base.errors import Refused

log = logging.getLogger(__name__)

PATIENCE = 10  # A program is given this many seconds to answer, unless it is known to be slow.
_REFUSALS = ("access denied", "authentication", "not authorized", "permission denied")


class Failed(Refused):
    """A program did not do what was asked. `complaint` is what it printed, in its own terms."""

    def __init__(self, reason: str, complaint: str = "", status: int | None = None) -> None:
        super().__init__(reason)
        self.complaint, self.status = complaint, status


def run(*command: str, wish: str, patience: float = PATIENCE, text: str = "") -> str:
    """Give a program `text` as its input, and return what it prints.

    `wish` completes a sentence: "It would not set the clock".
    """
    try:
        answer = subprocess.run(
            command,
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=patience,
            env=os.environ | {"LANGUAGE": "en"},  # A refusal is known by its English words.
        )
    except subprocess.TimeoutExpired:
        raise Failed(f"The system did not answer when asked to {wish}") from None
    except OSError as error:
        log.warning("%s: %s", command[0], error)
        raise Failed(f"This computer cannot be told to {wish} from here") from None
    if answer.returncode == 0:
        return answer.stdout
    complaint = answer.stderr.strip()
    # The last line has the cause, which may come after a whole traceback.
    log.warning("%s: %s", " ".join(command), complaint.rpartition("\n")[2])
    if any(refusal in complaint.lower() for refusal in _REFUSALS):
        raise Failed(f"Table Companion is not allowed to {wish}", complaint, answer.returncode)
    raise Failed(f"The system would not {wish}", complaint, answer.returncode)


def shut_down() -> str | None:
    """Ask the system to power off. Return None if it agrees, or else the reason why not."""
    return _ask_systemd("poweroff", "shut down")


def restart() -> str | None:
    """Ask the system to reboot. Return None if it agrees, or else the reason why not."""
    return _ask_systemd("reboot", "restart")


def _ask_systemd(verb: str, wish: str) -> str | None:
    try:
        run("systemctl", "--no-ask-password", verb, wish=wish)
    except Failed as error:
        # A system that is going down may end the command before it has answered.
        return None if error.status == -signal.SIGTERM else error.reason
    return None
