"""The sizes past which input is refused, so that no table can stall another."""

COMBATANTS = 100
SEATS = 25  # for one player
NAME = 40
NOTE = 200
DESCRIPTION = 600  # an action's note
DESCRIPTION_LINES = 10
LINE = 4000
DICE = 100
FACES = 1000
TERMS = 20
NUMBER = 9999
BUDGET = 99
SKILLS = 60
WEAPONS = 12
TECHNIQUES = 20
ITEMS = 40  # kinds of item on a sheet
EFFECTS = 20
SAVED_EFFECTS = 100  # for one server and game
WOUNDS = 20
BATCH = 300
BLOWS = 500  # in one command: its actions, times the targets of each
SETTINGS = 3000  # in one ruling: its values, times its targets
POSITION = 9999  # on either side of 0
STRETCHES = 20
UNDO = 200
