"""What one reader may know of a fight's combatants."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from rules.combat import health
from rules.core.fight import Combatant, Fight
from rules.core.game import RoundState, Tag
from rules.core.prompts import Prompt, Question
from rules.events import Condition
from rules.games import GAMES
from rules.refusal import Refusal
from rules.sheets import named_changes
from rules.sheets.sheet import GONE, Status
from rules.view.field import FieldView, field_view
from rules.view.open_prompts import open_prompts


class CombatantView(NamedTuple):
    """A combatant that the reader can see."""

    id: int
    name: str
    player: int | None  # whom to ask for it; None for the GMs
    side: str
    status: Status

    @property
    def gone(self) -> bool:
        return self.status in GONE


class Health(NamedTuple):
    """As much of a combatant's health as the reader may know."""

    status: Status
    hp: int | None
    maximum: int | None
    condition: Condition | None


class CombatantRow(NamedTuple):
    """A combatant's line in the order. Copies whose rows differ only in `combatant` are alike."""

    combatant: CombatantView
    stem: str
    round_state: RoundState
    budget: int
    health: Health
    active: bool
    awaited: bool


class SideTotal(NamedTuple):
    side: str
    standing: int
    budget: int


def view_of(combatant: Combatant) -> CombatantView:
    sheet = combatant.sheet
    return CombatantView(
        combatant.id, sheet.name, combatant.proxy or combatant.owner, combatant.side, sheet.status
    )


class Overview:
    """Who is there, in what order and state, and whom the fight waits for."""

    def __init__(self, fight: Fight, *, gm: bool = False) -> None:
        self._fight = fight
        self._game = GAMES[fight.system]
        self.gm = gm
        self.system = fight.system
        self.pace = fight.pace
        self.round = fight.round
        self.ended = fight.ended
        self.house = fight.house
        self.automatic = fight.automatic
        self.offers_seats = fight.offers_seats

    def _visible(self, combatants: Iterable[Combatant]) -> list[Combatant]:
        return [c for c in combatants if self.gm or not c.hidden]

    def _get(self, id: int) -> Combatant:
        if id not in self._by_id:
            raise Refusal("left-the-fight")
        return self._by_id[id]

    @cached_property
    def _by_id(self) -> dict[int, Combatant]:
        return {combatant.id: combatant for combatant in self._seen}

    @cached_property
    def _seen(self) -> list[Combatant]:
        return self._visible(self._fight.combatants)

    @cached_property
    def _active(self) -> list[Combatant]:
        return self._game.turns.active(self._fight)

    @cached_property
    def _awaited(self) -> list[Combatant]:
        return [*self._fight.defenders, *self._game.turns.owing(self._fight)]

    @cached_property
    def _active_ids(self) -> set[int]:
        return {combatant.id for combatant in self._active}

    @cached_property
    def _awaited_ids(self) -> set[int]:
        return {combatant.id for combatant in self._awaited}

    @cached_property
    def _order(self) -> list[Combatant]:
        return self._visible(self._game.turns.order(self._fight))

    @cached_property
    def _lineup(self) -> list[Combatant]:
        standing = self._order or [c for c in self._seen if c.up]
        return standing + sorted((c for c in self._seen if not c.up), key=lambda c: c.gone)

    @cached_property
    def prompts(self) -> set[Prompt]:
        every = open_prompts(self._fight)
        if len(self._seen) == len(self._fight.combatants):
            return every
        unseen = [c.id for c in self._fight.combatants if c.hidden]
        theirs = {Prompt(kind, id) for id in unseen for kind in ("turn", "defend")}
        unasked = {q.prompt for q in self._questions} - {q.prompt for q, _ in self.questions}
        return every - theirs - unasked

    @cached_property
    def active(self) -> list[CombatantView]:
        return [view_of(c) for c in self._visible(self._active)]

    @property
    def automatic_turn(self) -> int | None:
        """A holder of the turn that the GM could leave to the bot."""
        if self._fight.strike is not None or Prompt("end") in self.prompts:
            return None
        return next((c.id for c in self._active if c.owner is None and not c.hidden), None)

    @cached_property
    def defenders(self) -> list[CombatantView]:
        return [view_of(c) for c in self._visible(self._fight.defenders)]

    @cached_property
    def owing(self) -> list[CombatantView]:
        return [view_of(c) for c in self._visible(self._game.turns.owing(self._fight))]

    @property
    def gm_is_playing(self) -> bool:
        """Whether the fight waits only for combatants that this reader cannot see."""
        awaited = self._awaited or self._active
        return bool(awaited) and not self._visible(awaited)

    @property
    def order_ids(self) -> list[int]:
        return [c.id for c in self._order]

    @property
    def order(self) -> list[CombatantView]:
        return [view_of(c) for c in self._order]

    @property
    def combatants(self) -> list[CombatantView]:
        """Everyone, in order, the fallen last."""
        return [view_of(c) for c in self._lineup]

    def __len__(self) -> int:
        return len(self._seen)

    @property
    def turn_index(self) -> int:
        return next((index for index, c in enumerate(self._lineup) if c.id in self._active_ids), 0)

    def health(self, id: int) -> Health:
        combatant = self._get(id)
        sheet = combatant.sheet
        shown = self.house.foe_health if combatant.owner is None and not self.gm else "numbers"
        numbers = (sheet.hp, combatant.max_hp) if shown == "numbers" else (None, None)
        words = health.condition(sheet, combatant.max_hp) if shown != "none" else None
        return Health(sheet.status, *numbers, words)

    def rows(self, start: int = 0, stop: int | None = None) -> Iterator[CombatantRow]:
        return map(self._row, self._lineup[start:stop])

    def row(self, id: int) -> CombatantRow:
        return self._row(self._get(id))

    def _row(self, combatant: Combatant) -> CombatantRow:
        round_state = self._game.display.round_state(self._fight, combatant, self._seen)
        is_secret = combatant.owner is None and not self.gm
        tags = [Tag(code) for code in ("hidden", "away") if getattr(combatant, code)]
        tags += [tag for tag in round_state.tags if not (is_secret and tag.secret)]
        if combatant.shifted:
            form = combatant.sheet.form
            tags.append(Tag("effect", text=named_changes.read(form).name) if form else Tag("shifted"))
        tags += [Tag("effect", effect.rounds or 0, effect.name) for effect in combatant.effects]
        return CombatantRow(
            view_of(combatant),
            combatant.stem,
            round_state._replace(tags=tuple(tags)),
            combatant.budget if combatant.up else 0,
            self.health(combatant.id),
            combatant.id in self._active_ids,
            combatant.id in self._awaited_ids,
        )

    @property
    def totals(self) -> list[SideTotal]:
        if not self._game.display.shows_totals or not self._order:
            return []
        sides: dict[str, list[int]] = {}
        for combatant in self._order:
            sides.setdefault(combatant.side, []).append(combatant.budget)
        return [SideTotal(side, len(budgets), sum(budgets)) for side, budgets in sides.items()]

    @cached_property
    def _questions(self) -> list[Question]:
        return self._game.display.questions(self._fight)

    @cached_property
    def questions(self) -> list[tuple[Question, list[CombatantView]]]:
        everyone = {c.id: c for c in self._seen} if self._questions else {}
        asked = [q for q in self._questions if all(id in everyone for id in q.about)]
        return [(question, [view_of(everyone[id]) for id in question.about]) for question in asked]

    @cached_property
    def field(self) -> FieldView | None:
        field = self._fight.field
        if field is None or (field.secret and not self.gm):
            return None
        return field_view(self._game, field, self._seen, self._visible(self._active))
