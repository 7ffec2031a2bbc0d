"""Undoing any run of steps restores the saved sheets as well as the fight, all but their notes."""

import random

import pytest
from msgspec.structs import replace

from bot.library.sheets import present_sheet
from bot.store import campaigns, characters
from bot.store.tables import SheetList
from rules.combat.roster import carry_over
from rules.games import GAMES
from tests.support.reading import controls

PLAYERS = {"alice": "Aude", "bob": "Bran"}
SHEETS = {"hunter": "init 13, hp 14, Sabre 60% 1d8", "resolution": "score 2, hp 14, Sabre 3 dice 1d8"}


async def sheets(club):
    """Each saved character as its owner would read it."""
    table, bestiaries = club.bot.table, (SheetList(club.guild.id, club.member(who).id) for who in PLAYERS)
    saved = [
        character for sheet_list in bestiaries for character in await characters.in_list(table.db, sheet_list)
    ]
    return {character.name: await present_sheet(table, character) for character in saved}


def without_notes(fight):
    return carry_over.with_notes(fight, dict.fromkeys(carry_over.held(fight), ""))


def random_line(pick, fight, number):
    who, name = pick(list(PLAYERS.items()))
    lines = [
        f"{who}: /init join name:{name}",
        f'{who}: /init join name:{name} stats:"{SHEETS[fight.system]}, Pistage {number}"',
        f"{who}: /init remove target:{name}",
        f'{who}: /sheet set name:{name} stats:"Notes: secret {number}"',
        f"{who}: /attack target:Ours",
        f"gm: /gm damage target:{name} amount:{pick((2, 5, 30))}",
        "gm: /gm heal target:party amount:4",
        f'gm: /gm give target:{name} stats:"item Corde"',
        f'gm: /gm set target:{name} stats:"Escalade {number}"',
        f"gm: /gm wound target:{name}",
        "gm: /gm contract",
        "gm: /init next",
    ]
    # Out of play, an edit is a step of the scene, which this fight's undo stops short of.
    if any(combatant.name == name for combatant in fight.combatants):
        lines += [f'{who}: /sheet item name:{name} stats:"Torche x{number}"'] * 2
    return pick(lines)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", GAMES)
async def test_undo_and_redo_restore_the_saved_sheets(club, system, seed):
    chance = random.Random(f"{system} {seed}")
    club.any_dice(seed)
    for who, name in PLAYERS.items():
        await club.do(f'{who}: /sheet set name:{name} system:{system} stats:"{SHEETS[system]}"')
    await club.do(f"gm: /init start system:{system}", 'gm: /init add name:Ours stats:"hp 900"')
    past, undone = {}, 0

    async def check(depth, notes):
        fight, saved = past[depth]
        assert without_notes(await club.fight()).combatants == without_notes(fight).combatants
        assert await sheets(club) == {name: replace(saved[name], notes=notes[name]) for name in saved}

    for number in range(1, 100):
        record = await club.record()
        past[record.depth] = record.fight, await sheets(club)
        if number % 9 or record.depth < 3:
            await club.attempt(random_line(chance.choice, record.fight, number))
            continue
        steps = chance.randint(1, record.depth - 1)
        notes = {name: sheet.notes for name, sheet in past[record.depth][1].items()}
        await club.do(f"gm: /undo steps:{steps}")
        await check(record.depth - steps, notes)
        if number == 45:
            await club.restart()
        for redone in range(1, chance.randint(0, steps) + 1):
            await club.do("gm: /redo")
            await check(record.depth - steps + redone, notes)
        undone += steps
    assert undone > 15


async def everything(club):
    """Each character's sheet, effects and campaign, and the party's house rules."""
    db, saved = club.bot.table.db, {}
    for who in PLAYERS:
        for row in await characters.in_list(db, SheetList(club.guild.id, club.member(who).id)):
            saved[row.name] = replace(row.sheet, notes=""), row.effects, row.campaign_id
    (campaign,) = await campaigns.run_by(db, club.guild.id, club.member("gm").id)
    return saved, campaign.house, {member.character.name for member in await campaigns.party(db, campaign.id)}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", GAMES)
