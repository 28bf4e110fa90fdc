"""How long a command takes in a new process."""

import time

from tests.bench.processes import child
from tests.bench.rows import ratio
from tests.bench.timing import medians


def rows():
    def cold(*arguments):
        def measure():
            began = time.monotonic()
            child(*arguments)
            return 1000 * (time.monotonic() - began)

        return measure

    opening = (
        "import os; os.environ.update(KIVY_NO_CONFIG='1', KIVY_LOG_MODE='PYTHON');"
        "import kivy.core.window; os._exit(0)"
    )
    discarding = "-m", "ui.cli.main", "discard", "5H 2S 9D JC 7C KD"
    kivy, count, discard = medians(
        cold("-c", opening),
        cold("-m", "ui.cli.main", "count", "5H 5S 5D JC 5C"),
        cold(*discarding),
    )
    ratio("`companion count`, against opening Kivy's window", count, kivy, "ms", 0.5)
    ratio("`companion discard`, against the same", discard, kivy, "ms", 1)
