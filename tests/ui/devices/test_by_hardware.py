"""The running app, fed by mock pins and by a reader's bytes."""

from random import Random

import pytest

from companion import replay
from companion.base.cards import parse_cards
from companion.engine.log import add
from companion.games import KINDS
from companion.store import Store
from hw.config import Config
from hw.events import Control, Scan
from hw.readers import PROTOCOLS, ReaderConfig
from hw.sim.simulator import Simulator
from tests.decks import EUCHRE_DECK
from tests.hw.pty_reader import pty_reader
from tests.tables import FULL, SEEDS
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from tests.waiting import wait_until
from ui.cli.demo import SimulatedClock, seated
from ui.devices.hardware import Devices

ANN, BO, CY, DI = range(4)
NEXT, UNDO = Control.NEXT, Control.UNDO
SLOWLY = {"then": 0.7}


def test_twenty_five_by_buttons_alone(wired):
    wired.load(TWENTY_FIVE).wait(0.1)
    assert wired.sim.lit == {BO}
    wired.press(CY, CY, ANN, UNDO, BO, CY, CY, CY, **SLOWLY)
    assert (wired.scores, wired.sim.lit, wired.says("Next: play again")) == ([0, 5, 25], {CY}, True)
    wired.wait(1)
    wired.press(NEXT)
    assert (wired.scores, wired.table.game.dealer, wired.touches) == ([0, 0, 0], "Cy", 0)


def test_euchre_by_buttons_alone(wired):
    wired.load(EUCHRE).press(NEXT, BO, BO, DI, ANN, **SLOWLY).press(NEXT)
    assert wired.says("not yet certain")
    assert wired.press(BO).says("Next: score the hand")
    wired.press(NEXT).press(CY, held=True, **SLOWLY).press(*[CY] * 5, **SLOWLY)
    assert wired.scores == [4, 1]
    for _ in range(3):
        wired.press(DI, ANN, CY, ANN, NEXT, **SLOWLY)
    assert (wired.scores, wired.sim.lit, wired.touches) == ([10, 1], {ANN, CY}, 0)


def test_cribbage_by_buttons_alone(wired):
    wired.load(CRIBBAGE + "target: 61").press(BO, BO)
    assert (wired.scores, wired.says("Bo: 2 so far")) == ([0, 0], True)
    wired.wait(2)
    assert wired.scores == [0, 2]
    wired.press(ANN, BO, held=True).press(UNDO).wait(3)
    assert wired.scores == [5, 2]
    wired.press(ANN, NEXT, ANN)
    assert (wired.scores, wired.says("Bo's hand is counted next")) == ([6, 2], True)
    wired.press(BO, BO, BO, held=True).press(BO, BO, BO, BO).wait(5)
    assert wired.press(NEXT).says("No hand counts 19")
    wired.press(BO, NEXT, NEXT, ANN, NEXT)
    assert (wired.scores, wired.table.game.dealer) == ([7, 22], "Bo")
    wired.wait(1)
    wired.press(NEXT, NEXT)
    for _ in range(2):
        wired.press(*[BO] * 4, held=True).press(NEXT)
    assert (wired.scores, wired.says("Bo wins"), wired.touches) == ([7, 61], True, 0)


def test_each_outcome_has_its_own_tone_unless_muted(wired):
    def tune(button):
        wired.sim.push(button)
        wired.wait(0.1)
        wired.sim.release(button)
        heard = []
        for _ in range(150):
            wired.wait(0.01)
            heard.append(wired.sim.tone)
        return tuple(dict.fromkeys(filter(None, heard)))

    wired.load(EUCHRE + "adjust Bo +9")
    maker, refused, accepted = tune(BO), tune(NEXT), tune(BO)
    wired.press(BO, BO, BO)
    assert len({maker, refused, accepted, tune(BO), ()}) == 5
    wired.tap("Menu", "Settings", "Sound", "Mute the buzzer", "Back", "Back")
    assert tune(UNDO) == ()


