"""French and English, and users' text kept as text."""

import asyncio
import logging
import re
import sys
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import fluent_number
from fluent.syntax import parse

from rules.refusal import Term
from rules.text import tidy

log = logging.getLogger(__name__)

LANGUAGES = ("en", "fr")
LONGEST_LIST = 12
_LOCALES = {"en": "en_GB", "fr": "fr"}

# Fluent gives up a whole message, as `{???}`, for a value of over 2,500 characters. That guards against a
# hostile translation; ours ship with the bot, and a `Post` cuts what is too long for Discord.
resolver.MAX_PART_LENGTH = sys.maxsize

# A message runs until a line that starts another, or a comment.
_MESSAGE = re.compile(r"^(?P<id>-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-a-zA-Z#]).*)*", re.MULTILINE)
_SELECTOR = re.compile(r"\$(\w+)\s*->")
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")

_MARKUP = re.compile(r"[\\*_~|`\[\]<>#]")
# A zero-width space stops a mention, a link, an invite or a command's name from being recognised.
_LIVE = re.compile(r"@|:(?=//)|(?<=discord)\.|(?<=www)\.|(?<![\w/])/(?=[a-z])", re.IGNORECASE)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def language_of(locale: object) -> str:
    return "fr" if str(locale).startswith("fr") else "en"


def _files(language: str, ending: str = ".ftl") -> Iterator[str]:
    """Yield the text of each locale file: the shared ones, then each feature's."""
    for package in (files("bot"), *sorted(files("cogs").iterdir(), key=str)):
        folder = package / "locales" / language
        found = sorted(folder.iterdir(), key=str) if folder.is_dir() else []
        yield from (file.read_text(encoding="utf-8") for file in found if file.name.endswith(ending))


def source(language: str, ending: str = ".ftl") -> str:
    return "\n".join(_files(language, ending))


class _Bundle(FluentBundle):
    """Parses a message when it is first asked for: parsing them all would slow every start."""

    def __init__(self, language: str) -> None:
        super().__init__([language], use_isolating=False)
        self.unparsed = {m["id"]: m[0] for text in _files(language) for m in _MESSAGE.finditer(text)}
        self._choosing = {name for text in self.unparsed.values() for name in _SELECTOR.findall(text)}

    def number(self, name: str, value: int) -> object:
        """Mere digits, unless a plural depends on it: Babel takes longer than the rest of a message."""
        return fluent_number(value, useGrouping=False) if name in self._choosing else str(value)

    def has_message(self, message_id: str) -> bool:
        return message_id in self.unparsed or super().has_message(message_id)

    def get_message(self, message_id: str) -> resolver.Message:
        self._parse(message_id)
        return super().get_message(message_id)

    def _parse(self, id: str) -> None:
        if text := self.unparsed.pop(id, None):
            self.add_resource(parse(text, with_spans=False))
            for quoted in _REFERENCE.findall(text):
                self._parse(quoted)


@cache
def _bundle(language: str) -> _Bundle:
    return _Bundle(language)


def load() -> None:
    """Read every language now, rather than while someone's first command waits."""
    for language in LANGUAGES:
        _bundle(language)
        format_list(("a", "b"), locale=_LOCALES[language])


async def parse_the_manual() -> None:
    """Page by page: `/help` needs them all at once, which would hold every table up."""
    for bundle in map(_bundle, LANGUAGES):
        for id in [id for id in bundle.unparsed if id.startswith("help-")]:
            bundle.get_message(id)
            await asyncio.sleep(0)


@lru_cache(maxsize=4096)
def _format(language: str, id: str, attribute: str | None, variables: tuple[tuple[str, Any], ...]) -> str:
    bundle = _bundle(language)
    message = bundle.get_message(id)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None
    values = {name: bundle.number(name, v) if type(v) is int else v for name, v in variables}
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        log.error("Message %s in %s: %s", id, language, errors)
    return str(text)


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    inert = _LIVE.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", tidy(text)))
    # Isolated, or a name in Arabic or Hebrew would pull the numbers beside it into its own direction.
    return f"\u2068{inert}\u2069" if _RIGHT_TO_LEFT.search(inert) else inert


def shorten(text: str, limit: int) -> str:
    """Cut to a limit counted as Discord counts at worst, where an emoji is two."""
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\ ") + "…"


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


class Translator:
    """Speaks one language, in Discord's markdown or, for files and labels, in plain text."""

    def __init__(self, language: str, *, plain: bool = False) -> None:
        self.language = language
        self.is_plain = plain

    def __call__(self, id: str, /, **variables: int | str) -> str:
        return _format(self.language, id, None, tuple(variables.items()))

    def attribute(self, id: str, name: str) -> str:
        return _format(self.language, id, name, ())

    def knows(self, id: str, attribute: str | None = None) -> bool:
        bundle = _bundle(self.language)
        return bundle.has_message(id) and attribute in (None, *bundle.get_message(id).attributes)

    @property
    def plain(self) -> "Translator":
        return Translator(self.language, plain=True)

    def text(self, text: str) -> str:
        """A word of ours translated, or a user's text made inert."""
        if isinstance(text, Term):
            return self(text)
        return tidy(text) if self.is_plain else escape(text)

    def name(self, name: str) -> str:
        return name if self.is_plain else f"**{escape(name)}**"

    def list(self, items: Iterable[str], *, last: str = "and", most: int = LONGEST_LIST) -> str:
        """`A, B and C`, of items that are ready to show."""
        shown = list(items)
        if len(shown) < 2:
            return "".join(shown)
        if len(shown) > most:
            shown[most - 1 :] = [self("list-more", count=len(shown) - most + 1)]
        return format_list(shown, "or" if last == "or" else "standard", _LOCALES[self.language])

    def decimal(self, value: float, places: int = 1) -> str:
        return format_decimal(Decimal(value), f"0.{'0' * places}".rstrip("."), _LOCALES[self.language])
