"""Write this version's fixtures, which later ones must still open: `python -m scripts.fixtures`.

A real process plays a short evening in each game. Its database is kept, with what it must answer afterwards.
Add to both whatever the release has begun to store.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
import tempfile
import tomllib
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from PIL import Image

from bot.store import fights
from bot.store.database import Database
from tests.loopback.discord_stand_in import StandIn, stand_in
from tests.loopback.process import ROOT, Process
from tests.loopback.promises import Json, outline, public_names, summary

GM, ALICE, BOB, CAROL = 1, 2, 3, 4
TWIN = "Sosie"
ATTACHMENT = 11  # a kind of option


class Cast(NamedTuple):
    system: str
    table: int  # the channel of a fight under way
    inn: int  # that of a party between two fights
    hero: str
    ally: str
    returning: str
    speed: str  # the key that orders the turns
    skill: int
    place: str


CASTS = (
    Cast("hunter", 1, 3, "Gunther", "Ilse", "Éloïse", "init", 60, "Crypte"),
    Cast("resolution", 2, 4, "Aude", "Bran", "Maëlle", "score", 2, "Gué"),
)


def typed(channel: int, user: int, command: str, *says: str, **options: object) -> Json:
    return {"channel": channel, "user": user, "command": command, "options": options, "says": says}


def evening(cast: Cast, portrait: Json) -> Iterator[Json]:
    table, inn = cast.table, cast.inn

    def stats(speed: int) -> str:
        return f"{cast.speed} {speed}, hp 40, attack {cast.skill}, damage 2, ranged"

    yield typed(table, GM, "init start", system=cast.system)
    yield typed(table, GM, "effect save", name="Nausée", stats="attack=-1")
    yield typed(table, ALICE, "init join", name=cast.hero, stats=stats(6))
    yield typed(table, ALICE, "sheet portrait", name=cast.hero) | {"image": portrait}
    yield typed(table, ALICE, "sheet item", name=cast.hero, stats="item Baume, count 3, heal 2")
    yield typed(table, BOB, "init join", name=cast.ally, stats=f"{stats(5)}, form Loup (reduction +1)")
    yield typed(
        table, BOB, "sheet action", name=cast.ally, stats="action Cri, cost 1, effect Rage (damage +1)"
    )
    yield typed(table, GM, "init add", name="Garde", count=2, stats=stats(2), distance=4)
    yield typed(table, GM, "gm terrain", kind="rough", name="Ronces", **{"from": 2, "to": 3})
    yield typed(table, GM, "encounter save", name=cast.place)
    yield typed(table, GM, "init auto", always=True)
    yield typed(table, GM, "init next")
    yield typed(table, GM, "effect add", target="Garde 1", name="Nausée", rounds=3)
    yield typed(table, GM, "gm damage", target=cast.hero, amount="5", raw=True)
    yield typed(table, ALICE, "act", action="Baume")
    yield typed(table, GM, "gm damage", target="Garde 2", amount="3", raw=True)
    yield typed(table, GM, "undo")
    yield typed(table, BOB, "plan", action="Cri", target=cast.ally)

    yield typed(inn, GM, "init start", system=cast.system)
    yield typed(inn, CAROL, "init join", name=cast.returning, stats=stats(4))
    yield typed(inn, CAROL, "init join", name=TWIN, stats=f"{stats(4)}, weak silver")
    if cast.system == "hunter":  # a tie, which the campaign remembers
        yield typed(inn, GM, "gm order", target=TWIN, before=cast.returning)
    yield typed(inn, GM, "init end")
    yield typed(inn, GM, "gm give", target="stash", stats="30 couronnes")
    yield typed(inn, GM, "gm set", target="party", stats="xp+=25")
    yield typed(inn, GM, "effect add", target="party", name="Ivre", rounds=1, stats="attack=-1")


def afterwards(cast: Cast, discord: StandIn) -> Iterator[Json]:
    """Yield what a later version must answer with the database. No claim may depend on the dice."""
    table, inn = cast.table, cast.inn
    rows = (row for heard in discord.heard[table] for row in heard.body.get("components") or ())
    buttons = {part.get("label"): part["custom_id"] for row in rows for part in row["components"]}
    done = next(id for label, id in buttons.items() if label and label.startswith("Done"))

    yield typed(table, ALICE, "sheet show", "Baume, count 2", "37/40", name=cast.hero) | {"portrait": True}
    yield typed(table, GM, "init show", "Nausée", "Ronces", "play themselves")
    yield typed(table, GM, "effect list", "Nausée")
    yield typed(table, BOB, "plan", cast.ally, "Cri")
    yield typed(table, BOB, "sheet show", "Loup", "Rage", name=cast.ally)
    says = [f"Planned for **{cast.ally}**", "Rage", "Played automatically"]
    yield {"channel": table, "user": ALICE, "button": done, "says": says}
    yield typed(table, GM, "undo", "takes back")

    yield typed(inn, CAROL, "party", cast.returning, "next fight: Ivre", "XP 25", "couronnes ×30")
    yield typed(inn, GM, "init start", "Garde ×2", encounter=cast.place)
    yield typed(inn, CAROL, "init join", cast.returning, "Ivre", name=cast.returning)
    yield typed(inn, CAROL, "init join", TWIN, name=TWIN)
    yield typed(inn, CAROL, "sheet history", "XP", name=TWIN)
    yield typed(inn, GM, "init show", "Ronces")


@asynccontextmanager
async def uploaded_picture() -> AsyncIterator[Json]:
    file = BytesIO()
    Image.new("RGB", (64, 64), "red").save(file, "PNG")

    async def download(_: web.BaseRequest) -> web.Response:
        return web.Response(body=file.getvalue())

    async with RawTestServer(download) as server:
        url = str(server.make_url("/me.png"))
        yield {"id": "1", "filename": "me.png", "size": file.tell(), "url": url, "proxy_url": url}


async def play(discord: StandIn, line: Json) -> None:
    sent = discord.slash(line["channel"], line["command"], line["options"], user=line["user"])
    if image := line.get("image"):
        data = sent.payload["data"]
        data["options"][0]["options"].append({"name": "image", "type": ATTACHMENT, "value": image["id"]})
        data["resolved"] = {"attachments": {image["id"]: image}}
    await discord.answer(sent)
    await asyncio.sleep(0.6)  # for what follows the reply
    if image:
        await discord.until(lambda: discord.heard[line["channel"]][-1].body.get("attachments"))
    if refusals := [heard.text for heard in discord.heard[line["channel"]] if heard.text.startswith("⛔")]:
        raise RuntimeError(line, *refusals)


async def history(file: Path) -> dict[str, list[str]]:
    """Return each channel's fight at every depth that undo and redo can reach."""
    db, found = Database(f"sqlite:///{file}"), {}
    await db.open()
    for channel in (channel for cast in CASTS for channel in (cast.table, cast.inn)):
        record = await fights.latest(db, channel)
        assert record is not None
        depths = range(record.floor, record.top + 1)
        found[str(channel)] = [summary(await fights.fight_at(db, record, depth)) for depth in depths]
    await db.close()
    return found


