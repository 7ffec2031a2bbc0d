### /sheet portrait

cmd-sheet-portrait = Donner à une fiche un portrait, que tout le monde voit à son tour de jeu
    .name = portrait
cmd-sheet-portrait--image = Un PNG, JPEG, WebP ou GIF de 10 Mo au plus. Seul un petit carré central est gardé
    .name = image
cmd-sheet-portrait--remove = Supprimer son portrait
