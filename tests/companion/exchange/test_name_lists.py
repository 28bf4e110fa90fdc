"""Lists of names, as people really write and save them."""

from random import Random

import pytest

from companion.base.errors import Unreadable
from companion.base.seating import clean_name, folded
from companion.exchange.name_lists.entries import entries_of
from companion.exchange.name_lists.rows import Across, list_in_file, list_in_text
from tests.companion.exchange.workbooks import ods, skip_under_wine, xlsx

THREE = "Ann Daly; Bo Ó Sé; Cy O'Neill"
SHEET = [
    ["Parish drive"],
    ["No.", "First name", "Surname", "Email", "Phone", "Paid", "Club name"],
    ["1", "Ann", "Daly", "ann@example.com", "087 123 4567", "Yes", "Confey"],
    [],
    ["2", "Bo", "Ó Sé", "", "", "No", "Leixlip"],
    ["3", "Cy", "O’Neill", "cy@example.com", "", "€5", ""],
]


def written(found):
    return "; ".join(" & ".join(side) for side in found.sides)


def read(text, across=Across.PLAYERS):
    return written(list_in_text(text).found(across))


@pytest.mark.parametrize(
    "text",
    [
        "Ann Daly\nBo Ó Sé\nCy O'Neill",
        "\ufeff  Ann \xa0Daly \r\n\r\nBo Ó Sé\r\n\r\nCy O’Neill\r\n",
        "Ann Daly, Bo Ó Sé, Cy O'Neill.",
        "Ann Daly; Bo Ó Sé; Cy O'Neill;",
        "Ann Daly, Bo Ó Sé and Cy O'Neill",
        "Ann Daly, Bo Ó Sé, and Cy O'Neill",
        "Ann Daly,\nBo Ó Sé,\nCy O'Neill",
        "Coming tonight: Ann Daly, Bo Ó Sé, Cy O'Neill",
        "1. Ann Daly\n2) Bo Ó Sé\n#3 - Cy O'Neill\n4.\n5.",
        "1.\tAnn Daly\n2.\tBo Ó Sé\n3.\tCy O'Neill",
        "(1) Ann Daly\n2.Bo Ó Sé\nc) Cy O'Neill",
        "• Ann Daly\n- Bo Ó Sé\n* Cy O'Neill",
        "☑️ Ann Daly 👍🏻\n[x] Bo Ó Sé\n[ ] Cy O'Neill",
        "Names\n-----\nAnn Daly\nBo Ó Sé\nCy O'Neill",
        "St Mary's Hall\n\nName\nAnn Daly\nBo Ó Sé\nCy O'Neill",
        "Tonight:\nAnn Daly (paid)\nBo Ó Sé - €5\nCy O'Neill - not paid",
        "Ann Daly <ann@example.com>, Bo Ó Sé <bo@example.com>, Cy O'Neill <cy@example.com>",
        "Ann Daly 087 123 4567\nBo Ó Sé (555) 123-4567\nCy O'Neill +353 87 1234567",
        "Ann Daly,ann@example.com,Yes\nBo Ó Sé,,No\nCy O'Neill,087 1234567,x",
        'Name,Paid\n"Daly, Ann",Y\n"Ó Sé, Bo",N\n"O\'Neill, Cy",Y',
        "Last Name\tFirst Name\tTown\nDaly\tAnn\tNaas\nÓ Sé\tBo\tClane\nO'Neill\tCy\t",
        "Name;Surname;Member\nAnn;Daly;yes\nBo;Ó Sé;no\nCy;O'Neill;yes",
        "Timestamp,What is your full name?\n1/3/2026,Ann Daly\n2/3/2026,Bo Ó Sé\n,Cy O'Neill",
        "#,Name,#,Name\n1,Ann Daly,2,Bo Ó Sé\n3,Cy O'Neill",
    ],
)
def test_three_players_however_they_are_written(text):
    assert read(text) == THREE
    assert not list_in_text(text).found().unclear


@pytest.mark.parametrize(
    "text",
    [
        "Ann & Bo\nCy and Di\nEve",
        "Ann & Bo, Cy & Di, Eve",
        "Team 1: Ann/Bo\nTeam 2: Cy + Di\nEve",
        "Team 1\tAnn & Bo\nTeam 2\tCy & Di\nTeam 3\tEve",
        "Name,Partner,Partner's phone\nAnn,Bo,0871234567\nCy,Di,\nEve,TBC,",
        "Your name,Partner's name (if any)\nAnn,Bo\nCy,Di\nBo,Ann\nEve,",
        "Team name,Player 1,Player 2\nAces,Ann,Bo\nJacks,Cy,Di\nSolo,Eve,",
        "Name,Team\nAnn,1\nCy,2\nBo,1\nDi,2\nEve,",
        "Pair,Paid\nAnn & Bo,Y\nCy & Di,N\nEve,Y",
    ],
)
def test_two_pairs_and_one_alone(text):
    assert read(text) == "Ann & Bo; Cy & Di; Eve"


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("Ann, Bo & Cy\nDi, Eve and Fay", "Ann & Bo & Cy; Di & Eve & Fay"),
        ("First name,Surname\nAnn & Bo,Daly", "Ann Daly & Bo Daly"),
        ("Forename,Surname,Partner forename,Partner surname\nA,Li,Bo,Ng", "A Li & Bo Ng"),
        ("First name,Surname\nAnn,Cash\nTom,Card", "Ann Cash; Tom Card"),
        ("Mr & Mrs Daly", "Mr Daly & Mrs Daly"),
        (
            "Sandy Rand\nMary-Jo\nPat (Red)\nJ. J.\n7 June",
            "Sandy Rand; Mary-Jo; Pat (Red); J. J.; June",
        ),
        ('"Red Mick\nAnn\n王芳', "Red Mick; Ann; 王芳"),
        ("Ann, Guest, Bo", "Ann; Guest; Bo"),
    ],
)
def test_what_belongs_to_a_name_stays_in_it(text, sides):
    assert read(text) == sides


