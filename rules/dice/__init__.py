"""Dice formulas, and their exact distributions."""
