"""Running tests on a copy of the tree, in a forked process that can harm nothing outside it."""

import json
import os
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
from contextlib import contextmanager, suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import NamedTuple

import click
import coverage
import pytest

_MEMORY = 3 << 30
# A test has hung when it has taken this many seconds, and this many times its usual time besides.
_HANG_SECONDS, _HANG_TIMES = 15, 5
_UNTIMED_SECONDS = 60
_COVERAGE = """
[run]
data_file = {data}
include = {files}
parallel = true
disable_warnings = no-data-collected
"""


class Test(NamedTuple):
    id: str
    seconds: float
    lines: dict[str, list[int]]  # These are the lines that it runs in each of the mutated files.


class Failure(NamedTuple):
    test: str  # This is empty if the tests could not even be collected.
    has_hung: bool
    output: str


class Sandbox:
    def __init__(self, original, folder):
        self._tree, self._scratch = folder / "tree", folder / "scratch"
        self._started = folder / "started"
        shutil.copytree(original, self._tree)

    @contextmanager
    def changed(self, path, code):
        original = (self._tree / path).read_text("utf-8")
        self._write(path, code)
        try:
            yield
        finally:
            self._write(path, original)

    def _write(self, path, code):
        (self._tree / path).write_text(code, "utf-8")
        # Python would trust what it compiled from a file of the same size, in the same second.
        Path(cache_from_source(self._tree / path)).unlink(missing_ok=True)

    def first_failure(self, tests):
        """Run these tests in their order until one fails. Return None if they all pass."""
        progress = _Progress(self._started, {test.id: test.seconds for test in tests})
        return self._fork(lambda: self._pytest([test.id for test in tests], progress))

    def survey(self, test_file, paths):
        """Time each test in a file, and see which lines of these paths it runs."""
        found = self._scratch / "tests.json"

        def measure():
            settings, files = self._scratch / "coverage.ini", (self._tree / path for path in paths)
            data = self._scratch / "lines"
            settings.write_text(_COVERAGE.format(data=data, files=",".join(map(str, files))))
            os.environ["COVERAGE_PROCESS_START"] = str(settings)  # Child processes then join in.
            survey = _Survey(coverage.Coverage(config_file=settings))
            status = self._pytest([test_file], _Progress(self._started, {}), survey)
            found.write_text(json.dumps(survey.tests(self._tree, paths)))
            return status

        if failure := self._fork(measure):
            raise click.ClickException(f"This fails with no mutant in place:\n{failure.output}")
        tests = [Test(*test) for test in json.loads(found.read_text())]
        # A test may read a module's constants, and run none of its lines.
        text = (self._tree / test_file).read_text("utf-8")
        named = {path: [] for path in paths if path[: -len(".py")].replace("/", ".") in text}
        return [test._replace(lines=named | test.lines) for test in tests]

    def _pytest(self, tests, *plugins):
        options = ["-x", "-q", "--tb=line", "--assert=plain", "-p", "no:cacheprovider"]
        return pytest.main([*options, *(f"{self._tree}/{test}" for test in tests)], list(plugins))

    def _fork(self, work):
        shutil.rmtree(self._scratch, ignore_errors=True)
        self._scratch.mkdir()
        self._started.write_text("")
        output = self._started.with_name("output")
        if not (child := os.fork()):
            status = 1
            try:
                self._move_in(output)
                status = work()
            except BaseException:
                traceback.print_exc()
            finally:
                sys.stdout.flush()
                os._exit(status)
        try:
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child, signal.SIGKILL)  # Whatever it started goes with it.
        said = output.read_text("utf-8", "replace")
        if status == pytest.ExitCode.OK:
            return None
        return Failure(self._started.read_text("utf-8"), status == -signal.SIGALRM, said)

    def _move_in(self, output):
        """Mutated code deletes and overwrites files, so every folder that it knows is in here."""
        os.setsid()
        signal.alarm(_UNTIMED_SECONDS)
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
        with output.open("w") as file:
            os.dup2(file.fileno(), 1)
            os.dup2(file.fileno(), 2)
        for name in list(os.environ):
            if name.startswith(("XDG_", "COMPANION_", "PYTHON", "KIVY_")):
                del os.environ[name]
        for name in ("HOME", "TMPDIR", "PYTEST_DEBUG_TEMPROOT", "COMPANION_DATA", "PWD"):
            (self._scratch / name).mkdir()
            os.environ[name] = str(self._scratch / name)
        os.chdir(os.environ["PWD"])
        os.environ["PYTHONPATH"] = sys.path[0] = str(self._tree)
        tempfile.tempdir, sys.dont_write_bytecode = None, False
        del sys.modules["tests"]


class _Progress:
    """Notes which test is running, so that it can be named even if it hangs."""

    def __init__(self, file, seconds):
        self._file, self._seconds = file, seconds

    def pytest_collection_modifyitems(self, items):
        order = {id: place for place, id in enumerate(self._seconds)}
        items.sort(key=lambda item: order.get(item.nodeid, 0))

    def pytest_runtest_logstart(self, nodeid):
        self._file.write_text(nodeid, "utf-8")
        usual = self._seconds.get(nodeid, _UNTIMED_SECONDS)
        signal.alarm(round(_HANG_SECONDS + _HANG_TIMES * usual))


class _Survey:
    def __init__(self, measure):
        self._measure, self._seconds = measure, {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self):
        with self._measure.collect():
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        self._measure.switch_context(item.nodeid)
        began = time.perf_counter()
        result = yield
        self._seconds[item.nodeid] = time.perf_counter() - began
        return result

    def tests(self, tree, paths):
        self._measure.save()
        self._measure.combine()
        tests = {id: Test(id, seconds, {}) for id, seconds in self._seconds.items()}
        for path in paths:
            by_line = self._measure.get_data().contexts_by_lineno(str(tree / path))
            for line, ids in sorted(by_line.items()):
                # A child process does not say whose it is, so any of the file's tests may run it.
                for id in tests if "" in ids else ids:
                    tests[id].lines.setdefault(path, []).append(line)
        return list(tests.values())
