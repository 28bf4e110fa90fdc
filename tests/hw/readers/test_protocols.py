import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.base.cards import Card
from hw.events import Scan
from hw.readers import PROTOCOLS, pn532
from hw.readers.lines import Lines
from hw.readers.pn532 import Pn532

wire = bytes.fromhex

ACK = wire("00 00 FF 00 FF 00")
SAM = wire("00 00 FF 03 FD D4 14 01 17 00")
SAM_DONE = wire("00 00 FF 02 FE D5 15 16 00")
CONFIGURED = wire("00 00 FF 02 FE D5 33 F8 00")
NO_CARD = wire("00 00 FF 03 FD D5 4B 00 E0 00")
SEVEN_BYTES = wire("00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 7B CB 51 96 22 80 C0 00")
FOUR_BYTES = wire("00 00 FF 0C F4 D5 4B 01 01 00 04 08 04 9E B3 6E 66 A9 00")

CARDS = [
    ("pn532", SEVEN_BYTES, Scan("047BCB51962280")),
    ("pn532", FOUR_BYTES, Scan("9EB36E66")),
    ("rdm6300", b"\x020C000621A58E\x03", Scan("0C000621A5")),
    ("rdm6300", b"\x020C000621A58E\r\n\x03", Scan("0C000621A5")),
    ("lines", b"5H\r", Scan(None, Card.parse("5H"))),
    ("lines", "10♠\r\n".encode(), Scan(None, Card.parse("TS"))),
    ("lines", b"047bcb51\n", Scan("047BCB51")),
    ("lines", b"Card UID: 04 7B CB 51\r\n", Scan("047BCB51")),
    ("lines", b"In hex:  9E B3 6E 66\r\nIn dec:  158 179 110 102\r\n", Scan("9EB36E66")),
    ("lines", b"  UID Value: 0x04 0x7B 0xCB 0x51\r\n", Scan("047BCB51")),
    ("lines", b"\n0C000621A5\r", Scan("0C000621A5")),
]


def looks(protocol, *chunks):
    driver = PROTOCOLS[protocol]()
    return [look for chunk in chunks for look in driver.receive(chunk, 0.0)]


def cut(stream, places):
    edges = [0, *sorted(place % len(stream) for place in places), len(stream)]
    return [stream[edges[n] : edges[n + 1]] for n in range(len(edges) - 1)]


# The noise includes pieces of real frames, because random bytes would seldom look like one.
noise = st.lists(
    st.binary(max_size=8)
    | st.sampled_from([b"\x00\xff", b"\x00\xff\xf0\x10", ACK, FOUR_BYTES[:9], b"\x020C00", b"\x03"])
).map(b"".join)
places = st.lists(st.integers(min_value=0), max_size=20)


@pytest.mark.parametrize(("protocol", "frame", "scan"), CARDS)
def test_a_published_frame_reads_whole_or_a_byte_at_a_time(protocol, frame, scan):
    assert looks(protocol, frame) == [(scan,)]
    assert looks(protocol, *cut(frame, range(len(frame)))) == [(scan,)]


@pytest.mark.parametrize("protocol", PROTOCOLS)
@given(data=st.data(), places=places)
def test_every_card_reads_through_any_noise_and_chunking(protocol, data, places):
    cards = st.sampled_from([card for card in CARDS if card[0] == protocol])
    sent = data.draw(st.lists(st.tuples(noise, cards), min_size=1, max_size=4))
    # Lines have no checksum. So the noise is put on a line of its own, and ended with a byte that
    # stops it from reading as a card.
    gap = b"\xff\n" if protocol == "lines" else b""
    stream = b"".join(
        (junk.translate(None, b"\r\n") if gap else junk) + gap + frame
        for junk, (_, frame, _) in sent
    )
    assert looks(protocol, *cut(stream, places)) == [(scan,) for _, (_, _, scan) in sent]


@pytest.mark.parametrize(("protocol", "frame", "scan"), CARDS[:4])
def test_no_flipped_bit_makes_another_card(protocol, frame, scan):
    for bit in range(len(frame) * 8):
        damaged = (int.from_bytes(frame) ^ 1 << bit).to_bytes(len(frame))
        assert set(looks(protocol, damaged, frame)) == {(scan,)}


@pytest.mark.parametrize("filler", [b"A", b"\x02", b"\x00\xff\xff\x01"])
@pytest.mark.parametrize(("protocol", "frame", "scan"), CARDS[:5:2])
def test_an_endless_stream_is_not_kept(protocol, frame, scan, filler):
    driver = PROTOCOLS[protocol]()
    assert not any(driver.receive(filler * 500, 0.0) for _ in range(20))
    assert len(pickle.dumps(driver)) < 1000
    assert driver.receive(b"\n" + frame, 0.0) == [(scan,)]


@pytest.mark.parametrize(
    "line",
    [
        "Firmware Version: 0x92 = v2.0",
        "Scan PICC to see UID, SAK, type, and data blocks...",
        "In dec:  15 17 11 10",
        "Using the following key: FF FF FF FF FF FF",
        " 10     04 7B CB 3C",
        "047BCB",
        "047BCB519",
        "1H",
        " " * 200 + "5H",
    ],
)
def test_other_lines_are_not_cards(line):
    assert looks("lines", line.encode(), b"\r\n") == []


def test_a_stray_byte_does_not_spoil_a_later_card():
    driver = Lines()
    driver.receive(b"\xfe", 0.0)
    driver.receive(b"", 3.0)
    assert driver.receive(b"5H\n", 9.0) == [(Scan(None, Card.parse("5H")),)]


def test_the_pn532_is_woken_and_set_up_then_polled_with_the_field_off_between():
    driver = Pn532()
    poll = wire("00 00 FF 04 FC D4 4A 02 00 E0 00")
    for request, reply in [
        (b"\x55\x55" + bytes(14) + SAM, SAM_DONE),
        (wire("00 00 FF 06 FA D4 32 05 00 01 02 F2 00"), CONFIGURED),
        (poll, NO_CARD),
        (wire("00 00 FF 04 FC D4 32 01 00 F9 00"), CONFIGURED),
    ]:
        assert (driver.request(0.0), driver.request(0.0)) == (request, b"")
        assert driver.receive(ACK + reply, 0.0) == ([()] if reply == NO_CARD else [])
    assert (driver.request(0.0), driver.request(0.05)) == (b"", poll)


def test_a_pn532_that_stops_answering_is_set_up_afresh():
    driver = Pn532()
    first = driver.request(0.0)
    driver.receive(SAM_DONE, 0.0)
    driver.request(0.0)
    driver.receive(wire("00 00 FF 01 FF 7F 81 00"), 0.0)
    assert driver.request(1.0) == ACK + first
    assert (driver.answering(1.0), driver.answering(2.0)) == (True, False)


def test_a_bank_card_does_not_hide_the_tag_beside_it():
    reply = wire("4B 02  01 00 04 20 04 08 01 02 03 03 75 77  02 00 04 08 04 9E B3 6E 66")
    assert looks("pn532", pn532.frame(0xD5, reply)) == [(Scan("08010203"), Scan("9EB36E66"))]


@given(st.binary(max_size=40))
def test_any_reply_with_a_good_checksum_gives_only_whole_ids(data):
    seen = looks("pn532", pn532.frame(0xD5, b"\x4b" + data))
    assert all(len(scan.tag) in (8, 14, 20) for look in seen for scan in look)
