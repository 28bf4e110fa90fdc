"""The `companion` command. Each subcommand is imported only when it is asked for."""

import errno
import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import NoReturn

import click

from companion.base.errors import CompanionError
from ui.cli.terminal import is_a_terminal

FAILED = 2
INTERRUPTED = 130  # A shell gives this status to a program that Ctrl-C has ended.

COMMANDS = {
    "count": "cribbage",
    "peg": "cribbage",
    "discard": "cribbage",
    "read": "photos",
    "replay": "records",
    "play": "play",
    "history": "history",
    "stats": "history",
    "export": "records",
    "import": "importing",
    "backup": "backups",
    "restore": "backups",
    "scan": "scan",
    "schedule": "schedule",
    "labels": "labels",
    "say": "speech",
    "voice": "speech",
    "demo": "demo",
    "board": "board",
    "doctor": "doctor",
    "launcher": "launcher",
}


@contextmanager
def ending_plainly() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        stop("Interrupted", INTERRUPTED)
    except OSError as error:
        _stop_for(error)
    except SystemExit as leaving:
        # Rich answers a closed pipe by leaving in silence with 1, which here means "no".
        if leaving.code == 1 and isinstance(leaving.__context__, BrokenPipeError):
            _stop_for(leaving.__context__)
        raise


def _stop_for(error: OSError) -> NoReturn:
    if _is_a_closed_pipe(error):
        _leave(FAILED)  # Whoever was reading, such as `head`, has seen enough, and needs no reason.
    where = repr(str(error.filename)) if error.filename else "Input or output failed"
    stop(f"{where}: {error.strerror or error}", FAILED)


def _is_a_closed_pipe(error: OSError) -> bool:
    # Windows calls it an invalid argument. So it does a bad name, but that error has the name.
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def stop(reason: str, status: int) -> NoReturn:
    with suppress(OSError):
        click.echo(reason, err=True)
    _leave(status)


def _leave(status: int) -> NoReturn:
    # Python flushes both streams as it ends, and would fail again on what they still hold.
    sys.stdout = sys.stderr = None
    sys.exit(status)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        found = vars(import_module(f"ui.cli.{COMMANDS[cmd_name]}")).values()
        return next(c for c in found if isinstance(c, click.Command) and c.name == cmd_name)

    # Click would answer Ctrl-C and a closed pipe itself, with the status 1. These come before it.

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with ending_plainly():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with ending_plainly():
            return super().invoke(ctx)


def _size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if found := re.fullmatch(r"([1-9]\d{2,3})[x×]([1-9]\d{2,3})", text.lower()):
        return int(found[1]), int(found[2])
    raise click.BadParameter("give it as 800x480")


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--sim", is_flag=True, help="Use simulated buttons and reader, even on a Pi.")
@click.option("--size", metavar="WxH", callback=_size, help="The window's size in pixels.")
@click.version_option(package_name="table-companion")
@click.pass_context
def companion(context: click.Context, sim: bool, size: tuple[int, int] | None) -> None:
    """Keep score at Twenty-Five, Euchre, Cribbage or any game. With no command, open the app."""
    if context.invoked_subcommand is None:
        from ui.app.display import loading_graphics

        with loading_graphics():
            from ui.app.launch import launch
        launch(simulated=sim, size=size)
    elif sys.stdout is None:
        stop("Standard output is closed", FAILED)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show a character such as ♥ prints ? instead of failing.
            encoding = stream.encoding if is_a_terminal(stream) else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    with ending_plainly():
        try:
            companion(prog_name="companion")
        except CompanionError as error:
            from ui.cli.common import ExitStatus

            status = ExitStatus()
            status.complain(error)
            status.exit()


if __name__ == "__main__":
    main()
