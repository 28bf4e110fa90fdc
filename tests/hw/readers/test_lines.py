"""The `lines` protocol: single lines, whole reports from sketches, and lines that name no card."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.base.cards import Card
from hw.events import Scan, Trouble, Unread
from hw.readers.line_text import read_line
from hw.readers.lines import Lines
from hw.sim.readers import VirtualReader
from hw.sim.simulator import READERS

JACK = Card.parse("JS")


@pytest.mark.parametrize(
    ("line", "tag"),
    [
        ("UID Value:  0x4 0x9 0xC2 0x0 0x6A 0x1F 0x81", "0409C2006A1F81"),
        ("  UID Value: 0x04 0x09 0xC2 0x00 0x6A 0x1F 0x81", "0409C2006A1F81"),
        ("4 9 c2 0 6a 1f 81", "0409C2006A1F81"),
        ("Reader 2: Card UID: 9E B3 6E 66", "9EB36E66"),
        ("Antenna 1 saw: 9E B3 6E 66", "9EB36E66"),
        ("rfid=9eb36e66", "9EB36E66"),
        ("]Q19EB36E66", "9EB36E66"),
        ("]C00004711023", "0004711023"),
        ("ID:9E:B3:6:66:", "9EB30666"),
        ("Tag is 9E-B3-6E-66", "9EB36E66"),
        ("Key fob -> 9E B3 6E 66", "9EB36E66"),
        ("Tarjeta leída: 9E B3 6E 66", "9EB36E66"),
        ("Found card with UID: ['0x9e', '0xb3', '0x6', '0x66']", "9EB30666"),
        ('{"uid": "9EB36E66"}', "9EB36E66"),
        ("UID: 9eb3666", "9EB3666"),
        ("UID: 158 179 6 102", "9EB30666"),
    ],
)
def test_an_id_reads_under_any_label_padded_or_not(line, tag):
    assert read_line(line) == read_line(line.encode()) == Scan(tag)


@pytest.mark.parametrize("label", ["", "Card UID: ", "Card #"])
@pytest.mark.parametrize("first", "07")
def test_a_decimal_id_is_kept_as_sent_whatever_its_digits(label, first):
    numbers = [first + "3141592653589793238"[:rest] for rest in range(4, 20)]
    assert [read_line(label + number) for number in numbers] == list(map(Scan, numbers))


@pytest.mark.parametrize(
    "line",
    [
        b"  UID Length: 7 bytes",
        b"Found chip PN532",
        b"Seems to be a Mifare Classic card #2662559334",
        b"03 00 FE 00  ..\xfe.",
        b"31 32 33 34  1234",
        b"PAGE 04: 03 00 FE 00",
        b"Block4: 0300FE00",
        b"0A: 03 00 FE 00",
        b"01 23 45 67 89 AB CD EF 01 23 45 67 89 AB CD EF",
        b"Read: 0x1 0x2 0x3 0x4 0x5 0x6 0x7 0x8 0x9 0xA 0xB 0xC 0xD 0xE 0xF 0x0",
        b"54 41 47 3A 31 32 33 34 35 36 37 38 39 30 31 32  TAG:123456789012",
        b"Card UID: 04 CA \xb4D 5E 7A 80 01",
        b"Card UID: 04 CA 4G 5E 7A 80 01",
        b"UID:04:CA:4G:5E:7A:80:01",
        b"In dec:  158 179 110 102",
        b"UID: 158 179 6 256",
        b"entry 0x400806b4",
        b"load:0x40078000,len:13900",
        b"Status: 2D",
        b"faded",
        b"1234",
    ],
)
def test_data_chatter_and_damage_are_not_ids(line):
    assert read_line(line) is None


def test_each_way_to_write_an_id_that_the_first_release_read_keeps_its_spelling():
    labels = ("", "UID:", "Card UID: ", "uid value:\t", "In hex:  ")
    for label, mark, prefix, size, digits in product(
        labels, ("", " ", ":", "-"), ("", "0x"), range(4, 16), ("0123456789", "0a1b2c3d4e5f")
    ):
        written = (digits * 3)[: 2 * size]
        line = label + mark.join(prefix + written[at : at + 2] for at in range(0, 2 * size, 2))
        assert read_line(line.encode()) == Scan(written.upper()), line


@pytest.mark.parametrize(
    ("line", "stored"),
    [
        ("0004711023", "0004711023"),
        ("47110230", "47110230"),
        ("UID dec: 2662559334", "2662559334"),
        ("Card UID: 15 17 11 10", "15171110"),
        ("Key data UID: 9E B3 6E 66", "9EB36E66"),
        ("\x020c000621a5\x03", "0C000621A5"),
        ("0123abcd-0123-4567-89ab-0123456789ab", "0123ABCD0123456789AB0123456789AB"),
        ("UID :" + " 5A" * 16, "5A" * 16),
    ],
)
def test_decimal_and_unusual_ids_from_the_first_release_still_match(line, stored):
    assert read_line(line.encode()) == Scan(stored)


def tags_in(*lines, apart=0.01):
    driver = Lines()
    sent = ((f"{line}\r\n".encode(), place * apart) for place, line in enumerate(lines))
    return [scan.tag for data, now in sent for (scan,) in driver.receive(data, now)]


def test_bare_bytes_are_data_only_straight_after_a_heading():
    dump = ("Reading page 4", "03 00 FE 00", "", "20 20 20 20      ")
    assert tags_in(*dump, "UID: 9E B3 6E 66", "04 7B CB 51") == ["9EB36E66", "047BCB51"]
    assert tags_in("Reading Block 4:", "00" * 16) == []
    assert tags_in("Reading page 4", "04 7B CB 51", apart=1) == ["047BCB51"]


def test_an_id_that_is_said_again_in_decimal_is_one_card():
    for decimal in (2662559334, 1718530974):
        assert tags_in("Hex: 9E B3 6E 66", f"Number: {decimal}") == ["9EB36E66"]
    assert tags_in("0000000010", "0000000016") == ["0000000010", "0000000016"]


class StockSketch(VirtualReader):
    """Prints the lines of Adafruit's readMifare example, and repeats a card after each pause."""

    pause, text_column = 1.1, True

    def __init__(self, trace):
        super().__init__(trace)
        self.banner = ["Hello!", "Found chip PN532", "Firmware ver. 1.6"]
        self.banner += ["Waiting for an ISO14443A Card ..."]
        self.due = 0

    def step(self, heard, tags, now):
        lines, self.banner = self.banner, []
        if tags and now >= self.due:
            self.due = now + self.pause
            lines += self.report(tags[0])
        return [f"{line}\r\n".encode("latin-1") for line in lines]

    def report(self, tag):
        yield from ("Found an ISO14443A card", f"  UID Length: {len(tag)} bytes")
        yield from ("  UID Value: " + "".join(f" 0x{byte:X}" for byte in tag), "")
        if len(tag) == 4:
            yield "Seems to be a Mifare Classic card (4 byte UID)"
            yield "Trying to authenticate block 4 with default KEYA value"
            yield from ("Sector 1 (Blocks 4..7) has been authenticated", "Reading Block 4:")
            data = b"0123456789ABCDEF"
        else:
            yield from ("Seems to be a Mifare Ultralight tag (7 byte UID)", "Reading page 4")
            data = b"\x01\x03\xa0\x0c"
        text = "".join(chr(byte) if byte > 0x1F else "." for byte in data)
        column = f"  {text}" if self.text_column else ""
        yield from (data.hex(" ").upper() + column, "")


