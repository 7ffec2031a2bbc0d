"""A pasted sheet, from the text to the fight."""

from tests.support.saved_sheets import saved

POST = """[b]PV[/b] : 12
Initiative : 13
Sang-froid : 40
PV : 14
Dextérité : beaucoup
Arme de mêlée : Sabre, attaque 60, dégâts 2
Arme à distance : Berthe 50% 1d6
Ruade : coûte 2 PA et inflige 2d6 à tous
Inventaire :
- Porte-bonheur x2"""
LEFT = ("PV : 14", "Dextérité : beaucoup", "Ruade : coûte 2 PA et inflige 2d6 à tous")


async def aude(club):
    return (await saved(club, "alice"))["hunter", "Aude"]


async def test_a_paste_joins_with_what_was_understood_and_keeps_the_rest_in_private(club):
    await club.do("gm: /init start")
    reply = await club.do("alice: /init join name:Aude", stats=POST)
    assert "Which holds" in reply.text and "dexterity cannot be “beaucoup”" in reply.text
    (sheet,) = (combatant.sheet for combatant in (await club.fight()).combatants)
    assert [(weapon.name, weapon.ranged) for weapon in sheet.weapons] == [("Sabre", False), ("Berthe", True)]
    assert (sheet.hp, sheet.pa, sheet.unsorted) == (12, None, LEFT)
    await club.do("gm: /init end force:true")
    await club.restart()
    assert (await aude(club)).unsorted == LEFT and "Ruade" not in club.readable("bob")


async def test_names_match_whatever_their_hyphens_and_spaces(club):
    await club.do('gm: /sheet set name:Loup-garou system:hunter bestiary:true stats:"init 5, hp 21"')
    await club.do("gm: /init start", 'gm: /init add name:"loup garou"')
    await club.do("alice: /init join name:Aude", stats=POST)
    await club.do('gm: /gm give target:Aude stats:"porte bonheur"')
    await club.do('gm: /effect add target:Aude name:Peur stats:"sangfroid -10"')
    club.dice(31)
    assert "against 30" in (await club.do('alice: /check skill:"sang froid"')).text
    sheets = {each.name: each.sheet for each in (await club.fight()).combatants}
    assert sheets["Loup-garou"].hp == 21
    assert [(item.name, item.count) for item in sheets["Aude"].items] == [("Porte-bonheur", 3)]


async def test_pasting_more_adds_to_the_notes(club):
    await club.do('alice: /sheet set name:Aude system:hunter stats:"hp 9, Notes: owes 30"')
    form = await club.do("alice: /sheet show name:Aude", "alice: [Paste more]")
    await club.fill("alice", form, text="Notes: fears fire")
    assert (await aude(club)).notes == "owes 30\nfears fire"


async def test_a_creatures_lines_to_sort_go_with_its_campaigns_file(club):
    await club.do("gm: /campaign start name:Nord system:hunter")
    await club.do("gm: /sheet set name:Aude bestiary:true", stats=POST)
    data = await (await club.do("gm: /campaign export")).file()
    await club.do("bob: /campaign start name:Sud system:hunter")
    await club.do("bob: /campaign import", file=("nord.json", data))
    await club.do("bob: [Import]")
    assert await saved(club, "bob", bestiary=True) == await saved(club, "gm", bestiary=True)
    assert (await saved(club, "bob", bestiary=True))["hunter", "Aude"].unsorted == LEFT