@pytest.mark.parametrize("apart", [0, 0.2, 1.5], ids=["at once", "just after", "while it is held"])
def test_two_seats_pressed_together_score_one_trick(wired, apart):
    wired.load(TWENTY_FIVE).sim.bouncy = True
    wired.sim.push(BO)
    if apart == 0.2:
        wired.wait(0.1)
        wired.sim.release(BO)
    wired.wait(0.1)
    wired.sim.push(CY)
    wired.wait(0.1)
    wired.sim.release(CY)
    wired.wait(apart or 0.01)
    wired.sim.release(BO)
    wired.wait(1)
    assert wired.scores == [0, 5, 0]


def test_a_stuck_button_scores_nothing_and_stops_nobody(wired):
    wired.load(TWENTY_FIVE).sim.push(ANN)
    wired.wait(15)
    assert wired.says("stuck")
    wired.press(BO, **SLOWLY).sim.release(ANN)
    wired.wait(1)
    assert wired.scores == [0, 5, 0]


def test_buttons_are_matched_to_people_and_a_team_may_share_one(wired):
    wired.tap("Euchre", "Buttons")
    assert wired.says("Player 1, press your button")
    assert wired.press(DI, DI).says("only partners may share")
    wired.press(ANN, DI, BO).tap("Start")
    wired.restart()
    wired.press(DI, ANN, BO, ANN, NEXT, **SLOWLY)
    assert wired.scores == [0, 2]
    assert wired.press(CY).says("nobody's")


def test_sweeping_the_last_trick_does_not_start_the_next_deal(wired):
    wired.load(TWENTY_FIVE + "trump clubs\n" + "trick Ann\ntrick Bo\n" * 2).scan("4D KD 2D")
    entries = wired.table.game.entries
    wired.scan("4D KD 2D 4D KD 2D")
    assert (wired.table.game.entries, wired.says("Gather the cards")) == (entries, True)
    wired.wait(4)
    assert wired.scan("9S").table.game.state.deal.turned.face == "9♠"


def test_next_ends_the_wait_after_a_deal_and_passes_nothing(wired):
    wired.load(EUCHRE + "make Bo hearts\n" + "trick Bo\n" * 4).scan("AS KS QS 9S").press(NEXT).scan(
        "9D"
    )
    assert (wired.table.game.dealer, wired.says("Who orders up 9♦?")) == ("Bo", True)


def test_a_press_just_after_a_scanned_trick_confirms_or_reassigns_it(wired):
    wired.load(TWENTY_FIVE).scan("9C 4D KD 2D")
    assert wired.press(CY, CY).scores == [0, 0, 5]
    assert wired.press(ANN).scores == [0, 0, 5]
    assert wired.tap("Yes, Ann took it").scores == [5, 0, 0]
    assert wired.says("If it was really yours")
    wired.press(ANN).wait(3)
    assert wired.press(BO).scores == [5, 5, 0]


@pytest.mark.parametrize(
    ("header", "answers", "turn"),
    [(TWENTY_FIVE, ["Clubs"], "Cy"), (EUCHRE, ["Di", "Clubs"], "Cy"), (CRIBBAGE, [], "Ann")],
)
def test_that_was_the_lead(wired, header, answers, turn):
    wired.load(header).scan("JD").tap("That was the lead", *answers)
    game = wired.table.game
    assert (game.tell(len(game.entries) - 1), game.turn, sum(wired.scores)) == (
        "Bo played J♦",
        turn,
        0,
    )


LAST_TRICK = EUCHRE + "make Bo hearts\n" + "trick Bo\n" * 4


def test_after_next_a_press_names_the_new_maker_and_leaves_the_last_hand_alone(wired):
    wired.load(LAST_TRICK).scan("AS KS QS 9S")
    assert wired.says("All five: Bo & Di score 2")
    assert (wired.press(NEXT, CY).scores, wired.says("Which suit did Cy make?")) == ([0, 2], True)


def test_a_late_or_a_double_next_passes_no_hand(wired):
    wired.load(LAST_TRICK).scan("AS KS QS 9S").wait(12)
    assert wired.press(NEXT).table.game.dealer == "Bo"
    assert wired.press(BO, ANN, ANN, ANN, **SLOWLY).press(NEXT, NEXT).table.game.dealer == "Cy"