@pytest.mark.parametrize("tag", ["0409C2006A1F81", "9E036E66"])
@pytest.mark.parametrize(("pause", "text_column"), [(1.05, True), (1.45, False)])
def test_a_card_resting_on_the_stock_sketch_counts_once_until_it_is_lifted(
    make_bench, monkeypatch, tag, pause, text_column
):
    sketch = type("Sketch", (StockSketch,), {"pause": pause, "text_column": text_column})
    monkeypatch.setitem(READERS, "lines", sketch)
    bench = make_bench("lines")
    bench.sim.lay_tag(tag)
    bench.wait(10, step=0.05)
    assert bench.heard(Scan) == [Scan(tag)]
    bench.sim.lift()
    bench.wait(1.7, step=0.05)
    bench.sim.lay_tag(tag)
    bench.wait(3, step=0.05)
    bench.sim.lift()
    bench.show(JACK, seconds=3)
    assert bench.heard(Scan) == [Scan(tag), Scan(tag), Scan(bench.sim.tag_of(JACK))]
    assert (bench.heard(Trouble), bench.heard(Unread)) == ([], [])


def unread_in(*chunks):
    driver, found = Lines(), []
    for place, chunk in enumerate(chunks):
        driver.receive(chunk, place * 3.0)
        found += map(str, driver.unread)
    return found


@pytest.mark.parametrize(
    ("chunks", "shown"),
    [
        ([b"5H\r\n\r\n \r\nwho\tgoes", b" there?\r\n"], ["Not a card: who goes there?"]),
        ([b"red \x1b[31m and \xe2\x80\xae back\n"], ["Not a card: red ?[31m and ? back"]),
        ([b"\xf8\x80x\xfe\n"], ["Garbled, so check the speed: ??x?"]),
        ([b"5H", b"", b""], ["No line ending: 5H"]),
        ([b"z" * 100, b"z" * 100, b"z" * 900, b"5H\n"], ["Too long: " + "z" * 79 + "…"]),
    ],
)
def test_a_line_that_cannot_be_read_is_told_once_in_plain_text(chunks, shown):
    assert unread_in(*chunks) == shown


@given(st.lists(st.binary(max_size=200), max_size=4))
def test_no_bytes_make_a_long_or_unprintable_message(chunks):
    assert all(text.isprintable() and len(text) < 110 for text in unread_in(*chunks, b""))


def test_a_cards_name_reads_from_text_or_bytes():
    assert read_line("10♠\n") == read_line(b"ts") == Scan(None, Card.parse("TS"))
