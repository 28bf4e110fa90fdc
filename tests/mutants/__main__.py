"""Plant a random sample of small bugs, one at a time, and count those that the tests catch."""

import hashlib
import json
import multiprocessing
import os
import random
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from importlib import import_module
from itertools import accumulate, chain
from pathlib import Path

import click

from tests.mutants.making import AREAS, area_of, mutants_of, mutated_files
from tests.mutants.sandbox import Sandbox, Test

_CHECKOUT = Path(__file__).parents[2]
_SURVEYS = _CHECKOUT / "build" / "mutants"
# These are the tests of the mutated code. Leaving a test out can only lower the figure.
_TESTS = (
    *(f"tests/companion/{part}/test_*.py" for part in ("evening", "exchange", "store")),
    "tests/companion/base/test_money.py",
    *(f"tests/companion/table/test_{name}.py" for name in ("host", "new_rules")),
    *(f"tests/ui/cli/test_{name}.py" for name in ("import_folders", "imported_nights", "stored")),
    *(f"tests/ui/screens/test_{name}.py" for name in ("damage", "matches_and_money")),
    *(f"tests/ui/screens/{part}/test_*.py" for part in ("history", "night")),
    *(f"tests/ui/screens/settings/test_{name}.py" for name in ("backups", "enrolment", "removing")),
    "tests/ui/web/test_*.py",
)
# Of those, the first needs a browser, and the others are slow and are about the charts alone.
_LEFT_OUT = ("test_page.py", "test_charts.py", "test_mixing.py")
# These are imported once, before any fork. None of the project's own modules may be.
_LIBRARIES = ("bs4", "hypothesis.strategies", "jinja2", "starlette.routing", "uvicorn")
_FIRST_FEW = 6  # Most mutants fall to these, so the other tests' files are not imported for them.

_sandbox = None  # Each worker has its own.


@click.command(help=__doc__)
@click.option("--size", default=200, show_default=True, help="How many mutants to try.")
@click.option("--seed", type=int, help="Draw the same sample again. Without it, each is new.")
@click.option("--only", default="", help="Mutate only the files whose paths contain this.")
@click.option("--seconds", default=20.0, show_default=True, help="Of tests, at most, a mutant.")
@click.option("--jobs", default=os.cpu_count(), help="How many mutants to try at once.")
def main(size, seed, only, seconds, jobs):
    began, seed = time.monotonic(), random.randrange(10**6) if seed is None else seed
    for name in _LIBRARIES:
        import_module(name)
    with tempfile.TemporaryDirectory(prefix="mutants-") as folder:
        tree = _copy_of_checkout(Path(folder))
        paths = mutated_files(tree)
        if not any(only in path for path in paths):
            raise click.UsageError(f"No mutated file has {only} in its path")
        with multiprocessing.get_context("fork").Pool(jobs, _make_sandbox, [tree]) as pool:
            surveys = pool.imap_unordered(_survey, _surveys_wanted(tree, paths))
            every = [mutant for path in paths if only in path for mutant in mutants_of(tree, path)]
            sample = random.Random(seed).sample(every, min(size, len(every)))
            tests = sorted(chain.from_iterable(surveys), key=lambda test: test.seconds)
            print(f"Seed {seed}: {len(sample)} of {len(every)} mutants, {len(tests)} tests\n")
            trials = ((each.path, each.code, _tests_for(each, tests, seconds)) for each in sample)
            failures = list(map(_shown, sample, pool.imap(_try, trials)))
    _report(sample, failures)
    print(f"Seed {seed}, {time.monotonic() - began:.0f} seconds")


def _copy_of_checkout(folder):
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(command, cwd=_CHECKOUT, text=True).split("\0"):
        if (_CHECKOUT / name).is_file():
            (copy := folder / "original" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(_CHECKOUT / name, copy)
    return folder / "original"


def _surveys_wanted(tree, paths):
    """The survey of a file of tests is kept until that file, or any mutated one, is changed."""
    source = b"".join((tree / path).read_bytes() for path in paths)
    for file in sorted(chain.from_iterable(map(tree.glob, _TESTS))):
        name = file.relative_to(tree).as_posix()
        digest = hashlib.sha256(name.encode() + file.read_bytes() + source).hexdigest()
        if file.name not in _LEFT_OUT:
            yield name, paths, _SURVEYS / f"{digest}.json"


def _tests_for(mutant, tests, seconds):
    """The tests that run the mutant's lines, the likeliest first, for as long as time allows."""
    spent, turns = Counter(), []
    for test in (test for test in tests if mutant.path in test.lines):
        lines = test.lines[mutant.path]
        if mutant.lines is None or any(line in mutant.lines for line in lines):
            # Tests of one file that run the very same lines tend to catch the same bugs. So each
            # such group gets an equal share of the time, and spends it on its quickest first.
            spent[group := (test.id.partition("::")[0], *lines)] += test.seconds
            turns.append((spent[group], test))
    chosen = [test for _, test in sorted(turns)]
    starts = accumulate((test.seconds for test in chosen), initial=0)
    return [test for test, start in zip(chosen, starts, strict=False) if start < seconds]


def _shown(mutant, failure):
    if not failure:
        print(f"{mutant.diff}\n", flush=True)
    return failure


def _report(sample, failures):
    tried, caught = Counter(), Counter()
    for mutant, failure in zip(sample, failures, strict=True):
        areas = area_of(mutant.path), "all"
        tried.update(areas)
        caught.update(areas if failure else ())
    for area in filter(tried.get, (*AREAS, "all")):
        print(f"{area:7}{caught[area]:4} of {tried[area]:4} caught", end="")
        print(f"{caught[area] / tried[area]:8.1%}")
    print(f"Of those, {sum(failure.has_hung for failure in failures if failure)} made a test hang")


# What follows runs in the workers.


def _make_sandbox(tree):
    global _sandbox
    _sandbox = Sandbox(tree, tree.with_name(str(os.getpid())))


def _survey(wanted):
    name, paths, kept = wanted
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(_sandbox.survey(name, paths)))
    return [Test(*test) for test in json.loads(kept.read_text())]


def _try(trial):
    """How a test caught a mutant, or None if none did."""
    path, code, tests = trial
    for batch in filter(None, (tests[:_FIRST_FEW], tests[_FIRST_FEW:])):
        with _sandbox.changed(path, code):
            failure = _sandbox.first_failure(batch)
        if failure:
            # Tests that also fail with no mutant in place have caught nothing.
            count = next((n for n, test in enumerate(batch, 1) if test.id == failure.test), None)
            if not (flaw := _sandbox.first_failure(batch[:count])):
                return failure
            print(f"{flaw.output}\nThat failed with no mutant in place\n", flush=True)
    return None


if __name__ == "__main__":
    main()
