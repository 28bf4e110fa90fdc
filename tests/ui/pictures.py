"""The pictures in the manual: `python -m tests.ui.pictures docs/images [FILE...]`.

With no file named, it draws them all.
"""

import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from PIL import Image

from companion.base.cards import DECK
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.progress import Progress
from companion.games import KINDS
from companion.present.night_format import Teaming
from hw.camera.live.link import lookout_here
from tests import whole_games
from tests.tables import cribbage
from tests.ui.device_tours import (
    backups,
    importing,
    phones_and_tv,
    phones_that_play,
    the_clock,
    wifi,
)
from tests.ui.gallery import SHORT
from tests.ui.harness import CRIBBAGE, EUCHRE, GIN, HEARTS, SHEET, SPADES, TWENTY_FIVE, App
from tests.ui.pages import pages_of
from tests.ui.tours.book import a_season_of_nights, adding_a_result, finding, old_tally
from tests.ui.tours.camera import CHOSEN, HAND, lay_out
from tests.ui.tours.counting import check_the_play
from tests.ui.tours.discard import discard
from tests.ui.tours.hall_names import many_names, seats_in_a_hall
from tests.ui.tours.kitty import a_fundraiser
from tests.ui.tours.night import a_drive, night_of_nine
from tests.ui.tours.players import a_season
from tests.ui.tours.printing import printing
from tests.ui.tours.tally_cards import cards_of_a_fundraiser
from tests.ui.tours.under_the_camera import doubts_in_a_trick
from tests.whole_games import record_of
from ui.cli.schedule import schedule
from ui.printing.papers import PAPERS
from ui.printing.printouts import Pages, Printout

GUTTER = 8
FRAME_MS = 50
FIVE_AT_TWENTY_FIVE = (
    "game: 25\nplayers: Ann, Bo, Cy, Di, Eve\ndealer: Eve\nrules: irish\n"
    "adjust Ann +10\nadjust Bo +20\nadjust Cy +5\nadjust Eve +15\n"
)


def picture(app):
    texture = app.widget.export_as_image().texture
    return Image.frombytes("RGBA", texture.size, texture.pixels).convert("RGB")


# Each of these brings the app to one screen.


def home(app):
    app.set(guide_offered=True)


def camera_setup(app):
    lay_out(app.set(reader=CHOSEN).tap("Settings", "Card reader", "Set it up"), HAND)


def camera_count(app):
    lay_out(app.tap("Count a hand", "Camera"), HAND)


def simulator_camera(app):
    app.set(reader=CHOSEN).load(EUCHRE + "adjust Ann +7\nadjust Bo +8").press(1).tap("Hearts")
    app.tap("Lay A♠", "Lay K♠", "Lay 10♠").wait(8)


def setup(app):
    app.load(EUCHRE + "result 10 7").tap("Home", "Twenty-Five")


def keep_score(app):
    app.load(FIVE_AT_TWENTY_FIVE + "trump clubs\ntrick Cy")


def sheet(app):
    hands = "score 40 0 25\nscore 0 32 18\nscore -10 27 31"
    app.load(f"{SHEET}called: Rummy\nwins: lowest\ntarget: 200\n{hands}").tap("2", "2", "Next", "5")


def hearts(app):
    app.load(f"{HEARTS}score 0 13 5 8\nscore 4 1 18 3").tap("3", "14", "5")


def spades(app):
    hands = "bids 3 4 3 2\ntricks 4 4 3 2\nbids nil 4 5 3\ntricks 0 3 7 3\nbids 4 2 3 4"
    app.load(SPADES + hands).tap("5")


def gin(app):
    app.load(f"{GIN}knock Ann 3 21\ngin Bo 14\nknock Bo 8 6")


def menu(app):
    app.load(CRIBBAGE + "stake: 50p\nresult 121 98").tap("Rematch", ("+2", 0), "Menu")


def log(app):
    tricks = "trick Ann\ntrick Bo\ntrick Cy\ntrick Bo\ntrick Ann"
    app.load(TWENTY_FIVE + tricks).tap("Menu", "Log", "3. Trick to Cy")


def missed_card(app):
    app.load(TWENTY_FIVE + "adjust Bo +10\nturn 9H").scan("KC 3C").tap("A card was missed", "Cy")


def by_cards(app):
    app.load(EUCHRE + "adjust Ann +6\nadjust Bo +4\nturn TD\nmake Cy").scan("AS JH KS")


def enrol(app):
    app.tap("Settings", "Decks", "Enrol a deck", "All 52")
    app.show_tags(*map(app.sim.tag_of, DECK[:17]))


