"""The same games, in each of the ways that people lay them out."""

import pytest

from companion.base.errors import Unreadable
from companion.exchange.spreadsheets.found import Ambiguous

SCORED = ["2026-11-03 Ann 121 · Bo 98", "2026-11-14 Bo 121 · Ann 87"]
UNSCORED = ["2026-11-03 Ann beat Bo", "2026-11-14 Bo beat Ann"]


def dated(heads, one, other):
    return f"Date,{heads}\n2026-11-03,{one}\n2026-11-14,{other}\n"


@pytest.mark.parametrize(
    "rows",
    [
        ("Winner,Loser,Winner score,Loser score", "Ann,Bo,121,98", "Bo,Ann,121,87"),
        ("WINNER,Winner's Points,loser,loser_pts", "Ann,121,Bo,98", "Bo,121,Ann,87"),
        ("Winner,Score,Loser,Score", "Ann,121,Bo,98", "Bo,121,Ann,87"),
        ("Loser,Score,Winner,Score", "Bo,98,Ann,121", "Ann,87,Bo,121"),
        ("Winner,Loser,Score", "Ann,Bo,121-98", "Bo,Ann,87 – 121"),
        ("Winner,Loser,Result", "Ann,Bo,121 to 98", "Bo,Ann,121/87"),
        ("Winner,Loser,Loser score", "Ann,Bo,98", "Bo,Ann,87*"),
        ("Winner,Loser,Margin", "Ann,Bo,23", "Bo,Ann,+34"),
        ("Winner,Won by", "Ann,23", "Bo,34"),
        ("Ann,Bo", "121,98", "87,121"),
        ("Ann,Bo", "121.0,98.00", "87,125"),
        ("Ann's score,Bo score,Ann wins,Bo wins,Skunk", "121,98,1,0,", "87,121,1,1,1"),
        ("Game,Ann,Bo,Winner,Notes", "1,121,98,Ann,", "2,87,121,bo,close"),
        ("Ann,Bo,Winner", "121,98,A", "87,121,B"),
        ("Ann,Bo,Ann,Bo", "121,98,1,0", "87,121,1,1"),
        ("Ann,Bo,,Ann wins,1", "121,98,,Bo wins,1", "87,121"),
        ("Ann,Bo,,Player,Wins", "121,98,,Ann,1", "87,121,,Bo,1"),
        ("Ann,Bo,,Date,Ann,Bo", "121,98,,2026-11-14,87,121", ",,,,,"),
        ("Ann,Bo", "121,98\nDate,Bo,Ann", "121,87"),
        ("Ann,Bo,Winner", "121,98,Ann", "87,121,Bo\n,,,Bo\n,,,Bo"),
        ("Ann,Bo", "121,98", "87,121\n,208,219"),
        ("Ann,Bo", "1.21E+02,98", "８７,121"),
        ("Game,Ann,Bo", "1,121,98", "2,87,121\n,High score,121,121\n,Wins,1,1"),
        ("Ann,Bo,Cy", "121,98,", "87,121,-"),
        ("Player 1,Score 1,Player 2,Score 2", "Ann,121,Bo,98", "Ann,87,Bo,121"),
        ("Team A,Team B,Score", "Ann,Bo,121-98", "Ann,Bo,87-121"),
        ("Player,Opponent,Score,Opponent score,Result", "Ann,Bo,121,98,W", "Ann,Bo,87,121,L"),
        ("Players,Score", "Ann v Bo,121-98", "Ann v Bo,87-121"),
        ("Game no,Player,Score", "1,Ann,121\n2026-11-03,1,Bo,98", "2,Bo,121\n2026-11-14,2,Ann,87"),
        (
            "Player,Opponent,For,Against",
            "Ann,Bo,121,98\n2026-11-03,Bo,Ann,98,121",
            "Ann,Bo,87,121\n2026-11-14,Bo,Ann,121,87",
        ),
    ],
    ids=lambda rows: rows[0],
)
def test_games_with_scores(read, told, rows):
    assert told(read(dated(*rows))) == SCORED


