"""Count a hand, from the camera's picture or a photo that is dropped on the window."""

import pytest

from companion.base.cards import parse_cards
from companion.base.errors import Unreadable
from hw.camera.live.cameras import RealCamera
from hw.camera.photos.link import Photo
from hw.events import Control
from tests.hw.fake_lookout import plain_jpeg, seen_at
from tests.ui.drawn import gold_keys, hand_of, key, texts_in, top_bar, visible
from tests.ui.harness import CRIBBAGE, EUCHRE
from tests.ui.tours.camera import HAND, lay_out
from ui.paint.shapes import Picture


def in_a_row(cards):
    return tuple(seen_at(card, 300 + 130 * n, 360) for n, card in enumerate(parse_cards(cards)))


@pytest.fixture
def looking(wired):
    return wired.tap("Count a hand", "Camera")


def test_there_is_a_key_only_where_there_is_a_camera_and_it_needs_no_setting_up(app):
    assert "Camera" not in app.tap("Count a hand").keys
    app.cameras = [RealCamera("0")]
    assert "Camera" in app.tap("Back", "Count a hand").keys and not app.camera.is_open
    app.tap("Camera").wait(0.2)
    assert (app.camera.wish.camera, app.camera.wish.area) == (RealCamera("0"), None)
    assert "ON" in app.texts and app.store.settings.now.reader is None
    assert not app.tap("Back").camera.is_open


def test_a_steady_hand_is_counted_with_no_tap_and_the_camera_goes_off(looking):
    app = looking
    app.camera.is_steady = False
    assert lay_out(app, HAND).camera.is_open
    app.camera.is_steady = True
    app.wait(0.3)
    assert (top_bar(app)[0], app.camera.is_open, "ON" in app.texts) == ("17 points", False, False)
    (picture,) = visible(app, Picture)
    assert picture.box.holds(*key(app, "J♦ in the picture").centre)
    assert "Starter" in texts_in(app, key(app, "Read as 4♦"))
    assert hand_of(app.tap("Show the call")) == "5♥ 5♠ J♦ 6♣ 4♦"


def test_the_next_hand_keeps_the_starter_unless_five_other_cards_are_shown(looking):
    app = lay_out(looking, HAND).tap("Show the call", "Next hand", "Camera")
    assert hand_of(lay_out(app, "AS 2S 3S 9H").tap("Show the call")) == "A♠ 2♠ 3♠ 9♥ 4♦"
    lay_out(app.tap("Next hand", "Camera"), "AS 2S 3S 9H KH")
    assert hand_of(app.tap("Show the call")) == "A♠ 2♠ 3♠ 9♥ K♥"


def test_a_tap_on_the_picture_corrects_a_card_with_a_close_up_of_it(looking):
    app = lay_out(looking, HAND).tap("6♣ in the picture")
    (close_up,) = visible(app, Picture)
    assert close_up.part.w < 0.6 and close_up.part.holds(0.57, 0.42)
    assert top_bar(app.tap("5♣"))[0] == "15 points"
    assert "5♣ in the picture" in app.keys and "6♣ in the picture" not in app.keys
    assert top_bar(app.tap("Read as J♦", "It is the starter"))[0] == "14 points"


def test_an_unsure_card_is_offered_and_not_counted_until_a_tap_confirms_it(looking):
    app = looking
    app.camera.unsure = set(parse_cards("JD"))
    assert lay_out(app, HAND).camera.is_open
    app.tap("Take the picture")
    assert (top_bar(app)[0], gold_keys(app), app.says("points")) == ("Is that J♦?", [], False)
    assert top_bar(app.press(Control.NEXT))[0] == "Is that J♦?"
    assert top_bar(app.tap("Yes, J♦"))[0] == "17 points"


def test_a_missing_card_is_added_and_one_too_many_is_taken_out(looking):
    app = lay_out(looking, "5H 5S 6C 4D").tap("Take the picture")
    assert top_bar(app)[0] == "One card is missing"
    assert top_bar(app.tap("Add a card", "K♦"))[0] == "16 points"
    app.camera.cards = in_a_row("5H 5S 6C 4D KD 2H")
    app.tap("Try again").wait(0.3)
    assert top_bar(app.tap("Take the picture"))[0] == "One card too many"
    assert top_bar(app.tap("Read as 2♥", "Take it out"))[0] == "16 points"


def test_trying_again_waits_for_other_cards(looking):
    app = lay_out(looking, HAND).tap("Try again")
    app.wait(1)
    assert app.camera.is_open
    assert top_bar(lay_out(app, "5H 5S 5D JC 5C"))[0] == "29 points"


def test_the_starter_is_asked_for_only_if_it_matters_and_a_guess_is_never_kept(looking):
    app = lay_out(looking, HAND, starter_apart=False)
    assert top_bar(app)[0] == "Which is the starter?"
    assert top_bar(app.tap("J♦ in the picture"))[0] == "16 points"
    lay_out(app.tap("Try again"), "5H 5S KD 6C 4D", starter_apart=False)
    assert top_bar(app) == ["16 points", "The starter makes no difference"]
    assert not app.tap("Show the call").says("same starter")
    assert app.tap("Next hand").shell.stack.top.cards == []


def test_in_a_game_the_count_is_pegged_from_the_picture_with_its_starter(wired):
    app = wired.load(CRIBBAGE).tap("Count the hands", "By cards", "Camera")
    assert gold_keys(lay_out(app, HAND)) == ["Peg 17"] and app.scores == [0, 0]
    app.press(Control.NEXT)
    assert (app.scores, app.shell.stack.game_is_on_top) == ([0, 17], True)
    lay_out(app.tap("By cards", "Camera"), "5H 2S 3S 9H").tap("Take the picture")
    assert top_bar(app)[0] == "5♥ is not in this hand" and gold_keys(app) == []
    assert app.tap("Read as 4♦").says("4♦ is known already")
    assert app.tap("Change it", "A♠", "Peg 8").scores == [8, 17]


class Photos:
    def read(self, data):
        if not data.startswith(b"cards "):
            raise Unreadable("That file is not a photo")
        return Photo(in_a_row(data.decode()[6:]), 1280, 720, plain_jpeg())


@pytest.fixture
def drop(app, tmp_path):
    app.devices.photos = Photos()

    def drop(content):
        if content:
            (tmp_path / "photo.jpg").write_bytes(content)
        app.content.drop(tmp_path / "photo.jpg")
        return app

    return drop


def test_a_photo_that_is_dropped_on_home_is_counted_with_no_camera(drop):
    app = drop(b"cards 5H 5S KD 6C 4D")
    assert app.says("Reading the photo") and not app.camera.is_open
    assert top_bar(app.settle())[0] == "16 points" and visible(app, Picture)
    assert "Try again" not in app.keys
    assert hand_of(app.tap("Show the call")) == "5♥ 5♠ K♦ 6♣ 4♦"


def test_a_bad_file_says_why_and_another_can_be_dropped(drop):
    assert drop(None).settle().says("It cannot be opened: No such file")
    assert drop(b"Dear Ann").settle().says("That file is not a photo.")
    assert top_bar(drop(b"cards 2H 4S 6D 8C KD").settle())[0] == "0 points"


def test_a_drop_on_a_game_changes_nothing_but_one_on_its_count_is_read(app, drop):
    app.load(EUCHRE)
    assert drop(b"cards 5H").says("drop it on Home") and app.shell.stack.game_is_on_top
    app.load(CRIBBAGE).tap("Count the hands", "By cards")
    drop(b"cards 5H 5S KD 6C 4D").settle()
    assert app.tap("Read as 6♣", "Peg 16").scores == [0, 16]
