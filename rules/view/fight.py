"""A fight as one reader may see it."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from rules.combat import health
from rules.combat.abilities import attacks_of
from rules.combat.defence import standing_order
from rules.commands import Act, Caller
from rules.core.actions import Offer
from rules.core.display import RoundState, Tag
from rules.core.fight import Combatant, Fight
from rules.core.prompts import Prompt, Question
from rules.events import Condition
from rules.games import GAMES
from rules.refusal import Refusal
from rules.sheets.building import lacks
from rules.sheets.keys import On
from rules.sheets.sheet import Sheet, Status
from rules.view.field import FieldView, field_view
from rules.view.open_prompts import SHARED, open_prompts
from rules.view.ways import Aim, Heading, Ways


class CombatantView(NamedTuple):
    """A combatant that the reader can see."""

    id: int
    name: str
    player: int | None  # whom to ask for it; None for the GMs
    side: str
    status: Status


class Health(NamedTuple):
    """As much of it as the reader may know."""

    status: Status
    hp: int | None
    maximum: int | None
    condition: Condition | None


class Row(NamedTuple):
    """Its line in the order. Copies whose rows differ only in `combatant` are alike."""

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


def _view_of(combatant: Combatant) -> CombatantView:
    sheet = combatant.sheet
    return CombatantView(
        combatant.id, sheet.name, combatant.proxy or combatant.owner, combatant.side, sheet.status
    )


class View:
    """A fight as the table sees it or, with `gm`, as the GM does."""

    def __init__(self, fight: Fight, *, gm: bool = False, prompts: Collection[Prompt] = ()) -> None:
        """`prompts` are those that are open, if the caller has them already."""
        self._fight = fight
        self._known_prompts = prompts
        self._game = GAMES[fight.system]
        self.gm = gm
        self.system = fight.system
        self.pace = fight.pace
        self.round = fight.round
        self.ended = fight.ended
        self.house = fight.house
        self.automatic = fight.automatic
        self.expects_the_party = bool(fight.party)
        self._ways_of: dict[int, Ways] = {}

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
        every = set(self._known_prompts) or open_prompts(self._fight)
        if len(self._seen) == len(self._fight.combatants):
            return every
        unseen = [c.id for c in self._fight.combatants if c.hidden]
        theirs = {Prompt(kind, id) for id in unseen for kind in ("turn", "defend")}
        unasked = {q.prompt for q in self._questions} - {q.prompt for q, _ in self.questions}
        return every - theirs - unasked

    @cached_property
    def active(self) -> list[CombatantView]:
        return [_view_of(c) for c in self._visible(self._active)]

    @property
    def automatic_turn(self) -> int | None:
        """A holder of the turn that the GM could leave to the bot."""
        if self._fight.strike is not None or Prompt("end") in self.prompts:
            return None
        return next((c.id for c in self._active if c.owner is None and not c.hidden), None)

    @cached_property
    def defenders(self) -> list[CombatantView]:
        return [_view_of(c) for c in self._visible(self._fight.defenders)]

    @cached_property
    def owing(self) -> list[CombatantView]:
        return [_view_of(c) for c in self._visible(self._game.turns.owing(self._fight))]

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
        return [_view_of(c) for c in self._order]

    @property
    def combatants(self) -> list[CombatantView]:
        """Everyone, in order, the fallen last."""
        return [_view_of(c) for c in self._lineup]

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

    def rows(self, start: int = 0, stop: int | None = None) -> Iterator[Row]:
        return map(self._row, self._lineup[start:stop])

    def row(self, id: int) -> Row:
        return self._row(self._get(id))

    def _row(self, combatant: Combatant) -> Row:
        round_state = self._game.display.round_state(self._fight, combatant, self._seen)
        veiled = combatant.owner is None and not self.gm
        if round_state.tags or combatant.effects or combatant.away or combatant.hidden:
            tags = [Tag(code) for code in ("hidden", "away") if getattr(combatant, code)]
            tags += [tag for tag in round_state.tags if not (veiled and tag.secret)]
            tags += [Tag("effect", effect.rounds or 0, effect.name) for effect in combatant.effects]
            round_state = round_state._replace(tags=tuple(tags))
        return Row(
            _view_of(combatant),
            combatant.stem,
            round_state,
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
        if self._known_prompts and all(prompt.kind in SHARED for prompt in self._known_prompts):
            return []
        return self._game.display.questions(self._fight)

    @cached_property
    def questions(self) -> list[tuple[Question, list[CombatantView]]]:
        everyone = {c.id: c for c in (*self._seen, *self._fight.bench)} if self._questions else {}
        asked = [q for q in self._questions if all(id in everyone for id in q.about)]
        return [(question, [_view_of(everyone[id]) for id in question.about]) for question in asked]

    @cached_property
    def field(self) -> FieldView | None:
        field = self._fight.field
        if field is None or (field.secret and not self.gm):
            return None
        return field_view(self._game, field, self._seen, self._visible(self._active))

    # What one combatant can do

    def offers(self, id: int, *, main: bool = False) -> list[Offer]:
        offers = self._game.actions.offers(self._fight, self._get(id), main=main)
        return ways.possible(offers) if (ways := self._ways(id)) else offers

    def _ways(self, id: int) -> Ways | None:
        actor = self._get(id)
        if id not in self._ways_of and (field := self._fight.field_of(actor)):
            self._ways_of[id] = Ways(self._game, self._fight, field, actor, self._seen)
        return self._ways_of.get(id)

    def is_on_a_field(self, id: int) -> bool:
        return self._ways(id) is not None

    def aim(self, offer: Offer, target: int) -> Aim | None:
        """On a field. None where that target would be refused."""
        ways = self._ways(offer.actor)
        return ways.aim(offer, self._get(target)) if ways else None

    def headings(self, id: int) -> list[Heading]:
        return list(ways.headings()) if (ways := self._ways(id)) else []

    def offer(self, id: int, action: str, label: str = "") -> Offer:
        """The offer behind a button. One that has lapsed asks nothing more: the rules will say why not."""
        rule = next((rule for rule in self._game.actions.rules if rule.name == action), None)
        offer = next((o for o in self.offers(id) if o.action == action and (rule or o.label == label)), None)
        offer = offer or Offer(
            action, None, id, rule.template() if rule else Act(action=label or action), label=label
        )
        if rule and label:  # the item that was chosen
            return offer._replace(
                label=label, items=(), template=Act(action=action, item=label, approach=True)
            )
        return offer

    def defence(self, id: int) -> Offer:
        return self._game.display.defence(self._fight, self._get(id))

    def approach(self, id: int, target: int) -> list[Offer]:
        return self._game.display.approach(self._fight, self._get(id), self._get(target))

    def skills(self, caller: Caller, id: int) -> list[str]:
        """What it can roll: its skills by name, then the game's characteristics as terms."""
        sheet, keys = self.sheet(caller, id), self._game.sheets.keys.on(On.SHEET)
        known = [key for key in keys if key.rollable and getattr(sheet, key.attribute) is not None]
        return [*(name for name, _ in sheet.skills), *(key.label for key in known)]

    def lacks(self, id: int) -> list[str]:
        """The values for want of which it cannot attack, defend or move. A foe's defence is a secret."""
        combatant = self._get(id)
        told = () if attacks_of(combatant.sheet) else ("attack", "attack-skill")
        defences = self._game.sheets.lacks(combatant.sheet) if combatant.owner else ()
        found = [what for what in lacks(self._game.sheets, combatant.sheet) if what in (*told, *defences)]
        field, at = self._fight.field_of(combatant), combatant.position
        return [*found, "speed"] if field and combatant.gait(field, at, at + 1) is None else found

    def own_character(self, caller: Caller, id: int) -> int | None:
        combatant = self._get(id)
        return combatant.character if combatant.owner == caller.user else None

    def hits_an_area(self, id: int) -> bool:
        return self._get(id).sheet.weapon.area

    def standing_order(self, id: int) -> str:
        return standing_order(self._fight, self._get(id))

    def foes(self, id: int) -> list[CombatantView]:
        side = self._get(id).side
        return [_view_of(c) for c in self._lineup if c.side != side and not c.gone]

    def usual_target(self, id: int) -> CombatantView | None:
        """The foe that it last attacked if that one still stands, or else the only one."""
        actor = self._get(id)
        foes = [c for c in self._seen if c.side != actor.side and c.up]
        usual = [c for c in foes if c.id == actor.last_target] or foes
        return _view_of(usual[0]) if len(usual) == 1 else None

    def fellows(self, id: int) -> list[CombatantView]:
        """The copies of it, itself included, that still have something to spend in this round."""
        actor = self._get(id)
        kin = (actor.stem, actor.owner, actor.side, actor.hidden)
        alike = [c for c in self._order if (c.stem, c.owner, c.side, c.hidden) == kin] if actor.stem else []
        return [_view_of(c) for c in alike if self._game.turns.still_to_play(self._fight, c)]

    def owners(self, ids: Collection[int]) -> list[int]:
        """The players who own these combatants, in play or out of it."""
        everyone = (*self._seen, *self._fight.bench)
        return list(dict.fromkeys(c.owner for c in everyone if c.id in ids and c.owner))

    def effects(self) -> list[str]:
        return list(dict.fromkeys(effect.name for c in self._seen for effect in c.effects))

    def controls(self, caller: Caller, id: int) -> bool:
        return caller.gm or self._get(id).belongs_to(caller)

    def own(self, caller: Caller) -> list[CombatantView]:
        """The caller's combatants, those who hold the turn first."""
        mine = [c for c in self._lineup if c.belongs_to(caller)]
        return [_view_of(c) for c in sorted(mine, key=lambda c: c.id not in self._active_ids)]

    def check_control(self, caller: Caller, id: int) -> None:
        if not self.controls(caller, id):
            raise Refusal("not-yours", name=self._get(id).name)

    def sheet(self, caller: Caller, id: int) -> Sheet:
        """A sheet is for whoever may play it."""
        self.check_control(caller, id)
        return self._get(id).sheet
