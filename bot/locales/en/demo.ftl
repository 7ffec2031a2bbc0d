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
