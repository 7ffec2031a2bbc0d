"""The party's stash, and the loot that goes into it."""
