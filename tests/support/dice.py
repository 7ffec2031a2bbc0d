"""Dice that fall as a test says."""

import random
from collections import deque


class LoadedDice:
    def __init__(self):
        self.faces = deque()
        self.luck = None  # a `random.Random`, once dice need not be given
        self.rolled = 0
        self.surprise = None

    def roll_die(self, sides):
        self.rolled += 1
        if self.luck and not self.faces:
            return self.luck.randint(1, sides)
        if not self.faces or self.faces[0] > sides:
            self.surprise = f"a d{sides} was rolled, with {list(self.faces)} to come"
            return 1
        return self.faces.popleft()

    def dice(self, *faces):
        self.faces.extend(faces)

    def any_dice(self, seed=0):
        self.luck = random.Random(seed)
