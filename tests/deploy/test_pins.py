"""The installer installs only what deploy/requirements.txt lists, so the list must be complete."""

import tomllib
from importlib.metadata import metadata, requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
LINES = (ROOT / "deploy/requirements.txt").read_text("utf-8").splitlines()
A_PI = {
    "sys_platform": "linux",
    "platform_system": "Linux",
    "platform_machine": "aarch64",
    "extra": "",
}
FOR_CARDS = {"numpy", "onnxruntime", "opencv-python-headless", "pi-heif"}


def on(system, lines):
    needs = (Requirement(line) for line in lines if line and not line.startswith("#"))
    return [need for need in needs if not need.marker or need.marker.evaluate(system)]


PINS = on(A_PI, LINES)
VERSIONS = {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in PINS}


def needs(lines):
    for need in on(A_PI, lines or []):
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


def test_an_install_without_the_pins_takes_no_release_that_may_break_the_app():
    """Kivy's and uvicorn's insides are used, and a minor onnxruntime has crashed on a Pi."""
    allowed = []
    for need in on(A_PI, PROJECT["project"]["dependencies"]):
        major, minor, *_ = Version(VERSIONS[need.name]).release
        is_touchy = major == 0 or need.name in {"kivy", "uvicorn", "onnxruntime"}
        breaking = f"{major}.{minor + 1}" if is_touchy else f"{major + 1}"
        allowed += [f"{need.name} {version}" for version in need.specifier.filter([breaking])]
    assert allowed == []


def test_every_pin_runs_on_the_python_of_raspberry_pi_os_bookworm():
    """Its Python is older than most that pass for 3.11, so an install elsewhere proves nothing."""
    wanted = {name: metadata(name).get("Requires-Python", "") for name in VERSIONS}
    assert [name for name in wanted if "3.11.2" not in SpecifierSet(wanted[name])] == []


@pytest.mark.parametrize(
    ("platform", "machine", "python", "wanted"),
    [
        ("linux", "aarch64", "3.11", FOR_CARDS),
        ("linux", "x86_64", "3.14", FOR_CARDS),
        ("win32", "AMD64", "3.12", FOR_CARDS),
        ("darwin", "arm64", "3.14", FOR_CARDS),
        ("darwin", "x86_64", "3.13", FOR_CARDS),
        ("darwin", "x86_64", "3.14", FOR_CARDS - {"onnxruntime"}),
        ("linux", "armv7l", "3.11", set()),
        ("linux", "armv8l", "3.13", set()),
    ],
)
def test_what_reads_cards_is_asked_for_only_where_it_has_wheels(platform, machine, python, wanted):
    system = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    for lines in (LINES, PROJECT["project"]["dependencies"]):
        assert {need.name for need in on(system, lines)} & FOR_CARDS == wanted
