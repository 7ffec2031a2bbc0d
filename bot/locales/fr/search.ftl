### A question that `/help` answers although no line of the manual has its words.

search-whose-turn =
    c’est à qui
    à qui le tour
    à qui de jouer
    à qui c’est
    c’est à moi
    c’est mon tour
help-whose-turn = Le suivi épinglé donne l’ordre de jeu : ▶ marque qui joue, et ⏳ qui d’autre est attendu. `/init afficher` le republie.
