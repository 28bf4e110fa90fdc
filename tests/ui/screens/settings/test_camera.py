"""Choosing the camera, setting it up, and when it is on."""

import pytest

from companion.base.cards import parse_cards
from hw.camera.following.area import Area
from hw.camera.live.cameras import RealCamera
from hw.camera.live.messages import Advice, State
from hw.config import Config
from hw.readers import ReaderConfig
from tests.hw.fake_lookout import FELT, plain_jpeg
from tests.ui.drawn import cards_in, faces, gold_keys, top_bar, visible, words_of
from tests.ui.harness import CRIBBAGE, EUCHRE, HEARTS, TWENTY_FIVE, App
from tests.ui.tours.camera import CHOSEN, lay_out
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Fill, Picture

WEBCAM = RealCamera("/dev/v4l/by-id/usb-HD-video-index0", "HD Webcam")


def is_on(app):
    """Whether the camera is open. The screen must say the same, over all else that is drawn."""
    edges = [s for s in app.pen.shapes[-8:] if isinstance(s, Fill) and s.colour == theme.CAMERA_ON]
    is_shown = bool(edges) and edges[0].box == Box(0, 0, 800, 480) and app.texts[-1] == "ON"
    assert is_shown == app.camera.is_open
    return is_shown


@pytest.fixture
def setting_up(wired):
    return lay_out(wired.set(reader=CHOSEN).tap("Settings", "Card reader", "Set it up"), "5H JD")


def test_it_is_off_until_it_is_chosen_and_then_on_only_while_something_uses_it(app):
    app.cameras = [WEBCAM]
    assert not is_on(app.load(EUCHRE))
    app.tap("Menu", "Home", "Settings", "Card reader", "Kind of reader: Camera")
    assert (app.store.settings.now.reader, is_on(app)) == (["camera", WEBCAM.port], False)
    assert {"HD Webcam", "simulated"} <= set(app.keys)
    assert is_on(app.tap("Set it up"))
    assert not is_on(app.tap("Done"))
    app.tap("Back", "Back")
    assert app.says("Camera off until a game") and app.devices.has_reader
    assert is_on(app.tap("Continue")) and is_on(app.tap("Menu")) and is_on(app.tap("Rules"))
    app.wait(0.2)
    assert (app.camera.wish.camera, app.camera.wish.picture) == (WEBCAM, 0)
    assert not is_on(app.load(HEARTS))
    assert is_on(app.load(TWENTY_FIVE + "adjust Ann +20"))
    assert not is_on(app.tap("Ann"))
    assert is_on(app.tap("Rematch"))
    app.set(reader=[])
    assert not is_on(app)


def test_a_dimmed_screen_still_shows_that_it_is_on(wired):
    wired.set(reader=CHOSEN, dim_after=2).load(CRIBBAGE).idle(125)
    assert wired.shell.dimmer.is_idle and is_on(wired)


def test_the_configuration_file_can_choose_it():
    with App(config=Config(reader=ReaderConfig("camera", "pi"))) as app:
        app.load(CRIBBAGE).wait(0.2)
        assert is_on(app) and app.camera.wish.camera == RealCamera("pi")


def test_with_no_camera_it_cannot_be_chosen_and_the_reader_stays(app):
    app.devices.simulator = None
    app.tap("Settings", "Card reader", "Kind of reader: Camera")
    assert app.says("No camera was found") and app.store.settings.now.reader is None


def test_going_back_to_a_serial_reader_does_not_keep_the_cameras_port(app):
    app.cameras = [WEBCAM]
    app.tap("Settings", "Card reader", "Kind of reader: Camera", "Kind of reader: lines")
    assert app.store.settings.now.reader == ["lines", "simulated"]


def test_an_unplugged_camera_is_said_under_the_game_and_taps_still_score(wired):
    wired.set(reader=CHOSEN).load(TWENTY_FIVE).camera.state = State.UNPLUGGED
    wired.wait(0.2)
    assert words_of(wired, "Camera: unplugged").box.y > 440 and not wired.devices.reader_works
    assert wired.tap("Bo").scores == [0, 5, 0]
    wired.camera.state = State.ON
    wired.wait(1.2)
    assert not wired.says("Camera:") and wired.says("Camera on") and wired.devices.reader_works


def test_each_card_is_named_on_the_picture_and_an_unsure_one_is_told_apart(setting_up):
    app = setting_up
    (picture,) = visible(app, Picture)
    assert (faces(cards_in(app, picture.box)), gold_keys(app)) == ("5♥ J♦", ["Done"])
    assert top_bar(app)[0] == "Ready: every card is clear"
    app.camera.unsure, app.camera.advice = set(parse_cards("JD")), Advice.CLOSER
    app.wait(0.2)
    assert (faces(cards_in(app, picture.box)), gold_keys(app)) == ("5♥", [])
    assert words_of(app, "J♦?", picture.box).colour == theme.ALERT
    assert top_bar(app)[0].startswith("Closer")


def spot(app, across, down):
    box = visible(app, Picture)[0].box
    return box.x + across * box.w, box.y + down * box.h


def test_the_area_is_resized_by_a_corner_and_moved_by_its_middle_and_kept(setting_up):
    app, usual = setting_up, Area()
    app.drag(spot(app, usual.right, usual.bottom), spot(app, 0.58, 0.68))
    app.drag(spot(app, 0.3, 0.3), spot(app, 0.4, 0.0))
    wanted = pytest.approx((usual.left + 0.1, 0, 0.68, 0.68 - usual.top), abs=0.01)
    (frame,) = (f.box for f in visible(app, Fill) if f.colour == theme.IVORY and f.box.w > 200)
    assert (frame.x, frame.y) == pytest.approx(spot(app, usual.left + 0.1, 0), abs=3)
    app.restart()
    app.load(EUCHRE).wait(0.2)
    assert app.camera.wish.area == wanted


def test_the_area_follows_a_finger_and_is_stored_only_when_that_lifts(setting_up):
    app, pixels = setting_up, setting_up.widget.frame.pixels
    app.widget.finger_down(7, pixels(*spot(app, Area().left, Area().top)))
    app.widget.finger_at(7, pixels(*spot(app, 1, 1)))
    (frame,) = (f.box for f in visible(app, Fill) if f.colour == theme.IVORY and f.stroke)
    assert frame.w == pytest.approx(visible(app, Picture)[0].box.w / 4)
    assert app.store.settings.now.camera_area == []
    app.widget.finger_up(7, None)
    assert app.devices.camera_area == pytest.approx((0.67, 0.67, 0.92, 0.92))


def test_keys_size_the_area_for_a_table_with_no_touch(setting_up):
    assert setting_up.tap(*["Larger frame"] * 3).devices.camera_area == (0, 0, 1, 1)
    assert setting_up.tap("Smaller frame").devices.camera_area == (0.04, 0.04, 0.96, 0.96)
    assert setting_up.tap("Usual frame").devices.camera_area == Area()


def test_a_picture_is_drawn_and_let_go_as_soon_as_it_leaves_the_screen(setting_up):
    app = setting_up
    x, y = app.widget.frame.pixels(*spot(app, 0.5, 0.8))
    at = 4 * (y * 800 + x)
    assert tuple(app.widget.surface.pixels[at : at + 3]) == pytest.approx(FELT, abs=3)
    painter = app.widget._painter
    assert [picture.jpeg for picture in painter._pictures] == [plain_jpeg()]
    app.tap("Done")
    assert not painter._pictures and not any(isinstance(s, Picture) for s in painter._kept)
