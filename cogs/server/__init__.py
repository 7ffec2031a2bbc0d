"""`/server`, and erasing a server that has removed the bot."""
