"""One bit is flipped at random in a stored file, and the app is started."""

import os
import shutil
from collections import Counter
from random import Random

import pytest

from companion.store import Store
from companion.store.db.files import FILE_NAME, journal_of, log_of
from companion.store.safety import backups, opening
from tests import stores
from tests.tables import FULL

FLIPS = int(os.environ.get("COMPANION_FLIPS", 1000 if FULL else 12))


def after_flips(data, file, flips=FLIPS):
    """Give where each flip fell, what the user was told, and what the store then holds."""
    chance, content = Random(file.name), file.read_bytes()
    # Most of a small database is empty space, in which a flip would test nothing.
    used = [at for at in range(len(content)) if any(content[max(0, at - 4) : at + 5])]
    for _ in range(flips):
        trial = shutil.copytree(data, data.with_name("trial"))
        where = chance.choice(used), chance.randrange(8)
        stores.flip(trial / file.relative_to(data), *where)
        with Store.to_write(trial) as store:
            found = stores.everything(store)
        assert not opening.needs_mending(trial / FILE_NAME, thorough=True), where
        yield where, store.recovered, found
        shutil.rmtree(trial)


def assert_exact(trials, truth):
    outcomes = Counter()
    for where, told, found in trials:
        assert found == truth, (where, told)
        assert not told or "Nothing was lost" in told, (where, told)
        outcomes["mended" if told else "harmless"] += 1
    print(dict(outcomes))
    return outcomes


@pytest.mark.parametrize(
    "stock", [stores.stock, stores.stock_a_night, stores.stock_past_its_backup]
)
def test_after_any_flip_everything_is_as_it_was(data, stock):
    path = stock(data)
    assert assert_exact(after_flips(data, path), stores.everything_in(data))["mended"] > FLIPS / 2


def test_a_lost_sector_or_a_cut_loses_nothing(data):
    path = stores.stock_past_its_backup(data)
    chance, whole, truth = Random(1), path.read_bytes(), stores.everything_in(data)
    for _ in range(FLIPS // 2):
        trial = shutil.copytree(data, data.with_name("trial"))
        at, filler = chance.randrange(0, len(whole), 512), chance.choice([b"", b"\0", b"\xff"])
        rest = filler and filler * 512 + whole[at + 512 :]
        (trial / FILE_NAME).write_bytes(whole[:at] + rest)
        with Store.to_write(trial) as store:
            assert stores.everything(store) == truth, (at, filler)
        shutil.rmtree(trial)


@pytest.mark.parametrize("file", [log_of, journal_of])
def test_a_flip_in_the_log_or_the_journal_after_a_power_cut_loses_nothing(data, tmp_path, file):
    stores.stock(running := tmp_path / "running")
    with Store.to_write(running) as store:
        store.keep_safe = lambda now: None
        stores.go_on(store)
        truth, path = stores.everything(store), stores.cut_the_power(running, data)
    outcomes = assert_exact(after_flips(data, file(path), FLIPS // 4), truth)
    assert bool(outcomes["mended"]) == (file is log_of)


@pytest.mark.parametrize("version", [2, 3])
def test_a_flip_before_the_upgrade_is_mended_from_the_older_backup(data, version):
    path = stores.old_format(data, version)
    with Store.to_read(data) as store:
        truth, writes = stores.everything(store), store.db.value("SELECT count FROM writes")
    (data / "write-count").write_text(f"{writes} {writes}")
    assert_exact(after_flips(data, path, FLIPS // 4), truth)


def test_a_flip_in_the_first_format_never_stops_the_upgrade_or_costs_a_game(data):
    path = stores.version_1(data)
    for where, _, found in after_flips(data, path, FLIPS // 4):
        assert len(found["games"]) == 9, where


def test_with_no_backup_and_no_journal_a_flip_is_never_wrong_in_silence(data):
    path = stores.stock_past_its_backup(data)
    truth, outcomes = stores.everything_in(data), Counter()
    shutil.rmtree(data / "backups")
    journal_of(path).unlink()
    for where, told, found in after_flips(data, path, max(12, FLIPS // 4)):
        assert found == truth or "may be missing" in told, (where, told)
        outcomes[len(found["games"])] += 1
    print(f"Games kept, of 8: {dict(outcomes)}")
    assert outcomes[7] + outcomes[8] > outcomes.total() / 2


def test_a_flip_in_the_newest_backup_of_a_lost_database_is_mended_from_an_older(data):
    path = stores.stock(data)
    newest, truth = backups.back_up(path), stores.everything_in(data)
    for file in data.glob(f"{FILE_NAME}*"):
        file.unlink()
    for where, _, found in after_flips(data, newest, FLIPS // 4):
        assert found == truth, where
