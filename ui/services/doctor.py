"""`companion doctor`, run from the app.

It is a separate process. If this one opened and closed the database's files, as the checks do, the
system would drop the locks that SQLite holds on them.
"""

import json
import logging
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from companion.base.errors import CompanionError

# With -P, nothing is imported from whatever the working folder happens to be.
_DOCTOR = (sys.executable, "-P", "-m", "ui.cli.main", "doctor", "--json")
_PATIENCE = 120  # seconds
DATABASE_CHECK = "Database"  # The doctor's JSON names that check by this.


class Check(NamedTuple):
    check: str
    verdict: str  # ok, absent or failed
    detail: str
    cure: str


def check_up(folder: Path) -> list[Check]:
    try:
        answer = subprocess.run(
            _DOCTOR,
            env=os.environ | {"COMPANION_DATA": str(folder)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE,
        )
    except subprocess.TimeoutExpired:
        raise CompanionError("The checks took too long") from None
    checks = [Check(**json.loads(line)) for line in answer.stdout.splitlines()]
    # Status 1 with nothing failed means that the doctor itself did not get to the end.
    if answer.returncode and not any(check.verdict == "failed" for check in checks):
        logging.getLogger(__name__).error("doctor: %s", answer.stderr.decode(errors="replace"))
        raise CompanionError("The checks could not be finished, and the reason has been logged")
    return checks
