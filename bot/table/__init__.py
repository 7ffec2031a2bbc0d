"""The table: lock a channel, load its fight, apply a command, commit. It knows nothing of Discord's API."""
