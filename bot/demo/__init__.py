"""The practice table: the real cogs and a real database, in a simulated Discord."""
