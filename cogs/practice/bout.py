"""A practice fight: two ready-made characters against two built-in foes, who play themselves."""

import secrets
from collections.abc import Sequence

from bot import bestiary
from bot.store.fights import FightRecord
from bot.table.automatic_steps import play_plans_and_automatic_turns
from bot.table.draft import Draft
from bot.table.request import Played, Request
from rules import Caller, Outcome, apply, new_fight
from rules.commands import Add, Command, Next, SetAutomatic
from rules.dice.formula import RollDie

EACH_SIDE = 2
_GM = Caller(1, gm=True)  # an id that no person has


class Bout:
    """It goes by the same steps as any fight, which are dropped instead of being committed."""

    def __init__(self, request: Request, system: str, roll_die: RollDie) -> None:
        self._roll_die = roll_die
        heroes = bestiary.ready_mades(system, request.language)[:EACH_SIDE]
        foe = bestiary.built_in(system, request.language)[0]
        blank = FightRecord(
            id=secrets.randbits(24) + 1,
            server_id=request.server_id,
            channel_id=request.channel_id,
            campaign_id=0,
            gms=(_GM.user,),
            fight=new_fight(system),
            opened={},
        )
        opening = [
            *(Add(name=h.sheet.name, saved=h.sheet, side="party", owner=request.user) for h in heroes),
            Add(name=foe.name, saved=foe.sheet, count=EACH_SIDE),
            SetAutomatic(always=True),
            Next(),
        ]
        self.last = self._step(blank, request, _GM, opening)

    @property
    def record(self) -> FightRecord:
        return self.last.after

    def play(self, request: Request, command: Command) -> None:
        self.last = self._step(self.record, request, request.caller(self.record), [command])

    def _step(
        self, record: FightRecord, request: Request, caller: Caller, commands: Sequence[Command]
    ) -> Played:
        outcome, draft = Outcome(record.fight, ()), Draft(record, request, now=0)
        for command in commands:
            outcome = outcome.then(apply(outcome.fight, caller, command, self._roll_die))
        draft.step(outcome, "play", record.depth + 1)
        play_plans_and_automatic_turns(draft, self._roll_die, {})
        return Played(record, draft.record, tuple(draft.events), request.user, draft.number)