@pytest.mark.parametrize(
    "rows",
    [
        ("winner,loser,notes", "Ann,Bo,", 'bo ,Ann.,"skunk, nearly"'),
        ("Winner,Loser", "Ann!,Bo (skunk)", "Bo,Ann"),
        ("1st,2nd", "Ann,Bo", "Bo,Ann\nPlayer,Wins\nAnn,1"),
        ("Who won?", "Ann", "Bo"),
        ("Ann,Bo", "1,0", "0,1"),
        ("Ann,Bo", "x,", ",✓"),
        ("Ann,Bo,Cy", "W,L,", "L,W,"),
        ("Players,Winner", '"Ann, Bo",Ann', "Ann and Bo,Bo"),
        ("Player 1,Player 2,Winner", "Ann,Bo,Ann", "Ann,Bo,Bo"),
        ("Player,Opponent,Won", "Ann,Bo,yes", "Ann,Bo,no"),
        ("Winner,Loser,Winner score,Loser score", "Ann,Bo,,", "Bo,Ann,121,"),
    ],
    ids=lambda rows: rows[0],
)
def test_games_with_only_a_winner(read, told, rows):
    assert told(read(dated(*rows))) == UNSCORED


@pytest.mark.parametrize(
    "rows",
    [
        ("Winners,Losers,Score", "Ann & Cy,Bo & Di,10-7", "Bo and Di,Ann/Cy,11-4"),
        ("Winner 1,Winner 2,Loser 1,Loser 2,Score", "Ann,Cy,Bo,Di,10-7", "Bo,Di,Ann,Cy,11-4"),
        ("Winner,Partner,Loser,Partner,Score", "Ann,Cy,Bo,Di,10-7", "Bo,Di,Ann,Cy,11-4"),
        ("Ann & Cy,Bo & Di,Loners", "10,7,1", "4,11,0"),
        ("Ann & Cy,Bo & Di", "10,7", "4,11"),
        ("Ann,Bo,Cy,Di", "10,7,10,7", "4,11,4,11"),
        (
            "Team 1,Team 2,Team 1 score,Team 2 score",
            "Ann + Cy,Bo + Di,10,7",
            "Ann + Cy,Bo + Di,4,11",
        ),
    ],
    ids=lambda rows: rows[0],
)
def test_partners(read, told, rows):
    assert told(read(dated(*rows), game="euchre")) == [
        "2026-11-03 Ann & Cy 10 · Bo & Di 7",
        "2026-11-14 Bo & Di 11 · Ann & Cy 4",
    ]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_titles_blank_rows_and_totals_in_any_separator_and_encoding(
    read, told, separator, encoding
):
    rows = ("Our games, since 2006", "", "Date,Seán,Bo", "03/11/2026,121,98", ",,", "Date,Seán,Bo")
    text = "\r\n".join((*rows, "14/11/2026,87,121", "15/11/2026,,", "Total,208,219", "Kept by Bo"))
    reading = read(text.replace(",", separator).encode(encoding))
    assert told(reading) == [line.replace("Ann", "Seán") for line in SCORED]
    assert "Passed over, with no game: row 9 and row 10" in reading.notes
    assert any("Windows-1252, with Seán" in n for n in reading.notes) == ("1252" in encoding)


def test_names_from_another_code_page_are_refused(read):
    with pytest.raises(Unreadable, match="looks garbled"):
        read(dated("Анна,Bo", "121,98", "87,121").encode("windows-1251"))


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("2026-11-20,Ann,Bo,121,121", "121–121: A game ends with one side on 121"),
        ("2026-11-20,Ann,Bo,112,98", "112–98: A game ends with one side on 121"),
        ("2026-11-20,Ann,Bo,200,98", "200–98: A game ends with one side on 121"),
        ("2026-11-20,Ann,Bo,98,121", "It says that Ann won, but its scores do not"),
        ("2026-11-20,Ann,Bo,121,9B", "'9B' is not a whole number"),
        ("2026-11-20,Ann,Bo,121,98.5", "'98.5' is not a whole number"),
        ("2026-11-20,Ann,ann,121,98", "Two players are called Ann"),
        ("2026-11-20,Ann,,121,98", "It names no loser"),
        ("2026-11-20,121,98,Ann,Bo", "'121' is a number, where a name should be"),
        ("2026-11-31,Ann,Bo,121,98", "'2026-11-31' is not a date"),
        ("2081-11-20,Ann,Bo,121,98", "The year 2081 has not come yet"),
        ("Christmas,Ann,Bo,121,98", "'Christmas' is not a date"),
        ("2026-11-20,Ann & Cy,Bo,121,98", "The sides are not equal: Ann and Cy v Bo"),
    ],
)
def test_a_row_that_cannot_be_read_is_named_with_its_reason(read, row, reason):
    good = dated("Winner,Loser,Winner score,Loser score", "Ann,Bo,121,98", "Bo,Ann,121,87")
    reading = read(f"{good}\n{row}\n")
    ((where, why, _),) = reading.faults
    assert (len(reading.new), where.row, reason in why) == (2, 5, True), why


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "No games were found"),
        ("Eggs\nMilk\n", "No games were found"),
        ("Date,Winner\n2026-11-03,Ann\n2026-11-04,Ann\n", "not who else played"),
        ("Date,Player,Points\n2026-11-03,Ann,12\n2026-11-03,Bo,9\n", "who played whom"),
        (dated("Opponent,Score", "Bo,121-98", "Bo,87-121"), "not who played them"),
        (dated("Hand,Ann,Bo", "1,20,0", "2,0,31"), "a row for each hand"),
        (dated("Winner,Loser,Notes", 'Ann,Bo,"close', "Bo,Ann,"), "never closed"),
    ],
)
def test_a_file_with_no_games_says_why(read, text, reason):
    with pytest.raises(Unreadable, match=reason):
        read(text)


