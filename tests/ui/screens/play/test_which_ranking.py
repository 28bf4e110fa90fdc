"""A table of Twenty-Five that has never chosen its ranking is asked, once, when it matters."""

from random import Random

import pytest

from companion.base.cards import DECK
from companion.engine.entries import Play
from companion.engine.log import add
from companion.engine.tricks import known
from companion.games import plugin_of
from companion.games.twentyfive.rules import RULES
from companion.present.plugin import deal_hands
from companion.present.tricks.presenter import seat_view
from hw.events import Control
from tests.tables import twenty_five
from tests.ui.drawn import gold_keys, key, texts_in, top_bar
from tests.ui.harness import TWENTY_FIVE, App

ASKED = "Which ranking of cards do you play?"
CLUBS = f"{TWENTY_FIVE}turn 9C\n"  # Bo leads.


@pytest.fixture
def app(data):
    """A new device, on which nothing has been chosen."""
    with App(data, buttons=True) as app:
        yield app.set(chosen_rules={})


def ranking(app):
    return app.table.game.setup.options["rules"]


def next_game(app):
    app.restart()
    app.shell.act(app.shell.stack.to_home)
    return app.tap("Twenty-Five", "Start", "Cards").pick("9C")


@pytest.mark.parametrize("enter", [App.pick, App.scan])
@pytest.mark.parametrize(("answer", "scores"), [("Irish", [5, 0, 0]), ("Basic", [0, 0, 5])])
def test_the_ace_of_hearts_waits_for_the_answer(app, enter, answer, scores):
    enter(app.load(CLUBS), "KS 2C AH")
    assert (app.says(ASKED), app.scores, len(app.table.game.entries)) == (True, [0, 0, 0], 3)
    assert (key(app, "Irish").y, gold_keys(app)) == (key(app, "Basic").y, [])
    assert (app.tap(answer).scores, ranking(app)) == (scores, answer.lower())
    assert app.shell.interpreter.draft.by_cards


@pytest.mark.parametrize(
    "cards",
    [
        "AH",
        "3S 8S",  # Low cards win in black.
        "2C 8C",
        "KD AD",
        "KS 2C QS 5C KC",  # Ann did not trump a trumped trick, which only Basic forbids.
        "5C KH 2D KD JC",  # Cy held the jack back from the five, which only Irish forbids.
    ],
)
def test_it_is_asked_at_the_first_card_on_which_they_differ(app, cards):
    *alike, last = cards.split()
    assert not app.load(CLUBS).pick(" ".join(alike)).says(ASKED)
    assert (app.pick(last).says(ASKED), app.table.game.state.flags[:]) == (True, ())


def test_a_table_that_only_taps_is_never_asked(app):
    app.tap("Twenty-Five", "Start", "Clubs", *["Player 2"] * 5)
    assert (app.table.game.winners, app.says(ASKED)) == (("Player 2",), False)


@pytest.mark.parametrize("answer", ["Irish", "Basic"])
def test_the_answer_holds_for_later_games(app, answer):
    app.load(CLUBS).pick("AH").tap(answer)
    assert not next_game(app).pick("AH 3C").says(ASKED)
    assert (ranking(app), len(app.table.game.entries)) == (answer.lower(), 3)


@pytest.mark.parametrize(
    ("taps", "is_asked"),
    [
        (["Basic"], False),
        (["Ranking: Basic"], False),
        (["Irish"], False),
        (["Jink: Yes"], True),
        (["Jink: Yes", "Our own"], True),
    ],
)
def test_a_table_that_chose_under_house_rules_is_not_asked(app, taps, is_asked):
    app.tap("Twenty-Five", "House rules", *taps, "Done", "Start", "Cards").pick("9C AH")
    assert app.says(ASKED) == is_asked


def test_cards_that_are_scanned_meanwhile_follow_the_answer(app):
    app.load(CLUBS).scan("AH 2C KC").tap("Irish")
    assert (app.scores, top_bar(app)[0]) == ([0, 5, 0], "Bo's ace of hearts takes it")


def test_the_buttons_can_answer_and_next_does_not_guess(app):
    assert app.load(CLUBS).scan("AH").press(Control.NEXT).says(ASKED)
    app.press(0)
    while app.shell.highlighted != "Irish":
        app.press(0)
    assert (ranking(app.press(Control.NEXT)), len(app.table.game.entries)) == ("irish", 2)


def test_a_card_whose_question_is_closed_stays_on_offer_and_asks_again(app):
    app.load(CLUBS).scan("AH").tap("Close")
    assert len(app.table.game.entries) == 1
    assert top_bar(app.tap("A♥ was played", "Irish"))[0] == "Bo leads the ace of hearts"


def test_a_card_that_is_put_in_by_a_correction_asks_too(app):
    app.load(CLUBS + "play KS 2C 4D").tap("Menu", "Log", "4. Ann played 4♦", "Change it")
    assert app.pick("AH").tap("Irish").scores == [5, 0, 0]


def test_a_game_from_before_the_question_says_what_the_answer_would_change(app):
    app.load(CLUBS + "play KS 2C AH").pick("KD").tap("Irish")
    assert app.says("That changes what has been played") and ranking(app) == "basic"
    assert (app.tap("Change the rules").scores, len(app.table.game.entries)) == ([5, 0, 0], 5)


def test_the_set_is_called_basic(app):
    assert texts_in(app, key(app.tap("Twenty-Five"), "House rules"))[1] == "Basic · Play to 25"


def on_show(game):
    return [seat_view(game.state, seat, None) for seat in range(len(game.setup.seating))]


def test_an_irish_table_is_told_nothing_wrong_before_it_is_asked():
    presenter, chance, asked = plugin_of(twenty_five().setup.kind).presenter, Random(1), 0
    for _ in range(150):
        players = chance.randint(3, 5)
        hands, (turned, *_) = deal_hands(DECK, players, 5, chance)
        basic, irish = (twenty_five(players, rules=r).enter(f"turn {turned}") for r in RULES.values)
        while irish.state.deal.trump and not irish.state.over:
            state, ranks = irish.state, irish.setup.ranking(turned.suit)
            card = chance.choice(ranks.playable(hands[state.turn], known(state.deal.tricks.table)))
            hands[state.turn].remove(card)
            if presenter.question_of_rules(basic, edit := add(Play(card)), {}, lambda *_: None):
                asked += 1
                break
            basic, irish = basic.after(edit), irish.after(edit)
            assert (on_show(basic), basic.scores) == (on_show(irish), irish.scores)
            assert not basic.state.flags
    assert asked > 100


def test_undo_takes_back_the_answer_basic_with_its_card(app):
    app.load(CLUBS).pick("AH").tap("Basic").pick("3C").tap("Undo")
    assert app.store.settings.chosen_rules("25") == {"rules": "basic"}
    assert app.tap("Undo").pick("AH").says(ASKED)
    assert ranking(app.tap("Irish")) == "irish"
