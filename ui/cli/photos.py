"""`companion read`, and the hand that `count --photo` counts."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

import click

from companion.base.cards import Card
from companion.base.errors import Refused, Unreadable
from companion.base.wording import listed, printable, sentences
from hw.camera.child import why_cards_cannot_be_read
from hw.camera.hand import Need, SeenHand
from hw.camera.photos.link import CannotRead, PhotoReader, bytes_of
from hw.camera.sight import SeenCard
from ui.cli.common import ExitStatus, json_flag, print_json


@click.command()
@click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")
@json_flag
def read(photos: tuple[str, ...], as_json: bool) -> None:
    """Name the cards that lie face up in each photo.

    A card with ? after it was not read for sure.
    """
    if why := why_cards_cannot_be_read():
        raise CannotRead(why)
    status = ExitStatus()
    with closing(PhotoReader()) as reader:
        for file in photos:
            try:
                cards = reader.read(bytes_of(Path(file))).cards
            except (Unreadable, CannotRead) as error:
                status.complain(error, file)
                continue
            if as_json:
                found = [{"card": str(each.card), "sure": each.sure} for each in cards]
                print_json({"file": file, "cards": found})
            else:
                click.echo(f"{printable(file)}: {_written(cards) or 'no cards'}")
    status.exit()


def _written(cards: Iterable[SeenCard]) -> str:
    return " ".join(f"{each.card}{'' if each.sure else '?'}" for each in cards)


def hand_in(
    file: str, slots: tuple[Card | None, ...], worth: Callable[[Sequence[Card]], int]
) -> tuple[tuple[Card, ...], Card | None]:
    """The cards to count, and the starter if it is known. Any doubt is a refusal."""
    with closing(PhotoReader()) as reader:
        seen = SeenHand(reader.read(bytes_of(Path(file))).cards, slots, worth)
    if seen.hand:
        return seen.hand, seen.starter
    raise Refused(sentences(_what_is_needed(seen)))


def _what_is_needed(seen: SeenHand) -> list[str]:
    assert seen.doubt
    said = [f"Read: {_written(seen.seen)}"] if seen.seen else []
    match seen.doubt.need:
        case Need.UNSURE:
            unsure = listed(each.card for each in seen.cards if not each.sure)
            return [f"Unsure of {unsure}", *said, "Take it closer or in more light, or type them"]
        case Need.STARTER:
            why = "The count depends on the starter, and no card lies apart"
            return [why, *said, "Name it with --starter CARD"]
        case _:
            return [seen.doubt.words, *said]
