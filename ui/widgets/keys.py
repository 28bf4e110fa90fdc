"""Keys: alone, in rows, and as a pad for typing a number."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from companion.base.cards import Suit
from companion.present.view import Effect, Key, figure_keys
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.shapes import Action, KeyAsked, NameAsked
from ui.paint.theme import TextStyle, Tone
from ui.widgets.cards import card_shaped, draw_card

Perform = Callable[[Effect], None]

NUMBER = re.compile(r"[-+−£€$]?[0-9]+(\.[0-9]+)?[p¢]?")  # An amount of money is one too.

_LEAST_KEY_WIDTH = 72
_CAP_HEIGHT = 30
_CAP = theme.KEY_LABEL.at(16)


def performing(perform: Perform, effect: Effect | None) -> Action | None:
    return None if effect is None else partial(perform, effect)


def is_figure(key: Key) -> bool:
    """Whether a key's label is a number or a single letter, which is drawn larger than a word."""
    return len(key.label) == 1 or key.label.lstrip("+-").isdigit()


def is_a_number(key: Key) -> bool:
    return bool(NUMBER.fullmatch(key.label))


def tone_of(key: Key) -> Tone:
    if key.effect is None:
        return theme.IDLE
    if key.on:
        return theme.CHOSEN
    return theme.SUGGESTED if key.suggested else theme.QUIET if key.rare else theme.PLAIN


def key_face(pen: Pen, box: Box, tone: Tone) -> None:
    if tone.face:
        pen.fill(box, tone.face, theme.KEY_RADIUS)
    if tone.edge:
        pen.outline(box, tone.edge, theme.KEY_RADIUS, 1 if tone.face else theme.EDGE)


def draw_key(
    pen: Pen,
    box: Box,
    key: Key,
    perform: Perform,
    style: TextStyle | None = None,
    *,
    name: str = "",
    tone: Tone | None = None,
) -> None:
    """Draw a key and make it touchable. `name` tells apart keys that have the same label."""
    _key_target(pen, box, name or key.label, performing(perform, key.effect), key)
    if key.suit:
        ask_for_a_name(pen, key.suit.word, key, perform)
        _suit_key(pen, box, key, key.suit)
        return
    tone = tone or tone_of(key)
    if key.card:
        key_face(pen, box, tone)
        draw_card(pen, card_shaped(box.inset(theme.HAIR)), key.card)
        return
    style = style or (theme.FIGURE if is_figure(key) else theme.KEY_LABEL)
    pen.from_memory(_worded_key, box, key.label, key.note, style, tone)


