"""The recap of an ended fight. Its text says all that the chart shows."""

from collections.abc import Sequence

from bot.language import Translator
from bot.render import statlines
from bot.render.post import BENEATH, Post
from bot.render.sheet_text import effects_borne, items_left
from rules.combat.roster.carry_over import Carried
from rules.games import GAMES
from rules.view.recap import HealthPoint, Recap, Tally

SHOWN_READINGS = 6


def recap_post(tr: Translator, system: str, recap: Recap, carried: Sequence[Carried]) -> Post:
    tallies = sorted(recap.tallies.values(), key=lambda tally: (-tally.dealt, -tally.taken))
    lines = [_tally_line(tr, tally) for tally in tallies if tally.dealt or tally.taken]
    tail = []
    if recap.best and recap.best.who:
        who = tr.name(recap.best.who.name)
        tail.append(tr(f"recap-best-{system}", who=who, result=recap.best.result))
    fallen = [
        tr("recap-fell", who=tr.name(tally.name), round=tally.fell_in)
        for tally in sorted(tallies, key=lambda tally: tally.fell_in or 0)
        if tally.fell_in is not None
    ]
    tail.append(tr("recap-fallen", names=tr.list(fallen, most=8)) if fallen else tr("recap-nobody-fell"))
    if escaped := [tr.name(tally.name) for tally in tallies if tally.status == "escaped"]:
        tail.append(tr("recap-escaped", names=tr.list(escaped, most=8)))
    if carried:
        tail.append(tr("recap-carried"))
        tail += [f"▫ {tr.name(each.name)} · {carried_text(tr, system, each)}" for each in carried]
    return Post(tr=tr, title=tr("recap-title", count=recap.round), lines=lines, tail=tail)


def carried_text(tr: Translator, system: str, carried: Carried) -> str:
    """Write what a character takes to its next fight."""
    entries = carried.entries
    statuses = [tr(f"status-{entry.value}") for entry in entries if entry.key == "status"]
    others = statlines.any_line(tr, (entry for entry in entries if entry.key != "status"), GAMES[system])
    return " · ".join(
        filter(None, (*statuses, others, items_left(tr, carried.items), *effects_borne(tr, carried.effects)))
    )


def _tally_line(tr: Translator, tally: Tally) -> str:
    line = tr("recap-tally", who=tr.name(tally.name), dealt=tally.dealt, taken=tally.taken)
    course = health_course(tr, tally)
    return line + BENEATH + course if tally.taken and course else line


def reading_text(tr: Translator, reading: HealthPoint) -> str:
    return tr(f"condition-{reading.condition}") if reading.hp is None else str(reading.hp)


def health_course(tr: Translator, tally: Tally) -> str:
    """Write its health at the start, then at the end of each round that changed it."""
    ends = {reading.round: reading for reading in tally.readings[1:]}
    texts = [reading_text(tr, reading) for reading in (*tally.readings[:1], *ends.values())]
    course = [text for text, previous in zip(texts, (None, *texts), strict=False) if text != previous]
    if len(course) > SHOWN_READINGS:
        course[2 : 3 - SHOWN_READINGS] = ["…"]
    return " → ".join(course)
