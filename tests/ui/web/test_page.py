"""The page in Chromium. It is one test in several steps, so that the browser is started once."""

import re
import signal

import pytest
from playwright.sync_api import expect

from companion.evening.nights.comings_and_goings import joined_by
from companion.store import Store, board_keys
from companion.table.table import Table
from tests.companion.helpers import enter
from tests.nights import FRIDAY
from tests.ui.web import evenings
from tests.ui.web.boards import (
    PHONE,
    SIZES,
    SMALL_PHONE,
    SMALL_SIDEWAYS,
    SMALL_TV,
    TV,
    board,
    chromium,
    resize,
    show,
)
from tests.waiting import PATIENCE, wait_until

HOSTILE = ("<img src=x>", "\"'&amp;", "{{7*7}}", "\u200fשרה")
# At 200% a page has half the width and half the height. These are phones, a laptop and TVs.
ZOOMED_PHONE = 160, 284
ZOOMED = ZOOMED_PHONE, (195, 422), (422, 195), (284, 160), (683, 325), (640, 360), (960, 540)

HIDING = """value => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
DRAWN_WHOLE = """rows => rows.filter(row => {
    const at = row.getBoundingClientRect(), room = row.closest(".paged").getBoundingClientRect();
    return at.height > 10 && at.top >= room.top - 1 && at.bottom <= room.bottom + 1;
}).map(row => row.textContent)"""
# This lists what is out of place, too small to read, or too faint against what lies behind it.
FAULTS = """isTv => {
    const faults = [], all = selector => [...document.querySelectorAll(selector)];
    const seen = selector => all(selector)
        .filter(e => e.getClientRects().length && !e.closest(".away"));
    const box = e => e.getBoundingClientRect(), root = document.documentElement;
    const fault = (what, e) => faults.push(`${what}: ${e.id || e.textContent.slice(0, 30)}`);
    if (root.scrollWidth > innerWidth) faults.push("it scrolls sideways");
    if (isTv && root.scrollHeight > innerHeight) faults.push("it scrolls down");
    for (const e of seen("#game, #round, #hall, .names, .paged, .fit, .side, .side h3"))
        if (e.scrollHeight > e.clientHeight + 3 || e.scrollWidth > e.clientWidth + 1)
            fault("cut off", e);
    const parts = seen(".side, .trumps, .pegboard, .call, .cards, .tables li, .panels section");
    parts.forEach((e, n) => {
        const a = box(e);
        if (isTv && a.bottom > innerHeight) fault("off the screen", e);
        for (const b of parts.slice(n + 1).map(box))
            if (a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1
                && b.top < a.bottom - 1) fault("overlapped", e);
    });
    // Among many plates, a long score has to be smaller than one of two figures.
    const figures = Math.max(2, ...seen(".many .score text").map(e => e.textContent.length));
    const least = (isTv ? innerWidth / 14 : Math.min(innerHeight, innerWidth) / 9) * 2 / figures;
    for (const e of seen(".score text"))
        if (100 * e.getScreenCTM().a < least || !box(e.parentNode).width) fault("small score", e);
    const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(n => n / 255)
        .map(n => n <= 0.04045 ? n / 12.92 : ((n + 0.055) / 1.055) ** 2.4)
        .reduce((sum, n, at) => sum + n * [0.2126, 0.7152, 0.0722][at], 0.05);
    const behind = e => {
        const style = getComputedStyle(e), glow = style.backgroundImage.match(/rgb\\(.*?\\)/);
        if (glow) return glow[0];
        return style.backgroundColor.startsWith("rgba") ? behind(e.parentElement)
            : style.backgroundColor;
    };
    for (const e of seen("body :not(svg *):not(.unseen):not(.unseen *)")) {
        if (![...e.childNodes].some(n => n.nodeType === 3 && n.data.trim())) continue;
        const ratio = light(getComputedStyle(e).color) / light(behind(e));
        if (Math.max(ratio, 1 / ratio) < 4.5) fault("faint", e);
    }
    return faults;
}"""


@pytest.mark.long
def test_the_page(data):
    with chromium() as browser:
        page, complaints, asked = browser.new_page(reduced_motion="reduce"), [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", complaints.append)
        page.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))
        page.on("request", lambda request: asked.append(request.url))
        page.clock.install()
        resize(page, PHONE)
        with board(data) as served:
            page.goto(served.address)
            expect(page.get_by_role("heading", name="No game yet")).to_be_visible()
            every_evening_fits_every_screen(page, data)
            what_does_not_fit_a_tv_takes_turns(page, data)
            it_says_where_to_sit(page, data)
            it_follows_a_game_an_undo_and_a_restart_of_the_app(page, data)
            names_stay_text(page, data)
            it_notices_silence_and_reconnects_on_waking(page, served)
            served.process.send_signal(signal.SIGTERM)
            assert served.process.wait(PATIENCE) == 0
        expect(page.locator("#link")).to_contain_text("Out of date. The device cannot be reached")
        with Store.to_write(data) as store:
            evenings.cribbage(store)
        with board(data, port=served.port):
            expect(page.locator("#link")).to_be_empty()
            the_pegs_are_in_their_holes(page)
            board_keys.renew_key(data)
            expect(page.locator("#link")).to_contain_text("scan the code on the device again")
    assert complaints == []
    assert all(address.startswith(served.address) for address in asked)


def every_evening_fits_every_screen(page, data):
    faults = {}
    for evening in evenings.EVENINGS:
        show(page, evening, data)
        # A layout only scales with its size, so one evening is enough for all but the smallest.
        smallest = ZOOMED_PHONE, SMALL_PHONE, SMALL_SIDEWAYS, SMALL_TV
        for size in SIZES + ZOOMED if evening is evenings.nine_players else smallest:
            resize(page, size)
            faults[evening.__name__, size] = page.evaluate(FAULTS, size[0] >= 940)
    assert not any(faults.values()), str({where: f for where, f in faults.items() if f})


def what_does_not_fit_a_tv_takes_turns(page, data):
    show(page, evenings.hall_ended, data)
    resize(page, SMALL_TV)
    rows = page.locator(":is(#ranking, #round .payments) .row")
    expect(page.locator(".cue:visible")).to_have_text([re.compile("[12] of 2")] * 2)
    drawn = set()

    def has_shown_every_row():
        drawn.update(rows.evaluate_all(DRAWN_WHOLE))
        page.clock.run_for(8000)
        return len(drawn) == rows.count()

    wait_until(has_shown_every_row)
    assert rows.count() == 32 + 30
    resize(page, PHONE)
    expect(page.locator(".away, .cue:visible")).to_have_count(0)


def it_says_where_to_sit(page, data):
    show(page, evenings.nothing, data)
    with Store.to_write(data) as store:
        host, _ = evenings.card_night(store)
        sitting = host.progress(FRIDAY).sittings(2)[1]
        name, _, partner, _ = sitting.setup.seating.names
        chooser, answer = (
            page.get_by_label("Where do I sit next?"),
            page.locator("#seat[aria-live=polite] p"),
        )
        chooser.select_option(name)
        expect(answer.first).to_have_text(f"Now, round 2 Table 2 · deals, with {partner}")
        page.reload()
        chooser.focus()
        host.report(sitting, (3, 12))
        expect(answer).to_contain_text(["Next, round 3"])
        expect(answer).to_have_count(1)
        host.change(joined_by(host.progress(FRIDAY).night, ("<b>Zed",), 3))
        expect(chooser).to_contain_text("<b>Zed")
        expect(chooser).to_have_value(name)
        expect(chooser).to_be_focused()
        expect(page.get_by_role("row", name=f"{name} 0 12 1")).to_be_visible()
        host.delete(FRIDAY)


def it_follows_a_game_an_undo_and_a_restart_of_the_app(page, data):
    ours, theirs = page.locator(".side").nth(0), page.locator(".side").nth(1)
    news = page.locator("#news[aria-live=polite]")
    with Store.to_write(data) as store:
        table = evenings.play(store, "game: euchre\nplayers: Ann, Bo, Cy, Di\nstake: 50p")
        enter(table, "make Bo hearts", "trick Di", "trick Bo")
        expect(news).to_contain_text("Bo takes trick 2")
        expect(theirs.get_by_role("img", name="2 of 5 tricks")).to_be_visible()
        resize(page, TV)
        disc = page.get_by_role("img", name="Hearts are trumps")
        left, middle, right = (each.bounding_box() for each in (ours, disc, theirs))
        assert left["x"] + left["width"] < middle["x"] < right["x"] - middle["width"]
        enter(table, "made")
        expect(theirs.get_by_role("img", name="Score 1")).to_be_visible()
        expect(news).to_contain_text("The score is Ann & Cy 0, Bo & Di 1")
        enter(table, "undo")
        expect(news).to_contain_text("Undone: ")
        expect(theirs.locator(".score")).to_have_text("0")
    resize(page, PHONE)
    with Store.to_write(data) as store:
        (table := Table(store)).resume()
        enter(table, "euchred", "adjust Ann +8")
        expect(page.locator(".what")).to_contain_text("Ann & Cy win the game")
        expect(ours).to_have_text("Ann & Cy 10 ★ Won")
        expect(page.locator(".what")).to_be_in_viewport()
        expect(page.get_by_role("region", name="Who pays whom")).to_contain_text("Bo pays Ann 50p")
        expect(page.get_by_role("rowheader")).to_have_text(["Ann", "Cy", "Bo", "Di"])
        expect(page.locator("#log li").first).to_contain_text("Ann & Cy +8 → 10")


def names_stay_text(page, data):
    with Store.to_write(data) as store:
        evenings.hostile(store, HOSTILE, "<script>alert(1)</script>")
        expect(page.get_by_role("heading", level=1)).to_have_text("<script>alert(1)</script>")
        listed = page.locator("option").all_text_contents()[1:]
        assert sorted(name.strip("\u2068\u2069") for name in listed) == sorted(HOSTILE)
        for name in HOSTILE:
            for section in ("#game", "#round", "#ranking", "#log"):
                expect(page.locator(section)).to_contain_text(name)
            page.select_option("#name", name)
            expect(page.locator("#seat p").first).to_contain_text("Table 1")
        assert page.locator("body img, body script").count() == 0
        store.card_nights.delete("<script>alert(1)</script>")


def it_notices_silence_and_reconnects_on_waking(page, served):
    served.process.send_signal(signal.SIGSTOP)
    wait_until(lambda: page.clock.run_for(5000) or "Out of date" in page.text_content("#link"))
    expect(page.locator("#link")).to_be_in_viewport()
    served.process.send_signal(signal.SIGCONT)
    expect(page.locator("#link")).to_be_empty()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/events")):
        page.evaluate(HIDING, True)
    with page.expect_response("**/events"):
        page.evaluate(HIDING, False)


def the_pegs_are_in_their_holes(page):
    drawn = page.get_by_role("img", name="Ann at 68, back peg at 64; Bo at 60, back peg at 44")
    expect(drawn).to_be_visible()
    wood = drawn.bounding_box()
    # The last things drawn are each side's front peg, in three rings.
    ann, bo = (drawn.locator("rect").nth(place).bounding_box() for place in (-4, -1))
    streets = [
        int(4 * (peg["y"] + peg["height"] / 2 - wood["y"]) / wood["height"]) for peg in (ann, bo)
    ]
    assert streets == [2, 1]
    assert wood["x"] < bo["x"] < ann["x"] < wood["x"] + wood["width"] / 2
