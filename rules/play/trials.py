"""One fight of a forecast, played by the automatic player on every side, with the dice that it is given."""

from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice

from msgspec import Struct, field
from msgspec.structs import replace

from rules import limits
from rules.commands import Add, Caller, Command, Hide, Next, Remove
from rules.core.fight import Combatant, Fight, SavedEffects
from rules.core.step import Rehearsal
from rules.dice.formula import RollDie
from rules.engine import apply, rehearse
from rules.events import HealthChanged
from rules.games import GAMES
from rules.play.automatic import PARTY, Player, choose, choose_carelessly

ROUNDS = 30  # after which a fight is undecided
_GM = Caller(0, gm=True)


class Matchup(Struct, frozen=True):
    """The two sides of a forecast, from which each of its fights starts."""

    fight: Fight
    arrivals: tuple[Command, ...] = ()  # applied anew for each fight, since a creature's ranges are drawn
    saved_effects: SavedEffects = field(default_factory=dict)
    more_foes: int = 0  # 1 or -1
    player: Player = choose  # of the party

    def opening(self, roll_die: RollDie) -> Fight:
        """Return the fight with everyone there and in sight: the automatic player never seeks the hidden."""
        fight = self.fight
        for command in self.arrivals:
            fight = self._after(fight, command, roll_die)
        if hidden := tuple(c.id for c in fight.combatants if c.hidden):
            fight = self._after(fight, Hide(target=hidden, hidden=False), roll_die)
        if self.more_foes:
            foe = commonest_foe(fight)
            change = _one_like(fight, foe) if self.more_foes > 0 else Remove(target=(foe.id,))
            fight = self._after(fight, change, roll_die)
        return _facing(fight, roll_die)

    def _after(self, fight: Fight, command: Command, roll_die: RollDie) -> Fight:
        return apply(fight, _GM, command, roll_die, saved_effects=self.saved_effects).fight


def _facing(fight: Fight, roll_die: RollDie) -> Fight:
    """Share the party out among the foes anew, or whoever joined first would always be struck first."""
    party = [c.id for c in party_of(fight) if c.up]
    if len(party) < 2:
        return fight
    turn = islice(cycle(party), roll_die(len(party)), None)
    undecided = {foe.id for foe in opposition(fight) if foe.last_target is None}
    facing = (replace(c, last_target=next(turn)) if c.id in undecided else c for c in fight.combatants)
    return replace(fight, combatants=tuple(facing))


def party_of(fight: Fight) -> list[Combatant]:
    return [c for c in fight.combatants if c.side == PARTY and not c.gone]


def opposition(fight: Fight) -> list[Combatant]:
    """List all who stand against the party, whatever their sides."""
    return [c for c in fight.combatants if c.side != PARTY and c.up]


def commonest_foe(fight: Fight) -> Combatant:
    """Return the last of the creature that has most copies standing."""
    foes = opposition(fight)
    copies = Counter(foe.stem or foe.name for foe in foes)
    return max(reversed(foes), key=lambda foe: copies[foe.stem or foe.name])


def other_numbers(fight: Fight) -> list[int]:
    """List which of one foe more (1) and one fewer (-1) would still be a fight."""
    possible = {1: len(fight.combatants) < limits.COMBATANTS, -1: len(opposition(fight)) > 1}
    return [more for more, is_possible in possible.items() if is_possible]


def _one_like(fight: Fight, foe: Combatant) -> Add:
    # A short name, which leaves room for a number.
    sheet = replace(foe.sheet, name="Extra", hp=foe.sheet.max_hp)
    return Add(name=sheet.name, saved=sheet, side=foe.side, distance=foe.position if fight.field else None)


class Trial:
    """One fight of a forecast. It can be put down between two moves, and taken up in another process."""

    def __init__(self, matchup: Matchup, roll_die: RollDie) -> None:
        self._roll_die, self._saved_effects, self._player = roll_die, matchup.saved_effects, matchup.player
        self.opening = self.fight = matchup.opening(roll_die)
        self.rounds = 1  # those in which it was played, the one under way included
        self.fell: set[int] = set()  # even if they got up again
        self.is_over = self._is_decided()

    @property
    def is_won(self) -> bool:
        return not self.is_lost and not opposition(self.fight)

    @property
    def is_lost(self) -> bool:
        return not any(c.up for c in party_of(self.fight))

    def _is_decided(self) -> bool:
        return len({c.side == PARTY for c in self.fight.combatants if c.up}) < 2

    def play(self, has_time: Callable[[], bool] = lambda: True) -> None:
        game, first_round = GAMES[self.fight.system], max(1, self.opening.round)
        step = Rehearsal(game, self.fight, _GM, self._roll_die, self._saved_effects)
        while not self.is_over and has_time():
            fight = self.fight
            if fight.round - first_round >= ROUNDS:
                self.is_over = True
                return
            if awaited := fight.defenders or game.turns.active(fight):
                player = self._player if awaited[0].side == PARTY else choose_carelessly
                rehearse(step, awaited[0], player(fight, awaited[0].id))
            else:
                rehearse(step, None, Next())  # begins the fight, or makes all of a round's rolls at once
            self.fight, self.rounds = step.fight, max(1, fight.round - first_round + 1)
            for event in step.events:
                if isinstance(event, HealthChanged) and event.who and event.was == "up" != event.status:
                    self.fell |= set() if event.status == "escaped" else {event.who.id}
                    self.is_over = self._is_decided()
