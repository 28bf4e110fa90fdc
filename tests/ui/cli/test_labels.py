"""`companion labels`: its pages are rendered and scanned, as a printer and a scanner would."""

import subprocess
import sys

import pypdfium2
import pytest
import zxingcpp

from companion.base.cards import DECK, JOKER
from hw.readers.line_text import read_line
from tests.commands import run
from tests.decks import EUCHRE_DECK
from ui.cli.labels import labels

POINTS, PIXELS = 72 / 25.4, 150 / 25.4  # There are this many of each to a millimetre.


@pytest.mark.parametrize(
    ("options", "deck", "page_size", "first_corner", "pitch"),
    [
        ("", DECK, (210, 297), (29, 18.5), (38, 20)),
        ("--paper Letter --deck euchre", EUCHRE_DECK, (215.9, 279.4), (32, 9.7), (38, 20)),
        ("--paper l7651", DECK, (210, 297), (4.7, 10.7), (40.64, 21.2)),
    ],
    ids=["a4", "letter", "l7651"],
)
def test_each_label_cut_from_the_page_scans_as_the_card_named_on_it(
    tmp_path, options, deck, page_size, first_corner, pitch
):
    labels([str(file := tmp_path / "labels.pdf"), *options.split()], standalone_mode=False)
    (page,) = pypdfium2.PdfDocument(file.read_bytes())
    assert [side / POINTS for side in page.get_size()] == pytest.approx(page_size, abs=0.1)
    picture, words = page.render(PIXELS / POINTS, grayscale=True).to_pil(), page.get_textpage()
    assert len(zxingcpp.read_barcodes(picture)) == len(deck)
    for place, card in enumerate(deck):
        column, row = divmod(place, len(deck) // 4)
        left, top = first_corner[0] + column * pitch[0], first_corner[1] + row * pitch[1]
        right, bottom = left + 38, top + pitch[1]
        (code,) = zxingcpp.read_barcodes(
            picture.crop([edge * PIXELS for edge in (left, top, right, bottom)])
        )
        assert (code.format, read_line(code.bytes).card) == (zxingcpp.BarcodeFormat.QRCode, card)
        bounds = (left, page_size[1] - bottom, right, page_size[1] - top)
        written = words.get_text_bounded(*(edge * POINTS for edge in bounds))
        assert "".join(written.split()) == f"{card.rank_word}of{card.suit.word}{card.face}"


@pytest.mark.parametrize(
    ("options", "ranks"),
    [("", "A23456789TJQK"), ("--deck euchre-32 --paper l7651", "789TJQKA")],
)
def test_a_joker_has_a_label_if_asked_for(tmp_path, options, ranks):
    labels([str(file := tmp_path / "deck.pdf"), "--joker", *options.split()], standalone_mode=False)
    (page,) = pypdfium2.PdfDocument(file.read_bytes())
    codes = zxingcpp.read_barcodes(page.render(PIXELS / POINTS, grayscale=True).to_pil())
    wanted = {JOKER, *(card for card in DECK if str(card)[0] in ranks)}
    assert {read_line(code.bytes).card for code in codes} == wanted


def test_the_command_says_what_it_wrote_or_why_it_could_not(tmp_path, capsys):
    labels([str(file := tmp_path / "deck.pdf"), "--deck", "euchre"], standalone_mode=False)
    said = f"Wrote 24 labels to {file}. Print it at actual size on A4.\n"
    assert capsys.readouterr().out == said
    done = run("labels", file := tmp_path / "nowhere" / "deck.pdf")
    said = f"{file} cannot be written: Its folder does not exist\n"
    assert (done.returncode, done.out, done.err) == (2, "", said)


def test_listing_the_commands_loads_no_pdf_or_qr_library():
    check = "import sys, ui.cli.labels; print({'reportlab', 'segno'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"
