"""The practice fight's one private message. Its buttons are a real turn's, and so are their handlers."""

from cachetools import TTLCache
from discord.ext import commands
from msgspec.structs import replace

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.errors import refusal_post
from bot.discord.slash import pressed
from bot.language import Translator
from bot.render.controls import OPEN, Controls
from bot.render.first_steps import PRACTICE, first_steps
from bot.render.order import status_line
from bot.render.post import ROWS, Button, ControlRow, Post, Select
from bot.render.press import ButtonIds, Press
from bot.render.steps import StepMessage
from bot.store.fights import FightRecord
from bot.table.request import button_ids_of
from cogs.practice.bout import Bout
from rules import Refusal
from rules.commands import Command
from rules.core.prompts import Prompt
from rules.games import GAMES
from rules.view import View, witnessed

_BOUTS, _KEPT_FOR = 500, 3600
_BACK = "back-to-the-turn"
# Their handlers only read the fight and play in it, so nothing of theirs reaches the channel or the database.
_VERBS = frozenset(
    (
        "do",
        "at",
        "more",
        "menu",
        "equip",
        "item",
        "worded",
        "done",
        "defend",
        "take",
        "standing",
        "roll",
        _BACK,
    )
)


class _Ids(ButtonIds):
    def __call__(self, prompt: Prompt, verb: str, argument: object = "") -> str:
        return super().__call__(prompt, "practice", f"{verb}:{argument}")


def _unwrapped(press: Press) -> Press:
    verb, _, argument = press.argument.partition(":")
    return press._replace(verb=verb, argument=argument)


def _playable(rows: list[ControlRow]) -> list[ControlRow]:
    """Drop the buttons that have no meaning in a practice fight, such as Undo or Plan."""

    def is_kept(id: str) -> bool:
        return bool((press := Press.parse(id)) and _unwrapped(press).verb in _VERBS)

    return [
        [button for button in row if is_kept(button.id)] if isinstance(row, list) else row
        for row in rows
        if not isinstance(row, Select) or is_kept(row.id)
    ]


def _games_post(tr: Translator, text: str) -> Post:
    games = [Button(str(Press(PRACTICE, game)), tr(f"game-{game}"), "primary") for game in GAMES]
    return Post(tr=tr, content=tr(text), rows=[games])


def _bout_post(tr: Translator, bout: Bout) -> Post:
    before, record, events, _, number, *_ = bout.last
    view, ids = View(record.fight), _Ids(*button_ids_of(record))
    post = StepMessage(tr, View(before.fight), view, witnessed(events), ids, 0, number).post()
    post.footer = "\n".join((tr(f"primer-{view.system}"), tr("practice-footer")))
    post.notify = ()
    post.content = tr("practice-turn", call=status_line(tr, view))
    post.rows = _playable(Controls(tr.plain, view, ids).main())
    standing = {combatant.side for combatant in view.combatants if combatant.status == "up"}
    if len(standing) < 2 and not view.defenders:
        outcome = "won" if "party" in standing else "lost"
        return replace(post, content=tr("practice-over", outcome=outcome), tail=[], rows=[first_steps(tr)])
    return post


class _Practising(Context):
    """An interaction whose fight is a practice bout, and whose every answer rewrites that bout's message."""

    def __init__(self, ctx: Context, bout: Bout) -> None:
        super().__init__(ctx.interaction, _unwrapped(ctx.press))
        self._request, self._bout = ctx.request, bout

    async def last_fight(self) -> FightRecord:
        return self._checked()

    def _checked(self) -> FightRecord:
        assert self.request.pressed_prompt is not None
        self.request.pressed_prompt.check(self._bout.record)
        return self._bout.record

    def controls(self, record: FightRecord) -> Controls:
        return replace(super().controls(record), button_id=_Ids(*button_ids_of(record)))

    async def play(self, command: Command) -> None:
        self._checked()
        self._bout.play(self.request, command)
        await self.replace_message(_bout_post(self.tr, self._bout))

    async def show_panel(self, post: Post) -> None:
        back = Button(
            self.controls(self._bout.record).button_id(OPEN, _BACK), self.tr("button-back-to-the-turn")
        )
        rows = [row for row in _playable(post.rows) if row][: ROWS - 1]
        await self.replace_message(
            replace(_bout_post(self.tr, self._bout), content=post.content, rows=[*rows, [back]])
        )


class Practice(commands.Cog):
    def __init__(self) -> None:
        self._bouts: TTLCache[int, Bout] = TTLCache(_BOUTS, _KEPT_FOR)  # by person

    @pressed(PRACTICE)
    async def begin(self, ctx: Context) -> None:
        """Ask for the game, then begin."""
        (system,) = ctx.arguments(f"({'|'.join(GAMES)}|)")
        if not system:
            await ctx.show_page(_games_post(ctx.tr, "practice-which-game"))
            return
        bout = self._bouts[ctx.request.user] = Bout(ctx.request, system, ctx.table.roll_die)
        await ctx.show_page(_bout_post(ctx.tr, bout))

    @pressed("practice")
    async def play(self, ctx: Context) -> None:
        bout = self._bouts.get(ctx.request.user)
        if bout is None or bout.record.id != ctx.press.fight_id:
            await ctx.show_page(_games_post(ctx.tr, "practice-forgotten"))
            return
        practising = _Practising(ctx, bout)
        try:
            if practising.press.verb in _VERBS - {_BACK}:
                await ctx.interaction.client.route(practising)
            else:
                await practising.replace_message(_bout_post(ctx.tr, bout))
        except Refusal as refusal:
            # The usual answer would store the form, and offer the buttons of the channel's own fight.
            await practising.reply_privately(refusal_post(practising, refusal))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Practice())