@pytest.mark.parametrize(
    ("across", "sides"),
    [
        (Across.PLAYERS, "Ann; Daly; Bo; Ryan"),
        (Across.PARTNERS, "Ann & Daly; Bo & Ryan"),
        (Across.ONE_NAME, "Ann Daly; Bo Ryan"),
        (Across.SURNAME_FIRST, "Daly Ann; Ryan Bo"),
        (Across.FIRST_ONLY, "Ann; Bo"),
    ],
)
def test_columns_with_no_heading_are_not_guessed_at(across, sides):
    text = "Ann,Daly,ann@example.com\nBo,Ryan,"
    assert list_in_text(text).found().unclear == ("Ann", "Daly")
    assert read(text, across) == sides


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", lambda: "\r\n".join(map(",".join, SHEET)).encode("utf-8-sig")),
        ("a.CSV", lambda: "\n".join(map(";".join, SHEET)).encode("cp1252")),
        ("a.txt", lambda: "\r\n".join(map("\t".join, SHEET)).encode("utf-16")),
        ("a.xlsx", lambda: xlsx({"Raffle": [["Whiskey"]], "Names": SHEET})),
        ("a.ods", lambda: ods(SHEET)),
    ],
)
def test_a_sign_up_sheet_gives_only_its_names_and_says_what_it_left(tmp_path, name, data):
    if name.endswith(("xlsx", "ods")):
        skip_under_wine()
    (file := tmp_path / name).write_bytes(data())
    found = list_in_file(file).found()
    assert written(found) == THREE
    assert {"'Parish drive' was not read as a name", "The column 'Email' was not read"} <= {
        *found.notes
    }
    assert ("The tab 'Raffle' was not read" in found.notes) == (name == "a.xlsx")
    assert any("accents of 'Bo Ó Sé'" in note for note in found.notes) == (name == "a.CSV")


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("a.txt", b"", "There are no names in it"),
        ("a.csv", b"Name,Paid\n", "There are no names in it"),
        ("a.txt", "Иван\nОльга".encode("cp1251"), "looks garbled"),
        ("a.xlsx", b"Ann", "This is not a workbook"),
        ("a.txt", b"Ann\n" * 257, "It has 257 names. A card night is for at most 120"),
        ("a.csv", b"Ann\n" * 30_000, "It is far too long"),
        ("a.txt", b"Ann " * 300, "a line that is far too long"),
    ],
    ids=range(7),
)
def test_what_is_no_list_is_refused_with_its_cause(tmp_path, name, data, why):
    if name.endswith("xlsx"):
        skip_under_wine()
    (file := tmp_path / name).write_bytes(data)
    with pytest.raises(Unreadable, match=why):
        list_in_file(file)


def entries(text, known=()):
    return entries_of(list_in_text(text).found().sides, known)


def test_a_known_player_in_other_capitals_is_that_player():
    found = entries("ANN DALY\nbo", ["Ann Daly"])
    assert [(e.name, e.is_new, e.doubt) for e in found] == [
        ("Ann Daly", False, ""),
        ("bo", True, ""),
    ]


def test_each_doubt_names_the_name_and_none_is_dropped():
    found = entries("Euchre night\nAnn\nann\nMargaret Bernadette Fitzgerald\nBo & Cy & Di & Ed")
    assert [(e.name, e.is_wanted, e.doubt) for e in found[:5]] == [
        ("Euchre night", False, "'Euchre night' does not look like a name"),
        ("Ann", True, ""),
        ("ann 2", False, "ann is there twice. If it is two people, tick ann 2"),
        (
            "Margaret B Fitzgerald",
            True,
            "'Margaret Bernadette Fitzgerald' is cut to 'Margaret B Fitzgerald'",
        ),
        ("Bo", True, "Bo has too many partners, so each is alone"),
    ]
    assert len({e.side for e in found}) == 8


def test_any_text_gives_names_that_can_be_stored_or_is_refused():
    pieces = [*'\n\n\n,,;\t&"():-.1 \x07\0\u202e\u200d', "Ann", "ANN", "Name", "Surname", "Team"]
    pieces += ["Partner", " and ", "Player 2", "Bo" * 20, "é", "👍", "Mr", "a@b"]
    random, read_well = Random(1), 0
    for _ in range(1500):
        text = "".join(random.choices(pieces, k=random.randint(1, 25)))
        try:
            sides = list_in_text(text).found(random.choice([*Across])).sides
        except Unreadable:
            continue
        names = [entry.name for entry in entries_of(sides, ["Ann"])]
        assert all(clean_name(name) == name and len(name) <= 24 for name in names), text
        assert len({*map(folded, names)}) == len(names) == sum(map(len, sides)), text
        read_well += 1
    assert read_well > 1000


@pytest.mark.parametrize("ending", ["Thanks, Mary", "Many thanks,\nMary", "Cheers Mary"])
def test_a_messages_greeting_and_signature_are_not_ticked(ending):
    found = list_in_text(f"Hi Jo, here's the list:\nAnn & Bo\nCy & Hilda\n{ending}").found()
    wanted = [entry.name for entry in entries_of(found.sides, ()) if entry.is_wanted]
    assert wanted == ["Ann", "Bo", "Cy", "Hilda"] and "Mary" in " ".join(found.notes)
