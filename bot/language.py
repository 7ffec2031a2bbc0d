"""French and English, and users' text kept as text."""

import logging
import re
import sys
from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import fluent_number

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
_MESSAGE = re.compile(r"^(?P<id>[a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)")

_MARKUP = re.compile(r"[\\*_~|`\[\]<>#]")
# A zero-width space stops a mention, a link, an invite or a command's name from being recognised.
_LIVE = re.compile(r"@|:(?=//)|(?<=discord)\.|(?<=www)\.|(?<![\w/])/(?=[a-z])", re.IGNORECASE)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def language_of(locale: object) -> str:
    """Return the language that we speak to someone with this locale."""
    return "fr" if str(locale).startswith("fr") else "en"


def source(language: str, ending: str = ".ftl") -> str:
    """Return the text of a language's locale files: the shared ones, then each feature's."""
    packages = (files("bot"), *sorted(files("cogs").iterdir(), key=str))
    folders = (package / "locales" / language for package in packages)
    found = (file for folder in folders if folder.is_dir() for file in sorted(folder.iterdir(), key=str))
    return "\n".join(file.read_text(encoding="utf-8") for file in found if file.name.endswith(ending))


def load() -> None:
    """Read every language's files and Babel's data, so that nobody's first command waits for them."""
    for language in LANGUAGES:
        _sources(language)
        _bundle(language)
        format_list(("a", "b"), locale=_LOCALES[language])


@cache
def _sources(language: str) -> dict[str, str]:
    return {message["id"]: message[0] for message in _MESSAGE.finditer(source(language))}


@cache
def _bundle(language: str) -> FluentBundle:
    return FluentBundle([language], use_isolating=False)


def _message(language: str, id: str) -> resolver.Message:
    """Return a message, parsed at its first use: parsing them all would lengthen a start by nearly half."""
    bundle = _bundle(language)
    if not bundle.has_message(id):
        text = _sources(language)[id]
        for quoted in _REFERENCE.findall(text):
            _message(language, quoted)
        bundle.add_resource(FluentResource(text))
    return bundle.get_message(id)


@lru_cache(maxsize=4096)
def _format(language: str, id: str, attribute: str | None, variables: tuple[tuple[str, Any], ...]) -> str:
    message = _message(language, id)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None
    values = {name: fluent_number(v, useGrouping=False) if type(v) is int else v for name, v in variables}
    text, errors = _bundle(language).format_pattern(pattern, values)
    if errors:
        log.error("Message %s in %s: %s", id, language, errors)
    return str(text)


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    """Make a user's text inert: no markdown, mention, link or command in it will work."""
    inert = _LIVE.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", tidy(text)))
    # Isolated, or a name in Arabic or Hebrew would pull the numbers beside it into its own direction.
    return f"\u2068{inert}\u2069" if _RIGHT_TO_LEFT.search(inert) else inert


def shorten(text: str, limit: int) -> str:
    """Cut a text to a `length`, with an ellipsis."""
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\ ") + "…"


def length(text: str) -> int:
    """Count characters as Discord does at worst, where an emoji is two."""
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
        """Tell whether there is such a message, with that attribute if one is named."""
        try:
            return attribute in (None, *_message(self.language, id).attributes)
        except KeyError:
            return False

    @property
    def plain(self) -> "Translator":
        return Translator(self.language, plain=True)

    def text(self, text: str) -> str:
        """Translate a `Term`, or make a user's text inert."""
        if isinstance(text, Term):
            return self(text)
        return tidy(text) if self.is_plain else escape(text)

    def name(self, name: str) -> str:
        """Make a name inert and, in markdown, bold."""
        return name if self.is_plain else f"**{escape(name)}**"

    def list(self, items: Iterable[str], *, last: str = "and", most: int = LONGEST_LIST) -> str:
        """Join items that are ready to show as `A, B and C`, and count those beyond `most`."""
        shown = list(items)
        if len(shown) < 2:
            return "".join(shown)
        if len(shown) > most:
            shown[most - 1 :] = [self("list-more", count=len(shown) - most + 1)]
        return format_list(shown, "or" if last == "or" else "standard", _LOCALES[self.language])

    def decimal(self, value: float, places: int = 1) -> str:
        return format_decimal(Decimal(value), f"0.{'0' * places}".rstrip("."), _LOCALES[self.language])