def card_reader(app):
    app.tap("Settings", "Card reader").scan("5H")


def highlight(app):
    app.load(EUCHRE + "adjust Ann +6\nadjust Bo +4\nmake Bo hearts")
    app.shell.act(app.shell.steering.begin)


def count(app):
    app.tap("Count a hand").pick("4H 5S 6C JH 5D")


def review(app):
    app.load(record_of(cribbage(), whole_games.cribbage_by_taps, 3))


def match(app):
    app.tap("Cribbage", "Match and stake", "Best of three", "Play for: £", "Stake", "50p")


def settle_up(app):
    for scores in ("121 98", "121 110"):
        app.load(CRIBBAGE + f"stake: 50p\nresult {scores}")
    app.load(EUCHRE + "stake: £1\nresult 10 7").tap("Settle up", "Mark paid: Di pays Cy")


def names(app):
    app.load(EUCHRE + "result 10 7").tap("Home", "Settings", "Players", "Bo")


def sound(app):
    app.tap("Settings", "Sound", "Every call")


def simulator(app):
    app.load(EUCHRE + "adjust Ann +7\nadjust Bo +8").tap("Lay 9♥").wait(1)
    app.press(1).tap("Lay A♠").wait(1)
    app.tap("Lay K♠").wait(1)


def four_games(app):
    yield app.load(FIVE_AT_TWENTY_FIVE + "trump clubs").scan("KD 9D JC 7C")
    tricks = "make Bo hearts\ntrick Bo\ntrick Cy\ntrick Di\ntrick Di"
    yield app.load(EUCHRE + "adjust Ann +9\nadjust Bo +7\n" + tricks)
    yield app.load(CRIBBAGE + "adjust Ann +57\nadjust Ann +9\nadjust Bo +44\npeg Bo 2")
    play = "turn KC\nplay 4H 7C 5S 8C 5D 2D 6C 9D"
    yield app.load(CRIBBAGE + "adjust Ann +40\nadjust Bo +31\n" + play).tap("14", *["The call"] * 5)


def a_deal():
    """Each frame of a deal of Cribbage, with how long it stays."""
    taps = (("+2", 1), ("+3", 0), ("+1", 1), "Count the hands", "12", "8", "6")
    with App() as app:
        app.load(CRIBBAGE + "adjust Ann +51\nadjust Bo +50\npeg Ann 2\npeg Bo 2")
        yield picture(app.set(motion=True)), 1000
        for label in taps:
            app.tap(label)
            for _ in range(9):
                yield picture(app), FRAME_MS
                app.wait(FRAME_MS / 1000)
            yield picture(app), 900


# Each of these draws one file.


def one_screen(reach, file, **device):
    with App(**device) as app:
        reach(app)
        picture(app).save(file, optimize=True)


def on_a_tour(tour, stop, file):
    with App() as app, closing(tour(app, SHORT)) as stops:
        next(name for name in stops if name == stop)
        picture(app).save(file, optimize=True)