def test_one_number_is_not_taken_for_a_score_or_a_margin(read):
    reading = read(dated("Winner,Loser,Score", "Ann,Bo,23", "Bo,Ann,2026-10-07"))
    assert "either side's score, or the margin" in reading.faults[0].reason
    assert "Format the column as text" in reading.faults[1].reason


@pytest.mark.parametrize(
    ("dates", "wanted"),
    [
        (("03/11/2026", "14/11/2026"), ("2026-11-03", "2026-11-14")),
        (("11/3/26", "11/14/26"), ("2026-11-03", "2026-11-14")),
        (("3.11.2026", "4.11.2026"), ("2026-11-03", "2026-11-04")),
        (("Tue 3-11-98", "Sat 14-11-98"), ("1998-11-03", "1998-11-14")),
        (("3 Nov 2026", '"November 14th, 2026"'), ("2026-11-03", "2026-11-14")),
        (("11/3/2026 0:00", "11/14/2026 8:30 PM"), ("2026-11-03", "2026-11-14 20:30")),
        (("46329", "2026-11-14T00:00:00"), ("2026-11-03", "2026-11-14")),
        (("3/3/2026", '""""'), ("2026-03-03", "2026-03-03")),
    ],
)
def test_the_whole_column_says_how_to_read_a_date(read, dates, wanted):
    reading = read("Date,Winner,Loser\n" + "".join(f"{date},Ann,Bo\n" for date in dates))
    assert tuple(game.setup.info.date for game in reading.new) == wanted


@pytest.mark.parametrize(
    ("text", "about", "outcomes"),
    [
        (
            "Date,Winner,Loser\n03/11/2026,Ann,Bo\n",
            "day_first",
            {True: ["2026-11-03 Ann beat Bo"], False: ["2026-03-11 Ann beat Bo"]},
        ),
        (
            "Date,Winner,Loser\n2026-11-03,Ann,Bo\n,Bo,Ann\n",
            "blank_dates_repeat",
            {
                True: ["2026-11-03 Ann beat Bo", "2026-11-03 Bo beat Ann"],
                False: ["2026-11-03 Ann beat Bo", "None Bo beat Ann"],
            },
        ),
        (
            'Winner,Loser\n"Roe, Ann","Kay, Bo"\n',
            "commas_in_names",
            {True: ["None Roe, Ann beat Kay, Bo"], False: ["None Roe & Ann beat Bo & Kay"]},
        ),
        (
            "Ann,Bo,Pints\n121,98,2\n90,121,3\n121,99,2\n",
            "players",
            {
                ("Ann", "Bo"): [
                    "None Ann 121 · Bo 98",
                    "None Bo 121 · Ann 90",
                    "None Ann 121 · Bo 99",
                ],
                ("Ann", "Bo", "Pints"): [
                    "None Ann 121 · Bo 98 · Pints 2",
                    "None Bo 121 · Ann 90 · Pints 3",
                    "None Ann 121 · Bo 99 · Pints 2",
                ],
            },
        ),
        (
            "Date,Game,Ann,Bo\n2026-11-03,Golf,12,30\n",
            "lowest_wins",
            {True: ["2026-11-03 Ann 12 · Bo 30"], False: ["2026-11-03 Bo 30 · Ann 12"]},
        ),
    ],
)
def test_what_is_ambiguous_is_asked(read, told, text, about, outcomes):
    with pytest.raises(Ambiguous) as asked:
        read(text)
    assert (asked.value.about, {value for _, value in asked.value.choices}) == (about, {*outcomes})
    assert {answer: told(read(text, **{about: answer})) for answer in outcomes} == outcomes


