"""Announcing a committed step: in the turn's message or a new one, and privately where the GM knows more."""

import asyncio
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.language import Translator
from bot.library import portraits
from bot.messages.poster import Poster
from bot.messages.responder import Responder
from bot.messages.trackers import Trackers
from bot.messages.turn_messages import TurnMessages
from bot.pictures.field_scene import FieldScene, scene_of
from bot.render import turn_message
from bot.render.campaigns import moved_post, offer_new_characters
from bot.render.events import tell
from bot.render.post import ROWS, Post, portrait_file
from bot.render.sheet_text import with_reading_notes
from bot.render.steps import StepMessage
from bot.render.things import stash_button
from bot.store.fights import FightRecord
from bot.table.request import Played, button_ids_of
from bot.table.table import Table
from bot.worker.background import Alarm
from rules.view import View, confidential, witnessed

_MANY_EVENTS = 100


class Announcer:
    def __init__(
        self, table: Table, poster: Poster, messages: TurnMessages, trackers: Trackers, alarm: Alarm
    ) -> None:
        self.messages = messages
        self._table = table
        self.poster = poster
        self._trackers = trackers
        self._alarm = alarm

    async def announce(
        self, played: Played, responder: Responder | None = None, aside: Post | None = None
    ) -> None:
        """Answer an interaction with the step or, with none, post it to the fight's channel.

        `aside` is for the caller alone.
        """
        await self._announce(played, responder, aside)
        if responder:
            await self._tell_owners(played, responder)

    async def _announce(self, played: Played, responder: Responder | None, aside: Post | None) -> None:
        before, after, events = played.before, played.after, played.events
        try:
            tr = await self.poster.translator(after.server_id)
            view = View(after.fight)
            image = (
                await portraits.of_combatant(self._table, after, view.active[0].id) if view.active else None
            )
            step_message = StepMessage(
                tr,
                View(before.fight),
                view,
                witnessed(events),
                button_ids_of(after),
                after.gms[0],
                played.number,
                portrait_file(image),
            )
            is_a_gms = played.by in after.gms
            if responder:
                aside = with_reading_notes(responder.tr, aside, events if is_a_gms else step_message.events)
            if responder and not (is_a_gms and (confidential(events) or not step_message.is_news)):
                await self._tell(played, step_message, responder)
                # What time did to the hidden comes second, or the reply's place would give them away.
                if is_a_gms and (secrets := [event for event in events if event.concealed]):
                    aside = aside or Post(tr=responder.tr, footer=responder.tr("gm-only-view"))
                    aside.lines += tell(responder.tr, after.system, secrets)
                if aside:
                    await responder.reply_privately(aside)
                return
            if responder:
                # The secrets are the reply, since Discord lets anyone read the options behind a public one.
                await responder.reply_privately(
                    await _worded(played, partial(_for_the_gm, responder.tr, played, aside))
                )
            if step_message.is_news:
                await self._tell(played, step_message, responder)
        finally:
            self.refresh_tracker_and_alarm(played, responder)

    async def _tell_owners(self, played: Played, responder: Responder) -> None:
        """Tell the owners of the characters that a step has drawn from other campaigns."""
        for character, name, owner, campaign in played.moved:
            if owner == played.by:
                await responder.reply_privately(moved_post(responder.tr, character, name, owner, campaign))
            else:
                tr = await self.poster.translator(played.after.server_id)
                await responder.reply_publicly(moved_post(tr, character, name, owner, None))

    async def _tell(self, played: Played, step_message: StepMessage, responder: Responder | None) -> None:
        """Show a step to the table: a press rewrites the channel's newest message, a command posts one.

        After a press, a new message follows only to mention someone, when the last is full or has something
        below it, or when the edit fails. A step that a later one has overtaken leaves it the buttons.
        """
        record, messages = played.after, self.messages
        post = await _worded(played, partial(step_message.post, leaving_out=played.by))
        if record.is_a_scene:
            offer_new_characters(post, record.campaign_id, step_message.newly_dead)
        if record.fight.ended and record.fight.stashed != played.before.fight.stashed:
            post.rows.insert(0, [stash_button(post.tr, record.campaign_id)])
        if messages.is_late(record) or (record.is_a_scene and await self._is_an_aside(record)):
            post = Post(tr=post.tr, lines=post.lines, footer=post.footer)
            if responder:
                await responder.reply_publicly(post)
            else:
                await self.poster.post(record.channel_id, post)
            return
        is_under_a_recap = played.before.fight.ended and record.fight.ended and not record.is_a_scene
        old = None
        if responder and not is_under_a_recap:
            old = messages.rewritable(step_message.tr, record, responder)
        if old is None or responder is None:
            told = await messages.post(record, post, responder)
        elif not step_message.calls_someone_else(post):
            whole = turn_message.continued(old.post, post, step_message.button_id)
            whole.content = post.content or step_message.heading(old.post.content)
            if whole.fits and await messages.rewrite(record, old, whole, responder):
                told = old
                messages.tidy(record.channel_id)
            else:
                told = await messages.post(record, post, responder)
        else:
            last_lines, rest = step_message.parted(leaving_out=played.by)
            told = messages.begin(record, post, responder)
            messages.withdraw_picture(record.channel_id, unless=_scene(step_message, responder))
            ended = turn_message.finished(old.post, last_lines, step_message.last_footer)
            if ended.lines and ended.fits and await messages.rewrite(record, old, ended, responder):
                told.post = replace(rest, rows=told.post.rows)
            await messages.send(record, told, responder)
        draw = partial(self._trackers.pictures.of, step_message.tr, record)
        messages.illustrate(record, told, _scene(step_message, responder), draw)
        if old and responder:
            await responder.close_the_panel()

    async def _is_an_aside(self, scene: FightRecord) -> bool:
        """Tell whether a scene's step has no buttons: it cannot be undone, or a fight's are in use here."""
        here = await self._table.look(scene.channel_id)
        return scene.kind == "note" or (here is not None and not here.fight.ended)

    def refresh_tracker_and_alarm(self, played: Played, responder: Responder | None) -> None:
        before, after = played.before, played.after
        self._alarm.ring_by(after.clock.due_at)
        if not (before.fight.ended and after.fight.ended):
            self._trackers.refresh(after, responder, repin=before.fight.ended != after.fight.ended)


async def _worded(played: Played, word: Callable[[], Post]) -> Post:
    """Word a step, in a thread if it has so much to tell that other tables would wait."""
    is_long = len(played.events) > _MANY_EVENTS or played.after.is_heavy
    return await asyncio.to_thread(word) if is_long else word()


def _scene(step_message: StepMessage, responder: Responder | None) -> FieldScene | None:
    """Return what the field's picture would show after a step, portraits aside, if it is to have one."""
    view = step_message.view
    if view.field is None or not view.round or view.ended or (responder and not responder.attaches):
        return None
    return scene_of(step_message.tr.plain, view, {})


def _for_the_gm(tr: Translator, played: Played, aside: Post | None) -> Post:
    """Word a step as its GM sees it, secrets included."""
    before, after, events = played.before, played.after, played.events
    was, view = View(before.fight, gm=True), View(after.fight, gm=True)
    post = StepMessage(tr, was, view, events, button_ids_of(after), played.by, played.number).post()
    post.notify = ()
    post.footer += f" · {tr('gm-only-view')}"
    if not View(after.fight).gm_is_playing and witnessed(events):
        # The public message that follows has the order and the buttons.
        post.content, post.tail, post.rows = "", [], []
    if aside:
        post.lines += [*aside.lines, *aside.tail]
        post.rows = [*post.rows[: ROWS - 1], *aside.rows]
    return post
