"""The field's picture, and the canvas that it shares with the features' charts."""
