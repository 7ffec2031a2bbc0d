"""Each event as lines of text, with its arithmetic. A game's own events are in that game's renderer."""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from typing import NamedTuple

from bot.language import Voice
from bot.render import statlines
from bot.render.house import rule_value
from bot.render.post import BENEATH
from rules.dice import Rolled
from rules.events import Acted, Changed, Entered, Event, HealthChanged, Notice, Ruled, Struck, Terms, Who
from rules.games import GAMES
from rules.keys import SIDES

SHOWN_FACES = 20


class Teller(NamedTuple):
    voice: Voice
    system: str

    def who(self, event: Event) -> str:
        return self.voice.name(event.who.name) if event.who else ""

    def names(self, people: Iterable[Who]) -> str:
        return self.voice.list(self.voice.name(who.name) for who in people)

    def cost(self, amount: int) -> str:
        return self.voice(f"cost-{self.system}", count=amount)

    def sum(self, terms: Terms) -> str:
        """` + 10 aim − 2 armour`"""
        return "".join(f" {'−' if n < 0 else '+'} {abs(n)} {self.voice(f'term-{name}')}" for name, n in terms)


def tell(voice: Voice, system: str, events: Sequence[Event]) -> list[str]:
    teller = Teller(voice, system)
    lines: list[str] = []
    for previous, event in zip((None, *events), events, strict=False):
        if isinstance(previous, Struck) and isinstance(event, HealthChanged):
            lines[-1] += (" · " if voice.is_plain else BENEATH) + _health(event, teller)
        else:
            lines += lines_of(event, teller)
    return lines


def side_name(voice: Voice, side: str) -> str:
    return voice(f"side-{side}") if side in SIDES else voice.text(side)


def faces_text(faces: Sequence[object]) -> str:
    return ", ".join(map(str, faces[:SHOWN_FACES])) + (", …" if len(faces) > SHOWN_FACES else "")


def rolled_text(voice: Voice, rolled: Rolled) -> str:
    if not rolled.formula:
        return f"{rolled.total} ({voice('typed')})"
    return f"{rolled.formula} ({faces_text(rolled.faces)})" if rolled.faces else rolled.formula


@singledispatch
def lines_of(event: Event, teller: Teller) -> list[str]:
    raise TypeError(f"no renderer for {type(event).__name__}")


@lines_of.register
def _notice(event: Notice, teller: Teller) -> list[str]:
    voice = teller.voice
    everyone = (*([event.who] if event.who else []), *event.others)
    text = voice.text(event.text)
    if event.code == "side-down":
        text = side_name(voice, event.word)
    elif event.code == "rule-set":
        text = rule_value(voice, event.text)
    return [
        voice(
            f"notice-{event.code}",
            who=teller.who(event),
            others=teller.names(event.others),
            everyone=teller.names(everyone),
            number=event.number,
            text=text,
            word=event.word,
        )
    ]


@lines_of.register
def _ruled(event: Ruled, teller: Teller) -> list[str]:
    voice = teller.voice
    ruling = voice(f"ruled-{event.code}", by=voice.text(event.by), cost=teller.cost(event.number))
    return [voice("with-reason", ruling=ruling, reason=voice.text(event.reason)) if event.reason else ruling]


@lines_of.register
def _acted(event: Acted, teller: Teller) -> list[str]:
    voice, targets = teller.voice, teller.names(event.others)
    aimed = "yes" if targets else "no"
    parts = [voice(f"acted-{event.action}", who=teller.who(event), targets=targets, aimed=aimed)]
    parts += [voice.text(event.label), voice.text(event.note)]
    if event.distance is not None:
        parts.append(voice(f"distance-{teller.system}", count=event.distance))
    extras = [voice(f"extra-{name}", count=amount) for name, amount in event.extras]
    if event.cost:
        parts.append(teller.cost(event.cost) + (f" ({', '.join(extras)})" if extras else ""))
    else:
        parts += extras
    return [" · ".join(filter(None, parts))]


@lines_of.register
def _struck(event: Struck, teller: Teller) -> list[str]:
    voice = teller.voice
    text = rolled_text(voice, event.rolled)
    compound = any(sign in event.rolled.formula[1:] for sign in "+-")
    for name, amount in event.terms:
        if name in ("double", "share"):
            text = f"[{text}]" if compound else text
            text += " × 2" if name == "double" else f" × {voice('percent', number=amount)}"
        elif name == "maximum":
            text = f"{text} {voice('term-maximum')} ({event.rolled.total})"
        else:
            text, compound = text + teller.sum(((name, amount),)), True
    bare = not event.terms and not event.rolled.faces and event.rolled.total == event.total
    return [f"💥 {voice('damage', sum=text if bare else f'{text} = {event.total}')}"]


def _health(event: HealthChanged, teller: Teller) -> str:
    voice, who = teller.voice, teller.who(event)
    hp = "" if event.hp is None else voice("hp", gauge=f"{event.hp}/{event.maximum}")
    if event.status != event.was:
        return voice(f"becomes-{event.status}", who=who) + (
            f" ({hp})" if hp and event.status != "out" else ""
        )
    if event.status != "up":
        state = " · ".join(filter(None, (hp, voice(f"status-{event.status}"))))
    else:
        state = hp or (voice(f"condition-{event.condition}") if event.condition else "")
    return voice("health-now", who=who, state=state) if state else who


@lines_of.register
def _health_changed(event: HealthChanged, teller: Teller) -> list[str]:
    voice = teller.voice
    amount, label = str(event.amount), event.label and f" · {voice.text(event.label)}"
    if event.rolled and event.rolled.faces:
        amount = f"{rolled_text(voice, event.rolled)} = {event.amount}"
    return [voice(f"cause-{event.cause}", amount=amount, health=_health(event, teller)) + label]


@lines_of.register
def _entered(event: Entered, teller: Teller) -> list[str]:
    voice = teller.voice
    assert event.who is not None
    who = teller.who(event) + (f" … {voice.name(event.others[-1].name)}" if event.others else "")
    entered = voice("entered", who=who, count=1 + len(event.others), side=side_name(voice, event.side))
    hidden = f" · {voice('tag-hidden')}" if event.who.hidden else ""
    return [entered + hidden, *statlines.reading_notes(voice, event.entries, event.hints)]


@lines_of.register
def _changed(event: Changed, teller: Teller) -> list[str]:
    voice, entries = teller.voice, (*event.entries, *event.private)
    removed = event.code == "edit" and event.label
    parts = [voice("changed-removed" if removed else f"changed-{event.code}", who=teller.who(event))]
    parts += [
        "" if removed else voice.text(event.label),
        statlines.any_line(voice, entries, GAMES[teller.system]),
    ]
    if event.rounds:
        parts.append(voice("rounds", count=event.rounds))
    notes = [] if event.code == "effect" else statlines.reading_notes(voice, entries, event.hints)
    return [" · ".join(filter(None, parts)), *notes]
