"""Who is in the fight: joining, leaving, coming back, and the saved sheets behind them."""
