"""A GM's encounters: finding them, and turning one, or a list of foes, into commands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.bestiary import BuiltIn
from bot.library import creatures, sheets
from bot.library.creatures import Creature
from bot.store import codec, encounters
from bot.store.tables import CharacterRow, EncounterRow, SheetList
from bot.table.request import Request
from bot.table.table import Draft, Table
from rules import Outcome, Refusal, apply
from rules.commands import Add, Command, SetTerrain
from rules.core.encounter import Encounter, Group
from rules.dice.formula import RollDie
from rules.games import GAMES
from rules.refusal import Term
from rules.sheets.foe_lists import read_list
from rules.sheets.sheet import Sheet
from rules.text import fold, pick

MARK = "📜"  # before a name, it means the encounter even where a creature has that name

ENCOUNTERS = 100  # for one person in one server


class Lineup(NamedTuple):
    system: str
    encounter: Encounter
    known: Mapping[str, Creature]

    @property
    def commands(self) -> tuple[Command, ...]:
        """For a GM to apply, in this order."""
        return tuple(commands_of(self.encounter, self.known))


class NamedEncounter(NamedTuple):
    name: str
    system: str
    encounter: Encounter
    is_a_scene: bool = False  # it has just been taken from a fight


def bestiary_of(request: Request) -> SheetList:
    return sheets.sheet_list_of(request, bestiary=True)


async def listed(table: Table, request: Request, system: str | None = None) -> list[EncounterRow]:
    """List the caller's encounters, the latest first."""
    saved = await encounters.listed(table.db, request.server_id, request.user)
    return [each for each in saved if system in (None, each.system)]


async def find(table: Table, request: Request, name: str, system: str | None = None) -> EncounterRow:
    """Find the caller's encounter of that name. Where each game has one, `system` says which."""
    if not (saved := await listed(table, request)):
        raise Refusal("no-encounters")
    names = {fold(each.name): each.name for each in saved}
    name = pick(name.strip().removeprefix(MARK), names.values(), str, among="encounter")
    namesakes = [each for each in saved if fold(each.name) == fold(name)]
    meant = [each for each in namesakes if each.system == system] or namesakes
    if len(meant) > 1:
        raise Refusal("which-system")
    return meant[0]


async def by_id(table: Table, request: Request, id: int) -> EncounterRow:
    for saved in await listed(table, request):
        if saved.id == id:
            return saved
    raise Refusal("stale-button")


async def opened(
    table: Table, request: Request, saved: EncounterRow, system: str | None = None
) -> NamedEncounter:
    """Load an encounter's contents, or refuse if it is not of the game that is wanted."""
    if system not in (None, saved.system):
        raise Refusal("encounter-other-game", name=saved.name, game=Term(f"game-{saved.system}"))
    return NamedEncounter(
        saved.name,
        saved.system,
        await encounters.contents(table.db, request.server_id, request.user, saved.id),
    )


async def lineup(
    table: Table, request: Request, system: str | None, *, encounter: str = "", foes: str = ""
) -> Lineup:
    """Find an encounter, a list of foes, or both as one, with the creatures that they need.

    With no `system`, they decide it. This looks at the channel's fight, so the channel must not be locked.
    """
    bestiaries = creatures.bestiaries(request, await table.look(request.channel_id))
    whole: Encounter = Encounter()
    if encounter:
        _, system, whole, _ = await opened(
            table, request, await find(table, request, encounter, system), system
        )
    if foes or system is None:
        system, typed = await read_foes(table, request, system, foes, bestiaries)
        whole = replace(whole, groups=whole.groups + typed.groups)
    return Lineup(system, whole, await creatures.within_reach(table, request, system, bestiaries))


def from_a_list(foes: str, known: Mapping[str, Creature]) -> Encounter:
    groups = (
        Group(name=known[key].name, count=copies, built_in=isinstance(known[key], BuiltIn))
        for key, copies in read_list(foes, {key: creature.name for key, creature in known.items()})
    )
    return Encounter(groups=tuple(groups))


