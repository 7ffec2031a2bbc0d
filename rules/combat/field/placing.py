"""The GM lays the field out: who stands where, and the terrain."""

from msgspec.structs import replace

from rules import limits
from rules.combat import targeting
from rules.combat.field import moving
from rules.commands import DropField, Place, SetTerrain
from rules.core.field import Field, Stretch
from rules.core.generics import C, F
from rules.core.prompts import Prompt
from rules.core.step import Step
from rules.refusal import Refusal, Term, within
from rules.text import clean_name, fold


def checked(position: int, option: str) -> int:
    """Refuse a position beyond the field's ends."""
    return within(position, -limits.POSITION, limits.POSITION, Term(f"option-{option}"))


def arrival(step: Step[F, C], side: str, *, hidden: bool) -> int:
    """Return where one who is given no position stands: with the first of its side."""
    fellows = (c for c in step.fight.combatants if c.side == side and (hidden or not c.hidden))
    return next((fellow.position for fellow in fellows), 0)


def open_field(step: Step[F, C], *, in_secret: bool = False) -> Field:
    """Start counting distances. Placing only the hidden does so `in_secret`, or it would give them away."""
    field = step.fight.field
    if field is None or (field.secret and not in_secret):
        field = replace(field or Field(), secret=in_secret)
        step.update(field=field)
        if not in_secret:
            step.notice("field-opens")
    if not in_secret:
        _renew_the_buttons(step)
    return field


def tell(step: Step[F, C], placed: list[C]) -> None:
    """Tell where these combatants were placed, the hidden ones apart."""
    for hidden in (False, True):
        if group := [combatant for combatant in placed if combatant.hidden == hidden]:
            open_field(step, in_secret=hidden)
            step.notice("placed", *group, number=step[group[0].id].position, word=step.game.name)


def place(step: Step[F, C], command: Place) -> None:
    targets, position = targeting.many(step, command.target), _position(step, command.at)
    for target in targets:
        step.set(target, position=position)
    tell(step, targets)
    for target in targets:
        step.game.turns.overridden(step, target)
    step.sign(command, *targets)


def _position(step: Step[F, C], typed: str) -> int:
    if (number := moving.as_position(typed, step.game.moving.units)) is not None:
        return checked(number, "at")
    mark = moving.mark_named(step, typed)
    assert mark is not None
    return (mark.start + mark.end) // 2 if isinstance(mark, Stretch) else mark.position


def set_terrain(step: Step[F, C], command: SetTerrain) -> None:
    name = command.name and clean_name(command.name)
    known = step.fight.field.stretches if step.fight.field else ()
    if command.remove:
        changed = _meant(known, command, name)
        stretches = tuple(stretch for stretch in known if stretch not in changed)
    else:
        changed = [_stretch(command, name)]
        kept = (s for s in known if s not in changed and not (name and fold(s.name) == fold(name)))
        stretches = (*kept, *changed)
    if len(stretches) > limits.STRETCHES:
        raise Refusal("too-many-stretches", limit=limits.STRETCHES)
    step.update(field=replace(open_field(step), stretches=stretches))
    for stretch in changed:
        span = f"{stretch.start} → {stretch.end}" if stretch.start < stretch.end else str(stretch.start)
        text = f"{stretch.name} ({span})" if stretch.name else span
        step.notice("terrain-gone" if command.remove else "terrain", text=text, word=stretch.kind)
    step.sign(command)


def _stretch(command: SetTerrain, name: str) -> Stretch:
    is_a_place = command.kind == "landmark"
    needed = {
        "from": command.start is None,
        "end": command.end is None and not is_a_place,
        "name": is_a_place and not name,
    }
    for option, is_missing in needed.items():
        if is_missing:
            raise Refusal("option-needed", option=Term(f"option-{option}"))
    start = checked(command.start or 0, "from")
    end = start if command.end is None else checked(command.end, "end")
    if end < start:
        raise Refusal("stretch-backwards", start=start, end=end)
    return Stretch(kind=command.kind, start=start, end=end, name=name)


def _meant(known: tuple[Stretch, ...], command: SetTerrain, name: str) -> list[Stretch]:
    """Find the stretches of that kind by name, or else exactly there, or else within those bounds."""
    alike = [stretch for stretch in known if stretch.kind == command.kind]
    start = -limits.POSITION if command.start is None else command.start
    end = limits.POSITION if command.end is None else command.end
    if name:
        found = [stretch for stretch in alike if fold(stretch.name) == fold(name)]
    else:
        inside = [s for s in alike if start <= s.start and s.end <= end]
        found = [s for s in inside if (s.start, s.end) == (start, end)] or inside
    if not found:
        raise Refusal("no-such-stretch")
    return found


def drop_field(step: Step[F, C], command: DropField) -> None:
    if step.fight.field is None:
        raise Refusal("no-field")
    unseen = [c for c in step.fight.combatants if c.hidden][:1] if step.fight.field.secret else []
    step.update(field=None)
    step.set_roster(replace(combatant, position=0) for combatant in step.fight.combatants)
    step.set_out_of_play(replace(combatant, position=0) for combatant in step.fight.out_of_play)
    _renew_the_buttons(step)
    step.notice("field-dropped", *unseen)
    step.sign(command, *unseen)


def _renew_the_buttons(step: Step[F, C]) -> None:
    """Make the turn's buttons stale, since their prices depend on the field."""
    step.used.update(Prompt("turn", holder.id) for holder in step.game.turns.active(step.fight))
