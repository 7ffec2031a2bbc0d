"""What the games share: paying for an action, targeting, defence, health, effects, the roster, rulings."""
