"""Random things that people might type, legal or not. Both the rules and the cogs are played with them."""

import random

PLAYERS = {"alice": "Aude", "bob": "Bran"}
# Nothing else in a fight can produce these, so they can be searched for.
HIDDEN = "Zorglub"
SECRETS = ("7919", "8573", "Xiphos")

_SHEETS = {
    "hunter": (
        "init=13 hp=9 dex=60 attack=60 damage=1d6 medicine=60 adrenaline=2 transformed=2d4 lycan",
        "init=13 hp=6 dex=55 attack=70 damage=1d4+1 range=12 magazine=2 medicine=40 armour=heavy reduction=1",
        "per=70 dex=70 hp=12 attack=50 damage=2d4 reach=2 parry area effect=Sort rounds=1",
        "kind=vampire init=15 hp=8 dex=50 attack=55 damage=1d8",
        "hp=4 attack=45 damage=2 pa=1",
    ),
    "resolution": (
        "dice=4 hp=9 survival=2 exploitation=2 defence=2 attack=3 damage=1d4 dual camouflage=3 weapon=sabre",
        "dice=3 hp=6 survival=2 exploitation=1 defence=1 attack=3 damage=3 slow ranged",
        "score=2 hp=8 survival=2 exploitation=4 reach=1 attack=4 damage=1d6 area detection=2",
        "score=2 survival=2 attack=2 defence=3",
        "dice=1 hp=3 attack=2 damage=2",
    ),
}
_SECRET_SHEET = {
    "hunter": "init=13 hp=7919 attack=8573 dex=8573 damage=1 Xiphos=8573",
    "resolution": "score=2 hp=7919 survival=8573 exploitation=1 attack=3 damage=1 Xiphos=8573",
}
_ACTS = {
    "hunter": "order skill medicine medicine equip reload transform shift shadow habilete depassement other",
    "resolution": "ready prayer potion equip stand give take fetch disengage flee flee drain skill other",
}
ITEMS = {
    "Trousse": "count 2, heal 1d4",
    "Grenade": "count 3, skill {skill}, harm 1d4, area, range 9, radius 3",
    "Crocs": "count 4, skill {skill}, harm 3, leech, uses 2, effect Sort, rounds 1",
    "Potion": "count 2, heal 2{stowed}",
    "Corde": "count 1",
}
_ITEM_WORDS = {"hunter": {"skill": 70, "stowed": ""}, "resolution": {"skill": 4, "stowed": ", stowed"}}
_TRACKED = {
    "hunter": ("init=20", "init=2", "declared=2", "ammo=0", "pa=4", "wounds=2"),
    "resolution": (
        "score=4",
        "score=0",
        "rolled=3",
        "opportunity=2",
        "fleeing",
        "ready",
        "prone",
        "dice=none",
    ),
}
_RULES = {
    "hunter": ("dodge_covers all", "overkill no", "bleed_from next", "charge_bonus all", "critical 40"),
    "resolution": ("auto_roll yes", "disengage lenient", "parried_fails yes", "opportunity_orders yes"),
}