async def test_between_fights_undo_and_redo_restore_the_party_then_reopen_the_fight(club, system, seed):
    chance = random.Random(f"{system} {seed}")
    club.any_dice(seed)
    await club.do(f"gm: /init start system:{system}")
    await club.do(
        *(f'{who}: /init join name:{name} stats:"{SHEETS[system]}"' for who, name in PLAYERS.items())
    )
    await club.do("gm: /gm damage target:party amount:3", "gm: /init end")
    past = [await everything(club)]
    for number in range(1, 70):
        who, name = chance.choice(list(PLAYERS.items()))
        line = chance.choice(
            [
                f"{who}: /campaign join name:{name}",
                f"gm: /campaign leave name:{name}",
                f'{who}: /sheet item name:{name} stats:"Torche x{number}"',
                f'gm: /sheet set name:{name} stats:"Escalade {number}"',
                f"gm: /gm damage target:{name} amount:{chance.choice((2, 30))}",
                f"gm: /effect add target:{name} name:Sort{number % 3} stats:reduction=1 rounds:{number}",
                f'gm: /effect add target:party name:Fièvre stats:"max hp=-{number % 4 + 1}"',
                f"gm: /gm rules name:deadline value:{number}",
                "gm: /gm heal target:party amount:4",
                "gm: /gm contract",
            ]
        )
        is_outside = name not in past[-1][2] and "/sheet" in line  # and so no business of the scene's
        if not is_outside and not (await club.attempt(line)).refused:
            past.append(await everything(club))
        if number % 8 == 0 and len(past) > 1:
            steps = chance.randint(1, min(4, len(past) - 1))
            while (await club.attempt(f"gm: /undo steps:{steps}")).refused:
                assert any(state[2] != past[-1][2] for state in past[-steps:]), "nobody came or went"
                steps -= 1
            past, undone = past[:-steps], past[-steps:]
            assert await everything(club) == past[-1]
            for state in undone[: chance.randint(0, steps)]:
                await club.do("gm: /redo")
                past.append(state)
                assert await everything(club) == state
    await club.restart()
    assert len(past) > 15
    for state in reversed(past[:-1]):
        await club.do("gm: /undo")
        assert await everything(club) == state
    await club.do("gm: /undo")
    assert set((await club.state())["combatants"]) == set(PLAYERS.values())


async def test_an_owner_puts_back_the_edits_that_an_undo_took_even_after_a_restart(each_club):
    club = each_club
    await club.do('alice: /sheet set name:Aude system:hunter stats:"init 13, hp 12"', "gm: /init start")
    await club.do('alice: /init join name:Aude stats:"Pistage 40"', "gm: /gm damage target:Aude amount:4")
    await club.do(
        'alice: /sheet item name:Aude stats:"Corde x2"', 'alice: /sheet set name:Aude stats:"Notes: a nun"'
    )
    assert (await club.do("gm: /undo steps:4")).notified == [club.member("alice").id]
    aude = (await sheets(club))["Aude"]
    assert (aude.hp, aude.skills, aude.items, aude.notes) == (12, (), (), "a nun")

    await club.do("gm: /init add name:Bandit stats:hp=5,init=1")
    await club.restart()
    assert "no edit to put back" in await club.refusal("bob: [Put my edit back]")
    await club.do("alice: [Put my edit back]")
    aude = (await sheets(club))["Aude"]
    assert (aude.hp, aude.skills, aude.notes) == (12, (("Pistage", 40),), "a nun")
    assert [(item.name, item.count) for item in aude.items] == [("Corde", 2)]


async def test_undoing_only_notes_or_ones_own_edit_offers_no_button(club):
    await club.do("gm: /init start", 'alice: /init join name:Aude stats:"init 13, hp 12"')
    for edit, undo in (("Notes: a nun", "gm: /undo"), ("Pistage 40", "alice: /undo")):
        reply = await club.do(f'alice: /sheet set name:Aude stats:"{edit}"', undo)
        assert all("put-back" not in c["custom_id"] for m in reply.messages for c in controls(m))


async def test_undo_deletes_no_sheet_and_overwrites_none_that_has_played_elsewhere(club):
    await club.do("gm: /init start", 'alice: /init join name:Aude stats:"init 13, hp 12"')
    await club.do('bob: /init join name:Bran stats:"init 9, hp 12"', "gm: /gm damage target:party amount:4")
    await club.do("gm: /init end")
    club.enter("cave")
    await club.do(
        "carol: /init start", "alice: /init join name:Aude", "carol: /gm damage target:Aude amount:1"
    )
    await club.do("carol: /init end")
    club.enter("table")
    assert "played elsewhere" in await club.refusal("gm: /undo")
    await club.do("gm: /undo steps:4")
    assert {name: sheet.hp for name, sheet in (await sheets(club)).items()} == {"Aude": 7, "Bran": 12}
