"""What a reader may know: render code sees nothing else. `rules.combat.secrecy` marks what is secret."""

from rules.view.events import confidential, witnessed
from rules.view.fight import View
from rules.view.odds import AttackOdds, attack_odds
from rules.view.overview import CombatantRow as Row
from rules.view.overview import CombatantView, Health

__all__ = ["AttackOdds", "CombatantView", "Health", "Row", "View", "attack_odds", "confidential", "witnessed"]
