"""What the running app says, as it is played by its buttons."""

import pytest

from companion.base.errors import StoreError
from companion.store.tables.settings import Sounds
from companion.table.caller import Caller
from hw.events import Control, Part
from hw.gpio.buzzer import Tone
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from tests.ui.shell.test_highlight import hold_next

ANN, BO, CY, DI = range(4)
NEXT, UNDO = Control.NEXT, Control.UNDO


@pytest.fixture
def app(data):
    with App(data, size=None, buttons=True) as app:
        yield app


def calling(app, record, sounds=Sounds.EVERY_CALL):
    app.set(sounds=sounds).load(record).hears()
    return app


def after(app, *buttons, **how):
    return app.press(*buttons, **{"then": 0.7} | how).hears()


def test_nothing_is_heard_or_started_until_it_is_turned_on(app):
    assert after(app.load(TWENTY_FIVE), BO) == []
    assert (app.speaker.openings, app.speaker.tones) == (0, [])
    app.tap("Menu", "Settings", "Sound", "Every call")
    assert app.hears() == ["Every call"]
    assert after(app.tap("Back", "Back"), BO) == ["Trick to Bo, that's ten"]
    app.tap("Menu", "Settings", "Sound", "Off")
    assert not app.speaker.is_open


def test_cribbage_can_be_followed_by_ear(app):
    calling(app, CRIBBAGE)
    assert after(app, BO, BO) == ["One", "Two"]
    app.wait(2)
    assert app.hears() == ["Bo pegs two"]
    assert after(app, ANN, UNDO) == ["One", "Cleared"]
    assert after(app, NEXT) == ["Now Bo's hand"]
    assert after(app, ANN) == ["Bo's hand is counted next"]
    assert after(app, BO, held=True) == ["Five"]
    assert after(app, NEXT) == ["Bo's hand is five", "Now Ann's hand"]
    assert after(app, NEXT, NEXT) == [
        *("Ann's hand is nothing", "Now Ann's crib", "Ann's crib is nothing"),
        *("Ann nothing, Bo seven", "Bo deals"),
    ]


def test_each_players_first_press_is_counted_aloud(app):
    assert after(calling(app, CRIBBAGE), ANN, BO) == ["One", "Ann pegs one", "One"]


def test_backing_out_is_said_so_that_undo_is_not_pressed_again(app):
    calling(app, CRIBBAGE + "peg Bo 2")
    assert after(app, NEXT, UNDO) == ["Now Bo's hand", "Back to the play"]
    calling(app, "game: auction\nplayers: Ann, Bo, Cy\n").tap("Cy")
    assert after(app, UNDO) == ["Cy, how much?", "Cleared"]


def test_the_highlight_is_not_taken_for_a_score(app):
    calling(app, EUCHRE + "make Bo\ntrick Bo\ntrick Ann\ntrick Bo\ntrick Bo")
    assert hold_next(app).pen and app.hears() == ["Choosing: Made it"]
    assert app.press(UNDO).pen and app.hears() == ["Back to the game"]


def test_euchre_can_be_followed_by_ear(app):
    calling(app, EUCHRE).scan("9S")
    assert app.hears() == ["The nine of spades is turned"]
    assert after(app, NEXT) == ["Turned down"]
    assert after(app, BO, held=True) == ["Bo goes alone", "Which suit?"]
    assert after(app, BO, BO, NEXT) == ["Hearts?", "Diamonds?", "Diamonds are trumps, Bo alone"]


def test_the_alone_key_is_a_bid_and_not_a_correction(app):
    calling(app, EUCHRE + "make Bo hearts").tap("Alone")
    assert app.hears() == ["Hearts are trumps, Bo alone"]


def test_auction_can_be_followed_by_ear(app):
    calling(app, "game: auction\nplayers: Ann, Bo, Cy\n")
    assert after(app, CY, CY, NEXT) == ["Cy, fifteen?", "Cy, twenty?", "Cy bids twenty"]


def test_scores_only(app):
    calling(app, TWENTY_FIVE, Sounds.SCORES)
    assert after(app, BO, BO, BO, NEXT) == []
    assert after(app, BO, UNDO) == [
        "Bo needs one",
        "Undone: Trick to Bo",
        "Ann nothing, Bo fifteen, Cy nothing",
    ]
    assert after(app, CY, CY) == ["Ann nothing, Bo fifteen, Cy ten", "Bo deals"]


def test_resuming_says_only_where_the_game_stands(app):
    calling(app, EUCHRE + "make Bo\nmarch\nmake Cy spades\ntrick Ann").restart()
    assert app.hears() == [
        *("Euchre", "Ann and Cy nothing, Bo and Di two"),
        *("Spades are trumps, made by Cy", "Makers one, defenders nothing"),
    ]


def test_a_win_is_followed_by_the_match_and_then_the_next_game(app):
    calling(app, "game: 25\nplayers: Ann, Bo, Cy\nmatch: cup\nfirst-to: 2\nadjust Bo +20")
    assert after(app, BO)[1:] == [
        *("Bo wins the game", "Ann nothing, Bo twenty-five, Cy nothing"),
        "Bo is ahead 1 to 0 in games, first to 2",
    ]
    app.wait(3)
    assert after(app, NEXT) == ["A new game of Twenty-Five", "Bo deals"]


