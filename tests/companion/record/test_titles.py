"""A title above the header is passed over and named, unless it could be a setting."""

import pytest

from companion import Unreadable, replay
from companion.record.replay import titles_of
from tests.commands import run

GAME = "game: 25\nplayers: Ann, Bo, Cy, Di\n"
EUCHRE = "game: euchre\nplayers: Ann, Bo, Cy, Di\n"
CRIBBAGE = "game: cribbage\nplayers: Ann, Bo\n"
AUCTION = "game: auction\nplayers: Ann, Bo\n"
WITH_BENNY = EUCHRE.replace("Di", "Benny")

PLAIN = """Table 3 | Round 2 | Game 1 | Game 2 of 3 | Match 2: the return | Games night | March
    Season 2026 | House of cards | Score sheet | Tel: 555 0123 | sep=, | Final! | Late game
    Stage: final | Steak night | Players Lounge | Game of the year | A great deal of fun | Bognor
    The 45th drive | Best friends | Penny for the guy | Poker: next week | Ночь"""
DATES = """Friday 25 Dec, 20:30 | Time: 20:10 | 25/12/2026 | 10.5.26 | 2026-10-05 | 15/10 | May 5
    5 March 2026 | 5th of May | 10-Oct-26 | Dec. 20, 2026 | 5-10 June | Friday 20 | 7 to 10pm
    8.30 to 10.30 | 10 p.m. | Ten o'clock | 20h15 | 2026-10-05 20:15:10 | 2026-10-05T20:15"""
IN_THE_MANUAL = """Host: Ann | Hosts: Ann & Bo | Host: Benny | Host: Mary Ann | Deck: blue
    Deck: Bicycle 808 | Round: final | Table: kitchen | Event: Christmas | Event: Ann's £5 night"""
TITLES = (
    *((game, f"{PLAIN} | {DATES} | {IN_THE_MANUAL}") for game in (GAME, EUCHRE, CRIBBAGE, AUCTION)),
    (GAME, "Stick the dealer | Five-card | No muggins | 10 hands | 30 for 60 | Week 7 | No teams"),
    (GAME, "Play to twenty-five | Ann deals | Ann, Bo, Cy and Di | Ann v Bo v Cy v Di"),
    (GAME + "target: 45", "Twenty-Five | 25 | 45s"),
    (EUCHRE, "High Jinks | Loser deals | Five card draw | Partners | Irish Club | Flat 45"),
    (CRIBBAGE, "Twice round | Ann v Bo | Week 10 | Result 121-90 | Ann has the box"),
    (AUCTION, "45s | Auction 45s | Friday's Forty-Fives | 120s"),
)
# Each of these is refused, unless the header has the lines that stand before it.
SETTINGS = (
    (GAME, "target: 45", "Play to 45 | Played to forty-five | First to 45 | 45 up | Target = 45"),
    (GAME, "target: 45", "traget: 45 | - play to 45 | Hasta 45 | 45pts | Twenty-Five to 45 | 45"),
    (GAME, "target: 45", '"Friday 25 Dec, 45 up" | Target\uff1a45 | Host: Ann, and out at 45'),
    (GAME, "target: 100", "We stop at a hundred | Round: last, to 100"),
    (GAME, "dealer: Bo", "dealer Bo | First dealer: Bo | Bo to deal | deeler Bo | Dealt by BO"),
    (GAME, "dealer: Bo", "Deal: Bo | Host: Ann, Bo deals | Host: Bo deals"),
    (GAME, "jink: yes", "Jink | With jinks | jnik: yes | Jinking"),
    (GAME, "jink: no", "No jink | Jinks off"),
    (GAME, "rules: irish", "Irish rules | Ranking: Irish | Irish"),
    (GAME, "teams: 2", "Two teams | teams 2 | Teams | Playing in pairs"),
    (GAME, "stake: 2", "Stake 2 | stak: 2 | Ante 2 | 2 chips in"),
    (GAME, "stake: £5", "Stakes: £5 | Prize £5.00 | Five pounds each | Einsatz 5£ | 5 quid"),
    (GAME, "stake: 20p", "20p a go | 5 May, 20 pence"),
    (GAME, "stake: €1", "A euro a game | 1,00 €"),
    (GAME, "first-to: 3", "Best of 5 | Best of five | First to 3 | first-to 3"),
    (EUCHRE, "target: 11", "Elf Punkte (11) | Eleven wins | Dec 11 points"),
    (EUCHRE, "first-to: 10", "First to 10 games"),
    (EUCHRE, "stick-the-dealer: yes", "Stick the dealer | stick-the-dealer yes | Midwestern"),
    (EUCHRE, "defend-alone: yes", "Defending alone allowed"),
    (EUCHRE, "deck: 32", "32-card deck | Deck of 32 | 32 cards | Deck: thirty-two"),
    (EUCHRE, "no-trump: yes", "No trumps allowed | With no-trump"),
    (EUCHRE, "no-trump: no", "No-trump off | No trumps not allowed"),
    (EUCHRE, "hands: 8", "Eight hands a round | Friday, play 8 hands | hands = 8"),
    (WITH_BENNY, "benny: yes", "With the Benny | With a joker"),
    (CRIBBAGE, "target: 61", "Once round | Sixty-one | Quick one (61) | House rules: 61"),
    (CRIBBAGE, "muggins: no", "Without muggins | mugins: no | Muggins off"),
    (CRIBBAGE, "flushes: no", "No flush"),
    (CRIBBAGE, "five-card: yes", "Five-card | 5 card crib"),
    (CRIBBAGE, "skunk-doubles: yes", "Skunks count double"),
    (CRIBBAGE, "dealer: Bo", "Bo's crib | First box: Bo"),
    (AUCTION, "joker: yes", "With jokers | Joker on | jokr: yes"),
    (AUCTION, "sixty: no", "No 30 for 60"),
    (AUCTION, "target: 60", "Play to sixty | Short one, 60"),
    (AUCTION, "target: 110\njoker: yes", "Irish 110 | 110"),
)


