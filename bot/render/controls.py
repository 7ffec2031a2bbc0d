"""The buttons for whatever the fight is waiting for. Prices and choices come from the rules."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from bot.language import Translator
from bot.render.order import health_text, short_name
from bot.render.post import OPTIONS, PER_ROW, ROWS, Button, ControlRow, Option, Post, Select, Style, selects
from bot.render.press import ButtonIds, Press
from rules.commands import Attack, Charge, Delay
from rules.core.actions import Offer
from rules.core.prompts import Prompt, Question
from rules.view import CombatantView, View
from rules.view.ways import Approach

OPEN, BEGIN, ROLL, REST, RUN, END, STEP = map(Prompt, ("open", "begin", "roll", "rest", "run", "end", "step"))
NAME = 16  # of a name on a button: more pushes its neighbours off a phone's screen
_STYLES: dict[str, Style] = {"plain": "secondary", "good": "success", "grave": "danger"}

SHOW = "show-roll"


def offer_id(offer: Offer) -> str:
    """Return what stands for an offer in a button's id or a select's value."""
    return f"{offer.action}={offer.label}" if offer.label else offer.action


def fitted(questions: Sequence[ControlRow], main: Sequence[ControlRow]) -> list[ControlRow]:
    """Fit questions and the turn's rows in one message. A select goes first, as buttons also lead to it."""
    asked = questions[:2]
    return [*asked, *main[len(asked) - ROWS :]]


