import csv
import shutil
import sys

import pytest

from companion.store import Store
from tests.commands import run
from tests.tables import SEEDS

HEADER = "game: 25\nplayers: Ann, Bo, Cy\n"


def files(folder, *records):
    paths = [folder / f"{n}.txt" for n in range(len(records))]
    for path, record in zip(paths, records, strict=True):
        path.write_text(record, "utf-8")
    return paths


@pytest.mark.parametrize("cards", [["5s", "KC", "10♥", "5d", "jh"], ["5S,KC, TH 5D;JH"]])
def test_count_takes_cards_as_people_type_them(cards):
    (found,) = run("count", *cards, "--json").objects
    assert found["total"] == sum(part["points"] for part in found["parts"]) == 14
    assert {"kind": "fifteen", "cards": ["5S", "TH"], "points": 2} in found["parts"]


@pytest.mark.parametrize(
    ("more", "status", "said"),
    [
        ([], 0, "4: A flush is four"),
        (["--crib"], 0, "0: No score"),
        (["--no-flushes"], 0, "0: No score"),
        (["--claim", 4], 0, "4 is right"),
        (["--claim", 6], 1, "6 is over: 2 points too many"),
        (["3C"], 2, "not 6"),
    ],
)
def test_count_and_its_flags(more, status, said):
    done = run("count", "2H 4H 6H 8H KS", *more)
    assert (done.returncode, said in done.out + done.err) == (status, True)


def test_count_reads_a_hand_a_line_and_goes_on_after_a_bad_one():
    done = run(
        "count",
        "-",
        "--json",
        text="5H 5S 5D JC 5C\r\n\r\n5H 5H 2C 3C 4C\r\n2H 4H 6H 8H KS".encode("utf-8-sig"),
    )
    assert [found["total"] for found in done.objects] == [29, 4]
    assert (done.returncode, done.err) == (2, "line 3: The five of hearts (5H) is there twice\n")


def test_count_names_near_misses_and_keeps_a_list_to_one_line_a_hand():
    hand, reason = "2H 4H 7H 8H KS", "Four hearts in a crib are no flush: it takes all five"
    assert run("count", hand, "--crib").out == f"2: Fifteen two\n  {reason}\n"
    assert run("count", "-", "--crib", text=hand).out == f"2: Fifteen two. {reason}\n"
    (found,) = run("count", hand, "--crib", "--json").objects
    assert found["near_misses"] == [{"kind": "flush", "cards": hand.split()[:4], "reason": reason}]


def test_peg_calls_each_card_and_adds_nothing_for_the_last():
    assert run("peg", "7h", "8S", "10♦", "--json").objects == [
        {
            "plays": [
                {"card": "7H", "count": 7, "points": 0, "call": "Seven"},
                {"card": "8S", "count": 15, "points": 2, "call": "Fifteen two"},
                {"card": "TD", "count": 25, "points": 0, "call": "Twenty-five"},
            ]
        }
    ]
    last = run("peg", *"3445").out.splitlines()[-1]
    assert last == "5        16     0  Sixteen. 3-4-5 is no run: another 4 came between"


@pytest.mark.parametrize(
    ("cards", "status", "reason"),
    [
        ("K Q J 2", 1, "The two would take the count from 30 past 31"),
        ("K Q J A 2", 1, "The count has reached 31, so the two starts a new one"),
        ("7H 7H", 2, "The seven of hearts (7H) is there twice"),
        ("7H 8", 2, "Give the eight its suit, or leave out every suit"),
        ("", 2, "Give the cards in the order that they were laid, such as 7 8 6"),
    ],
)
def test_peg_refuses_what_cannot_be_a_play(cards, status, reason):
    done = run("peg", *cards.split(), "--json")
    assert (done.returncode, done.out, done.err) == (status, "", f"{reason}\n")


def test_discard():
    (found,) = run("discard", "5H 5S 6D JC 2C KD", "--dealer", "--json").objects
    best = found["discards"][0]
    assert (len(found["discards"]), best["cards"]) == (15, ["6D", "2C"])
    assert best["net"] == pytest.approx(best["hand"] + best["crib"])
    assert run("discard", "5H 5S 6D JC 2C KD").out.count("\n") == 16
    assert "taken for a game of three" in run("discard", "5H 5S 6D JC 2C").out
    assert run("discard", "5H 5S 6D JC 2C", "--players", "3").out.count("\n") == 6


