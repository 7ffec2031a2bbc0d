"""The GM's rulings that read the same in every game."""

import re
from collections.abc import Iterable
from itertools import product

from msgspec.structs import replace

from rules.combat import health, targeting, workload
from rules.combat.roster import carry_over
from rules.combat.secrecy.hiding import claim_name, reveal
from rules.commands import Damage, Heal, Rest, SetAutomatic, SetRule, SetStats
from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.house import find_rule, with_rule
from rules.core.step import Step
from rules.dice.formula import parse_formula
from rules.events import Changed
from rules.refusal import Refusal
from rules.sheets import natures
from rules.sheets.building import SheetDraft
from rules.sheets.editing import set_key
from rules.sheets.keys import Entry, On
from rules.sheets.paste import Purpose, read_all
from rules.sheets.sheet import Sheet
from rules.sheets.sheet_rules import SheetRules
from rules.text import fold, namesake, ungrouped

_EXPERIENCE = re.compile(r"\b(?:xp|px)\W{1,4}\d[\d\s,.]*\d", re.IGNORECASE)  # which may run to `1 000`


def set_stats(step: Step[F, C], command: SetStats) -> None:
    targets = targeting.many(step, command.target)
    stats = _EXPERIENCE.sub(lambda found: ungrouped(found[0]), command.stats)
    entries = read_all(stats, step.game.sheets.override_keys, Purpose.RULING, targets[0].sheet)
    if not entries and command.owner is None:
        raise Refusal("no-change")
    workload.check_settings(len(entries), len(targets))
    keys = step.game.sheets.override_keys.keys
    tracked = [e for e in entries if not e.skill and keys[e.key].on is On.COMBATANT]
    renames = any(entry.key == "name" and not entry.skill for entry in entries)
    if step.fight.ended and (tracked or renames or command.owner is not None):
        raise Refusal("only-in-a-fight")
    if entries and len(targets) > 1 and all(not entry.skill and keys[entry.key].tally for entry in entries):
        targets = [target for target in targets if target.sheet.status != "dead"]
    _check_names_no_item(entries, targets)
    public = tuple(e for e in entries if not e.skill and keys[e.key].public)
    private = tuple(e for e in entries if e not in public)
    for entry in tracked:
        if entry.key == "round":
            _set_round(step, entry)
    for before in targets:
        draft = SheetDraft(step.game.sheets, before.sheet, owned=before.owner is not None)
        draft.apply(
            [tallied(step.game.sheets, before.sheet, e) for e in entries if e not in tracked], ruling=True
        )
        sheet = draft.finish()
        if fold(sheet.name) != fold(before.name):
            claim_name(step, sheet.name)
        combatant = replace(before, sheet=sheet, stem=before.stem if sheet.name == before.name else "")
        for entry in tracked:
            if entry.key != "round":
                combatant = set_key(combatant, keys[entry.key], entry)
        sides = [c.side for c in step.fight.combatants]
        who = step.who(before)
        step.put(replace(combatant, side=targeting.side_named(combatant.side, sides)))
        if entries:
            step.emit(Changed(code="set", who=who, entries=public, private=private, hints=tuple(draft.hints)))
        if not step.fight.ended:
            _warn_if_lasting(step, before, entries)
            step.game.turns.overridden(step, before)
        health.record_edit(step, before)
        if command.owner is not None:
            _give(step, before, command.owner, command.owner_name)
    step.sign(command, *targets)


def _check_names_no_item(entries: Iterable[Entry], targets: Iterable[Combatant]) -> None:
    """Refuse `couronnes+=30`, which would otherwise make a skill of someone's money."""
    for sheet, entry in product((target.sheet for target in targets), entries):
        item = namesake(entry.key, sheet.items, lambda item: item.name) if entry.skill else None
        if item and sheet.skill(entry.key) is None:
            raise Refusal("value-is-a-thing", item=item.name)


def tallied(rules: SheetRules, sheet: Sheet, entry: Entry) -> Entry:
    """Direct experience or a rank to the skill that this sheet has for it, if any, and else to the key."""
    key = rules.keys.find_loosely(entry.key)
    if key is None or not key.tally:
        return entry
    skill = next((name for name, _ in sheet.skills if rules.keys.find_loosely(name) is key), None)
    return replace(entry, key=skill or key.name, skill=skill is not None)


def _warn_if_lasting(step: Step[F, C], before: C, entries: Iterable[Entry]) -> None:
    if before.character and carry_over.differ_for_good(step.game, before.sheet, step[before.id].sheet):
        keys = step.game.sheets.override_keys.keys
        of_the_budget = any(not entry.skill and keys[entry.key].gives_budget for entry in entries)
        step.notice("lasting", before, word="budget" if of_the_budget else "effect")


def _set_round(step: Step[F, C], entry: Entry) -> None:
    if step.fight.round == 0:
        raise Refusal("not-begun")
    key = step.game.sheets.override_keys.keys["round"]
    step.update(round=set_key(step.fight, key, replace(entry, value=entry.value or 0)).round)


def _give(step: Step[F, C], combatant: C, owner: int, name: str) -> None:
    # A GM who takes a creature back makes it the GMs' again, secrets and all.
    to_gms = owner == step.caller.user and combatant.character is None
    if not to_gms:
        reveal(step, combatant)
    step.set(combatant, owner=None if to_gms else owner, proxy=None, away=False)
    step.notice("given", combatant, text=name)


def damage(step: Step[F, C], command: Damage) -> None:
    targets, formula = targeting.many(step, command.target), parse_formula(command.amount)
    nature = command.nature and natures.single(command.nature)
    rolled = formula.roll(step.roll_die)
    for target in targets:
        health.hit(step, target, rolled, raw=command.raw, nature=nature)
    step.sign(command, *targets)


def heal(step: Step[F, C], command: Heal) -> None:
    named, formula = targeting.many(step, command.target), parse_formula(command.amount)
    targets = [target for target in named if target.sheet.status != "dead"]
    if not targets:
        raise Refusal("is-dead", name=named[0].name)
    rolled = formula.roll(step.roll_die)
    for target in targets:
        health.heal(step, target, rolled)
    step.sign(command, *targets)


def rest(step: Step[F, C], command: Rest) -> None:
    living = [target for target in targeting.many(step, command.target) if target.sheet.status != "dead"]
    hurt = [
        c for c in living if not c.up or (c.lasting_sheet.hp or 0) < min(c.max_hp or 0, c.sheet.max_hp or 0)
    ]
    if not hurt:
        raise Refusal("nobody-hurt")
    rolled = parse_formula(command.amount).roll(step.roll_die) if command.amount else None
    step.notice("rested", word="" if command.target == Rest().target else "some")
    for target in hurt:
        if rolled:
            health.heal(step, target, rolled)
            continue
        health.restore(step, target, (target.max_hp or 0) - (target.sheet.hp or 0), status="up")
        # What a foe regains would tell its HP.
        regained = (step[target.id].sheet.hp or 0) - (target.sheet.hp or 0) if target.owner else 0
        health.record(step, target, cause="heal" if regained else "set", amount=regained)
    step.sign(command, *hurt)


def set_automatic(step: Step[F, C], command: SetAutomatic) -> None:
    if step.fight.automatic == command.always:
        raise Refusal("no-change")
    step.update(automatic=command.always)
    step.notice("always-automatic", word="yes" if command.always else "no")


def set_rule(step: Step[F, C], command: SetRule) -> None:
    step.update(house=with_rule(step.fight.house, command.name, command.value))
    rule = find_rule(step.fight.house, command.name)
    step.notice("rule-set", word=rule.name, text=rule.value)
    step.sign(command)
