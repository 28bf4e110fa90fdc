import io
import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image

from companion.base.errors import Unreadable
from hw.camera.photos.decoding import as_photo, decode
from tests.sights import lying

RED, GREEN, BLUE, WHITE = (220, 30, 30), (30, 160, 30), (30, 30, 220), (250, 250, 250)
T = Image.Transpose
# This is how a camera that gives each orientation has stored an upright picture.
STORED = {
    2: T.FLIP_LEFT_RIGHT,
    3: T.ROTATE_180,
    4: T.FLIP_TOP_BOTTOM,
    5: T.TRANSPOSE,
    6: T.ROTATE_90,
    7: T.TRANSVERSE,
    8: T.ROTATE_270,
}


def quarters(size=(96, 64)):
    image = Image.fromarray(np.array([[RED, GREEN], [BLUE, WHITE]], np.uint8))
    return image.resize(size, Image.Resampling.NEAREST)


def saved(image, kind, **options):
    file = io.BytesIO()
    if kind == "HEIC":
        pillow_heif.from_pillow(image).save(file, enc_params={"preset": "ultrafast"}, **options)
    else:
        image.save(file, kind, **options)
    return file.getvalue()


def turned(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = orientation, "A private phone"
    return exif.tobytes()


def assert_is(picture, image):
    assert (picture.shape, picture.dtype) == ((image.height, image.width, 3), np.uint8)
    assert np.abs(picture.astype(int) - np.asarray(image.convert("RGB"))).mean() < 8


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC", "TIFF"])
def test_a_photo_is_turned_upright(kind):
    for orientation, stored in STORED.items() if kind == "JPEG" else [(6, STORED[6])]:
        data = saved(quarters().transpose(stored), kind, exif=turned(orientation))
        assert_is(decode(data), quarters())


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "L"), ("JPEG", "CMYK"), ("PNG", "P"), ("PNG", "LA"), ("HEIC", "L"), ("HEIC", "RGBA")],
)
def test_any_kind_of_colour_becomes_rgb(kind, mode):
    image = quarters().convert(mode)
    assert_is(decode(saved(image, kind)), image)


@pytest.mark.parametrize("kind", ["PNG", "HEIC"])
def test_sixteen_bits_of_grey_are_not_clipped(kind):
    grey = quarters().convert("L")
    assert_is(decode(saved(Image.fromarray(np.asarray(grey).astype(np.uint16) * 257), kind)), grey)


def test_what_is_transparent_is_not_seen():
    image = quarters().convert("RGBA")
    image.paste((*RED, 0), (0, 0, 48, 32))
    picture = decode(saved(image, "PNG"))
    assert (tuple(picture[5, 5]), tuple(picture[-1, -1])) == ((96, 96, 96), WHITE)


def test_of_a_motion_photo_or_a_pair_the_first_picture_is_read():
    film = b"\0\0\0\x18ftypmp42" + bytes(5000)
    assert_is(decode(saved(quarters(), "JPEG") + film), quarters())
    pair = saved(quarters(), "MPO", save_all=True, append_images=[Image.new("RGB", (48, 32))])
    assert_is(decode(pair), quarters())


@pytest.mark.parametrize(
    ("kind", "size", "read"),
    [
        ("JPEG", (8064, 400), (2016, 100)),
        ("JPEG", (300, 3000), (205, 2048)),
        ("PNG", (200, 4000), (100, 2000)),
        ("HEIC", (200, 3300), (100, 1650)),
    ],
)
def test_a_large_photo_is_read_at_about_two_thousand_pixels(kind, size, read):
    assert_is(decode(saved(quarters(size), kind)), quarters(read))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_photo_that_is_cut_short_is_refused(kind):
    data = saved(Image.effect_noise((96, 64), 60).convert("RGB"), kind)
    with pytest.raises(Unreadable, match="damaged"):
        decode(data[: len(data) * 2 // 3])


@pytest.mark.parametrize("data", [b"x", b"game: cribbage\n", b"%!PS-Adobe-3.0 EPSF-3.0\n"])
def test_what_is_no_photo_is_refused(data):
    with pytest.raises(Unreadable, match="not a photo"):
        decode(data)


@pytest.mark.parametrize(
    ("size", "words"), [((9000, 8000), "9,000 by 8,000.*65 megapixels"), ((40_000, 1), "30,000")]
)
def test_too_many_pixels_are_refused_by_the_heading_alone(size, words):
    small = saved(quarters(), "PNG")
    heading = b"IHDR" + struct.pack(">II", *size) + small[24:29]
    with pytest.raises(Unreadable, match=words):
        decode(small[:12] + heading + struct.pack(">I", zlib.crc32(heading)) + small[33:])


def test_the_copy_to_show_is_small_and_bare_and_its_cards_are_in_its_own_pixels():
    picture = decode(saved(quarters((1920, 300)), "JPEG", exif=turned(1)))
    photo = as_photo(picture, [lying("5H", 900, 150)])
    assert (photo.width, photo.height) == Image.open(io.BytesIO(photo.jpeg)).size == (1280, 200)
    assert photo.cards[0].place == pytest.approx((600, 100))
    assert b"private" not in photo.jpeg
