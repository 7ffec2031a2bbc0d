"""The small Hunter fight that many tests begin with."""


async def duel(club, start=""):
    await club.do(
        f"gm: /init start {start}",
        'alice: /init join name:Gunther stats:"init=13 hp=12 dex=60 attack=60 damage=1d6"',
        'gm: /init add name:Comtesse stats:"init=9 hp=777 dex=50 reduction=2 attack=50 damage=5"',
        "gm: /init next",
    )
