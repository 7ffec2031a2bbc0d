"""The field's layout and lines, for any crowd that the limits allow."""

import io
import random
from itertools import pairwise

import pytest
from PIL import Image

from bot.language import length
from bot.pictures.canvas import WIDTH
from bot.pictures.field_layout import COLUMNS, arranged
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
    scale = arranged(scene(fight_at(0, 6, 3, 300))).scale
    assert len(scale.folds) == 1 and scale.x(6) - scale.x(0) > WIDTH / 10
    assert not arranged(scene(fight_at(0, 10, 20, 30))).scale.folds


@pytest.mark.parametrize(
    "positions", [(0, 0, 0, 6, 6, 6, 6, 12, 12, 12, -9, 30), (0, 1, 2, 3, 4, 5, 6, 40, 900)]
)
def test_every_token_stands_over_its_own_position(positions):
    shown = scene(fight_at(*positions))
    scale, _, above, below = arranged(shown)
    xs = {place: stack.x for stack in above + below for place in stack.places}
    assert xs == {place: round(scale.x(piece.position)) for place, piece in enumerate(shown.pieces)}


def test_nine_foes_on_one_spot_share_a_token_until_they_differ():
    bout = fight_at(0)
    bout.do("gm", c.Add(name="Goule", count=9, stats="init=1 hp=9", distance=6))
    assert [piece.copies for piece in scene(bout).pieces] == [1, 9]
    bout.do("gm", c.Damage(target="Goule 4", amount="1"))
    assert [(piece.copies, piece.number) for piece in scene(bout).pieces[1:]] == [(8, ""), (1, "4")]
    assert len(arranged(scene(bout)).below) == 1


def test_a_runners_lead_is_over_the_foes_that_the_reader_sees():
    bout, stats = Bout("resolution"), "hp 9, survival 3, exploitation 2, score "
    bout.do("gm", c.Add(name="Aude", side="party", stats=f"{stats}9"))
    bout.do("gm", c.Add(name="Goule", stats=f"{stats}3", distance=4))
    bout.do("gm", c.Next())
    bout.do("gm", c.Act(action="flee"))
    public = scene(bout)
    assert [piece.chased_from for piece in public.pieces] == [4, None]
    bout.do("gm", c.Add(name="Ombre", stats=f"{stats}1", distance=-6, hidden=True))
    assert scene(bout) == public and draw(public)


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
    _, cell, *banks = arranged(shown)
    stacks = [stack for bank in banks for stack in bank]
    assert sum(len(stack.places) + stack.left_out for stack in stacks) == size
    assert any(shown.pieces[place].active for stack in stacks for place in stack.places)
    for bank in banks:
        edges = [stack.x + way * cell.width / 2 for stack in bank for way in (-1, 1)]
        assert all(left <= right + 1 for left, right in pairwise((0, *edges, WIDTH))) and len(bank) <= COLUMNS
    assert Image.open(io.BytesIO(draw(shown))).height < 1.25 * WIDTH
    for room in (500, 1024):
        assert length("\n".join(field_lines(ENGLISH, View(bout.fight), room))) <= room
