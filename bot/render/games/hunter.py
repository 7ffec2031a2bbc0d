"""Hunter's own events."""

from msgspec.structs import astuple, replace

from bot.render.events import OWN_LINES, EventWriter, change_line, lines_of, loud, notice_line
from bot.render.story import CHANGES_IN_PROSE, prose_of
from bot.render.things import names_text
from rules.events import Changed, Notice
from rules.games.hunter.state import D100Rolled, Reckoned, Summed, Wounded
from rules.games.hunter.stats import wound_text
from rules.sheets.things import of_lines

_MARKS = {"critical": "🌟", "fumble": "💢"}


@lines_of.register
def _d100(event: D100Rolled, writer: EventWriter) -> list[str]:
    tr = writer.tr
    text = tr.name(str(event.result))
    if event.first is not None:
        text = tr(
            "rerolled", first=f"{event.first} ({tr('typed')})" if event.typed else event.first, roll=text
        )
    elif event.typed:
        text += f" ({tr('typed')})"
    if event.target is not None:
        text = tr("roll-against", roll=text, target=event.target)
        if event.terms or event.halved:
            text += f" ({event.base}{' ÷ 2' if event.halved else ''}{writer.sum(event.terms)})"
    if event.beat is not None:
        text += f", {tr('roll-under', roll=event.beat)}"
    outcome = tr(f"outcome-{event.outcome}", purpose=event.purpose)
    if event.outcome in _MARKS:
        outcome = f"{loud(tr, outcome)} {_MARKS[event.outcome]}"
    return [tr(f"d100-{event.purpose}", who=writer.who(event), roll=text, outcome=outcome)]


@lines_of.register
def _wounded(event: Wounded, writer: EventWriter) -> list[str]:
    tr = writer.tr
    wound = tr.text(wound_text(event.note, tr))
    wound = tr("location-drawn", location=wound) if event.drawn else wound
    return [tr("wounded", who=writer.who(event)) + (wound and f" · {wound}")]


@prose_of.register
def _d100_in_prose(event: D100Rolled, writer: EventWriter) -> str:
    # An ordinary hit is told by the harm that it does.
    if event.purpose in ("stealth", "watch", "save") or (event.purpose, event.outcome) == (
        "attack",
        "success",
    ):
        return ""
    return writer.tr(f"story-{event.purpose}", who=writer.who(event), outcome=event.outcome)


@prose_of.register
def _wounded_in_prose(event: Wounded, writer: EventWriter) -> str:
    label = event.note and f" ({wound_text(event.note, writer.tr)})"
    return writer.tr("story-wounded", who=writer.who(event), label=label)


@lines_of.register
def _summed(event: Summed, writer: EventWriter) -> list[str]:
    tr, (xp, each, stash) = writer.tr, astuple(event.reward)
    shares = [tr("contract-xp", count=xp)] * bool(xp) + [names_text(tr, of_lines(each))] * bool(each)
    return [
        tr("contract-summary"),
        *([tr("contract-each", reward=" · ".join(shares))] if shares else ()),
        *([tr("contract-stash", reward=names_text(tr, of_lines(stash)))] if stash else ()),
    ]


@lines_of.register
def _reckoned(event: Reckoned, writer: EventWriter) -> list[str]:
    tr = writer.tr
    marks = tr.list(tr.text(wound_text(each, tr)) for each in event.mutilations if each)
    fates = [
        *([tr("contract-dead")] if event.dead else ()),
        *([tr("contract-healed", count=event.healed)] if event.healed else ()),
        *([tr("contract-mutilated", count=len(event.mutilations))] if event.mutilations else ()),
        *([marks] if marks else ()),
    ]
    total = [] if event.xp is None else [tr("contract-total", count=event.xp)]
    return [" · ".join((f"▫ {writer.who(event)}", *(fates or [tr("contract-unscathed")]), *total))]


def _wounds_notice(event: Notice, writer: EventWriter) -> str:
    tr = writer.tr
    wounds = ", ".join(tr.text(wound_text(wound, tr)) for wound in event.text.split("|"))
    line = notice_line(event, writer, text=wounds)
    return f"{line} · {wounds}" if event.code == "untreated" and wounds else line


def _mutilation(event: Changed, writer: EventWriter) -> str:
    return change_line(replace(event, label=wound_text(event.label, writer.tr)), writer)


def _mutilation_in_prose(event: Changed, writer: EventWriter) -> str:
    label = event.label and f" ({wound_text(event.label, writer.tr)})"
    return writer.tr("story-mutilation", who=writer.who(event), label=label)


OWN_LINES["notice-untreated"] = OWN_LINES["notice-wound-moved"] = _wounds_notice
OWN_LINES["changed-mutilation"] = _mutilation
CHANGES_IN_PROSE["mutilation"] = _mutilation_in_prose
