"""`/campaign export` and `/campaign import`: house rules, effects, creatures, encounters and the stash."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.discord.context import Context, download
from bot.language import Translator
from bot.library import campaigns as own_campaigns
from bot.library import encounters as own_encounters
from bot.library import sheets
from bot.library.portraits import check_room
from bot.render.house import rule_value, spoken_name
from bot.render.post import Button, File, Post
from bot.render.press import Press
from bot.store import characters, codec, encounters, portraits, servers
from bot.store.campaigns import Campaign
from bot.store.database import Change
from bot.store.tables import CharacterRow
from bot.table.request import Played, Request
from bot.table.table import Table
from cogs.campaign import file_format
from cogs.campaign.file_format import Belongings, Creature
from rules import Outcome, Refusal, limits, new_fight
from rules.core.encounter import Encounter
from rules.core.house import HouseRules, Rule, describe
from rules.events import Notice, Ruled
from rules.sheets.things import Stash, summed
from rules.text import alphabetical, fold


async def _belongings(
    table: Table, request: Request, name: str, system: str, house: HouseRules, stash: Stash
) -> Belongings:
    """Gather what the caller keeps for a game in this server."""
    effects = (await table.settings(request.server_id)).effects(request.user, system).values()
    saved = await characters.in_list(table.db, own_encounters.bestiary_of(request), system)
    images = await portraits.images_of(table.db, request.server_id, request.user)
    creatures = [
        Creature(each.sheet, images.get(each.id))
        for each in sorted(saved, key=lambda c: alphabetical(c.name))
    ]
    kept = [
        await own_encounters.opened(table, request, row)
        for row in await own_encounters.listed(table, request, system)
    ]
    return Belongings(
        name,
        system,
        house,
        list(effects),
        creatures,
        {
            each.name: _linked(each.encounter, {})
            for each in sorted(kept, key=lambda each: alphabetical(each.name))
        },
        stash,
    )


def _linked(encounter: Encounter, creatures: Mapping[str, CharacterRow]) -> Encounter:
    """Point the sheets that an encounter holds at the creatures of their names, whose portraits they show."""
    groups = (
        replace(
            group,
            sheet=replace(group.sheet, origin=own.id if (own := creatures.get(fold(group.name))) else None),
        )
        if group.sheet
        else group
        for group in encounter.groups
    )
    return replace(encounter, groups=tuple(groups))


async def export_file(ctx: Context, campaign: Campaign) -> None:
    await ctx.defer_privately()
    own = await _belongings(
        ctx.table, ctx.request, campaign.name, campaign.system, campaign.house, campaign.stash
    )
    file = File("campaign.json", await ctx.in_worker(partial(file_format.write, own)))
    await ctx.reply_privately(
        Post(tr=ctx.tr, content=ctx.tr("campaign-exported", name=ctx.tr.name(campaign.name)), files=[file])
    )


class Differences(NamedTuple):
    """The names of what a file would add, and of what it would replace."""

    added: list[str]
    replaced: list[str]

    @classmethod
    def of(cls, old: Mapping[str, object], new: Mapping[str, object]) -> "Differences":
        known = {fold(name): value for name, value in old.items()}
        added = [name for name in new if fold(name) not in known]
        return cls(added, [name for name, value in new.items() if known.get(fold(name), value) != value])


def _named(belongings: Belongings) -> dict[str, Mapping[str, object]]:
    return {
        "effects": {effect.name: effect for effect in belongings.effects},
        "creatures": {sheet.name: sheet for sheet, _ in belongings.creatures},
        "portraits": {sheet.name: image for sheet, image in belongings.creatures if image},
        "encounters": belongings.encounters,
        "stash": {thing.name: thing for thing in belongings.stash},
    }


def _new_rules(old: HouseRules, new: HouseRules) -> list[Rule]:
    return [rule for rule, was in zip(describe(new), describe(old), strict=True) if rule != was]


async def _compared(ctx: Context, file: Belongings, campaign: Campaign | None) -> dict[str, Differences]:
    """Compare a file with what the caller has, and refuse it if the two together would pass a limit."""
    table, request = ctx.table, ctx.request
    stash = campaign.stash if campaign else ()
    old = _named(await _belongings(table, request, file.name, file.system, file.house, stash))
    found = {part: Differences.of(old[part], new) for part, new in _named(file).items()}
    if len(old["effects"]) + len(found["effects"].added) > limits.SAVED_EFFECTS:
        raise Refusal("too-many-saved-effects", limit=limits.SAVED_EFFECTS)
    if (
        len(await own_encounters.listed(table, request)) + len(found["encounters"].added)
        > own_encounters.ENCOUNTERS
    ):
        raise Refusal("encounters-too-many", limit=own_encounters.ENCOUNTERS)
    if (
        len(await characters.listed(table.db, own_encounters.bestiary_of(request)))
        + len(found["creatures"].added)
        > sheets.SHEETS
    ):
        raise Refusal("too-many", what="sheets", limit=sheets.SHEETS)
    if len(stash) + len(found["stash"].added) > limits.STASH:
        raise Refusal("stash-full", limit=limits.STASH)
    await check_room(table, request.server_id, request.user, len(found["portraits"].added))
    return found


def _lines(
    tr: Translator, file: Belongings, campaign: Campaign | None, found: Mapping[str, Differences]
) -> list[str]:
    rules = _new_rules(campaign.house if campaign else new_fight(file.system).house, file.house)
    lines = (
        []
        if campaign
        else [tr("campaign-import-new", name=tr.name(file.name), game=tr(f"game-{file.system}"))]
    )
    if rules:
        values = (f"`{spoken_name(tr, rule)}` {rule_value(tr, rule.value)}" for rule in rules)
        lines.append(
            tr(
                "campaign-import-rules",
                name=tr.name(campaign.name if campaign else file.name),
                rules=tr.list(values, most=30),
            )
        )
    for part, differences in found.items():
        for how, names in differences._asdict().items():
            if names:
                lines.append(
                    tr(
                        f"campaign-import-{how}",
                        part=tr(f"campaign-part-{part}"),
                        names=tr.list(map(tr.text, names), most=15),
                    )
                )
    return lines


async def ask_to_import(ctx: Context, attachment: discord.Attachment) -> None:
    """List what a file would change. Its rules go to the caller's campaign here, or to a new one."""
    file_format.check_size(attachment.size)
    data, tr = await download(ctx, attachment), ctx.tr
    file, here = (
        await ctx.in_worker(partial(file_format.read, data)),
        await ctx.table.campaign_if_any(ctx.request),
    )
    campaign = here if here and here.system == file.system and ctx.request.user in here.gms else None
    if not (lines := _lines(tr, file, campaign, await _compared(ctx, file, campaign))):
        await ctx.reply_privately(tr("campaign-import-nothing"))
        return
    confirm = Button(
        str(Press("import-campaign", str(campaign.id) if campaign else "")),
        tr("button-import-campaign"),
        "danger",
    )
    # The message holds the file, so that the question outlives a restart.
    post = Post(
        tr=tr,
        content=tr("campaign-import-asks"),
        lines=lines,
        rows=[[confirm]],
        files=[File("campaign.json", data)],
    )
    await ctx.reply_privately(post)


