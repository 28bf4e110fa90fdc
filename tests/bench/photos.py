"""How well a folder of photos is read: `python -m tests.bench.photos FOLDER`.

The folder has a `labels.tsv`, with a heading and the columns `file` and `cards`.
"""

import csv
import time
from dataclasses import dataclass
from pathlib import Path

import click

from companion.base.cards import Card
from companion.base.errors import CompanionError
from hw.camera.photos.decoding import decode
from hw.camera.reading.reader import NETS, CardReader


@dataclass(frozen=True)
class Result:
    file: str
    true: set
    sure: set
    offered: set
    seconds: float

    def __str__(self):
        faults = {
            "WRONG": self.sure - self.true,
            "only offered": self.true & self.offered,
            "missed": self.true - self.sure - self.offered,
            "offered in vain": self.offered - self.true,
        }
        said = (f"{how} {' '.join(sorted(map(str, its)))}" for how, its in faults.items() if its)
        return f"{self.file}: {'; '.join(said)}"


def labelled(folder):
    with (folder / "labels.tsv").open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", restval="")
        if not {"file", "cards"} <= set(rows.fieldnames or ()):
            raise click.ClickException("labels.tsv needs the columns file and cards")
        return {
            row["file"]: {Card.parse(word, joker=True) for word in row["cards"].split()}
            for row in rows
        }


def measure(folder, reader):
    for name, true in labelled(folder).items():
        picture = decode((folder / name).read_bytes())
        began = time.process_time()
        seen = reader.read(picture)
        seconds = time.process_time() - began
        sure = {each.card for each in seen if each.sure}
        yield Result(name, true, sure, {each.card for each in seen} - sure, seconds)


def summary(results):
    cards, photos = sum(len(each.true) for each in results), len(results)
    read = sum(len(each.true & each.sure) for each in results)
    exact = sum(each.sure == each.true for each in results)
    return (
        f"Read for sure: {read} of {cards} cards ({read / max(cards, 1):.1%})\n"
        f"Sure and wrong: {sum(len(each.sure - each.true) for each in results)}\n"
        f"Offered and wrong: {sum(len(each.offered - each.true) for each in results)}\n"
        f"Exact: {exact} of {photos} photos ({exact / max(photos, 1):.1%})\n"
        f"A photo: {1000 * sum(each.seconds for each in results) / max(photos, 1):.0f} ms"
    )


_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("folder", type=_FOLDER)
@click.option("--nets", type=_FOLDER, default=NETS, help="Try other nets than those that ship.")
def main(folder, nets):
    try:
        results = list(measure(folder, CardReader(nets)))
    except (OSError, CompanionError) as error:
        raise click.ClickException(str(error)) from None
    for each in results:
        if each.sure != each.true or each.offered:
            click.echo(each)
    click.echo(summary(results))


if __name__ == "__main__":
    main()
