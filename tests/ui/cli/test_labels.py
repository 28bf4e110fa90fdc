"""`companion labels`: its pages are rendered and scanned, as a printer and a scanner would."""

import errno
import os
import subprocess
import sys

import pypdfium2
import pytest
import zxingcpp

from companion.base.cards import DECK
from companion.base.errors import Unreadable
from companion.games.euchre.ranking import DECK as EUCHRE_DECK
from hw.readers.lines import read_line
from tests.commands import run
from ui.cli.labels import labels
from ui.cli.labels.saving import save_whole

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


def test_the_command_says_what_it_wrote_or_why_it_could_not(tmp_path, capsys):
    labels([str(file := tmp_path / "deck.pdf"), "--deck", "euchre"], standalone_mode=False)
    said = f"Wrote 24 labels to {file}. Print it at actual size on A4.\n"
    assert capsys.readouterr().out == said
    done = run("labels", file := tmp_path / "nowhere" / "deck.pdf")
    said = f"{file} cannot be written: Its folder does not exist\n"
    assert (done.returncode, done.out, done.err) == (2, "", said)


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "labels.pdf").write_bytes(b"good")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Unreadable, match="cannot be written: No space left on device"):
        save_whole(file, b"new")
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"good")


@pytest.mark.skipif(os.name != "posix", reason="it needs links, pipes and permissions")
def test_only_an_ordinary_file_is_replaced_and_it_keeps_its_link_and_permissions(tmp_path):
    file, link, pipe = (tmp_path / name for name in ("labels.pdf", "link", "pipe"))
    file.touch(0o600)
    link.symlink_to(file)
    save_whole(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
    os.mkfifo(pipe)
    for path, reason in ((tmp_path, "It is a folder"), (pipe, "It is not an ordinary file")):
        with pytest.raises(Unreadable, match=reason):
            save_whole(path, b"new")


def test_listing_the_commands_loads_no_pdf_or_qr_library():
    check = "import sys, ui.cli.labels; print({'reportlab', 'segno'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"