async def import_attached(ctx: Context) -> None:
    """Import the file that the pressed button's message holds: all of it, or none."""
    table, message, request = ctx.table, ctx.interaction.message, replace(ctx.request, deadline=None)
    if message is None or not message.attachments:
        raise Refusal("stale-button")
    campaign = await ctx.pressed_own_campaign() if ctx.press.argument else None
    await table.quotas.take(request.server_id, message.attachments[0].size)
    file = await ctx.in_worker(partial(file_format.read, await download(ctx, message.attachments[0])))
    async with table.servers.locked(request):
        found = await _compared(ctx, file, campaign)
        played = await _store(table, request, file, campaign, await _saving(table, request, file))
    lines = _lines(ctx.tr, file, campaign, found)
    await ctx.replace_message(Post(tr=ctx.tr, content=ctx.tr("campaign-imported"), lines=lines))
    if played:
        await ctx.announcer.announce(played)


async def _saving(table: Table, request: Request, file: Belongings) -> list[Change]:
    db, server_id, bestiary = table.db, request.server_id, own_encounters.bestiary_of(request)
    known = {fold(each.name): each for each in await characters.in_list(db, bestiary, file.system)}
    for sheet, _ in file.creatures:
        known.setdefault(fold(sheet.name), sheets.new_character(bestiary, file.system, sheet.name, 0))
    changes = characters.save_all(
        [(known[fold(sheet.name)], sheet) for sheet, _ in file.creatures], bestiary, table.now()
    )
    for sheet, image in file.creatures:
        changes += portraits.save(db, known[fold(sheet.name)], image) if image else ()
    for effect in file.effects:
        changes += servers.save_effect(db, server_id, request.user, file.system, effect)
    for name, encounter in file.encounters.items():
        changes.append(
            encounters.save(db, server_id, request.user, name, file.system, _linked(encounter, known))
        )
    return changes


def _restocking(stash: Stash, wanted: Stash) -> Stash:
    """Return what must go in and out of a stash for it to have these things, in place of their namesakes."""
    names = {fold(thing.name) for thing in wanted}
    return summed((*wanted, *(thing.times(-thing.count) for thing in stash if fold(thing.name) in names)))


async def _store(
    table: Table, request: Request, file: Belongings, campaign: Campaign | None, changes: list[Change]
) -> Played | None:
    """Commit the changes, with the new campaign or with a step that gives the old one the file's values."""
    if campaign is None:
        new = own_campaigns.new(
            request, await own_campaigns.own(table, request), file.name, file.system, file.house
        )
        changes += own_campaigns.saving_here(
            table, request, new._replace(stash_json=codec.dump_stash(file.stash))
        )
    restocked = _restocking(campaign.stash, file.stash) if campaign else ()
    if campaign is None or (campaign.house == file.house and not restocked):
        await table.servers.write(request.server_id, *changes)
        return None
    async with table.drafting_scene(request, campaign.id) as draft:
        fight = draft.record.fight
        told = (
            Notice(code="rule-set", word=rule.name, text=rule.value)
            for rule in _new_rules(fight.house, file.house)
        )
        stocked = [Notice(code="stash-imported")] if restocked else []
        imported = replace(fight, house=file.house, stashed=summed((*fight.stashed, *restocked)))
        draft.step(
            Outcome(imported, (*told, *stocked, Ruled(by=request.name))),
            "play",
            draft.record.depth + 1,
        )
        draft.changes += changes
        try:
            return await table.commit(draft)
        finally:
            table.servers.evict(request.server_id)
