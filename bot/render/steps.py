"""A step as a message: what happened, what is left, who is next, and their buttons."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from msgspec import Struct

from bot.language import Translator
from bot.render import order
from bot.render.controls import Controls
from bot.render.events import joined, tell
from bot.render.post import File, Post
from bot.render.press import ButtonIds
from rules.events import Acted, Entered, Event, HealthChanged, Notice, Struck
from rules.view import CombatantView, View


def awaited_state(view: View) -> object:
    """Return a value that differs between two views when the fight has come to wait for someone else."""
    waiting = "defence" if view.defenders else "rolls" if view.owing else "turn"
    return (
        view.round,
        view.ended,
        view.gm_is_playing,
        waiting,
        [combatant.id for combatant in order.awaited(view)],
    )


class StepMessage(Struct, frozen=True):
    """A step, for one audience."""

    tr: Translator
    before: View
    view: View
    events: Sequence[Event]
    button_id: ButtonIds
    gm: int  # who is mentioned for the GMs' combatants
    number: int  # of the step that was asked for. Others may follow it, and each says its own
    portrait: File | None = None  # of the one whose turn it is

    def post(self, *, leaving_out: int = 0, told: int = 0) -> Post:
        """Make the message, without mentioning `leaving_out` or telling the first `told` events."""
        tr, view = self.tr, self.view
        lines = [*self._lines(self.events[told:]), *_questions(tr, view, self.button_id)]
        post = Post(tr=tr, lines=lines, footer=self._footer(view.round), portrait=self.portrait)
        lacking = self._lacking()
        post.rows = Controls(tr.plain, view, self.button_id).after_a_step(lacking=[c for c, _ in lacking])
        if not view.ended:
            post.tail = [*self._order(), *self._warning()]
            post.tail += [
                tr(f"turn-lacks-{what}", name=tr.name(c.name)) for c, lacks in lacking for what in lacks
            ]
        if view.round and not view.ended:
            self._say_who_is_awaited(post)
        if self._asks_to_end:
            post.content = f"{tr('ask-to-end', gm=_mentions([self.gm]))}\n{post.content}".strip()
            post.notify = list(dict.fromkeys((*post.notify, self.gm)))
        post.notify = [id for id in post.notify if id != leaving_out]
        return post

    def parted(self, *, leaving_out: int) -> tuple[list[str], Post]:
        """Return the last lines of the turn that ends, and the next turn's message."""
        opening = (at for at, e in enumerate(self.events) if _place(e))
        told = next(opening, len(self.events))
        return self._lines(self.events[:told]), self.post(leaving_out=leaving_out, told=told)

    @property
    def is_news(self) -> bool:
        """Whether this audience has anything to learn from the step."""
        return bool(self.events) or awaited_state(self.before) != awaited_state(self.view)

    @property
    def newly_dead(self) -> list[CombatantView]:
        """The players' characters whom the step has killed."""
        living = {combatant.id for combatant in self.before.combatants if combatant.status != "dead"}
        return [c for c in self.view.combatants if c.player and c.status == "dead" and c.id in living]

    @property
    def last_footer(self) -> str:
        return self._footer(self.before.round)

    def _footer(self, round: int) -> str:
        return footer(self.tr, round, self.button_id.number if self.view.gm else self.button_id.public_number)

    def calls_someone_else(self, post: Post) -> bool:
        """Tell whether a new message is needed, since a mention in an edit notifies nobody."""
        goes_on = self.view.active and not self.view.defenders and not self._was_taken_up
        playing = self._people(self.before.active) if goes_on and not self._asks_to_end else []
        return any(person not in playing for person in post.notify)

    def heading(self, old: str) -> str:
        """Return the call that stands above the turn's message, given the `old` one."""
        if awaited_state(self.before) == awaited_state(self.view):
            return old
        people = self._people(order.awaited(self.view))
        return call_out(self.tr, self.view, people) if people else ""

    @property
    def _was_taken_up(self) -> bool:
        """Whether a turn came that a plan or the automatic player dealt with."""
        return any(_place(event) in ("unasked", "dropped-plan") for event in self.events)

    @property
    def _asks_to_end(self) -> bool:
        """Whether this step has decided a fight by post, whose GM may not be watching.

        It goes by what its audience sees, or the question's absence would give a hidden combatant away.
        """
        before, view = self.before, self.view
        if view.pace != "post" or view.ended or not view.round:
            return False
        # Hiding the last foe, or redoing its fall, is no news to the GM.
        a_side_fell = any(isinstance(event, Notice) and event.code == "side-down" for event in self.events)
        return (a_side_fell or _has_dying(before)) and _is_decided(view) and not _is_decided(before)

    def _people(self, combatants: Sequence[CombatantView]) -> list[int]:
        return list(dict.fromkeys(combatant.player or self.gm for combatant in combatants))

    def _lines(self, events: Sequence[Event]) -> list[str]:
        """Tell events. Steps share a message, so one that did harm bears its number, for `/gm cancel`."""
        events = [event for event in _marked_once(events) if _place(event) != "warning"]
        own = takewhile(lambda event: _place(event) != "unasked", events)
        cut = next((at + 1 for at, event in enumerate(own) if isinstance(event, Struck) and event.total), 0)
        cut += bool(cut) and any(isinstance(event, HealthChanged) for event in events[cut : cut + 1])
        lines = tell(self.tr, self.view.system, events[:cut])
        if lines:
            lines[-1] += f"\u00a0`#{self.number}`"
        return joined([], [*lines, *tell(self.tr, self.view.system, events[cut:])])

    def _warning(self) -> list[str]:
        """Tell the warning about the turn now held, which goes in the tail."""
        since = takewhile(lambda event: _place(event) not in ("round", "unasked"), reversed(self.events))
        return tell(self.tr, self.view.system, [event for event in since if _place(event) == "warning"][:1])

    @property
    def _turn_begins(self) -> bool:
        return (self.before.round, self.before.active) != (self.view.round, self.view.active)

    def _order(self) -> list[str]:
        """Write the whole order when a round opens or it has changed, and otherwise only who is awaited."""
        before, view = self.before, self.view
        now, was = view.order_ids, before.order_ids
        has_moved = now != was and now != [id for id in was if id in now]
        shaken = any(
            isinstance(e, Entered) or (isinstance(e, Notice) and e.kind.shows_order) for e in self.events
        )
        if view.round == 0 or (now and (shaken or has_moved or view.round != before.round)):
            return order.around_the_turn(self.tr, view)
        awaited = view.defenders or view.active
        return order.order_lines(self.tr, (view.row(combatant.id) for combatant in awaited[: order.WINDOW]))

    def _lacking(self) -> list[tuple[CombatantView, list[str]]]:
        """List what the sheet of the one who plays lacks, only as its turn begins."""
        if not self._turn_begins or self.view.defenders:
            return []
        return [(c, lacks) for c in self.view.active[:1] if (lacks := self.view.lacks(c.id))]

    def _say_who_is_awaited(self, post: Post) -> None:
        tr, before, view = self.tr, self.before, self.view
        # Nobody was called for a turn that was played unasked.
        newcomers = order.awaited(view) if self._was_taken_up else _newly_awaited(before, view)
        if newcomers or (view.gm_is_playing and not before.gm_is_playing):
            post.notify = self._people(newcomers) or [self.gm]
            post.content = call_out(tr, view, post.notify)
        elif view.defenders or not view.active:
            post.tail.append(order.status_line(tr, view))
        if view.round == 1 and self._turn_begins and any(combatant.player for combatant in view.active):
            post.footer = "\n".join((tr(f"primer-{view.system}"), post.footer))


