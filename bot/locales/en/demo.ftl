# The practice table's page.

demo-how =
    Press **Begin**. The page becomes whoever is awaited, so you can play the whole fight with its buttons.
    Or first **Make a character**, as camille, who has no sheet yet.
    For the other game: `/init end`, `/init start`, then **Join** and **Add**, since both games' sheets are saved.
demo-newcomer-button = Make a character
demo-you-are = You are
demo-switching = Switch to whoever is awaited
demo-awaited = Carry on as { $name }
demo-news = ↓ Something new below
