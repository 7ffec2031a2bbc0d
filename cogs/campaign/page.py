"""`/party`: a campaign's page, with buttons for what its reader may do next."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.discord.context import Context
from bot.language import Translator
from bot.library import rights, sheets
from bot.render.post import BENEATH, Button, ControlRow, Option, Post, Select, Style
from bot.render.press import Press
from bot.render.recap import carried_text
from bot.render.things import loot_button, names_text, stash_button
from bot.store import campaigns
from bot.store.campaigns import Campaign, Member
from bot.store.tables import FightRow
from rules.combat.belongings import has_loot
from rules.combat.roster import carry_over
from rules.commands import Contract
from rules.games import GAMES

_MEMBERS = 8  # on a page: about a phone's screen
_FIGHTS = 5
_OWN_SHEETS = 3


def page_button(tr: Translator, campaign: Campaign, verb: str, style: Style = "secondary") -> Button:
    return Button(str(Press(verb, str(campaign.id))), tr(f"button-{verb}"), style)


async def page_post(ctx: Context, campaign: Campaign, page: int = 0) -> Post:
    """Make a page of the party, the reader's characters first, for its GMs and its players alone."""
    tr, db, user = ctx.tr, ctx.table.db, ctx.request.user
    party = await campaigns.part_of_party(db, campaign.id, user, page * _MEMBERS, _MEMBERS + 1)
    if page and not party:  # some have left since that button was made
        return await page_post(ctx, campaign)
    rights.check_is_of(ctx.request, campaign, await campaigns.party(db, campaign.id) if page else party)
    shown, fights = party[:_MEMBERS], await campaigns.last_fights(db, campaign.id, _FIGHTS)
    gms, stashed = [f"<@{gm}>" for gm in campaign.gms], campaign.stash
    lines = [
        tr("party-title", name=tr.name(campaign.name), game=tr(f"game-{campaign.system}")),
        tr("party-gms", names=tr.list(gms), count=len(gms)),
        *([await _member_line(ctx, member) for member in shown] or [tr("party-empty")]),
        *([tr("party-stash", things=names_text(tr, stashed, 8))] if stashed else ()),
    ]
    tail = (
        [tr("party-fights"), *(f"▫ <t:{f.ended_at}:d> · <#{f.channel_id}>" for f in fights)] if fights else []
    )
    theirs = [member for member in party if member.character.owner == user]
    own = _own_buttons(tr, campaign, theirs) if theirs and not page else []
    if (following := page + 1 if len(party) > _MEMBERS else 0) or page:
        own.append(
            Button(str(Press("party", f"{campaign.id}:{following}")), tr("button-page", page=following + 1))
        )
    has_things = stashed or any(item.count for member in theirs for item in member.character.sheet.items)
    stash = [stash_button(tr, campaign.id)] if has_things else []
    others = await _gms_rows(ctx, campaign, shown, stash) if user in campaign.gms else [stash]
    rows: list[ControlRow] = [own, *others, _recaps(tr, campaign, fights)]
    return Post(tr=tr, lines=lines, tail=tail, rows=rows)


async def _gms_rows(
    ctx: Context, campaign: Campaign, shown: Sequence[Member], stash: Sequence[Button]
) -> list[ControlRow]:
    tr, last = ctx.tr, await ctx.table.look(ctx.request.channel_id)
    present = [Option(str(m.character.id), m.character.name) for m in shown if not m.is_away]
    play = [page_button(tr, campaign, "start-fight", "primary")]
    if last and last.campaign_id == campaign.id and has_loot(last.fight):
        play.append(loot_button(tr, last.id))
    play += [*stash, *([page_button(tr, campaign, "rest")] if present else ())]
    if present and Contract in GAMES[campaign.system].actions.commands:
        play.append(page_button(tr, campaign, "contract"))
    return [
        play,
        [
            *(page_button(tr, campaign, verb) for verb in ("house", "gms", "rename")),
            page_button(tr, campaign, "delete-campaign", "danger"),
        ],
        Select(str(Press("member", str(campaign.id))), tr("select-rule-on"), present),
    ]


async def _member_line(ctx: Context, member: Member) -> str:
    tr, character = ctx.tr, member.character
    name = f"▫ {tr.name(character.name)} · <@{character.owner}>"
    if member.is_away:
        return f"{name} · {tr('party-away')}"
    sheet, effects, _ = await sheets.as_it_is(ctx.table, character)
    state = carried_text(tr, character.system, carry_over.carried_by(GAMES[character.system], sheet, effects))
    name += f" · ⚔️ <#{character.channel_id}>" if character.playing else ""
    return BENEATH.join(filter(None, (name, state)))


def _own_buttons(tr: Translator, campaign: Campaign, own: Sequence[Member]) -> list[Button]:
    """Return a button for each of a player's sheets, and one to come back if none is with the party."""
    living = [m for m in own if m.character.sheet.status != "dead"]
    buttons = [
        Button(
            str(Press("show-sheet", str(m.character.id))), tr.plain("button-own-sheet", name=m.character.name)
        )
        for m in (living or own)[:_OWN_SHEETS]
    ]
    if any(not member.is_away for member in living):
        return buttons
    if not living:
        return [page_button(tr, campaign, "new-character", "success"), *buttons]
    return [page_button(tr, campaign, "join-party", "success"), *buttons]


def _recaps(tr: Translator, campaign: Campaign, fights: Sequence[FightRow]) -> Select:
    options = [
        Option(
            str(f.id),
            tr("recap-choice", ago=ago),
            f"{datetime.fromtimestamp(f.ended_at or 0, UTC):%Y-%m-%d %H:%M} UTC",
        )
        for ago, f in enumerate(fights, 1)
    ]
    return Select(str(Press("recap", str(campaign.id))), tr("select-recap"), options)
