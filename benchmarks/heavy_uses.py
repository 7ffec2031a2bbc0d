"""The heaviest use of each command that the limits allow, as one table's evening."""

import io
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from PIL import Image

from bot.pictures.cropping import MEGAPIXELS
from rules import limits
from rules.sheets.foe_lists import ENTRIES

SKILLS = ["S" + "".join(letters) for letters in itertools.product("bcfgklmnz", repeat=2)][: limits.SKILLS]
DICE = f"{limits.DICE}d{limits.FACES}"
HALF = limits.COMBATANTS // 2
_OWN = {"hunter": "init 9, pa 99, dex 90", "resolution": "score 99, defence 100"}
_ATTACK = {"hunter": 95, "resolution": 100}


class Use(NamedTuple):
    command: str
    options: dict[str, Any]
    typing: str = ""  # the option being typed, for a suggestion

    @property
    def upload(self) -> tuple[str, bytes]:
        """The option that holds a file, and that file."""
        return next((each for each in self.options.items() if isinstance(each[1], bytes)), ("", b""))


def _use(command: str, **options: Any) -> Use:
    return Use(command, {name.rstrip("_"): value for name, value in options.items()})


def _full_sheet(system: str) -> str:
    skills = (f"{skill} 50" for skill in SKILLS)
    weapons = (
        f"weapon Staff {letter}, attack {_ATTACK[system]}, damage 100d1, area" for letter in "ABCDEFGHIJKL"
    )
    return ", ".join((_OWN[system], "hp 9999, reduction 99", *skills, *weapons))


def _full_fight(system: str) -> Iterator[Use]:
    yield _use("init start", system=system)
    for name, side in (("Mage", "party"), ("Rat", "foes")):
        yield _use("sheet set", name=name, stats=_full_sheet(system), system=system, bestiary=True)
        for skill in SKILLS[: limits.TECHNIQUES]:
            yield _use(
                "sheet action",
                name=name,
                stats=f"action {skill}, cost 1, harm 100d1",
                system=system,
                bestiary=True,
            )
        for skill in SKILLS[-limits.ITEMS :]:
            stats = f"item {skill}, count 99, skill 95, harm 100d1, area, leech, effect {SKILLS[0]}"
            yield _use("sheet item", name=name, stats=stats, system=system, bestiary=True)
        yield _use("init add", name=name, count=HALF, side=side)
    changes = ", ".join(("hp -1", *(f"{skill} +1" for skill in SKILLS)))
    for skill in SKILLS[: limits.EFFECTS]:
        yield _use("effect add", target="*", name=skill, stats=changes)
    yield _use("init next")
    yield _use("forecast")