def test_a_scan_does_not_push_out_the_card_that_raised_a_question(wired):
    wired.load(TWENTY_FIVE + "trick Ann").scan("2C 3C")
    assert wired.says("Waiting to be entered: 3♣")
    assert wired.tap("Hearts").table.game.tell(2) == "Ann played 2♣"


def test_scanning_puts_the_picker_away_until_it_is_asked_for(wired):
    wired.load(CRIBBAGE).scan("2C KH")
    assert ("5♥" in wired.keys, wired.says("Start")) == (False, True)
    assert wired.tap("Pick a card").pick("5H").scores == [2, 0]


def test_a_show_by_scans_leaves_the_next_play_to_taps(wired):
    wired.load(CRIBBAGE + "show Bo 0\nshow Ann 0").scan("5H 5S 5D JC 5C 5H")
    wired.tap("New deal")
    assert (wired.scores, "+1" in wired.keys, len(wired.table.game.entries)) == ([29, 0], True, 3)


def test_a_second_round_maker_is_asked_for_the_suit(wired):
    wired.load(EUCHRE).scan("9S").press(NEXT, CY)
    assert wired.says("Which suit did Cy make?")
    assert wired.press(CY, CY).says("Cy makes diamonds?")
    assert wired.press(NEXT).says("Cy made diamonds")


def test_with_cards_a_press_says_go_and_next_takes_the_fresh_count(wired):
    wired.load(CRIBBAGE).scan("2C KH QS 9D").press(BO)
    assert wired.says("It is Ann's turn")
    assert wired.press(ANN).says("Ann: go")
    wired.scan("5S").press(NEXT)
    assert (wired.scores, wired.says("Ann: five")) == ([0, 1], True)


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_resting_card_counts_once_through_flicker_and_noise(wired, protocol):
    wired.load(CRIBBAGE).tap(
        "Menu", "Settings", "Card reader", f"Kind of reader: {protocol}", "Back", "Back"
    )
    wired.sim.flicker = wired.sim.noisy = True
    wired.wait(1)
    wired.sim.lay(parse_cards("5H")[0])
    wired.wait(10)
    assert (len(wired.table.game.entries), wired.shell.stack.notice) == (1, "")


def test_an_unknown_tag_says_so_and_two_cards_are_not_guessed_at(wired):
    assert wired.load(CRIBBAGE).show_tags("04AABBCCDDEEFF").says("04AABBCCDDEEFF is not known")
    for card in parse_cards("5H 6H"):
        wired.sim.lay(card)
    wired.wait(1)
    assert (wired.says("Two cards"), wired.table.game.entries) == (True, ())


def test_unplugged_in_mid_trick_the_game_goes_on_and_the_reader_comes_back(wired):
    wired.load(TWENTY_FIVE).scan("9C 4D").sim.unplugged = True
    wired.wait(1)
    assert wired.says("Reader: ")
    wired.pick("KD").sim.unplugged = False
    wired.wait(3)
    assert (wired.says("Reader: "), wired.scan("2D").scores) == (False, [0, 0, 5])


def test_a_players_own_tag_is_their_button(wired):
    wired.load(TWENTY_FIVE).tap("Menu", "Settings", "Players", "Cy", "Own tag").show_tags(
        "04112233445566"
    )
    assert wired.scores == [0, 0, 0]
    assert wired.tap("Close", "Back", "Back").show_tags("04112233445566").scores == [0, 0, 5]


def test_enrolling_a_deck(wired):
    tags = [f"04000000000A{n:02X}" for n in range(26)]
    wired.tap("Settings", "Decks", "Enrol a deck", "Euchre's 24")
    assert wired.says("Show the reader the nine of spades")
    assert wired.show_tags(*tags[:3], tags[0]).says("already the nine of spades of Deck 1")
    wired.restart()
    assert wired.tap("Settings", "Decks", "Deck 1").says("Show the reader the queen of spades")
    assert wired.show_tags(*tags[3:24]).says("Deck 1 is complete")
    wired.pick("9S").show_tags(tags[24]).tap("Done", "Enrol a deck", "All 52").show_tags(tags[25])
    known = [wired.store.tags.card(tag) for tag in tags]
    assert known == [None, *EUCHRE_DECK[1:], EUCHRE_DECK[0], parse_cards("AS")[0]]
    assert wired.load(EUCHRE).show_tags(tags[24]).says("Who orders up 9♠?")


