"""`companion scan`: try a reader from a terminal."""

import time
from contextlib import closing, suppress

import click

from companion.base.cards import Card
from companion.base.errors import Unreadable
from hw.readers import CAMERA, KINDS
from ui.cli.stored import known_card


@click.command()
@click.option("--protocol", required=True, type=click.Choice(KINDS), help="The kind of reader.")
@click.option(
    "--port",
    required=True,
    help="Its serial port, such as /dev/ttyUSB0 or COM3. A camera's is pi, /dev/video0 or 0.",
)
@click.option(
    "--baud", type=click.IntRange(min=300), metavar="N", help="Its speed, if not the usual one."
)
def scan(protocol: str, port: str, baud: int | None) -> None:
    """Print each card that is shown to a reader, until Ctrl-C.

    A line from the reader that names no card goes to standard error, as does a card that a camera
    is not sure of.
    """
    if protocol == CAMERA:
        _watch_the_table(port)
        return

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


def _watch_the_table(port: str) -> None:
    from queue import Empty, SimpleQueue

    from companion.base.sightings import Settled
    from hw.camera.following.area import Area
    from hw.camera.live.cameras import RealCamera
    from hw.camera.live.link import CameraLink
    from hw.camera.live.messages import State, Wish
    from hw.events import Event

    events: SimpleQueue[Event] = SimpleQueue()
    has_worked, on_table = False, frozenset[Card]()
    link = CameraLink(Wish(RealCamera(port), Area()), time.monotonic, events.put)
    with suppress(KeyboardInterrupt), closing(link):
        while True:
            link.tend()
            try:
                event = events.get(timeout=0.5)
            except Empty:
                continue
            if isinstance(event, Settled):
                for seen in event.laid:
                    click.echo(f"{seen.card}{'' if seen.sure else '?'}", err=not seen.sure)
                # What lay there from the start is no scan, but it shows that the camera works.
                for card in event.on_table - on_table - {seen.card for seen in event.laid}:
                    click.echo(str(card))
                on_table = event.on_table
            elif has_worked := has_worked or link.state is State.ON:
                click.echo(f"{port}: {link.status.detail}", err=True)
            else:
                raise Unreadable(f"{port}: {link.status.detail}")
