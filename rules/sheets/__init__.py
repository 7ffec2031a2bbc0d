"""A character or creature, and the stat line that writes one."""
