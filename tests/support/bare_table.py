"""One fight on the rules and the renderer alone: no bot, no database, no Discord."""

import json
from typing import NamedTuple

from msgspec.structs import replace

from bot.language import Translator
from bot.render.post import Post
from bot.render.refusals import refusal_text
from bot.render.sheet_text import with_reading_notes
from bot.render.steps import StepMessage
from bot.render.tracker import tracker_post
from bot.store.fights import FightRecord
from bot.table.draft import next_record
from bot.table.request import Request, button_ids_of
from cogs.fight.export import export_json
from rules import Outcome, Refusal, apply, new_fight
from rules.commands import Edit
from rules.games import DEFAULT_GAME
from rules.view import View, confidential, witnessed
from tests.support.commands import COMMANDS, PEOPLE, caller, split, typed_command
from tests.support.dice import LoadedDice
from tests.support.reading import read_post

ENGLISH = Translator("en")
_PLACE = {"server_id": 1, "channel_id": 1}
_SHEET_PARTS = {"sheet action": "action", "sheet item": "item"}
# About who receives a message, which only the bot decides.
_DELIVERY_CLAIMS = ("private", "notifies", "hides", "shows")


def needs_no_bot(lines):
    """Whether a fight is the GM's `/init start`, then only lines that a `BareTable` can play."""
    start, *rest = lines
    # The reply to `/init start` is a cog's own work.
    checks_the_start = rest[0].startswith("=")
    return start.startswith("gm: /init start") and not checks_the_start and all(map(_is_bare, rest))


def _is_bare(line):
    first, _, rest = line.partition(" ")
    if first == "=":
        return rest.split()[0] not in _DELIVERY_CLAIMS
    if first.removesuffix(":") not in PEOPLE or not rest.startswith("/"):
        return first == "dice"
    name, options = split(rest)
    names_a_person = "owner" in options or (name == "init away" and "to" in options)
    loads_a_sheet = name in ("init join", "init add") and options.keys().isdisjoint(("stats", "kind"))
    only_asks = name == "gm rules" and "value" not in options
    if name in _SHEET_PARTS:
        return set(options) == {"name", "stats"}
    return name in COMMANDS and not (names_a_person or loads_a_sheet or only_asks)


def refusal_read(refusal):
    return read_post(Post(tr=ENGLISH, content=refusal_text(ENGLISH, refusal)))


class Reply(NamedTuple):
    text: str
    public: str = ""  # what the whole table reads of it
    refused: bool = False


class BareTable(LoadedDice):
    """Has as much of a `Club`'s interface as the lines that need no bot use."""

    def __init__(self):
        super().__init__()
        self.record = self.last = None
        self._characters = {}

    def start(self, system=DEFAULT_GAME, pace="live"):
        fight = new_fight(system, pace)
        self.record = FightRecord(
            id=1, campaign_id=2, gms=(PEOPLE["gm"],), fight=fight, opened={}, version=-1, **_PLACE
        )
        self._keep(Outcome(fight, ()))
        return Reply("")

    def play(self, who, command):
        before, self.rolled = self.record.fight, 0
        try:
            outcome = apply(before, caller(who), command, self.roll_die)
        except Refusal as refusal:
            assert not self.rolled, refusal
            return Reply(refusal_read(refusal), refused=True)
        assert not self.surprise, self.surprise
        self._keep(outcome)
        public = self._told(before, witnessed(outcome.events), gm=False)
        known = outcome.events if who == "gm" else witnessed(outcome.events)
        texts = [self._told(before, known, gm=True)] if who == "gm" and confidential(known) else []
        texts += [public, *map(read_post, filter(None, [with_reading_notes(ENGLISH, None, known)]))]
        return Reply("\n".join(texts), public)

    def _keep(self, outcome):
        request = Request(user=PEOPLE["gm"], **_PLACE)
        self.record = next_record(self.record, request, outcome, "play", self.record.version + 1, now=0)

    def _told(self, before, events, *, gm):
        views = View(before, gm=gm), View(self.record.fight, gm=gm)
        step_message = StepMessage(
            ENGLISH, *views, events, button_ids_of(self.record), PEOPLE["gm"], self.record.number
        )
        return read_post(step_message.post()) if step_message.is_news else ""

    @property
    def tracker_text(self):
        return read_post(tracker_post(ENGLISH, View(self.record.fight), button_ids_of(self.record)))

    async def attempt(self, line):
        who, text = line.split(": ", 1)
        name, options = split(text)
        self.last = (
            self.start(**options)
            if name == "init start"
            else self.play(who, self._command(who, name, options))
        )

    def _command(self, who, name, options):
        if name not in ("init join", *_SHEET_PARTS):
            return typed_command(name, options)
        character = self._characters.setdefault((who, options["name"]), len(self._characters) + 1)
        if name == "init join":
            return replace(typed_command(name, options), character=character)
        return Edit(character=character, part=_SHEET_PARTS[name], stats=options["stats"])

    async def state(self):
        state = json.loads(export_json(View(self.record.fight, gm=True), self.record.version))
        return state | {"combatants": {each["name"]: each for each in state["combatants"]}}
