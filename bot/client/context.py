"""One interaction: who calls, from where, in what language, and how to answer."""

from __future__ import annotations

import asyncio
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import discord

from bot.client import delivery
from bot.language import Translator, language_of
from bot.render.controls import Controls
from bot.render.post import Post
from bot.render.press import Press, Stamp
from bot.store.fights import FightRecord
from bot.table.request import Request, Ticket
from rules import Refusal
from rules.commands import Command
from rules.text import tidy
from rules.view import View

if TYPE_CHECKING:
    from bot.client.tenancier import Tenancier

# Discord allows 3 s for an answer. An action is never deferred, since that would fix too early whether its
# answer is public, so one that has waited this long is refused before it commits.
PATIENCE = 2.0

T = TypeVar("T")


def stamp_of(record: FightRecord) -> Stamp:
    return Stamp(record.id, record.version, record.opened)


class Context:
    def __init__(self, interaction: discord.Interaction[Tenancier], press: Press | None = None) -> None:
        self.interaction = interaction
        self.press = press or Press("")
        self.bot = interaction.client
        self.table = self.bot.table
        self.tr = Translator(language_of(interaction.locale))
        self.permissions = interaction.app_permissions
        self.embeds = interaction.guild_id is None or self.permissions.embed_links
        self._deadline = asyncio.get_running_loop().time() + PATIENCE
        self._request: Request | None = None

    @property
    def request(self) -> Request:
        if self._request is None:
            raise Refusal("direct-message")
        return self._request

    async def identify(self) -> None:
        interaction, press = self.interaction, self.press
        if interaction.guild_id is None or interaction.channel_id is None:
            return
        role = (await self.table.settings(interaction.guild_id)).gm_role
        member = interaction.user
        has_role = (
            role is not None and isinstance(member, discord.Member) and member.get_role(role) is not None
        )
        self._request = Request(
            server_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            parent_id=getattr(interaction.channel, "parent_id", None),
            user=member.id,
            name=tidy(member.display_name),
            language=self.tr.language,
            steward=self.manages_server or has_role or role == interaction.guild_id,
            receipt=(interaction.id ^ zlib.crc32(repr(interaction.data).encode()) << 30) % 2**63,
            deadline=self._deadline,
            ticket=Ticket(press.fight_id, press.prompt, press.opened) if press.fight_id else None,
        )

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.manage_guild or self.interaction.permissions.administrator

    # What was sent

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def fields(self) -> dict[str, str]:
        """What was written or chosen in a form."""
        data: Any = self.interaction.data
        inputs = [part for row in data["components"] for part in row.get("components") or [row["component"]]]
        return {
            part["custom_id"]: (part.get("value") or "".join(part.get("values") or ())).strip()
            for part in inputs
        }

    # The fight here

    async def last_fight(self) -> FightRecord:
        record = await self.table.look(self.request.channel_id)
        if self.request.ticket:
            self.request.ticket.check(record)
        if record is None:
            raise Refusal("no-fight")
        return record

    async def open_fight(self) -> FightRecord:
        record = await self.last_fight()
        if record.fight.ended:
            raise Refusal("no-fight")
        return record

    def view(self, record: FightRecord) -> View:
        """The fight as this caller may see it, for a private answer."""
        return View(record.fight, gm=self.request.caller(record).gm)

    def controls(self, record: FightRecord) -> Controls:
        """The caller's own buttons."""
        view, caller = self.view(record), self.request.caller(record)
        return Controls(self.tr.plain, view, stamp_of(record), lambda id: view.controls(caller, id))

    async def play(self, command: Command) -> None:
        await self.bot.announcer.announce(await self.table.play(self.request, command), self)

    # Answering

    async def whisper(self, post: Post | str) -> None:
        if isinstance(post, str):
            post = Post(tr=self.tr, content=post)
        try:
            await delivery.answer(self.interaction, post, private=True, embeds=self.embeds)
        except delivery.FAILURES as error:
            delivery.failed("A private reply", self.interaction.channel_id or 0, error)

    async def say(self, post: Post) -> int | None:
        """Answer in public. If the reply fails, the post still reaches the channel."""
        channel_id = self.interaction.channel_id or 0
        try:
            return await delivery.answer(self.interaction, post, private=False, embeds=self.embeds)
        except delivery.FAILURES as error:
            delivery.failed("A reply", channel_id, error)
        return await self.bot.announcer.post(channel_id, post, embeds=self.embeds)

    async def replace_message(self, post: Post) -> None:
        """Answer a press on a private message by rewriting that message."""
        message = post.message(embeds=self.embeds)
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(attachments=[], **message)
        else:
            await self.interaction.response.edit_message(attachments=[], **message)

    async def ask(self, form: discord.ui.Modal) -> None:
        await self.interaction.response.send_modal(form)

    async def take_time(self) -> None:
        """For an answer that is private whatever happens, and may be slow."""
        await self.interaction.response.defer(ephemeral=True)

    async def in_time(self, work: Callable[[], T]) -> T:
        """Do work that is seldom slow off the event loop, and defer the private answer only if it is."""
        task = asyncio.create_task(self.bot.labour(work))
        if not (await asyncio.wait([task], timeout=PATIENCE / 2))[0]:
            await self.take_time()
        return await task

    def check_files(self) -> None:
        if not self.permissions.attach_files:
            raise Refusal("needs-attach-files")
