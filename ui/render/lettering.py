"""Fitting text into a box, and rendering it. Everything here is in pixels."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from kivy.core.text import Label

from ui.paint.box import Box
from ui.paint.shapes import Words
from ui.paint.theme import TextStyle

# These are the line spacing, cap height and descender depth, as fractions of the font's size.
_LEADING, CAPITALS, _DESCENT = 1.2, 0.72, 0.21

# Roboto has Latin, Greek and Cyrillic, and a bold. DejaVu has the suits and arrows, and no bold.
_SYMBOLS = "data/fonts/DejaVuSans.ttf"
_RUNS = re.compile(r"([^\x00-\u052f\u1e00-\u1eff\u2010-\u2044\u20ac\u2212]+)")
# A line may break after a space or a hyphen, but a lone digit stays with the word before it.
# Two cards such as 5-J, and figures such as 4.8, are never split.
_UNBROKEN = re.compile(r"[^ -]*-(?![\dAJQK]\b)(?=\D)|[^ ]+(?: \d(?![\w♠♥♦♣]|[-.,:]\w))? *| +")


class Run(NamedTuple):
    """A stretch of text that is all in one font."""

    text: str
    font: str
    size: int
    bold: bool


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    shortened: bool = False


def runs(text: str, size: int, bold: bool) -> list[Run]:
    parts = enumerate(_RUNS.split(text))
    return [
        Run(part, _SYMBOLS, size, False) if place % 2 else Run(part, "Roboto", size, bold)
        for place, part in parts
        if part
    ]


@lru_cache(maxsize=128)
def _ruler(font: str, size: int, bold: bool) -> Any:  # noqa: ANN401
    label = Label(font_name=font, font_size=size, bold=bold)
    label.resolve_font_name()
    return label


@lru_cache(maxsize=4096)
def advance(run: Run) -> int:
    return int(_ruler(*run[1:]).get_extents(run.text)[0])


def ascent(run: Run) -> int:
    return int(_ruler(*run[1:]).get_ascent())


@lru_cache(maxsize=4096)
def width(text: str, size: int, bold: bool) -> int:
    """How wide text is drawn. This is the ruler that every pen measures with."""
    return sum(map(advance, runs(text, size, bold)))


@lru_cache(maxsize=512)
def rendered(run: Run) -> Any:  # noqa: ANN401
    label = Label(text=run.text, font_name=run.font, font_size=run.size, bold=run.bold)
    label.refresh()
    label.texture.mag_filter = label.texture.min_filter = "nearest"
    return label


def _wrapped(text: str, size: int, bold: bool, room: float) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _UNBROKEN.findall(paragraph):
            if line and width((line + word).rstrip(), size, bold) > room:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return lines


def _height(text: str, size: int, lines: int) -> float:
    # Figures and capitals have no tails, so they can fill their box from top to bottom.
    tails = 0 if re.fullmatch(r"[\dA-Z+–♠♥♦♣-]+", text) else 2 * _DESCENT
    return size * (CAPITALS + _LEADING * (lines - 1) + tails)


def fit(words: Words, unit: float) -> Fitted:
    """The size and the lines that these words are drawn in, with this many pixels to a unit."""
    w, h = (words.box.h, words.box.w) if words.quarters % 2 else (words.box.w, words.box.h)
    return _fit(words.text, words.style, words.lines, round(w * unit), round(h * unit), unit)


def _sizes(style: TextStyle) -> Iterator[int]:
    """The sizes to try, largest first. There are few, because each one opens the font again."""
    size = style.size
    while size > style.least:
        yield size
        step = 1 if size <= 16 else 2 if size <= 32 else 8
        size = (size - 1) // step * step
    yield style.least


@lru_cache(maxsize=2048)
def _fit(text: str, style: TextStyle, lines: int, w: int, h: int, unit: float) -> Fitted:
    bold = style.bold
    for units in _sizes(style):
        size = round(units * unit)
        if _height(text, size, 1) > h:
            continue
        found = _wrapped(text, size, bold, w) if lines > 1 else [text]
        if (
            len(found) <= lines
            and _height(text, size, len(found)) <= h
            and all(width(line, size, bold) <= w for line in found)
        ):
            return Fitted(size, tuple(found))
    found = _wrapped(text, size, bold, w)
    kept = max([1, *(n for n in range(1, lines + 1) if _height(text, size, n) <= h)])
    found[kept - 1 :] = [" ".join(found[kept - 1 :])]
    return Fitted(size, tuple(_shortened(line, size, bold, w) for line in found if line), True)


def _shortened(line: str, size: int, bold: bool, room: float) -> str:
    if width(line, size, bold) <= room:
        return line
    line = line[: int(4 * room / size)]
    while line and width(f"{line}…", size, bold) > room:
        line = line[:-1]
    return f"{line.rstrip()}…"


def set_lines(words: Words, unit: float) -> list[tuple[str, Box]]:
    """Each line with the box that its capitals fill, relative to the centre of the upright text."""
    size, lines, _ = fit(words, unit)
    room = (words.box.h if words.quarters % 2 else words.box.w) * unit
    top = -size * (CAPITALS + _LEADING * (len(lines) - 1)) / 2
    placed = []
    for number, line in enumerate(lines):
        w = width(line, size, words.style.bold)
        x = {"left": -room / 2, "centre": -w / 2, "right": room / 2 - w}[words.align]
        placed.append((line, Box(x, top + number * size * _LEADING, w, size * CAPITALS)))
    return placed
