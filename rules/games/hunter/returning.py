"""What a Hunter who leaves a fight finds again on coming back."""

from msgspec.structs import replace

from rules.games.hunter.state import HunterCombatant, HunterFight


def resume(fight: HunterFight, left: HunterCombatant, back: HunterCombatant) -> HunterCombatant:
    same_round = left.left_in == fight.round
    surprised = left.surprised and (same_round or fight.round == 1)
    back = replace(back, ambushed=left.ambushed, surprised=surprised)
    if not (same_round and fight.round):
        return back
    played = left.played or (left.up and not left.budget)
    return replace(back, budget=left.budget, played=played, delayed=left.delayed, queue=left.queue)
