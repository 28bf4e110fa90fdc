"""Each game's view, exactly, at one telling point of a deal."""

from companion.base.cards import Card, Suit, parse_cards
from companion.engine.entries import Trick
from companion.engine.log import add
from companion.engine.tricks import Played
from companion.games import plugin_of
from companion.games.cribbage.rules.entries import Show
from companion.present.view import News, Pegboard, Pegs, Progress, Role, SeatView, SideView
from tests.tables import auction, cribbage, euchre, twenty_five


def view_of(game, **draft):
    presenter = plugin_of(game.setup.kind).presenter
    return presenter.view(game, presenter.new_draft(**draft))


def without_effects(parts):
    return tuple(part._replace(effect=None) for part in parts)


def labels(keys):
    return [
        key.label + ("!" if key.suggested else "") + ("?" if key.effect is None else "")
        for key in keys
    ]


def test_twenty_five_in_mid_trick():
    game = twenty_five(cy=20).enter("turn 9C", "trick Bo", "play KD 2C")
    view = view_of(game, by_cards=True)
    king, two = parse_cards("KD 2C")
    assert (view.news, view.prompt) == (
        News("Cy's two of clubs is winning", "It is the only trump"),
        "Ann plays to trick 2",
    )
    assert view.sides == (
        SideView(0, "Ann", 0, Progress(0, 5)),
        SideView(1, "Bo", 5, Progress(1, 5)),
        SideView(2, "Cy", 20, Progress(4, 5), one_to_win=True, leads=True),
    )
    assert without_effects(view.seats) == (
        SeatView(0, "Ann", 0, roles=(Role.DEALER,), on_turn=True),
        SeatView(1, "Bo", 1, card=king),
        SeatView(2, "Cy", 2, card=two, winning=True),
    )
    assert (view.trumps, view.trumps_note, view.turned, view.seen) == (
        Suit.CLUBS,
        "Basic rules",
        None,
        {king, two},
    )
    assert (labels(view.keys), view.picking, view.flag) == (["Back to taps"], True, None)
    assert view.buttons == "No need to press, unless a trick's cards are not entered"


def test_euchre_in_a_lone_hand():
    view = view_of(euchre(ann=9).enter("make Bo hearts alone", "trick Bo", "trick Bo", "trick Cy"))
    assert (view.news, view.prompt) == (
        News("Cy takes trick 3"),
        "Cy leads trick 4",
    )
    assert without_effects(view.sides) == (
        SideView(
            0, "Ann & Cy", 9, Progress(9, 10), one_to_win=True, tricks=Progress(1, 5), leads=True
        ),
        SideView(1, "Bo & Di", 0, Progress(0, 10), tricks=Progress(2, 5)),
    )
    assert view.seats == (
        SeatView(0, "Ann", 0, add(Trick(0)), (Role.DEALER,)),
        SeatView(1, "Bo", 1, add(Trick(1)), (Role.ALONE,)),
        SeatView(2, "Cy", 0, add(Trick(2)), (Role.TO_LEAD,), on_turn=True),
        SeatView(3, "Di", 1, add(Trick(3)), (Role.SITTING_OUT,)),
    )
    assert (labels(view.results), labels(view.keys)) == (
        ["Euchred", "Made it!", "All five?"],
        ["Alone", "Cards"],
    )
    assert (view.trumps, view.trumps_note, view.passing, view.extras) == (
        Suit.HEARTS,
        "Alone: Bo",
        None,
        (),
    )
    assert view.buttons == "Press your button when you take a trick"


def test_auction_with_two_sides_in_mid_hand():
    view = view_of(auction(2, ann=115).enter("bid Bo 20 clubs", "trick Bo", "trick Ann"))
    assert (view.news, view.prompt, view.hint) == (
        News("Ann takes trick 2"),
        "Who took trick 3 of 5?",
        "The bidder has 5 of 20",
    )
    assert view.sides == (
        SideView(0, "Ann", 115, Progress(115, 120), tricks=Progress(1, 5), leads=True),
        SideView(1, "Bo", 0, Progress(0, 120), tricks=Progress(1, 5)),
    )
    assert view.seats == (
        SeatView(0, "Ann", 0, add(Trick(0)), (Role.DEALER, Role.TO_LEAD), on_turn=True),
        SeatView(1, "Bo", 1, add(Trick(1)), (Role.BIDDER,)),
    )
    assert labels(view.totals) == ["0?", "5", "10", "15", "20", "25", "30?"]
    assert (view.trumps, view.trumps_note, view.bids) == (Suit.CLUBS, "Bo bid 20", ())


def test_cribbage_in_the_play_by_cards():
    view = view_of(cribbage(ann=95, bo=60).enter("turn KS", "play 7H 8D 9C"), by_cards=True)
    assert (view.news, view.prompt) == (
        News("Bo: twenty-four, run of three", "That pegs 3"),
        "Ann plays",
    )
    assert view.pegboard == Pegboard(121, 91, (Pegs(front=97, back=95), Pegs(front=63, back=60)))
    assert view.sides == (
        SideView(0, "Ann", 97, Progress(97, 121), "24 to go", leads=True),
        SideView(1, "Bo", 63, Progress(63, 121), "28 to clear the skunk"),
    )
    assert view.seats == (
        SeatView(0, "Ann", 0, roles=(Role.CRIB,), on_turn=True),
        SeatView(1, "Bo", 1),
    )
    assert view.pile == tuple(map(Played, (1, 0, 1), parse_cards("7H 8D 9C")))
    assert (view.starter, view.total, view.counts, view.pressed) == (Card.parse("KS"), 24, (), None)
    assert labels(view.keys) == ["Go!", "Back to taps", "Count the hands"]
    assert view.buttons == "Press to say go · Next: count the hands"


def test_cribbage_in_the_show_with_a_count_being_pressed_in():
    view = view_of(cribbage(ann=110).enter("show Bo 4"), showing=True, seat=0, points=6)
    assert (view.news, view.prompt) == (
        News("Ann: 6 so far"),
        "Ann's hand is next, and needs 11 to win",
    )
    assert (view.pressed, view.peg_keys, view.counts[6].effect) == ((0, 6), (), add(Show(0, 6)))
    assert labels(view.keys) == ["Back to the play?", "Forgot a point", "Muggins", "Challenge 4"]
    assert view.buttons == "Press for 1, hold for 5 · Next: peg 6"
