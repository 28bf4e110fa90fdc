"""What the commands share: output, errors and exit status."""

import io
import json
import sys
from collections.abc import Iterator

import click

from companion.base import limits
from companion.base.errors import CompanionError, Refused, Unreadable
from companion.engine.game import Game
from companion.games import plugin_of
from companion.record.files import decode, wide_encoding

json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


class ExitStatus:
    """Prints each error as it comes, and remembers the highest exit status that any called for."""

    def __init__(self) -> None:
        self.code = 0

    def complain(self, error: CompanionError, source: str = "") -> None:
        line = "" if error.line is None else str(error.line)
        where = f"{printable(source)}:{line}".rstrip(":") if source else line and f"line {line}"
        click.echo(f"{where}: {error.reason}" if where else error.reason, err=True)
        self.raise_to(1 if isinstance(error, Refused) else 2)

    def raise_to(self, code: int) -> None:
        self.code = max(self.code, code)

    def exit(self) -> None:
        sys.exit(self.code)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def standing(game: Game, flags_from: int = 0) -> str:
    """Where a game stands, for a person to read."""
    state, seating = game.state, game.setup.seating
    scores = ", ".join(seating.each_side(state.scores))
    if state.winner is not None:
        skunks = state.skunks.items()
        after = [f"Won by {seating.team(state.winner)}"]
        after += [f"{seating.team(s)} {'double ' * (n - 1)}skunked" for s, n in skunks]
    elif state.over:
        after = ["Drawn" if state.drawn else "Abandoned"]
    else:
        presenter = plugin_of(game.setup.kind).presenter
        prompt = presenter.view(game, presenter.new_draft()).prompt
        after = [f"Dealer {game.dealer}", prompt]
    said = [f"{game.setup.kind.title}: {scores}", *filter(None, [state.call]), *after]
    flags = (f"  {flag.kind}: {flag.reason}" for flag in state.flags[flags_from:])
    return "\n".join((". ".join(said), *flags))


def input_lines() -> Iterator[tuple[int, str | Unreadable]]:
    """Yield each line of standard input with its number, as it arrives.

    A line that cannot be decoded is yielded as an error. A very long line is cut short, to bound
    memory.
    """
    if sys.stdin is None:
        raise Unreadable("Standard input is closed")
    source = sys.stdin.buffer
    start = source.peek(4) if isinstance(source, io.BufferedReader) else b""
    # Latin-1 keeps the bytes as they are, so that `decode` can find each line's real encoding.
    encoding = wide_encoding(start) or "latin-1"
    text = io.TextIOWrapper(source, "latin-1" if encoding == "utf-8-sig" else encoding, "replace")
    most = 4 * limits.LINE_CHARACTERS
    for number, line in enumerate(iter(lambda: text.readline(most), ""), 1):
        if len(line) == most and not line.endswith("\n"):
            while (rest := text.readline(most)) and not rest.endswith("\n"):
                pass
        try:
            yield number, decode(line.encode("latin-1")) if text.encoding == "latin-1" else line
        except Unreadable as error:
            yield number, Unreadable(error.reason, number)