def screens(file):
    whole = Image.new("RGB", (2 * 800 + GUTTER, 2 * 480 + GUTTER), "white")
    with App(buttons=True) as app:
        for place, _ in enumerate(four_games(app)):
            whole.paste(picture(app), (place % 2 * (800 + GUTTER), place // 2 * (480 + GUTTER)))
    whole.save(file, optimize=True)


def tally_cards(file):
    """The chart for a party of nine, beside the first page of their cards."""
    names = "Ann, Bo, Cy, Di, Eve, Fionn, Gráinne, Hal, Ivy"
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder, "night.pdf")
        schedule(["euchre", names, "--pdf", str(pdf)], standalone_mode=False)
        side_by_side(pages_of(pdf.read_bytes())[:2], file)


def side_by_side(pages, file):
    left, right = (page.render(1.35).to_pil() for page in pages)
    whole = Image.new("RGB", (2 * left.width + 3 * GUTTER, left.height + 2 * GUTTER), "silver")
    whole.paste(left, (GUTTER, GUTTER))
    whole.paste(right, (left.width + 2 * GUTTER, GUTTER))
    whole.quantize(64).save(file, optimize=True)


def drive_cards(file):
    """A drive's tally cards beside its table cards, where winners move up."""
    here = ("Ann", "Bo", "Cy", "Di", *(f"Player {number}" for number in range(5, 85)))
    plan = {"teaming": Teaming(2, 3), "movement": Movement.UP, "here": here}
    night = CardNight(name="Parish 25 drive", kind=KINDS["25"], options={}, **plan).begun(20)
    kinds = Pages.TALLY_CARDS, Pages.TABLE_CARDS
    pdfs = (Printout(kind, Progress(night, ()), PAPERS["a4"]).pdf() for kind in kinds)
    side_by_side([pages_of(pdf)[0] for pdf in pdfs], file)


def animation(file):
    frames, times = zip(*a_deal(), strict=True)
    colours = frames[-1].quantize(255)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    first.save(file, save_all=True, append_images=rest, duration=times, loop=0)


PICTURES = {
    "about.png": partial(on_a_tour, backups, "about-a-fault"),
    "add-result.png": partial(on_a_tour, adding_a_result, "add-result"),
    "backups.png": partial(on_a_tour, backups, "backups-done"),
    "by-cards.png": partial(one_screen, by_cards, buttons=True),
    "card-reader.png": partial(one_screen, card_reader, buttons=True),
    "check-the-play.png": partial(on_a_tour, check_the_play, "play-called"),
    "cards-doubts.png": partial(on_a_tour, cards_of_a_fundraiser, "cards-doubts"),
    "cards-pile.png": partial(on_a_tour, cards_of_a_fundraiser, "cards-pile"),
    "clock.png": partial(on_a_tour, the_clock, "clock"),
    "count.png": partial(one_screen, count),
    "deal.gif": animation,
    "discard.png": partial(on_a_tour, discard, "discard-cost"),
    "drive-cards.png": drive_cards,
    "enrol.png": partial(one_screen, enrol, buttons=True),
    "find.png": partial(on_a_tour, finding, "find-a-year"),
    "gin.png": partial(one_screen, gin),
    "hearts.png": partial(one_screen, hearts),
    "highlight.png": partial(one_screen, highlight, buttons=True),
    "home.png": partial(one_screen, home),
    "import.png": partial(on_a_tour, importing, "import-preview"),
    "camera-count.png": partial(one_screen, camera_count, buttons=True, lookout=lookout_here),
    "camera-setup.png": partial(one_screen, camera_setup, buttons=True, lookout=lookout_here),
    "camera-unsure-card.png": partial(on_a_tour, doubts_in_a_trick, "watched-unsure"),
    "keep-score.png": partial(one_screen, keep_score),
    "kitty.png": partial(on_a_tour, a_fundraiser, "kitty-prizes"),
    "log.png": partial(one_screen, log),
    "match.png": partial(one_screen, match),
    "menu.png": partial(one_screen, menu),
    "missed-card.png": partial(one_screen, missed_card, buttons=True),
    "names-read.png": partial(on_a_tour, many_names, "names-read"),
    "names.png": partial(one_screen, names),
    "drive-round.png": partial(on_a_tour, a_drive, "drive-round"),
    "drive-seating.png": partial(on_a_tour, a_drive, "drive-seating"),
    "night-player.png": partial(on_a_tour, night_of_nine, "night-player"),
    "night-podium.png": partial(on_a_tour, night_of_nine, "night-podium"),
    "night-round.png": partial(on_a_tour, night_of_nine, "night-one-to-come"),
    "night-setup.png": partial(on_a_tour, night_of_nine, "night-new"),
    "night-codes.png": partial(on_a_tour, phones_that_play, "night-codes"),
    "phones.png": partial(on_a_tour, phones_and_tv, "phones"),
    "player.png": partial(on_a_tour, a_season, "player-page"),
    "print.png": partial(on_a_tour, printing, "print"),
    "review.png": partial(one_screen, review),
    "rivalry.png": partial(on_a_tour, old_tally, "rivalry"),
    "screens.png": screens,
    "wifi.png": partial(on_a_tour, wifi, "wifi"),
    "hotspot.png": partial(on_a_tour, wifi, "hotspot"),
    "season.png": partial(on_a_tour, a_season_of_nights, "season"),
    "seats-by-name.png": partial(on_a_tour, seats_in_a_hall, "seats-120"),
    "settle-up.png": partial(one_screen, settle_up),
    "setup.png": partial(one_screen, setup),
    "sheet.png": partial(one_screen, sheet),
    "simulator.png": partial(one_screen, simulator, size=(1200, 680), panel=True),
    "simulator-camera.png": partial(
        one_screen, simulator_camera, size=(1200, 680), panel=True, lookout=lookout_here
    ),
    "sound.png": partial(one_screen, sound),
    "spades.png": partial(one_screen, spades),
    "tally-cards.png": tally_cards,
}


def main(folder, *files):
    for file in files or PICTURES:
        PICTURES[file](Path(folder, file))


if __name__ == "__main__":
    main(*sys.argv[1:])
