"""One command being applied: the fight so far, and what has happened to it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, TypeAlias

from rules.commands import Caller, Command
from rules.core.fight import Combatant
from rules.core.game import C, F, Game, Prompt
from rules.dice.formula import RollDie
from rules.events import Event, Notice, Ruled, Who
from rules.text import clean_note


class Step(Generic[F, C]):
    """A scratch copy, thrown away on a refusal. Dice are not, so every check comes before any roll."""

    def __init__(self, game: Game[F, C], fight: F, caller: Caller, roll_die: RollDie) -> None:
        self.game = game
        self.fight = fight
        self.caller = caller
        self.events: list[Event] = []
        self.used: set[Prompt] = set()  # buttons posted for these are now stale
        self.opened_round = False
        self.rolled = False
        self._roll_die = roll_die

    def roll_die(self, sides: int) -> int:
        self.rolled = True
        return self._roll_die(sides)

    def __getitem__(self, id: int) -> C:
        combatant: C = self.fight[id]
        return combatant

    def update(self, **changes: Any) -> None:
        self.fight = replace(self.fight, **changes)

    def put(self, combatant: C) -> C:
        self.each(lambda c: combatant if c.id == combatant.id else c)
        return combatant

    def set(self, combatant: C, /, **changes: Any) -> C:
        """Change a combatant as it now is, however old the value in the caller's hand."""
        return self.put(replace(self[combatant.id], **changes))

    def set_sheet(self, combatant: C, /, **changes: Any) -> C:
        return self.set(combatant, sheet=replace(self[combatant.id].sheet, **changes))

    def set_weapon(self, combatant: C, /, **changes: Any) -> C:
        return self.set_sheet(combatant, weapon=replace(self[combatant.id].sheet.weapon, **changes))

    def each(self, change: Callable[[C], C]) -> None:
        self.update(combatants=tuple(map(change, self.fight.combatants)))

    def who(self, combatant: Combatant) -> Who:
        now = self.fight.get(combatant.id) or combatant
        return Who(now.id, now.name, now.hidden, self.fight.house.foe_health if now.owner is None else None)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def notice(self, code: str, *about: Combatant, number: int = 0, text: str = "", word: str = "") -> None:
        who, others = self.who(about[0]) if about else None, tuple(map(self.who, about[1:]))
        self.emit(Notice(code=code, who=who, others=others, number=number, text=text, word=word))

    def sign(self, command: Command, *about: Combatant) -> None:
        """Record who made a ruling. A reason may name its subjects, so it is as secret as any of them."""
        subjects = tuple(self.who(combatant) for combatant in about)
        self.emit(Ruled(by=self.caller.name, reason=clean_note(command.reason), others=subjects))


AnyStep: TypeAlias = Step[Any, Any]
