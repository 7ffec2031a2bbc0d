"""What a fight waits for, and the questions that a game asks."""

from typing import Literal, NamedTuple

from rules.commands import Command


class Prompt(NamedTuple):
    """A turn or a question that buttons can answer."""

    kind: str
    subject: int = 0


class FormField(NamedTuple):
    """An option of a command, asked for in a form."""

    option: str
    label: str  # the id of its text; `<label>-example` is shown in the empty box, if there is one
    required: bool = False


class AnswerForm(NamedTuple):
    verb: str
    fields: tuple[FormField, ...]


class Answer(NamedTuple):
    """One button of a question. Its verb and number are in the button's id, so neither ever changes."""

    verb: str  # its label is `button-<verb>`
    command: Command
    number: int | None = None  # tells it from the others with that verb
    naming: int | None = None  # the combatant that its label names
    tone: Literal["plain", "good", "grave"] = "plain"
    form: AnswerForm | None = None  # completes the command first

    @property
    def argument(self) -> str:
        return "" if self.number is None else str(self.number)


class Question(NamedTuple):
    """A prompt of the game's own, whose text is `question-<kind>`."""

    prompt: Prompt
    about: tuple[int, ...]  # only those who can see all of these combatants see the question
    answers: tuple[Answer, ...]
    text: str = ""
    on_the_tracker: bool = False  # as well as in the message that raised it
