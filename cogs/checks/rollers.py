"""Whom someone can make a check for, in a fight or out of one."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.library import rights, sheets
from bot.store import characters
from bot.store.campaigns import Campaign
from bot.store.fights import FightRecord
from bot.store.tables import CharacterRow
from bot.table import channels
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Caller, Refusal
from rules.combat import targeting
from rules.combat.roster import holding_over
from rules.commands import SpendBonus
from rules.core.fight import Fight
from rules.core.game import CheckRequest
from rules.games import DEFAULT_GAME
from rules.text import as_number, fold, matches, pick
from rules.view import checks
from rules.view.checks import Checked, Roller


class Rollers(NamedTuple):
    """Everyone whom one person can roll for in one channel."""

    table: Table
    request: Request
    record: FightRecord | None  # the channel's last fight
    campaign: Campaign | None
    system: str | None  # the game that was asked for

    @classmethod
    async def of(cls, table: Table, request: Request, system: str | None) -> "Rollers":
        return cls(
            table, request, await table.look(request.channel_id), await table.campaign_if_any(request), system
        )

    @property
    def fight(self) -> Fight | None:
        """The open fight, unless another game was asked for."""
        fight = self.record.fight if self.record else None
        return fight if fight and not fight.ended and self.system in (None, fight.system) else None

    @property
    def game(self) -> str | None:
        return self.fight.system if self.fight else self.system

    @property
    def caller(self) -> Caller:
        request, record = self.request, self.record
        if record and not record.fight.ended:
            return request.caller(record)
        return Caller(
            request.user, request.name, gm=self.campaign is not None and request.user in self.campaign.gms
        )

    @property
    def may_call(self) -> bool:
        """Whether the caller may call for everyone's check. Before any play, anyone could be the GM."""
        return not (self.record or self.campaign) or self.caller.gm or self.request.can_take_over

    def in_fight(self) -> list[Roller]:
        """List those in the open fight whom the caller can see."""
        fight = self.fight
        return [Roller(fight.system, c) for c in fight.seen_by(self.caller)] if fight else []

    def playing(self) -> list[Roller]:
        """List the caller's characters in the open fight, or else those lent to the caller."""
        user, present = self.request.user, self.in_fight()
        owned = [roller for roller in present if roller.combatant.owner == user]
        return owned or [roller for roller in present if roller.combatant.proxy == user]

    async def party(self) -> list[CharacterRow]:
        """List the players' characters that the caller may roll for as their GM."""
        found = await rights.players_characters(self.table, self.request) if self.caller.gm else []
        return [character for character in found if self.system in (None, character.system)]

    async def sheet_list(self, *, bestiary: bool = False) -> list[CharacterRow]:
        """List the caller's saved characters or creatures, the open fight's game first."""
        sheet_list = sheets.sheet_list_of(self.request, bestiary=bestiary)
        saved = await characters.in_list(self.table.db, sheet_list, self.system)
        return sorted(saved, key=lambda character: character.system != self.game)

    async def saved(self) -> list[CharacterRow]:
        """List the characters that the caller could mean without a name, this party's first."""
        saved, here = await self.sheet_list(), self.request.channel_id
        saved = [character for character in saved if character.system == self.game] or saved
        party = self.campaign.id if self.campaign else 0
        return sorted(
            saved, key=lambda c: (c.campaign_id != party, c.channel_id != here, c.channel_id is None)
        )

    async def roller(self, character: CharacterRow) -> Roller:
        """Return a saved character as it rolls: as its fight's copy, effects included, while it plays."""
        record = await self.table.look(character.channel_id or 0) if character.playing else None
        for combatant in record.fight.combatants if record else ():
            if combatant.character == character.id:
                return Roller(character.system, combatant)
        owner = None if character.sheet_list.bestiary else character.sheet_list.owner
        here = self.record.fight if self.record else None
        effects = character.effects if character.campaign_id else ()  # or nobody could lift them
        roller = checks.from_sheet(character.system, character.sheet, owner, here, effects)
        if not character.campaign_id:
            return roller
        member = replace(roller.combatant, id=character.id, character=character.id)
        return roller._replace(combatant=holding_over.between_fights(member))

    async def usual(self) -> Roller:
        """Return the caller's character in this channel's fight, or else the last played or the only one."""
        if playing := self.playing():
            if len(playing) > 1:
                raise Refusal("which-one", names=tuple(roller.name for roller in playing))
            return playing[0]
        saved = await self.saved()
        if not saved:
            raise Refusal("check-no-character")
        living = next((character for character in saved if character.sheet.status != "dead"), saved[0])
        unplayed = [character for character in saved if character.channel_id is None]
        if living.channel_id is None and len(unplayed) > 1:
            raise Refusal("which-one", names=tuple(character.name for character in unplayed))
        return await self.roller(living)

    async def choices(self) -> list[Roller | CharacterRow]:
        """List all that `as` can name. Of two that share a name, the first is meant."""
        caller = self.caller
        present = [roller for roller in self.in_fight() if caller.gm or roller.combatant.belongs_to(caller)]
        saved = [*await self.sheet_list(), *await self.sheet_list(bestiary=True)]
        saved.sort(key=lambda character: character.system != self.game)
        return [*present, *await self.party(), *saved]

    async def named(self, name: str) -> Roller:
        choices = await self.choices()
        found = matches(name, choices, lambda choice: choice.name)
        if not found and (others := matches(name, self.in_fight(), lambda roller: roller.name)):
            raise Refusal("not-yours", name=others[0].name)
        distinct = {fold(choice.name): choice for choice in reversed(choices)}
        chosen = pick(name, reversed(distinct.values()), lambda choice: choice.name, among="combatant")
        if isinstance(chosen, Roller):
            return chosen
        if self.game is None and len({each.system for each in found}) > 1:
            raise Refusal("which-system")
        return await self.roller(chosen)

    async def all_named(self, typed: str) -> list[Roller]:
        """List those whom a name, a list, a pattern or a side means, each once."""
        if any(fold(choice.name) == fold(typed) for choice in await self.choices()):
            return [await self.named(typed)]
        present = self.in_fight() if self.fight else [await self.roller(each) for each in await self.party()]
        # Saved characters have no side, and no id that tells them apart.
        pool = [
            replace(roller.combatant, id=n, side=roller.combatant.side if self.fight else "party")
            for n, roller in enumerate(present)
        ]
        found: list[Roller] = []
        for part in targeting.parts_of(pool, typed):
            group = targeting.group(pool, part)
            for member in group:
                if not (self.caller.gm or member.belongs_to(self.caller)):
                    raise Refusal("not-yours", name=member.name)
            group = [member for member in group if not member.gone] or group
            found += [present[member.id] for member in group] or [await self.named(part)]
        return list({fold(roller.name): roller for roller in found}.values())

    async def unnamed(self, wanted: CheckRequest) -> Roller:
        """Return who rolls. A number needs no sheet, so failing a clear character it is the caller's roll."""
        if as_number(wanted.skill) is None:
            return await self.usual()
        if len(playing := self.playing()) == 1:
            return playing[0]
        system = self.game or (self.campaign and self.campaign.system)
        system = system or next((character.system for character in await self.saved()), DEFAULT_GAME)
        return checks.without_sheet(system, self.caller)

    async def check(
        self, rollers: Sequence[Roller], wanted: CheckRequest
    ) -> tuple[list[Checked], list[Played]]:
        """Roll a check for each, under the house rules that hold here. Steps spend the bonuses that wait."""
        systems = {roller.system for roller in rollers}
        houses = {system: await channels.house_here(self.table, self.request, system) for system in systems}
        for roller in rollers:  # to refuse before anything is rolled or spent
            checks.make_check(roller, houses[roller.system], wanted, lambda sides: sides)
        results: list[Checked] = []
        spent: list[Played] = []
        for roller in rollers:
            if holding_over.has_a_bonus(roller.combatant):
                id, request = roller.combatant.id, await self._where(roller)
                # A second step under the same receipt would pass for a second delivery.
                request = replace(request, receipt=0) if spent else request
                spent.append(await self.table.play(request, SpendBonus(actor=(id,))))
                roller = roller._replace(combatant=spent[-1].before.fight[id])
            results.append(checks.make_check(roller, houses[roller.system], wanted, self.table.roll_die))
        return results, spent

    async def _where(self, roller: Roller) -> Request:
        """Return the request as one about the fight or the scene that a roller is in."""
        request = self.request
        for saved in await characters.by_ids(
            self.table.db, request.server_id, [roller.combatant.character or 0]
        ):
            if saved.playing:
                return request.in_channel(saved.channel_id or 0)
            return request.in_scene(saved.campaign_id or 0)
        return request
