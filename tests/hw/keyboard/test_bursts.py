"""Whose keys are whose, on a clock that moves a frame at a time."""

from itertools import product

import pytest

from hw.keyboard.bursts import Bursts

FRAME = 1 / 60
TAG = "0012345678"
GAPS = 0.03, 0.04, 0.05, 0.06, 0.08, 0.15  # The first is 400 words a minute.
HOLDS = 0.5, 0.9, 1.6  # With the last, each key is still down when the next is struck.
PHASES = 0.001, 0.006, 0.011, 0.016


class Desk:
    """A script is words: `5` strikes a key, `+5` and `-5` are its halves, and `|` is a frame."""

    def __init__(self, *, typing=False):
        self.now, self.lines, self.strokes = 0.0, [], []
        self.bursts = Bursts(
            self.strokes.append, self.lines.append, lambda: typing, self.now, lambda: False
        )

    def frame(self, seconds=FRAME):
        self.bursts.tick(self.now)
        self.now += seconds

    def do(self, script, frame=FRAME, texts=None):
        for word in script.split():
            if word == "|":
                self.frame(frame)
                continue
            key = word.lstrip("+-").replace("_", " ")
            if word[0] != "-":
                self.bursts.key(key, self.now, down=True)
                usual = key if len(key) == 1 else ""
                if text := (usual if texts is None else texts.get(key)):
                    self.bursts.text(text, self.now)
            if word[0] != "+":
                self.bursts.key(key, self.now, down=False)
        return self

    def type(self, text, gap, hold, phase=0.0):
        """Each key goes down `gap` seconds after the last, and is heard in the next frame."""
        downs = [(phase + n * gap, True, character) for n, character in enumerate(text)]
        ups = [(at + hold, False, character) for at, _, character in downs]
        for at, down, character in sorted(downs + ups):
            while self.now < at:
                self.frame()
            key = {"\n": "Enter", " ": "Space"}.get(character, character.upper())
            self.bursts.key(key, self.now, down=down)
            if down and key != "Enter":
                self.bursts.text(character, self.now)
        return self.do("| " * 12)

    @property
    def typed(self):
        return "".join("\n" if s.key == "Enter" else s.text for s in self.strokes if s.down)

    def outcome(self):
        self.do("| " * 12)
        keys = " ".join("-+"[s.down] + s.key for s in self.strokes if not s.repeat)
        return [line.text for line in self.lines], keys


@pytest.mark.parametrize("between", [" ", " | ", " | | "])
@pytest.mark.parametrize("ending", ["Enter", "Tab", "Enter Enter", "Enter | Down", ""])
def test_an_id_is_one_line_and_no_keys_at_any_speed_and_with_any_ending(between, ending):
    assert Desk().do(between.join([*TAG, ending])).outcome() == ([TAG], "")


@pytest.mark.parametrize("split", range(1, 11))
def test_a_slow_frame_does_not_split_a_burst(split):
    keys = [*TAG, "Enter"]
    assert Desk().do(" ".join([*keys[:split], "|", *keys[split:]]), 0.5).outcome() == ([TAG], "")


def test_a_stall_between_collecting_keys_and_the_tick_does_not_split_a_burst():
    desk = Desk().do("0 0 1")
    desk.now += 0.5
    assert desk.do("| 2 3 4 5 6 7 8 Enter").outcome() == ([TAG], "")


def test_two_cards_in_one_frame_are_two_lines_and_their_shifts_are_nobodys():
    script = "5 +Left_Shift H -Left_Shift Enter +Left_Shift K D -Left_Shift Enter"
    assert Desk().do(script).outcome() == (["5H", "KD"], "")


@pytest.mark.parametrize("texts", [{}, dict(zip("1234567890", "&é\"'(-è_çà", strict=True))])
def test_digits_are_read_with_num_lock_off_and_under_a_french_layout(texts):
    desk = Desk().do(" ".join([*TAG, "Enter"]), texts=texts)
    assert ([line.scan().tag for line in desk.lines], desk.outcome()[1]) == ([TAG], "")


def test_a_persons_key_is_passed_on_before_a_quick_finger_lifts():
    desk = Desk().do("+2 | | | | |")
    assert ([(s.key, s.latest) for s in desk.strokes], desk.now < 0.09) == ([("2", 0)], True)
    assert desk.do("-2 |").strokes[-1].down is False


def test_a_key_that_types_nothing_is_not_held_back():
    assert [stroke.key for stroke in Desk().do("+Right +Enter").strokes] == ["Right", "Enter"]


@pytest.mark.parametrize("between", [" ", " | | "])
def test_a_key_that_repeats_is_no_id(between):
    assert Desk().do(between.join(["+1"] * 12) + " Enter -1").outcome() == (
        [],
        "+1 +Enter -Enter -1",
    )


