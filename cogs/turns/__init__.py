"""What a combatant does in its turn, by slash command and by button."""
