"""`companion board`: serving the game to phones and televisions."""

import errno
import gc
import os
import socket
from contextlib import suppress
from pathlib import Path

import click

from companion.base.errors import Refused, quoted
from companion.store import board_keys, data_folder, phone_keys
from ui.services.board import PortTaken

_NICENESS = 10  # When the processor is busy, the game comes first.


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. With 0.0.0.0, anyone on the network who has the key can look.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=board_keys.PORT,
    show_default=True,
    help="With 0, a free one is picked.",
)
@click.option("--while-on", is_flag=True, help="End when the board is turned off in Settings.")
@click.option("--play", is_flag=True, help="Also print an address that can score the open game.")
def board(host: str, port: int, while_on: bool, play: bool) -> None:
    """Serve the game as a web page, and print the address from which it can be watched."""
    folder = data_folder()

    def is_wanted() -> bool:
        return not while_on or board_keys.is_on(folder)

    if not is_wanted():
        click.echo("The board is off in Settings > Phones and TV, so nothing is served", err=True)
        return
    with suppress(AttributeError, OSError):  # Windows cannot do this, and a sandbox may bar it.
        os.setpriority(os.PRIO_PROCESS, 0, _NICENESS)
    from ui.web.server import BoardServer

    with _listener(host, port) as listener:
        key = _key(folder)
        keys = [key, phone_keys.playing_key(folder)] if play else [key]
        bound_to, port, *_ = listener.getsockname()
        host = _reachable(bound_to)
        addresses = "\n".join(f"http://{host}:{port}/{each}/" for each in keys)
        if play:
            click.echo("The first address only watches. The second can score the game", err=True)
        server = BoardServer(folder, key, lambda: click.echo(addresses), is_wanted, to_play=play)
        gc.freeze()  # What exists by now lasts until the end, so no collection need look at it.
        server.run([listener])


def _listener(host: str, port: int) -> socket.socket:
    from ui.web.server import listen

    cannot = f"Cannot serve the board on {quoted(host)}, port {port}"
    try:
        if not host.strip():
            raise ValueError  # A socket would take this to mean every address.
        return listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(f"{cannot}: Address already in use") from None
        # Python adds the address to the system's own words.
        why = (error.strerror or str(error)).partition(" (while")[0]
    except (TypeError, ValueError):
        why = "That is not an address"
    raise Refused(f"{cannot}: {why}")


def _key(folder: Path) -> str:
    try:
        if key := board_keys.read_key(folder):
            return key
        return board_keys.renew_key(folder)
    except OSError as error:
        why = f"Cannot keep a key in {folder}: {error.strerror}"
        click.echo(f"{why}. This address lasts only for this run", err=True)
        return board_keys.random_key()


def _reachable(host: str) -> str:
    """The host to print. No phone can go to 0.0.0.0, which only means every address."""
    if host in ("0.0.0.0", "::"):
        from hw.system.network import addresses

        found = []
        with suppress(Refused, OSError):
            found = [each for each in addresses() if host == "::" or ":" not in each]
        if not found:
            click.echo("This computer's address on its network was not found", err=True)
        host = found[0] if found else "127.0.0.1"
    return f"[{host}]" if ":" in host else host