def test_people_pressing_together_are_no_card_even_with_enter():
    assert Desk().do("+A +S +Enter | -A -S -Enter").outcome() == ([], "+A +S +Enter -A -S -Enter")


def test_a_whole_table_pressing_together_is_no_id():
    lines, strokes = Desk().do("+1 +2 +3 +4 +5 +6 +7 +8 +9").outcome()
    assert (lines, strokes.count("+")) == ([], 9)


def test_a_key_pressed_just_as_a_card_is_read_is_not_part_of_it():
    assert Desk().do("+2 5 H Enter | -2").outcome() == (["5H"], "+2 -2")


def test_a_key_released_during_a_burst_is_still_released():
    assert Desk().do("+2 | | | | | 5 -2 H Enter").outcome() == (["5H"], "+2 -2")


def test_a_short_burst_that_is_no_card_is_a_readers_unless_a_slow_frame_explains_it():
    assert Desk().do("| 1 2 Enter").outcome() == (["12"], "")
    assert Desk().do("| 1 2 Enter", 1).outcome() == ([], "+1 -1 +2 -2 +Enter -Enter")


def test_a_readers_card_with_no_enter_is_kept_from_the_buttons_and_a_typists_letters_are_not():
    desk = Desk().do("| 9 | S")
    assert (desk.outcome(), desk.lines[0].is_ended) == ((["9S"], ""), False)
    assert Desk().do("| +A | +S | -A -S").outcome() == ([], "+A +S -A -S")
    assert Desk().do("| A S", 1).outcome() == ([], "+A -A +S -S")


@pytest.mark.parametrize(
    "text", ["th", "Ruth\n", "as\n", "Benny\n", "Th\n", "Abe12\n", "Table 12\n", "121\n"]
)
def test_nothing_is_taken_from_a_name_at_any_speed(text):
    for gap, hold, phase in product((0.001, 0.005, 0.012, *GAPS), HOLDS, PHASES):
        desk = Desk(typing=True).type(text, gap, gap * hold, phase)
        assert (desk.typed, desk.lines) == (text, [])


@pytest.mark.parametrize("text", ["JD\n", "JK\n", "3D\n", "12345\n", "th\n"])
def test_initials_and_figures_are_typed_even_if_a_slow_frame_piles_them_up(text):
    for gap, hold, phase in product(GAPS, HOLDS, PHASES):
        assert Desk(typing=True).type(text, gap, gap * hold, phase).typed == text
    piled = Desk(typing=True)
    piled.frame(1)
    assert piled.type(text, 0.1, 0.05).typed == text


@pytest.mark.parametrize("text", ["th", "th\n", "as\n", "Ah\n", "benny\n", "Ruth\n", "2d"])
def test_a_quick_typist_scans_nothing_in_a_game(text):
    for gap, hold, phase in product(GAPS, HOLDS, PHASES):
        desk = Desk().type(text, gap, gap * hold, phase)
        assert (desk.typed, desk.lines) == (text, [])


@pytest.mark.parametrize("text", ["TH\n", "5H\n", "12\n"])
def test_nor_does_one_who_types_capitals_with_keys_held_as_long_as_fingers_hold_them(text):
    for gap, hold, phase in product(GAPS, (0.06, 0.1), PHASES):
        desk = Desk().type(text, gap, hold, phase)
        assert (desk.typed, desk.lines) == (text, [])


@pytest.mark.parametrize(
    ("text", "typing", "slowest"),
    [
        *(("TH", False, 0.039), ("5h", False, 0.039), ("th", False, 0.012)),
        *((TAG, False, 0.039), (TAG, True, 0.039), ("TH", True, 0.012), ("]Q1TH", False, 0.039)),
        ("]Q1TH", True, 0.039),
    ],
)
def test_a_reader_is_still_a_reader(text, typing, slowest):
    for gap, phase in product((0.001, 0.005, slowest), PHASES):
        desk = Desk(typing=typing).type(f"{text}\n", gap, gap / 2, phase)
        assert desk.outcome() == ([text], "")


@pytest.mark.parametrize("ending", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("text", "hold"), [("AH", 0.008), ("5H", 0.016), (TAG, 0.008), ("]Q1AH", 0.04), ("]Q1ah", 0.04)]
)
def test_a_slowed_reader_is_known_by_its_brief_strokes_or_its_prefix(text, hold, ending):
    for gap, phase in product((0.05, 0.08, 0.13), PHASES):
        assert Desk().type(text + ending, gap, hold, phase).outcome() == ([text], "")


def test_brief_strokes_that_name_no_card_are_still_a_persons():
    assert Desk().type("12\n", 0.1, 0.008).outcome() == ([], "+1 -1 +2 -2 +Enter -Enter")


def test_a_reader_that_never_stops_is_cut_short():
    (line,), strokes = Desk().do("1 2 " * 5000 + "Enter").outcome()
    assert (len(line), strokes) == (258, "")
