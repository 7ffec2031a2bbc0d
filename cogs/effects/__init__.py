"""`/effect`: conditions, on a combatant or saved for later."""
