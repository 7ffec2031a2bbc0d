"""The field: placing combatants, moving along it, and what reaches."""
