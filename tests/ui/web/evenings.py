"""Things for the board to show. Each function plays its evening into a store, tonight."""

from dataclasses import replace

from companion import new_game, replay
from companion.base.cards import Suit
from companion.base.money import Money
from companion.engine.entries import Trick
from companion.engine.log import add
from companion.evening.nights.kitty import Kitty, SidePrize
from companion.evening.nights.night import CardNight, Movement
from companion.games import FORMATS, KINDS
from companion.games.euchre.rules.entries import MakeTrumps
from companion.present.night_format import Teaming
from companion.table.host import Host
from companion.table.table import Table
from tests import tables, whole_games
from tests.book import play_a_season
from tests.companion.helpers import enter
from tests.nights import FRIDAY, end, play_round
from tests.tables import NAMES, SEEDS

LONG = tuple(f"{name}-Marguerite Wolfeschlegel"[:24] for name in NAMES)
LONGEST = tuple(f"{name} Wolfeschlegelsteinhausenbergerdorff the Younger of Mull" for name in NAMES)
CROWD = tuple(f"{name} {surname}" for surname in ("Roe", "Day") for name in NAMES)
NINE = (
    *("Mary Ann", "Christopher", "Siobhán", "Bartholomew", "Margaret"),
    *("Mohammed", "Jo", "Wolfgang", "Alexandria"),
)
HALL = tuple(f"{name} {last}" for last in ("Ryan", "Reilly", "Kelly", "Walsh") for name in NINE[:8])
_FIRST = (*NINE, "Aoife", "Declan", "Eileen", "Frank", "Gráinne", "Hugh", "Kathleen", "Liam")
_LAST = "Ryan", "Reilly", "Kelly", "Walsh", "Byrne"
FULL_HALL = tuple(
    f"{name} {last}"
    for last in _LAST
    for name in (*_FIRST, "Niamh", "Orla", "Pat", "Rose", "Tom", "Úna", "Vincent")
)
NAMELESS = tuple(f"Player {n}" for n in range(1, 121))
WIDE = "欧阳小明", "司马相如", "王芳🎉🎉", "山田太郎"
BACKWARD = "שרה", "محمد علي", "דוד", "فاطمة"


def play(store, record):
    """Start a game from a record, as if each entry had been tapped."""
    game, table = replay(record), Table(store)
    with store.db.transaction():
        table.start(replace(game.setup, info=replace(game.setup.info, id=None, date=None)))
        for entry in game.entries:
            table.take(add(entry))
    return table


def nothing(store):
    pass


def euchre(store, names=NAMES):
    a, b, c, d = names[:4]
    header = f"game: euchre\nplayers: {a}, {b}, {c}, {d}\nstake: 50p\nmatch: cup\nfirst-to: 2\n"
    play(store, f"{header}result 10 6")
    earlier = f"make {a} spades\nmade\nmake {d} clubs\nmarch\nadjust {a} +6\nadjust {b} +7\n"
    tricks = "play AS KS 9S TS\nplay 9C AC TC QC\nplay AH JD 9H"
    return play(store, f"{header}{earlier}make {b} hearts\n{tricks}")


def cribbage(store, names=NAMES, players=2):
    a, b = names[:2]
    header = f"game: cribbage\nplayers: {', '.join(names[:players])}\nstake: 2\n"
    if players == 2:
        play(store, f"{header}result 121 98")
    pegs = f"adjust {a} +62\nadjust {b} +41\npeg {a} 2\npeg {b} 3\npeg {a} 4\n"
    return play(store, f"{header}{pegs}show {b} 4H 5S 5D 6C KC")


def cribbage_for_three(store):
    return cribbage(store, players=3)


def twenty_five(store, names=NAMES, players=5):
    header = f"game: 25\nplayers: {', '.join(names[:players])}\nstake: 1\n"
    play(store, header + f"trick {names[1]}\n" * 5)
    tricks = "".join(f"trick {names[n % players]}\n" for n in (0, 1, 1, 2, 4, 1, 1))
    cards = " ".join(["KD", "9D", "7C", "JC", "2H", "3H", "4H", "6H"][: players - 1])
    return play(store, f"{header}{tricks}trump clubs\nplay {cards}")


def nine_players(store):
    return twenty_five(store, NINE, 9)


def three_kinds_of_game(store):
    nine_players(store)
    euchre(store, NINE)
    header = f"game: cribbage\nplayers: {NINE[1]}, {NINE[3]}\n"
    return play(store, f"{header}turn 5S\nplay 2H 3D 7H 4D 6C")


def nine_long_names(store):
    return twenty_five(store, LONG, 9)


def long_teams(store):
    return euchre(store, HALL[1::2])


def longest_names(store):
    return euchre(store, LONGEST)


