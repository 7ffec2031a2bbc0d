"""Who is in the fight: joining, leaving, coming back, being away, and its end."""

from msgspec.structs import replace

from rules import limits
from rules.combat import effects, targeting
from rules.combat.field import placing
from rules.combat.health import condition
from rules.combat.rights import is_trusted
from rules.combat.roster import holding_over
from rules.combat.roster.sheet_edits import check_not_raised, plays_the_same
from rules.combat.secrecy.hiding import claim_name, last_number
from rules.commands import Add, Away, Drop, End, Join, Ref, Remove
from rules.core.fight import Strike
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import Entered
from rules.refusal import Faults, Refusal, Term, within
from rules.sheets.building import SheetDraft, blank_sheet, draw_items, draw_shared, draw_the_rest
from rules.sheets.keys import Entry
from rules.sheets.paste import read_value
from rules.sheets.sheet import Sheet
from rules.text import clean_name, fold


def join(step: Step[F, C], command: Join) -> None:
    draft = _written(step, command, creature=False)
    sheet = draft.finish()
    if command.character and any(c.character == command.character for c in step.fight.combatants):
        raise Refusal("already-in", name=sheet.name)
    if sheet.status == "dead" and not step.fight.ended:
        raise Refusal("is-dead", name=sheet.name)
    _check_room(step, 1)
    _check_seats(step)
    claim_name(step, sheet.name)
    if left := take_back_into_play(step, command, sheet.name):
        sheet = sheet_on_return(step, left, command, sheet)
    elif command.of_the_party and command.saved and not step.caller.gm:
        if command.saved.status == "dead" and sheet.status != "dead":
            raise Refusal("dead-sheet", name=sheet.name)
        if not (is_trusted(step) or plays_the_same(command.saved, sheet)):
            raise Refusal("strict-sheet", name=sheet.name)
    sheet = step.game.turns.admit(step, sheet, True)
    # Under its old id, one who comes back is still whom the earlier steps struck.
    is_itself = left is not None and all(other.id != left.id for other in step.fight.out_of_play)
    id = left.id if left and is_itself else step.fight.next_id
    newcomer = step.game.classes.combatant(
        id=command.character if step.fight.ended and command.character else id,  # see `carry_over.scene_of`
        sheet=sheet,
        side="party",
        owner=step.caller.user,
        character=command.character,
        position=left.position if left else placing.arrival(step, "party", hidden=False),
        effects=tuple(effect for effect in left.effects if effect.ruled) if left else (),
    )
    newcomer = (holding_over.between_fights if step.fight.ended else holding_over.into_a_fight)(newcomer)
    if left:
        newcomer = resume(step, left, newcomer)
    _bring_in(step, newcomer, [newcomer.sheet], draft.entries)
    if left and (newcomer.effects or newcomer.fallen):
        step.notice("returns", newcomer)
    effects.take_up(step, newcomer, command.effects)


def add(step: Step[F, C], command: Add) -> None:
    within(command.count, 1, limits.COMBATANTS, Term("option-count"))
    _check_room(step, command.count)
    if command.hidden and command.owner is not None:
        raise Refusal("hide-player")
    draft, keys = _written(step, command, creature=True), step.game.sheets.keys
    with draft.faults.gathered():
        draft.apply(read_value(keys.keys["kind"], command.kind).entries if command.kind else ())
    sheet = replace(draft.finish(), unsorted=())  # only a saved sheet can be sorted
    side = targeting.side_named(command.side or "foes", [c.side for c in step.fight.combatants])

    position = (
        placing.arrival(step, side, hidden=command.hidden)
        if command.distance is None
        else placing.checked(command.distance, "distance")
    )

    # Visible copies are numbered as if the hidden ones were not there.
    rivals = [c for c in step.fight.combatants if command.hidden or not c.hidden]
    numbered = command.numbered or command.count > 1 or last_number(sheet.name, rivals) > 0
    first = last_number(sheet.name, rivals) + 1
    copies = [clean_name(f"{sheet.name} {first + n}") for n in range(command.count)] if numbered else []
    for name in copies or [sheet.name]:
        claim_name(step, name, keep=copies)
    sheet = step.game.turns.admit(step, draw_shared(sheet, keys, step.roll_die), False)
    sheets = [
        draw_the_rest(replace(sheet, name=name), keys, step.roll_die) for name in copies or [sheet.name]
    ]
    sheets = [draw_items(each, step.game.sheets.item_keys, step.roll_die) for each in sheets]
    stem = sheet.name if numbered else ""
    newcomer = step.game.classes.combatant(
        id=step.fight.next_id,
        sheet=sheet,
        side=side,
        owner=command.owner,
        hidden=command.hidden,
        stem=stem,
        position=position,
    )
    _bring_in(step, newcomer, sheets, draft.entries)
    if command.distance is not None:
        placing.tell(step, list(step.fight.combatants[-len(sheets) :]))


