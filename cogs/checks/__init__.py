"""`/check`: one's own roll of a skill, or a GM's call for everyone's. It is no step, and stores nothing."""
