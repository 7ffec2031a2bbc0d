"""Sending and editing messages: announcing a step, the turn's message, the pinned tracker, reminders."""
