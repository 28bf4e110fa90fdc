"""Write the cut-out drawing for a case. Figures are in millimetres: see docs/builders/case.md."""

import argparse
import re
from pathlib import Path

from hw.events import MAX_SEATS

from .drawing import drawing
from .panels import Measures, Size

LEAST, MOST = 1, 500


def length(text: str) -> float:
    number = re.fullmatch(r"\s*(\d+(?:[.,]\d{1,2})?)\s*(?:mm)?\s*", text)
    if number and LEAST <= (millimetres := float(number[1].replace(",", "."))) <= MOST:
        return millimetres
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a length from {LEAST} to {MOST} mm with up to two decimals, such as 16.2"
    )


def size(text: str) -> Size:
    sides = re.split("[xX×]", text)
    if len(sides) != 2:
        raise argparse.ArgumentTypeError(f"{text!r} is not a width and a height, such as 50x120")
    return Size(*map(length, sides))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "python3 -m deploy.case", description=__doc__, argument_default=argparse.SUPPRESS
    )
    add = parser.add_argument
    add("file", type=Path, help="the SVG file to write")
    add("--sheet", type=length, required=True, help="the thickness of the sheet")
    add("--height", type=length, required=True, help="the height inside the case")
    add("--lip", type=length, required=True, help="how far the glass overhangs the display's back")
    add("--slot", type=size, required=True, help="the opening for cables, as WIDTHxHEIGHT")
    add("--display", type=size, help="the outline of the display's glass, as WIDTHxHEIGHT")
    add("--reader", type=size, help="the reader's board, as WIDTHxHEIGHT")
    add("--button", type=length, help="the diameter of a button's hole")
    add("--light", type=length, help="the diameter of a light's hole")
    add("--seats", type=int, choices=range(MAX_SEATS + 1), help="how many seats are on the top")
    figures = vars(parser.parse_args(arguments))
    file = figures.pop("file")
    try:
        file.write_text(drawing(Measures(**figures)), "utf-8")
    except (ValueError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
