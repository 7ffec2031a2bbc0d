"""The options of the actions, and their suggestions."""

from typing import Annotated, TypedDict

from bot.discord.autocomplete import Labelled, Labelling, Suggesting, containing, meant, typed_option
from bot.discord.context import Context
from bot.discord.options import Actors, actor_being_typed, anyone, holders
from rules import Refusal
from rules.combat.actions.items import GIVE, TAKE
from rules.combat.belongings import names_the_stash
from rules.games import GAMES
from rules.sheets.keys import choose
from rules.sheets.things import names_on
from rules.text import alphabetical, fold


async def weapons(ctx: Context, typed: str) -> list[str]:
    _, _, sheet = await actor_being_typed(ctx)
    return containing((weapon.name for weapon in sheet.weapons), typed)


WeaponName = Annotated[str, Suggesting(weapons)]


async def items(ctx: Context, typed: str) -> list[str]:
    """Suggest the stash's things to one who takes from it; else the actor's own, then those it could take."""
    view, actor, sheet = await actor_being_typed(ctx)
    if names_the_stash(typed_option(ctx, "target") or "") and await _action_being_typed(ctx) == TAKE.name:
        return containing((thing.name for thing in (await ctx.table.campaign(ctx.request)).stash), typed)
    others = (name for offer in view.offers(actor.id) for _, name in offer.items)
    return containing((*names_on(sheet), *others), typed)


ItemName = Annotated[str, Suggesting(items)]


async def skills(ctx: Context, typed: str) -> list[str]:
    view, actor, _ = await actor_being_typed(ctx)
    known = view.skills(ctx.request.caller(await ctx.fight_or_scene()), actor.id)
    return sorted(containing(map(ctx.tr.plain.text, known), typed), key=alphabetical)


SkillName = Annotated[str, Suggesting(skills)]


async def acts(ctx: Context) -> list[Labelled]:
    """List a sheet's own actions and items, then the game's, with the price of those that it can afford."""
    game = GAMES[(await ctx.fight_or_scene()).fight.system]
    try:
        view, actor, sheet = await actor_being_typed(ctx)
    except Refusal:
        return [Labelled(ctx.tr(f"offer-{act}"), act) for act in game.actions.acts]
    prices = {offer.label or offer.action: offer.cost for offer in view.offers(actor.id)}
    names = {technique.name: technique.name for technique in sheet.own_actions}
    taken = set(map(fold, names))
    for act in game.actions.acts:
        name = ctx.tr(f"offer-{act}")
        names[act] = f"{name} ({ctx.tr(f'game-{game.name}')})" if fold(name) in taken else name
    return [Labelled(name, act, prices.get(act)) for act, name in names.items()]


ActName = Annotated[str, Labelling(acts)]


async def _action_being_typed(ctx: Context) -> str | None:
    typed = meant(typed_option(ctx, "action") or "", await acts(ctx))
    return choose(typed, {rule.name: rule.spellings for rule in (GIVE, TAKE)})


async def act_targets(ctx: Context, typed: str) -> list[str]:
    return await (holders if await _action_being_typed(ctx) else anyone)(ctx, typed)


ActTarget = Annotated[str, Suggesting(act_targets)]


class Rulings(TypedDict, total=False):
    """What every action takes."""

    note: str
    actor: Actors
    cost: int
    force: bool
    reason: str


class _RealDice(TypedDict, total=False):
    roll: int
    successes: int
    damage: int


class Rolling(_RealDice, Rulings):
    """What every action that rolls takes."""