def test_dates_that_disagree_are_asked_about_and_the_others_are_then_named(read):
    text = "Date,Winner,Loser\n14/11/2026,Ann,Bo\n11/15/2026,Ann,Bo\n"
    with pytest.raises(Ambiguous, match="Some dates begin with the day"):
        read(text)
    assert [fault.where.row for fault in read(text, day_first=True).faults] == [3]


def test_the_game_is_asked_for_only_where_the_file_names_none(read):
    text = "Game,Winner,Loser\nGin Rummy,Ann,Bo\nGolf,Ann,Bo\ncribage,Ann,Bo\n"
    reading = read(text, game=None)
    assert [game.setup.kind.key for game in reading.new] == ["gin", "sheet:golf"]
    assert reading.faults[0].reason == "'cribage' is not a game here. Did you mean Cribbage?"
    assert len(read(text, other_games=False).new) == 1
    with pytest.raises(Ambiguous, match="Which game"):
        read(f"{text},Ann,Bo\n", game=None)


@pytest.mark.parametrize(
    ("game", "scores", "targets", "faults"),
    [
        ("cribbage", ("121,98", "61,45"), [121, 61], 0),
        ("euchre", ("11,10", "12,4", "11,2"), [11, 10, 10], 0),
        ("euchre", ("5,3", "2,6"), [5, 5], 0),
        ("euchre", ("10,7", "11,4", "9,7"), [10, 10], 1),
    ],
)
def test_other_rules_are_taken_only_where_the_rows_show_them(read, game, scores, targets, faults):
    heads = "Ann,Bo" if game == "cribbage" else "Ann & Cy,Bo & Di"
    reading = read("\n".join((heads, *scores)), game=game, figures="scores")
    assert ([game.setup.target for game in reading.new], len(reading.faults)) == (targets, faults)
    assert any("Taken as played to" in note for note in reading.notes) == (not faults)


def test_a_sheet_with_the_newest_game_first_keeps_the_order_of_each_day(read, told):
    text = "Date,Winner,Loser\n2026-11-14,Bo,Ann\n2026-11-03,Cy,Bo\n2026-11-03,Ann,Bo\n"
    assert [line.split()[1] for line in told(read(text))] == ["Ann", "Cy", "Bo"]


@pytest.mark.parametrize(
    ("figures", "rows", "winners"),
    [
        ("wins", ("2,1", "0,0", ",2"), "Ann Bo Ann Bo Bo"),
        ("running", ("1,0", "1,1", "3,1"), "Ann Bo Ann Ann"),
        ("running", ("412,398", "413,398", "413,400"), "Ann Bo Bo"),
    ],
)
def test_figures_that_may_count_games_are_asked_about(read, figures, rows, winners):
    text = "\n".join(("Date,Ann,Bo", *(f"2026-11-0{n},{row}" for n, row in enumerate(rows, 1))))
    with pytest.raises(Ambiguous, match="What are the figures under Ann and Bo"):
        read(text)
    reading = read(text, figures=figures)
    assert [name for game in reading.new for name in game.winners] == winners.split()
    assert any("starts from 412–398" in note for note in reading.notes) == ("412" in text)


def test_a_running_count_beside_the_winner_is_no_score(read, told):
    text = "Winner,Ann,Bo\nAnn,1,0\nditto,2,0\nBo,2,1\n"
    assert told(read(text)) == ["None Ann beat Bo"] * 2 + ["None Bo beat Ann"]


def test_one_slip_in_a_couples_list_of_winners_spoils_only_its_row(read):
    reading = read("Who won,Notes\n" + "Ann\nBo\n" * 10 + "Boo\n")
    assert (len(reading.new), [fault.where.row for fault in reading.faults]) == (20, [22])


def test_named_scores_are_never_swapped_to_suit_the_winner(read):
    reading = read(dated("Player 1,Player 2,Score,Winner", "Ann,Bo,121-98,Bo", "Ann,Bo,87-121,Bo"))
    assert [fault.where.row for fault in reading.faults] == [2]


def test_the_lowest_score_wins_in_the_stored_rules_too(read):
    (game,) = read("Ann,Bo,Winner\n50,30,Bo\n", game="Golf").new
    assert (game.setup.lowest_wins, game.winners) == (True, ("Bo",))
