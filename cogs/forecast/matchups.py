"""What a GM asks to have forecast. It only reads."""

from msgspec import Struct
from msgspec.structs import replace

from bot.library import encounters, rights, sheets
from bot.library.encounters import Lineup
from bot.store import campaigns
from bot.store.campaigns import Campaign
from bot.table import scene
from bot.table.request import Request
from bot.table.table import Table
from rules import Caller, Fight, Refusal, apply, new_fight
from rules.combat.field import placing
from rules.combat.rights import check_gm
from rules.commands import Join
from rules.play.automatic import PARTY
from rules.play.trials import Matchup
from rules.refusal import Term
from rules.text import fold, free_name


class Asked(Struct, frozen=True):
    """The foes that a GM has named."""

    encounter: str
    foes: str
    distance: int | None

    @property
    def names_foes(self) -> bool:
        return bool(self.encounter or self.foes)


async def lineup_of(table: Table, request: Request, system: str, asked: Asked) -> Lineup:
    if asked.distance is not None:
        placing.checked(asked.distance, "distance")
    lineup = await encounters.lineup(table, request, system, encounter=asked.encounter, foes=asked.foes)
    return lineup._replace(encounter=lineup.encounter.placed(distance=asked.distance, hidden=None))


async def asked_for(table: Table, request: Request, asked: Asked) -> tuple[Matchup, Lineup | None]:
    """Return the open fight or else the party, joined by any foes that are named, and those foes."""
    campaign, record = await table.campaign(request), await table.open_fight(request)
    if record:
        check_gm(request.caller(record))
    elif request.user not in campaign.gms:
        raise Refusal("forecast-gm-only")
    elif not asked.names_foes:
        raise Refusal("forecast-against-whom")
    fight = record.fight if record else new_fight(campaign.system, house=campaign.house)
    is_seated = any(combatant.side == PARTY for combatant in fight.combatants)
    if not is_seated and (
        record is None or (fight.offers_seats and rights.may_seat(request.user, campaign, record))
    ):
        fight = await _seated(table, fight, campaign)
    played_in = record or await scene.load(table.db, campaign, request.channel_id)
    matchup = Matchup(fight, saved_effects=await table.saved_effects(played_in, request.user))
    if asked.names_foes:
        lineup = await lineup_of(table, request, fight.system, asked)
        return replace(matchup, arrivals=lineup.commands), lineup
    if asked.distance is not None:
        raise Refusal("option-needed", option=Term("option-foes"))
    return matchup, None


async def _seated(table: Table, fight: Fight, campaign: Campaign) -> Fight:
    """Return a fight with the living members who are not away, as they would join it."""
    party = [
        member.character for member in await campaigns.party(table.db, campaign.id) if not member.is_away
    ]
    if not party:
        raise Refusal("no-party")
    for character in party:
        if (sheet := await sheets.present_sheet(table, character)).status != "dead":
            name = free_name(sheet.name, {fold(combatant.name) for combatant in fight.combatants})
            join = Join(
                name=name, character=character.id, saved=replace(sheet, name=name), effects=character.effects
            )
            fight = apply(fight, Caller(character.owner, gm=True), join, roll_die=lambda _: 1).fight
    return fight
