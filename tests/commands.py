"""Running the `companion` command as another program would."""

import json
import os
import subprocess
import sys

from tests.forks import MAIN, run_in_a_fork

COMMAND = (sys.executable, "-m", MAIN)


def run(*arguments, text="", afresh=False, **environment):
    """The command has a process of its own, which is a fork unless it needs a new Python.

    Ask for one with `afresh` if the test is about what the command imports. A variable that is not
    the product's own gets one too, because Python or a library may read it only as it starts.
    """
    words, given = list(map(str, arguments)), text if isinstance(text, bytes) else text.encode()
    is_plain = all(name.startswith("COMPANION_") for name in environment)
    if sys.platform == "linux" and is_plain and not afresh:
        done = run_in_a_fork(words, given, os.environ | environment)
    else:
        done = subprocess.run(
            [*COMMAND, *words], input=given, capture_output=True, env=os.environ | environment
        )
    done.out, done.err = (s.decode().replace(os.linesep, "\n") for s in (done.stdout, done.stderr))
    assert "Traceback" not in done.err, done.err
    done.objects = [json.loads(line) for line in done.out.splitlines() if "--json" in arguments]
    return done
