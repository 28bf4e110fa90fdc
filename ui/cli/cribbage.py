"""`companion count` and `companion discard`."""

import click

from companion import count_hand, rank_discards
from companion.base.errors import Unreadable, on_line
from companion.engine.words import content
from companion.games.cribbage.odds.discard import OPPONENTS, SKILLED
from companion.games.cribbage.rules.count import as_meant, verdict
from companion.games.cribbage.shown.count_words import call
from ui.cli.common import ExitStatus, json_flag, print_json
from ui.cli.terminal import input_lines

_NO_SUITS = "No suits were given, so flushes and nobs were not counted"

no_flushes = click.option("--no-flushes", is_flag=True, help="A flush scores nothing.")


@click.command()
@click.argument("cards", nargs=-1)
@click.option("--crib", is_flag=True, help="Count it as a crib.")
@no_flushes
@click.option("--five-card", is_flag=True, help="A hand is three cards, and a crib still four.")
@click.option("--claim", type=click.IntRange(min=0), metavar="N", help="Check a claim of N.")
@json_flag
def count(
    cards: tuple[str, ...],
    crib: bool,
    no_flushes: bool,
    five_card: bool,
    claim: int | None,
    as_json: bool,
) -> None:
    """Count a Cribbage hand: four cards, then the starter.

    With - for the cards, count one hand a line from standard input.
    """
    status = ExitStatus()

    def count_one(hand: str) -> None:
        counted = count_hand(hand, crib=crib, flushes=not no_flushes, five_card=five_card)
        found: dict[str, object] = {
            "total": counted.total,
            "parts": [p._asdict() | {"cards": list(map(str, p.cards))} for p in counted.parts],
            "call": call(counted),
        }
        said = f"{counted.total}: {call(counted)}"
        if not counted.suits_known:
            found["note"] = _NO_SUITS
            said += f". {_NO_SUITS}"
        if claim is not None:
            difference = as_meant(claim, counted.total) - counted.total
            found |= {"claim": claim, "difference": difference}
            said += f"\n{verdict(claim, counted.total)}"
            status.raise_to(int(difference != 0))
        if as_json:
            print_json(found)
        else:
            click.echo(said)

    if cards != ("-",):
        count_one(" ".join(cards))
        status.exit()
    for line in input_lines():
        try:
            with on_line(line.number):
                if hand := content(line.read()):
                    count_one(hand)
        except Unreadable as error:
            status.complain(error)
    status.exit()


@click.command()
@click.argument("cards", nargs=-1)
@click.option("--dealer", is_flag=True, help="The crib is yours, or your partner's.")
@no_flushes
@click.option("--five-card", is_flag=True, help="Five cards were dealt, and three are kept.")
@click.option(
    "--opponent",
    type=click.Choice(OPPONENTS, case_sensitive=False),
    default=SKILLED,
    show_default=True,
    help="How the others discard.",
)
@click.option(
    "--players", type=int, metavar="N", help="2 to 4. Six cards mean 2, and five cards mean 3."
)
@json_flag
def discard(
    cards: tuple[str, ...],
    dealer: bool,
    no_flushes: bool,
    five_card: bool,
    opponent: str,
    players: int | None,
    as_json: bool,
) -> None:
    """Rank the ways to lay cards in the crib.

    Give six cards to lay two, or five to lay one in a game of three or four.
    """
    choices = rank_discards(
        cards,
        dealer=dealer,
        flushes=not no_flushes,
        five_card=five_card,
        opponent=opponent,
        players=players,
    )
    note = {} if choices[0].cards[0].suit else {"note": _NO_SUITS}
    if as_json:
        ranked = [c._asdict() | {"cards": list(map(str, c.cards))} for c in choices]
        print_json({"discards": ranked, **note})
        return
    click.echo(f"{'Lay':<7}{'Hand':>7}{'Crib':>7}{'Net':>7}")
    for laid, hand, crib, net in choices:
        click.echo(f"{' '.join(map(str, laid)):<7}{hand:7.2f}{crib:7.2f}{net:7.2f}")
    if len(choices[0].cards) == 1 and players is None:
        click.echo("Five cards were taken for a game of three. Two players are dealt six")
    if note:
        click.echo(_NO_SUITS)
