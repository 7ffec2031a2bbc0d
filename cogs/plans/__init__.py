"""`/plan`: orders left for one's next turn. They live outside the snapshots, so leaving one is no step."""
