"""What Discord would reject: its published schema, where at hand, and the limits that it leaves out."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

import jsonschema_rs

SCHEMA = Path(__file__).parents[3] / "shared" / "discord-openapi.json"


@cache
def _spec():
    return json.loads(SCHEMA.read_text(encoding="utf-8"))


@cache
def _routes():
    return {path: re.compile(re.sub(r"\{\w+\}", "[^/]+", path)) for path in _spec()["paths"]}


@cache
def _validator(route, method):
    schema = _spec()["paths"][route][method]["requestBody"]["content"]["application/json"]["schema"]
    return jsonschema_rs.Draft202012Validator({**schema, "components": _spec()["components"]})


def check_schema(method, path, body):
    routes = (route for route, pattern in _routes().items() if pattern.fullmatch(path))
    _check_json(min(routes, key=lambda route: route.count("{")), method, json.dumps(body))


@lru_cache(maxsize=1000)  # every bot registers the same commands
def _check_json(route, method, text):
    # discord.py sends ids as integers, which Discord takes although its schema says strings.
    as_published = json.loads(text, parse_int=lambda n: n if len(n) > 16 else int(n))
    for each in as_published if isinstance(as_published, list) else [as_published]:
        for file in each.get("data", each).get("attachments") or ():
            file["id"] = str(file["id"])
    _validator(route, method.lower()).validate(as_published)


def size(text):
    return len((text or "").encode("utf-16-le")) // 2


def check_message(message):
    assert size(message.get("content")) <= 2000
    total = 0
    for embed in message.get("embeds") or ():
        texts = (embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text"))
        assert all(size(text) <= most for text, most in zip(texts, (256, 4096, 2048), strict=True))
        total += sum(map(size, texts))
    assert total <= 6000
    rows = message.get("components") or []
    controls = [row for row in rows if "content" not in row]  # a form's text is a row too
    parts = [part for row in controls for part in row.get("components") or [row["component"]]]
    ids = [part["custom_id"] for part in parts]
    assert len(rows) <= 5 and all(len(row.get("components", ())) <= 5 for row in rows)
    assert len(ids) == len(set(ids)) and all(size(id) <= 100 for id in ids), ids
    assert all(size(row.get("label")) <= 45 for row in rows)
    for part in parts:
        assert size(part.get("label")) <= 80
        values = [option["value"] for option in part.get("options", ())]
        assert len(values) == len(set(values)) <= 25 and all(size(value) <= 100 for value in values)
    if message.get("content"):
        assert message["allowed_mentions"]["parse"] == [] and "roles" not in message["allowed_mentions"]


def check_request(method, path, body):
    if not body:
        return
    if SCHEMA.exists():
        check_schema(method, path, body)
    if isinstance(body, dict):
        message = body.get("data", body)
        check_message(message)
        choices = message.get("choices", ())
        assert len(choices) <= 25 and all(0 < size(choice["name"]) <= 100 for choice in choices)
        # Android checks an integer option against the label.
        assert all(c["name"] == str(c["value"]) for c in choices if isinstance(c["value"], int))
