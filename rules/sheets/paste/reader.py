"""Going through a text line by line, and keeping the promises of `rules.sheets.paste`."""

from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import asdict

from rules import limits
from rules.refusal import Refusal
from rules.sheets import statline
from rules.sheets.keys import Entry, On, word_key
from rules.sheets.paste import entries, layout, stats, words
from rules.sheets.paste.context import Context, Found, Purpose, Subject
from rules.sheets.paste.patterns import Kind
from rules.sheets.paste.pieces import Line, Piece
from rules.sheets.paste.words import Section
from rules.sheets.sheet import Part

_HOMES = {"weapon": Section.WEAPONS, "action": Section.ABILITIES, "item": Section.ITEMS}


class Passage(NamedTuple):
    """A line of the text, or a piece of its only line, and what came of it."""

    source: str = ""  # empty for a heading
    lines: tuple[tuple[Part, str], ...] = ()  # stat lines; none if it was not understood
    asides: tuple[str, ...] = ()  # what is left over beside a weapon, or was given twice
    hints: tuple[str, ...] = ()
    fault: Refusal | None = None  # why it was not understood, if it was plainly meant for an entry


class _NotUnderstood(Exception):
    pass


class Reader:
    def __init__(self, lines: list[Line], subject: Subject, *, is_one_line: bool) -> None:
        self.passages: list[Passage] = []
        self.name = self.title = ""
        self._lines, self._home = lines, _HOMES.get(subject.part, Section.STATS)
        if subject.purpose is Purpose.GIFT:
            self._home = Section.ITEMS
        pairs = [pair for line in lines for pair in pairwise([*line.pieces, Piece(None)])]
        self._ctx = Context(
            **asdict(subject),
            is_one_line=is_one_line,
            keys_given={key.name for piece, _ in pairs if (key := subject.keys.find(piece.label))},
            labels={
                name.word
                for name, after in pairs
                if after.kind is Kind.FIGURE and "(" not in name.gap and ")" not in after.gap
            },
            section=self._home,
        )

    def read(self) -> None:
        lines, at = self._lines, 0
        while at < len(lines):
            line, at = lines[at], at + 1
            is_its_title = not self.passages and "hp" in self._ctx.keys_given and line[0].kind is Kind.NAME
            if not line.source and self.passages[-1:] != [Passage()]:
                self._open(self._home)  # a blank line ends a list, unless it is just under the heading
            elif line.pieces and self._ctx.is_one_line:
                self._piece_by_piece(line)
            elif line.pieces:
                if is_its_title and layout.is_a_title(line):
                    self.title = line.text(0, len(line))
                following = [] if is_its_title else lines[at : at + limits.TECHNIQUES]
                beneath = layout.lines_beneath(line, following, self._ctx)
                self._whole(layout.joined(line, beneath) if beneath else line)
                at += len(beneath)

    def _whole(self, line: Line) -> None:
        """Understand all of a line, or none of it."""
        before, at, read = self._ctx.copy(), 0, []
        source = line.source[line[0].start - line[0].gap.endswith("(") :]
        try:
            while at < len(line):
                passage, at = self._entry(line, at)
                read.append(passage)
        except (Refusal, _NotUnderstood) as failure:
            self._leave(source, failure, before)
        else:
            lines = tuple(each for passage in read for each in passage.lines)
            asides = tuple(each for passage in read for each in passage.asides)
            hints = tuple(each for passage in read for each in passage.hints)
            self.passages.append(Passage(source if lines else "", lines, asides, hints))
        if (section := self._section(line[0])) and len(line) == 1:
            self._open(section, line[0])
        elif section:  # its list was all on its line
            self._ctx.section, self._ctx.shoots = before.section, before.shoots
        elif source.endswith(":"):  # a heading that is not ours
            self._open(self._home)

    def _piece_by_piece(self, line: Line) -> None:
        """Read a text of one line, whose pieces may once have been lines."""
        at, earlier = 0, None
        while at < len(line):
            start, before = at, self._ctx.copy()
            try:
                passage, at = self._entry(line, start)
                self.passages.append(passage)
                earlier = (start, before) if passage.lines else None
            except (Refusal, _NotUnderstood) as failure:
                at, section = layout.prose_end(line, start, before), self._section(line[start])
                goes_on = layout.goes_on(line, start) or layout.is_a_remark(line, start, before)
                if earlier and isinstance(failure, _NotUnderstood) and goes_on:
                    self.passages.pop()
                    start, before = earlier
                self._leave(line.with_brackets(start, at), failure, before)
                self._ctx.section, earlier = section or before.section, None

    def _leave(self, source: str, failure: Exception, before: Context) -> None:
        self._ctx, before.last = before, None
        self.passages.append(Passage(source, fault=failure if isinstance(failure, Refusal) else None))

    def _section(self, piece: Piece) -> Section | None:
        section = layout.section_of(piece) if self._ctx.is_a_sheet else None
        return section if self._ctx.part == "sheet" or section is self._home else None

    def _open(self, section: Section, heading: Piece | None = None) -> None:
        ctx = self._ctx
        ctx.section, ctx.shoots = section, bool(heading and entries.shoots(heading))
        if heading:
            ctx.last, ctx.weapon = "sheet", {} if section is Section.WEAPONS else ctx.weapon

    def _entry(self, line: Line, at: int) -> tuple[Passage, int]:
        """Read what begins at this place, and return the place past it."""
        ctx, piece, section = self._ctx, line[at], self._section(line[at])
        if section and section is not Section.STORY:
            self._open(section, piece)
            return Passage(), at + 1
        if ctx.is_a_sheet and ctx.part == "sheet" and (named := self._name(line, at)):
            return named
        if layout.is_a_remark(line, at, ctx):
            raise _NotUnderstood
        if not (section or layout.is_a_price(line, at, ctx)) and (about := entries.read(line, at, ctx)):
            return self._take(line, at, *about), about[1].end
        if end := layout.aside_end(line, at, ctx):
            return Passage(asides=(self._beside_the_weapon(line.with_brackets(at, end)),)), end
        if ctx.part in ctx.lists and (piece.label or line[at + 1].is_number):
            raise self._elsewhere(piece.label or piece.text) if at else Refusal("line-unnamed", what=ctx.part)
        if ctx.section in (self._home, Section.SKILLS, Section.WEAPONS):
            stats.check_is_no_mistake(line, at, ctx)
        raise _NotUnderstood

    def _name(self, line: Line, at: int) -> tuple[Passage, int] | None:
        """Read the character's name. It is left over, unless it is that of the sheet."""
        if word_key(line[at].label) in words.NAME and line[at + 1].kind is Kind.NAME and not self.name:
            end = line.name_end(at + 1, with_flags=True)
            name = self.name = line.text(at + 1, end)
        elif not (self.passages or at) and layout.opens_with_a_name(line, self._ctx):
            name, end = line[0].text, 1
        else:
            return None
        is_known = self._ctx.sheet and word_key(name) == word_key(self._ctx.sheet.name)
        return Passage(asides=() if is_known else (line.text(at, end),)), end

    def _elsewhere(self, label: str) -> Refusal:
        keys = self._ctx.lists.get(self._ctx.last or "sheet", self._ctx.keys)
        return Refusal("key-elsewhere", key=label, keys=tuple(key.label for key in keys.on(On.TECHNIQUE)))

    def _beside_the_weapon(self, aside: str) -> str:
        return f"{self._ctx.weapon['weapon']} — {aside}" if "weapon" in self._ctx.weapon else aside

    def _take(self, line: Line, at: int, part: Part, found: Found) -> Passage:
        """Write what was found as a stat line. A value that was given before is left over."""
        ctx, source = self._ctx, line.text(at, found.end)
        if found.aside and part != "weapon" and not ctx.is_one_line:
            raise _NotUnderstood
        new = (
            self._for_a_weapon(line[at], found.entries, is_first=not at)
            if part == "weapon"
            else found.entries
        )
        owner = {"sheet": "", "weapon": ctx.weapon.get("weapon", "")}.get(part, new[0].value)
        fresh = []
        for entry in new:
            id = part, word_key(str(owner)), "skill" * entry.skill, word_key(entry.key)
            if (
                id not in ctx.given
                or entry.key in ("weapon", "action")
                or (entry.relative and ctx.is_one_line)
            ):
                ctx.given.setdefault(id, entry)
                fresh.append(entry)
            elif ctx.given[id] != entry and part == "sheet" and not ctx.is_one_line:
                return Passage(asides=(source,))
            elif ctx.given[id] != entry or entry.key == "item":
                raise Refusal("given-twice", key=str(owner) if entry.key == "item" else entry.label)
        if part == "sheet" and not new[0].skill and ctx.section is not Section.SKILLS:
            self._open(self._home)
        ctx.last = part
        text = statline.write(fresh, ctx.lists.get(part, ctx.keys))
        aside = self._beside_the_weapon(found.aside) if found.aside and part == "weapon" else found.aside
        lines = ((part if part in ctx.lists else ctx.part, text),) if fresh else ()
        return Passage(source if fresh else "", lines, (aside,) if aside else (), found.hints)

    def _for_a_weapon(self, piece: Piece, new: list[Entry], *, is_first: bool) -> list[Entry]:
        """Give entries to the last weapon, or begin another: at a name, or a second attack or damage."""
        ctx, key = self._ctx, new[0].key
        if ctx.last in ctx.lists and key != "weapon" and not is_first:
            raise self._elsewhere(new[0].label)
        if (
            ctx.is_a_sheet
            and key not in ("weapon", "attack", "damage")
            and ctx.last not in ("weapon", "sheet")
        ):
            raise _NotUnderstood  # `portée 30` may be about what came between
        if key == "nature" and ctx.last != "weapon" and not (ctx.is_one_line and not ctx.given):
            raise _NotUnderstood  # a character's
        if ctx.is_a_sheet and key in ("attack", "damage") and key in ctx.weapon and not new[0].relative:
            new = [Entry("weapon", f"{piece.label.capitalize()} {ctx.weapons + 1}"), *new]
        if new[0].key == "weapon" or not ctx.weapons:
            ctx.weapon, ctx.weapons = {}, ctx.weapons + 1
        ctx.weapon |= {entry.key: entry.value for entry in new}
        return new
