"""The nets that ship, on drawn cards in fonts that they never saw."""

import math
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from companion.base.cards import DECK, JOKER, Card, parse_cards
from hw.camera.reading.reader import CardReader
from hw.camera.sight import Corner, as_cards
from hw.sim.drawing.deck import Deck, kivys_fonts
from hw.sim.drawing.table import Pose, lay, photo_of, surface
from tests.bench import photos
from training import fonts, scenes

HAND = parse_cards("5H 6S 9C TD QH")


@pytest.fixture(scope="module")
def reader():
    return CardReader()


def sure_cards(seen):
    return {each.card for each in seen if each.sure}


def height_for(seed, corner):
    return corner / Deck(seed).corner_size


def in_a_row(cards, seed=0, corner=20):
    height = height_for(seed, corner)
    poses = [Pose((n + 0.7) * height * 0.8, height * 0.7, height) for n in range(len(cards))]
    size = round((len(cards) + 0.4) * height * 0.8), round(height * 1.4)
    return photo_of(list(zip(cards, poses, strict=True)), seed=seed, size=size), poses


@pytest.mark.parametrize("seed", range(3))
def test_every_card_is_read_at_any_angle(reader, seed):
    chance, height = Random(seed), height_for(seed, 16)
    cards = DECK[seed::3]
    step = height * 1.25
    laid = [
        (card, Pose((n % 5 + 0.5) * step, (n // 5 + 0.5) * step, height, chance.uniform(0, 7)))
        for n, card in enumerate(cards)
    ]
    picture = photo_of(laid, seed=seed, size=(round(5 * step), round(4 * step)))
    assert sure_cards(reader.read(picture)) == set(cards)


@pytest.mark.parametrize("corner", [14, 120])
def test_a_fan_is_read_from_far_and_near(reader, corner):
    height = height_for(4, corner)
    turns = [(n - 2) * 0.2 for n in range(5)]
    poses = [
        Pose(height * (1 + math.sin(t)), height * (1.8 - math.cos(t)), height, t) for t in turns
    ]
    size = round(height * 2), round(height * 1.6)
    picture = photo_of(list(zip(HAND, poses, strict=True)), seed=4, size=size)
    assert sure_cards(reader.read(picture)) == set(HAND)


def test_cards_come_from_left_to_right_with_their_places(reader):
    picture, poses = in_a_row(HAND)
    seen = reader.read(picture)
    assert tuple(each.card for each in seen) == HAND
    for each, pose in zip(seen, poses, strict=True):
        assert each.place == pytest.approx((pose.x, pose.y), abs=5)
        assert each.corners[0].size == pytest.approx(20, abs=3)


def test_cards_that_are_too_far_away_are_never_sure(reader):
    seen = reader.read(in_a_row(HAND, corner=7.5)[0])
    assert seen
    assert sure_cards(seen) == set()


@pytest.mark.parametrize("seed", range(4))
def test_backs_and_a_bare_table_are_no_cards(reader, seed):
    assert reader.read(in_a_row([None] * 3, seed)[0]) == ()


def test_a_letter_of_another_language_is_not_taken_for_a_figure(reader):
    picture, deck = surface(0, 500, 300), Deck(0, letters={11: "B", 12: "D"})
    for x, card in zip((120, 360), parse_cards("JS QH"), strict=True):
        lay(picture, deck.face(card), Pose(x, 150, 240))
    assert sure_cards(reader.read(picture)) == set()


@pytest.mark.parametrize("shape", [(1, 1), (1, 900), (2000, 3), (40, 40)])
def test_a_picture_of_any_shape_can_be_read(reader, shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert reader.read(noise) == ()
    assert as_cards(reader.corners(noise)) == ()


def test_a_part_of_a_frame_is_read_in_the_whole_frames_pixels(reader):
    picture, poses = in_a_row(HAND)
    x, half = poses[3].x, poses[3].height * 0.42
    (seen,) = as_cards(reader.corners(picture, within=(int(x - half), -5, int(x + half), 999)))
    assert (seen.card, seen.sure) == (HAND[3], True)
    assert seen.place == pytest.approx(poses[3][:2], abs=5)


@pytest.mark.parametrize(
    ("chances", "size", "wanted"),
    [
        ([0.95], 20, [True]),
        ([0.85], 20, [False]),
        ([0.95, 0.5], 20, [True]),
        ([0.85, 0.85], 20, [False]),
        ([0.95], 12, [True]),
        ([1.0, 1.0], 9, [False]),
        ([0.3], 20, []),
    ],
)
def test_what_is_sure_and_what_is_only_offered(chances, size, wanted):
    corners = [Corner(Card.parse("5H"), c, 100 * n, 0, size, 0) for n, c in enumerate(chances)]
    assert [each.sure for each in as_cards(corners)] == wanted


@pytest.mark.parametrize(("chance", "size", "wanted"), [(0.95, 13, 0), (1, 13, 1), (0.95, 15, 1)])
def test_a_small_club_or_spade_needs_more_to_be_sure(chance, size, wanted):
    for card in parse_cards("5C 5S"):
        assert len(sure_cards(as_cards([Corner(card, chance, 0, 0, size, 0)]))) == wanted


@pytest.mark.parametrize("seed", [1, 7, 13, 16, 23])
def test_a_joker_is_known_by_its_star_or_by_its_name(reader, seed):
    picture = photo_of([(JOKER, Pose(200, 200, 260, 1))], seed=seed, size=(400, 400))
    assert sure_cards(reader.read(picture)) == {JOKER}


def test_onnxruntime_is_told_not_to_report_before_it_is_loaded():
    code = "import hw.camera, os, sys; print(os.environ['ORT_DISABLE_TELEMETRY'], *sys.modules)"
    setting, *loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert setting == "1"
    assert "onnxruntime" not in loaded


def test_the_benchmark_counts_what_is_read_missed_and_wrong(tmp_path):
    for name in ("right.jpg", "other.png"):
        Image.fromarray(in_a_row(HAND[:2])[0]).save(tmp_path / name)
    labels = "file\tcards\r\nright.jpg\t5H 6S\r\nother.png\t5h JK\r\n"
    (tmp_path / "labels.tsv").write_text(labels, "utf-8-sig")
    assert CliRunner().invoke(photos.main, [str(tmp_path)]).output.splitlines()[:5] == [
        "other.png: WRONG 6S; missed JK",
        "Read for sure: 3 of 4 cards (75.0%)",
        "Sure and wrong: 1",
        "Offered and wrong: 0",
        "Exact: 1 of 2 photos (50.0%)",
    ]


def test_a_training_scene_comes_from_its_seed_and_tells_the_truth(reader):
    drawn = [scenes.draw(seed, kivys_fonts()) for seed in range(6)]
    assert scenes.draw(5, kivys_fonts()) == drawn[5]
    checked = 0
    for scene in drawn:
        for corner in reader.corners(scene.picture()):
            if corner.chance > 0.99 and not corner.is_too_small:
                shown = [truth for truth in scene.truths if truth.shown > 0.4]
                assert min(shown, key=lambda t: corner.distance_to(t.spot)).card == corner.card
                checked += 1
    assert checked > 10


def test_the_training_leaves_out_the_fonts_that_the_tests_draw_with():
    assert not [name for name in fonts.PACKAGES.split() if name.startswith(("dejavu", "roboto"))]
    assert all(font.stem.startswith(("DejaVu", "Roboto")) for font in kivys_fonts())
