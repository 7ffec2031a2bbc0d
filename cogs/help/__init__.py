"""`/help`: the manual, and its search."""
