"""A first character: ready-made, step by step, or pasted."""

import discord
import pytest

from bot import bestiary
from bot.language import LANGUAGES
from rules.games import GAMES
from rules.sheets.building import lacks
from tests.support.saved_sheets import saved

READY_MADES = [(system, each.title) for system in GAMES for each in bestiary.ready_mades(system, "en")]
PASTED = "**Nom** : Aude\nPV 12, Init 13\nHistoire : une fugitive"


async def names_in_the_fight(club):
    return [combatant.name for combatant in (await club.fight()).combatants]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", GAMES)
def test_each_game_has_four_ready_mades_that_lack_nothing(system, language):
    listed, rules = bestiary.ready_mades(system, language), GAMES[system].sheets
    assert len({each.title for each in listed}) == 4
    for sheet in (each.sheet for each in listed):
        assert not (lacks(rules, sheet) or rules.check(sheet) or sheet.unsorted)
        assert all(sheet.skill(w.attack) for w in sheet.weapons if isinstance(w.attack, str))


@pytest.mark.parametrize(("system", "title"), READY_MADES)
async def test_a_newcomer_presses_attack_within_five_taps_with_a_ready_made(club, system, title):
    club.any_dice(1)
    foe = "init 1, hp 50" if system == "hunter" else "score 0, hp 50"
    await club.do(f"gm: /init start system:{system}", f'gm: /init add name:Rat stats:"{foe}"')
    club.taps = 0
    await club.do("alice: [Join]", f"alice: [🔧 {title}]")
    await club.fill("alice")
    await club.do("gm: [Begin]")
    club.taps -= 1  # the GM's
    if system == "resolution":
        await club.do("alice: [Roll]")
    attack = await club.do("alice: [Attack")
    assert club.taps == {"hunter": 4, "resolution": 5}[system]
    if system == "resolution" and title != "Archer":  # with no field, the game asks how a blade gets there
        attack = await club.do("alice: [Charge")
    assert attack.rolled, attack.text


async def test_a_ready_made_is_marked_as_ours_named_in_french_and_never_takes_a_name_in_use(club):
    club.french = {"bob"}
    offer = await club.do("gm: /init start", "alice: [Join]")
    assert offer.private and "They are ours" in offer.text
    await club.fill("alice", await club.do("alice: [🔧 Brawler]"))
    assert (await club.do("bob: [Join]", "bob: [🔧 Colosse]")).boxes == {"name": "Bérenger 2"}
    assert (await club.fill("bob", name="Ours, le grand")).refused
    await club.restart()
    await club.fill("bob", await club.do("bob: [Corriger]"), name="Ours")
    assert await names_in_the_fight(club) == ["Bérenger", "Ours"]
    sheet = (await saved(club, "bob"))["hunter", "Ours"]
    assert (sheet.race, sheet.weapon.name, sheet.skill("Corps à corps")) == ("lycan", "Hache", 65)


async def test_a_new_sheet_never_replaces_one_of_that_name(club):
    await club.do('alice: /sheet set name:Aude system:hunter stats:"init 9"')
    before = await saved(club, "alice")
    for way, boxes in (
        ("🔧 Medic", {}),
        ("Paste", {"text": "hp 3"}),
        ("Step by step", {"hp": "3", "perception": "3", "dexterity": "3"}),
    ):
        await club.do("alice: /sheet new system:hunter", f"alice: [{way}]")
        assert "already have a sheet called Aude" in (await club.fill("alice", name="aude", **boxes)).text
    assert await saved(club, "alice") == before


async def test_sheet_new_asks_for_the_game_only_where_none_is_played(club):
    assert (await club.do("alice: /sheet new")).labels == ["Hunter", "Résolution"]
    await club.fill("alice", await club.do("alice: [Résolution]", "alice: [🔧 Archer]"))
    assert list(await saved(club, "alice")) == [("resolution", "Blanche")]
    assert "🔧 Marksman" in (await club.do("gm: /init start", "alice: /sheet new")).labels
    await club.fill("alice", await club.do("alice: [🔧 Marksman]"))
    assert await names_in_the_fight(club) == []
    await club.do("alice: [Enter the fight]")
    assert await names_in_the_fight(club) == ["Anselme"]


async def test_a_hunter_can_fight_after_the_second_form_even_at_a_strict_table(each_club):
    club = each_club
    await club.do("gm: /init start", "gm: /gm rules name:trust value:strict", "alice: [Join]")
    await club.do("alice: [Step by step]")
    page = await club.fill("alice", name="Aude", race="Lycan", hp="14", perception="70", dexterity="66")
    assert "Worked out: init 13, PA 3, move 9" in page.text and "Enter the fight" not in page.labels
    await club.restart()
    await club.do("alice: [Next: Armour and melee")
    page = await club.fill("alice", armour="Medium", name="Hache", melee="60", damage="1d6")
    assert "reduction 3" in page.text and "Aude" not in club.readable("bob")
    await club.do("alice: [Enter the fight]", 'gm: /init add name:Rat stats:"init 1, hp 9"', "gm: [Begin]")
    club.dice(60, 4)
    await club.do("alice: [Attack")
    assert (await club.state())["combatants"]["Rat"]["hp"] == 5