def auction(store):
    header = f"game: auction\nplayers: {', '.join(NAMES[:6])}\n"
    return play(
        store, f"{header}adjust Ann +85\nadjust Bo -20\nbid Cy 25 spades\ntrick Cy\ntrick Di"
    )


def winner(store):
    return play(store, (SEEDS / "cribbage" / "by-cards.txt").read_text("utf-8"))


def comeback(store):
    return play(store, whole_games.record_of(tables.cribbage(), whole_games.cribbage_by_taps, 3))


def long_euchre_winners(store):
    game = new_game("euchre", LONG[:4])
    return play(store, whole_games.record_of(game, whole_games.euchre_hand, 7))


def nine_with_their_chances(store):
    store.settings.change(chances_in_play=True)
    return nine_players(store)


def _night(store, game, here, name=FRIDAY):
    host = Host(store, table := Table(store))
    plan = {"options": FORMATS[game].options, "entry": Money(200, "£"), "prizes": (70, 30)}
    night = CardNight(name=name, kind=KINDS[game], here=here, paid_at_door=False, **plan)
    with store.db.transaction():
        host.start(night, 4)
    return host, table


def card_night(store, game="euchre", here=CROWD[:13]):
    """The first round is in, and so is the first table of the second."""
    host, table = _night(store, game, here)
    tables = range(len(host.progress(FRIDAY).sittings(1)))
    with store.db.transaction():
        results = [(121, 118 - 3 * n) if game == "cribbage" else (9 + n, 4) for n in tables]
        play_round(host, *results)
        host.report(host.progress(FRIDAY).sittings(2)[0], results[-1])
    return host, table


def seats_taken(store):
    return _night(store, "euchre", NINE)


def cribbage_club(store):
    return card_night(store, "cribbage", NINE)


def hall(store):
    return card_night(store, here=HALL)


def live_in_a_hall(store):
    host, table = hall(store)
    host.score_here(host.progress(FRIDAY).sittings(2)[1])
    a, b = table.game.setup.seating.names[:2]
    enter(table, f"make {a} clubs", "made", f"make {b} diamonds", f"trick {b}")


def cribbage_in_a_hall(store):
    host, table = card_night(store, "cribbage", HALL)
    host.score_here(host.progress(FRIDAY).sittings(2)[1])
    enter(table, f"peg {table.game.setup.seating[0]} 6")


def night_ended(store):
    end(card_night(store)[0])


def game_after_a_night(store):
    night_ended(store)
    return twenty_five(store)


def side_game_won(store):
    card_night(store)
    return winner(store)


def side_game_of_nine_won(store):
    card_night(store)
    return play(store, f"game: 25\nplayers: {', '.join(NINE)}\nadjust {NINE[1]} +25")


def side_game_of_nine(store):
    card_night(store)
    return nine_players(store)


def side_game_of_six(store):
    two_tables(store)
    return twenty_five(store, NINE, 6)


def side_game_of_four(store):
    card_night(store)
    return hearts(store)


def one_table(store):
    return card_night(store, here=NINE[:5])


def two_tables(store):
    return card_night(store, here=NINE)


def small_night_ended(store):
    end(card_night(store, here=LONG[:9])[0])


def live_at_one_table(store):
    host, table = _night(store, "euchre", NINE[:4])
    host.score_here(host.progress(FRIDAY).sittings(1)[0])
    enter(table, f"make {table.game.setup.seating[0]} clubs", "made")


def live_at_two_tables(store):
    host, table = two_tables(store)
    host.score_here(host.progress(FRIDAY).sittings(2)[1])
    enter(table, f"make {table.game.setup.seating[0]} clubs", "made")


def wide_names(store):
    game = new_game("cribbage", WIDE[:3])
    return play(store, whole_games.record_of(game, whole_games.cribbage_by_taps, 3))


def backward_names(store):
    return euchre(store, BACKWARD)


def season_night(store):
    play_a_season(store, NINE, 3, rounds=9)
    host, table = cribbage_club(store)
    host.put_in_season(host.progress(FRIDAY).night, "Winter league")
    return host, table


def hall_ended(store):
    """Partners are level after one round, so two share first place and two share third."""
    host, _ = _night(store, "euchre", HALL)
    with store.db.transaction():
        play_round(host, *((9 + n, 4) for n in range(8)))
    end(host)


def big_night(store, game, here, rounds=4, **plan):
    host = Host(store, Table(store))
    options = FORMATS[game].options
    host.start(CardNight(name=FRIDAY, kind=KINDS[game], options=options, here=here, **plan), rounds)
    return host