def remove(step: Step[F, C], command: Remove) -> None:
    leaving = targeting.own(step, command.target)
    for combatant in leaving:
        if not step.caller.gm and combatant.owner != step.caller.user:
            raise Refusal("not-yours", name=combatant.name)
        if not step.caller.gm and step.fight.strike and combatant.id in _struck(step.fight.strike):
            raise Refusal("await-defence", names=targeting.visible_names(step, step.fight.defenders))
        step.notice("left", combatant)
    ids = {c.id for c in leaving}
    step.set_roster(c for c in step.fight.combatants if c.id not in ids)
    keep_out_of_play(step, leaving)


def drop(step: Step[F, C], command: Drop) -> None:
    if not step.fight.ended:
        raise Refusal("fight-open")
    dropped = targeting.many(step, command.target)
    for combatant in dropped:
        step.notice("dropped", combatant)
    step.set_roster(c for c in step.fight.combatants if c not in dropped)
    step.sign(command)


def _struck(strike: Strike) -> set[int]:
    return {blow.target for blow in strike.blows}


def away(step: Step[F, C], command: Away) -> None:
    """Mark players' combatants as away, lent to someone, or back."""
    absentees = _absentees(step, command.actor)
    if command.back and command.to is not None:
        raise Refusal("away-and-back")
    absent = not command.back and command.to is None
    proxies = {c.id: None if command.to == c.owner else command.to for c in absentees}
    if all((c.away, c.proxy) == (absent, proxies[c.id]) for c in absentees):
        raise Refusal("no-change")
    for combatant in absentees:
        step.set(combatant, away=absent, proxy=proxies[combatant.id])
        if proxies[combatant.id]:
            step.notice("lent", combatant, text=command.to_name)
        else:
            step.notice("away" if absent else "back", combatant)
    if any(combatant.owner != step.caller.user for combatant in absentees):
        step.sign(command, *absentees)


def _absentees(step: Step[F, C], ref: Ref | None) -> list[C]:
    """List the caller's own combatants, or those named that have a player. Only a GM names another's."""
    caller = step.caller
    if ref is None:
        if owned := [c for c in step.fight.combatants if c.owner == caller.user]:
            return owned
        raise Refusal("away-who" if caller.gm else "no-combatant")
    named = targeting.many(step, ref)
    for combatant in named:
        if not caller.gm and combatant.owner != caller.user:
            raise Refusal("away-not-yours", name=combatant.name)
    if played := [c for c in named if c.owner is not None]:
        return played
    raise Refusal("away-no-player", name=named[0].name)


def end(step: Step[F, C], command: End) -> None:
    dying = tuple(c.name for c in step.fight.combatants if c.sheet.status == "dying")
    if dying and not command.force:
        raise Refusal("confirm-end", names=dying, count=len(dying))
    for combatant in step.fight.combatants:
        if combatant.character and combatant.used:
            holding_over.note(step, combatant, only_uses=True)
    step.update(ended=True, strike=None, run=None)
    step.notice("ended")


def _check_room(step: Step[F, C], count: int) -> None:
    if len(step.fight.combatants) + count > limits.COMBATANTS:
        raise Refusal("too-many", what="combatants", limit=limits.COMBATANTS)


def _check_seats(step: Step[F, C]) -> None:
    held = sum(c.owner == step.caller.user for c in step.fight.combatants)
    if held >= limits.SEATS and not step.caller.gm:
        raise Refusal("too-many-seats", limit=limits.SEATS)


