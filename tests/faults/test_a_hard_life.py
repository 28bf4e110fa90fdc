"""Play, kills, flips, restores and other people's files at random, against what was acknowledged.

The model is only the last state that the store acknowledged, as a user could read it.
"""

import json
import shutil
import subprocess
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from companion import Refused, Unreadable
from companion.base.cards import DECK
from companion.engine.log import UndoRedo, add
from companion.evening.pot import Payment
from companion.exchange.backup_files import write_backup
from companion.present.house_rules import with_choice
from companion.store import Store
from companion.store.db import journal
from companion.store.db.files import FILE_NAME, journal_of, log_of, size_of
from companion.store.safety import background, backups
from companion.store.safety.restoring import last_set_aside
from companion.table.correction import replayed
from companion.table.table import Table
from tests import stores
from tests.chance import any_entry, any_setup
from tests.commands import COMMAND
from tests.companion.helpers import NIGHT
from tests.stores import everything, everything_in
from tests.tables import FULL

SEEDS, ROUNDS = (range(40), 40) if FULL else (range(2), 14)


def do_something(chance, store, table):
    players = store.players.all()
    one, other = chance.sample(players, 2) if players[1:] else (None, None)
    match chance.randrange(20) if table.has_game and one else 0:
        case 0:
            table.start(any_setup(chance))
        case 1:
            table.delete(chance.choice(store.games.numbers()))
        case 2:
            store.players.rename(one.id, f"Name {chance.randrange(999)}")
            table.reload()
        case 3:
            store.players.merge(one.id, other.id)
            table.reload()
        case 4:
            store.payments.mark_paid(table.evening, "", Payment(one.name, other.name, 1))
        case 5:
            store.tags.move("Deck 1", chance.choice(DECK), chance.choice(["04A1B2C3", "04FFB2C3"]))
        case 6:
            setup = table.game.setup
            option = chance.choice([o for o in setup.kind.options if not o.seats_players])
            setup = with_choice(setup, option, chance.choice(option.values))
            table.change_rules(replayed(table.game, setup)[0])
        case 7 | 8:
            table.take(chance.choice(list(UndoRedo)))
        case _:
            table.take(add(any_entry(chance, table.game.setup)))


class Device:
    def __init__(self, chance, folder):
        self.chance, self.folder, self.path = chance, folder, folder / FILE_NAME
        self._names = (folder.with_name(f"{folder.name}-{n}") for n in range(10**6))
        self.known = None
        self.play()

    def spare(self):
        return next(self._names)

    def play(self):
        """Start, check, play, and end by closing or by losing power."""
        chance, left = self.chance, self.spare()
        with Store.to_write(self.folder) as store:
            assert self.known in (None, everything(store)), store.recovered
            assert "may be" not in store.recovered
            (table := Table(store, lambda: NIGHT + timedelta(chance.randrange(3)))).resume()
            store.players.ensure(f"Visitor {chance.randrange(10**9)}")
            for _ in range(chance.choice([1, 10, 60])):
                with suppress(Refused, Unreadable):
                    do_something(chance, store, table)
            self.known = everything(store)
            if chance.random() < 0.5:
                return
            store._caretaker._background.finish()
            if chance.random() < 0.3:
                store.db.checkpoint()
            stores.cut_the_power(self.folder, left)
        shutil.rmtree(self.folder)
        left.rename(self.folder)

    def copy(self):
        """Another device, which begins with this folder and then goes its own way."""
        other = Device.__new__(Device)
        other.__dict__.update(self.__dict__, folder=shutil.copytree(self.folder, self.spare()))
        other.path = other.folder / FILE_NAME
        other.play()
        return other

    def flip(self, file):
        if size_of(file):
            stores.flip(file, self.chance.randrange(size_of(file)), self.chance.randrange(8))

    def saved(self):
        write_backup(self.folder, file := self.spare())
        return file, self.known


def kill(device):
    """A real process is killed among its writes. What it printed is what it acknowledged."""
    lines = device.chance.randrange(1, 70)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*COMMAND, "play", "--json"], **pipes) as play:
        play.stdin.write(b"game: cribbage\nplayers: Kit, Lou\n\n" + b"peg Kit 1\n" * 110)
        said = b"".join(play.stdout.readline() for _ in range(lines))
        play.kill()
        score = json.loads((said + play.stdout.read()).split(b"\n")[-2])["scores"]["Kit"]
    with Store.to_read(device.folder) as store:
        assert store.games.latest().scores[0] in (score, score + 1)
        device.known = everything(store)


def flip_the_database(device, others, files):
    device.flip(device.path)


def flip_the_log(device, others, files):
    device.flip(log_of(device.path))


def flip_the_journal(device, others, files):
    device.flip(journal_of(device.path))


def flip_a_backup(device, others, files):
    if found := backups.copies(device.path):
        device.flip(found[0])


def delete_the_database(device, others, files):
    device.path.unlink()


def delete_the_backups(device, others, files):
    shutil.rmtree(device.folder / "backups", ignore_errors=True)


def kill_and_flip(device, others, files):
    kill(device)
    file = device.chance.choice([device.path, log_of(device.path)])
    *_, last = journal.lines(device.path)
    # A kill can cut a line of the journal short. With a flip too, the store rightly has doubts.
    if last:
        device.flip(file)


def copy_in_foreign_backups_and_flip(device, others, files):
    theirs = device.chance.choice([*others, device.copy()]).folder / "backups"
    # A backup that both have is left as it is, as a sync tool would leave it.
    for file in theirs.glob("games-*"):
        if not (target := device.folder / "backups" / file.name).exists():
            target.parent.mkdir(exist_ok=True)
            shutil.copy(file, target)
    device.chance.choice([device.flip, type(device.path).unlink])(device.path)


def copy_in_an_earlier_state(device, others, files):
    earlier, _ = device.saved()
    device.play()
    shutil.copyfile(earlier, device.path)


def copy_in_another_database(device, others, files):
    theirs, known = device.chance.choice(others).saved()
    before, device.known = device.known, known
    shutil.copyfile(theirs, device.path)
    with Store.to_write(device.folder) as store:
        assert everything(store) == known
        assert "kept in the folder" in store.recovered, store.recovered
    assert everything_in(last_set_aside(device.folder).parent) == before


def restore(device, others, files):
    file, known = device.chance.choice(files)
    with Store.to_write(device.folder) as store:
        store.restore(file)
    assert everything_in(last_set_aside(device.folder).parent) == device.known
    device.known = known
    device.flip(device.path)


FAULTS = (
    *(flip_the_database, flip_the_log, flip_the_journal, flip_a_backup, kill_and_flip),
    *(delete_the_database, delete_the_backups, copy_in_foreign_backups_and_flip),
    *(copy_in_an_earlier_state, copy_in_another_database, restore),
)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_store_always_holds_what_was_acknowledged(data, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(background, "BACKUP_DELAY", 0)
    chance, met = Random(seed), Counter()
    device = Device(chance, data)
    files = [device.saved()]
    for round in range(ROUNDS):
        others = [Device(chance, tmp_path / f"stranger {round}"), device.copy()]
        device.play()
        files += [chance.choice([device, *others]).saved()]
        fault = chance.choice(FAULTS)
        met[fault.__name__] += 1
        fault(device, others, files)
        device.play()
    assert everything_in(data) == device.known
    print(dict(met))
