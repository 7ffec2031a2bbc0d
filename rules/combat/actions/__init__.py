"""Taking an action: who acts, what it costs, `/act`, abilities, items and defences."""
