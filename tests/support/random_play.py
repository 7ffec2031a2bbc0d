"""Playing a `Chaos` through the cogs."""

from bot.discord.slash import runnable_commands
from rules.view import View
from tests.support.commands import PEOPLE


async def type_in(club, who, name, options):
    command = next(command for command in runnable_commands(club.bot.tree) if command.qualified_name == name)
    known = {option.display_name for option in command.parameters}
    return await club.attempt(f"{who}: /{name}", **{o: value for o, value in options.items() if o in known})


async def random_move(club, chaos, *, sees_hidden=True):
    players = {club.member(name).id: name for name in PEOPLE}
    return chaos.move(View(await club.fight(), gm=sees_hidden), players)