def each(text):
    return [item.strip() for item in text.replace("\n", "|").split("|")]


@pytest.mark.parametrize(("game", "titles"), TITLES)
def test_a_title_is_passed_over_and_named(game, titles):
    for title in each(titles):
        assert replay(f"{title}\n{game}").setup == replay(game).setup
        assert [found.text for found in titles_of(f"{title}\n{game}")] == [title.strip(",")]


@pytest.mark.parametrize(("game", "fields", "lines"), SETTINGS)
def test_a_setting_is_refused_by_its_key_unless_the_header_agrees(game, fields, lines):
    for line in each(lines):
        with pytest.raises(Unreadable, match=f"in the header as '{fields.split()[0]} ") as error:
            replay(f"Friday\n{line}\n{game}")
        assert (error.value.line, titles_of(f"Friday\n{line}\n{game}")) == (2, [])
        assert replay(f"{line}\n{game}{fields}").setup == replay(game + fields).setup


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (
            GAME,
            "Geber: Bo | Ann starts on 7 | Ann doesn't deal | Week 10 | ₹50 each | Penny a point",
        ),
        (GAME + "rules: irish", "Irish rules, play to 45 | Basic ranking"),
        (GAME + "stake: £5", "€5 | £5 and 50p a jink | Stake 25"),
        (GAME + "jink: yes", "No jink"),
        (GAME + "teams: 2", "3 teams | No teams"),
        (GAME + "target: 45", "Play to twenty-five | 25 up"),
        (GAME + "event: Cup\nround: 1", "Round 2"),
        (EUCHRE, "Screw the dealer | Ann sticks the dealer | Benny: yep | Deck: blue, to 11"),
        (CRIBBAGE, "Play to 100 | Muggins | Club play"),
    ],
)
def test_a_title_that_the_header_does_not_bear_out_is_refused(game, lines):
    for line in each(lines):
        with pytest.raises(Unreadable, match="could be a setting"):
            replay(f"{line}\n{game}")


@pytest.mark.parametrize(
    "lines",
    ["event: Friday", "Event: Friday\nRound: 2", "Deck: 32\nBenny: Yes", "Date: 5 May 2026"],
)
def test_a_field_may_stand_among_the_titles(lines):
    record = f"Host: Ann\n{lines}\n=====\n# Late\n{EUCHRE}"
    assert replay(record).setup == replay(EUCHRE + lines).setup
    assert [title.text for title in titles_of(record)] == ["Host: Ann"]


@pytest.mark.parametrize(
    "title", ["{} & {} v {} & {}", "{}/{} vs {}/{}", "Partners: {} and {}, {} and {}"]
)
def test_the_partners_in_a_title_must_be_those_of_the_header(title):
    seated, side_by_side = (
        title.format(*names.split()) for names in ("Cy Ann Bo Di", "Ann Bo Cy Di")
    )
    for game in (EUCHRE, GAME + "teams: 2"):
        assert replay(f"{seated}\n{game}").setup == replay(game).setup
    with pytest.raises(Unreadable, match=r"partners of Ann and Bo.*sit apart"):
        replay(f"{side_by_side}\n{EUCHRE}")
    with pytest.raises(Unreadable, match="no teams"):
        replay(f"{seated}\n{GAME}")


@pytest.mark.parametrize("command", ["replay", "import"])
def test_a_command_names_each_title_on_standard_error(command, tmp_path):
    (file := tmp_path / "game.txt").write_text(f"New Year\n\nDeck: blue\n{EUCHRE}")
    done = run(command, file)
    named = [
        f"{file}:1: Passed over as a title: New Year",
        f"{file}:3: Passed over as a title: Deck: blue",
    ]
    assert (done.returncode, done.err.splitlines()) == (0, named)


def test_play_names_each_title_too():
    done = run("play", text=f"Host: Ann\nDeck: blue\n{EUCHRE}make Bo hearts\nmarch")
    assert "line 1: Passed over 'Host: Ann'" in done.err
    assert "line 2: Passed over 'Deck: blue'" in done.err
    assert "Bo & Di 2" in done.out


@pytest.mark.parametrize(
    ("title", "advice"),
    [
        ("Tenner in", "'stake: …'"),
        ("1.50 each", "'stake: …'"),
        ("100 руб", "'stake: …'"),
        ("Screw the dealer", "'stick-the-dealer: …'"),
        ("Ann's birthday", "names a player"),
    ],
)
def test_the_advice_fits_the_title(title, advice):
    with pytest.raises(Unreadable, match=advice):
        replay(f"{title}\n{EUCHRE}")