def write(file: Path, data: Json | list[Json]) -> None:
    """Write JSON with one entry on each line."""

    def text(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    if isinstance(data, dict):
        ends, lines = "{}", [f"{text(key)}: {text(value)}" for key, value in data.items()]
    else:
        ends, lines = "[]", list(map(text, data))
    file.write_text(f"{ends[0]}\n  " + ",\n  ".join(lines) + f"\n{ends[1]}\n", encoding="utf-8", newline="\n")


async def main(folder: Path, scratch: Path) -> None:
    async with (
        stand_in() as discord,
        uploaded_picture() as portrait,
        Process(discord, scratch, "run").running(),
    ):
        for cast in CASTS:
            for line in evening(cast, portrait):
                await play(discord, line)
    write(folder / "commands.json", outline(discord.commands))
    write(folder / "names.json", public_names())
    write(folder / "answers.json", [line for cast in CASTS for line in afterwards(cast, discord)])
    write(folder / "history.json", await history(scratch / "tenancier.db"))
    with closing(sqlite3.connect(scratch / "tenancier.db")) as db:
        db.execute("VACUUM INTO ?", [str(folder / "tenancier.db")])


if __name__ == "__main__":
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    folder = ROOT / "tests" / "fixtures" / version
    if folder.exists():
        sys.exit(f"{folder} exists, and a release's fixtures never change: raise the version first.")
    with tempfile.TemporaryDirectory() as scratch:
        # Moved into place once whole, so that a failed run can be tried again.
        draft = Path(scratch, "fixtures")
        draft.mkdir()
        asyncio.run(main(draft, Path(scratch)))
        shutil.move(draft, folder)
