"""A fight as prose: what was done and said, and what came of it, without the arithmetic."""

from collections.abc import Callable, Iterable
from functools import singledispatch

from bot.language import Translator
from bot.render.events import EventWriter, bare, deed, lines_of, quotation
from rules.events import Acted, Changed, Described, Entered, Event, HealthChanged, Notice, Struck, Who
from rules.sheets.natures import REACTIONS

# A game's renderer adds the prose of its own `Changed` codes.
CHANGES_IN_PROSE: dict[str, Callable[[Changed, EventWriter], str]] = {}
_MOVES = ("move", "move-away")


class _Page:
    """A paragraph for each combatant's doings."""

    def __init__(self, writer: EventWriter) -> None:
        self._writer = writer
        self._paragraphs: list[list[str]] = [[]]
        self._actor: Who | None = None
        self._round = ""  # its heading waits until something happens in it

    def apart(self, text: str) -> None:
        self._open_round()
        self._paragraphs += [[text], []]

    def _open_round(self) -> None:
        if self._round:
            self._paragraphs += [[self._round], []]
            self._round = ""

    def add(self, event: Event) -> None:
        tr = self._writer.tr
        if isinstance(event, Notice) and event.code == "round":
            self._round, self._actor = tr("story-round", number=event.number), None
        elif isinstance(event, Notice) and event.code == "ended":
            self._round, self._actor = "", None
            self.apart(tr("story-ended"))
        elif isinstance(event, Described):
            words = quotation(tr, event.text)
            if event.who and event.who != self._actor:
                words = f"{tr('story-speaker', who=event.who.name)}\n{words}"
            elif event.alone and not event.who:
                words = f"{tr('story-speaker', who=tr('narrator'))}\n{words}"
            self.apart(words)
            self._actor = event.who
        elif sentence := prose_of(event, self._writer):
            self._open_round()
            if isinstance(event, Acted) and event.action != "defend" and event.who != self._actor:
                self._paragraphs.append([])
                self._actor = event.who
            is_a_move = isinstance(event, Acted) and event.action in _MOVES
            if not (is_a_move and self._paragraphs[-1][-1:] == [sentence]):  # one walk, however many moves
                self._paragraphs[-1].append(sentence)
            if isinstance(event, Acted) and event.note:
                self.apart(quotation(tr, event.note))

    def text(self) -> str:
        return "\n\n".join(" ".join(sentences) for sentences in self._paragraphs if sentences) + "\n"


def story_text(tr: Translator, system: str, witnessed: Iterable[Event]) -> str:
    page = _Page(EventWriter(tr.plain, system))
    page.apart(tr("story-title", game=tr(f"game-{system}")))
    for event in witnessed:
        page.add(event)
    return page.text()


@singledispatch
def prose_of(event: Event, writer: EventWriter) -> str:
    """Tell an event in prose. Most are bookkeeping, and have no place in a story."""
    return ""


@prose_of.register
def _acted(event: Acted, writer: EventWriter) -> str:
    if event.action == "end-turn":
        return ""
    if event.action in _MOVES and event.label:
        return writer.tr(f"story-{event.action}-place", who=writer.who(event), place=event.label)
    own = f"story-acted-{event.action}"
    sentence, label = deed(event, writer, own if writer.tr.knows(own) else "")
    sentence = sentence if writer.tr.knows(own) else bare(sentence)
    return f"{sentence} ({label})." if label else f"{sentence}."


@prose_of.register
def _notice(event: Notice, writer: EventWriter) -> str:
    if event.kind.story == "same":
        return f"{bare(lines_of(event, writer)[0])}."
    if not event.who or event.kind.story != "own":
        return ""
    others, everyone = writer.names(event.others), writer.names((event.who, *event.others))
    facts = {"who": writer.who(event), "others": others, "everyone": everyone}
    return writer.tr(f"story-notice-{event.code}", number=event.number, **facts)


@prose_of.register
def _health(event: HealthChanged, writer: EventWriter) -> str:
    tr, who = writer.tr, writer.who(event)
    if event.cause == "cancel":
        return ""
    if event.status != event.was:
        return tr(f"story-becomes-{event.status}", who=who)
    if event.cause == "blow":
        return tr("story-blow", who=who, state=(event.condition or "hurt") if event.amount else "unhurt")
    return tr(f"story-{event.cause}", who=who) if event.cause in ("heal", "bleed", "effect") else ""


@prose_of.register
def _struck(event: Struck, writer: EventWriter) -> str:
    met = next((name for name, _ in event.terms if name in REACTIONS), None)
    return writer.tr("story-nature", who=writer.who(event), met=met, nature=event.nature) if met else ""


@prose_of.register
def _entered(event: Entered, writer: EventWriter) -> str:
    everyone = [who for who in (event.who, *event.others) if who]
    return writer.tr("story-entered", everyone=writer.names(everyone), count=len(everyone))


@prose_of.register
def _changed(event: Changed, writer: EventWriter) -> str:
    tr, who = writer.tr, writer.who(event)
    if event.code in CHANGES_IN_PROSE:
        return CHANGES_IN_PROSE[event.code](event, writer)
    return tr("story-condition", who=who, label=tr.text(event.label)) if event.code == "effect" else ""
