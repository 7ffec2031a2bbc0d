"""A fight as one reader may see it, with what each combatant can do."""

from functools import cached_property

from rules.combat.actions.abilities import attacks_of
from rules.combat.actions.defence import standing_order
from rules.commands import Act, Caller
from rules.core.actions import Offer
from rules.refusal import Refusal
from rules.sheets.building import lacks
from rules.sheets.sheet import Sheet
from rules.view.checks import Roller, skills_of
from rules.view.overview import CombatantView, Overview, view_of
from rules.view.ways import Approach, Heading, Ways


class View(Overview):
    """A fight as the table sees it or, with `gm`, as the GM does."""

    @cached_property
    def _ways_of(self) -> dict[int, Ways]:
        return {}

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

    def aim(self, offer: Offer, target: int) -> Approach | None:
        """Return what an offer takes against a target on a field, or None where it would be refused."""
        ways = self._ways(offer.actor)
        return ways.aim(offer, self._get(target)) if ways else None

    def headings(self, id: int) -> list[Heading]:
        return list(ways.headings()) if (ways := self._ways(id)) else []

    def offer(self, id: int, action: str, label: str = "") -> Offer:
        """Return the offer behind a button. One that has lapsed asks nothing: the rules will say why not."""
        rule = self._game.actions.named.get(action)
        offer = next((o for o in self.offers(id) if o.action == action and (rule or o.label == label)), None)
        if rule is None:
            return offer or Offer(action, None, id, Act(action=label or action), label=label)
        offer = offer or Offer(action, None, id, rule.template(), role=rule.role)
        if label:  # the thing that was chosen
            return offer._replace(
                label=label, items=(), template=Act(action=action, item=label, approach=True)
            )
        return offer

    def plain_attack(self, id: int) -> Offer:
        return self.offer(id, self._game.actions.by_role["attack"][0].name)

    def defence(self, id: int) -> Offer:
        return self._game.display.defence(self._fight, self._get(id))

    def approach(self, id: int, target: int) -> list[Offer]:
        return self._game.display.approach(self._fight, self._get(id), self._get(target))

    def skills(self, caller: Caller, id: int) -> list[str]:
        """List what it can roll, for whoever may play it."""
        self.check_control(caller, id)
        return skills_of(Roller(self.system, self._get(id)))

    def lacks(self, id: int) -> list[str]:
        """List the values for want of which it cannot attack, defend or move. A foe's defence is a secret."""
        combatant = self._get(id)
        told = () if attacks_of(combatant.sheet) else ("attack", "attack-skill")
        defences = self._game.sheets.lacks(combatant.sheet) if combatant.owner else ()
        found = [what for what in lacks(self._game.sheets, combatant.sheet) if what in (*told, *defences)]
        field, at = self._fight.field_of(combatant), combatant.position
        return [*found, "speed"] if field and combatant.speed_towards(field, at, at + 1) is None else found

    def own_character(self, caller: Caller, id: int) -> int | None:
        combatant = self._get(id)
        return combatant.character if combatant.owner == caller.user else None

    def hits_an_area(self, id: int) -> bool:
        return self._get(id).sheet.weapon.area

    def standing_order(self, id: int) -> str:
        return standing_order(self._fight, self._get(id))

    def foes(self, id: int) -> list[CombatantView]:
        side = self._get(id).side
        return [view_of(c) for c in self._lineup if c.side != side and not c.gone]

    def usual_target(self, id: int) -> CombatantView | None:
        """Return the foe that it last attacked if that one still stands, or else the only one."""
        actor = self._get(id)
        foes = [c for c in self._seen if c.side != actor.side and c.up]
        usual = [c for c in foes if c.id == actor.last_target] or foes
        return view_of(usual[0]) if len(usual) == 1 else None

    def fellows(self, id: int) -> list[CombatantView]:
        """List the copies of it, itself included, that still have something to spend in this round."""
        actor = self._get(id)
        kin = (actor.stem, actor.owner, actor.side, actor.hidden)
        alike = [c for c in self._order if (c.stem, c.owner, c.side, c.hidden) == kin] if actor.stem else []
        return [view_of(c) for c in alike if self._game.turns.still_to_play(self._fight, c)]

    def effects(self) -> list[str]:
        return list(dict.fromkeys(effect.name for c in self._seen for effect in c.effects))

    @property
    def lying_in_wait(self) -> list[CombatantView]:
        """The hidden combatants that the GM could spring now."""
        can_spring = not (self.ended or self.owing)
        return [view_of(c) for c in self._lineup if can_spring and c.up and c.lies_in_wait]

    def controls(self, caller: Caller, id: int) -> bool:
        """Tell whether the caller may play it. A GM may press anyone's buttons, as they may type `as`."""
        return caller.gm or self._get(id).belongs_to(caller)

    def own(self, caller: Caller) -> list[CombatantView]:
        """List the caller's combatants, those who hold the turn first."""
        mine = [c for c in self._lineup if c.belongs_to(caller)]
        return [view_of(c) for c in sorted(mine, key=lambda c: c.id not in self._active_ids)]

    def check_control(self, caller: Caller, id: int) -> None:
        if not self.controls(caller, id):
            raise Refusal("not-yours", name=self._get(id).name)

    def sheet(self, caller: Caller, id: int) -> Sheet:
        """Return a combatant's sheet, or refuse a caller who may not play it."""
        self.check_control(caller, id)
        return self._get(id).sheet
