"""What a reader may know. Every secret is cut in this package, and render code sees nothing else."""

from rules.view.events import confidential, witnessed
from rules.view.fight import View
from rules.view.odds import AttackOdds, attack_odds
from rules.view.overview import CombatantRow as Row
from rules.view.overview import CombatantView, Health

__all__ = ["AttackOdds", "CombatantView", "Health", "Row", "View", "attack_odds", "confidential", "witnessed"]
