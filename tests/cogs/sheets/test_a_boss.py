"""A boss, from the editor's forms to the end of its fight, and through the files."""

import pytest

from rules.games import GAMES
from tests.support.saved_sheets import saved
from tests.support.sheets import written

HEROES = {
    "hunter": "init 9, hp 90, Will 40, weapon Dague, attack 80, damage 1d4, nature argent",
    "resolution": "score 3, hp 90, Will 1, weapon Dague, attack 4, damage 1d4, nature argent",
}
BASICS = {"hunter": {"hp": "30", "init": "15"}, "resolution": {"hp": "30", "score": "2"}}


async def made_in_the_editor(club, system):
    await club.do(f"gm: /sheet new system:{system} bestiary:true", "gm: [Step by step]")
    await club.fill("gm", name="Baron", **BASICS[system])
    await club.do("gm: [Next")
    await club.fill("gm", name="Griffes", attack="3" if system == "resolution" else "50", damage="1")
    await club.do("gm: [Next")
    await club.fill("gm", name="Regard", cost="1")
    show = "gm: /sheet show name:Baron bestiary:true"
    await club.do(show, "gm: [Abilities]", "gm: [Open…] Regard", "gm: [Details…] Effect")
    await club.fill("gm", effect="Venin (perd 1d4 PV par round) 1 round", save="Will")
    await club.do(show, "gm: [Other values]", "gm: [Change…] Takes double")
    await club.fill("gm", weak="fire, Silver.", form="Bête (reduction +1, Furtivité +2)", below="15")
    return (await saved(club, "gm", bestiary=True))[system, "Baron"]


@pytest.mark.parametrize("system", GAMES)
async def test_it_is_made_in_the_editor_and_plays_to_the_end_with_no_ruling(club, system):
    club.any_dice(3)
    await made_in_the_editor(club, system)
    await club.do(f"gm: /init start system:{system}")
    await club.do("alice: /init join name:Aude", stats=HEROES[system])
    await club.do("gm: /init add name:Baron")
    assert "the party wins" in (await club.do("gm: /forecast")).text
    await club.do("gm: /init auto always:true", "gm: /init next")
    while (await club.state())["combatants"]["Baron"]["status"] == "up":
        await club.do("alice: /attack target:Baron")
    story = (await (await club.do("gm: /init end", "gm: /init log story:true")).file()).decode()
    for told in ("Regard", "resist (Will)", "Baron cannot bear it: argent", "takes another form: Bête"):
        assert told in story


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("french", [set(), {"gm"}], ids=["en", "fr"])
async def test_it_comes_back_whole_from_each_file(club, system, french):
    await made_in_the_editor(club, system)
    await club.do('gm: /sheet weapon name:Baron bestiary:true stats:"weapon Griffes, nature acide"')
    await club.do(f"gm: /campaign start name:Nuit system:{system}")
    boss, club.french = (await saved(club, "gm", bestiary=True))[system, "Baron"], french
    table = await (await club.do("gm: /sheet export bestiary:true")).file()
    campaign = await (await club.do("gm: /campaign export")).file()
    club.french = set()
    club.new_server()
    await club.do("gm: /sheet import bestiary:true", file=("sheets", table))
    assert await saved(club, "gm", bestiary=True) == {(system, "Baron"): boss}
    club.new_server()
    await club.do("gm: /campaign import", file=("campaign.json", campaign))
    await club.do("gm: [Import")
    assert await saved(club, "gm", bestiary=True) == {(system, "Baron"): boss}


@pytest.mark.parametrize(
    ("text", "fields", "left"),
    [
        ("Vulnérable : argent / feu", {"weak": "argent / feu"}, []),
        ("Faiblesses : argent, feu, eau bénite.", {"weak": "argent / feu / eau bénite"}, []),
        ("Faiblesses : orgueil", {"weak": None}, ["Faiblesses : orgueil"]),
        ("Vulnérable aux armes en argent", {"weak": "argent"}, []),
        ("Resistances: cold, acid", {"resistant": "cold / acid"}, []),
        ("Résistant au froid, à l'acide et au feu", {"resistant": "froid / acide / feu"}, []),
        ("Seconde forme : Ours (PA +1) en dessous de 9 PV", {"form": "Ours (pa +1)", "below": 9}, []),
        ("Immune to poison and cold", {"immune": "poison / cold"}, []),
        ("Forme : Loup (attaque +10)\nSous 10 PV", {"form": "Loup (attack +10)", "below": 10}, []),
        ("Sous 10 PV", {"below": None}, ["Sous 10 PV"]),
        ("Forme : humaine", {"form": None}, ["Forme : humaine"]),
        ("Nature : rebelle", {"spare": ()}, ["Nature : rebelle"]),
        ("Nature 40\nForme 50 %", {"skills": (("Forme", 50), ("Nature", 40))}, []),
        ("Inventaire : 30 sous", {"below": None}, []),
    ],
)
def test_a_paste_gives_them_only_where_it_means_them(text, fields, left):
    draft = written(f"PV 20\n{text}", creature=True)
    assert ({name: getattr(draft.sheet, name) for name in fields}, draft.set_aside) == (fields, left)


@pytest.mark.parametrize(
    "said", ["save vs Will", "sauvegarde de Will", "jet de Will pour résister", "Will to resist"]
)
def test_the_skill_that_resists_is_read_alone(said):
    (gaze,) = written(f"action Regard, {said}, effet Peur (attaque -10)").sheet.techniques
    assert (gaze.skill, gaze.save, gaze.effect) == (None, "Will", "Peur (attack -10)")


@pytest.mark.parametrize(
    ("stats", "cause"),
    [
        ("action Regard, save Will -20", "only a skill's name"),
        ("action Regard, save Will or Stunned", "only a skill's name"),
        ("action Dard, effet Poison (PV 2)", "needs its sign"),
        ("forme Loup (attaque 80, PV max +6)", "needs its sign"),
        ("forme Loup (attaque 80, réduction 2)", "needs its sign"),
        ("forme Loup (attaque +5), sous 50%", "no percentage"),
        ("immune to everything except silver", "a word or two"),
        ("weak silver x3", "a word or two"),
        ('weapon Pieu, nature "holy / silver"', "one nature"),
    ],
)
async def test_what_would_never_work_is_refused_with_its_cause(club, stats, cause):
    assert cause in await club.refusal("gm: /sheet set name:Baron system:hunter bestiary:true", stats=stats)
