import pytest

from rules import Refusal
from rules import commands as c
from tests.support.bout import Bout

# kind: initiative, PA, move, whether it dodges, whether it wins a tie with a Hunter
KINDS = {
    "human": ((5, 8), 2, 7, False, False),
    "elite": ((8, 12), 2, 7, False, False),
    "vampire": ((8, 19), 3, 9, True, True),
    "doppler": ((8, 19), 3, 9, False, True),
    "arachnid": ((8, 19), 2, 12, True, True),
    "siren": ((8, 19), 2, 9, False, False),
    "dunpeal": ((8, 19), 3, 9, True, False),
    "lycan": ((8, 19), 3, 9, False, False),
    "alpha": ((8, 19), 3, 9, False, True),
    "monster": ((8, 19), 2, 9, False, False),
    "hunter": ((12, 17), 3, 9, True, False),
}


def accepted(bout, command):
    before = bout.fight
    try:
        return bool(bout.do("gm", command))
    except Refusal:
        return False
    finally:
        bout.fight = before


def begun(kind, stats=""):
    bout = Bout("hunter")
    bout.do("gm", c.Add(name="It", kind=kind, stats=f"init=12 dex=50 {stats}"))
    bout.do("gm", c.Next())
    return bout


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_fills_in_the_sheet(kind):
    _, pa, move, dodges, wins = KINDS[kind]
    bout = begun(kind)
    assert bout.named("It").budget == pa
    assert accepted(bout, c.Move(distance=move)) and not accepted(bout, c.Move(distance=move + 1))
    assert accepted(bout, c.Dodge()) == dodges

    bout = Bout("hunter")
    joining = [
        ("alice", c.Join(name="Gunther", stats="init=12")),
        ("gm", c.Add(name="It", kind=kind, stats="init=12")),
    ]
    # Whoever should go second joins first, so that the order of joining cannot explain the result.
    for who, command in joining if wins or kind == "hunter" else joining[::-1]:
        bout.do(who, command)
    assert bout.view.order[0].name == ("It" if wins else "Gunther")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("face", "end"), [(lambda _: 1, 0), (lambda sides: sides, 1)])
def test_initiative_is_drawn_from_the_kinds_range(kind, face, end):
    bout = Bout("hunter")
    bout.roll_die = face
    bout.do("gm", c.Add(name="It", kind=kind))
    assert bout.named("It").initiative == KINDS[kind][0][end]


def test_each_column_can_be_overridden():
    bout = begun("human", "pa=3 move=9 dodges")
    assert bout.named("It").budget == 3
    assert accepted(bout, c.Move(distance=9)) and accepted(bout, c.Dodge())


@pytest.mark.parametrize("kind", ["siren", "lycan", "alpha"])
def test_a_siren_in_water_and_a_transformed_lycan_move_12_feet(kind):
    bout = begun(kind)
    bout.do("gm", c.SetStats(target="It", stats="in water") if kind == "siren" else c.Act(action="shift"))
    assert accepted(bout, c.Move(distance=12)) and not accepted(bout, c.Move(distance=13))
