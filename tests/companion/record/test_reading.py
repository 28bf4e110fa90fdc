import csv
import io
import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import Card, Unreadable, replay
from companion.base import limits
from companion.base.dates import evening_of, read_date
from companion.base.errors import CompanionError
from companion.base.files import decode
from companion.record.files import read_file
from companion.record.header import write_header
from companion.record.replay import replay_text, write_record
from tests.tables import SEEDS

CLEAN = """\
game: euchre
players: Zoë, "Mary Ann", O'Neil, Di
dealer: Zoë
stick-the-dealer: yes
date: 2026-03-25

make "Mary Ann" hearts
play AH 9H 9S 10D
trick O'Neil
adjust Zoë +3
adjust Zoë -1
"""


def as_csv(rows, **style):
    csv.writer(file := io.StringIO(), **style).writerows(rows)
    return file.getvalue()


SAVED = {
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.replace("'", "’").encode("cp1252"),
    "an end-of-file mark": CLEAN.encode() + b"\x1a",
}
TYPED = {
    "blank and indented lines": "\n\n" + CLEAN.replace("\n", "\n\n \t"),
    "a title": 'Friday night: the "big game\nMarch\n=====\n' + CLEAN,
    "a numbered title": "Game 1\nMatch 2: the return\n" + CLEAN,
    "and before the last name": CLEAN.replace(", Di", " and Di"),
    "a comma and an and": CLEAN.replace(", Di", ", and Di"),
    "a blank in the header": "stake:\n" + CLEAN,
    "smart quotes": CLEAN.replace('"Mary Ann"', "“Mary Ann”").replace("'", "’"),
    "semicolons": CLEAN.replace(",", ";").replace("AH 9H 9S", "AH; 9H;9S;"),
    "commas between cards": CLEAN.replace("AH 9H 9S", "AH, 9H,9S,"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "one accent of each kind": CLEAN.replace("adjust Zoë", "adjust Zoe\u0308"),
    "no quotes": CLEAN.replace('"', ""),
    "hard spaces and a dash": CLEAN.replace(" ", "\xa0").replace("-1", "–1"),
    "suit signs": CLEAN.replace("hearts", "♥").replace("AH", "a♥").replace("10D", "T♦"),
    "comments": CLEAN.replace("\n", ' # "so\n'),
    "a spreadsheet's padding": CLEAN.replace("\n", ",,\n"),
    "spaces in a key": CLEAN.replace("stick-the-dealer:", "Stick the dealer :"),
    "closing full stops": re.sub(r"(?<=.)\n", ".\n", CLEAN),
    "a full stop after the players": CLEAN.replace(", Di", ", Di."),
    "direction marks": "\u202a" + CLEAN.replace(" ", "\u200e \u2066").replace("\n", "\u200f\n"),
    "a rule under the header": CLEAN.replace("\n\n", "\n-----\n"),
    "a spreadsheet's column": as_csv([line] for line in CLEAN.splitlines()),
    "a column with curly quotes": as_csv(
        ["", line, ""] for line in CLEAN.replace('"Mary Ann"', "“Mary Ann”").splitlines()
    ),
    "two columns": as_csv(
        line.replace('"', "").split(" ", 1) if ":" in line else [line]
        for line in CLEAN.splitlines()
    ),
    "quotes round every cell": as_csv(
        ([*re.split("(?<=:) ", line, maxsplit=1), ""] for line in CLEAN.splitlines()),
        quoting=csv.QUOTE_ALL,
    ),
    "a code fence": f"```text\n{CLEAN}```",
    "numbered rows": as_csv(row for row in enumerate(CLEAN.splitlines(), 1) if row[1]),
    **{
        f"a list marked {mark!r}": "".join(
            f"{mark.format(n)}{line}\n" for n, line in enumerate(CLEAN.splitlines(), 8) if line
        )
        for mark in ("{}. ", "{}.", "{}) ", "({}) ", "{}: ", "{}\t", "{} - ", "- ", "* ", "•\t")
    },
    "a written date": CLEAN.replace("2026-03-25", "Wednesday, 25th March 2026"),
}


@pytest.mark.parametrize("how", [*SAVED, *TYPED])
def test_a_record_as_people_save_it_is_the_same_game(how):
    text = decode(SAVED[how]).text if how in SAVED else TYPED[how]
    assert replay(text).states == replay(CLEAN).states


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_any_letter_case(case):
    assert replay(case(CLEAN)).entries == replay(CLEAN).entries


@pytest.mark.parametrize(
    ("text", "date"),
    [
        *((text, "2026-03-25") for text in ("25/03/2026", "3/25/2026", "25.3.26", "2026/03/25")),
        *(
            (text, "2026-03-04")
            for text in ("2026-03-04", "4 Mar 2026", "March 4, 2026", "04.03.2026", "20260304")
        ),
        *(
            (f"12/25/2026 {midnight}", "2026-12-25")
            for midnight in ("00:00:00", "12:00:00 AM", "12:00\u202fAM", "0:00", "00:00:00.000Z")
        ),
        *(
            (text, "2026-03-04 20:30")
            for text in ("4 Mar 2026 8.30pm", "04.03.2026 20.30", "20:30 2026-03-04")
        ),
        ("3/3/2026", "2026-03-03"),
        ("2026-03-04T20:30:15+01:00", "2026-03-04 20:30:15"),
        ("4 March 2026 8:30 pm", "2026-03-04 20:30"),
        ("2026-03-04 00:00", "2026-03-04 00:00"),
    ],
)
def test_the_usual_spellings_of_a_date(text, date):
    assert read_date(text) == date


def test_the_small_hours_belong_to_the_evening_before():
    dates = ("2026-03-04 23:00", "2026-03-05 01:30", "2026-03-04", "2026-03-05 06:00", None)
    assert list(map(evening_of, dates)) == [*["2026-03-04"] * 3, "2026-03-05", ""]


HEAD = "game: cribbage\nplayers: Ann, Bo\n"


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("", 1, "no 'game:' line"),
        ("game: poker\nplayers: Ann, Bo", 1, "'poker' is not a game"),
        ("game: 25\nplayers: Ann Bo Cy", 2, "commas between"),
        ("game: 25\n\nplayers: A, B, C, D, E\nteams: 2", 4, "cannot make 2 equal teams"),
        ("mugins: no\n" + HEAD, 1, "in the header as 'muggins: "),
        ("game 25\nplayers: Ann, Bo, Cy", 1, "in the header as 'game: "),
        ("game: 25\nplayers Ann, Bo, Cy", 2, "in the header as 'players: "),
        ("game: 25\nAnn, Bo, Cy", 1, "no 'players:' line above 'Ann, Bo, Cy'"),
        (HEAD + "Play to 61", 3, "in the header as 'target: "),
        ("a title\n" * 300 + HEAD, 201, "no 'game:' line in 200 lines"),
        (HEAD + "stake: £2.505", 3, "not an amount"),
        (HEAD + "stake: 50c", 3, "needs its currency"),
        (HEAD + "stake: $50p", 3, "not an amount"),
        (HEAD + "stake: £5 euros", 3, "not an amount"),
        (HEAD + "round: 0", 3, "from 1 to 64"),
        (HEAD + "table: kitchen", 3, "not a whole number"),
        (HEAD + "mugins: no", 3, "no option 'mugins'"),
        ("game: cribbage\nplayers: Ann, Bo and Cy", 2, "two players or one"),
        ("game: euchre\nplayers: Ann, Ann H, Cy, Di\nmake Ann H", 3, "Two players' names fit"),
        (HEAD + "date: 26-12-25", 3, "could be 2025-12-26 or 2026-12-25"),
        ("peg Ann 2\n" + HEAD, 1, "above the header"),
        (HEAD + "game: 25", 3, "gives game twice"),
        (HEAD + "dealer: Cy", 3, "'Cy' is not playing"),
        (HEAD + "flushes: maybe", 3, "must be no or yes"),
        (HEAD + "stake: 1.5", 3, "chips are whole"),
        (HEAD + "date: 03/04/2026", 3, "could be 2026-03-04 or 2026-04-03"),
        (HEAD + "date: March 2026", 3, "needs a day"),
        (HEAD + "date: 31 February 2026", 3, "not a date"),
        (HEAD + "heels\ntarget: 61", 4, "belongs in the header"),
        (HEAD + "pge Ann 2", 3, "Did you mean peg"),
        (HEAD + "trick Ann", 3, "not an entry of Cribbage"),
        (HEAD + "peg Cy 2", 3, "'Cy' is not playing"),
        (HEAD + "peg Ann", 3, "needs a number"),
        (HEAD + "peg Ann 2 3", 3, "'3' is not expected"),
        (HEAD + "adjust Ann 5", 3, "Say which way"),
        (HEAD + "play 5H 1X", 3, "'1X' is not a card"),
        (HEAD + "show Bo 5H 6H", 3, "four cards"),
        (HEAD + 'peg "Ann 2', 3, "never closed"),
        (HEAD + "peg Ann " + "9" * 900, 3, "too large"),
        (HEAD + "#" * (limits.LINE_CHARACTERS + 1), 3, "longer than 1,000"),
        (HEAD.replace("Ann", "A" * 61), 2, "longer than 60"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_line(text, line, reason):
    with pytest.raises(Unreadable, match=reason) as error:
        replay(text)
    assert error.value.line == line


@pytest.mark.parametrize(
    ("written", "ways"),
    [
        ("5", ["5 chips each", "5.", "5.00"]),
        ("£5", ["£5", "5 pounds", "£ 5.00", "5 quid a head"]),
        ("€5", ["€ 5", "5€", "5,00 €", "5 Euros"]),
        ("50p", ["50p", "50 P", "£0.50", "£.5", "50 pence", "£0.50p"]),
        ("25¢", ["25¢", "$0.25"]),
        ("€0.50", ["€0.50", "0,5 €"]),
        ("$1.05", ["$1.05", "1.05 dollars"]),
    ],
)
def test_a_stake_may_have_its_unit(written, ways):
    for way in ways:
        assert f"stake: {written}" in write_header(replay(f"{HEAD}stake: {way}").setup)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Friday #1", "Friday #1"),
        ("Friday # 2", "Friday # 2"),
        ("#7 # lucky", "#7"),
        ("Friday # the late game", "Friday"),
        ('"Friday #a" #2', "Friday #a"),
        ("Smith & Co.", "Smith & Co."),
    ],
)
def test_a_number_sign_in_an_id_or_a_match_is_no_comment(written, read):
    info = replay(f"{HEAD}id: {written}\nmatch: {written}").setup.info
    assert (info.id, info.match) == (read, read)


