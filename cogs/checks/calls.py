"""A check, and a GM's call for one. A call's message is its only record, so its lines are read back."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.language import Translator, length
from bot.render.events import tell
from bot.render.forms import Form, TextBox
from bot.render.post import CONTENT, DESCRIPTION, OPTIONS, Button, Option, Post, Select, paged
from bot.render.press import Press
from rules import Refusal
from rules.core.game import CheckRequest
from rules.events import Event
from rules.games import GAMES
from rules.text import alphabetical
from rules.view.checks import Checked

ANSWER = "check"
WHO, NAME = "who", "name"
ROLLERS = 100  # for one call
_ROLLER = re.compile(r"^<@(\d+)> ", re.MULTILINE)
_BELOW = "↓"  # in place of a result that has a message of its own
_SHORT_LINE = len(f"<@{2**63}> {_BELOW}\n")
_ROOM = CONTENT + DESCRIPTION - 500  # no line is cut in two, so the message's text may end early


class Call(NamedTuple):
    """A GM's call for everyone to roll. Its button's id holds all of it."""

    wanted: CheckRequest
    system: str | None  # None: each character's own game

    @property
    def id(self) -> str:
        skill, bonus, halved = self.wanted
        return str(Press(ANSWER, f"{self.system or ''}:{bonus}:{halved:d}:{skill}"))

    @classmethod
    def of(cls, press: Press) -> "Call":
        found = re.fullmatch(rf"({'|'.join(GAMES)}|):(-?\d+):([01]):(.*)", press.argument)
        if found is None:
            raise Refusal("stale-button")
        system, bonus, halved, skill = found.groups()
        return cls(CheckRequest(skill, int(bonus), halved == "1"), system or None)


def _roll(tr: Translator, checked: Checked, events: Sequence[Event]) -> str:
    return " ".join(tell(tr, checked.system, events))


def check_text(tr: Translator, checked: Checked, events: Sequence[Event]) -> str:
    head = " · ".join(filter(None, (tr.name(checked.name), tr.text(checked.skill))))
    return f"{head}\n{_roll(tr, checked, events)}"


def call_text(tr: Translator, wanted: CheckRequest) -> str:
    terms = f"{wanted.bonus:+}" if wanted.bonus else "", tr("check-halved") if wanted.halved else ""
    return " · ".join(filter(None, (tr("check-call", skill=tr.name(wanted.skill)), *terms)))


def call_post(tr: Translator, call: Call, text: str) -> Post:
    """Return the call with its results. Those that the message's text cannot hold go on in its embed."""
    lines = text.splitlines()
    first = paged(lines, CONTENT)[0]
    button = Button(call.id, tr("button-check"), "primary")
    return Post(tr=tr, content="\n".join(first), lines=lines[len(first) :], rows=[[button]])


def read_back(message: discord.Message) -> str:
    """Return the text that `call_post` put in this message."""
    return "\n".join((message.content, *(embed.description or "" for embed in message.embeds)))


def with_result(tr: Translator, text: str, user: int, checked: Checked) -> tuple[str, str]:
    """Return the call's text with one more result and, if there was only room to point to it, that result."""
    result = f"<@{user}> {tr.name(checked.name)} {_roll(tr, checked, checked.seen)}"
    kept_for_the_rest = (ROLLERS - count_rollers(text)) * _SHORT_LINE
    if length(text) + length(result) + kept_for_the_rest <= _ROOM:
        return f"{text}\n{result}", ""
    return f"{text}\n<@{user}> {_BELOW}", result


def count_rollers(text: str) -> int:
    return len(_ROLLER.findall(text))


def has_rolled(text: str, user: int) -> bool:
    return str(user) in _ROLLER.findall(text)


def choice_form(tr: Translator, call: Call, options: Sequence[Option]) -> Form:
    """Ask which character rolls: in a form, whose answer comes with the call's message, unlike a menu's.

    It has no pages, so it lists the first options, and a box takes the name of any other.
    """
    listed = sorted(options[:OPTIONS], key=lambda option: alphabetical(option.label))
    if len(options) <= OPTIONS:
        return Form(call.id, tr("check-form"), [Select(WHO, tr("check-form-who"), listed)])
    select = Select(WHO, tr("check-form-latest", shown=OPTIONS, count=len(options)), listed)
    return Form(call.id, tr("check-form"), [select, TextBox(NAME, tr("check-form-name"))])
