"""A drawn photo, saved as a phone would save it, through the real process and the real nets."""

import sys
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from companion.base.cards import parse_cards
from hw.sim.drawing.table import Pose, photo_of
from tests.commands import run
from tests.ui.web.boards import board
from tests.ui.web.phones.halls import post

CARDS = "5H 5S 5D JC 5C"


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    poses = [Pose(x, 360, 240) for x in (130, 320, 510, 700, 1130)]
    image = Image.fromarray(photo_of([*zip(parse_cards(CARDS), poses, strict=True)]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    file = tmp_path_factory.mktemp("photos") / "hand.jpg"
    image.transpose(Image.Transpose.ROTATE_90).save(file, exif=exif, quality=90)
    return file


def test_the_command_counts_it(photo):
    (found,) = run("count", "--photo", photo, "--json").objects
    assert (found["total"], found["cards"]) == (29, CARDS.split())


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
def test_the_board_counts_it_and_loads_nothing_that_decodes_or_reads(photo, data):
    with board(data) as served:
        status, found = post(served, "count-photo", photo.read_bytes())
        loaded = Path(f"/proc/{served.process.pid}/maps").read_text()
    assert (status, "29 points" in found["html"]) == (200, True)
    assert [name for name in ("numpy", "cv2", "onnxruntime", "heif") if name in loaded] == []