def test_a_score_is_cut_short_only_if_it_has_changed(app):
    calling(app, EUCHRE + "make Bo").tap("Made it").press(CY, UNDO, UNDO, then=0.7)
    scored, bid, bid_undone, score_undone = app.speaker.orders
    assert [phrase.lasts for phrase in scored[0]] == [False, False, True, True]
    assert [order[1] for order in (bid, bid_undone, score_undone)] == [True, True, False]


def test_a_question_and_the_highlighted_key_are_spoken(app):
    calling(app, TWENTY_FIVE + "trick Bo").scan("5H")
    assert app.hears() == [
        "What are trumps?",
        "the five of hearts is played once you have answered.",
    ]
    app.press(ANN, ANN)
    assert app.pen and app.hears() == ["Hearts"]


def test_a_question_that_a_tap_opens_is_spoken_too(app):
    assert calling(app, TWENTY_FIVE).tap("Menu").hears() == ["Twenty-Five"]
    assert app.tap("Change the dealer").hears()[0] == "Who deals?"


def test_a_score_that_was_not_saved_is_said_at_every_level(app, monkeypatch):
    def full(*_):
        raise StoreError("Not saved: the disk is full")

    monkeypatch.setattr(calling(app, TWENTY_FIVE, Sounds.SCORES).store.games, "append", full)
    assert after(app, BO) == ["Not saved: the disk is full"]


def test_a_fault_in_the_caller_leaves_the_game_alone(app, monkeypatch, caplog):
    calling(app, TWENTY_FIVE)
    monkeypatch.setattr(Caller, "step", lambda *_: 1 / 0)
    assert (after(app, BO), app.scores, app.says("Bo takes trick 1")) == ([], [0, 5, 0], True)
    assert "A call could not be made" in caplog.text


def test_a_name_is_said_as_it_is_respelt_and_shown_as_it_is_written(app):
    calling(app, "game: 25\nplayers: Niamh, Bo, Cy").tap("Menu", "Settings", "Players", "Niamh")
    app.tap("Say it as", "Respell it").type("Neeve\n")
    assert (app.hears(), app.says("“Neeve”")) == (["Niamh deals", "Neeve deals"], True)
    app.restart()
    app.hears()
    assert (after(app, ANN), app.says("Niamh takes")) == (["Trick to Neeve, that's five"], True)
    app.tap("Menu", "Settings", "Sound", "How to say a name", "Niamh", "Say it as written")
    assert app.hears() == ["Neeve deals", "Niamh deals"]


@pytest.mark.parametrize(("annies", "said"), [({}, "Neeve"), ({"Annie": "Anny"}, "Anny")])
def test_a_respelling_follows_a_rename_and_a_merge(app, annies, said):
    app.store.players.ensure("Annie")
    calling(app, "game: 25\nplayers: Niamh, Bo, Cy").set(say_as={"Niamh": "Neeve", **annies})
    app.tap("Menu", "Settings", "Players", "Niamh", "Rename").type("e\n")
    assert app.store.settings.now.say_as == {"Niamhe": "Neeve", **annies}
    app.tap("Niamhe", "Merge", "Annie", "Merge", "Back", "Back").hears()
    assert app.store.settings.now.say_as == {"Annie": said}
    assert after(app, ANN) == [f"Trick to {said}, that's five"]


@pytest.mark.parametrize(
    ("header", "entry", "said"),
    [
        ("game: 25\nplayers: JK, Bo, Cy", "trick JK", "Undone: Trick to JK"),
        ("game: 110\nplayers: JK, Bo", "bid JK 15", "Undone: JK bid 15"),
        ("game: 110\nplayers: Ann, Bo", "bid Ann 15 hearts\nplay JK", "Undone: the joker played"),
    ],
)
def test_jk_is_said_as_the_joker_only_where_it_can_be_nobody(app, header, entry, said):
    assert after(calling(app, f"{header}\n{entry}"), Control.UNDO)[0] == said


def test_a_name_is_tried_as_it_is_written_even_if_it_is_a_card(app):
    app.store.players.ensure("JK")
    assert app.tap("Settings", "Players", "JK", "Say it as").hears() == ["JK deals"]


def test_the_volume_and_a_fault_are_shown_and_a_trial_starts_afresh(app):
    app.tap("Settings", "Sound", "Scores only", "Volume: −")
    assert (app.says("60%"), app.speaker.volume) == (True, pytest.approx(0.36))
    app.speaker.status = Part("Sound", False, "There is no sound output")
    assert app.says("There is no sound output")
    assert app.tap("Try the voice").speaker.openings == 2


def test_the_simulated_buzzer_is_heard_unless_it_is_muted(app):
    assert after(calling(app, TWENTY_FIVE, Sounds.BUZZER), BO, NEXT) == []
    after(app.set(muted=True), BO)
    assert app.speaker.tones == [Tone.ACCEPTED, Tone.REFUSED]


def test_the_hardware_test_has_sound_even_while_it_is_off(app):
    app.tap("Settings", "Hardware test", "♪ Won", "Speech")
    assert (app.speaker.tones, app.hears()[0][:11]) == ([Tone.WON], "Fifteen two")
    assert app.says("Sound: The voice is Piper")
    assert not app.tap("Back").speaker.is_open


def test_leaving_a_rematch_and_coming_back_before_the_next_frame_is_no_fault(app, caplog):
    calling(app, TWENTY_FIVE + "adjust Bo +25").tap("Rematch").hears()
    assert not [call for call in app.tap("Undo", "Rematch").hears() if "Undone" in call]
    assert "could not be made" not in caplog.text
