"""Slash commands, buttons and forms: options in, a command out."""
