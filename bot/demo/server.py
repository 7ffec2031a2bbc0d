"""What the practice table adds to simcord's server. It leans on simcord's insides, hence the exact pin."""

import asyncio
import json
from importlib.resources import files
from typing import Any, ClassVar

from aiohttp import web
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo.retouches import retouched
from bot.demo.stage import Stage
from bot.discord.slash import (
    ENGLISH,
    command_id,
    option_description,
    option_name,
    runnable_commands,
    spoken_command,
)

_SCRIPTS = ("/practice.js", "/following.js", "/resending.js", "/waiting.js")
_OURS = dict.fromkeys(_SCRIPTS, "application/javascript") | {"/practice.css": "text/css"}
_WORDS = ("you-are", "switching", "awaited", "news", "newcomer-button")
_PLAYS = ("click", "select", "modal_submit", "run_command")


class PracticeServer(PreviewServer):
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | dict.fromkeys((*_OURS, "/practice.json"), "")

    def __init__(self, stage: Stage, preview: Preview, port: int) -> None:
        super().__init__(preview, port)
        self._stage = stage
        self._acting = asyncio.Lock()
        self._calls_shown = len(stage.env.http_requests)

    async def _static(self, request: web.Request) -> web.Response:
        if request.path == "/practice.json":
            if not self._authorized(request):
                raise web.HTTPUnauthorized
            return web.json_response(await self._situation(), headers=self._SECURITY_HEADERS)
        if kind := _OURS.get(request.path):
            text = files("bot.demo").joinpath(request.path[1:]).read_text(encoding="utf-8")
            return web.Response(text=text, content_type=kind, headers=self._SECURITY_HEADERS)
        response: web.Response = await super()._static(request)
        if response.charset:  # not a font
            response.text = retouched(self._stage.tr, request.path, response.text or "", self._names())
        return response

    def _names(self) -> dict[str, str]:
        """Return each command's first word in the table's language, by its registered one."""
        tr, tree = self._stage.tr, self._stage.bot.tree
        spoken = {c.qualified_name: spoken_command(tr, c)[1:] for c in runnable_commands(tree)}
        return {own.split()[0]: name.split()[0] for own, name in spoken.items()} | {
            ENGLISH("app-make-a-sheet"): tr("app-make-a-sheet")
        }

    async def _situation(self) -> dict[str, Any]:
        stage = self._stage
        awaited = stage.people[await stage.awaited()]
        return {
            "language": stage.tr.language,
            "words": {word: stage.tr.plain(f"demo-{word}", name=awaited.name) for word in _WORDS},
            "awaited": str(awaited.id),
            "newcomer": str(stage.people["newcomer"].id),
        }

    async def _commands(self, request: web.Request) -> web.Response:
        """Serve the picker's list, in the table's language."""
        response: web.Response = await super()._commands(request)
        catalog, tr = json.loads(response.text or ""), self._stage.tr
        commands = {command.qualified_name: command for command in runnable_commands(self._stage.bot.tree)}
        for entry in catalog.get("entries", ()):
            name = entry["invocation"]
            entry |= {
                "invocation": spoken_command(tr, commands[name])[1:],
                "description": tr(command_id(name)),
            }
            for option in entry["options"]:
                option["label"] = option_name(tr, name, option["name"])
                option["description"] = option_description(tr, name, option["name"])
                for choice in option["choices"]:
                    choice["name"] = tr(f"choice-{choice['value']}")
        response.text = json.dumps(catalog)
        return response

    async def _pages(self, request: web.Request) -> Any:
        """Open a page as whoever is awaited."""
        response = await super()._pages(request)
        if response.status == web.HTTPOk.status_code and _switches(request):
            page = self.preview._get_page(json.loads(response.text)["context"]["id"])
            self._hand_over(page, await self._stage.awaited())
            self.preview._publish(page)
            response.text = json.dumps(self.preview._page_payload(page))
        return response

    async def _state(self, request: web.Request) -> Any:
        """Also show what no press of this page caused: a reminder, or a step played in another tab."""
        if self._calls_shown != len(self._stage.env.http_requests) and not self.preview._active_action:
            self._calls_shown = len(self._stage.env.http_requests)
            self.preview._publish_message_pages()
        return await super()._state(request)

    async def _action(self, request: web.Request) -> Any:
        """Take one action at a time: simcord would turn away one that comes during another tab's."""
        async with self._acting:
            return await self._act_and_switch(request)

    async def _act_and_switch(self, request: web.Request) -> Any:
        """Switch viewer before answering, so that the page draws the step only once."""
        page = self.preview._pages.get(request.headers.get("X-Simcord-Context", ""))
        if page is None:
            return await super()._action(request)
        last, shown, was = page.latest_action, page.snapshot["messages"], await self._stage.record()
        response = await super()._action(request)
        if page.latest_action and page.latest_action is not last and page.latest_action.kind in _PLAYS:
            now = await self._stage.record()
            stepped = (now.id, now.version) != (was.id, was.version)
            if stepped and _switches(request) and not _has_to_read(page, shown):
                self._hand_over(page, await self._stage.awaited())
            page.target_id = page.window_end_id = None
            self._calls_shown = len(self._stage.env.http_requests)
            self.preview._publish_message_pages()
        return response

    def _hand_over(self, page: _Page, person: str) -> None:
        if page.viewer is not self._stage.people[person]:
            self.preview._clear_page_assets(page)
            self.preview._reset_queries(page)
            page.viewer = self._stage.people[person]
            page.generation += 1


def _switches(request: web.Request) -> bool:
    return request.cookies.get("switching") != "off"


def _has_to_read(page: _Page, shown: dict[str, Any]) -> bool:
    """Tell whether the page shows a form or a fresh private answer, which would vanish with its reader."""
    newest = [*page.snapshot["messages"].values()][-1]
    return bool(page.modal or (newest["ephemeral"] and newest != shown.get(newest["id"])))
