"""Hosting the bot: connecting, logging, and telling whether it is well."""
