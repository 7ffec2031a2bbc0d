"""Autocomplete from the fight. It reads the caller's own view of it, so it can suggest nothing secret."""

from bot.client.context import Context
from bot.render.house import rule_value, spoken_name
from bot.render.post import OPTIONS
from bot.table import log
from cogs.suggesting import Labelled, containing, meant, typed_option
from rules import Refusal
from rules.combat.abilities import attacks_of
from rules.combat.targeting import is_a_group_word
from rules.core import house
from rules.games import GAMES
from rules.sheets.keys import SIDES
from rules.sheets.sheet import Sheet
from rules.text import alphabetical, fold, matches
from rules.view import CombatantView, View


def _listed(
    ctx: Context, view: View, combatants: list[CombatantView], typed: str, *, groups: bool
) -> list[str]:
    """Names, then patterns and sides. After a comma, the next name of a list."""
    before, comma, last = typed.rpartition(",")
    names = [f'"{c.name}"' if is_a_group_word(c.name) else c.name for c in combatants]
    if groups:
        stems = [f"{row.stem}*" for row in view.rows() if row.stem and row.combatant in combatants]
        sides = [ctx.tr(f"value-{c.side}") if c.side in SIDES else c.side for c in combatants]
        names += [group for group in (*stems, *sides) if (*stems, *sides).count(group) > 1]
    prefix = f"{before}, " if comma else ""
    return [
        prefix + name for name in containing(names, last) if fold(name) not in map(fold, before.split(","))
    ]


async def anyone(ctx: Context, typed: str) -> list[str]:
    view = ctx.view(await ctx.last_fight())
    return _listed(ctx, view, view.combatants, typed, groups=True)


async def someone(ctx: Context, typed: str) -> list[str]:
    return containing((combatant.name for combatant in ctx.view(await ctx.open_fight()).combatants), typed)


async def marks(ctx: Context, typed: str) -> list[str]:
    """Combatants, then the field's named places."""
    view = ctx.view(await ctx.open_fight())
    places = (stretch.name for stretch in view.field.stretches) if view.field else ()
    return containing((*(combatant.name for combatant in view.combatants), *places), typed)


async def actors(ctx: Context, typed: str) -> list[str]:
    record = await ctx.last_fight()
    view, caller = ctx.view(record), ctx.request.caller(record)
    return _listed(
        ctx,
        view,
        list(dict.fromkeys((*view.own(caller), *(view.combatants if caller.gm else ())))),
        typed,
        groups=True,
    )


async def _actor(ctx: Context) -> tuple[View, CombatantView, Sheet]:
    """Whom the command being typed would have act."""
    record = await ctx.last_fight()
    view, caller = ctx.view(record), ctx.request.caller(record)
    named = matches(typed_option(ctx, "as") or "", view.combatants, lambda combatant: combatant.name)
    found = named or view.own(caller)
    if not found:
        raise Refusal("no-combatant")
    return view, found[0], view.sheet(caller, found[0].id)


async def targets(ctx: Context, typed: str) -> list[str]:
    """Foes first."""
    record = await ctx.open_fight()
    view = ctx.view(record)
    own = view.own(ctx.request.caller(record))
    combatants = [combatant for combatant in view.combatants if combatant.status not in ("out", "dead")]
    combatants.sort(key=lambda combatant: bool(own) and combatant.side == own[0].side)
    return _listed(
        ctx, view, combatants, typed, groups="*" in typed or bool(own and view.hits_an_area(own[0].id))
    )


async def weapons(ctx: Context, typed: str) -> list[str]:
    _, _, sheet = await _actor(ctx)
    return containing((weapon.name for weapon in sheet.weapons), typed)


async def arms(ctx: Context, typed: str) -> list[str]:
    """Weapons, then the abilities and items that attack."""
    _, _, sheet = await _actor(ctx)
    return containing(
        (*(weapon.name for weapon in sheet.weapons), *(each.name for each in attacks_of(sheet))), typed
    )


async def items(ctx: Context, typed: str) -> list[str]:
    """Its own, then those that it could take."""
    view, actor, sheet = await _actor(ctx)
    others = (name for offer in view.offers(actor.id) for _, name in offer.items)
    return containing((*(item.name for item in sheet.items if item.count), *others), typed)


async def skills(ctx: Context, typed: str) -> list[str]:
    view, actor, _ = await _actor(ctx)
    known = view.skills(ctx.request.caller(await ctx.last_fight()), actor.id)
    return sorted(containing(map(ctx.tr.plain.text, known), typed), key=alphabetical)


async def acts(ctx: Context) -> list[Labelled]:
    """A sheet's own actions and items, then the game's, with the price of those that it can afford now."""
    game = GAMES[(await ctx.last_fight()).fight.system]
    try:
        view, actor, sheet = await _actor(ctx)
    except Refusal:
        return [Labelled(ctx.tr(f"offer-{act}"), act) for act in game.actions.acts]
    prices = {offer.label or offer.action: offer.cost for offer in view.offers(actor.id)}
    names = {technique.name: technique.name for technique in sheet.own_actions}
    taken = set(map(fold, names))
    for act in game.actions.acts:
        name = ctx.tr(f"offer-{act}")
        names[act] = f"{name} ({ctx.tr(f'game-{game.name}')})" if fold(name) in taken else name
    return [Labelled(name, act, prices.get(act)) for act, name in names.items()]


async def kinds(ctx: Context) -> list[Labelled]:
    choices = GAMES[(await ctx.open_fight()).fight.system].sheets.keys.keys["kind"].choices
    return [Labelled(ctx.tr(f"value-{kind}"), kind) for kind in choices]


async def sides(ctx: Context, typed: str) -> list[str]:
    present = [
        combatant.side
        for combatant in ctx.view(await ctx.open_fight()).combatants
        if combatant.side not in SIDES
    ]
    return containing((*(ctx.tr(f"value-{side}") for side in SIDES), *present), typed)


async def effects(ctx: Context, typed: str) -> list[str]:
    return sorted(containing(ctx.view(await ctx.open_fight()).effects(), typed), key=alphabetical)


async def rule_names(ctx: Context) -> list[Labelled]:
    rules = house.describe((await ctx.last_fight()).fight.house)
    return [Labelled(spoken_name(ctx.tr, rule), rule.name, ctx.tr(f"rule-{rule.name}")) for rule in rules]


async def rule_values(ctx: Context) -> list[Labelled]:
    name = meant(typed_option(ctx, "name") or "", await rule_names(ctx))
    rule = house.find_rule((await ctx.last_fight()).fight.house, name)
    return [Labelled(rule_value(ctx.tr, v), v, v == rule.default and ctx.tr("default")) for v in rule.choices]


async def undo_steps(ctx: Context, typed: str) -> range:
    record = await ctx.last_fight()
    first = max(1, int(typed)) if typed.isascii() and typed.isdigit() else 1
    most = first + OPTIONS if ctx.request.caller(record).gm else 1
    return range(first, min(record.depth - record.floor, most) + 1)


async def harmful_steps(ctx: Context, typed: str) -> list[int]:
    record = await ctx.open_fight()
    if not ctx.request.caller(record).gm:
        return []
    return [step for step in await log.harmful(ctx.table, record, 100) if typed in str(step)]