@pytest.mark.parametrize("name", ["Ann B.", "J.R.", "Bo Jr.", '"Geo."'])
def test_a_name_keeps_its_own_full_stop(name):
    game = replay(f"game: 25\nplayers: Cy, Di, {name}\nid: x\ntrick {name}")
    assert game.scores[name.strip('"')] == 5
    assert replay(write_record(game.setup, game.entries)).scores == game.scores


@pytest.mark.parametrize("game", ["25", "euchre", "cribbage"])
@pytest.mark.parametrize(
    "teams",
    ["Ann & Cy, Bo & Di", "Ann and Cy vs Bo and Di", "Ann / Cy v Bo / Di", "Ann, Cy v Bo, Di"],
)
def test_teams_are_answered_with_the_seating_order(game, teams):
    with pytest.raises(Unreadable, match=r"seating order.*players: Ann, Bo, Cy, Di"):
        replay(f"game: {game}\nplayers: {teams}")


@pytest.mark.parametrize(
    ("entries", "name"),
    [
        ("peg Geo. 2", "Geo."),
        ("peg Geo. 1\npeg Geo. 1 # so", "Geo."),
        ("peg Geo 2", "Geo"),
        ("peg Geo 1\npeg Geo. 1", "Geo"),
    ],
)
def test_the_entries_show_whether_the_last_name_has_a_full_stop(entries, name):
    assert replay(f"game: cribbage\nplayers: Ann, Geo.\n{entries}").scores == {"Ann": 0, name: 2}


