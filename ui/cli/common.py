"""What the commands share: output, errors and exit status."""

import json
import sys

import click

from companion.base.errors import CompanionError, Refused
from companion.base.wording import printable
from companion.engine.game import Game
from companion.games import plugin_of

json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


class ExitStatus:
    """Prints each error as it comes, and remembers the highest exit status that any called for."""

    def __init__(self) -> None:
        self.code = 0

    def complain(self, error: CompanionError, source: str = "") -> None:
        remark(error.reason, source, error.line)
        self.raise_to(1 if isinstance(error, Refused) else 2)

    def raise_to(self, code: int) -> None:
        self.code = max(self.code, code)

    def exit(self) -> None:
        sys.exit(self.code)


def remark(words: str, source: str = "", line: int | None = None) -> None:
    """Say something on standard error, after the file and the line that it is about."""
    where = printable(source)
    if line is not None:
        where = f"{where}:{line}" if source else f"line {line}"
    click.echo(f"{where}: {words}" if where else words, err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def standing(game: Game, flags_from: int = 0) -> str:
    """Where a game stands, for a person to read."""
    state, seating = game.state, game.setup.seating
    scores = "no scores" if state.unscored else ", ".join(seating.each_side(state.scores))
    if state.winner is not None:
        after = [f"Won by {seating.team(state.winner)}"]
        for side, times in state.skunks.items():
            after.append(f"{seating.team(side)} {'double skunked' if times > 1 else 'skunked'}")
    elif state.over:
        after = ["Drawn" if state.drawn else "Abandoned"]
    else:
        presenter = plugin_of(game.setup.kind).presenter
        prompt = presenter.prompt(game, presenter.new_draft())
        after = [f"Dealer {game.dealer}", prompt]
    said = [f"{game.setup.kind.title}: {scores}", *filter(None, [state.call]), *after]
    flags = (f"  {flag.kind}: {flag.reason}" for flag in state.flags[flags_from:])
    return "\n".join((". ".join(said), *flags))
