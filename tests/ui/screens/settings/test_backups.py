"""Backing up, exporting and restoring from Settings."""

import os
from types import SimpleNamespace

import pytest

from companion.exchange import backup_files
from companion.store.safety.restoring import contents_of
from tests import stores
from tests.hw.fake_system import GB, disk, part
from tests.ui.device_tours import add_games, held_up
from tests.ui.drawn import key, texts_in, top_bar
from tests.ui.harness import TWENTY_FIVE, App
from tests.ui.shell.test_highlight import by_buttons, step_to
from ui.screens.settings.restore import label_of

SAFE, UNSAFE = "Safe to pull the stick out", "Do not pull the stick out"
JOBS = {"Back up", "Export", "Restore", "Import"}
NAMES = ("Ann", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy")


@pytest.fixture
def app(data, pi):
    pi.set(NTPSynchronized=True)
    with App(data, size=None, pi=pi, buttons=True) as app:
        add_games(app, NAMES, 2)
        yield app


def backups(app):
    return app.tap("Settings", "Backups").settle()


def steps(pi):
    return [" ".join(call.split()[:2]) for call in pi.calls("udisksctl", "sync")]


def test_a_stick_is_noticed_mounted_written_synced_and_unmounted(app, pi):
    assert backups(app).says("Plug in a USB stick")
    assert not JOBS & set(app.keys)
    stick = pi.plug_in()
    assert texts_in(app.idle(2), key(app, "CARDS")) == ["CARDS", "16 GB"]
    app.tap("Back up").settle()
    (file,) = stick.iterdir()
    assert {"Backed up 2 games", file.name, SAFE} <= set(app.texts)
    assert contents_of(file).games == 2
    assert steps(pi) == ["udisksctl mount", "sync --file-system", "udisksctl unmount"]


def test_a_second_backup_at_the_same_time_does_not_replace_the_first(app, pi):
    stick = pi.plug_in()
    backups(app).tap("Back up").settle()
    app.clock.now -= 0.5
    app.tap("Back up").settle()
    assert len(backup_files.backups_in(stick)) == 2


def test_an_export_is_a_folder_of_records_and_a_spreadsheet(app, pi):
    stick = pi.plug_in()
    assert {"Exported 2 games", SAFE} <= set(backups(app).tap("Export").settle().texts)
    assert sorted(file.suffix for file in stick.glob("*/[!.]*")) == [
        ".csv",
        ".csv",
        ".json",
        ".txt",
        ".txt",
    ]


def test_play_goes_on_during_a_slow_backup_and_is_told_when_it_ends(app, pi):
    pi.plug_in()
    backups(app.load(TWENTY_FIVE).tap("Menu"))
    with held_up("hw.system.sticks._require_room"):
        assert {"Backing up…", UNSAFE} <= set(app.tap("Back up").texts)
        assert not JOBS & set(app.keys)
        assert app.tap("Back", "Back", "Bo").scores == [0, 5, 0]
    assert top_bar(app.settle()) == [f"Backed up 3 games. {SAFE}"]


def test_of_several_sticks_only_the_chosen_one_is_touched(app, pi):
    first, second = pi.plug_in(), pi.plug_in("sdb", "SPARE")
    backups(app).tap("SPARE").idle(3).tap("Back up").settle()
    assert [len(list(stick.iterdir())) for stick in (first, second)] == [0, 1]


@pytest.mark.parametrize(
    "other",
    [
        disk("sda", part("sda1"), part("sda2", "ext4", mounted="/")),
        disk("sda", part("sda1"), part("sda2", "ext4", mounted="/media/root-ro")),
        disk("sda", part("sda1"), part("sda2", "swap", mounted="[SWAP]")),
        disk("sda", part("sda1", "LVM2_member", children=[part("root", "ext4", mounted="/")])),
        disk("nvme0n1", part("nvme0n1p1"), tran="nvme"),
        disk("sda", size=0),
    ],
    ids=["boot disk", "under an overlay", "swap", "nested root", "not USB", "empty card reader"],
)
def test_what_is_not_a_stick_is_not_offered(app, pi, other):
    pi.attach(other)
    assert backups(app).keys == ["Back"]


@pytest.mark.parametrize(
    "stick",
    [
        disk("sda", fstype="exfat", label="CARDS"),
        disk(
            "sda", part("sda1", label="EFI", parttype="0xef"), part("sda2", label="CARDS", size=1)
        ),
        disk("sda", part("sda1", "ext4", "rootfs"), part("sda2", label="CARDS", size=GB)),
    ],
    ids=["no partitions", "from a Mac", "two partitions"],
)
def test_a_stick_is_offered_once_by_the_part_that_any_computer_can_read(app, pi, stick):
    pi.attach(stick)
    assert set(backups(app).keys) == {"Back", "CARDS", *JOBS}


@pytest.mark.parametrize(
    ("stick", "words", "jobs"),
    [
        (disk("sda"), "as FAT32 or exFAT", set()),
        (disk("sda", part("sda1", "apfs")), "as FAT32 or exFAT", set()),
        (disk("sda", part("sda1", ro=True)), "The stick is read-only", {"Restore", "Import"}),
    ],
)
def test_a_stick_that_cannot_be_written_says_why(app, pi, stick, words, jobs):
    pi.attach(stick)
    assert (backups(app).says(words), JOBS & set(app.keys)) == (True, jobs)


@pytest.mark.parametrize(
    ("flags", "blocks", "words"),
    [(0, 3, "The stick is full"), (1, GB, "The stick is read-only")],
)
def test_a_stick_found_full_or_read_only_is_let_go(app, pi, monkeypatch, flags, blocks, words):
    stick = pi.plug_in()
    found = SimpleNamespace(f_flag=flags, f_bavail=blocks, f_frsize=4096)
    monkeypatch.setattr(os, "statvfs", lambda _: found)
    assert backups(app).tap("Back up").settle().says(words)
    assert (app.says(SAFE), pi.mounted, list(stick.iterdir())) == (True, [], [])


def test_an_export_that_fills_the_stick_leaves_no_half_behind(app, pi, monkeypatch):
    def fill_up(*_):
        raise OSError(28, "No space left on device", "game.txt")

    stick = pi.plug_in()
    monkeypatch.setattr("companion.exchange.export.write_record", fill_up)
    assert backups(app).tap("Export").settle().says("The export failed")
    assert (app.says(SAFE), list(stick.iterdir())) == (True, [])


@pytest.mark.parametrize(
    ("program", "script", "words"),
    [
        (
            "udisksctl",
            'fail "Not authorized to perform operation"',
            "not allowed to open the stick",
        ),
        ("udisksctl", 'fail "wrong fs type, bad superblock"', "would not open the stick"),
        ("sync", 'fail "Input/output error"', "would not finish writing"),
        ("sync", 'cp none disks; fail "Input/output error"', "pulled out too soon"),
        ("udisksctl", "[ $1 = mount ] || { cp none disks; fail gone; }", "pulled out too soon"),
    ],
)
def test_a_backup_that_may_not_be_whole_is_never_called_done(app, pi, program, script, words):
    pi.plug_in()
    pi.before(program, script)
    assert backups(app).tap("Back up").settle().says("The backup failed")
    assert app.says(words)
    assert app.store.settings.now.last_taken_away == ""


def test_another_stick_in_the_same_socket_is_not_written_by_mistake(app, pi):
    pi.plug_in()
    backups(app)
    pi.pull_out()
    other = pi.plug_in(label="PHOTOS")
    assert app.tap("Back up").settle().says("pulled out too soon")
    assert (steps(pi), list(other.iterdir())) == ([], [])


def test_a_stick_that_will_not_unmount_is_not_called_safe(app, pi):
    pi.plug_in()
    pi.before("udisksctl", '[ $1 = mount ] || fail "target is busy"')
    backups(app).tap("Back up").settle().tap("Back", "Backups").idle(3)
    assert (app.says(UNSAFE), app.says(SAFE)) == (True, False)
    pi.before("udisksctl", "")
    assert (app.tap("Try again").settle().says(SAFE), pi.mounted) == (True, [])


def test_a_restore_is_compared_first_and_then_the_app_has_its_games_and_settings(app, pi):
    stick = pi.plug_in()
    app.load(TWENTY_FIVE + "trick Bo").set(muted=True, reader=["lines", "/no/such/port"])
    backups(app.tap("Menu")).tap("Back up").settle()
    add_games(app, NAMES[::-1], 1)
    app.load(TWENTY_FIVE + "trick Cy").set(muted=False, reader=[])
    (file,) = stick.iterdir()
    backups(app.tap("Menu")).tap("Restore").settle().tap(label_of(file.name)).settle()
    here, there = (texts_in(app, side) for side in app.shell._box.inset(0, 70).columns(2))
    assert here[:3] + there[:3] == ["Here now", "Games", "5", "In the backup", "Games", "3"]
    assert (app.says(SAFE), pi.mounted) == (True, [])

    assert app.tap("Keep what is here").scores == [0, 0, 5]
    app.tap(label_of(file.name)).settle()
    file.unlink()
    pi.pull_out()
    app.idle(3).tap("Restore").settle()
    assert "5" in texts_in(app.tap("Close"), key(app, "Bo"))
    assert (app.devices.rig.muted, app.devices.rig.reader.port) == (True, "/no/such/port")


def test_a_restore_can_be_undone_with_no_stick(app, pi, tmp_path):
    assert "Undo the restore" not in backups(app).keys
    app.store.restore(stores.version_1(tmp_path / "other"))
    app.settle().tap("Close", "Menu")
    backups(app).tap("Undo the restore").settle()
    here, there = (texts_in(app, side) for side in app.shell._box.inset(0, 70).columns(2))
    assert here[:3] + there[:3] == ["Here now", "Games", "9", "Before the restore", "Games", "2"]
    assert "Restore" not in app.keys
    assert app.tap("Undo the restore").settle().says("The restore is undone")
    assert app.says("Restored 2 games")


def test_backups_are_listed_by_when_they_were_made(app, pi):
    stick = pi.plug_in()
    for name in ("2026-03-06-201500", "2025-12-25-090001"):
        (stick / f"table-companion-{name}.sqlite3").touch()
    listed = backups(app).tap("Restore").settle().keys
    assert listed == ["Back", "Fri 6 Mar 2026, 20:15:00", "Thu 25 Dec 2025, 09:00:01"]


def test_a_damaged_backup_is_refused_before_anything_is_offered(app, pi):
    stick = pi.plug_in()
    backups(app).tap("Back up").settle()
    (file,) = stick.iterdir()
    file.write_bytes(file.read_bytes()[:5000])
    app.tap("Restore").settle().tap(label_of(file.name)).settle()
    assert {"Nothing has been changed", SAFE} <= set(app.texts)
    assert (app.keys, file.stat().st_size) == (["Back", label_of(file.name)], 5000)


def test_the_buttons_alone_can_back_up(app, pi):
    pi.plug_in()
    by_buttons(app, "Settings", "Backups").settle()
    assert by_buttons(app, "Back up").settle().says(SAFE)


def test_a_keyboard_alone_can_export(app, pi):
    pi.plug_in()
    for label in ("Settings", "Backups", "Export"):
        step_to(app, label, lambda: app.key("Tab"))
        app.key("Enter").settle()
    assert app.says("Exported 2 games")


def test_the_games_own_file_is_not_offered_as_a_backup(data):
    with App(data, size=None) as app:
        backups(app.set(backup_folder=str(data))).tap("Restore").settle()
        assert app.says("No backup was found")


def test_a_pc_shows_its_folder_and_remembers_another(data, pi, tmp_path):
    for name in ("home/Documents", "home/Cards/.hidden", "home/Cards/Friday"):
        (tmp_path / name).mkdir(parents=True)
    with App(data, size=None) as app:
        backups(app.set(backup_folder=str(tmp_path / "home/Documents")))
        assert app.says("home/Documents")
        app.tap("Choose a folder").settle().tap("Up").settle().tap("Cards").settle()
        assert app.keys == ["Back", "Friday", "Up", "Home folder", "Use this folder"]
        app.tap("Use this folder").restart()
        assert backups(app).tap("Back up").settle().says("Backed up 0 games")
        assert len(backup_files.backups_in(tmp_path / "home/Cards")) == 1
        assert (app.says("stick"), pi.calls()) == (False, [])

        (tmp_path / "home/Cards").rename(tmp_path / "home/Moved")
        assert app.tap("Export").settle().says("That folder is not there any more")
        assert app.tap("Choose a folder").settle().says("This folder cannot be opened")