class Chaos:
    def __init__(self, system, seed, *, fair=False):
        """A `fair` GM never gives the turn, forces an action or plays several combatants in a step."""
        self.system, self.fair, self.random = system, fair, random.Random(f"{system} {seed}")
        self.has_a_field = seed % 2 == 1

    def pick(self, *choices):
        return self.random.choice(choices)

    def maybe(self, chance, **options):
        return options if self.random.random() < chance else {}

    def opening(self):
        sheets = _SHEETS[self.system]
        for player, name in PLAYERS.items():
            yield player, "init join", {"name": name, "stats": self.pick(*sheets[:3])}
        yield "gm", "init add", {"name": "Garde", "count": 2, "stats": self.pick(*sheets)}
        yield "gm", "init add", {"name": "Colosse", "stats": _SECRET_SHEET[self.system]}
        yield "gm", "init add", {"name": HIDDEN, "stats": self.pick(*sheets), "hidden": True}
        if self.has_a_field:
            yield "gm", "gm place", {"target": "Garde*", "at": self.pick("3", "9")}
            yield "gm", "gm terrain", {"kind": "rough", "from": 1, "to": 4, "name": "Marais"}
        for item in self.random.sample(sorted(ITEMS), 3):
            yield "gm", "gm give", {"target": "*", "stats": self.item_line(item)}

    def item_line(self, item):
        return f"item {item}, {ITEMS[item].format(**_ITEM_WORDS[self.system])}"

    def move(self, view, players):
        """Who types which command. `players` gives each person's name by id."""
        names = [combatant.name for combatant in view.combatants] or ["Personne"]
        awaited = view.defenders or view.owing or view.active
        roll = self.random.random()
        if roll < 0.62 and awaited:
            combatant = self.pick(*awaited)
            who = players.get(combatant.player, "gm")
            if view.defenders:
                return who, "dodge", self.maybe(0.3, decline=True)
            if view.owing:
                return who, "init roll", self.maybe(0.2, successes=self.pick(0, 2, 5))
            command, options = self.action(names)
            if self.has_a_field:
                options = options | self.maybe(0.7, approach=True) | self.maybe(0.25, away=True)
            return who, command, options | (self.ruling(names) if who == "gm" else {})
        if roll < 0.72 or view.round == 0:
            return "gm", "init next", {}
        if roll < 0.88:
            return "gm", *self.override(names)
        command, options = self.pick(self.action, self.override, self.own_business)(names)
        return self.pick(*PLAYERS, "carol"), command, options | self.ruling(names)

    def action(self, names):
        target = self.pick(*names, *names, "Gar", "Zorg", "foes", "party", "*")
        act = {"action": self.pick(*_ACTS[self.system].split())}
        act |= self.maybe(0.7, target=target) | self.maybe(0.3, skill="3") | self.maybe(0.15, heal="1d6")
        item = self.pick(*ITEMS)
        return self.pick(
            *[("act", {"action": item} | self.maybe(0.8, target=target))] * 2,
            ("act", {"action": self.pick("give", "take", "fetch"), "item": item, "target": target}),
            *[("attack", {"target": target} | self.maybe(0.1, offhand=True) | self.maybe(0.1, bonus=-2))] * 5,
            ("charge", self.maybe(0.8, target=target) | self.maybe(0.3, distance=self.pick(2, 9, 40))),
            ("dodge", self.maybe(0.2, standing=self.pick("ask", "always", "never"))),
            ("dodge", {}),
            ("move", self.maybe(0.5, to=target)),
            ("delay", self.maybe(0.3, aim=self.pick("bonus", "reroll")) | self.maybe(0.2, after=target)),
            *[("act", act | self.maybe(0.1, harm="1d4"))] * 3,
            ("ambush", {}),
            ("done", {}),
        )

    def ruling(self, names):
        options = self.maybe(0.08, cost=self.pick(0, 1, 3)) | self.maybe(0.1, **{"as": self.pick(*names)})
        if self.fair:
            return options
        return options | self.maybe(0.06, force=True) | self.maybe(0.1, **{"as": "foes", "times": 2})

    def own_business(self, names):
        return self.pick(
            ("init away", self.maybe(0.7, back=True)),
            ("init join", {"name": self.pick("Cyr", "Aude"), "stats": self.pick(*_SHEETS[self.system][:3])}),
            ("init remove", {"target": self.pick(*names)}),
        )

    def override(self, names):
        target, other = self.pick(*names), self.pick(*names)
        rule, value = self.pick(*_RULES[self.system]).split()
        stats = self.pick(*_TRACKED[self.system], "hp-=2", "budget=0", "budget=3", "status=up", "side=party")
        effect = self.pick("budget=-1", "budget=+1", "hp=-2", "hp=+1", "attack=-2", "init=+9", "score=-1")
        copies = {"name": "Garde", "stats": self.pick(*_SHEETS[self.system])} | self.maybe(0.3, hidden=True)
        start = self.random.randint(-12, 12)
        laying_out = [
            ("gm place", {"target": target, "at": self.pick(str(start), other, "Marais")}),
            ("gm terrain", {"kind": self.pick("rough", "water"), "from": start, "to": start + 3}),
        ]
        return self.pick(
            *(laying_out if self.has_a_field else ()),
            ("gm damage", {"target": target, "amount": self.pick("1", "2d6")}),
            ("gm heal", {"target": target, "amount": "2d6"}),
            ("gm heal", {"target": "party", "amount": "3"}),
            ("gm set", {"target": target, "stats": stats}),
            ("gm order", {"target": target, "before": other}),
            ("gm order" if self.fair else "gm turn", {"target": target, "before": other}),
            ("gm contact", {"target": target, "with": other}),
            ("gm give", {"target": target, "stats": self.item_line(self.pick(*ITEMS))}),
            ("gm wound", {"target": target}),
            ("gm rules", {"name": rule, "value": value}),
            ("effect add", {"target": target, "name": "Sort", "rounds": self.pick(1, 2), "stats": effect}),
            ("effect remove", {"target": target, "name": "Sort"}),
            ("init add", copies),
            ("init remove", {"target": target}),
        )
