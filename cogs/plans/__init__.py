"""`/plan`: orders left for one's next turn."""
