"""Reading what is printed on the pages of a PDF."""

import pypdfium2

POINTS = 72 / 25.4  # There are this many to a millimetre.


def pages_of(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def words(page, top=0, bottom=300, left=0, right=220):
    """The text within these millimetres of the page's top left corner."""
    height = page.get_height()
    bounds = left * POINTS, height - bottom * POINTS, right * POINTS, height - top * POINTS
    return " ".join(page.get_textpage().get_text_bounded(*bounds).split())
