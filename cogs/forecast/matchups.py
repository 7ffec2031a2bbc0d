"""What a GM asks to have forecast. It only reads."""

from msgspec.structs import replace

from bot.library import encounters, party
from bot.table.channels import house_here
from bot.table.request import Request
from bot.table.table import Table
from rules import Caller, Fight, Refusal, apply, new_fight
from rules.combat.rights import check_gm
from rules.commands import Join
from rules.core.fight import Member
from rules.play.trials import PARTY, Matchup


async def asked_for(table: Table, request: Request, encounter: str, foes: str) -> Matchup:
    """Return the open fight, which any named foes would join, or else the party against those foes."""
    record = await table.look(request.channel_id)
    if record is None:
        raise Refusal("no-party")
    fight, caller = record.fight, request.caller(record)
    if not fight.ended:
        check_gm(caller)
    elif not caller.gm:
        raise Refusal("forecast-gm-only")
    elif not (encounter or foes):
        raise Refusal("forecast-against-whom")
    else:
        fight = new_fight(fight.system, fight.pace, await house_here(table, request, fight.system))
    is_seated = any(combatant.side == PARTY for combatant in fight.combatants)
    if not is_seated and (record.fight.party or record.fight.ended):
        fight = _seated(fight, await party.members(table, request))
    matchup = Matchup(fight, saved_effects=await table.saved_effects(record, request.user))
    if encounter or foes:
        lineup = await encounters.lineup(table, request, fight.system, encounter=encounter, foes=foes)
        return replace(matchup, arrivals=lineup.commands)
    return matchup


def _seated(fight: Fight, coming: party.Party) -> Fight:
    """Return a fight with the party as it would join it, waiting effects included."""
    living = (member for member in coming.members if member.sheet.status != "dead")
    for number, (owner, sheet, effects) in enumerate(living, 1):
        expected = replace(fight, party=(Member(character=number, name=sheet.name, effects=effects),))
        join = Join(name=sheet.name, character=number, saved=sheet)
        fight = apply(expected, Caller(owner, gm=True), join, roll_die=lambda _: 1).fight
    return fight
