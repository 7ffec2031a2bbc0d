import pytest

from bot import bestiary
from bot.language import LANGUAGES
from rules import Caller, apply, new_fight
from rules.commands import Add, Next
from rules.games import GAMES
from rules.play.foes import play_the_foes
from rules.sheets.building import SheetDraft, blank_sheet, lacks

EVERY = [each for system in GAMES for language in LANGUAGES for each in bestiary.built_in(system, language)]
GM = Caller(1, gm=True)


@pytest.mark.parametrize("creature", EVERY, ids=lambda creature: creature.name)
def test_each_is_read_whole_and_crosses_the_field_to_draw_blood(creature):
    rules = GAMES[creature.system].sheets
    draft = SheetDraft(rules, blank_sheet(rules, creature.name, creature=True), is_a_creature=True)
    draft.write(creature.stats)
    assert (draft.set_aside, lacks(rules, draft.finish())) == ([], [])

    def good_dice(sides):
        return 20 if sides == 100 else sides

    stats = "hp 500, tactic passive, " + ("init 1" if creature.system == "hunter" else "score 1, defence 0")
    fight = new_fight(creature.system)
    for command in (
        Add(name="Dummy", stats=stats, side="party"),
        Add(name=creature.name, saved=creature.sheet, distance=4),
        Next(),
    ):
        fight = apply(fight, GM, command, good_dice).fight
    assert play_the_foes(fight, (), GM, good_dice, {}).fight.combatants[0].sheet.hp < 500


@pytest.mark.parametrize("system", GAMES)
def test_each_kind_has_the_games_creatures_or_one_of_ours(system):
    creatures = bestiary.built_in(system, "fr")
    theirs = {each.sheet.kind for each in creatures if not each.ours}
    kinds = [*theirs, *(each.sheet.kind for each in creatures if each.ours)]
    assert sorted(kinds) == sorted(GAMES[system].sheets.keys.keys["kind"].choices)
