"""`companion count`, `companion peg` and `companion discard`."""

from functools import partial
from typing import NamedTuple

import click

from companion import count_hand, rank_discards
from companion.base.cards import Card
from companion.base.errors import CompanionError, Unreadable, on_line
from companion.base.hands import read_hand
from companion.base.wording import sentences
from companion.engine.words import content
from companion.games.cribbage.odds.discard import OPPONENTS, SKILLED
from companion.games.cribbage.rules.calling import call_play
from companion.games.cribbage.rules.count import as_meant, cards_kept, total, verdict
from companion.games.cribbage.shown.count_words import call
from ui.cli.common import ExitStatus, json_flag, print_json
from ui.cli.terminal import input_lines

_NO_SUITS = "No suits were given, so flushes and nobs were not counted"
_OF_THE_STARTER = ("flush", "nob")  # These near misses cannot be told without knowing it.

no_flushes = click.option("--no-flushes", is_flag=True, help="A flush scores nothing.")


class _FromAPhoto(NamedTuple):
    cards: tuple[Card, ...]
    starter: Card | None

    @property
    def found(self) -> dict[str, object]:
        return {"cards": list(map(str, self.cards)), "starter": self.starter and str(self.starter)}

    @property
    def words(self) -> str:
        held = " ".join(str(card) for card in self.cards if card != self.starter)
        if self.starter:
            return f"Read: {held}, and the starter {self.starter}"
        return f"Read: {held}. It counts the same whichever is the starter"


@click.command()
@click.argument("cards", nargs=-1)
@click.option("--crib", is_flag=True, help="Count it as a crib.")
@no_flushes
@click.option("--five-card", is_flag=True, help="A hand is three cards, and a crib still four.")
@click.option("--claim", type=click.IntRange(min=0), metavar="N", help="Check a claim of N.")
@click.option("--photo", metavar="PHOTO", help="Read the cards from a photo.")
@click.option("--starter", metavar="CARD", help="The photo's starter, if it does not lie apart.")
@json_flag
def count(
    cards: tuple[str, ...],
    crib: bool,
    no_flushes: bool,
    five_card: bool,
    claim: int | None,
    photo: str | None,
    starter: str | None,
    as_json: bool,
) -> None:
    """Count a Cribbage hand: four cards, then the starter.

    For example: companion count 5h 5s jd 5c 5d

    With - for the cards, count one hand a line from standard input.
    """
    if photo is not None and cards:
        raise click.UsageError("Give the cards or --photo, not both")
    if photo is None and starter is not None:
        raise click.UsageError("--starter goes with --photo. Among typed cards, it is the last")
    status = ExitStatus()
    is_a_list = cards == ("-",)

    def count_one(hand: str, read: _FromAPhoto | None = None) -> None:
        counted = count_hand(hand, crib=crib, flushes=not no_flushes, five_card=five_card)
        misses = counted.near_misses
        if read and not read.starter:
            misses = tuple(miss for miss in misses if miss.kind not in _OF_THE_STARTER)
        found: dict[str, object] = {
            "total": counted.total,
            "parts": [p._asdict() | {"cards": list(map(str, p.cards))} for p in counted.parts],
            "call": call(counted),
            "near_misses": [m._asdict() | {"cards": list(map(str, m.cards))} for m in misses],
        }
        said = f"{counted.total}: {call(counted)}"
        if not counted.suits_known:
            found["note"] = _NO_SUITS
            said += f". {_NO_SUITS}"
        parts = [said, *(miss.reason for miss in misses)]
        if read:
            found |= read.found
            parts.append(read.words)
        said = sentences(parts) if is_a_list else "\n  ".join(parts)  # A list has a line a hand.
        if claim is not None:
            difference = as_meant(claim, counted.total) - counted.total
            found |= {"claim": claim, "difference": difference}
            said += f"\n{verdict(claim, counted.total)}"
            status.raise_to(int(difference != 0))
        if as_json:
            print_json(found)
        else:
            click.echo(said)

    if photo is not None:
        from ui.cli.photos import hand_in

        size = cards_kept(five_card=five_card, crib=crib)
        slots = (*[None] * size, None if starter is None else Card.parse(starter))
        try:
            worth = partial(total, crib=crib, flushes=not no_flushes)
            read = _FromAPhoto(*hand_in(photo, slots, worth))
            count_one(" ".join(map(str, read.cards)), read)
        except CompanionError as error:
            status.complain(error, photo)
    elif is_a_list:
        for line in input_lines():
            try:
                with on_line(line.number):
                    if hand := content(line.read()):
                        count_one(hand)
            except Unreadable as error:
                status.complain(error)
    else:
        count_one(" ".join(cards))
    status.exit()


@click.command()
@click.argument("cards", nargs=-1)
@json_flag
def peg(cards: tuple[str, ...], as_json: bool) -> None:
    """Call a Cribbage play: the cards as they were laid, up to 31.

    For example: companion peg 7 8 6 9

    Suits may be left out. No point is added for a go or the last card.
    """
    plays = call_play(read_hand(" ".join(cards), has_starter=False))
    if as_json:
        found = [
            {"card": str(play.card), "count": play.total, "points": play.points, "call": play.call}
            for play in plays
        ]
        print_json({"plays": found})
        return
    click.echo("Card  Count  Pegs")
    for card, so_far, points, said, miss in plays:
        words = sentences([said, miss.reason]) if miss else said
        click.echo(f"{card!s:<4}{so_far:7}{points:6}  {words}")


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

    For example: companion discard 5h 5s jd 2c 9h kc --dealer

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
