### A question that `/help` answers although no line of the manual has its words.

search-whose-turn =
    whose turn
    who plays next
    who is next
    who's next
    is it my turn
help-whose-turn = The pinned tracker has the turn order: ▶ marks who plays, and ⏳ anyone else who is awaited. `/init show` posts it again.
