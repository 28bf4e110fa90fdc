"""Draws the scenes, trains both nets and writes them into the package: `make nets`."""

import os
import pickle
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import TypeVar

import click
import cv2
import torch
from torch.utils.data import DataLoader

from hw.camera.reading.reader import NETS, Net
from training import fitting, fonts, lessons, scenes
from training.lessons import Batch
from training.nets import Finder, Reader

Made = TypeVar("Made")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--seed", default=1)
@click.option("--scenes", "count", default=54_000)
@click.option("--finder-steps", default=8_000)
@click.option("--reader-steps", default=18_000)
@click.option(
    "--work", type=Path, default=Path("build/training"), help="Finished stages are kept here."
)
@click.option("--out", type=Path, default=NETS)
def main(
    seed: int, count: int, finder_steps: int, reader_steps: int, work: Path, out: Path
) -> None:
    # The cores are shared out between processes, and not between threads.
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    stages = work / f"seed-{seed}-of-{count}"
    stages.mkdir(parents=True, exist_ok=True)
    drawn = _scenes(seed, count, fonts.fetch(work / "fonts"), stages / "scenes.pickle")

    def view(step: int) -> Batch:
        return lessons.for_the_finder(drawn, Random(f"{seed} view {step}"))

    finder = stages / f"finder-{finder_steps}.onnx"
    if not finder.exists():
        torch.manual_seed(seed)
        net, views = Finder(), _on_every_core(view, finder_steps)
        fitting.fit(net, views, lessons.finder_loss, steps=finder_steps, rate=5e-3)
        fitting.export(net, view(0)[0], finder, {0: "count", 1: "height", 2: "width"})

    trained = Net(finder)
    finds = list(_on_every_core(lambda n: lessons.finds(trained, drawn[n], Random(n)), count))

    def crop(step: int) -> Batch:
        return lessons.for_the_reader(drawn, finds, Random(f"{seed} crop {step}"))

    reader = stages / f"reader-{finder_steps}-{reader_steps}.onnx"
    if not reader.exists():
        torch.manual_seed(seed)
        namer, crops = Reader(), _on_every_core(crop, reader_steps)
        fitting.fit(namer, crops, lessons.reader_loss, steps=reader_steps, rate=4e-3)
        fitting.export(namer, crop(0)[0], reader, {0: "crops"})

    out.mkdir(parents=True, exist_ok=True)
    fitting.quantise(finder, map(view, range(finder_steps)), out / "finder.onnx")
    fitting.quantise(reader, map(crop, range(reader_steps)), out / "reader.onnx")


def _scenes(seed: int, count: int, typefaces: list[Path], file: Path) -> list[scenes.Scene]:
    if not file.exists():
        fresh = _on_every_core(lambda n: scenes.draw(seed * count + n, typefaces), count)
        file.write_bytes(pickle.dumps(list(fresh)))
    drawn: list[scenes.Scene] = pickle.loads(file.read_bytes())
    corners = sum(len(scene.truths) for scene in drawn)
    print(f"{len(drawn):,} scenes with {corners:,} corners, in {len(typefaces)} fonts", flush=True)
    return drawn


def _on_every_core(job: Callable[[int], Made], count: int) -> Iterator[Made]:
    """What the job makes of each number, in order, so that the cores do not change the result."""
    loader = DataLoader(
        range(count),
        batch_size=None,
        collate_fn=job,
        num_workers=len(os.sched_getaffinity(0)),
        multiprocessing_context="fork",
        pin_memory=torch.cuda.is_available(),
    )
    yield from loader


if __name__ == "__main__":
    main()
