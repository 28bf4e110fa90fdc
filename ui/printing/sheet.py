"""Drawing on the pages of a PDF, in millimetres from the top left corner."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import NamedTuple, TypeVar
from unicodedata import bidirectional

from reportlab.lib.colors import Color
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ui.paint.box import Box
from ui.printing.papers import Paper

T = TypeVar("T")

INK, QUIET, GREEN = Color(0.1, 0.1, 0.1), Color(0.36, 0.38, 0.37), Color(0.06, 0.33, 0.22)
RULE, TINT = Color(0.68, 0.72, 0.7), Color(0.92, 0.95, 0.93)
HAIRLINE, LINE = 0.15, 0.4
_MARGIN = 11
_CAPITALS = 0.71  # This is the height of a capital letter, as a fraction of the font's size.
_DASHES = [1.5, 1.5]
_LEADING, _SMALLER = 1.25, 0.9
_FONT_FILES = Lock()  # Every sheet copies its letters from the same open fonts.


class Style(NamedTuple):
    """Text shrinks from `size` to `least` to fit its box, and is then shortened."""

    size: float
    least: float = 0
    bold: bool = False
    colour: Color = INK
    align: float = 0  # This is 0 for the left, 0.5 for the middle and 1 for the right.


class Sheet:
    def __init__(self, paper: Paper, title: str) -> None:
        self._file, (width, self._height) = BytesIO(), paper.page
        self._canvas = Canvas(self._file, pagesize=(width * mm, self._height * mm))
        self._canvas.setTitle(title)
        self._pages = 0
        self.page = Box(_MARGIN, _MARGIN, width - 2 * _MARGIN, self._height - 2 * _MARGIN)

    def new_page(self) -> None:
        if self._pages:
            self._canvas.showPage()
        self._pages += 1
        self._canvas.scale(mm, mm)

    def finished(self) -> bytes:
        with _FONT_FILES:
            self._canvas.save()
        return self._file.getvalue()

    def write(self, text: str, box: Box, style: Style) -> None:
        if not text:
            return
        font = _font_for(text, style.bold)
        size = min(style.size, box.w / (font.stringWidth(text, 1) or 1))
        if size < (least := style.least or style.size):
            size = least
            while text and font.stringWidth(f"{text}…", size) > box.w:
                text = text[:-1].rstrip()
            text += "…"
        left = box.x + (box.w - font.stringWidth(text, size)) * style.align
        self._canvas.setFont(font.fontName, size)
        self._canvas.setFillColor(style.colour)
        self._canvas.drawString(left, self._height - box.y - (box.h + _CAPITALS * size) / 2, text)

    def paragraph(self, text: str, box: Box, style: Style) -> None:
        """Lines in the middle of the box, as large as lets them all fit."""
        size = style.size
        while len(lines := _wrapped(text, box.w, size, style.bold)) * size * _LEADING > box.h:
            if size <= style.least:
                break
            size = max(style.least, size * _SMALLER)
        rows = box.middle(h=len(lines) * size * _LEADING).rows(len(lines), gap=0)
        for row, line in zip(rows, lines, strict=True):
            self.write(line, row, style._replace(size=size))

    @contextmanager
    def upside_down(self, box: Box) -> Iterator[None]:
        """Whatever is drawn meanwhile is turned about the middle of the box."""
        x, y = box.centre
        self._canvas.saveState()
        self._canvas.transform(-1, 0, 0, -1, 2 * x, 2 * (self._height - y))
        yield
        self._canvas.restoreState()

    def fill(self, box: Box, colour: Color) -> None:
        self._canvas.setFillColor(colour)
        self._canvas.rect(box.x, self._height - box.bottom, box.w, box.h, stroke=0, fill=1)

    def frame(self, box: Box, colour: Color = RULE, weight: float = HAIRLINE) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(weight)
        self._canvas.rect(box.x, self._height - box.bottom, box.w, box.h)

    def rule(self, box: Box, colour: Color = RULE, weight: float = HAIRLINE) -> None:
        """Draw a line along the top of the box."""
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(weight)
        self._canvas.line(box.x, self._height - box.y, box.right, self._height - box.y)

    def cut_line(self, box: Box) -> None:
        self._canvas.setDash(_DASHES)
        self.rule(box, QUIET)
        self._canvas.setDash([])


def in_pages(things: Sequence[T], each: float) -> list[Sequence[T]]:
    """There is always one page, though it may be empty."""
    return [things[at : at + int(each)] for at in range(0, len(things) or 1, int(each))]


def width(text: str, size: float, bold: bool) -> float:
    return _font_for(text, bold).stringWidth(text, size)


def _wrapped(text: str, room: float, size: float, bold: bool) -> list[str]:
    lines: list[str] = []
    for words in map(str.split, text.splitlines()):
        for place, word in enumerate(words):
            if place and width(f"{lines[-1]} {word}", size, bold) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def unprintable(names: Iterable[str]) -> list[str]:
    return [name for name in names if not _can_print(name)]


def _can_print(text: str) -> bool:
    """Whether a font has all its letters, and they run from left to right."""
    backwards = any(bidirectional(letter) in ("R", "AL") for letter in text)
    return _has(_font_for(text, bold=False), text) and not backwards


@cache
def _font_for(text: str, bold: bool) -> TTFont:
    """Roboto has Latin, Greek and Cyrillic. DejaVu has more alphabets, but no bold."""
    roboto = _font("Roboto-Bold" if bold else "Roboto-Regular")
    return roboto if _has(roboto, text) else _font("DejaVuSans")


def _has(font: TTFont, text: str) -> bool:
    return all(ord(letter) in font.face.charToGlyph for letter in text)


@cache
def _font(name: str) -> TTFont:
    """One of the screen's fonts, because those built into PDF have few accents and no Cyrillic."""
    # Importing Kivy to ask where it is would start its logging and read the command line.
    kivy = find_spec("kivy")
    assert kivy and kivy.origin
    font = TTFont(name, str(Path(kivy.origin).parent / "data" / "fonts" / f"{name}.ttf"))
    registerFont(font)
    return font
