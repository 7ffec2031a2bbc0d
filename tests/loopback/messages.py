"""The messages that the stand-in holds, and what an edit does to their files."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

BOT: dict[str, Any] = {
    "id": "1000",
    "username": "Tenancier",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
_FIRST_ID = 2**22  # an upload is listed by its place among the request's files, and a kept one by its id
_PLAIN = {"pinned": False, "mention_everyone": False, "tts": False, "edited_timestamp": None, "type": 0}


def uploads_in(body: dict[str, Any]) -> list[str]:
    return [file["filename"] for file in body.get("attachments") or () if int(file["id"]) < _FIRST_ID]


@dataclass
class Message:
    channel: int
    id: str
    body: dict[str, Any] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)  # each one's id, by its name

    def change(self, body: dict[str, Any], new_id: Callable[[], str], *, as_an_answer: bool = False) -> None:
        """An answer to a press loses the files that it does not list. Another edit keeps them."""
        self.body = self.body | body
        if "attachments" in body or as_an_answer:
            listed = {file["filename"]: str(file["id"]) for file in body.get("attachments") or ()}
            kept = {name: id for name, id in self.files.items() if listed.get(name) == id}
            self.files = kept | {name: new_id() for name in uploads_in(body)}

    def payload(self) -> dict[str, Any]:
        """Discord sends the whole message back, less the attachments that its embeds show."""
        links = {
            name: f"https://cdn.invalid/attachments/{self.channel}/{id}/{name}?ex=1"
            for name, id in self.files.items()
        }
        embeds = [dict(embed) for embed in self.body.get("embeds") or ()]
        for embed in embeds:
            for place in embed.keys() & {"image", "thumbnail"}:
                embed[place] = {"url": links.pop(embed[place]["url"].removeprefix("attachment://"), "")}
        attachments = [
            {"id": self.files[name], "filename": name, "size": 1, "url": url, "proxy_url": url}
            for name, url in links.items()
        ]
        return _PLAIN | {
            "id": self.id,
            "channel_id": str(self.channel),
            "author": BOT,
            "mentions": [],
            "mention_roles": [],
            "content": self.body.get("content") or "",
            "flags": self.body.get("flags", 0),
            "components": self.body.get("components") or [],
            "embeds": embeds,
            "attachments": attachments,
        }
