"""Pictures of the board: `python -m tests.ui.web.pictures FOLDER [--all]`.

With `--all` there is one of every evening at every size, and otherwise those for the manual.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from tests.ui.web import boards, evenings
from tests.ui.web.boards import PHONE, SMALL_TV, board, chromium, resize, show

GUTTER = 16


def pictures(page, data, evening, *sizes, whole=False):
    show(page, evening, data)
    for size in sizes:
        if page.locator("#name").count():
            page.select_option("#name", index=3 if size[0] < size[1] else 0)
        resize(page, size)
        boards.turn_to_the_first_page(page)
        yield Image.open(io.BytesIO(page.screenshot(full_page=whole))).convert("RGB")


def abreast(images):
    width = sum(image.width + GUTTER for image in images) - GUTTER
    whole, x = Image.new("RGB", (width, images[0].height), "white"), 0
    for image in images:
        whole.paste(image, (x, 0))
        x += image.width + GUTTER
    return whole


def for_the_manual(page, data, folder):
    shown = evenings.euchre, evenings.twenty_five, evenings.card_night
    phones = [image for evening in shown for image in pictures(page, data, evening, PHONE)]
    abreast(phones).save(folder / "board-phone.png", optimize=True)
    for name, evening in {
        "tv": evenings.cribbage,
        "night": evenings.card_night,
        "hall": evenings.fundraiser,
    }.items():
        (tv,) = pictures(page, data, evening, SMALL_TV)
        tv.save(folder / f"board-{name}.png", optimize=True)


def of_everything(page, data, folder):
    sizes = boards.SIZES
    for evening in evenings.EVENINGS:
        taken = pictures(page, data, evening, *sizes, whole=True)
        for (width, _), image in zip(sizes, taken, strict=True):
            image.save(folder / f"board-{evening.__name__}-{width}.png", compress_level=1)


def main(folder, take):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, board(data) as served, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce")
        page.goto(served.address)
        take(page, Path(data), folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), of_everything if "--all" in sys.argv else for_the_manual)
