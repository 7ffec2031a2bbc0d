"""The Discord side: the client, one interaction, errors, announcing, the pinned tracker, reminders."""
