"""`/campaign` and `/party`: a group that lasts, its page, who is in it, and taking it away."""
