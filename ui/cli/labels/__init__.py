"""`companion labels`: a sheet of QR labels, so that a barcode scanner can read a deck."""

from pathlib import Path

import click

from companion.base.cards import DECK, JOKER
from companion.base.wording import printable
from companion.games import KINDS
from companion.present.reference import short_decks
from ui.cli.printing import write_pdf
from ui.printing.papers import PAPERS

# A game's usual deck has the game's name, and its others add their size, as in `euchre-32`.
_DECKS = {"full": DECK} | {
    f"{name}-{len(deck)}" if place else name: deck
    for name, kind in KINDS.items()
    for place, deck in enumerate(short_decks(kind))
}


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option(
    "--deck",
    type=click.Choice(list(_DECKS), case_sensitive=False),
    default="full",
    show_default=True,
    help="Which cards. The full deck serves every game.",
)
@click.option("--joker", is_flag=True, help="Add a label for a joker.")
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="A whole sheet to cut up, or l7651 for A4 sheets of 65 ready-cut labels.",
)
def labels(file: Path, deck: str, joker: bool, paper: str) -> None:
    """Write a PDF of QR labels, one for each card's face.

    A scanner then reads each card's name, so the deck needs no tags and no enrolment.
    """
    # The PDF and QR libraries are slow to load, and `companion --help` imports this module.
    from ui.cli.labels.drawing import draw_labels

    cards = (*_DECKS[deck], JOKER) if joker else _DECKS[deck]
    write_pdf(file, draw_labels(cards, PAPERS[paper]))
    click.echo(
        f"Wrote {len(cards)} labels to {printable(str(file))}."
        f" Print it at actual size on {PAPERS[paper].title}."
    )
