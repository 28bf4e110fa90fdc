"""The manual's pictures of phones: `python -m tests.ui.web.phones.pictures FOLDER [NAME...]`."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from companion.base.cards import parse_cards
from companion.store.phone_keys import Job
from hw.sim.drawing.table import Pose, photo_of
from tests.sights import fan_places
from tests.tables import NAMES
from tests.ui.harness import CRIBBAGE, EUCHRE, HEARTS, TWENTY_FIVE
from tests.ui.web.boards import chromium
from tests.ui.web.phones.halls import Browsing, Hall
from tests.ui.web.pictures import abreast
from tests.waiting import PATIENCE

SIZE = 375, 700
DECK = 5  # This seed gives the cards and the table of the photos.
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


def photograph(phone, words, poses, seed):
    """The nets read a drawn table, as they would a real one."""
    cards = [*zip(parse_cards(words), poses, strict=True)]
    Image.fromarray(photo_of(cards, seed=seed, size=(1280, 960))).save(file := io.BytesIO(), "JPEG")
    with phone.page.expect_file_chooser() as opened:
        phone.tap("Photo")
    opened.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()})
    phone.page.wait_for_selector(".tag", timeout=PATIENCE * 1000)
    return phone


def from_a_photo(hall, phone):
    row = [Pose(250 + 255 * n, 660, 330, turn) for n, turn in enumerate((-0.05, 0.02, 0, 0.06))]
    fan = [Pose(x, y, 380, turn) for x, y, turn in fan_places(4, 400, 700, 190, 0.3)]
    phone.open(hall.load(CRIBBAGE).guests).follow("Count a hand")
    yield picture(photograph(phone, "7D 8C 8H KS 6S", [*row, Pose(640, 240, 330, 0.1)], DECK))
    yield picture(phone.tap("K♠").look("Change"))
    phone.open(hall.playing).look("Count the hands").tap("Count the hands")
    yield picture(photograph(phone, "4H 5S 6D JC 5C", [*fan, Pose(1040, 480, 380, 0.1)], DECK))


PICTURES = {"score-by-phone": scoring, "count-from-a-photo": from_a_photo, "night-phones": a_night}


def main(folder, *names):
    with tempfile.TemporaryDirectory() as data, Hall(Path(data)) as hall, chromium() as browser:
        phone = Browsing(browser, hall.playing, [], SIZE)
        for name in names or PICTURES:
            abreast([*PICTURES[name](hall, phone)]).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
