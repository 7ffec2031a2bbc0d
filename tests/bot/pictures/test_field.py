"""The field's layout and lines, for any crowd that the limits allow."""

import io
import random
from itertools import pairwise

import pytest
from PIL import Image

from bot.language import length
from bot.pictures.canvas import WIDTH
from bot.pictures.field_layout import Scale, arranged
from bot.pictures.field_picture import draw
from bot.pictures.field_scene import scene_of
from bot.render.field_text import field_lines
from rules import commands as c
from rules import limits
from rules.view import View
from tests.support.bare_table import ENGLISH
from tests.support.bout import Bout


def fight_at(*positions, sides=("party", "foes")):
    bout = Bout("hunter")
    for n, position in enumerate(positions):
        name = f"{('Éloïse', '狼', '🐀', 'W' * 30)[n % 4]} {chr(65 + n % 26)}{chr(97 + n // 26)}"
        bout.do("gm", c.Add(name=name, stats="init=3 hp=9", side=sides[n % len(sides)], distance=position))
    bout.do("gm", c.Next())
    return bout


def scene(bout):
    return scene_of(ENGLISH.plain, View(bout.fight), {})


def test_a_sniper_does_not_squash_the_melee():
    scale = Scale(scene(fight_at(0, 6, 3, 300)))
    assert len(scale.folds) == 1 and scale.x(6) - scale.x(0) > WIDTH / 10
    assert not Scale(scene(fight_at(0, 10, 20, 30))).folds


def test_twelve_in_a_melee_keep_their_names():
    shown = scene(fight_at(0, 0, 0, 6, 6, 6, 6, 12, 12, 12, -9, 30))
    assert arranged(shown, Scale(shown))[0].named


def test_a_player_sees_no_more_of_a_foes_health_than_the_tracker_tells():
    bout, seen = fight_at(0, 6), []
    for _ in range(2):
        bout.do("gm", c.Damage(target="foes", amount="1"))
        seen.append((scene(bout), scene_of(ENGLISH.plain, bout.view, {})))
    assert seen[0][0] == seen[1][0] and seen[0][1] != seen[1][1]


@pytest.mark.parametrize("seed", range(15))
def test_any_field_fits_and_leaves_nobody_uncounted(seed):
    whim = random.Random(seed)
    size, spread = (1, 2, 12, 30, limits.COMBATANTS)[seed % 5], (1, 60, limits.POSITION - 9)[seed % 3]
    sides = ("party", "foes", "wolves")[: whim.randint(1, 3)]
    bout = fight_at(*(whim.randint(-spread, spread) for _ in range(size)), sides=sides)
    for n in range(whim.choice((0, 2, limits.STRETCHES))):
        start, kind = whim.randint(-spread, spread), whim.choice(("rough", "water", "landmark"))
        bout.do("gm", c.SetTerrain(kind=kind, start=start, end=start + 1 + n % 5, name=f"Lieu {chr(65 + n)}"))
    shown = scene(bout)
    cell, *banks = arranged(shown, Scale(shown))
    blocks = [block for bank in banks for block in bank]
    assert sum(len(block.places) + block.left_out for block in blocks) == size
    assert any(shown.pieces[place].active for block in blocks for place in block.places)
    for bank in banks:
        edges = [x for block in bank for x in (block.left, block.left + block.columns * cell.width)]
        assert all(left <= right + 0.01 for left, right in pairwise((0, *edges, WIDTH)))
    assert Image.open(io.BytesIO(draw(shown))).height < 1.2 * WIDTH
    for room in (500, 1024):
        assert length("\n".join(field_lines(ENGLISH, View(bout.fight), room))) <= room
