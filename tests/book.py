"""Old tallies and seasons for tests."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random

from companion.evening.nights.night import CardNight
from companion.exchange.spreadsheets.files import open_file
from companion.exchange.spreadsheets.found import Answers
from companion.exchange.spreadsheets.reading import read
from companion.games import FORMATS, KINDS
from companion.record.replay import read_record
from companion.store.tables.refereed import Refereed
from companion.table.host import Host
from companion.table.table import Table

TONIGHT = date(2026, 3, 6)


def tally_text(games, names=("Ann", "Bo"), every=1):
    """A couple's sheet of Cribbage, with a game every so many days up to last night."""
    chance, rows = Random(1), [f"Date,{names[0]},{names[1]}"]
    for number in range(games):
        scores = chance.sample([121, min(120, round(chance.gauss(104, 13)))], 2)
        day = TONIGHT - timedelta(1 + int((games - 1 - number) * every))
        rows.append(f"{day},{scores[0]},{scores[1]}")
    return "\n".join(rows) + "\n"


def reading_of(file, store, **answers):
    return read(open_file(file), Answers(**answers), store)


def import_file(file, store, **answers):
    reading = reading_of(file, store, **answers)
    list(store.batches.adding(file.name, reading.new))
    return reading


def add_result(store, players, entry, date="2026-03-01", game="cribbage", more=""):
    id = store.games.highest_number() + 1
    text = f"game: {game}\nplayers: {players}\ndate: {date}\nid: past-{id}\n{more}\n{entry}"
    store.games.add_imported(Refereed.of_entries(read_record(text)))


def play_a_season(store, names, nights, rounds=9, game="cribbage", season="Winter league", seed=1):
    """A night a week up to last week, each with random results. It gives the host."""
    chance = Random(seed)
    for week in range(1, nights + 1):
        day = TONIGHT - timedelta(7 * (nights + 1 - week))
        when = datetime(day.year, day.month, day.day, 19)
        host = Host(store, Table(store, lambda when=when: when))
        here = tuple(chance.sample(names, max(4, len(names) - chance.randrange(3))))
        plan = {"kind": KINDS[game], "options": FORMATS[game].options, "here": here}
        with store.transaction():
            host.start(CardNight(name=f"Week {week}", season=season, **plan), rounds)
            progress = host.progress(f"Week {week}")
            for round in range(1, rounds + 1):
                for sitting in progress.sittings(round):
                    scores = (121, chance.randrange(80, 121)) if game == "cribbage" else (9, 5)
                    host.report(sitting, chance.sample(scores, 2))
            host.change(replace(progress.night, round=rounds, ended=True))
    return host
