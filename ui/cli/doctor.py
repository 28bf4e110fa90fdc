"""`companion doctor`, which checks this computer and its hardware, and says how to fix faults."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from companion.base.errors import Unreadable
from companion.base.wording import printable
from companion.store import data_folder
from companion.store.db.folder import has_a_writer
from hw.config import Config, load_config
from ui.cli.checks import Finding, Machine, Verdict, absent, failed, ok
from ui.cli.checks.access import check_groups, check_power
from ui.cli.checks.camera import check_camera
from ui.cli.checks.extras import check_board, check_output, check_voice
from ui.cli.checks.games import check_backup, check_database, check_folder
from ui.cli.checks.screen import check_display, check_touch
from ui.cli.checks.wires import check_gpio, check_port, check_reader
from ui.cli.common import json_flag, print_json
from ui.devices.hardware import chosen_reader, config_file
from ui.services.doctor import DATABASE_CHECK

_COLOURS = {Verdict.OK: "green", Verdict.FAILED: "red"}


@click.command()
@json_flag
def doctor(as_json: bool) -> None:
    """Check the display, wiring, sound, board and games, and give each cure."""
    healthy = True
    for name, finding in examine(Machine(), config_file(), data_folder()):
        (_print_as_json if as_json else _print)(name, finding)
        healthy &= finding.verdict is not Verdict.FAILED
    sys.exit(0 if healthy else 1)


def _print(name: str, finding: Finding) -> None:
    verdict = click.style(f"{finding.verdict.value:<5}", _COLOURS.get(finding.verdict))
    click.echo(f"{verdict} {name:<14} {printable(finding.detail)}")
    if finding.verdict is Verdict.FAILED:
        click.echo(f"{'':<20} Cure: {printable(finding.cure)}")


def _print_as_json(name: str, finding: Finding) -> None:
    verdict = finding.verdict.name.lower()
    print_json({"check": name, "verdict": verdict, "detail": finding.detail, "cure": finding.cure})


def examine(machine: Machine, file: Path, folder: Path) -> Iterator[tuple[str, Finding]]:
    finding, config = _check_config(file)
    yield "Configuration", finding
    yield "Display", check_display(machine, config.display, file)
    yield "Touch", check_touch(machine, config.display)
    yield "Groups", check_groups(machine)
    yield "Power", check_power(machine)
    yield "GPIO", check_gpio(machine, config)
    yield "Data folder", check_folder(machine, folder)
    finding, settings = check_database(folder)
    yield DATABASE_CHECK, finding
    yield "Backup", check_backup(folder)

    running = has_a_writer(folder)
    yield "Sound", check_output(machine, settings, app_running=running)
    yield "Voice", check_voice(settings)
    yield "Board", check_board(folder)

    reader = chosen_reader(config, settings)
    yield "Serial port", (port := check_port(machine, reader))
    if port.verdict is Verdict.OK:
        yield "Reader", check_reader(reader, app_running=running)
    else:
        yield "Reader", absent("Not tried")
    yield "Camera", check_camera(machine, reader)


def _check_config(file: Path) -> tuple[Finding, Config]:
    try:
        config = load_config(file)
    except Unreadable as error:
        return failed(error.reason, "Correct the file. Until then the defaults apply"), Config()
    return ok(str(file)) if file.exists() else absent(f"No {file}: the defaults apply"), config
