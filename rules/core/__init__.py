"""The fight, the step being applied to it, and what a game must supply."""
