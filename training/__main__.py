"""Draws the scenes, trains both nets and writes them into the package: `make nets`."""

import pickle
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

import click
import cv2
import torch

from hw.camera.reading.reader import NETS, Net
from training import fitting, fonts, lessons, scenes
from training.nets import Finder, Reader


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--seed", default=1)
@click.option("--scenes", "count", default=30_000)
@click.option("--finder-steps", default=7_500)
@click.option("--reader-steps", default=13_000)
@click.option(
    "--work", type=Path, default=Path("build/training"), help="Finished stages are kept here."
)
@click.option("--out", type=Path, default=NETS)
def main(
    seed: int, count: int, finder_steps: int, reader_steps: int, work: Path, out: Path
) -> None:
    # With one thread, the sums do not depend on how many cores there are.
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    stages = work / f"seed-{seed}-of-{count}"
    stages.mkdir(parents=True, exist_ok=True)
    drawn = _scenes(seed, count, fonts.fetch(work / "fonts"), stages / "scenes.pickle")

    finder = stages / f"finder-{finder_steps}.onnx"
    if not finder.exists():
        torch.manual_seed(seed)
        net, views = Finder(), lessons.for_the_finder(drawn, Random(seed))
        fitting.fit(net, views, lessons.finder_loss, steps=finder_steps, rate=4e-3)
        fitting.export(net, next(views)[0], finder, {0: "count", 1: "height", 2: "width"})

    chance, trained = Random(seed), Net(finder)
    finds = [lessons.finds(trained, scene, chance) for scene in drawn]
    reader = stages / f"reader-{finder_steps}-{reader_steps}.onnx"
    if not reader.exists():
        torch.manual_seed(seed)
        namer, crops = Reader(), lessons.for_the_reader(drawn, finds, Random(seed))
        fitting.fit(namer, crops, lessons.reader_loss, steps=reader_steps, rate=3e-3)
        fitting.export(namer, next(crops)[0], reader, {0: "crops"})

    out.mkdir(parents=True, exist_ok=True)
    fitting.quantise(finder, lessons.for_the_finder(drawn, Random(seed)), out / "finder.onnx")
    fitting.quantise(
        reader, lessons.for_the_reader(drawn, finds, Random(seed)), out / "reader.onnx"
    )


def _scenes(seed: int, count: int, typefaces: list[Path], file: Path) -> list[scenes.Scene]:
    if not file.exists():
        seeds = range(seed * count, (seed + 1) * count)
        with get_context("fork").Pool() as pool:
            file.write_bytes(
                pickle.dumps(pool.map(partial(scenes.draw, fonts=typefaces), seeds, 200))
            )
    drawn: list[scenes.Scene] = pickle.loads(file.read_bytes())
    corners = sum(len(scene.truths) for scene in drawn)
    print(f"{len(drawn):,} scenes with {corners:,} corners, in {len(typefaces)} fonts", flush=True)
    return drawn


if __name__ == "__main__":
    main()
