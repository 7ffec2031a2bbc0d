"""No run of gifts, takings, sharings, undos, restarts and simultaneous presses makes or loses a coin."""

import random
from collections import Counter

import pytest
from sqlmodel import select

from bot.library import sheets
from bot.store import campaigns, characters
from bot.store.tables import SheetList, StepRow
from tests.support.reading import controls, label

PLAYERS = {"alice": "Aude", "bob": "Bran", "dan": "Cyr"}
PURSE, ON_A_FOE = 100, 7
CHANNELS = ("table", "crypt")  # a fight may be open in either, while the rest of the party is in the scene


def coins(things):
    return sum(thing.count for thing in things if thing.name == "crowns")


class Evening:
    def __init__(self, club, seed):
        self.club, self.random, self.done = club, random.Random(seed), Counter()
        self.looted = {}  # by fight: what has left its foes

    async def begin(self):
        club = self.club
        await club.do("gm: /campaign start name:Nuit system:hunter")
        for n, (who, name) in enumerate(PLAYERS.items()):
            stats = f"init {20 - n}, hp 9, pa 90, item crowns, count {PURSE}"
            await club.do(f'{who}: /campaign join name:{name} stats:"{stats}"')
        club.enter("crypt")
        await club.do("gm: /campaign here name:Nuit")

    async def made(self):
        """All the coins of the characters and the stash, less those that came from foes."""
        club, table = self.club, self.club.bot.table
        total = sum(
            coins(each.stash)
            for each in await campaigns.run_by(table.db, club.guild.id, club.member("gm").id)
        )
        for who in PLAYERS:
            for saved in await characters.in_list(table.db, SheetList(club.guild.id, club.member(who).id)):
                total += coins((await sheets.present_sheet(table, saved)).items)
        for place in CHANNELS:
            club.enter(place)
            if record := await club.record():
                foes = [c for c in record.fight.combatants if c.owner is None]
                self.looted[record.id] = sum(ON_A_FOE - coins(foe.sheet.items) for foe in foes)
        return total - sum(self.looted.values())

    def deal(self):
        who, name = self.random.choice(list(PLAYERS.items()))
        action, amount = (
            self.random.choice(("give", "give", "take")),
            self.random.choice((1, 3, 7, 20, "all")),
        )
        other = self.random.choice(("stash", "stash", "stash", "Garde", *PLAYERS.values()))
        line = f"/act action:{action} item:crowns amount:{amount} target:{other}"
        return self.random.choice((f"{who}: {line}", f"gm: {line} as:{name} force:true"))

    async def attempt(self, kind, line):
        reply = await self.club.attempt(line)
        self.done[kind] += not reply.refused
        return reply

    def shown(self, who, wanted):
        found = [(m, c) for m in self.club.messages(who) for c in controls(m) if label(c).startswith(wanted)]
        return found[-1] if found else None

    async def press(self, who, *labels):
        """Go through these buttons, and tell whether the last has opened a form."""
        for wanted in labels:
            if not (found := self.shown(who, wanted)) or (await self.club.press(who, *found)).refused:
                return False
        return bool(self.club.last.result.modal)

    async def by_the_stashs_buttons(self):
        club, who = self.club, self.random.choice(list(PLAYERS))
        await club.attempt(f"{who}: /party")
        if await self.press(who, "Stash", what := self.random.choice(("Take out", "Put in", "Share out"))):
            thing = club.last.form["thing"]["options"][0]["label"]
            reply = await club.fill(who, thing=thing, amount=self.random.choice(("", "5", "9", "all")))
            self.done[what] += not reply.refused

    async def a_fight(self):
        club = self.club
        if await club.state():
            await club.attempt("gm: /gm damage target:foes amount:99")
            await club.attempt("gm: /init end force:true")
            if self.random.random() < 0.8 and await self.press("gm", "Loot"):
                self.done["loot"] += not (await club.fill("gm")).refused
            return
        await club.attempt("gm: /init start")
        for who in self.random.sample(list(PLAYERS), 2):
            await club.attempt(f"{who}: /init join")
        await club.attempt(f'gm: /init add name:Garde stats:"init 1, hp 5, item crowns, count {ON_A_FOE}"')
        await club.attempt("gm: /init next")

    async def all_at_once(self):
        club, before = self.club, await self.steps()
        if undo := self.shown("gm", "Undo"):
            club.press_without_waiting("gm", *undo)
            club.press_without_waiting("gm", *undo)
        for _ in range(6):
            club.enter(self.random.choice(CHANNELS))
            club.type_without_waiting(self.deal())
        await club.env.settle()
        assert not club.env.errors
        self.done["at once"] += await self.steps() > before + 2

    async def steps(self):
        return len(await self.club.bot.table.db.read(select(StepRow.version)))

    async def step(self):
        club, pick = self.club, self.random.choice
        club.enter(pick(CHANNELS))
        who, name = pick(list(PLAYERS.items()))
        moves = {
            lambda: self.attempt("deal", self.deal()): 6,
            lambda: self.attempt("undo", f"gm: /undo steps:{pick((1, 1, 2, 5))}"): 3,
            lambda: self.attempt("redo", "gm: /redo"): 1,
            lambda: self.attempt("leave", f"{who}: /init remove target:{name}"): 1,
            lambda: self.attempt("join", f"{who}: {pick(('/init join', '/campaign join'))}"): 1,
            self.by_the_stashs_buttons: 4,
            self.a_fight: 2,
            self.all_at_once: 2,
            club.restart: 0.2,
        }
        await self.random.choices(list(moves), list(moves.values()))[0]()


@pytest.mark.parametrize("seed", range(3))
async def test_no_coin_is_made_or_lost(each_club, seed):
    each_club.any_dice(seed)
    evening = Evening(each_club, seed)
    await evening.begin()
    for step in range(120):
        await evening.step()
        assert await evening.made() == PURSE * len(PLAYERS), f"step {step}: {each_club.last.text}"
    assert all(evening.done[kind] for kind in ("deal", "undo", "Share out", "at once")), evening.done
