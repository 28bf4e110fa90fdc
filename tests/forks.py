"""A Python that has imported the commands once, and forks a process for each that is to be run.

A new Python takes several times as long to start as most commands take to run.
"""

import atexit
import ctypes
import gc
import json
import os
import runpy
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

MAIN = "ui.cli.main"
_STREAMS = ("stdin", "stdout", "stderr")
_SET_PTRACER = 0x59616D61
# The commands import these only when they need them.
_LATE = ("bs4.dammit", "filelock", "msgspec", "rich.table")
_ENVIRONMENT = dict(os.environ)  # This is taken before any test can have changed it.


def run_in_a_fork(arguments, given, environment, strace=()):
    """Give what `subprocess.run` would. With `strace`, it is traced with those options."""
    with TemporaryDirectory() as folder:
        stdin, stdout, stderr = files = [Path(folder, name) for name in _STREAMS]
        stdin.write_bytes(given)
        request = json.dumps([arguments, environment, Path.cwd(), files, strace], default=str)
        print(request, file=_parent().stdin, flush=True)
        status = int(_parent().stdout.readline())
        return subprocess.CompletedProcess(
            arguments, status, stdout.read_bytes(), stderr.read_bytes()
        )


@cache
def _parent():
    process = subprocess.Popen(
        [sys.executable, "-m", __name__],
        cwd=Path(__file__).parents[1],
        env=_ENVIRONMENT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(process.communicate)
    return process


def _serve():
    for module in import_module(MAIN).COMMANDS.values():
        import_module(f"ui.cli.{module}")
    for module in _LATE:
        import_module(module)
    del sys.modules[MAIN]  # Each fork runs it as the main module.
    gc.freeze()
    # A fork must find sys.stdin unread, so the requests come through another reader.
    for request in open(0, "rb", closefd=False):  # noqa: SIM115
        if child := os.fork():
            print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
        else:
            _become_the_command(*json.loads(request))
            return


def _become_the_command(arguments, environment, folder, files, strace):
    for number, (file, mode) in enumerate(zip(files, "rww", strict=True)):
        with Path(file).open(mode) as stream:
            os.dup2(stream.fileno(), number)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.argv[1:] = arguments
    _tracer = strace and _attached(strace)  # Its pipe stays open while the command runs.
    runpy.run_module(MAIN, run_name="__main__", alter_sys=True)


def _attached(options):
    # Without this, some systems let only a process's own ancestors trace it.
    ctypes.CDLL(None).prctl(_SET_PTRACER, ctypes.c_ulong(-1), 0, 0, 0)
    tracer = subprocess.Popen(["strace", *options, "-p", str(os.getpid())], stderr=subprocess.PIPE)
    said = tracer.stderr.readline()
    assert said.endswith(b"attached\n"), said
    return tracer


if __name__ == "__main__":
    _serve()