def _written(step: Step[F, C], command: Join | Add, *, creature: bool) -> SheetDraft:
    """Read what was typed onto the saved sheet, or a new one. A bad name is one more fault."""
    rules, faults, base = step.game.sheets, Faults(), command.saved
    with faults.gathered():
        base = base or blank_sheet(rules, command.name, creature=creature)
    owned = isinstance(command, Join) or command.owner is not None
    step.written = draft = SheetDraft(
        rules,
        base or blank_sheet(rules, "?", creature=creature),
        is_a_creature=creature,
        owned=owned,
        bare_number=command.bare_number if isinstance(command, Join) else None,
    )
    draft.faults = faults
    draft.write(command.stats)
    return draft


def _bring_in(step: Step[F, C], first: C, sheets: list[Sheet], entries: list[Entry]) -> None:
    """Bring a combatant in with each of these sheets."""
    sheet, hps = sheets[0], tuple(each.hp or 0 for each in sheets)
    entering = [replace(first, id=first.id + n, sheet=its) for n, its in enumerate(sheets)]
    step.set_roster([*step.fight.combatants, *entering])
    step.update(next_id=max(step.fight.next_id, first.id + len(entering)))
    step.emit(
        Entered(
            who=step.who(entering[0]),
            others=tuple(map(step.who, entering[1:])),
            side=entering[0].side,
            between_fights=step.fight.ended,
            entries=tuple(entries),
            hints=step.game.sheets.check(sheet),
            hp=sheet.hp,
            maximum=sheet.max_hp,
            drawn_hp=hps if len(set(hps)) > 1 else (),
            condition=condition(sheet),
        )
    )
    for combatant in entering:
        step.game.turns.enter(step, step[combatant.id])


def keep_out_of_play(step: Step[F, C], leaving: list[C]) -> None:
    """Keep the players' combatants as they leave, so that coming back undoes nothing."""
    players = (c for c in leaving if c.character or c.owner is not None)
    left = [replace(c, left_as=c.character or 0, left_in=step.fight.round) for c in players]
    out_of_play = [*step.fight.out_of_play, *left]
    forgotten = {c.id for c in [c for c in out_of_play if c.character is None][: -limits.COMBATANTS]}
    step.set_out_of_play(c for c in out_of_play if c.id not in forgotten)


def take_back_into_play(step: Step[F, C], command: Join, name: str) -> C | None:
    """Return the one who joins, as it last left. A player's new sheet of that name is the same one."""
    left, out_of_play = None, []
    for absent in step.fight.out_of_play:
        is_namesake = absent.owner == step.caller.user and fold(absent.name) == fold(name)
        is_itself = bool(command.character) and command.character in (absent.character, absent.left_as)
        if not (is_itself or is_namesake):
            out_of_play.append(absent)
            continue
        if absent.left_as is not None:
            left = absent
        if absent.character not in (None, command.character):
            out_of_play.append(replace(absent, left_as=None))  # the fight still holds that other sheet
    step.set_out_of_play(out_of_play)
    return left


def resume(step: Step[F, C], left: C, newcomer: C) -> C:
    """Carry over to one who comes back what it had used up in this fight or this round."""
    return step.game.turns.resume(step.fight, left, replace(newcomer, used=left.used))


def sheet_on_return(step: Step[F, C], left: C, command: Join, sheet: Sheet) -> Sheet:
    """Return the sheet that it comes back with. One that left fallen comes back fallen."""
    if step.caller.gm:
        return sheet
    rules, old = step.game.sheets, left.sheet
    if left.fallen:
        if command.stats:
            check_not_raised(step, replace(left, sheet=command.saved or old), sheet)
        status = rules.status_of(old) if left.up else old.status
        old = replace(old, status=status)
        sheet = replace(sheet, kind=old.kind, hp=old.hp, max_hp=old.max_hp, status=status)
    if not is_trusted(step):
        if not plays_the_same(rules.at_rest(old), rules.at_rest(sheet)):
            raise Refusal("strict-return", name=sheet.name)
        if 0 < left.left_in == step.fight.round:
            raise Refusal("strict-same-round", name=sheet.name)
        # Not rested: its weapons are not reloaded.
        return replace(old, name=sheet.name, notes=sheet.notes, unsorted=sheet.unsorted, defend=sheet.defend)
    return sheet