class Controls(Struct, frozen=True):
    """Makes the buttons and selects of one fight, as one reader sees it."""

    tr: Translator  # a plain one: labels show no markdown
    view: View
    button_id: ButtonIds
    allows: Callable[[int], bool] = lambda _: True  # for a private copy: whose buttons to keep

    def button(
        self, prompt: Prompt, verb: str, argument: object = "", style: Style = "secondary", **words: str | int
    ) -> Button:
        return Button(self.button_id(prompt, verb, argument), self.tr(f"button-{verb}", **words), style)

    def after_a_step(self, lacking: Sequence[CombatantView] = ()) -> list[ControlRow]:
        """Return the rows under a step's message. A question comes once, with the step that raised it."""
        main = self.main()
        ids = (self.button_id(Prompt("turn", c.id), "complete", f"{c.id}-{c.id + 1}") for c in lacking)
        last = [Button(id, self.tr("button-fix")) for id in ids]
        last += [self.button(END, "end", style="danger")] if END in self.view.prompts else []
        last += [*self.automatic(), *self._plan(), self.button(STEP, "undo")]
        if main and not isinstance(main[-1], Select) and len(main[-1]) + len(last) <= PER_ROW:
            main[-1] = [*main[-1], *last]
        else:
            main.append(last)
        return fitted(self.questions(only_new=True), main)

    def current(self) -> list[ControlRow]:
        """Return the rows for all that is awaited now, open questions included."""
        return (self.main() + self.questions(only_new=False))[:ROWS]

    def on_the_tracker(self) -> list[ControlRow]:
        if self.view.ended:
            return []
        buttons = self._gathering()
        if self.view.round:
            buttons += [self.button(OPEN, "play", style="primary"), *self._plan()]
        questions = [self._answers(q, about) for q, about in self.view.questions if q.on_the_tracker]
        return [buttons, *questions[:2]]

    def automatic(self) -> list[Button]:
        """Return the button that leaves a foe's turn to the bot, if there is such a turn."""
        foe = self.view.automatic_turn
        return [self.button(Prompt("turn", foe), "auto")] if foe is not None and self.allows(foe) else []

    def spring(self) -> list[ControlRow]:
        """Return the GM's row for giving a hidden combatant its turn."""
        hidden = self.view.lying_in_wait
        if len(hidden) > PER_ROW:
            return [[Button(self.button_id(OPEN, "spring"), self.tr("select-spring"))]]
        buttons = [self.button(OPEN, "spring", c.id, "danger", name=short_name(c.name, NAME)) for c in hidden]
        return [buttons] if buttons else []

    def rule_on(self) -> list[ControlRow]:
        """Return the GM's row for choosing whom to rule on. Among many, its button leads to all of them."""
        everyone = self.view.combatants if self.view.gm else []
        if not everyone:
            return []
        id, label = self.button_id(OPEN, "rule-on"), self.tr("select-rule-on")
        return [
            Select(id, label, self.options(everyone)) if len(everyone) <= OPTIONS else [Button(id, label)]
        ]

    def _plan(self) -> list[Button]:
        """Return the Plan button of a fight by post. At a live table, it is only under Play."""
        by_post = self.view.pace == "post" and self.view.round and not self.view.ended
        return [self.button(OPEN, "plan")] if by_post else []

    def _gathering(self) -> list[Button]:
        begin = [self.button(BEGIN, "begin", style="primary")] if self.view.round == 0 else []
        if begin and len({combatant.side for combatant in self.view.combatants}) > 1:
            begin.insert(0, self.button(BEGIN, "ambush"))
        seat = [self.button(BEGIN, "seat", style="success")] if begin and self.view.offers_seats else []
        return [*seat, self.button(OPEN, "join", style="success"), self.button(OPEN, "add"), *begin]

    def main(self) -> list[ControlRow]:
        """Return the rows for the start, defence, roll or turn that the fight waits for."""
        view = self.view
        if view.ended:
            return []
        if view.round == 0:
            return [self._gathering()]
        if view.gm_is_playing:
            return [[self.button(OPEN, "play", style="primary")]]
        if view.defenders:
            return self._defences([combatant for combatant in view.defenders if self.allows(combatant.id)])
        if ROLL in view.prompts:
            return [[self.button(ROLL, "roll", style="primary"), self.button(ROLL, "late")]]
        if REST in view.prompts:
            return [[self.button(REST, "next", style="primary")]]
        holders = self._distinct([combatant for combatant in view.active if self.allows(combatant.id)])
        if len(holders) == 1:
            return self.turn(holders[0])
        return self._capped([self._short_turn(combatant) for combatant in holders])

    def _capped(self, rows: list[ControlRow]) -> list[ControlRow]:
        """Keep three rows at most. Play then gives anyone else their own buttons."""
        return rows if len(rows) <= 3 else [*rows[:2], [self.button(OPEN, "play", style="primary")]]

    def _distinct(self, holders: list[CombatantView]) -> list[CombatantView]:
        """Keep the first of each set of copies."""
        found: list[CombatantView] = []
        covered: set[int] = set()
        for combatant in holders:
            if combatant.id not in covered:
                found.append(combatant)
                covered.update(fellow.id for fellow in self.view.fellows(combatant.id))
        return found

    def _defences(self, defenders: list[CombatantView]) -> list[ControlRow]:
        rows: list[ControlRow] = []
        for combatant in defenders:
            prompt, label = Prompt("defend", combatant.id), self.priced(self.view.defence(combatant.id))
            if len(self.view.defenders) > 1:
                label = f"{short_name(combatant.name, NAME)} · {label}"
            rows.append(
                [Button(self.button_id(prompt, "defend"), label, "primary"), self.button(prompt, "take")]
            )
        return self._capped(rows)

    def priced(self, offer: Offer, target: CombatantView | None = None) -> str:
        """Label an offer with its target and its cost."""
        label = offer.label or self.tr(f"offer-{offer.action}")
        label += f" {short_name(target.name, NAME)}" if target else "…" if offer.needs or offer.items else ""
        return f"{label} · {offer.cost}" if offer.cost else label

    def offer_button(
        self, actor: CombatantView, offer: Offer, target: CombatantView | None = None, *, named: bool = True
    ) -> Button:
        argument = f"{offer_id(offer)}@{target.id if target else ''}"
        style: Style = "primary" if isinstance(offer.template, Attack) else "secondary"
        aim = target and self.view.aim(offer, target.id)
        if target and aim and aim.way != "near" and (offer.is_plain_attack or aim.way == "closer"):
            way = aim.way if offer.is_plain_attack else "short"
            label = f"{self.tr('aim-button', way=way, name=short_name(target.name, NAME))} · {aim.cost}"
        elif named or not target:
            label = self.priced(offer, target)
        else:
            label = self.priced(offer._replace(needs=""))
        return Button(self.button_id(Prompt("turn", actor.id), "do", argument), label, style)

    def turn(self, actor: CombatantView) -> list[ControlRow]:
        view, prompt = self.view, Prompt("turn", actor.id)
        foes, usual = view.foes(actor.id), view.usual_target(actor.id)
        offers = [offer for offer in view.offers(actor.id, main=True) if foes or offer.needs != "foe"]
        attack = next((offer for offer in offers if offer.is_plain_attack), None)
        rows = self.all_attack(actor) if attack else []
        if RUN in view.prompts:
            rows = [[self.button(RUN, "carry-on", style="primary")]]
        if attack and len(foes) > OPTIONS:
            # Too many for one select: the button leads to a panel with all of them.
            rows += [[self.offer_button(actor, attack)]] if usual else []
        elif attack and len(foes) > 1:
            rows += self.target_selects(actor, attack, foes)
            offers = offers if usual else [o for o in offers if o is not attack]
        # One foe needs no choosing. Among several, only the plain attack assumes the same one again.
        sole = usual if len(foes) == 1 else None
        aimed = ((o, self._if_possible(o, usual if o is attack else sole)) for o in offers)
        buttons = [self.offer_button(actor, o, target, named=o is attack) for o, target in aimed]
        if attack and sole and (aim := view.aim(attack, sole.id)) and aim.way == "charge":
            buttons = [b for b, o in zip(buttons, offers, strict=True) if not isinstance(o.template, Charge)]
        last = [
            self.button(prompt, "more"),
            self.button(OPEN, "describe"),
            self.button(prompt, "done", style="success"),
        ]
        return [*rows, *([buttons] if buttons else []), last]

    def _if_possible(self, offer: Offer, foe: CombatantView | None) -> CombatantView | None:
        return foe if foe and offer.needs == "foe" and self.may_choose(offer, foe) else None

    def may_choose(self, offer: Offer, target: CombatantView) -> bool:
        return not self.view.is_on_a_field(offer.actor) or self.view.aim(offer, target.id) is not None

    def all_attack(self, actor: CombatantView, *, every_page: bool = False) -> list[ControlRow]:
        """Return the select that plays the whole turn of a combatant and its copies, if it has any."""
        copies = len(self.view.fellows(actor.id))
        if copies < 2:
            return []
        turn, label = Prompt("turn", actor.id), self.tr("select-all", count=copies)
        options = self._aimed(self.view.plain_attack(actor.id), self.view.foes(actor.id), priced=False)
        rows = selects(lambda page: self.button_id(turn, "all", page or ""), label, options)
        return rows if every_page or len(rows) == 1 else [[Button(self.button_id(turn, "all-pages"), label)]]

    def _short_turn(self, actor: CombatantView) -> list[Button]:
        prompt, usual = Prompt("turn", actor.id), self.view.usual_target(actor.id)
        main = self.view.offers(actor.id, main=True)
        offers = [offer for offer in main if offer.is_plain_attack or isinstance(offer.template, Delay)]
        return [
            Button(self.button_id(prompt, "more"), f"{short_name(actor.name, NAME)}…"),
            *(self.offer_button(actor, o, self._if_possible(o, usual)) for o in offers),
            self.button(prompt, "done", style="success"),
        ]

    def options(self, combatants: Sequence[CombatantView]) -> list[Option]:
        tr, health = self.tr, self.view.health
        return [Option(str(c.id), c.name, health_text(tr, health(c.id), bar=False)) for c in combatants]

    def target_selects(
        self, actor: CombatantView, offer: Offer, targets: Sequence[CombatantView]
    ) -> list[ControlRow]:
        turn, id = Prompt("turn", actor.id), offer_id(offer)
        most = OPTIONS if offer.area or (offer.is_plain_attack and self.view.hits_an_area(actor.id)) else 1
        # On a field, each line has its own price.
        heading = self.priced(offer._replace(cost=None) if self.view.is_on_a_field(actor.id) else offer)
        options = self._aimed(offer, targets)
        return selects(lambda page: self.button_id(turn, "at", f"{id}@{page}"), heading, options, most)

    def _aimed(self, offer: Offer, targets: Sequence[CombatantView], *, priced: bool = True) -> list[Option]:
        """List the targets. On a field, only those who can be chosen, nearest first, with the way there."""
        if not self.view.is_on_a_field(offer.actor):
            return self.options(targets)
        aims = [(aim, target) for target in targets if (aim := self.view.aim(offer, target.id))]
        aims.sort(key=lambda each: each[0].gap)
        options = self.options([target for _, target in aims])
        return [
            o._replace(label=f"{o.label} · {self.way(offer, aim, priced=priced)}")
            for o, (aim, _) in zip(options, aims, strict=True)
        ]

    def way(self, offer: Offer, aim: Approach, *, priced: bool = True) -> str:
        """Describe the way to a target: `12 ft · charge and attack · 3 PA`."""
        strikes, system = isinstance(offer.template, Attack | Charge), self.view.system
        parts = [
            self.tr(f"gap-{system}", count=aim.gap),
            self.tr("aim-attack" if strikes else "aim-other", way=aim.way),
        ]
        return " · ".join(
            [*parts, self.tr(f"cost-{system}", count=aim.cost)] if priced and aim.cost else parts
        )

    def questions(self, *, only_new: bool) -> list[ControlRow]:
        asked = [
            (q, about) for q, about in self.view.questions if self.button_id.is_new(q.prompt) or not only_new
        ]
        return [self._answers(question, about) for question, about in asked]

    def _answers(self, question: Question, about: list[CombatantView]) -> list[Button]:
        names = {combatant.id: short_name(combatant.name, NAME) for combatant in about}
        return [
            self.button(
                question.prompt,
                answer.verb,
                answer.argument,
                _STYLES[answer.tone],
                name=names.get(answer.naming or 0, ""),
                number=answer.number or 0,
            )
            for answer in question.answers
        ]


def secret_post(tr: Translator, text: str, roller: int) -> Post:
    """Make the private post of a secret roll, with the button that shows it to the table."""
    return Post(tr=tr, content=text, rows=[[Button(str(Press(SHOW, str(roller))), tr("roll-show"))]])
