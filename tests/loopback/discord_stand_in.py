"""Just enough of Discord, on loopback, for a real process: login, the gateway, messages and rate limits."""

import asyncio
import itertools
import json
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web
from discord import Permissions
from discord.utils import DISCORD_EPOCH

from bot.messages.access import PERMISSIONS
from tests.loopback.buckets import DELETIONS, MESSAGES, PINS, Buckets
from tests.loopback.messages import BOT, Message

TOKEN = "stand-in.token"
# One for each of four shards.
SERVERS = [(400 + shard) << 22 for shard in range(4)]
ANSWER_WITHIN = 3.0
RESET = 0
VOICE, PRIVATE_THREAD = 2, 12  # kinds of channel
MESSAGE, DEFERRED, UPDATE, FORM = 4, 5, 7, 9  # kinds of reply
_SUBMITTED, _LABEL = 5, 18  # a kind of interaction, and of component


@dataclass
class Fault:
    """Fails `times` requests whose method, route and channel match. `RESET` cuts the connection."""

    route: str
    channel: int
    status: int
    code: int = 0
    times: int = 1


@dataclass
class Channel:
    """One that is not an ordinary text channel. What it denies the bot, it allows in replies."""

    kind: int = 0
    permissions: Permissions = field(default_factory=lambda: Permissions(PERMISSIONS.value))
    joined: bool = True  # false in a private thread, whose permissions do not show it
    stalled: asyncio.Event | None = None  # edits wait for it
    waiting: int = 0
    refused: int = 0

    def refusal(self, route: str, body: dict[str, Any]) -> int:
        allowed = self.permissions
        if not (self.joined and allowed.view_channel):
            return 50001
        if route in ("pin", "unpin"):
            return 50019 if self.kind == VOICE else 0 if allowed.pin_messages else 50013
        denied = (
            route == "post" and not allowed.send_messages,
            body.get("embeds") and not allowed.embed_links,
            body.get("attachments") and not allowed.attach_files,
        )
        return 50013 if any(denied) else 0

    def payload(self, id: int) -> dict[str, Any]:
        archive = {
            "archived": False,
            "auto_archive_duration": 60,
            "archive_timestamp": "2026-01-01T00:00:00Z",
        }
        thread = {"parent_id": "999", "owner_id": "1", "message_count": 0, "member_count": 1}
        own: dict[int, dict[str, Any]] = {
            VOICE: {"bitrate": 64000, "user_limit": 0},
            PRIVATE_THREAD: thread | {"thread_metadata": archive},
        }
        return {"id": str(id), "type": self.kind, "name": "table", "position": 0} | own.get(self.kind, {})


@dataclass
class Heard:
    """One request from the bot."""

    route: (
        str  # by a token: reply, followup, rewrite, withdraw. In the channel: post, edit, delete, pin, unpin
    )
    body: dict[str, Any]
    token: str
    at: float = field(default_factory=time.perf_counter)
    kind: int = 0  # of a reply
    message_id: str = ""  # that it made or changed

    @property
    def text(self) -> str:
        embeds = self.body.get("embeds") or []
        parts = [self.body.get("content"), *(embed.get("description") for embed in embeds)]
        return "\n".join(filter(None, (*parts, *(embed.get("footer", {}).get("text") for embed in embeds))))

    @property
    def private(self) -> bool:
        return bool(self.body.get("flags", 0) & 64)

    def offers(self, label: str) -> str | None:
        """The id of the button whose label begins so."""
        parts = (part for row in self.body.get("components") or [] for part in row["components"])
        return next((part["custom_id"] for part in parts if part.get("label", "").startswith(label)), None)


@dataclass
class Sent:
    """An interaction, and its reply to come."""

    payload: dict[str, Any]
    reply: asyncio.Future[Heard]
    at: float = 0.0
    late: float = 0.0  # seconds that it took to be delivered
    expired: bool = False  # an answer came, too late


def _json(body: object, status: int = 200, **headers: str) -> web.Response:
    # discord.py takes nothing but exactly this type for JSON.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json", headers=headers
    )


_ORDINARY = Channel()