def _fighting() -> Iterator[Use]:
    yield _use("attack", as_="Mage*", target="Rat*", times=99)
    yield _use("attack", as_="Mage 1", target="Rat*", times=limits.BLOWS // HALF, cost=0, force=True)
    yield _use("attack", as_="Mage*", target="Rat 1", times=99, cost=0, force=True)
    yield _use("attack", as_="Mage*", target="Rat 1", times=limits.BATCH // HALF, cost=0, force=True)
    yield _use("attack", as_="Mage 1", target="Rat 1", times=99, cost=0, force=True)
    for mages in ("Mage*", "Mage *0, Mage *1"):
        yield _use("charge", as_=mages, target="Rat*", force=True)
        yield _use("act", as_=mages, action=SKILLS[0], target="Rat*", force=True)
    yield _use("act", as_="Mage*", action=SKILLS[0], target="Rat 1", force=True)
    yield _use("act", as_="Mage *0, Mage *1", action=SKILLS[-1], target="Rat*", force=True)
    yield _use("move", as_="*", times=99, cost=0, force=True)
    yield _use("dodge", as_="*", standing="always")
    yield _use("attack", as_="Mage 1", target="Rat*", times=limits.BLOWS // HALF, cost=0, force=True)
    yield _use("delay", as_="*", force=True)
    yield _use("ambush", as_="Mage*", force=True)
    yield _use("odds", as_="Mage 1", target="Rat 1")
    yield _use("done", as_="*")
    yield from [_use("init next")] * 3
    yield _use("init roll", as_="*")


def _picturing(system: str) -> Iterator[Use]:
    """Portraits on every token, and all the terrain allowed. The field stays, so the rulings redraw it."""
    photo = io.BytesIO()
    Image.radial_gradient("L").resize((5000, MEGAPIXELS * 200)).convert("RGBA").save(photo, "PNG")
    for name in ("Mage", "Rat"):
        yield _use("sheet portrait", name=name, system=system, bestiary=True, image=photo.getvalue())
    for n in range(limits.STRETCHES):
        kind = ("rough", "water")[n % 2]
        yield _use("gm terrain", kind=kind, from_=5 * n, to=5 * n + 4, name=SKILLS[n].ljust(limits.NAME, "m"))
    for n in range(1, HALF + 1):
        yield _use("gm place", target=f"Mage {n}, Rat {n}", at=str(2 * n))
    yield _use("gm field")


def _ruling() -> Iterator[Use]:
    for entry in ("hp 9999, ", "Sbb 40, ", "damage 1d6, "):
        for count in (limits.LINE // len(entry), limits.SETTINGS // limits.COMBATANTS):
            yield _use("gm set", target="*", stats=entry * count)
    yield _use("gm set", target="Mage *1", stats="hp 9999, " * 440)
    for names in (
        "*," * 2000,
        "R," * 2000,
        "Rat 1," * 660,
        ",".join("*" * n + "a*" for n in range(1, 80)),
    ):
        yield _use("gm damage", target=names, amount=DICE.replace("1000", "1"))
    yield _use("gm heal", target="*", amount=DICE)
    yield _use("gm give", target="*", stats=", ".join(f"item {skill}" for skill in SKILLS[-30:]))
    yield _use("gm contact", target="Mage*", with_="Rat*")
    yield _use("gm wound", target="*", note="n" * limits.NOTE)
    yield _use("gm order", target="Rat*", before="Mage 1")
    yield _use("gm hide", target="Rat*")
    yield _use("gm reveal", target="*")
    yield _use("effect remove", target="*", name=SKILLS[0])
    yield from [_use("gm damage", target="*", amount="100")] * limits.UNDO


def _looking_back() -> Iterator[Use]:
    yield Use("undo", {"steps": "170"}, typing="steps")
    yield Use("gm cancel", {"step": ""}, typing="step")
    yield Use("attack", {"target": "Rat 1," * 16}, typing="target")
    yield _use("undo", steps=190)
    yield _use("redo")
    yield _use("init show")
    yield _use("init export")
    yield _use("init log")
    yield _use("init log", story=True)
    yield _use("init remove", target="Rat*")
    yield _use("init end", force=True)


def _camping() -> Iterator[Use]:
    """A full party of full sheets, between its fights."""
    yield _use("campaign start", name="Camp", system="hunter")
    for number in range(limits.COMBATANTS):
        yield _use("campaign join", name=f"Mage {number}", stats=_full_sheet("hunter"))
    changes = ", ".join(f"{skill} +1" for skill in SKILLS)
    for skill in SKILLS[: limits.EFFECTS]:
        yield _use("effect add", target="*", name=skill, stats=changes)
    yield from [_use("gm damage", target="*", amount="100")] * 3
    yield _use("undo")
    yield _use("party")
    yield _use("sheet history", name="Mage 1")
    yield _use("init start", party=True)
    yield _use("init end")


def _shelving() -> Iterator[Use]:
    rows = (f"Rat {n}," + ",".join(str(n % 90 + at) for at in range(len(SKILLS))) for n in range(1990))
    file = "\n".join((f"name,{','.join(SKILLS)}", *rows)).encode()
    for _ in range(2):
        yield _use("sheet import", file=file, system="hunter", bestiary=True, replace=True)
    yield _use("sheet list", bestiary=True)
    yield _use("sheet export", format="xlsx", bestiary=True)
    yield _use("init start", system="hunter")
    yield Use("init add", {"name": "Rat"}, typing="name")
    yield _use("init add", name="Rta 17")
    yield _use("init add", name=" et ".join(f"2 Rtas {n}" for n in range(ENTRIES)))
    yield _use("encounter save", name="Nid", foes=", ".join(f"3 Rat {n}" for n in range(ENTRIES)))
    yield _use("init add", name="Nid")
    yield _use("encounter save", name="Nid")
    yield _use("undo")
    yield _use("init add", name="Nid")
    yield _use("sheet show", name="Rta 17", bestiary=True)
    yield _use("init join", name="Aude", stats="PV " * 1330)
    yield _use("roll", formula="5d1000!", times=20)
    yield _use("help")


def evening() -> Iterator[Use]:
    for system in _OWN:
        yield from itertools.chain(
            _full_fight(system), _fighting(), _picturing(system), _ruling(), _looking_back()
        )
    yield from _camping()
    yield from _shelving()
    yield _use("campaign export")
