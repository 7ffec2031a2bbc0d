"""Each event as lines of text, with its arithmetic. A game's own events are in that game's renderer."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch
from typing import Any, NamedTuple

from bot.language import Translator
from bot.render import statlines
from bot.render.house import rule_value, spoken_name
from bot.render.post import BENEATH
from bot.render.things import things_text
from rules.core.house import find_rule
from rules.dice.formula import Rolled
from rules.events import (
    Acted,
    Changed,
    Described,
    Entered,
    Event,
    HealthChanged,
    Notice,
    Ruled,
    Struck,
    Terms,
    Who,
)
from rules.games import GAMES
from rules.sheets import things
from rules.sheets.keys import SIDES
from rules.sheets.natures import REACTIONS

SHOWN_FACES = 20
THINGS_MOVED = ("given", "taken", "stash-given", "stash-taken", "stash-looted")  # codes of `Changed`
_LIST_MARK = re.compile(r"^(\d*)([-+.])(?= )")  # French dialogue opens with a dash
_ROUND_MARK = "🔔"
_REMOVALS = {"edit": "changed-removed", "undone": "changed-undone-removed"}


class EventWriter(NamedTuple):
    """The language and the game in which events are told."""

    tr: Translator
    system: str

    def who(self, event: Event) -> str:
        return self.tr.name(event.who.name) if event.who else ""

    def names(self, people: Iterable[Who]) -> str:
        return self.tr.list(self.tr.name(who.name) for who in people)

    def cost(self, amount: int) -> str:
        return self.tr(f"cost-{self.system}", count=amount)

    def sum(self, terms: Terms) -> str:
        """Write the terms of a sum: ` + 10 aim − 2 reduction`."""
        return "".join(f" {'−' if n < 0 else '+'} {abs(n)} {self.tr(f'term-{name}')}" for name, n in terms)


# The codes that are not told as the others are, by their message's id. A game's renderer adds its own.
OWN_LINES: dict[str, Callable[[Any, EventWriter], str]] = {}


def tell(tr: Translator, system: str, events: Sequence[Event]) -> list[str]:
    """Write events as the lines of a message."""
    writer = EventWriter(tr, system)
    lines: list[str] = []
    for previous, event in zip((None, *events), events, strict=False):
        if isinstance(previous, Struck) and isinstance(event, HealthChanged):
            lines[-1] += (" · " if tr.is_plain else BENEATH) + _health(event, writer)
        elif isinstance(previous, Ruled) and isinstance(event, Ruled) and event.others:
            lines[-1:] = lines_of(event, writer)  # the GM's copy of a signature stands for the table's
        elif isinstance(event, Notice) and event.code == "undone-first":
            lines[-1] += (" · " if tr.is_plain else BENEATH) + _undone(event, writer)
        else:
            lines += lines_of(event, writer)
    return lines


def joined(above: Sequence[str], below: Sequence[str]) -> list[str]:
    """Join two lists of lines, with a gap before a round's heading unless it opens the message."""
    lines = list(above)
    for line in below:
        lines += ["", line] if line.startswith(_ROUND_MARK) and lines and lines[-1] else [line]
    return lines


def bare(line: str) -> str:
    """Take the opening emoji off a line of the fight."""
    return line.partition(" ")[2]


def deed(event: Acted, writer: EventWriter, id: str = "") -> tuple[str, str]:
    """Return an action's sentence, and its label unless the sentence holds it."""
    tr, label = writer.tr, writer.tr.text(event.label)
    aimed = any(target != event.who for target in event.others)
    if event.action == "move" and label:
        return tr(id or "acted-move", who=writer.who(event), targets=label, aimed="yes"), ""
    sentence = tr(
        id or f"acted-{event.action}",
        who=writer.who(event),
        targets=writer.names(event.others),
        aimed="yes" if aimed else "no",
        named="yes" if label else "no",
        label=label,
    )
    return sentence, "" if event.action in ("technique", "item") else label


def _undone(event: Notice, writer: EventWriter) -> str:
    tr = writer.tr
    if tr.knows(f"acted-{event.word}"):
        action = Acted(who=event.who, others=event.others, action=event.word, label=event.text)
        what = bare(deed(action, writer)[0])
    else:
        what = tr("undone-other", who=writer.who(event) or tr("narrator"), word=event.word)
    return tr("undone-and-more", what=what) if event.number > 1 else what