def _has_dying(view: View) -> bool:
    return any(combatant.status == "dying" for combatant in view.combatants)


def _is_decided(view: View) -> bool:
    """Tell whether nobody is left to fight, or to save."""
    return len({c.side for c in view.combatants if c.status == "up"}) < 2 and not _has_dying(view)


def _place(event: Event) -> str:
    return event.kind.place if isinstance(event, Notice) else ""


def _marked_once(events: Sequence[Event]) -> Iterator[Event]:
    """Drop the mark of a plan's last step, which only ends the turn."""
    marked = None
    for event, following in pairwise((*events, Event())):
        if isinstance(event, Notice) and event.code == "planned":
            is_repeated, marked = marked == (event.who, event.others), (event.who, event.others)
            if is_repeated and isinstance(following, Acted) and following.action == "end-turn":
                continue
        yield event


def call_out(tr: Translator, view: View, people: Sequence[int]) -> str:
    """Mention these people, and say what the fight waits for."""
    return f"{_mentions(people)} · {order.status_line(tr, view)}"


def _mentions(people: Sequence[int]) -> str:
    return " ".join(f"<@{id}>" for id in people[:25])


def footer(tr: Translator, round: int, number: int) -> str:
    return tr("footer-round" if round else "footer", round=str(round), step=number)


def _newly_awaited(before: View, view: View) -> list[CombatantView]:
    """List those to mention. Coming back to a turn after a defence is not a new turn."""
    if view.defenders:
        known = before.defenders
    elif view.round != before.round:
        known = []
    else:
        known = before.owing if view.owing else before.active
    told = {(combatant.id, combatant.player) for combatant in known}
    return [combatant for combatant in order.awaited(view) if (combatant.id, combatant.player) not in told]


def _questions(tr: Translator, view: View, button_id: ButtonIds) -> list[str]:
    return [
        tr(
            f"question-{question.prompt.kind}",
            names=tr.list(tr.name(combatant.name) for combatant in about),
            note=question.text and f" ({tr.text(question.text)})",
        )
        for question, about in view.questions
        if button_id.is_new(question.prompt)
    ][:2]
