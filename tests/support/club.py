"""A gaming club: the real bot and a real database in a simulated server, used as people use it."""

import json
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import dataclass

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.backend.serializers import guild_create_payload, message_payload
from simcord.builders import ChannelHandle
from simcord.results import ResponseMessage

from bot import create_bot
from bot.demo.stage import answering_at_once, speaking
from bot.discord.slash import runnable_commands
from cogs.fight.export import export_json
from rules.view import View
from tests.support.commands import split
from tests.support.dice import LoadedDice
from tests.support.payloads import check_request
from tests.support.reading import controls, label, read
from tests.support.translating import translating_once
from tests.support.warm_worker import keeping_the_worker

PRIVATE = 64


@dataclass
class Reply:
    result: simcord.InteractionResult
    messages: list  # those that the caller got or saw rewritten, in order
    rolled: int
    posted: list  # of those, the new ones

    @property
    def text(self):
        return "\n".join(read(message) for message in self.messages)

    @property
    def refused(self):
        return any(message.content.startswith("⛔") for message in self.messages)

    @property
    def private(self):
        return all(message.flags & PRIVATE for message in self.messages)

    @property
    def notified(self):
        return [user for message in self.posted for user in message.ping_user_ids]

    @property
    def labels(self):
        return [label(control) for message in self.messages for control in controls(message)]

    @property
    def form(self):
        inputs = (row["component"] for row in self.result.modal["components"] if "component" in row)
        return {each["custom_id"]: each for each in inputs}

    @property
    def boxes(self):
        """What a form's inputs hold, with the options that are chosen by their labels."""
        chosen = {
            id: [o["label"] for o in box.get("options", ()) if o.get("default")]
            for id, box in self.form.items()
        }
        return {id: held for id, box in self.form.items() if (held := box.get("value") or chosen[id])}

    async def file(self):
        return await self.result.response.attachments[0].read()


def _words(message):
    return message.content, json.dumps(message.embeds)


def choices(club, control, *people):
    """What can be chosen in a select. Where it lists the server's members, these people."""
    if control["type"] == discord.ComponentType.user_select.value:
        return [club.member(name) for name in people]
    return [option["value"] for option in control.get("options", ())]


def _chosen(values):
    people = {str(v.id): {"id": str(v.id), "username": v.name} for v in values if not isinstance(v, str)}
    return {"values": list(people), "resolved": {"users": people}} if people else {"values": values}