def quotation(tr: Translator, words: str) -> str:
    lines = [tr.text(line) for line in words.splitlines()]
    return "\n".join("> " + (line if tr.is_plain else _LIST_MARK.sub(r"\1\\\2", line)) for line in lines)


def loud(tr: Translator, words: str) -> str:
    """Make words stand out, in capitals since nothing is bold in the log."""
    return words.upper() if tr.is_plain else f"**{words.upper()}**"


def side_name(tr: Translator, side: str) -> str:
    return tr(f"side-{side}") if side in SIDES else tr.text(side)


def faces_text(faces: Sequence[object]) -> str:
    return ", ".join(map(str, faces[:SHOWN_FACES])) + (", …" if len(faces) > SHOWN_FACES else "")


def rolled_text(tr: Translator, rolled: Rolled) -> str:
    if not rolled.formula:
        return f"{rolled.total} ({tr('typed')})"
    return f"{rolled.formula} ({faces_text(rolled.faces)})" if rolled.faces else rolled.formula


def duration(tr: Translator, rounds: int | None, *, until_turn: bool, until_end: bool) -> list[str]:
    """Say how long an effect lasts."""
    limits = (
        rounds and tr("rounds", count=rounds),
        until_turn and tr("until-turn"),
        until_end and tr("until-end"),
    )
    return [limit for limit in limits if limit]


@singledispatch
def lines_of(event: Event, writer: EventWriter) -> list[str]:
    """Write one event. Each class of event registers its own function."""
    raise TypeError(f"no renderer for {type(event).__name__}")


@lines_of.register
def _notice(event: Notice, writer: EventWriter) -> list[str]:
    return [OWN_LINES.get(f"notice-{event.code}", notice_line)(event, writer)]


def notice_line(event: Notice, writer: EventWriter, **worded: str) -> str:
    """Write a notice's sentence. `worded` takes the place of a text or a word that needs translating."""
    everyone = filter(None, (event.who, *event.others))
    return writer.tr(
        f"notice-{event.code}",
        who=writer.who(event),
        others=writer.names(event.others),
        everyone=writer.names(everyone),
        number=event.number,
        **{"text": writer.tr.text(event.text), "word": event.word, **worded},
    )


def _side_down(event: Notice, writer: EventWriter) -> str:
    return notice_line(event, writer, text=side_name(writer.tr, event.word))


def _rule_set(event: Notice, writer: EventWriter) -> str:
    tr, rule = writer.tr, find_rule(GAMES[writer.system].classes.house(), event.word)
    return notice_line(event, writer, text=rule_value(tr, event.text), word=spoken_name(tr, rule))


OWN_LINES.update({"notice-side-down": _side_down, "notice-rule-set": _rule_set})


@lines_of.register
def _ruled(event: Ruled, writer: EventWriter) -> list[str]:
    tr = writer.tr
    ruling = tr(f"ruled-{event.code}", by=tr.text(event.by), cost=writer.cost(event.number))
    return [tr("with-reason", ruling=ruling, reason=tr.text(event.reason)) if event.reason else ruling]


@lines_of.register
def _acted(event: Acted, writer: EventWriter) -> list[str]:
    tr, parts = writer.tr, list(deed(event, writer))
    if event.distance is not None:
        parts.append(tr(f"distance-{writer.system}", count=event.distance))
    if event.gap is not None:
        parts.append(tr("field-gap-opened", gap=tr(f"gap-{writer.system}", count=event.gap)))
    extras = [tr(f"extra-{name}", count=amount) for name, amount in event.extras]
    if event.cost:
        parts.append(writer.cost(event.cost) + (f" ({', '.join(extras)})" if extras else ""))
    else:
        parts += extras
    line = " · ".join(filter(None, parts))
    return [line, quotation(tr, event.note)] if event.note else [line]


@lines_of.register
def _described(event: Described, writer: EventWriter) -> list[str]:
    words = quotation(writer.tr, event.text)
    speaker = writer.who(event) or writer.tr("narrator")
    return [f"{writer.tr('described', who=speaker)}\n{words}" if event.alone else words]