class StandIn:
    def __init__(self) -> None:
        self.url = ""
        self.faults: list[Fault] = []
        self.heard: defaultdict[int, list[Heard]] = defaultdict(list)
        self.buckets = Buckets()
        self.messages: dict[str, Message] = {}
        self.channels: dict[int, Channel] = {}
        self.sync_errors: dict[str, Any] | None = None
        self.keeps = True  # a long benchmark turns this off
        self.requests = 0
        self.last_free_request = 0.0  # of those that no rate limit holds back
        self.syncs = 0
        self.sessions = 0
        self.shard_count = 1
        self.sockets: dict[int, web.WebSocketResponse] = {}
        self.commands: list[dict[str, Any]] = []
        self._waiting: dict[str, Sent] = {}
        self._tokens: dict[str, Sent] = {}
        self._chosen: dict[str, tuple[str, str]] = {}  # by message
        self._count = itertools.count()
        self._sequence = itertools.count(1)
        self._shards: dict[str, int] = {}

    def _new_id(self, ago: float = 0) -> str:
        """An id carries its time."""
        return str(int((time.time() - ago) * 1000 - DISCORD_EPOCH) << 22 | next(self._count) % 2**22)

    # What people do

    def interaction(
        self,
        channel: int,
        data: dict[str, Any],
        *,
        user: int = 1,
        server: int = SERVERS[0],
        late: float = 0,
        **changes: Any,
    ) -> Sent:
        id, place = self._new_id(late), self.channels.get(channel, _ORDINARY)
        person = {"id": str(user), "username": f"user{user}", "discriminator": "0", "avatar": None}
        payload = {
            "id": id,
            "application_id": BOT["id"],
            "type": 3 if "custom_id" in data else 2,
            "token": f"interaction-token-{id}",
            "version": 1,
            "data": data,
            "guild_id": str(server),
            "channel_id": str(channel),
            "channel": place.payload(channel),
            "member": {"user": person, "roles": [], "joined_at": None, "flags": 0, "permissions": "0"},
            "app_permissions": str(place.permissions.value),
            "locale": "en-US",
            "attachment_size_limit": 10 * 2**20,
        }
        return Sent(payload | changes, asyncio.get_running_loop().create_future(), late=late)

    def slash(self, channel: int, name: str, options: dict[str, Any], **changes: Any) -> Sent:
        kinds = {str: 3, int: 4, bool: 5}
        typed = [{"name": option, "type": kinds[type(v)], "value": v} for option, v in options.items()]
        root, _, leaf = name.partition(" ")
        inner = [{"name": leaf, "type": 1, "options": typed}] if leaf else typed
        return self.interaction(channel, {"id": "1", "name": root, "type": 1, "options": inner}, **changes)

    def choose(self, channel: int, shown: Heard, custom_id: str, value: str, **changes: Any) -> Sent:
        """A client does not send a select's choice again until its message has been edited."""
        assert self._chosen.get(shown.message_id) != (custom_id, value), "the select still shows that choice"
        self._chosen[shown.message_id] = custom_id, value
        message = self._as_shown(channel, shown)
        data = {"custom_id": custom_id, "component_type": 3, "values": [value]}
        return self.interaction(channel, data, message=message, **changes)

    def press(self, channel: int, shown: Heard, label: str, **changes: Any) -> Sent:
        """A button of the message that a reply made."""
        id = shown.offers(label)
        assert id, f"no button says {label}"
        message = self._as_shown(channel, shown)
        return self.interaction(channel, {"custom_id": id, "component_type": 2}, message=message, **changes)

    def submit(self, channel: int, form: Heard, **changes: Any) -> Sent:
        """A form of checkboxes, with all of them ticked."""
        groups = [row["component"] for row in form.body["components"]]
        ticked = (group | {"values": [option["value"] for option in group["options"]]} for group in groups)
        rows = [{"type": _LABEL, "component": group} for group in ticked]
        data = {"custom_id": form.body["custom_id"], "components": rows}
        return self.interaction(channel, data, type=_SUBMITTED, **changes)

    def _as_shown(self, channel: int, shown: Heard) -> dict[str, Any]:
        return (
            self.messages.get(shown.message_id) or Message(channel, shown.message_id, shown.body)
        ).payload()

    async def deliver(self, sent: Sent) -> None:
        self._waiting[sent.payload["id"]] = sent
        if self.keeps:
            self._tokens[sent.payload["token"]] = sent
        socket = self.sockets[(int(sent.payload["guild_id"]) >> 22) % self.shard_count]
        frame = self._frame("INTERACTION_CREATE", sent.payload)
        sent.at = time.perf_counter()
        await socket.send_str(frame)

    async def answer(self, sent: Sent) -> Heard:
        await self.deliver(sent)
        return await asyncio.wait_for(asyncio.shield(sent.reply), 30)

    async def until(self, holds: Callable[[], object]) -> None:
        async with asyncio.timeout(30):
            while not holds():
                await asyncio.sleep(0.02)

    def forget(self, channel: int) -> None:
        """Drop what is kept of a channel, which a long benchmark would pile up."""
        self.heard[channel].clear()
        self.messages = {id: each for id, each in self.messages.items() if each.channel != channel}
        self._tokens = {k: s for k, s in self._tokens.items() if s.payload["channel_id"] != str(channel)}

    def routes(self, channel: int, route: str) -> list[Heard]:
        return [heard for heard in self.heard[channel] if heard.route == route]

    # The gateway

    def _frame(self, event: str, data: dict[str, Any]) -> str:
        return json.dumps({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        try:
            async for message in socket:
                if message.type is not web.WSMsgType.TEXT:
                    continue
                frame = json.loads(message.data)
                if frame["op"] == 1:
                    await socket.send_json({"op": 11})
                elif frame["op"] == 2:
                    await self._identify(socket, frame["d"].get("shard", (0, 1)))
                elif frame["op"] == 6:
                    await socket.send_str(self._frame("RESUMED", {}))
                    self.sockets[self._shards[frame["d"]["session_id"]]] = socket
        finally:
            self.sockets = {shard: other for shard, other in self.sockets.items() if other is not socket}
        return socket

    async def _identify(self, socket: web.WebSocketResponse, sharding: Sequence[int]) -> None:
        shard, self.shard_count = sharding
        self.sessions += 1
        session = str(self.sessions)
        self._shards[session] = shard
        own = [str(server) for server in SERVERS if (server >> 22) % self.shard_count == shard]
        ready = {
            "user": BOT,
            "session_id": session,
            "shard": sharding,
            "guilds": [{"id": id, "unavailable": True} for id in own],
            "resume_gateway_url": self.url.replace("http", "ws"),
            "application": {"id": BOT["id"], "flags": 0},
        }
        await socket.send_str(self._frame("READY", ready))
        for id in own:
            await socket.send_str(
                self._frame("GUILD_CREATE", {"id": id, "name": "Club", "unavailable": False})
            )
        self.sockets[shard] = socket

    # The API

    async def api(self, request: web.Request) -> web.Response:
        self.requests += 1
        path, method = request.match_info["path"], request.method
        if not path.startswith("channels/"):
            self.last_free_request = time.perf_counter()
        if request.content_type == "multipart/form-data":
            body = json.loads(str((await request.post())["payload_json"]))
        else:
            body = json.loads(await request.read() or "{}")
        if found := re.fullmatch(r"interactions/(\d+)/.*", path):
            return self._reply(request, found[1], body)
        if found := re.fullmatch(r"channels/(\d+)/messages(/pins)?/?(\d*)", path):
            routes = {
                "POST": "post",
                "PATCH": "edit",
                "PUT": "pin",
                "DELETE": "unpin" if found[2] else "delete",
            }
            return await self._limited(request, routes[method], int(found[1]), found[3], body)
        if found := re.fullmatch(r"webhooks/\d+/([^/]+)(?:/messages/(.+))?", path):
            return self._by_token(request, self._tokens.get(found[1]), found[2] or "", body)
        if not request.headers.get("Authorization", "").startswith(f"Bot {TOKEN}"):
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        if path.endswith("/commands"):
            if method == "PUT":
                self.syncs += 1
                if self.sync_errors:
                    return _json(
                        {"message": "Invalid Form Body", "code": 50035, "errors": self.sync_errors}, 400
                    )
                # A message's command is sent with no description, and comes back with an empty one.
                added = {"id": "1", "application_id": BOT["id"], "description": ""}
                self.commands = [added | command for command in body]
            return _json(self.commands)
        about = {"name": "", "description": "", "icon": None, "owner": BOT, "verify_key": ""}
        application = about | {"id": BOT["id"], "bot_public": True, "bot_require_code_grant": False}
        return _json({"users/@me": BOT, "oauth2/applications/@me": application}[path])

    async def _limited(
        self, request: web.Request, route: str, channel: int, id: str, body: dict[str, Any]
    ) -> web.Response:
        limit = {"pin": PINS, "unpin": PINS, "delete": DELETIONS}.get(route, MESSAGES)
        headers, retry_after, is_global = self.buckets.call(limit, channel)
        if retry_after:
            error = {
                "message": "You are being rate limited.",
                "retry_after": retry_after,
                "global": is_global,
            }
            return _json(error, 429, Via="stand-in", **headers)
        response = await self._in_channel(request, route, channel, id, body)
        response.headers.update(headers)
        return response

    async def _in_channel(
        self, request: web.Request, route: str, channel: int, id: str, body: dict[str, Any]
    ) -> web.Response:
        if place := self.channels.get(channel):
            if code := place.refusal(route, body):
                place.refused += 1
                return _json({"message": "Refused", "code": code}, 403)
            if route == "edit" and place.stalled:
                place.waiting += 1
                await place.stalled.wait()
        return self._carry_out(request, route, channel, id or self._new_id(), body)

    def _by_token(
        self, request: web.Request, sent: Sent | None, id: str, body: dict[str, Any]
    ) -> web.Response:
        if sent is None:
            return _json(Message(1, self._new_id(), body).payload())
        if not sent.reply.done():
            return _json({"message": "Unknown Webhook", "code": 10015}, 404)
        if request.method == "GET":
            return _json(self.messages[sent.reply.result().message_id].payload())
        route = {"POST": "followup", "PATCH": "rewrite", "DELETE": "withdraw"}[request.method]
        id = sent.reply.result().message_id if id == "@original" else id or self._new_id()
        return self._carry_out(request, route, int(sent.payload["channel_id"]), id, body)

    def _carry_out(
        self, request: web.Request, route: str, channel: int, id: str, body: dict[str, Any]
    ) -> web.Response:
        if failure := self._hear(request, route, channel, id, body):
            return failure
        if route in ("delete", "withdraw"):
            self.messages.pop(id, None)
        if route in ("delete", "withdraw", "pin", "unpin"):
            return web.Response(status=204)
        return _json(self._changed(channel, id, body))

    def _changed(
        self, channel: int, id: str, body: dict[str, Any], *, as_an_answer: bool = False
    ) -> dict[str, Any]:
        message = self.messages.get(id) or Message(channel, id)
        message.change(body, self._new_id, as_an_answer=as_an_answer)
        self._chosen.pop(id, None)
        if self.keeps:
            self.messages[id] = message
        return message.payload()

    def _reply(self, request: web.Request, id: str, body: dict[str, Any]) -> web.Response:
        sent = self._waiting.get(id)
        if sent is None or sent.reply.done():
            return _json({"message": "Already acknowledged", "code": 40060}, 400)
        channel = int(sent.payload["channel_id"])
        faulty = any(fault.channel == channel and fault.route == "reply" for fault in self.faults)
        # Only under a fault, so that a slow machine cannot fail a test that is about something else.
        if sent.late + faulty * (time.perf_counter() - sent.at) > ANSWER_WITHIN:
            sent.expired = True
            return _json({"message": "Unknown interaction", "code": 10062}, 404)
        kind, data = body["type"], body.get("data", {})
        # A reply that is no message leaves the pressed one as the original.
        pressed = sent.payload.get("message", {}).get("id")
        made = pressed if pressed and kind not in (MESSAGE, DEFERRED) else self._new_id()
        if failure := self._hear(request, "reply", channel, made, data):
            return failure
        del self._waiting[id]
        sent.reply.set_result(Heard("reply", data, "", kind=kind, message_id=made))
        answer: dict[str, Any] = {"interaction": {"id": id, "type": 2, "response_message_id": made}}
        if kind in (MESSAGE, UPDATE):
            answer["resource"] = {
                "type": kind,
                "message": self._changed(channel, made, data, as_an_answer=True),
            }
        return _json(answer)

    def _hear(
        self, request: web.Request, route: str, channel: int, id: str, body: dict[str, Any]
    ) -> web.Response | None:
        for fault in self.faults:
            if (fault.route, fault.channel) == (route, channel) and fault.times:
                fault.times -= 1
                if fault.status == RESET and request.transport:
                    request.transport.abort()
                error = {"message": "Fault", "code": fault.code, "retry_after": 0.2, "global": False}
                # discord.py retries a 429 only if it came through Discord's proxy.
                return _json(error, fault.status or 500, Via="stand-in")
        if self.keeps:
            self.heard[channel].append(
                Heard(route, body, request.headers.get("Authorization", ""), message_id=id)
            )
        return None


@asynccontextmanager
async def stand_in() -> AsyncIterator[StandIn]:
    discord, app = StandIn(), web.Application(client_max_size=16 * 2**20)
    app.add_routes([web.route("*", "/api/{path:.*}", discord.api), web.get("/", discord.gateway)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord
    finally:
        await runner.cleanup()