class Club(LoadedDice):
    def __init__(self, url):
        super().__init__()
        self.url = url
        self.french = set()
        self.taps = 0
        self.last = None
        self._shown = []
        self._users, self._members, self._channels = {}, {}, {}

    # Places and people

    def new_bot(self):
        return create_bot(database_url=self.url, roll_die=self.roll_die)

    @property
    def bot(self):
        return self.env.bot

    async def restart(self):
        old = self.bot
        await self.env.restart_bot(self.new_bot())
        await old.close()

    def new_server(self):
        self.guild = self.env.create_guild()
        self.enter("table")
        # As any server may, so that what is tested is the bot's own check of the right.
        (server,) = (c for c in self.env.backend.commands[None].values() if c["name"] == "server")
        self.guild.set_command_permissions(int(server["id"]), {self.guild.default_role: True})

    async def invite_the_bot(self):
        """Have it leave this server, which by now has its channels, and join it again."""
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        backend = self.env.backend
        backend.emit(
            "GUILD_CREATE",
            {
                k: v
                for k, v in guild_create_payload(backend, backend.get_guild(self.guild.id)).items()
                if k != "unavailable"
            },
        )
        await self.env.settle()

    def enter(self, name, **options):
        key = self.guild.id, name
        if key not in self._channels:
            self._channels[key] = self.guild.create_text_channel(name, **options)
        self.channel = self._channels[key]

    def enter_a_thread(self, name):
        thread = self.env.backend.create_thread(self.channel.id, name, self.member("gm").id)
        self.channel = self._channels[self.guild.id, name] = ChannelHandle(self.env, self.guild, thread)

    def member(self, name):
        """Anyone whose name begins with `admin` has Manage Server."""
        key = self.guild.id, name
        if key not in self._members:
            if name not in self._users:
                self._users[name] = self.env.create_user(name)
            manages = discord.Permissions(manage_guild=True)
            roles = [self.guild.create_role(name, permissions=manages)] if name.startswith("admin") else []
            self._members[key] = self.guild.add_member(self._users[name], roles=roles)
        return self._members[key]

    def language_of(self, user_id):
        return (
            "fr"
            if any(user.id == user_id and name in self.french for name, user in self._users.items())
            else "en"
        )

    # Looking

    def messages(self, viewer=None):
        everything = self.env.backend.messages.get(self.channel.id, {}).values()
        id = self.member(viewer).id if viewer else None
        return [message for message in everything if message.visible_to(id) and message.type != 6]

    def readable(self, viewer):
        return "\n".join(read(message) for message in self.messages(viewer))

    @property
    def tracker(self):
        (pinned,) = (message for message in self.messages() if message.pinned)
        return pinned

    @property
    def tracker_text(self):
        return read(self.tracker)

    async def record(self):
        return await self.bot.table.look(self.channel.id)

    async def fight(self):
        return (await self.record()).fight

    async def state(self):
        """What `/init export` would give, with the combatants by name."""
        record = await self.record()
        if record is None or record.fight.ended:
            return None
        state = json.loads(export_json(View(record.fight, gm=True), record.version))
        return state | {"combatants": {each["name"]: each for each in state["combatants"]}}

    async def suggestions(self, who, command, option, typed="", **filled):
        found = await self.member(who).autocomplete(self.channel, command, option, typed, **filled)
        return [choice["name"] for choice in found]

    # Acting. Whatever is tried must be answered, and a refusal must be private and change nothing.

    async def _attempt(self, who, action):
        seen = {message.id: _words(message) for message in self.messages(who)}
        before, self.rolled = self.bot.table.cache.get(self.channel.id), 0
        result = await action
        self.taps += 1
        changed = [
            m for m in self.messages(who) if seen.get(m.id) != _words(m) and not (m.id in seen and m.pinned)
        ]
        reply = self.last = Reply(result, changed, self.rolled, [m for m in changed if m.id not in seen])
        assert result.acknowledged and not self.env.errors
        assert not self.surprise, self.surprise
        if reply.refused and before and (after := self.bot.table.cache.get(self.channel.id)):
            assert (after.version, after.fight) == (before.version, before.fight), reply.text
            assert not reply.rolled, reply.text
        assert all(message.flags & PRIVATE for message in reply.messages if message.content.startswith("⛔"))
        self._shown += [(message, control) for message in reply.messages for control in controls(message)]
        return reply

    def parse(self, text):
        name, options = split(text)
        command = next(
            command for command in runnable_commands(self.bot.tree) if command.qualified_name == name
        )
        kinds = {option.display_name: option.type.name for option in command.parameters}
        readers = {"integer": int, "boolean": "true".__eq__, "user": self.member, "string": str}
        return name, {option: readers[kinds[option]](value) for option, value in options.items()}

    async def attempt(self, line, **options):
        """`alice: /attack target:Garde`, `alice: [Done]` or `alice: [Attack…] Garde 1, Garde 2`."""
        who, text = line.split(": ", 1)
        if text.startswith("old ["):
            shown = (each for each in reversed(self._shown) if label(each[1]).startswith(text[5:-1]))
            return await self.press(who, *next(shown))
        if text.startswith("["):
            wanted, _, chosen = text[1:].partition("]")
            chosen = [name.strip() for name in chosen.split(",") if name.strip()]
            message, control = self.find(who, wanted, select=bool(chosen))
            values = [
                next(o["value"] for o in control["options"] if o["label"].startswith(c)) for c in chosen
            ]
            return await self.press(who, message, control, values)
        name, typed = self.parse(text)
        return await self._attempt(who, self.member(who).slash(self.channel, name, **typed, **options))

    def find(self, who, wanted, *, select=False):
        """The newest button or select whose label begins so."""
        for message in reversed(self.messages(who)):
            for control in controls(message):
                if label(control).startswith(wanted) and ("options" in control) == select:
                    return message, control
        raise AssertionError(f"{who} has no [{wanted}]; the last reply was:\n{self.last.text}")

    async def press(self, who, message, control, values=()):
        """A control that has since gone is pressed as on a phone that has not caught up."""
        member, id = self.member(who), control["custom_id"]
        if message not in self.messages(who) or control not in controls(message):
            shown = deepcopy(message)
            shown.components = [{"type": 1, "components": [control]}]
            data = {"custom_id": id, "component_type": control["type"]} | (_chosen(values) if values else {})
            return await self._attempt(who, _component_interaction(member, shown, data))
        message = ResponseMessage(self.env, message)
        action = (
            member.select(message, values, custom_id=id) if values else member.click(message, custom_id=id)
        )
        return await self._attempt(who, action)

    def press_without_waiting(self, who, message, control):
        backend, data = self.env.backend, {"custom_id": control["custom_id"], "component_type": 2}
        place = {"channel_id": self.channel.id, "guild_id": self.guild.id, "user_id": self.member(who).id}
        record, payload = simcord.interactions.base_payload(backend, type=3, data=data, **place)
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload | {"message": dict(message_payload(backend, message))})

    def type_without_waiting(self, line):
        """Send a command that has no subcommand, and only texts and booleans for options."""
        who, text = line.split(": ", 1)
        name, typed = self.parse(text)
        options = [{"name": k, "type": 5 if isinstance(v, bool) else 3, "value": v} for k, v in typed.items()]
        place = {"channel_id": self.channel.id, "guild_id": self.guild.id, "user_id": self.member(who).id}
        data = {"id": "1", "type": 1, "name": name, "options": options}
        _, payload = simcord.interactions.base_payload(self.env.backend, type=2, data=data, **place)
        self.env.backend.emit("INTERACTION_CREATE", payload)

    async def fill(self, who, form=None, /, **values):
        """Submit a form, leaving its other boxes as they were shown. Options are given by their labels."""
        form = form or self.last
        shown = {id: box["value"] for id, box in form.form.items() if box.get("value")}
        for id, box in form.form.items():
            if "options" not in box:
                continue
            named = {option["label"]: option["value"] for option in box["options"]}
            shown[id] = [option["value"] for option in box["options"] if option.get("default")]
            if box.get("required") and box["type"] == discord.ComponentType.select.value and not shown[id]:
                shown[id] = [box["options"][0]["value"]]  # a client sends no form until it has a choice
            if id in values:
                values[id] = [
                    named[each] for each in ([values[id]] if isinstance(values[id], str) else values[id])
                ]
        return await self._attempt(who, self.member(who).submit_modal(form.result, shown | values))

    async def use_app(self, who, name, message):
        """Choose a command in a message's Apps menu."""
        return await self._attempt(who, self.member(who).context_menu(self.channel, name, message))

    async def do(self, *lines, **options):
        for line in lines:
            reply = await self.attempt(line, **options)
            assert not reply.refused, f"{line}\n{reply.text}"
        return reply

    async def refusal(self, line, **options):
        reply = await self.attempt(line, **options)
        assert reply.refused, f"{line}\n{reply.text}"
        return reply.text


@asynccontextmanager
async def open_club(url):
    club = Club(url)
    with speaking(club.language_of), answering_at_once(), translating_once(), keeping_the_worker():
        # Not `simcord.run`, which must end in the context where it began, as a fixture does not.
        club.env = simcord.Env(club.new_bot(), settle_timeout=60)
        await club.env.start()
        try:
            club.new_server()
            yield club
        finally:
            await club.bot.close()
            await club.env.shutdown()
    for request in club.env.http_requests:
        check_request(request.method, request.path, request.json)
