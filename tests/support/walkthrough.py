"""Follows a page's numbered steps as a reader would, knowing only the names that its language shows.

In a step, whoever was last named acts, and the marks mean:

    `/command option:value`   is typed
    **Label**                 is pressed, and **Label** → *Choice* is chosen in a menu
    *Box* `value`             is written in the open form, with those that follow it after commas, and sent
    “words” or « words »      are in the last reply
"""

import re

from bot.discord import slash
from bot.discord.slash import option_name
from bot.language import Translator
from tests.support.reading import label

_STEP = re.compile(r"^\d+\. (.+(?:\n +\S.*)*)", re.MULTILINE)
_BOX = r"\*([^*]+)\* `([^`]+)`"
_MARKS = (
    r"`(?P<command>/[^`]+)`",
    r"\*\*(?P<button>[^*]+)\*\*(?: → \*(?P<choice>[^*]+)\*)?",
    rf"(?P<form>{_BOX}(?:, {_BOX})*)",
    r"(?:“|« )(?P<words>.+?)(?:”| »)",
)


def _plain(text):
    """Without line breaks or no-break spaces."""
    return " ".join(text.split())


def steps_of(page):
    return [_plain(step) for step in _STEP.findall(page)]


class Reader:
    def __init__(self, club, language, people):
        """`people` maps the page's words for someone to a member of the club."""
        self.club, self.tr, self.people = club, Translator(language), people
        self.marks = re.compile("|".join((*_MARKS, rf"\b(?P<person>{'|'.join(people)})\b")))
        self.who = None

    async def follow(self, step):
        for mark in self.marks.finditer(step):
            if mark["person"]:
                self.who = self.people[mark["person"]]
            elif mark["words"]:
                assert mark["words"] in await self._last_reply(), step
            else:
                reply = await self._act(mark)
                assert not reply.refused, f"{step}\n{reply.text}"

    async def _last_reply(self):
        reply = self.club.last
        files = [file["filename"] for message in reply.messages for file in message.attachments]
        has_text_file = any(name.endswith((".txt", ".md")) for name in files)
        return _plain(reply.text + ((await reply.file()).decode() if has_text_file else ""))

    async def _act(self, mark):
        if mark["command"]:
            name, options = self.understand(mark["command"])
            return await self.club.attempt(f"{self.who}: /{name}", **options)
        if mark["form"]:
            rows = self.club.last.result.modal["components"]
            ids = {_plain(row["label"]): row["component"]["custom_id"] for row in rows if "label" in row}
            values = {ids[box]: value for box, value in re.findall(_BOX, mark["form"])}
            return await self.club.fill(self.who, **values)
        _, control = self.club.find(self.who, mark["button"], select=bool(mark["choice"]))
        assert not label(control).removeprefix(mark["button"])[:1].isalpha(), label(control)
        return await self.club.attempt(f"{self.who}: [{mark['button']}] {mark['choice'] or ''}")

    def understand(self, line):
        """The command and options that Discord would send. A name of the other language is an error."""
        commands = {
            slash.spoken_command(self.tr, command): command
            for command in slash.runnable_commands(self.club.bot.tree)
        }
        spoken, *rest = re.split(r" ([\w-]+):(?=\S)", line)
        command = commands[spoken]
        name = command.qualified_name
        known = {option_name(self.tr, name, option.display_name): option for option in command.parameters}
        given = zip(map(known.__getitem__, rest[::2]), rest[1::2], strict=True)
        return name, {option.display_name: self._value(option, text) for option, text in given}

    def _value(self, option, text):
        if option.choices:
            return {self.tr(f"choice-{choice.value}"): choice.value for choice in option.choices}[text]
        if option.type.name == "boolean":
            return {"True": True, "False": False}[text]
        return int(text) if option.type.name == "integer" else text
