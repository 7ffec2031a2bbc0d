"""Who asks for something, where, and what came of it."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.render.press import ButtonIds
from bot.store.fights import FightRecord
from rules import Caller, Refusal
from rules.core.prompts import Prompt
from rules.events import Event
from rules.sheets.building import SheetDraft

LAST_STEP = Prompt("step")  # open for one step only
ANY_STEP = Prompt("")  # always open


class PressedPrompt(NamedTuple):
    """What a button was posted for."""

    fight_id: int  # or a campaign's, for its scene
    prompt: Prompt = ANY_STEP
    opened: int = 0

    def check(self, record: FightRecord | None) -> None:
        """Refuse the press unless its prompt is still open, and has not been answered since."""
        is_open = record and (self.prompt == ANY_STEP or record.opened.get(self.prompt) == self.opened)
        if record is None or record.id != self.fight_id or not is_open:
            raise Refusal("stale-button")


class Request(Struct, frozen=True, kw_only=True):
    """Who is asking, in which channel, and by when they must be answered."""

    server_id: int
    channel_id: int
    parent_id: int | None = None  # a thread's channel
    user: int = 0  # 0: the bot itself, with a GM's rights
    name: str = ""
    language: str = "en"
    can_take_over: bool = False
    receipt: int = 0  # tells one interaction from any other
    deadline: float | None = None  # on the loop's clock
    pressed_prompt: PressedPrompt | None = None

    def caller(self, record: FightRecord) -> Caller:
        """Return the asker as the rules see them in this fight."""
        return Caller(self.user, self.name, self.user == 0 or self.user in record.gms, self.can_take_over)

    def in_scene(self, campaign_id: int) -> "Request":
        """Return the same request, about that campaign's scene wherever it was made."""
        return replace(self, pressed_prompt=PressedPrompt(campaign_id))

    def in_channel(self, channel_id: int) -> "Request":
        """Return the same request, about another channel's fight."""
        return replace(self, channel_id=channel_id, parent_id=None, pressed_prompt=None)


class Moved(NamedTuple):
    """A character that a step has brought from another campaign."""

    character: int
    name: str
    owner: int
    campaign: str  # the name of the one that it left


class Played(NamedTuple):
    """What a commit did, for the table to be told."""

    before: FightRecord
    after: FightRecord
    events: tuple[Event, ...]  # of the command, then of each step that it set off
    by: int  # who asked for it
    number: int = 0  # of the step that was asked for
    written: SheetDraft | None = None  # how a typed sheet was read
    moved: tuple[Moved, ...] = ()


class Redelivered(Exception):
    """This interaction has been applied already, and needs no answer."""


def button_ids_of(record: FightRecord) -> ButtonIds:
    return ButtonIds(record.id, record.version, record.opened, record.number, record.public_number)
