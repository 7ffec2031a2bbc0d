"""The lines that a sheet keeps to sort, out of the cells that were not understood."""

from collections.abc import Iterable

from bot.language import shorten
from rules import limits
from rules.text import tidy


class Unsorted:
    """A sheet's lines to sort, each kept once, for as long as there is room."""

    def __init__(self, held: Iterable[str] = ()) -> None:
        self.lines = list(held)
        self.no_room: dict[str, None] = {}  # where each line that did not fit came from
        self._known = set(map(tidy, self.lines))  # as they would come back from a file
        self._length = sum(map(len, self.lines))

    def add(self, text: str, *, source: str, heading: str = "") -> None:
        """Keep each line of a text, after its heading. `source` is how a report would name it."""
        before = f"{shorten(heading.rstrip(' :'), limits.NOTE)}: " if heading else ""
        for line in (before + each for each in map(tidy, text.splitlines()) if each):
            if line in self._known:
                continue
            if len(self.lines) >= limits.UNSORTED_LINES or self._length + len(line) > limits.UNSORTED:
                self.no_room[source] = None
            else:
                self.lines.append(line)
                self._known.add(line)
                self._length += len(line)
