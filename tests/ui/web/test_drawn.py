"""What the board draws, and where: names in any script, the podium, and the use of a screen."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from companion.table.table import Table
from tests.companion.helpers import enter
from tests.nights import FRIDAY
from tests.ui.web import evenings
from tests.ui.web.boards import (
    PHONE,
    SMALL_TV,
    TV,
    chromium,
    resize,
    serving,
    show,
    turn_to_the_first_page,
)
from ui.web.page import render

# Only the pages are turned by a timer of eight seconds.
NO_TURNS = """{
    const later = setTimeout;
    window.setTimeout = (action, delay) => delay === 8000 ? 0 : later(action, delay);
}"""
# This is where each of some words starts on the screen, or nothing if they are on several lines.
LEFT_EDGES = """(element, words) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), boxes = [];
    for (let from = 0, node = texts.nextNode(); boxes.length < words.length;) {
        const word = words[boxes.length], at = node.data.indexOf(word, from), range = new Range();
        if (at < 0) { node = texts.nextNode(); from = 0; continue; }
        range.setStart(node, at);
        range.setEnd(node, from = at + word.length);
        boxes.push(range.getBoundingClientRect());
    }
    return boxes.every(box => box.top < boxes[0].bottom) ? boxes.map(box => box.left) : [];
}"""
# For each name that has a bar beside it, this is the room between the two.
GAPS_BEFORE_BARS = """svg => [...svg.querySelectorAll("text + rect")]
    .filter(bar => bar.getAttribute("fill") === bar.previousSibling.getAttribute("fill"))
    .map(bar => [bar.previousSibling.getBBox(), bar.getBBox()])
    .filter(([name, bar]) => bar.width > 3 && Math.abs(name.y - bar.y) < 8)
    .map(([name, bar]) => bar.x - name.x - name.width)"""
# This is each name that is drawn whole in a hall's list, down one column and then the next.
NAMES_ON_SHOW = """list => {
    const room = list.getBoundingClientRect();
    return [...list.querySelectorAll("li:not(.away)")]
        .map(line => [line.getBoundingClientRect(), line.querySelector("bdi").textContent])
        .filter(([at]) => at.left >= room.left && at.right <= room.right)
        .filter(([at]) => at.bottom <= room.bottom + 1)
        .sort(([a], [b]) => a.left - b.left || a.top - b.top).map(([, name]) => name);
}"""
# This counts the times that one fitting has the browser lay out a paged box.
LAYOUTS = """() => {
    const own = Object.getOwnPropertyDescriptor(Element.prototype, "scrollHeight");
    let count = 0;
    Object.defineProperty(Element.prototype, "scrollHeight",
        {get() { count += 1; return own.get.call(this); }});
    fitToScreen();
    Object.defineProperty(Element.prototype, "scrollHeight", own);
    return count;
}"""


@pytest.mark.parametrize(
    "marked",
    [
        *("[שרה] 5, [דוד] 10", "[محمد علي] v [فاطمة]", "Maker: [שרה]. [דוד] leads", "Bo [כהן] +5"),
        *("[אבר… כ], [אברה…] 3", "[ש3] takes it", "[מ. כהן] 2", "[דוד (הגדול)] (left)"),
        *("[בן-ציון] 4", "[علی\u200cرضا] 4", "[שָׂרָה] 4", "Ann 5, 王小明 10", "[שרה]’s crib"),
    ],
)
def test_each_right_to_left_name_is_isolated_whole_and_only_once(marked):
    isolated = marked.replace("[", "\u2068").replace("]", "\u2069")
    for words in (marked.replace("[", "").replace("]", ""), isolated):
        assert render("trouble.html", {"trouble": words}) == f"Out of date. {isolated}."


def test_a_name_is_isolated_where_it_is_shown_and_not_where_it_is_a_value():
    option = '<option value="ג&#39;ורג&#39;">\u2068ג&#39;ורג&#39;\u2069</option>'
    assert option in render("who.html", {"seats": ["ג'ורג'"]})


@pytest.fixture(scope="module")
def showing(tmp_path_factory):
    """This gives the page with an evening on it. No page turns by itself."""

    def shown(evening, size=SMALL_TV):
        show(page, evening, folder)
        resize(page, size)
        turn_to_the_first_page(page)
        return page

    folder = tmp_path_factory.mktemp("board")
    with serving(folder) as served, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce")
        page.add_init_script(NO_TURNS)
        page.goto(served.address)
        yield shown


def type_size(locator):
    return locator.first.evaluate("part => parseFloat(getComputedStyle(part).fontSize)")


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_right_to_left_names_keep_their_place_in_a_line(showing):
    page = showing(evenings.backward_names)
    sarah, muhammad, david, fatima = evenings.BACKWARD
    lines = {
        "#top p": [sarah, "&", david, "are ahead"],
        ".what": [muhammad, "'", "s left"],
        "#log li p": [sarah, "A♥", muhammad, "J♦", david, "9♥"],
        "#log li:has(.scored) p": [muhammad, "&", fatima, "+7"],
        "#log .scored bdi": [muhammad, "&", fatima],
    }
    resize(page, (900, 400))
    for line, words in lines.items():
        edges = page.locator(line).first.evaluate(LEFT_EDGES, words)
        assert edges and edges == sorted(edges), line


def test_wide_names_stop_short_of_their_bars(showing):
    chart = showing(evenings.wide_names, PHONE).locator("#review svg").last
    gaps = chart.evaluate(GAPS_BEFORE_BARS)
    assert len(gaps) == 9 and min(gaps) > 0


def test_an_ended_nights_podium_is_beside_a_later_game_on_a_tv_and_under_it_on_a_phone(showing):
    page = showing(evenings.game_after_a_night)
    podium, game = page.get_by_role("region", name="The podium"), page.locator("#game")
    expect(page.get_by_role("heading", level=1)).to_have_text("Twenty-Five")
    expect(podium.locator("h2")).to_have_text("Friday Gus Roe won the night")
    expect(podium.locator("h3")).to_have_text(["Gus Roe", "Ann Roe", "Ann Day"])
    expect(podium.locator("strong")).to_have_text(["Prize £16.80", "Prize £7.20"])
    expect(podium.locator("li").last).to_be_in_viewport(ratio=1)
    assert podium.bounding_box()["x"] > game.bounding_box()["width"] > 800
    resize(page, PHONE)
    assert 0 < podium.bounding_box()["y"] - bottom(game) < 20


def test_a_side_games_winner_is_above_the_seating(showing):
    page = showing(evenings.side_game_of_nine_won)
    for size in (SMALL_TV, PHONE):
        resize(page, size)
        expect(page.locator(".won")).to_have_text("Christopher 25 ★ Won")
        expect(page.locator(".what")).to_have_text("Christopher wins the game")
        expect(page.locator(".what")).to_be_in_viewport(ratio=1)
        assert page.locator(".won .score").bounding_box()["width"] > 90
        assert bottom(page.locator(".last")) < page.locator(".heading").bounding_box()["y"]
        expect(page.locator(".tables li:not(.away)")).to_have_count(3)


def test_keys_turn_the_pages_and_a_cue_keeps_the_focus_through_an_update(showing):
    page = showing(evenings.game_after_a_night)
    cue = page.get_by_role("button", name="Next page")
    page.keyboard.press("Tab")
    expect(cue).to_be_focused()
    keys = "Enter", "Space", "ArrowLeft", "PageUp", "ArrowLeft", "ArrowRight", "PageDown"
    for key, number in zip(keys, (2, 3, 2, 1, 4, 1, 2), strict=True):
        page.keyboard.press(key)
        expect(cue).to_have_text(f"{number} of 4")
    expect(page.locator("#ranking .row").first).to_be_in_viewport(ratio=1)
    expect(page.locator("#ranking .away")).to_have_count(0)
    showing(evenings.side_game_of_nine).locator("#tables-cue").focus()
    expect(showing(evenings.cribbage_in_a_hall).locator("#tables-cue")).to_be_focused()


def test_a_small_night_fills_a_tv_with_a_large_ranking_and_the_next_round(showing):
    page = showing(evenings.two_tables)
    ranking, following = page.locator("#ranking section"), page.locator(".next")
    assert type_size(ranking.get_by_role("rowheader")) >= 36 and bottom(ranking) > 580
    expect(following.locator("h3")).to_have_text("Next, round 3 Mohammed will sit out")
    expect(following.locator("p").first).to_have_text("Siobhán & Jo v Christopher & Margaret")
    expect(following).to_be_in_viewport(ratio=1)
    assert bottom(page.locator(".tables")) < following.bounding_box()["y"]
    expect(page.locator(".cue:visible")).to_have_count(0)
    assert showing(evenings.seats_taken).locator(".tables").bounding_box()["width"] > 1200
    assert (
        showing(evenings.live_at_one_table).locator(".score").first.bounding_box()["height"] > 200
    )
    expect(page.locator(".tables")).to_be_hidden()


def test_only_a_phone_has_the_link_to_count_a_hand(showing):
    page = showing(evenings.cribbage, PHONE)
    link = page.get_by_role("link", name="Count a hand")
    expect(link).to_have_attribute("href", "count")
    box = link.bounding_box()
    assert (box["x"] + box["width"], box["y"], box["height"]) == (PHONE[0], 0, 48)
    resize(page, SMALL_TV)
    expect(link).to_be_hidden()


@pytest.mark.parametrize("size", [SMALL_TV, TV])
def test_a_full_hall_has_every_name_in_order_on_two_labelled_pages(showing, size):
    page, drawn = showing(evenings.full_hall, size), []
    for number in (1, 2):
        names = page.locator(".names").evaluate(NAMES_ON_SHOW)
        expect(page.locator("#names-cue")).to_have_text(f"{number} of 2: {names[0]} to {names[-1]}")
        drawn += names
        page.keyboard.press("ArrowRight")
    assert drawn == sorted(evenings.FULL_HALL, key=lambda name: name.replace("Ú", "U"))
    assert type_size(page.locator(".names")) > size[1] / 30


def test_a_drive_of_fourteen_tables_has_every_name_at_once_and_then_the_tables_that_are_out(
    showing,
):
    page = showing(evenings.drive)
    assert len(page.locator(".names").evaluate(NAMES_ON_SHOW)) == 82
    expect(page.locator(".cue:visible, .tables:visible, .aside:visible")).to_have_count(0)
    showing(evenings.drive_playing)
    out = page.locator(".numbers li:not(.in)")
    expect(out).to_have_text([f"Table {n} is still playing" for n in range(1, 6)])
    expect(out.last).to_be_in_viewport(ratio=1)
    expect(page.locator("#ranking .row").nth(9)).to_be_in_viewport(ratio=1)
    expect(page.locator(".cue:visible")).to_have_count(0)


def test_fitting_a_long_ranking_takes_a_few_tries_for_each_page(showing):
    assert showing(evenings.full_hall_ended).evaluate(LAYOUTS) < 100


def test_a_point_scored_in_a_hall_does_not_have_a_tv_fit_itself_again(showing):
    def scoring(points):
        def evening(store):
            host = evenings.big_night(store, "cribbage", evenings.FULL_HALL[:40])
            evenings.report(store, host, leaving=2)
            host.score_here(host.progress(FRIDAY).sittings(1)[0])
            (table := Table(store)).resume()
            enter(table, f"peg {table.game.setup.seating[0]} {points}")
            store.settings.change(current_game=None)

        return evening

    page = showing(scoring(2))
    page.evaluate(
        "() => { window.fits = 0; fitToScreen = (fit => () => fit(++fits))(fitToScreen) }"
    )
    assert showing(scoring(5)).evaluate("fits") == 0
    assert showing(evenings.drive).evaluate("fits") > 0


def test_the_clock_counts_down_by_the_boards_time_through_a_reload_and_goes_with_its_round(showing):
    def with_seconds_left(seconds):
        def evening(store):
            host, table = evenings.card_night(store)
            host.change(replace(host.under_way, minutes=20, time_up=table.seconds + seconds))

        return evening

    page = showing(with_seconds_left(600))
    clock = page.get_by_role("timer")
    page.add_init_script("Date.now = () => 0")
    page.reload()
    expect(clock).to_have_text(re.compile(r"^9:[45]\d$"))
    assert type_size(clock) > 90
    assert bottom(clock) <= page.locator("#ranking section").bounding_box()["y"] + 1
    showing(with_seconds_left(2), PHONE)
    expect(clock).to_have_text("Time")
    expect(clock).to_be_in_viewport(ratio=1)
    showing(evenings.card_night)
    expect(clock).to_be_hidden()
