"""The installer installs only what deploy/requirements.txt lists, so the list must be complete."""

import tomllib
from importlib.metadata import metadata, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
LINES = (ROOT / "deploy/requirements.txt").read_text("utf-8").splitlines()
PINS = [Requirement(line) for line in LINES if line and not line.startswith("#")]
VERSIONS = {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in PINS}
A_PI = {"sys_platform": "linux", "platform_system": "Linux", "extra": ""}


def needs(lines):
    for need in map(Requirement, lines or []):
        if need.marker is None or need.marker.evaluate(A_PI):
            yield need
            # setuptools has no dependencies to follow, and may not be installed here.
            if need.name != "setuptools":
                yield from needs(requires(need.name))


def test_every_pin_is_exact():
    assert [str(pin.specifier) for pin in PINS] == [f"=={v}" for v in VERSIONS.values()]
    assert not any("*" in version for version in VERSIONS.values())


def test_the_pins_are_just_what_the_project_needs():
    needed = list(
        needs([*PROJECT["project"]["dependencies"], *PROJECT["build-system"]["requires"]])
    )
    assert {canonicalize_name(need.name) for need in needed} == set(VERSIONS)
    assert [n for n in needed if VERSIONS[canonicalize_name(n.name)] not in n.specifier] == []


def test_every_pin_runs_on_the_python_of_raspberry_pi_os_bookworm():
    """Its Python is older than most that pass for 3.11, so an install elsewhere proves nothing."""
    wanted = {name: metadata(name).get("Requires-Python", "") for name in VERSIONS}
    assert [name for name in wanted if "3.11.2" not in SpecifierSet(wanted[name])] == []
