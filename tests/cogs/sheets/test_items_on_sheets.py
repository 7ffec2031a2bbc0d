"""Items, and the keys of abilities, wherever a sheet goes."""

import pytest

from tests.support.saved_sheets import saved

HUNTER = "name:Aude system:hunter"
ABILITY = "skill 50, harm 1d6, ranged, area, unavoidable, effect Poison lent, rounds 2, uses 3, leech"


async def equip(club, sheet_list=""):
    lines = (
        f'set {HUNTER} stats:"init 13, hp 7/12, regeneration 2, Inventaire 30"',
        f'weapon {HUNTER} stats:"weapon dard, attack 50, damage 1d4, effect Venin, rounds 3"',
        f'weapon {HUNTER} stats:"weapon fouet, attack 40, damage 1d4, effect Entravé"',
        f"""action {HUNTER} stats:'action Morsure, {ABILITY}, critical 5, reroll, note "2 fois; bien"'""",
        f'item {HUNTER} stats:"item Trousse, count 2, heal 1d6"',
        f"""item {HUNTER} stats:'item "corde (10 m)"'""",
        f'item {HUNTER} stats:"item grenade, count 0, {ABILITY}"',
        'set name:Bran system:resolution stats:"score 3"',
        'action name:Bran stats:"action Litanie, heal 2, prayer"',
        'item name:Bran stats:"objet Élixir, quantité 3, soin 2, potion, rangé"',
    )
    await club.do(*(f"alice: /sheet {line} {sheet_list}" for line in lines))


async def items(club, who="alice"):
    return [(item.name, item.count) for item in (await saved(club, who))["hunter", "Aude"].items]


async def test_a_sheet_shows_its_items_and_one_without_any_has_no_word_of_them(club):
    bare = await club.do(f'alice: /sheet set {HUNTER} stats:"init 13"')
    header = (await (await club.do("alice: /sheet export format:csv")).file()).decode()
    assert "🎒" not in bare.text
    assert "item" not in header and "effect" not in header
    await equip(club)
    assert "🎒 item Trousse, count 2, heal 1d6" in (await club.do("alice: /sheet show name:Aude")).text


async def test_a_refused_line_can_be_corrected(club):
    await club.do(f'alice: /sheet set {HUNTER} stats:"init 13"')
    await club.refusal('alice: /sheet item name:Aude stats:"item Trousse, count 9999999"')
    await club.fill("alice", await club.do("alice: [Correct]"), stats="item Trousse, count 9")
    assert await items(club) == [("Trousse", 9)]


async def test_an_edit_reaches_the_fight_is_undone_and_what_is_left_carries_over(club):
    await equip(club)
    await club.do("gm: /init start system:hunter", "alice: /init join name:Aude")
    await club.do('alice: /sheet item name:Aude stats:"item Torche, count 4"')
    assert "item Torche, count 4" in club.readable("bob")
    assert "item Torche, count 4" in (await club.do("gm: /undo")).text
    assert '"corde (10 m)"' in await club.refusal(
        'alice: /sheet item name:Aude stats:"item corde" remove:true'
    )
    await club.do("alice: /sheet item name:Aude remove:true", stats='item "corde (10 m)"')
    recap = (await club.do("gm: /init end")).text
    assert "Aude · HP 7/12 · 🎒 Trousse ×2" in recap and "grenade" not in recap
    assert await items(club) == [("Trousse", 2), ("grenade", 0)]


async def test_a_creature_brings_its_items_in_secret(club):
    await equip(club, "bestiary:true")
    await club.do("alice: /init start system:hunter", "alice: /init add name:Aude count:2")
    assert [len(each.sheet.items) for each in (await club.fight()).combatants] == [3, 3]
    await club.do("alice: /init end")
    assert "Trousse" not in club.readable("bob")


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_an_export_imports_back_equal(club, format, french):
    club.french = french
    await equip(club)
    data = await (await club.do(f"alice: /sheet export format:{format}")).file()
    await club.do("bob: /sheet import", file=(f"sheets.{format}", data))
    assert await saved(club, "bob") == await saved(club, "alice")


async def test_so_does_one_with_more_than_a_line_can_hold(club):
    await club.do(f'alice: /sheet set {HUNTER} stats:"init 13"')
    for part in ("action", "item"):
        for start in (0, 10):
            line = ", ".join(
                f"{part} Don {'a' * (n + 15)}z, {ABILITY.replace('Poison lent', 'p' * 40)}, note {'m' * 40}"
                for n in range(start, start + 10)
            )
            await club.do(f'alice: /sheet {part} name:Aude stats:"{line}"')
    data = await (await club.do("alice: /sheet export format:csv")).file()
    await club.do("bob: /sheet import", file=("sheets.csv", data))
    assert len(await items(club, "bob")) == 20 and await saved(club, "bob") == await saved(club, "alice")