@lines_of.register
def _struck(event: Struck, writer: EventWriter) -> list[str]:
    tr = writer.tr
    text = rolled_text(tr, event.rolled)
    compound = any(sign in event.rolled.formula[1:] for sign in "+-")
    for name, amount in event.terms:
        if name in ("double", "share"):
            text = f"[{text}]" if compound else text
            text += " × 2" if name == "double" else f" × {tr('percent', number=amount)}"
        elif name in REACTIONS:
            text, compound = f"[{text}]" if compound else text, False
            text += f" {tr(f'nature-{name}', nature=tr.text(event.nature))}"
        elif name == "maximum":
            text = f"{text} {tr('term-maximum')} ({event.rolled.total})"
        else:
            text, compound = text + writer.sum(((name, amount),)), True
    is_flat = not event.terms and not event.rolled.faces and event.rolled.total == event.total
    return [f"💥 {tr('damage', sum=text if is_flat else f'{text} = {event.total}')}"]


def _health(event: HealthChanged, writer: EventWriter) -> str:
    tr, who = writer.tr, writer.who(event)
    hp = "" if event.hp is None else tr("hp", gauge=f"{event.hp}/{event.maximum}")
    if event.status != event.was:
        becomes = tr(f"becomes-{event.status}", who=who)
        if event.status == "dead" or (event.was == "up" and event.status != "escaped"):
            # Not bold, or it would run into the name.
            becomes = f"{tr('marks-death' if event.status == 'dead' else 'marks-fall').upper()} {becomes}"
        return becomes + (f" ({hp})" if hp and event.status != "out" else "")
    if event.status != "up":
        state = " · ".join(filter(None, (hp, tr(f"status-{event.status}"))))
    else:
        state = hp or (tr(f"condition-{event.condition}") if event.condition else "")
    return tr("health-now", who=who, state=state) if state else who


@lines_of.register
def _health_changed(event: HealthChanged, writer: EventWriter) -> list[str]:
    tr = writer.tr
    if event.status == "escaped" != event.was:
        return [_health(event, writer)]
    amount, label = str(event.amount), event.label and f" · {tr.text(event.label)}"
    if event.rolled and event.rolled.faces:
        amount = f"{rolled_text(tr, event.rolled)} = {event.amount}"
    id, number = f"cause-{event.cause}", event.amount
    if event.cause in ("heal", "regeneration") and event.hp is not None and event.before is not None:
        number = event.hp - event.before
        id = "cause-heal-capped" if event.cause == "heal" and number != event.amount else id
    elif event.cause == "heal":
        id = "cause-heal-at-most"  # what it really gained would tell its HP
    return [tr(id, amount=amount, number=number, health=_health(event, writer)) + label]


@lines_of.register
def _entered(event: Entered, writer: EventWriter) -> list[str]:
    tr = writer.tr
    assert event.who is not None
    if event.between_fights:
        return [tr("joined-the-party", who=writer.who(event))]
    if len(event.others) > 1:
        who = f"{writer.who(event)} … {tr.name(event.others[-1].name)}"
    else:
        who = writer.names((event.who, *event.others))
    entered = tr("entered", who=who, count=1 + len(event.others), side=side_name(tr, event.side))
    hidden = f" · {tr('tag-hidden')}" if event.who.hidden else ""
    return [entered + hidden]


@lines_of.register
def _changed(event: Changed, writer: EventWriter) -> list[str]:
    return [OWN_LINES.get(f"changed-{event.code}", change_line)(event, writer)]


def _things_moved(event: Changed, writer: EventWriter) -> str:
    tr, moved = writer.tr, things.of_lines(event.private)
    told = things_text(tr, writer.system, moved) if moved else tr("something")  # a foe's are secret
    return tr(f"changed-{event.code}", who=writer.who(event), things=told)


OWN_LINES.update({f"changed-{code}": _things_moved for code in THINGS_MOVED})


def change_line(event: Changed, writer: EventWriter) -> str:
    tr, entries = writer.tr, (*event.entries, *event.private)
    removed = _REMOVALS.get(event.code) if event.label else None
    parts = [
        tr(removed or f"changed-{event.code}", who=writer.who(event)),
        "" if removed else tr.text(event.label),
        statlines.any_line(tr, entries, GAMES[writer.system]),
        *duration(tr, event.rounds, until_turn=event.until_turn, until_end=event.until_end),
    ]
    return " · ".join(filter(None, parts))