def test_replay_adds_the_chances_only_when_asked(tmp_path):
    paths = files(
        tmp_path,
        "game: euchre\nplayers: Ann, Bo, Cy, Di\nadjust Ann +9\nadjust Bo +9",
        HEADER + "adjust Bo +25",
        "game: auction\nplayers: Ann, Bo",
        "game: snap",
    )
    assert [found["chances"] for found in run("replay", *paths, "--json", "--chances").objects] == [
        pytest.approx({"Ann": 0.66, "Bo": 0.34, "Cy": 0.66, "Di": 0.34}),
        {"Ann": 0, "Bo": 1, "Cy": 0},
        None,
        None,
    ]
    assert "chances" not in run("replay", paths[0], "--json").objects[0]
    assert run("replay", *paths[:3], "--chances").out.splitlines()[1::2] == [
        "  To win: Ann & Cy 66%, Bo & Di 34%",
        "  To win: Ann 0%, Bo 100%, Cy 0%",
        "  The chances are not worked out for this game",
    ]


def test_replay_gives_a_line_a_file_and_the_highest_status(tmp_path, data):
    good, wrong, garbled = files(
        tmp_path, HEADER + "trick Bo", HEADER + "trick Cy\nredo\ntrick Cy", "game: snap"
    )
    assert [
        run("replay", *paths).returncode for paths in ([good], [wrong, good], [garbled, wrong])
    ] == [0, 1, 2]
    done = run("replay", good, wrong, garbled, tmp_path / "missing.txt", "--json")
    assert (
        done.objects[0].items()
        >= {
            "game": "25",
            "scores": {"Ann": 0, "Bo": 5, "Cy": 0},
            "winners": [],
            "dealer": "Ann",
            "turn": "Bo",
            "skunked": {},
            "flags": [],
            "refused": None,
        }.items()
    )
    assert done.objects[1]["refused"] == {"line": 4, "reason": "There is nothing to redo"}
    assert [found["scores"].get("Cy") for found in done.objects] == [0, 5, None, None]
    assert f"{wrong}:4: There is nothing to redo" in done.err
    assert not data.exists()


def test_play_starts_a_game_reports_a_refusal_and_goes_on():
    done = run("play", "--json", text=HEADER + "trick Bo\nredo\n# a comment\ntrick Bo\n")
    assert [found["scores"]["Bo"] for found in done.objects] == [0, 5, 10]
    assert (done.returncode, done.err) == (1, "line 4: There is nothing to redo\n")


def test_play_goes_on_with_the_latest_game_even_if_it_is_won():
    run("play", text=HEADER + "\nadjust Bo +25\n")
    assert [found["winners"] for found in run("play", "--json", text="undo\n").objects] == [
        ["Bo"],
        [],
    ]
    assert run("play").out.startswith("Twenty-Five: Ann 0, Bo 0, Cy 0")


def test_entries_after_a_bad_header_do_not_land_in_an_older_game():
    done = run("play", "--json", text=HEADER + "trick Bo\ngame: 25\nplayers: Ann, Bo\ntrick Bo\n")
    assert (done.returncode, done.objects[-1]["scores"]["Bo"]) == (2, 5)


def test_a_stray_colon_does_not_stop_play():
    done = run(
        "play",
        "--json",
        text=f"Friday: at the club\n{HEADER}\ntrick: Bo\ntrick Bo\ndealer: Bo\ntrick Cy\n",
    )
    assert (done.objects[-1]["scores"]["Cy"], done.err.count("\n")) == (5, 3)


def test_play_keeps_the_cards_before_a_refused_one_and_survives_an_endless_line():
    text = "game: cribbage\nplayers: Zoë, Bo\n" + "x" * 10**6 + "\nplay 7H 8S 8S\n"
    done = run("play", "--json", text=text)
    assert (done.objects[-1]["scores"], done.objects[-1]["refused"]["line"]) == (
        {"Zoë": 2, "Bo": 0},
        4,
    )
    assert "line 3: The line is longer" in done.err


def test_a_second_writer_is_refused_while_readers_work(data, tmp_path):
    run("play", text=HEADER + "adjust Bo +25\n")
    with Store.to_write(data):
        for writer in (["play"], ["import", SEEDS / "euchre" / "by-taps.txt"]):
            done = run(*writer)
            assert (done.returncode, "already keeping score" in done.err) == (2, True)
        assert "Bo won" in run("history").out
        assert run("stats").returncode == run("export", tmp_path / "out").returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", ["", ":4711"], ids=["none", "dead"])
def test_with_no_display_the_app_says_so(display):
    done = run(DISPLAY=display, WAYLAND_DISPLAY="", SDL_VIDEODRIVER="x11" if display else "")
    assert (done.returncode, "companion play" in done.err) == (2, True)


