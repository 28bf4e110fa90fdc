"""`companion scan`: try a reader from a terminal."""

import time
from contextlib import closing, suppress

import click

from hw.readers import PROTOCOLS
from ui.cli.stored import known_card


@click.command()
@click.option(
    "--protocol", required=True, type=click.Choice(list(PROTOCOLS)), help="The kind of reader."
)
@click.option("--port", required=True, help="Its serial port, such as /dev/ttyUSB0 or COM3.")
@click.option(
    "--baud", type=click.IntRange(min=300), metavar="N", help="Its speed, if not the usual one."
)
def scan(protocol: str, port: str, baud: int | None) -> None:
    """Print each card that is shown to a reader, until Ctrl-C.

    A line from the reader that names no card goes to standard error.
    """
    from hw.events import Event, Scan, Trouble, Unread
    from hw.readers import ReaderConfig
    from hw.readers.link import Link

    def report(event: Event) -> None:
        match event:
            case Scan(tag, card):
                card = known_card(tag) if tag else card
                click.echo(" ".join(str(word) for word in (tag, card) if word))
            case Unread():
                click.echo(str(event), err=True)
            case Trouble(reason):
                click.echo(reason, err=True)
            case _:
                click.echo(f"{port}: {link.status.detail}", err=True)

    link = Link(ReaderConfig(protocol, port, baud), time.monotonic, report, blocking=True)
    with suppress(KeyboardInterrupt), closing(link):
        link.open()
        link.run()
