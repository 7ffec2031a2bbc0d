"""Whatever a stranger does, nobody else's stored data changes, and no secret reaches the stranger."""

import io
import random
import re
import zipfile

import pytest

from bot.discord.slash import runnable_commands
from bot.store import campaigns, tables
from tests.support.club import choices
from tests.support.pictures import RED, picture
from tests.support.reading import controls, read
from tests.support.saved_sheets import leave_to_sort

# Each is in one private place, and nothing that the stranger types.
SECRETS = ("Traitor", "Xiphos", "Zorglub", "Quasar", "Nadir", "7919", "8573", "4242")
PLACES = ("table", "crypt", "cave")
_NAMES = (
    "Walhalla",
    "table",
    "Aude",
    "Gunther",
    "Liche",
    "Pont",
    "Poison",
    "Poi",
    "party",
    "foes",
    "*",
    "Cyr",
    "Bandit",
    "stash",
)
_WORDS = {
    "stats": ("init 9, hp 5, Sabre 60% 1d8", "status=dead", "hp=1", "budget=-3", "item Corde", "notes=none"),
    "amount": ("3", "99"),
    "item": ("Qui", "Corde"),
    "action": ("take", "give", "medicine", "other"),
    "skill": ("Xi", "50"),
    "formula": ("1d6",),
    "value": ("open", "numbers"),
}
_OWNED = [
    tables.METADATA.tables[name]
    for name in ("character", "portrait", "encounter", "saved_effect", "member", "sheet_change")
]


async def prepare(club):
    """An ended fight in one channel, an open one in another, and all that their people keep."""
    await club.do(
        'gm: /sheet set name:Liche system:hunter bestiary:true stats:"init 9, hp 7919, Notes: Quasar"',
        'gm: /sheet set name:Ada system:hunter stats:"init 9, Notes: Quasar"',
        "gm: /encounter save name:Nadir system:hunter foes:Liche",
        "gm: /encounter save name:Pont system:hunter foes:Liche",
        "gm: /effect save name:Poison system:hunter rounds:4242",
        "gm: /init start system:hunter",
        'alice: /init join name:Aude stats:"init 13, hp 7/12, Xiphos 8573, Notes: Traitor"',
        'alice: /sheet weapon name:Aude stats:"weapon Pic, attack 9, weapon Dague, attack 9"',
        "gm: /init end force:true",
        "gm: /gm rules name:trust value:strict",
        'gm: /sheet set name:Aude stats:"Escalade 4242"',
        "gm: /effect add target:Aude name:Fièvre",
        'gm: /gm give target:stash stats:"9 Quinces"',
        "alice: [Stash]",
        "gm: /campaign ban user:dan",
        "gm: /campaign newcomers welcome:false",  # or the stranger would soon be a player
        "gm: /campaign start name:Walhalla system:hunter",
        'bob: /campaign join name:Basile stats:"init 1, hp 9, Xiphos 8573, Notes: Traitor"',
        "bob: [Walhalla]",
        "gm: /campaign newcomers welcome:false",
        "gm: /campaign offer user:bob name:Ada",
        "gm: /party",
        "gm: /campaign offer user:bob name:Medic",
    )
    # Each page of an editor, left open.
    await leave_to_sort(club, "init 4242", "Traitor")
    for presses in ((), ("[Weapons]", "[Open…] Dague"), ("[Sort",), ("[Sort", "[Another line…] Traitor")):
        await club.do("alice: /sheet show", *(f"alice: {each}" for each in presses))
    await club.do("alice: /sheet portrait name:Aude", image=("aude.png", picture(RED)))
    club.enter("crypt")
    await club.do(
        "gm: /init start system:hunter",
        'bob: /init join name:Gunther stats:"init 1, hp 900, Xiphos 8573, Notes: Traitor"',
        'gm: /init add name:Zorglub hidden:true stats:"init 3, hp 7919"',
        "gm: /init next",
    )


async def others_rows(club):
    """What belongs to other people, then the GM's campaigns: their settings, GMs, channels and bans."""
    db, carol, gm = club.bot.table.db, club.member("carol").id, club.member("gm").id
    # Anyone may join the open fight, and then settle a tie of their own, which its campaign remembers.
    asked = [(t, t.select().with_only_columns(*(c for c in t.c if c.name != "ahead_of"))) for t in _OWNED]
    owned = [await db.read(rows.where(t.c.owner != carol).order_by(*t.primary_key)) for t, rows in asked]
    theirs = sorted(each for each in await campaigns.run_by(db, club.guild.id, gm) if each.gms[0] == gm)
    return owned, [
        (c, await campaigns.channels_of(db, c.id), await campaigns.banned(db, c.id)) for c in theirs
    ]