@pytest.mark.parametrize("game", ["25", "euchre", "cribbage"])
def test_the_fast_demo_finishes_with_no_display_and_stores_nothing(game, data):
    done = run("demo", game, "--fast", "--seed", 7, DISPLAY="")
    assert (done.returncode, "Won by" in done.out, data.exists()) == (0, True, False)


def test_a_seed_gives_the_same_demo_again():
    first, again = (run("demo", "25", "--fast", "--seed", 7, DISPLAY="") for _ in range(2))
    assert first.out == again.out != ""


def test_the_demo_takes_house_rules():
    rules = ("--players", 3, "--rule", "benny=yes", "--rule", "hands=1")
    done = run("demo", "euchre", "--fast", "--seed", 7, *rules, DISPLAY="")
    assert (done.returncode, "South" in done.out, "West" in done.out) == (0, True, False)
    assert "After deal" not in done.out


def test_export_then_import_keeps_dates_matches_and_standings(tmp_path):
    names = 'players: =1+1, "[bold]Zoë; @x", "A ""B"", #C"\nstake: 2\nmatch: cup\nfirst-to: 2\n'
    records = [
        f"game: 25\n{names}date: 6 Mar 2026 2{n}:15\nadjust =1+1 +{25 - n}" for n in range(2)
    ]
    records[1] = records[1].replace("date:", "substitute: =1+1 for Old\ndate:")
    assert (
        run("import", *files(tmp_path, *records), *SEEDS.glob("*/*.txt")).out
        == "Imported 14 games\n"
    )
    run("export", tmp_path / "out")
    exported = sorted((tmp_path / "out").glob("*.txt"))
    elsewhere = {"COMPANION_DATA": str(tmp_path / "elsewhere")}
    assert run("import", *exported, **elsewhere).returncode == 0
    for command in (["history", "--json"], ["stats", "--json"], ["stats"]):
        assert run(*command, **elsewhere).out == run(*command).out
    run("export", tmp_path / "again", **elsewhere)
    assert [(tmp_path / "again" / f.name).read_bytes() for f in exported] == [
        f.read_bytes() for f in exported
    ]
    assert "[bold]Zoë; @x" in run("stats").out

    sheet = (tmp_path / "out" / "games.csv").read_bytes()
    assert sheet.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(sheet.decode("utf-8-sig").splitlines()))
    assert (len(rows), rows[0]["winners"], rows[0]["date"]) == (14, "'=1+1", "2026-03-06 20:15")
    assert ";" not in rows[0]["players"].replace("; '@", "")


def test_import_says_what_to_do_with_the_boards_download(tmp_path):
    done = run("import", shutil.make_archive(tmp_path / "games", "zip", SEEDS / "euchre"))
    assert done.returncode and "games.zip: This is a zip file: unzip it" in done.err


def test_import_is_all_or_nothing_and_never_adds_a_game_twice(tmp_path):
    game = HEADER + "trick Bo\n"
    with_id = "id: x\n" + game
    done = run(
        "import",
        *files(
            tmp_path,
            game,
            game.upper(),
            with_id,
            with_id + "trick Bo",
            game.replace("Cy", "New") + "redo",
        ),
    )
    assert (done.returncode, done.out) == (1, "Imported 2 games; 1 already stored; 2 left out\n")
    assert "3.txt: Left out: a stored game has this id" in done.err
    run("export", tmp_path / "out")
    assert (
        run("import", *(tmp_path / "out").iterdir()).out == "Imported 0 games; 2 already stored\n"
    )
    assert "New" not in run("history").out


def test_tonights_standings_say_who_pays_whom():
    run(
        "play",
        text=HEADER + "stake: 3\nadjust Bo +25\n" + HEADER + "date: 2020-01-01\nadjust Cy +25\n",
    )
    (found,) = run("stats", "25", "--tonight", "--rebuild", "--json").objects
    assert [(row["player"], row["wins"], row["pots"]) for row in found["standings"]["25"]] == [
        ("Bo", 1, 1),
        ("Ann", 0, 0),
        ("Cy", 0, 0),
    ]
    assert found["settlement"] == [
        {"payer": payer, "payee": "Bo", "chips": 3} for payer in ("Ann", "Cy")
    ]


def test_commands_other_than_the_app_import_neither_kivy_nor_hardware():
    imported = run("count", "5H 5S 5D JC 5C", PYTHONPROFILEIMPORTTIME="1").err
    assert "companion.games.cribbage" in imported
    assert not any(name in imported for name in ("kivy", "gpiozero", " serial"))


def test_a_hand_with_no_suits_says_what_was_not_counted():
    assert "flushes and nobs were not counted" in run("count", *"788K6").out
    (found,) = run("discard", "5 5 6 J 2 K", "--json").objects
    assert "flushes and nobs were not counted" in found["note"]
