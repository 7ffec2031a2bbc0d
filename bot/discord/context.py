"""One interaction, as a cog sees it: who asks, from where, with what, and the fight that is there."""

import asyncio
import re
import zlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import discord

from bot.discord import unofficial
from bot.discord.clock import DiscordTime
from bot.language import Translator
from bot.library import rights
from bot.messages import failures
from bot.messages.announcer import Announcer
from bot.messages.responder import Responder
from bot.messages.sent import Sent
from bot.messages.trackers import Trackers
from bot.render.controls import Controls
from bot.render.forms import Form, submitted_value
from bot.render.post import Post
from bot.render.press import Press
from bot.store import campaigns, forms
from bot.store.campaigns import Campaign
from bot.store.fights import FightRecord
from bot.store.forms import Contents
from bot.table.request import Played, PressedPrompt, Request, button_ids_of
from bot.table.table import Table
from bot.worker.background import Background
from rules import Refusal
from rules.commands import Command
from rules.sheets.gauges import BareNumber
from rules.text import tidy
from rules.view import View

# Discord allows 3 s for an answer. An action is never deferred, since that would fix too early whether its
# answer is public, so one that has waited this long is refused before it commits.
PATIENCE = 2.0
CONFIRM_WITHIN = 600  # seconds for which a button that confirms an erasure is good

T = TypeVar("T")


class Upload(NamedTuple):
    """A file attached in a form. discord.py builds an `Attachment` only for the forms that it keeps."""

    size: int
    url: str


class Services(NamedTuple):
    """What the client lends to each interaction."""

    table: Table
    announcer: Announcer
    trackers: Trackers
    background: Background
    discord_time: DiscordTime


