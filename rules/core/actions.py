"""An action is one record. Offers, buttons, autocomplete, refusals and help all come from it."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules.commands import Act, Action, Attack, Charge, Move
from rules.core.field import Nearness
from rules.core.generics import C, F, S
from rules.core.prompts import FormField
from rules.dice.formula import Formula
from rules.events import Terms
from rules.refusal import Refusal
from rules.sheets.sheet import IN_HAND, Technique
from rules.sheets.things import Thing

Needs: TypeAlias = Literal["", "foe", "anyone", "weapon", "words", "course"]

# What an action does, for the automatic player, plans and buttons, which know no action by its name.
Role: TypeAlias = Literal[
    "",
    "attack",  # the usual one, with the weapon in hand
    "second-attack",
    "guard",  # declares a defence beforehand
    "aim",  # lets a miss be rolled again
    "first-aid",  # saves the dying
    "draw",  # takes a spare weapon in hand
    "reload",  # or otherwise readies the weapon
    "stand-up",
    "shift",  # takes or leaves a second form
    "move",
    "chase",  # goes after someone, where there is no field
    "flight",
    "pass",  # gives the turn up for now. Copies who hold it together all do
]

NOTE_FIELD = FormField("note", "form-note")
SKILL_FIELD = FormField("skill", "form-skill")
COST_FIELD = FormField("cost", "form-cost")


class Offer(NamedTuple):
    """Something that a combatant can do now, its price, and what it must still be told."""

    action: str
    cost: int | None
    actor: int
    template: Action  # its command, without the actor and the targets
    needs: Needs = ""
    main: bool = False
    label: str = ""
    form: tuple[FormField, ...] = ()
    role: Role = ""
    reach: int | None = None  # on a field, the widest gap to its target; None for any
    ends_a_charge: bool = False
    area: bool = False  # takes several targets
    left: int | None = None  # of an item, or of a limited ability's uses
    items: tuple[tuple[int, str], ...] = ()  # to choose among first: each one's holder, and its name

    @property
    def is_plain_attack(self) -> bool:
        return self.role == "attack"

    @property
    def nearness(self) -> Nearness | None:
        """How near an `/act` must be to its target. None if any distance will do."""
        return None if self.reach is None else Nearness(self.reach, self.cost or 0, self.ends_a_charge)

    def command(self, targets: tuple[int, ...] = (), *, advance: bool = False) -> Action:
        """Build its command. With `advance`, an attack out of reach moves closer."""
        command = replace(self.template, actor=(self.actor,))
        if advance and isinstance(command, Attack):
            command = replace(command, advance=True)
        if targets and isinstance(command, Move):
            return replace(command, to=targets)
        if targets and isinstance(command, Attack | Charge | Act):
            return replace(command, target=targets)
        return command


class ActionRule(Struct, Generic[F, C], frozen=True, kw_only=True):
    """What every action says. Its name is in buttons' ids, and its label is `offer-<name>`."""

    name: str
    price: int | Callable[[F, C], int] | None  # None: whatever cost is typed
    obstacle: Callable[[F, C], Refusal | None] = lambda *_: None
    lasting: tuple[str, ...] = ("missing",)  # the obstacles that a plan cannot expect to be gone by its turn
    role: Role = ""
    needs: Needs = ""
    form: tuple[FormField, ...] = ()  # what is asked, where it needs words
    offered: bool | Callable[[F, C], bool] = True  # it can still be typed where it is not
    main: bool | Callable[[F, C], bool] = False  # worth a button of its own
    label: str = ""  # a sheet's own name for it

    def price_for(self, fight: F, actor: C) -> int | None:
        return self.price(fight, actor) if callable(self.price) else self.price

    def check(self, fight: F, actor: C) -> None:
        if refusal := self.obstacle(fight, actor):
            raise refusal

    def is_offered(self, fight: F, actor: C) -> bool:
        offered = self.offered(fight, actor) if callable(self.offered) else self.offered
        return offered and self.obstacle(fight, actor) is None

    def is_main(self, fight: F, actor: C) -> bool:
        return self.main(fight, actor) if callable(self.main) else self.main

    def offer(self, fight: F, actor: C) -> Offer:
        price, main = self.price_for(fight, actor), self.is_main(fight, actor)
        return Offer(
            self.name, price, actor.id, self.template(), self.needs, main, self.label, self.form, self.role
        )

    def template(self) -> Action:
        """Return its command, without the actor and the targets."""
        raise NotImplementedError


class CommandRule(ActionRule[F, C], Generic[S, F, C], frozen=True, kw_only=True):
    """An action that has a slash command of its own. Several may share one, as aiming shares `/delay`."""

    command: Action
    does: Callable[[S, C, Any], None]

    def template(self) -> Action:
        return self.command


class Attempt(Struct, Generic[C], kw_only=True):
    """An `/act` as it was read. Its rule's `prepare` may still change any of this."""

    command: Act
    label: str  # what is named after the verb: the technique, the skill or the weapon
    verb: str  # its line is `acted-<verb>`
    price: int | None
    extras: Terms
    targets: list[C]
    skill: int | None
    skill_name: str
    heal: Formula | None
    harm: Formula | None
    technique: Technique  # the sheet's own, or else a nameless one
    slot: int = IN_HAND
    thing: Thing | None = None  # so many of what is given, taken, dropped or fetched
    at_the_stash: bool = False  # in place of a target
    reach: int | None = None  # as for its offer
    charged: bool = False  # its actor has just charged to get there
    is_attack: bool = False  # it rolls to hit and does harm
    treats: bool = False  # it tends something else than HP


class ActRule(ActionRule[F, C], Generic[S, F, C], frozen=True, kw_only=True):
    """An action under `/act`. `rules.combat.actions.act` runs its hooks, in this order."""

    spellings: str = ""  # beside its name, comma-separated
    open_price: bool = False  # a player may type a lower one
    extras: Terms = ()  # parts of its cost that are told apart
    takes_amount: bool = False
    moves_things: bool = False  # its `amount` counts them, and the stash can be its target
    between_fights: bool = True  # False where it means nothing without turns
    blank: bool = False  # the game gives it no effect, so a sheet's action of that name does
    reach: int | None = None
    ends_a_charge: bool = False
    area: bool = False
    left: Callable[[C], int | None] = lambda _: None
    items: Callable[[F, C], list[tuple[C, str]]] | None = None  # the names of those that it can move now

    prepare: Callable[[S, C, Attempt[C]], None] = lambda *_: None  # may refuse, and changes nothing yet
    does: Callable[[S, C, Attempt[C]], object] = lambda *_: None  # once paid, whatever a roll gives
    on_success: Callable[[S, C, Attempt[C]], object] = lambda *_: None  # also when nothing is rolled

    def offer(self, fight: F, actor: C) -> Offer:
        offer, held = super().offer(fight, actor), self.items(fight, actor) if self.items else ()
        return offer._replace(
            reach=self.reach,
            ends_a_charge=self.ends_a_charge,
            area=self.area,
            left=self.left(actor),
            items=tuple((holder.id, name) for holder, name in held),
        )

    def template(self) -> Act:
        return Act(action=self.label or self.name, approach=True)
