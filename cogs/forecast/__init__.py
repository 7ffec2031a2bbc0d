"""`/forecast`: a fight played many times, for its GM."""