def _worded_key(pen: Pen, box: Box, label: str, note: str, style: TextStyle, tone: Tone) -> None:
    key_face(pen, box, tone)
    inside = box.inset(theme.TIGHT, theme.HAIR)
    if not note:
        # Words that fill their lines would seem to touch the key's edges, without a wider margin.
        within = inside.inset(theme.TIGHT, theme.HAIR + 1)
        if " " in label and pen.wraps_into(label, style, within.w, _lines_in(within)):
            inside = within
        pen.centred(inside, label, style, tone.label, lines=_lines_in(inside))
        return
    room = int((inside.h - style.line) // theme.NOTE.line)
    lines = max(1, min(room, ceil(pen.measure(note, theme.LABEL) / inside.w)))
    if pen.measure(note, theme.NOTE) <= inside.w:
        lines = 1
    lines = max(lines, len(note.splitlines()))
    both = inside.middle(h=min(inside.h, style.line + lines * theme.LABEL.line))
    above, below = both.split_rows(style.line, FILL, gap=0)
    pen.centred(above, label, style, tone.label)
    pen.centred(below, note, theme.NOTE, tone.note, lines=lines)


def _lines_in(box: Box) -> int:
    return int(box.h // theme.NOTE.line)


def _suit_key(pen: Pen, box: Box, key: Key, suit: Suit) -> None:
    pen.fill(box, theme.IVORY if key.effect else theme.PANEL, theme.KEY_RADIUS)
    if key.on:
        pen.outline(box.inset(-theme.HAIR), theme.GOLD, theme.RADIUS, theme.RING + theme.HAIR)
    colour = pen.suit_colours[suit] if key.effect else theme.IDLE.label
    pen.sign(box.middle(h=min(box.w, box.h) * 0.58), suit.sign, colour)


def sign_key(pen: Pen, box: Box, sign: str, action: Action | None, name: str = "") -> None:
    """A key with a symbol, such as an arrow, in place of a label."""
    tone = theme.PLAIN if action else theme.IDLE
    key_face(pen, box, tone)
    pen.sign(box.middle(h=theme.GAME_TEXT), sign, tone.label)
    _key_target(pen, box, name or sign, action, Key(sign, action))


def _key_target(pen: Pen, box: Box, name: str, action: Action | None, key: Key) -> None:
    if action:
        pen.target(box, name, action, theme.KEY_RADIUS, key)
    else:
        pen.excuse(box, key.why_not or "That key does not apply just now")


def key_width(pen: Pen, key: Key) -> float:
    """The width that a key needs, to say all that it has to at full size."""
    words = max(pen.measure(key.label, theme.KEY_LABEL), pen.measure(key.note, theme.NOTE))
    return max(_LEAST_KEY_WIDTH, words + 2 * theme.PAD)


def key_row(pen: Pen, box: Box, keys: Sequence[Key], perform: Perform) -> None:
    """Keys side by side, each with room in proportion to its words. A suggested one gets more."""
    shares = (
        Share(key_width(pen, key) + (_LEAST_KEY_WIDTH if key.suggested else 0)) for key in keys
    )
    draw_keys(pen, box.split_columns(*shares), keys, perform)


def even_row(pen: Pen, box: Box, keys: Sequence[Key], perform: Perform) -> None:
    """Keys of equal width, which keep their places whatever they come to say."""
    draw_keys(pen, box.columns(len(keys)), keys, perform)


def draw_keys(pen: Pen, cells: Sequence[Box], keys: Sequence[Key], perform: Perform) -> None:
    """If several of them are numbers, a keyboard can type those."""
    assert len(cells) >= len(keys), "there is no room for every key"
    for cell, key in zip(cells, keys, strict=False):
        draw_key(pen, cell, key, perform)
    ask_for_a_number(pen, keys, perform)


def typed_as(typed: str, key: Key, perform: Perform) -> KeyAsked:
    """A typed 5 could be 5p or £5, so the key's own label says what Enter would do."""
    return KeyAsked(typed, performing(perform, key.effect), key.why_not, meaning=key.label)


def ask_for_a_number(pen: Pen, keys: Sequence[Key], perform: Perform) -> None:
    """Let a keyboard type the numbers among these keys. Its digits are then no seat's button."""
    numbers = tuple(typed_as(key.label, key, perform) for key in keys if is_a_number(key))
    if len(numbers) > 1:
        pen.asked = pen.asked._replace(numbers=numbers)


def ask_for_a_count(pen: Pen, keys: Sequence[Key], perform: Perform) -> None:
    """The keys are the counts of a Cribbage hand, so a gap among them is one that no hand makes."""
    counts = {int(key.label) for key in keys if is_a_number(key)}
    gaps = (n for n in range(max(counts)) if n not in counts)
    impossible = (Key(str(n), None, why_not=f"No hand counts {n}") for n in gaps)
    ask_for_a_number(pen, (*keys, *impossible), perform)


def ask_for_a_name(pen: Pen, name: str, key: Key, perform: Perform) -> None:
    """Let a keyboard type this word, or the start of it, for this key."""
    pen.ask_for_names(NameAsked(name, (typed_as(key.label, key, perform),)))


def draw_figures(
    pen: Pen,
    box: Box,
    typing: Callable[[str], Effect],
    corner: Key | None,
    perform: Perform,
    gap: float = theme.GAP,
) -> None:
    for cell, key in zip(box.grid(3, 4, gap), figure_keys(typing, corner), strict=True):
        if key:
            draw_key(pen, cell, key, perform)


def draw_keypad(
    pen: Pen, box: Box, typed: Callable[[str], object], perform: Perform, *, hundreds: bool = False
) -> None:
    """Each key types what a PC's keyboard would, so a screen handles both in one place."""
    corner = Key("00", partial(typed, "00")) if hundreds else None
    draw_figures(pen, box, lambda character: partial(typed, character), corner, perform)
    pen.asked = pen.asked._replace(numbers=(), keypad=typed)


def keycaps(pen: Pen, box: Box, names: Sequence[str]) -> Box:
    """Pictures of a keyboard's keys, from the left of the box. It gives the room that is left."""
    h = min(box.h, _CAP_HEIGHT)
    widths = [max(h, pen.measure(name, _CAP) + theme.PAD + theme.TIGHT) for name in names]
    squeeze = min(1, (box.w - theme.TIGHT * len(names)) / sum(widths))
    *caps, rest = box.split_columns(*(w * squeeze for w in widths), FILL, gap=theme.TIGHT)
    for cap, name in zip(caps, names, strict=True):
        cap = cap.middle(h=h)
        face = cap._replace(h=h - theme.HAIR)
        pen.fill(cap, theme.CARD_EDGE, theme.TIGHT + theme.HAIR)
        pen.fill(face, theme.IVORY, theme.TIGHT + theme.HAIR)
        pen.centred(face.inset(theme.HAIR, 0), name, _CAP, theme.INK)
    return rest
