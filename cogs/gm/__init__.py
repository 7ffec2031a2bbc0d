"""`/gm`: the GM's rulings, and sharing a fight."""
