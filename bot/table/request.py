"""Who asks for something, where, and what came of it."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.fights import Sitting
from rules import Caller, Refusal
from rules.events import Event
from rules.game import Prompt

LAST_STEP = Prompt("step")  # open for one step only


class Ticket(NamedTuple):
    """What a button was posted for."""

    fight_id: int
    prompt: Prompt
    opened: int

    def check(self, sitting: Sitting | None) -> None:
        if sitting is None or sitting.id != self.fight_id or sitting.opened.get(self.prompt) != self.opened:
            raise Refusal("stale-button")


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    server_id: int
    channel_id: int
    parent_id: int | None = None  # a thread's channel
    user: int = 0  # 0: the bot itself, with a GM's rights
    name: str = ""
    language: str = "en"
    steward: bool = False
    receipt: int = 0  # tells one interaction from any other
    deadline: float | None = None  # on the loop's clock
    ticket: Ticket | None = None

    def caller(self, sitting: Sitting) -> Caller:
        return Caller(self.user, self.name, self.user == 0 or self.user in sitting.gms, self.steward)


class Played(NamedTuple):
    before: Sitting
    after: Sitting
    events: tuple[Event, ...]


class Redelivered(Exception):
    """This interaction has been applied already, and needs no answer."""
