"""The buttons that take a refused form up again."""