def test_a_name_that_begins_another():
    game = replay('game: euchre\nplayers: Ann, Ann S, Cy, Di\nmake "Ann" S\ntrick Ann S\nmade')
    assert [game.tell(at) for at in range(2)] == ["Ann made spades", "Trick to Ann S"]
    assert replay(write_record(game.setup, game.entries)).entries == game.entries


def test_the_cards_before_a_refused_one_stand():
    game, error = replay_text(HEAD + "play 7H 8S 7H 2C")
    assert (game.scores, error.line) == ({"Ann": 2, "Bo": 0}, 3)


def test_a_game_has_a_limit_to_its_entries():
    game, error = replay_text("game: euchre\nplayers: A, B, C, D\n" + "pass\n" * 6000)
    assert (len(game.entries), "at most 5,000 entries" in error.reason) == (5000, True)


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"#" * (limits.FILE_BYTES + 1), "larger than"), (b"PK\3\4\0\0\x81", "not plain text")],
    ids=["huge", "binary"],
)
def test_a_file_that_is_no_record(tmp_path, data, reason):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(Unreadable, match=reason):
        read_file(tmp_path / "file")


RECORDS = [file.read_bytes() for file in sorted(SEEDS.glob("*/*.txt"))] + [CLEAN.encode()]
WORDS = sorted(
    {word for record in RECORDS for word in record.split()}
    | {b"by", b"claims", b"substitute:", b"stake:"}
)
scraps = (
    st.binary(max_size=8)
    | st.text(max_size=8).map(str.encode)
    | st.sampled_from(WORDS).map(b" %s ".__mod__)
)


@given(
    st.sampled_from(RECORDS),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), scraps), max_size=5),
)
@settings(max_examples=4 * settings.default.max_examples)
def test_fuzzed_records_give_a_game_or_a_reason(record, edits):
    for place, cut, scrap in edits:
        at = int(place**2 * len(record))
        record = record[:at] + scrap + record[at + cut :]
    try:
        game, error = replay_text(decode(record).text)
    except Unreadable as unreadable:
        game, error = None, unreadable
    assert game or isinstance(error, CompanionError)
    # A message may quote a character that is too new for Python to call printable. It must never
    # hold a control character, which a terminal would obey.
    assert "Cc" not in map(unicodedata.category, error.reason if error else "")


@given(st.text(max_size=6) | st.text("0123456789AJQKTSHDC♥ ", max_size=4))
def test_fuzzed_cards_are_read_or_named(text):
    try:
        card = Card.parse(text)
    except Unreadable as error:
        assert "is not a card" in error.reason
    else:
        assert Card.parse(str(card)) == card


@given(st.text("0123456789/-.:, TZ+MarchFriapm", max_size=24))
def test_fuzzed_dates_are_read_or_named(text):
    try:
        date = read_date(text)
    except Unreadable as error:
        assert "date" in error.reason
    else:
        assert read_date(date) == date
        assert evening_of(date) <= date
