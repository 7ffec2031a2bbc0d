"""The id that a button, select or form carries. It holds all their state, so they outlive a restart.

It reads `t:fight:prompt:subject:opened:verb:argument`, where `opened` is the step that opened the prompt.
Posted buttons stay in channels for ever, so a verb is never given another meaning.
"""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core.prompts import Prompt


class Press(NamedTuple):
    verb: str
    argument: str = ""
    fight_id: int = 0  # 0 where it belongs to no fight
    prompt: Prompt = Prompt("")
    opened: int = 0
    digest: str = ""  # of a form's contents: a phone shows the values that it first saw under an id

    def __str__(self) -> str:
        kind, subject = self.prompt
        verb = f"{self.verb}~{self.digest}" if self.digest else self.verb
        return f"t:{self.fight_id:x}:{kind}:{subject}:{self.opened}:{verb}:{self.argument}"

    @classmethod
    def parse(cls, custom_id: str) -> "Press | None":
        try:
            mark, fight, kind, subject, opened, verb, argument = custom_id.split(":", 6)
            verb, _, digest = verb.partition("~")
            press = cls(verb, argument, int(fight, 16), Prompt(kind, int(subject)), int(opened), digest)
        except ValueError:
            return None
        return press if mark == "t" else None


class ButtonIds(NamedTuple):
    """Makes the ids of one fight's buttons, as of one step."""

    fight_id: int
    version: int
    opened: Mapping[Prompt, int]
    number: int  # of that step, for the GM
    public_number: int  # of the last that the table witnessed

    def __call__(self, prompt: Prompt, verb: str, argument: object = "") -> str:
        return str(Press(verb, str(argument), self.fight_id, prompt, self.opened[prompt]))

    def is_new(self, prompt: Prompt) -> bool:
        """Tell whether this very step opened the prompt."""
        return self.opened.get(prompt) == self.version