def test_a_scan_goes_to_the_count_and_the_draw(wired):
    assert "29" in wired.tap("Count a hand").scan("5H 5S 5D JC 5C").texts
    assert wired.tap("Back", "Cribbage", "Draw cards").scan("KH 2S").says("Player 2 deals")


def test_the_hardware_test_shows_everything_and_scores_nothing(wired):
    wired.load(TWENTY_FIVE).tap("Menu", "Settings", "Hardware test", "Light 4", "Top left")
    wired.press(BO, held=True).scan("5H")
    assert (wired.says("Seat 2 held"), wired.says("the five of hearts"), wired.sim.lit) == (
        True,
        True,
        {DI},
    )
    assert wired.table.game.entries == ()


def test_the_simulators_panel_works_the_same_wires_and_can_be_hidden():
    with App(size=(1200, 680), panel=True) as app:
        app.load(TWENTY_FIVE).tap("Button: Seat 2").wait(1)
        for down in (True, False):
            app.content.key("3", down=down)
            app.wait(0.1)
        app.tap("Hearts", "Lay 4♦", "Lay K♦", "Lay 2♦").wait(2)
        assert app.scores == [5, 5, 5]
        assert (app.tap("Hide").content.size, app.says("Buzzer")) == ((800, 480), False)


@pytest.mark.parametrize("kind", KINDS)
def test_simulated_players_play_legally(kind):
    for seed in range(5 if FULL else 1):
        clock = SimulatedClock()
        with (
            Store.in_memory() as store,
            Devices(
                Config(), store.settings.now, simulated=True, clock=clock, threaded=False
            ) as devices,
        ):
            app, players = seated(KINDS[kind], store, devices, clock, Random(seed))
            shell = app.shell
            while not players.finished:
                clock.now += 0.1
                players.poll()
                shell.poll()
                assert (shell.stack.notice, clock.now < 9999) == ("", True), seed
            assert (bool(shell.table.game.winners), shell.table.game.state.flags) == (True, ())


class OnAPty(App):
    """The table's time is still made up, but the reader is a real port read by a real thread."""

    def _devices(self):
        return Devices(self.config, self.store.settings.now, simulated=True)


@pytest.mark.parametrize(
    ("game", "protocol"), [("twentyfive", "rdm6300"), ("euchre", "pn532"), ("cribbage", "lines")]
)
def test_a_whole_game_from_reader_bytes_over_a_pty(game, protocol):

    whole = replay((SEEDS / game / "by-cards.txt").read_text("utf-8"))
    with (
        Simulator(Config(), protocol=protocol) as far,
        pty_reader(far) as port,
        OnAPty(config=Config(reader=ReaderConfig(protocol, port))) as app,
    ):

        def until(condition):
            wait_until(lambda: app.content.poll() or condition())

        app.table.start(whole.setup)
        app.shell.act(app.shell.stack.to_game)
        until(lambda: all(part.ok for part in app.shell.devices.rig.status))
        presence = app.devices.rig._link._presence
        for entry in whole.entries:
            cards = [entry.card] if hasattr(entry, "card") else getattr(entry, "cards", ())
            app.clock.now += 5
            if not cards:  # bids, goes and "count it" are not cards
                app.shell.act(lambda entry=entry: app.shell.stack.perform(add(entry)))
            for card in cards:
                # A card that is shown again counts only once the reader has seen it leave.
                until(lambda card=card: Scan(far.tag_of(card)) not in presence._unseen_for)
                before = app.table.game, app.shell.interpreter.draft
                far.lay(card)
                until(lambda before=before: (app.table.game, app.shell.interpreter.draft) != before)
                far.lift()
        assert (app.table.game.entries, app.says(" win")) == (whole.entries, True)
