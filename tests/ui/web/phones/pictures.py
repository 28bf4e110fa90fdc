"""The manual's pictures of phones: `python -m tests.ui.web.phones.pictures FOLDER`."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from companion.store.phone_keys import Job
from tests.tables import NAMES
from tests.ui.harness import CRIBBAGE, EUCHRE, HEARTS, TWENTY_FIVE
from tests.ui.web.boards import chromium
from tests.ui.web.phones.halls import Browsing, Hall
from tests.ui.web.pictures import abreast

SIZE = 375, 700
GAMES = (
    (f"{TWENTY_FIVE}trick Bo\ntrick Cy\ntrump clubs\nplay 9H KH", "is winning", ()),
    (f"{EUCHRE}adjust Ann +6\nadjust Bo +7\nmake Bo hearts\ntrick Bo\ntrick Cy", "trick 2", ()),
    (f"{CRIBBAGE}adjust Ann +62\nadjust Bo +51\npeg Bo 3\npeg Ann 2", "Ann pegs", ()),
    (f"{HEARTS}score 0 13 5 8\nscore 4 1 18 3", "Hand 3", ("5", "16")),
)


def picture(phone):
    phone.page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB")


def scoring(hall, phone):
    for record, words, taps in GAMES:
        hall.load(record)
        yield picture(phone.look(words).tap(*taps))


def a_night(hall, phone):
    hall.start_a_night(here=(*NAMES, "Jo", "Kit", "Lou", "Max"), rounds=7)
    yield picture(phone.open(hall.table(2)))
    yield picture(phone.tap("Enter the result", "9", "4"))
    phone.page.tap(".lower .gold")
    yield picture(phone.look("Where to go"))
    yield picture(phone.open(hall.code(Job.HOST)))


def main(folder):
    with tempfile.TemporaryDirectory() as data, Hall(Path(data)) as hall, chromium() as browser:
        phone = Browsing(browser, hall.playing, [], SIZE)
        for name, pictures in (("score-by-phone", scoring), ("night-phones", a_night)):
            abreast([*pictures(hall, phone)]).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
