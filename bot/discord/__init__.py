"""The Discord client, one interaction, the error handler, and declaring commands."""