class Context(Responder):
    def __init__(self, interaction: discord.Interaction[Any], press: Press | None = None) -> None:
        super().__init__(interaction)
        services: Services = interaction.client.services
        self.table, self.announcer, self.trackers, self.background, self._discord_time = services
        self.press = press or Press("")
        self._deadline = asyncio.get_running_loop().time() + PATIENCE
        self._request: Request | None = None
        self._is_working = False
        # What a slash command was given, as the form in which it can be corrected.
        self.typed: Contents | None = None
        # Where a button sends a form again: what its boxes held, and the answer that it lacked.
        self.resent: Mapping[str, str] | None = None
        self.bare_number: BareNumber | None = None

    @property
    def request(self) -> Request:
        if self._request is None:
            raise Refusal("direct-message")
        return self._request

    async def arrive(self) -> None:
        """Identify the caller, and refuse an interaction so late that its author has seen it fail."""
        left = await self._discord_time.time_left(self.interaction)
        self._deadline = min(self._deadline, asyncio.get_running_loop().time() + left)
        await self.identify()
        if left <= 0:
            raise Refusal("busy")

    async def identify(self) -> None:
        """Build `request`: who asks, from where, and with which rights. A direct message has none."""
        interaction, press = self.interaction, self.press
        if interaction.guild_id is None or interaction.channel_id is None:
            return
        role = (await self.table.settings(interaction.guild_id)).gm_role
        member = interaction.user
        has_role = bool(role and isinstance(member, discord.Member) and member.get_role(role))
        pressed = PressedPrompt(press.fight_id, press.prompt, press.opened) if press.fight_id else None
        self._request = Request(
            server_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            parent_id=self.parent_id,
            user=member.id,
            name=tidy(member.display_name),
            language=self.tr.language,
            can_take_over=self.manages_server or has_role or role == interaction.guild_id,
            receipt=(interaction.id ^ zlib.crc32(repr(interaction.data).encode()) << 30) % 2**63,
            deadline=self._deadline,
            pressed_prompt=pressed,
        )

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.manage_guild or self.interaction.permissions.administrator

    async def table_language(self) -> Translator:
        """Return the server's language or, until it has one and in a direct message, the caller's."""
        server_id = self.interaction.guild_id
        language = (await self.table.settings(server_id)).language if server_id else None
        return Translator(language) if language else self.tr

    # What was sent

    @property
    def is_a_form(self) -> bool:
        """Whether this is a submitted form that the bot can open again."""
        can_reopen = self.press.fight_id or self.press.verb in self.interaction.client.forms
        return self.interaction.type is discord.InteractionType.modal_submit and bool(can_reopen)

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def fields(self) -> dict[str, str]:
        """What was written or chosen in a form."""
        if self.resent is not None:
            return dict(self.resent)
        data: Any = self.interaction.data
        inputs = [row["component"] for row in data["components"] if "component" in row]
        return {part["custom_id"]: submitted_value(part) for part in inputs}

    @property
    def written(self) -> list[str]:
        """The lines that were typed in a form's boxes, if this is a form."""
        data: Any = self.interaction.data or {}
        inputs = (row.get("component", {}) for row in data.get("components", ()))
        boxes = (part for part in inputs if part.get("type") == discord.ComponentType.text_input.value)
        return [line for box in boxes for line in submitted_value(box).splitlines()]

    @property
    def uploads(self) -> list[Upload]:
        """The files that were attached in a form."""
        data: Any = self.interaction.data
        return [
            Upload(each["size"], each["url"])
            for each in data.get("resolved", {}).get("attachments", {}).values()
        ]

    def arguments(self, pattern: str) -> tuple[str, ...]:
        """Return the groups of `pattern` in the pressed button's argument, or refuse the button as stale."""
        if found := re.fullmatch(pattern, self.press.argument):
            return found.groups()
        raise Refusal("stale-button")

    async def pressed_campaign(self) -> Campaign:
        """Return the campaign whose id begins the pressed button's argument."""
        (id,) = self.arguments(r"(\d{1,19})(?::.*)?")
        return await campaigns.by_id(self.table.db, self.request.server_id, int(id))

    async def pressed_own_campaign(self) -> Campaign:
        """Return the pressed button's campaign, or refuse anyone but its GMs."""
        campaign = await self.pressed_campaign()
        rights.check_runs(self.request, campaign)
        return campaign

    # The fight here

    async def fight_or_scene(self) -> FightRecord:
        """Return the open fight or, between fights, the scene. Refuse a button that is out of date."""
        return await self.table.here(self.request)

    async def last_fight(self) -> FightRecord:
        """Return the channel's latest fight, even if it has ended. Refuse a button that is out of date."""
        record = await self.table.look(self.request.channel_id)
        if self.request.pressed_prompt:
            self.request.pressed_prompt.check(record)
        if record is None:
            raise Refusal("no-fight")
        return record

    async def open_fight(self) -> FightRecord:
        """Return the channel's fight, or refuse if none is open."""
        record = await self.last_fight()
        if record.fight.ended:
            raise Refusal("no-fight")
        return record

    def view(self, record: FightRecord) -> View:
        """Return the fight as this caller may see it, for a private answer."""
        return View(record.fight, gm=self.request.caller(record).gm)

    def controls(self, record: FightRecord) -> Controls:
        """Return the caller's own buttons."""
        view, caller = self.view(record), self.request.caller(record)
        return Controls(self.tr.plain, view, button_ids_of(record), lambda id: view.controls(caller, id))

    async def play(self, command: Command) -> None:
        """Apply a command to the open fight or, between fights, to the scene; commit and announce it."""
        await self.announce(await self.table.play(self.request, command))

    async def announce(self, played: Played, aside: Post | None = None) -> None:
        """Answer with a committed step, and with an `aside` for the caller alone."""
        await self.announcer.announce(played, self, aside)

    async def reply_privately(self, post: Post | str) -> Sent | None:
        if sent := await super().reply_privately(post):
            self.announcer.messages.note_private_reply(self.channel_id, sent.id)
        return sent

    async def show_panel(self, post: Post) -> None:
        """Offer a private choice, in place of the panel that was pressed if there is one."""
        await (self.replace_message(post) if self.in_a_panel else self.reply_privately(post))

    async def show_page(self, post: Post) -> None:
        """Show a private page, in place of the private message that was pressed if there is one."""
        message = self.interaction.message
        await (
            self.replace_message(post) if message and message.flags.ephemeral else self.reply_privately(post)
        )

    async def _keep_as_it_is(self, message: discord.Message) -> None:
        if message.flags.ephemeral or not await self.announcer.messages.show_again(self.interaction, message):
            await super()._keep_as_it_is(message)

    # Forms

    async def ask(self, form: Form, boxes: Mapping[str, str] = {}, context: Mapping[str, str] = {}) -> None:
        """Open a form with these values in its boxes. Its answer gets the `context` back."""
        press = Press.parse(form.id)
        if press and (boxes or context):
            # A phone shows the values that it first saw under an id, so the id changes with them.
            digest = await self.keep(Contents(form.id, boxes, context))
            form = form._replace(id=str(press._replace(digest=digest)))
        await self.interaction.response.send_modal(form.modal(boxes))
        await self.free_select()  # Discord does not tell when a form is dismissed

    async def keep(self, contents: Contents) -> str:
        """Store what a form holds, so that it outlives a restart, and return its digest."""
        await forms.keep(self.table.db, self.request.server_id, self.request.user, contents, self.table.now())
        return contents.digest

    async def recall(self, digest: str) -> Contents:
        """Return what `keep` stored for this caller, or refuse the button as out of date."""
        return await forms.recall(self.table.db, self.request.server_id, self.request.user, digest)

    async def form_context(self) -> Mapping[str, str]:
        """Return the `context` with which this form was opened."""
        return (await self.recall(self.press.digest)).context if self.press.digest else {}

    # Slow work

    async def in_worker(self, job: Callable[[], T]) -> T:
        """Run a `partial` of a module's function in a worker process, and return its result."""
        self.check_allowance()
        return await self.background.workers.run(self.request.server_id, job, self.request.user)

    def check_allowance(self) -> None:
        """Refuse someone who has asked for too much slow work, but never halfway through a command."""
        if not self._is_working:
            self.table.allowances.check(self.request.user)
            self._is_working = True

    async def in_time(self, job: Callable[[], T]) -> T:
        """Run a job in the worker, and defer the private answer only if that takes a while."""
        task = asyncio.create_task(self.in_worker(job))
        spare = self._deadline - asyncio.get_running_loop().time() - PATIENCE / 2
        if not (await asyncio.wait([task], timeout=max(0, spare)))[0]:
            await self.defer_privately()
        return await task


async def download(ctx: Context, file: discord.Attachment | Upload) -> bytes:
    """Defer the private answer, then read an attachment."""
    ctx.check_allowance()
    await ctx.defer_privately()
    try:
        return await unofficial.download(ctx.interaction.client, file.url)
    except failures.FAILURES:
        raise Refusal("file-unavailable") from None
