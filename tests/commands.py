"""Running the `companion` command as another program would."""

import json
import os
import subprocess
import sys

COMMAND = (sys.executable, "-m", "ui.cli.main")


def run(*arguments, text="", **environment):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=text if isinstance(text, bytes) else text.encode(),
        capture_output=True,
        env=os.environ | environment,
    )
    done.out, done.err = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.err, done.err
    done.objects = [json.loads(line) for line in done.out.splitlines() if "--json" in arguments]
    return done
