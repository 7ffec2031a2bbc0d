"""Saved sheets: some to begin with, and what someone has saved."""

from msgspec.structs import replace

from bot.store import characters
from bot.store.history import Version

GUNTHER = (
    'name:Gunther system:hunter stats:"init 13, hp 7/12, Arme à feu 66, weapon sabre, attack 50, damage 1d8"'
)


async def saved(club, who, *, bestiary=False):
    sheet_list = characters.SheetList(club.guild.id, club.member(who).id, bestiary)
    return {(c.system, c.name): c.sheet for c in await characters.in_list(club.bot.table.db, sheet_list)}


async def leave_to_sort(club, *lines):
    """Give Alice's only character these lines to sort, whatever a paste would have made of them."""
    db, own = club.bot.table.db, characters.SheetList(club.guild.id, club.member("alice").id, False)
    (row,) = await characters.in_list(db, own)
    await db.write(*characters.save(row, Version(replace(row.sheet, unsorted=lines), row.owner, 0)))


async def stock(club):
    await club.do(
        f"alice: /sheet set {GUNTHER}",
        'alice: /sheet weapon name:Gunther stats:"weapon=Colt 45, attack=Arme à feu, dmg 2d6, magazine 6"',
        'alice: /sheet weapon name:Gunther stats:"weapon faux, transformed 2d10, parry"',
        "alice: /sheet set name:Gunther stats:dodges=no",
        'alice: /sheet action name:Gunther stats:"action Premiers soins, cost 2 skill 50 heal 1d6 bonus -5"',
        """alice: /sheet set name:Gunther stats:'wounds="Œil | Jambe", adrenaline 1/3, "Dextrity" 4'""",
        'alice: /sheet set name:=1+1 system:resolution stats:"dice 4, slow, weapon=@everyone, damage -1+1d6"',
        'alice: /sheet set name:Gunther system:resolution stats:"kind fiel, score 2, Perception 3"',
    )