def report(store, host, leaving=0):
    """Give this round a result at all but some of its tables."""
    progress = host.progress(FRIDAY)
    sittings = progress.sittings(progress.night.round)
    with store.transaction():
        for n, sitting in enumerate(sittings[leaving:]):
            is_cribbage = sitting.setup.kind.stops_at_target
            scores = (121, 119 - n) if is_cribbage else (9 + n % 8, 3 + n // 8)
            host.report(sitting, sitting.won_by(n % 2) or scores)


def start_the_clock(host):
    host.set_clock(FRIDAY, 20, is_running=True)


def full_hall(store):
    return big_night(store, "euchre", FULL_HALL)


def full_hall_of_long_names(store):
    start_the_clock(big_night(store, "euchre", tuple(f"{n}-Fitzgerald"[:24] for n in FULL_HALL)))


def fundraiser(store):
    start_the_clock(big_night(store, "euchre", FULL_HALL[::2][:59]))


def full_hall_playing(store):
    report(store, host := big_night(store, "cribbage", FULL_HALL), leaving=3)
    start_the_clock(host)


def full_hall_ended(store):
    kitty = Kitty(one_in=4, is_rounded=True, side_prizes={SidePrize.BEST_ROUND: 1000})
    host = big_night(store, "euchre", FULL_HALL, entry=Money(500, "€"), kitty=kitty)
    report(store, host)
    end(host)


def drive(store, here=FULL_HALL[:82], **plan):
    return big_night(store, "25", here, teaming=Teaming(2, 3), movement=Movement.UP, **plan)


def drive_playing(store):
    report(store, drive(store), leaving=5)


def drive_ended(store):
    kitty = Kitty(side_prizes={SidePrize.JACKPOT: 2000}, jackpot_wins=4, brought_forward=6000)
    host = drive(store, FULL_HALL[:12], entry=Money(500, "€"), prizes=(70, 30), kitty=kitty)
    report(store, host)
    end(host)


def nameless_drive(store):
    report(store, host := drive(store, NAMELESS[:16]), leaving=1)
    start_the_clock(host)
    return host


def scoring_at_a_drive(store):
    host = drive(store, NAMELESS[:84])
    host.score_here(host.progress(FRIDAY).sittings(1)[2])
    start_the_clock(host)


def timed_side_game(store):
    start_the_clock(card_night(store)[0])
    return nine_players(store)


def few_move_up(store):
    return big_night(store, "euchre", NINE, movement=Movement.UP)


def no_seats_known(store):
    host = drive(store)
    host.move_on(replace(host.under_way, round=2))
    start_the_clock(host)


def hostile(store, names, title):
    """Four players at a night of this title, in its second round. Each has taken a trick."""
    host, table = _night(store, "euchre", names, title)
    host.report(host.progress(title).sittings(1)[0], (9, 4))
    host.change(replace(host.progress(title).night, round=2))
    host.score_here(host.progress(title).sittings(2)[0])
    with store.db.transaction():
        for entry in (MakeTrumps(1, Suit.CLUBS), *map(Trick, range(4))):
            table.take(add(entry))


def hearts(store):
    hands = "score 0 13 5 8\nscore 4 1 18 3\nscore 26 0 0 0\nscore 2 7 1 16"
    return play(store, f"game: hearts\nplayers: {', '.join(NINE[:4])}\n{hands}")


def spades(store):
    hands = "bids nil 4 2 5\ntricks 1 5 1 6\nbids 4 blind 3 3\ntricks 5 0 4 4\nbids 3 nil 4 5"
    return play(store, f"game: spades\nplayers: {', '.join(LONG[:4])}\n{hands}")


def sheet_of_nine(store):
    header = f"game: sheet\ncalled: Five Crowns\nwins: lowest\nplayers: {', '.join(NINE)}\n"
    return play(store, header + "score 120 -45 0 310 75 105 -200 15 60\n" * 5)


def only_the_winner(store):
    return play(store, f"game: cribbage\nplayers: {', '.join(NINE[:2])}\nwon {NINE[1]}")


def gin_won(store):
    return play(store, (SEEDS / "gin/by-taps.txt").read_text("utf-8"))


EVENINGS = (
    *(hearts, spades, sheet_of_nine, gin_won, only_the_winner, season_night),
    *(nothing, euchre, cribbage, cribbage_for_three, twenty_five, auction, winner),
    *(nine_players, nine_long_names, long_teams, longest_names, three_kinds_of_game),
    *(seats_taken, cribbage_club, hall, live_in_a_hall, cribbage_in_a_hall),
    *(night_ended, hall_ended, comeback, long_euchre_winners, nine_with_their_chances),
    *(game_after_a_night, side_game_won, side_game_of_nine_won),
    *(side_game_of_nine, side_game_of_six, side_game_of_four),
    *(one_table, two_tables, small_night_ended, live_at_one_table, live_at_two_tables),
    *(full_hall, full_hall_of_long_names, fundraiser, full_hall_playing, full_hall_ended),
    *(drive_playing, drive_ended, nameless_drive, scoring_at_a_drive),
    *(timed_side_game, few_move_up, no_seats_known),
)
