"""One command being applied: the fight so far, and what has happened to it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeAlias

from msgspec.structs import replace

from rules.commands import Caller, Command
from rules.core.fight import NONE_SAVED, Combatant, SavedEffects
from rules.core.game import Game
from rules.core.generics import C, F
from rules.core.prompts import Prompt
from rules.dice.formula import RollDie
from rules.events import Event, Notice, Ruled, Who
from rules.refusal import Refusal
from rules.sheets.building import SheetDraft
from rules.sheets.things import Stash, rebalanced
from rules.text import clean_note


class Step(Generic[F, C]):
    """The changes of one command, thrown away on a refusal. Dice are not, so every check precedes any roll.

    Each change replaces `fight`, so a fight or a combatant that was read earlier tells how things were then.
    """

    def __init__(
        self,
        game: Game[Any, F, C],
        fight: F,
        caller: Caller,
        roll_die: RollDie,
        saved_effects: SavedEffects = NONE_SAVED,
        stash: Stash = (),
    ) -> None:
        self.game = game
        self.caller = caller
        self.saved_effects = saved_effects
        self.has_hidden = any(combatant.hidden for combatant in fight.combatants)  # as this step began
        self.written: SheetDraft | None = None  # the sheet that this command wrote
        self._roll_die = roll_die
        self._stash = stash  # as this step began
        self._start_from(fight)
        self.begin()

    def begin(self) -> None:
        self.before = self.fight  # as this step began
        self.events: list[Event] = []
        self.used: set[Prompt] = set()  # buttons posted for these are now stale
        self.opened_round = False
        self.rolled = False
        self._touched: dict[int, C] = {}  # those who were changed or removed, as they first were

    def _start_from(self, fight: F) -> None:
        self.fight = fight
        self._positions: dict[int | None, int] = {each.id: at for at, each in enumerate(fight.combatants)}

    @contextmanager
    def undone_if_refused(self) -> Iterator[None]:
        """Put the fight and the events back on a refusal, for a caller that goes on after one."""
        fight, told = self.fight, len(self.events)
        try:
            yield
        except Refusal:
            self._start_from(fight)
            del self.events[told:]
            raise

    def roll_die(self, sides: int) -> int:
        self.rolled = True
        return self._roll_die(sides)

    def roll_dice(self, count: int, sides: int) -> tuple[int, ...]:
        self.rolled |= count > 0
        return tuple(map(self._roll_die, [sides] * count))

    # Reading

    def __getitem__(self, id: int) -> C:
        combatant: C = self.fight.combatants[self._positions[id]]
        return combatant

    def get(self, id: int | None) -> C | None:
        position = self._positions.get(id)
        return None if position is None else self.fight.combatants[position]

    @property
    def stash(self) -> Stash:
        return rebalanced(self._stash, self.before.stashed, self.fight.stashed)

    def sides_may_have_changed(self) -> bool:
        """Tell whether anyone whom this step touched has fallen, left, hidden or changed sides."""
        for id, before in self._touched.items():
            now = self.get(id)
            if (
                now is None
                or (now.sheet is not before.sheet and not now.up)
                or now.hidden
                or now.side != before.side
            ):
                return True
        return False

    # Changing

    def update(self, **changes: object) -> None:
        """Change fields of the fight, other than its combatants."""
        self.fight = replace(self.fight, **changes)

    def set(self, combatant: C, /, **changes: object) -> C:
        """Change a combatant as it now is, however old the value in the caller's hand."""
        return self.put(replace(self[combatant.id], **changes))

    def set_sheet(self, combatant: C, /, **changes: object) -> C:
        now = self[combatant.id]
        return self.put(replace(now, sheet=replace(now.sheet, **changes)))

    def set_weapon(self, combatant: C, slot: int, /, **changes: object) -> C:
        weapons = list(self[combatant.id].sheet.weapons)
        weapons[slot] = replace(weapons[slot], **changes)
        return self.set_sheet(combatant, weapon=weapons[0], spare=tuple(weapons[1:]))

    def put(self, combatant: C) -> C:
        """Put a changed combatant in the place of the one with its id."""
        position, combatants = self._positions[combatant.id], list(self.fight.combatants)
        self._touched.setdefault(combatant.id, combatants[position])
        combatants[position] = combatant
        self.fight = replace(self.fight, combatants=tuple(combatants))
        return combatant

    def set_roster(self, combatants: Iterable[C]) -> None:
        """Replace the list of combatants, as some come, go or change places."""
        before = self.fight.combatants
        self._start_from(replace(self.fight, combatants=tuple(combatants)))
        self._touched |= {each.id: each for each in before if each.id not in self._positions}

    def set_out_of_play(self, combatants: Iterable[C]) -> None:
        self.update(out_of_play=tuple(combatants))

    # Telling

    def who(self, combatant: Combatant) -> Who:
        """Return a combatant as an event names it, with the visibility that it has now."""
        now = self.get(combatant.id) or combatant
        shown = self.fight.house.foe_health if now.owner is None else None
        return Who(now.id, now.sheet.name, now.hidden, shown)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def notice(self, code: str, *about: Combatant, number: int = 0, text: str = "", word: str = "") -> None:
        """Emit a notice about these combatants. Its code needs a `NoticeKind`."""
        who, others = self.who(about[0]) if about else None, tuple(map(self.who, about[1:]))
        self.emit(Notice(code=code, who=who, others=others, number=number, text=text, word=word))

    def sign(self, command: Command, *about: Combatant) -> None:
        """Record who made a ruling. A reason may name its subjects, so it is as secret as any of them."""
        if not self.caller.gm:
            return
        subjects = tuple(map(self.who, about))
        seen = tuple(who for who in subjects if not who.hidden)
        if 0 < len(seen) < len(subjects) and not all(event.concealed for event in self.events):
            # If the table saw a change go unsigned, it would know that someone hidden was changed too.
            self.emit(Ruled(by=self.caller.name, others=seen))
        self.emit(Ruled(by=self.caller.name, reason=clean_note(command.reason), others=subjects))


class Rehearsal(Step[Any, Any]):
    """One step for all the moves of a fight that nobody watches. It has no notices, and names nobody."""

    def notice(self, code: str, *about: Combatant, number: int = 0, text: str = "", word: str = "") -> None:
        pass

    def who(self, combatant: Combatant) -> Who:
        return Who(combatant.id, "")


AnyStep: TypeAlias = Step[Any, Any]