async def test_the_steps_are_left_and_taken_up_again_and_end_at_the_whole_sheet(club):
    club.french = {"alice"}
    await club.do("alice: /sheet new system:hunter", "alice: [Pas à pas]")
    await club.fill("alice", name="Aude", hp="14", perception="70", dexterity="66")
    await club.fill("alice", await club.do("alice: [Suite"), name="Pistolet-lame", melee="60", damage="1d6")
    assert "3/8" in (await club.do("alice: /sheet show", "alice: [Pas à pas]")).text
    assert (await club.do("alice: [Suite")).boxes == {"attack-with": ["Arme à feu"]}
    await club.fill("alice", name="Berthe", attack="55", damage="1d10")
    page = await club.do(*["alice: [Plus tard]"] * 5)
    assert "Renommer" in page.labels and len(club.messages("alice")) == 2
    sheet = (await saved(club, "alice"))["hunter", "Aude"]
    assert [(w.attack, w.ranged) for w in sheet.weapons] == [("Corps à corps", False), ("Arme à feu", True)]
    assert sheet.skills == (("Arme à feu", 55), ("Corps à corps", 60))


async def test_a_creature_is_made_step_by_step_with_its_ranges(club):
    form = await club.do("gm: /sheet set name:Loup system:hunter bestiary:true")
    assert form.boxes == {"name": "Loup", "kind": ["Human"]}
    await club.fill("gm", kind="Lycan", hp="6-8")
    await club.fill("gm", await club.do("gm: [Next"), name="Crocs", attack="35-45", damage="1d6")
    wolf = (await saved(club, "gm", bestiary=True))["hunter", "Loup"]
    assert (wolf.kind, wolf.to_draw[0].value, wolf.weapon.to_draw[0].value) == ("lycan", "6-8", "35-45")
    assert (await club.do("gm: /sheet new system:hunter bestiary:true")).labels == [
        "Step by step",
        "Paste a sheet",
    ]


async def test_a_paste_joins_under_the_name_that_it_gives_and_keeps_the_rest_private(club):
    await club.do("gm: /init start", "alice: [Join]", "alice: [Paste")
    reply = await club.fill("alice", text=PASTED)
    assert await names_in_the_fight(club) == ["Aude"] and "Sort one line" in reply.labels
    assert "fugitive" in club.readable("alice") and "fugitive" not in club.readable("bob")


async def test_a_paste_that_cannot_join_is_saved_and_mended_in_the_editor(club):
    await club.do("gm: /init start", "alice: [Join]", "alice: [Paste")
    assert "found no name" in (await club.fill("alice", text="PV 12")).text
    assert (await club.do("alice: [Correct]")).boxes == {"text": "PV 12"}
    assert "needs an initiative" in (await club.fill("alice", name="Aude")).text
    await club.fill("alice", await club.do("alice: [Basics]"), init="9")
    await club.do("alice: [Enter the fight]")
    assert await names_in_the_fight(club) == ["Aude"]


async def test_no_way_lets_a_newcomer_into_a_closed_campaign(club):
    await club.do("gm: /campaign start name:Nuit system:hunter", "gm: /campaign newcomers welcome:false")
    assert (await club.fill("carol", await club.do("carol: [Join]", "carol: [🔧 Medic]"))).refused
    await club.refusal("carol: [Enter the party]")
    assert "Diane" not in (await club.do("gm: /party")).text


@pytest.mark.parametrize("name", ["Medic", "🔧 Médecin"])
async def test_a_gm_offers_a_ready_made_which_is_taken_once(club, name):
    await club.do("gm: /campaign start name:Nuit system:hunter", "gm: /campaign newcomers welcome:false")
    assert await club.suggestions("gm", "campaign offer", "name", "med") == ["🔧 Medic"]
    await club.do(f'gm: /campaign offer user:bob name:"{name}"', "bob: [Accept")
    await club.refusal("bob: [Accept")
    assert "Diane" in (await club.do("gm: /party")).text
    assert list(await saved(club, "bob")) == [("hunter", "Diane")] and not await saved(club, "gm")


async def test_any_message_becomes_a_sheet_of_whoever_asks(club):
    message = await club.member("bob").send(club.channel, PASTED)
    form = await club.use_app("alice", "Make a sheet", message)
    assert form.boxes == {"name": "Aude", "text": PASTED}
    reply = await club.fill("alice", system="Hunter")
    assert reply.private and "une fugitive" in reply.text and "A weapon" in reply.labels
    assert (await saved(club, "alice"))["hunter", "Aude"].hp == 12 and not await saved(club, "bob")

    await club.use_app("gm", "Make a sheet", message)
    assert (await club.fill("gm", system="Hunter", name="a,b", creature=True)).refused
    await club.fill("gm", await club.do("gm: [Correct]"), name="Louve")
    assert list(await saved(club, "gm", bestiary=True)) == [("hunter", "Louve")]


async def test_a_messages_embed_is_read_and_one_with_no_text_is_refused(club):
    channel = club.bot.get_channel(club.channel.id)
    card = await channel.send(embed=discord.Embed(title="Nom : Aude").add_field(name="PV", value="12"))
    assert (await club.use_app("alice", "Make a sheet", card)).boxes["text"] == "Nom : Aude\nPV: 12"
    picture = await channel.send(embed=discord.Embed().set_image(url="attachment://sheet.png"))
    assert "no text" in (await club.use_app("alice", "Make a sheet", picture)).text
