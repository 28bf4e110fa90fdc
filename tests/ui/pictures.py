"""The pictures in the manual: `python -m tests.ui.pictures docs/images`."""

import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from tests import whole_games
from tests.tables import cribbage, euchre, twenty_five
from tests.ui.device_tours import DEVICE_TOURS, mends, phones_and_tv
from tests.ui.gallery import SHORT
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from tests.ui.tours.discard import discard
from tests.ui.tours.money import money
from tests.ui.tours.night import night_of_nine
from tests.ui.tours.players import a_season
from tests.whole_games import record_of
from ui.cli.schedule import schedule

GUTTER = 8
FRAME_MS = 50


def picture(app):
    texture = app.widget.export_as_image().texture
    return Image.frombytes("RGBA", texture.size, texture.pixels).convert("RGB")


def screens(app):
    five = "game: 25\nplayers: Ann, Bo, Cy, Di, Eve\ndealer: Eve\nrules: irish\n"
    scores = "adjust Ann +10\nadjust Bo +20\nadjust Cy +5\nadjust Eve +15\n"
    yield app.load(five + scores + "trump clubs").scan("KD 9D JC 7C")
    tricks = "make Bo hearts\ntrick Bo\ntrick Cy\ntrick Di\ntrick Di"
    yield app.load(EUCHRE + "adjust Ann +9\nadjust Bo +7\n" + tricks)
    yield app.load(CRIBBAGE + "adjust Ann +57\nadjust Ann +9\nadjust Bo +44\npeg Bo 2")
    yield app.load(
        CRIBBAGE + "adjust Ann +40\nadjust Bo +31\nturn KC\nplay 4H 7C 5S 8C 5D 2D 6C 9D"
    )


def slips(app):
    yield app.load(EUCHRE + "adjust Ann +6\nadjust Bo +4\nturn TD\nmake Cy").scan(
        "AS KS QS AC 9C KC TC TS"
    )
    yield (
        app.load(TWENTY_FIVE + "adjust Bo +10\nturn 9H")
        .scan("KC 3C")
        .tap("A card was missed", "Cy")
    )


def looking_after(app):
    for tour in DEVICE_TOURS:
        shown = ("home-asks-the-time", "clock", "zone", "backups-done", "restore", "about-a-fault")
        yield from (app for name in tour(app, SHORT) if name in shown)


def phones(app):
    shown = ("phones", "phones-download")
    yield from (app for name in phones_and_tv(app, SHORT) if name in shown)


def your_data(app):
    yield from (app for _ in mends(app, SHORT))
    app.load(CRIBBAGE + "adjust Ann +121").tap("Home", "History", "Game 1", "Delete")
    yield
    app.tap("Keep it", "Back", "Back", "Settings", "Players", "Bo", "Make anonymous")
    yield


def night(app):
    shown = ("night-new", "night-one-to-come", "night-seats", "night-podium")
    yield from (app for name in night_of_nine(app, SHORT) if name in shown)


def sound(app):
    app.load("game: cribbage\nplayers: Niamh, Bo").tap("Menu", "Settings", "Sound", "Every call")
    yield
    app.tap("How to say a name", "Niamh", "Respell it").type("Neeve\n").tap("Niamh")
    yield


def review(app):
    yield app.load(record_of(cribbage(), whole_games.cribbage_by_taps, 3))
    yield app.load(record_of(euchre(), whole_games.euchre_hand, 7))
    yield app.load(record_of(twenty_five(), whole_games.tricks, 5))
    deals = record_of(cribbage(), whole_games.cribbage_by_taps, 8).splitlines()[:-20]
    yield app.load("\n".join(deals)).tap("Menu", "The game so far")


def two_abreast(screens, rows):
    whole = Image.new("RGB", (2 * 800 + GUTTER, rows * (480 + GUTTER) - GUTTER), "white")
    with App(buttons=True) as app:
        for place, _ in enumerate(screens(app)):
            if "14" in app.keys and "Undo" in app.keys:
                app.tap("14", *["The call"] * 5)
            whole.paste(picture(app), (place % 2 * (800 + GUTTER), place // 2 * (480 + GUTTER)))
    return whole


def a_deal():
    """Each frame of a deal of Cribbage, with how long it stays."""
    taps = (("+2", 1), ("+3", 0), ("+1", 1), "Count the hands", "12", "8", "6")
    with App() as app:
        app.load(CRIBBAGE + "adjust Ann +47\nadjust Ann +6\nadjust Bo +44\nadjust Bo +8")
        yield picture(app.set(motion=True)), 1000
        for label in taps:
            app.tap(label)
            for _ in range(9):
                yield picture(app), FRAME_MS
                app.wait(FRAME_MS / 1000)
            yield picture(app), 900


def tally_cards():
    """The chart for a party of nine, beside the first page of their cards."""
    names = "Ann, Bo, Cy, Di, Eve, Fionn, Gráinne, Hal, Ivy"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "night.pdf")
        schedule(["euchre", names, "--pdf", str(file)], standalone_mode=False)
        pages = pypdfium2.PdfDocument(file.read_bytes())
    chart, cards = (pages[number].render(1.35).to_pil() for number in range(2))
    whole = Image.new("RGB", (2 * chart.width + 3 * GUTTER, chart.height + 2 * GUTTER), "silver")
    whole.paste(chart, (GUTTER, GUTTER))
    whole.paste(cards, (chart.width + 2 * GUTTER, GUTTER))
    return whole.quantize(64)


def main(folder):
    tally_cards().save(folder / "tally-cards.png", optimize=True)
    two_abreast(screens, 2).save(folder / "screens.png", optimize=True)
    two_abreast(slips, 1).save(folder / "slips.png", optimize=True)
    two_abreast(looking_after, 3).save(folder / "device.png", optimize=True)
    two_abreast(your_data, 2).save(folder / "storage.png", optimize=True)
    two_abreast(sound, 1).save(folder / "sound.png", optimize=True)
    two_abreast(phones, 1).save(folder / "phones.png", optimize=True)
    two_abreast(night, 2).save(folder / "night.png", optimize=True)
    two_abreast(review, 2).save(folder / "review.png", optimize=True)
    for file, tour, stop in (
        ("settle-up", money, "settle-up-money"),
        ("player", a_season, "player-page"),
        ("discard", discard, "discard-cost"),
    ):
        with App() as app:
            next(name for name in tour(app, SHORT) if name == stop)
            picture(app).save(folder / f"{file}.png", optimize=True)
    with App(size=(1200, 680), panel=True) as app:
        app.load(EUCHRE + "adjust Ann +7\nadjust Bo +8").press(1).tap("Hearts").wait(1)
        picture(app).save(folder / "simulator.png", optimize=True)
    frames, times = zip(*a_deal(), strict=True)
    colours = frames[-1].quantize(255)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    first.save(folder / "deal.gif", save_all=True, append_images=rest, duration=times, loop=0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