async def read_foes(
    table: Table, request: Request, system: str | None, foes: str, bestiaries: Sequence[SheetList]
) -> tuple[str, Encounter]:
    """Read a typed list of foes, in the likeliest game that has all its creatures."""
    refusals = []
    for game in [system] if system else await _likely_games(table, request):
        try:
            return game, from_a_list(foes, await creatures.within_reach(table, request, game, bestiaries))
        except Refusal as refusal:
            if refusal.code not in ("foes-unknown", "faults"):
                raise
            refusals.append(refusal)
    raise min(refusals, key=lambda refusal: refusal.code == "faults")


async def _likely_games(table: Table, request: Request) -> list[str]:
    here, last = await sheets.system_here(table, request), await sheets.last_system(table, request)
    return [game for game in dict.fromkeys((here, last, *GAMES)) if game]


def _sheet_of(group: Group, known: Mapping[str, Creature]) -> Sheet | None:
    """Return a group's sheet, or None if its creature has been deleted."""
    creature = known.get(fold(group.name))
    if group.sheet or creature is None or (isinstance(creature, BuiltIn) and not group.built_in):
        return group.sheet
    return creatures.sheet_of(creature)


def missing_creatures(encounter: Encounter, known: Mapping[str, Creature]) -> tuple[str, ...]:
    return tuple(group.name for group in encounter.groups if _sheet_of(group, known) is None)


async def needing(table: Table, request: Request, creature: CharacterRow) -> list[str]:
    """Return the names of the caller's encounters that could not be played without this creature."""
    names = []
    for saved in await listed(table, request, creature.system) if creature.bestiary else ():
        groups = (await opened(table, request, saved)).encounter.groups
        if any(fold(g.name) == fold(creature.name) and not (g.sheet or g.built_in) for g in groups):
            names.append(saved.name)
    return names


async def own_commands(table: Table, request: Request, kept: NamedEncounter) -> list[Command]:
    """Return an encounter's commands from the caller's bestiary alone, as for a new fight."""
    known = await creatures.within_reach(table, request, kept.system, [bestiary_of(request)])
    return commands_of(kept.encounter, known)


def commands_of(
    encounter: Encounter, known: Mapping[str, Creature], owner: int | None = None
) -> list[Command]:
    """Return the commands that add an encounter's foes and terrain. Refuse if a creature is gone."""
    if gone := missing_creatures(encounter, known):
        raise Refusal("creatures-gone", names=gone, count=len(gone))
    terrain = (SetTerrain(kind=s.kind, start=s.start, end=s.end, name=s.name) for s in encounter.stretches)
    adds = (
        Add(
            name=group.name,
            count=group.count,
            side=group.side,
            hidden=group.hidden,
            distance=group.distance,
            numbered=group.numbered,
            owner=owner,
            saved=_sheet_of(group, known),
        )
        for group in encounter.groups
    )
    return [*adds, *terrain]


async def bring_in(table: Table, draft: Draft, commands: Sequence[Command]) -> None:
    """Apply commands as one step, which one undo takes back."""
    record = draft.record

    def played(roll_die: RollDie) -> Outcome:
        outcome = Outcome(record.fight, ())
        for command in commands:
            outcome = outcome.then(apply(outcome.fight, draft.request.caller(record), command, roll_die))
        return outcome

    def play() -> None:
        played(lambda _: 1)  # so that the last one is refused before the first one's dice are rolled
        draft.step(played(table.roll_die), "play", record.depth + 1)

    await table.in_a_thread(draft.request, play)


async def namesake(table: Table, request: Request, name: str, system: str | None) -> EncounterRow | None:
    """Return the caller's encounter of exactly that name, if any."""
    saved = await listed(table, request, system)
    return next((each for each in saved if fold(each.name) == fold(name)), None)


async def save(table: Table, request: Request, kept: NamedEncounter) -> NamedEncounter | None:
    """Save an encounter, and return the one that it replaces."""
    async with table.servers.locked(request):  # so that two at once cannot pass the limit
        old = await namesake(table, request, kept.name, kept.system)
        if old is None and len(await listed(table, request)) >= ENCOUNTERS:
            raise Refusal("encounters-too-many", limit=ENCOUNTERS)
        replaced = await opened(table, request, old) if old else None
        await table.quotas.take(request.server_id, len(codec.dump(kept.encounter)))
        new = encounters.save(
            table.db, request.server_id, request.user, kept.name, kept.system, kept.encounter
        )
        await table.db.write(new, deadline=request.deadline)
        return replaced
