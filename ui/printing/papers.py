"""The papers that labels are printed on, and where each label lies. Sizes are in millimetres."""

import time
from typing import NamedTuple

Size = tuple[float, float]


class Paper(NamedTuple):
    """A page with a grid of labels in its middle. A ready-cut one needs no lines to cut along."""

    title: str
    page: Size
    label: Size
    columns: int
    rows: int
    column_gap: float = 0
    ready_cut: bool = False

    def corner(self, column: int, row: int) -> Size:
        """The bottom left corner of a label, from that of the page. Row 0 is at the top."""
        (page_width, page_height), (width, height) = self.page, self.label
        pitch = width + self.column_gap
        left = (page_width - self.columns * pitch + self.column_gap) / 2
        top = (page_height + self.rows * height) / 2
        return left + column * pitch, top - (row + 1) * height


_A4, _LETTER = (210, 297), (215.9, 279.4)
# A label of this size lies between the corner indexes of even a bridge card, which is 57 by 89.
_LABEL = (38, 20)

PAPERS = {
    "a4": Paper("A4", _A4, _LABEL, 4, 13),
    "letter": Paper("US Letter", _LETTER, _LABEL, 4, 13),
    "l7651": Paper("Avery L7651 labels", _A4, (38.1, 21.2), 5, 13, 2.54, ready_cut=True),
}
_LETTER_ZONES = (3.5, 10)  # From Newfoundland to Hawaii, the clocks are this many hours behind UTC.


def usual_paper() -> Paper:
    """A Pi's language is seldom set, but its time zone is."""
    east, west = _LETTER_ZONES
    return PAPERS["letter" if east <= time.timezone / 3600 <= west else "a4"]
