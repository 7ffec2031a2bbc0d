"""`/roll` and `/odds`."""
