"""The recap of an ended fight. Its text says all that the chart shows."""

from collections.abc import Sequence

from bot.language import Voice
from bot.render import statlines
from bot.render.post import BENEATH, Post
from rules.games import GAMES
from rules.keys import Entry
from rules.recap import Reading, Recap, Tally

SHOWN_READINGS = 6


def recap_post(
    voice: Voice, system: str, recap: Recap, carried: Sequence[tuple[str, Sequence[Entry]]]
) -> Post:
    tallies = sorted(recap.tallies.values(), key=lambda tally: (-tally.dealt, -tally.taken))
    lines = [_tally_line(voice, tally) for tally in tallies if tally.dealt or tally.taken]
    tail = []
    if recap.best and recap.best.who:
        who = voice.name(recap.best.who.name)
        tail.append(voice(f"recap-best-{system}", who=who, result=recap.best.result))
    fallen = [
        voice("recap-fell", who=voice.name(tally.name), round=tally.fell_in)
        for tally in sorted(tallies, key=lambda tally: tally.fell_in or 0)
        if tally.fell_in is not None
    ]
    tail.append(
        voice("recap-fallen", names=voice.list(fallen, most=8)) if fallen else voice("recap-nobody-fell")
    )
    if carried:
        tail.append(voice("recap-carried"))
        tail += [f"▫ {voice.name(name)} · {_carried(voice, system, entries)}" for name, entries in carried]
    return Post(voice=voice, title=voice("recap-title", count=recap.round), lines=lines, tail=tail)


def _carried(voice: Voice, system: str, entries: Sequence[Entry]) -> str:
    statuses = [voice(f"status-{entry.value}") for entry in entries if entry.key == "status"]
    others = statlines.any_line(voice, (entry for entry in entries if entry.key != "status"), GAMES[system])
    return " · ".join(filter(None, (*statuses, others)))


def _tally_line(voice: Voice, tally: Tally) -> str:
    line = voice("recap-tally", who=voice.name(tally.name), dealt=tally.dealt, taken=tally.taken)
    course = health_course(voice, tally)
    return line + BENEATH + course if tally.taken and course else line


def reading_text(voice: Voice, reading: Reading) -> str:
    return voice(f"condition-{reading.condition}") if reading.hp is None else str(reading.hp)


def health_course(voice: Voice, tally: Tally) -> str:
    """Health at the start, then at the end of each round that changed it."""
    ends = {reading.round: reading for reading in tally.readings[1:]}
    texts = [reading_text(voice, reading) for reading in (*tally.readings[:1], *ends.values())]
    course = [text for text, previous in zip(texts, (None, *texts), strict=False) if text != previous]
    if len(course) > SHOWN_READINGS:
        course[2 : 3 - SHOWN_READINGS] = ["…"]
    return " → ".join(course)
