# The practice table's page.

demo-how =
    Press **Begin**. The page becomes whoever is awaited, so you can play the whole fight with its buttons.
    Or first **Make a character**, as camille, who has no sheet yet.
    For the other game: `/init end`, `/init start`, then **Join** and **Add**, since both games' sheets are saved.
demo-newcomer-button = Make a character
demo-you-are = You are
demo-switching = Switch to whoever is awaited
demo-awaited = Carry on as { $name }
# The foes' distance | a stretch's kind | from | to | its name
sample-field-hunter = 16 | rough | 10 | 12 | the rubble
sample-field-resolution = 5 | landmark | 8 | 9 | the bridge
demo-news = ↓ Something new below

# The command box.

demo-send = Send
demo-drop-command = Cancel the command
demo-loading-commands = Loading the commands…
demo-suggestions-failed = The suggestions could not be loaded
demo-no-suggestion = No suggestions
demo-members = MEMBERS
demo-roles = ROLES
demo-true = True
demo-false = False
demo-choose-file = Choose a file
demo-required = Fill in this option.
demo-not-a-choice = Choose from the list.
demo-invalid = This value is not valid.
demo-out-of-range = This number is too large or too small.
demo-wrong-length = This text is too long or too short.
