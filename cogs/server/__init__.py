"""`/server`, with its check of Discord, and erasing a server that has removed the bot."""
