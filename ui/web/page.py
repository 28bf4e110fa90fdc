"""The page's HTML. Each section has a template, which escapes whatever is put into it."""

import re
from collections.abc import Iterable, Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from companion.base.cards import FACE_PATTERN, Card
from companion.base.dates import evening_in_words, evening_of
from companion.base.limits import PHOTO_BYTES
from companion.base.seating import unaccented
from companion.base.wording import listed
from companion.evening.nights.words import heading, name_in_ranking, ranking_rule
from companion.present.night_format import points_in_words
from companion.store.db.memo import Known
from companion.store.tables.standings import columns
from hw.camera.photos.link import TOO_LARGE
from ui.web.art import PEGBOARDS, Art
from ui.web.card_night import (
    briefly,
    is_a_hall,
    is_small,
    is_the_only_table,
    night_news,
    podium,
    ranking_figures,
)
from ui.web.live_game import LOG_ENTRIES, latest_log, live_game, with_team_numbers
from ui.web.review import review_panels
from ui.web.scene import Scene
from ui.web.seats import (
    how_to_move,
    looked_up_as,
    name_list,
    round_by_the_rule,
    seats_to_come,
    sitting_out,
)

_SECTIONS = (
    *("top", "news", "trouble", "game"),
    *("who", "seats", "round", "hall"),
    *("podium", "review", "ranking", "season", "standings", "money", "log"),
)
_OF_RESULTS = ("who", "seats", "hall", "ranking", "season")
_OF_SCORES = ("round",)
_FAN = tuple(map(Card.parse, ("5C", "AH", "JS", "KD")))  # These wait with an empty table.
# Names of up to each of these lengths are set a size smaller than the last.
_NAME_SIZES = {16: "short", 32: "long"}

# This is a letter, a vowel or a figure of any script that is written from right to left.
_BACKWARD = (
    r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# A word may have accents, joiners, escaped quotes, a number, and the dots of a shortened name.
# The apostrophe of an English possessive is no part of it.
_WORD = rf"{_BACKWARD}(?:{_BACKWARD}|[\u0300-\u036f\u200c\u200d0-9…]|&#34;|(?:&#39;|’)(?!s))*"
# A full stop is inside a name only after an initial. Otherwise it may come between two names.
_PART = rf"(?:{_BACKWARD}\. ?)*{_WORD}"
_BACKWARD_NAME = rf"{_PART}(?:[ ._-]{_PART}| \({_PART}(?: {_PART})*\))*"
# What a form sends back must stay as it was, and nothing is isolated twice.
_LEFT_ALONE = r"<textarea[^<]*|<[^>]*>|\u2068[^\u2069]*\u2069"
_ANY_BACKWARD = re.compile(_BACKWARD)
_TO_ISOLATE = re.compile(rf"{_LEFT_ALONE}|(?P<name>{_BACKWARD_NAME})")


def with_cards_named(text: str) -> Markup:
    """Escape text, and have a screen reader say "the jack of clubs" where it shows J♣."""

    def named(face: re.Match[str]) -> str:
        both = '<span aria-hidden="true">{}</span><span class="unseen">{}</span>'
        return both.format(face[0], Card.parse(face[0]).name)

    return Markup(re.sub(FACE_PATTERN, named, str(escape(text))))


def name_size(names: Iterable[str]) -> str:
    """The class for all these names, which is the one that the longest needs."""
    longest = max(map(len, names), default=0)
    return next((size for most, size in _NAME_SIZES.items() if longest <= most), "longer")


_templates = Environment(
    loader=PackageLoader("ui.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_FILTERS = with_cards_named, name_size, briefly, listed, evening_in_words, unaccented
_FUNCTIONS = (
    *(columns, heading, points_in_words),
    *(name_in_ranking, ranking_figures, ranking_rule),
    *(how_to_move, looked_up_as, name_list, round_by_the_rule, sitting_out),
)
_templates.filters |= {each.__name__: each for each in _FILTERS}
_templates.globals |= {each.__name__: each for each in _FUNCTIONS}
_templates.globals |= {"PEGBOARDS": PEGBOARDS, "FAN": _FAN, "LOG_ENTRIES": LOG_ENTRIES}
_templates.globals |= {"PHOTO_BYTES": PHOTO_BYTES, "TOO_LARGE": TOO_LARGE}


def render(template_name: str, values: Mapping[str, object]) -> str:
    """A template's HTML, in which no right-to-left name can reorder what stands beside it.

    Attributes are left as they are, so give each `<option>` a `value`.
    """

    def isolated(found: re.Match[str]) -> str:
        return f"\u2068{found[0]}\u2069" if found["name"] else found[0]

    html = _templates.get_template(template_name).render(values)
    return _TO_ISOLATE.sub(isolated, html) if _ANY_BACKWARD.search(html) else html


def sections_of(scene: Scene, trouble: str, known: Known | None = None) -> dict[str, str]:
    """With `known`, the long sections of a night are drawn again only if a score has changed."""
    current, night = None if scene.night_in_front else scene.current, scene.night
    began = evening_of(current.game.setup.info.date) if current else night and night.night.evening
    game = live_game(current, with_chances=scene.chances_in_play) if current else None
    if game and current and night and current.game.setup.info.event == night.night.name:
        game = with_team_numbers(game, current.game.setup, night.night)
    shown = {
        "game": game,
        "review": review_panels(current.game) if current else [],
        "log": latest_log(current.game) if current else [],
        "progress": night,
        "night_news": night and night_news(night),
        "is_small_night": night and is_small(night),
        "places": podium(night) if night and night.night.ended else [],
        "is_a_hall": night and is_a_hall(night),
        "is_the_only_table": night and current and is_the_only_table(night, current.game.setup),
        "season": scene.season,
        "standings": scene.standings,
        "pots": scene.pots,
        "earlier_evening": began if began and began < scene.tonight else "",
        "trouble": trouble,
        "art": Art(scene.four_colours, current.game.setup.seating if current else None),
    }

    def drawn(names: Iterable[str], **more: object) -> dict[str, str]:
        return {name: render(f"{name}.html", shown | more).strip() for name in names}

    def of_results() -> dict[str, str]:
        return drawn(
            _OF_RESULTS, seats=seats_to_come(night) if night and not night.night.ended else {}
        )

    known = known or Known()
    results = night and (night.night, night.ranking), scene.season, bool(current)
    scores = night and (night.night, night.scores), current and current.game.setup, scene.pots
    html = known.get(_OF_RESULTS, results, of_results)
    html = html | known.get(_OF_SCORES, scores, lambda: drawn(_OF_SCORES))
    html |= drawn(name for name in _SECTIONS if name not in html)
    return {name: html[name] for name in _SECTIONS}


def whole_page(sections: dict[str, str]) -> str:
    safe = {name: Markup(html) for name, html in sections.items()}
    return _templates.get_template("page.html").render(safe)