class Stranger:
    def __init__(self, club, seed):
        self.club, self.random = club, random.Random(seed)
        self.learnt, self.accepted, self.pressed = [], set(), set()

    def value(self, option):
        pick = self.random.choice
        if option.choices:
            return pick([choice.value for choice in option.choices if choice.value != "resolution"])
        return {
            "boolean": lambda: self.random.random() < 0.7,
            "integer": lambda: pick((1, 2, 3)),
            "user": lambda: self.club.member(pick(("alice", "bob", "gm", "carol"))),
            "role": lambda: None,
            "attachment": lambda: pick((("x.csv", b"name,init,hp\nAude,1,1\n"), ("x.png", picture(RED)))),
            "string": lambda: pick(_WORDS.get(option.name, _NAMES)),
        }[option.type.name]()

    async def type_in(self, command):
        chance = min(0.5, 1.5 / max(1, len(command.parameters)))
        given = [option for option in command.parameters if option.required or self.random.random() < chance]
        options = {o.display_name: value for o in given if (value := self.value(o)) is not None}
        for option in command.parameters:
            if option.autocomplete and self.random.random() < 0.5:
                filled = {name: value for name, value in options.items() if isinstance(value, str | bool)}
                filled.pop(option.display_name, None)
                name = command.qualified_name
                self.learnt += await self.club.suggestions("carol", name, option.display_name, **filled)
        reply = await self.club.attempt(f"carol: /{command.qualified_name}", **options)
        self.accepted |= set() if reply.refused else {command.qualified_name}
        await self.follow(reply)

    async def press(self, message, control):
        self.pressed.add(control["custom_id"].split(":")[5])
        offered = choices(self.club, control, "carol", "gm")
        values = [self.random.choice(offered)] if offered else ()
        await self.follow(await self.club.press("carol", message, control, values), presses=False)

    async def follow(self, reply, *, presses=True):
        """Read the answer's files, fill its form, or press one of its buttons."""
        for answer in filter(None, (reply.result.response, *reply.result.followups)):
            for attachment in answer.attachments:
                self.learnt.append(_as_text(await attachment.read()))
        if reply.result.modal:
            self.learnt.append(str([box.get("value", box.get("options")) for box in reply.form.values()]))
            boxes = [id for id, box in reply.form.items() if "options" not in box and box.get("required")]
            await self.club.fill("carol", **{id: self.random.choice(_WORDS.get(id, _NAMES)) for id in boxes})
        elif presses and (offered := [(m, c) for m in reply.messages for c in controls(m)]):
            await self.press(*self.random.choice(offered))


def _as_text(data):
    if zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            data = b"".join(map(book.read, book.namelist()))
    return "" if data.startswith(b"\x89PNG") else data.decode(errors="ignore")


@pytest.mark.parametrize(("seed", "role"), list(enumerate(("no role", "another's role", "its own role"))))
async def test_a_stranger_changes_and_learns_nothing(club, seed, role):
    club.any_dice(seed)
    if role != "no role":
        named = club.guild.default_role if role == "its own role" else club.guild.create_role("GMs")
        await club.do("admin: /server role", role=named)
    await prepare(club)
    stored, stranger = await others_rows(club), Stranger(club, seed)
    commands = list(runnable_commands(club.bot.tree))

    for place in PLACES:
        club.enter(place)
        # The others' private ones too, as if they were still open to it.
        screens = {message.id: message for who in ("gm", "alice", "bob") for message in club.messages(who)}
        for message in screens.values():
            for control in controls(message):
                await stranger.press(message, control)
        # As a bystander, as the GM of a fight of its own, then after that fight.
        for opening in ("/party", "/init start party:true", "/init end force:true"):
            await club.attempt(f"carol: {opening}")
            for command in stranger.random.sample(commands, len(commands)):
                takes_over = (role, place, command.qualified_name) == ("its own role", "crypt", "gm share")
                if not takes_over:  # which is what the role is for, and is done in public
                    await stranger.type_in(command)
            for line in (
                "/init add name:Aude owner:alice",
                "/gm share user:carol",
                "/gm set target:* stats:hp=0",
            ):
                if place != "crypt":
                    await club.attempt(f"carol: {line}")
            assert await others_rows(club) == stored, (place, opening)
        stranger.learnt += map(read, club.messages("carol"))

    words = set(re.findall(r"\w+", " ".join(stranger.learnt)))
    assert not words.intersection(SECRETS)
    assert {"open-form", "remove-piece", "apply-line", "copy-sheet", "accept-ready-made"} <= stranger.pressed
    assert "stash-form" in stranger.pressed
    assert len(stranger.accepted) > len(commands) / 3 and len(stranger.pressed) > 12


async def test_a_refusal_does_not_tell_whether_the_character_exists(club):
    await club.do('bob: /sheet set name:Gunther system:hunter stats:"init 13"', "carol: /init start")
    refusals = [await club.refusal(f"carol: /init add name:{name} owner:bob") for name in ("Gunther", "Otto")]
    assert refusals[0] == refusals[1]
