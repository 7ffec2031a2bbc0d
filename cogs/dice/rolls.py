"""A free roll with its arithmetic, and a secret one before and after it is shown."""

from collections.abc import Iterator

from bot.language import Translator, length
from bot.render.post import BENEATH, CONTENT, Post
from rules.dice.bounds import DICE_IN_ALL
from rules.dice.expression import Note
from rules.dice.rolling import NEGATION, Die, Piece, RollOutcome, RollResult, Throw, Worked

_ROOM = CONTENT - 200  # the rest is for the line that says whose secret roll it was
_SYMBOLS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ ", "(": "(", ")": ")", NEGATION: "−"}


def roll_text(tr: Translator, result: RollResult) -> str:
    """Write a roll with its arithmetic, if that fits. It is no embed, so that it can be copied and shown."""
    whole = _text(tr, result, detailed=True)
    return whole if length(whole) <= _ROOM else _text(tr, result, detailed=False)


def shown_post(tr: Translator, text: str, name: str) -> Post:
    """Return a secret roll's text as the table is shown it."""
    return Post(tr=tr, content=f"{tr('roll-shown', who=tr.name(name))}\n{text}")


def _text(tr: Translator, result: RollResult, *, detailed: bool) -> str:
    lines = [_line(tr, result.roll.comparison, outcome, detailed) for outcome in result.outcomes]
    heading = [tr.name(result.roll.label)] if result.roll.label else []
    if len(lines) > 1:
        heading = heading or [tr("roll-times", count=len(lines))]
        lines = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
    remarks = [f"-# {remark}" for remark in _remarks(tr, result, detailed)]
    if result.cut_short:
        lines.append(tr("roll-cut-short", limit=DICE_IN_ALL))
    return "🎲 " + "\n".join([*heading, *lines, *remarks])


def _line(tr: Translator, comparison: str, outcome: RollOutcome, detailed: bool) -> str:
    line = _worked(tr, outcome.total, detailed)
    if outcome.target is None:
        return line
    target = f"{comparison} {_worked(tr, outcome.target, detailed)}"
    return line + BENEATH + tr("roll-success" if outcome.success else "roll-failure", target=target)


def _worked(tr: Translator, worked: Worked, detailed: bool) -> str:
    value = str(worked.value).replace("-", "−")
    match worked.pieces:
        case [int()]:
            return f"**{value}**"
        case [Throw(pool) as throw] if pool.success:
            arithmetic, value = f"{pool} ({_dice(throw)})", tr("roll-successes", count=worked.value)
        case pieces:
            arithmetic = "".join(_piece(tr, piece) for piece in pieces)
    return f"{arithmetic} = **{value}**" if detailed else f"**{value}**"


def _piece(tr: Translator, piece: Piece) -> str:
    match piece:
        case Throw(pool) if pool.success:
            successes = tr("roll-successes", count=piece.value)
            return tr("roll-counted", pool=str(pool), dice=_dice(piece), successes=successes)
        case Throw(pool):
            return f"{pool} ({_dice(piece)})"
        case Note(text):
            return f" [{tr.text(text)}]"
        case int():
            return str(piece)
    return _SYMBOLS[piece]


def _dice(throw: Throw) -> str:
    return ", ".join(map(_die, throw.dice))


def _die(die: Die) -> str:
    face = f"{die.face}!" if die.exploded else str(die.face)
    if die.dropped:
        face = f"~~{face}~~"
    elif die.success:
        face = f"**{face}**"
    return "→".join([*(f"~~{earlier}~~" for earlier in die.earlier), face])


def _remarks(tr: Translator, result: RollResult, detailed: bool) -> Iterator[str]:
    sides = [side for outcome in result.outcomes for side in (outcome.total, outcome.target) if side]
    throws = [piece for side in sides for piece in side.pieces if isinstance(piece, Throw)]
    dice = [die for throw in throws for die in throw.dice]
    if any(throw.pool.success for throw in throws):
        yield tr("roll-remark-counted")
    if result.rounded:
        yield tr("roll-remark-rounded")
    if not detailed:
        yield tr("roll-remark-totals")
        return
    if any(die.earlier for die in dice):
        yield tr("roll-remark-rerolled")
    if any(die.exploded for die in dice):
        yield tr("roll-remark-exploded")
    if any(die.dropped for die in dice):
        yield tr("roll-remark-dropped")
