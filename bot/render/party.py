"""The party, and those of it who could not come."""

from collections.abc import Sequence

from bot.language import Translator
from bot.render.events import tell
from bot.render.post import BENEATH, Option, Post, selects
from bot.render.press import Press
from bot.render.recap import carried_text
from bot.render.sheet_text import summary
from rules.events import Entered, Event, Notice
from rules.view.party import MemberView

PARTY = "party-sheet"


def party_post(tr: Translator, system: str, members: Sequence[MemberView]) -> Post:
    lines = [_member_line(tr, system, member) for member in members]
    names = dict.fromkeys(member.sheet.name for member in members if member.sheet)
    options = [Option(name, name) for name in names]
    rows = selects(lambda page: str(Press(PARTY, str(page))), tr.plain("select-party-sheet"), options)
    return Post(tr=tr, title=tr("party-title", game=tr(f"game-{system}")), lines=lines, rows=rows)


def _member_line(tr: Translator, system: str, member: MemberView) -> str:
    name = f"▫ {tr.name(member.carried.name)} (<@{member.owner}>)"
    effects = member.effects and tr("party-effects", names=tr.list(map(tr.text, member.effects)))
    line = " · ".join(filter(None, (name, carried_text(tr, system, member.carried), effects or "")))
    return line + BENEATH + summary(tr, system, member.sheet, items=False) if member.sheet else line


def absentees(tr: Translator, system: str, events: Sequence[Event]) -> list[str]:
    """What to say to a GM who asked for the party as the fight opened."""
    absent = [event for event in events if isinstance(event, Notice) and event.code == "cannot-come"]
    nobody = not absent and not any(isinstance(event, Entered) and event.side == "party" for event in events)
    return [tr("party-none")] if nobody else tell(tr, system, absent)
