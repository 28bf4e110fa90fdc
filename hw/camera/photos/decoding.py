"""From a photo's bytes to an upright picture that is small enough to read, in little memory."""

import io
import math
from collections.abc import Callable, Iterable

import numpy as np
import pi_heif
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from companion.base import limits
from companion.base.errors import Unreadable
from hw.camera.photos.link import Photo
from hw.camera.picture import Picture
from hw.camera.sight import Corner, SeenCard

# A large photo is read with between these many pixels on its longer side.
_LEAST_READ, _MOST_READ = 1600, 2048
_MOST_SHOWN = 1280
_QUALITY = 80
_BAND_ROWS = 64
_BACKGROUND = (96, 96, 96)  # This shows through a transparent picture. No card is this colour.

# Pillow knows many more, and would run another program to open some of them.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "BMP", "GIF", "TIFF")
_NOT_A_PHOTO = "That is not a photo, or its start is damaged. JPEG, HEIC, PNG and WebP can be read"
_DAMAGED = "That photo is damaged or cut short"

# Our own limit is lower, and comes with its own words.
Image.MAX_IMAGE_PIXELS = None


def decode(data: bytes) -> Picture:
    """The picture in RGB. Of a motion photo, or a file of several, it is the main one."""
    file = io.BytesIO(data)
    try:
        is_heic = pi_heif.get_file_mimetype(data).startswith("image/hei")
        image = _from_heic(data) if is_heic else _from_pillow(file)
    except UnidentifiedImageError:
        raise Unreadable(_NOT_A_PHOTO) from None
    except (Unreadable, MemoryError):
        raise
    except Exception:  # Each decoder fails in ways of its own.
        raise Unreadable(_DAMAGED) from None
    return np.array(image)


def _from_pillow(file: io.BytesIO) -> Image.Image:
    image = Image.open(file, formats=_FORMATS)
    is_costly = image.format in ("WEBP", "AVIF")
    _check_pixels(image.size, limits.PHOTO_PIXELS_OF_WEBP if is_costly else limits.PHOTO_PIXELS)
    # A JPEG can be decoded at a half or a quarter of its size, for much less work.
    share = _LEAST_READ / max(image.size)
    image.draft(None, (math.ceil(image.width * share), math.ceil(image.height * share)))
    image.load()
    small = _shrunk(image.size, lambda top, bottom: image.crop((0, top, image.width, bottom)))
    small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(small, in_place=True)
    return small


def _from_heic(data: bytes) -> Image.Image:
    """The decoder turns it upright. As a plugin of Pillow's, it would hold the whole twice."""
    file = pi_heif.open_heif(data, remove_stride=False)
    _check_pixels(file.size, limits.PHOTO_PIXELS)
    pixels, stride, mode = file.data, file.stride, file.mode

    def band(top: int, bottom: int) -> Image.Image:
        rows = pixels[top * stride : bottom * stride]
        return Image.frombytes(mode, (file.size[0], bottom - top), rows, "raw", mode, stride)

    return _shrunk(file.size, band)


def _check_pixels(size: tuple[int, int], most: int) -> None:
    if math.prod(size) > most:
        raise Unreadable(
            f"That photo is too large: it is {size[0]:,} by {size[1]:,} pixels,"
            f" and one of its kind may have {most // 1_000_000} megapixels"
        )
    if max(size) > limits.PHOTO_SIDE:
        raise Unreadable(f"That photo is too long: a side may have {limits.PHOTO_SIDE:,} pixels")


def _shrunk(size: tuple[int, int], band: Callable[[int, int], Image.Image]) -> Image.Image:
    """It is converted and shrunk a band at a time, so that there is no second copy of the whole."""
    width, height = size
    times = max(1, max(size) // _LEAST_READ)
    small = Image.new("RGB", (math.ceil(width / times), math.ceil(height / times)))
    for top in range(0, height, _BAND_ROWS * times):
        rows = band(top, min(height, top + _BAND_ROWS * times))
        small.paste(_in_rgb(rows).reduce(times), (0, top // times))
    small.thumbnail((_MOST_READ, _MOST_READ))
    return small


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Pillow would clip 16 bits of grey to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        behind = Image.new("RGBA", image.size, _BACKGROUND)
        image = Image.alpha_composite(behind, image.convert("RGBA"))
    return image.convert("RGB")


def as_photo(picture: Picture, cards: Iterable[SeenCard]) -> Photo:
    """A small copy to show, with nothing of the first file's place, time or camera."""
    image, jpeg = Image.fromarray(picture), io.BytesIO()
    longest = max(image.size)
    image.thumbnail((_MOST_SHOWN, _MOST_SHOWN), Image.Resampling.BILINEAR)
    image.save(jpeg, "JPEG", quality=_QUALITY)
    scale = max(image.size) / longest
    moved = tuple(_scaled(seen, scale) for seen in cards)
    return Photo(moved, image.width, image.height, jpeg.getvalue())


def _scaled(seen: SeenCard, scale: float) -> SeenCard:
    """The numbers become Python's own, whatever kind the nets gave."""
    corners = (
        Corner(c.card, *map(float, (c.chance, c.x * scale, c.y * scale, c.size * scale, c.angle)))
        for c in seen.corners
    )
    return SeenCard(seen.card, bool(seen.sure), tuple(corners))
