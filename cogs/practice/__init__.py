"""A private fight to learn the buttons, of which nothing is stored."""
