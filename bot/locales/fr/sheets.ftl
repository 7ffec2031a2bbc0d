## A new sheet

new-character-ways =
    { "" }**Votre personnage** · { $game }
    Prenez un prétiré, nommez-le et jouez aussitôt. 🔧 Ce sont nos créations, pas celles du jeu, et vous pourrez tout changer ensuite.
    { $listed }

    Ou créez le vôtre **pas à pas**, ou **collez** la fiche que vous avez déjà.
new-creature-ways =
    { "" }**Une nouvelle créature** · { $game }
    Créez-la **pas à pas**, ou **collez** son profil. `/bestiaire` en propose de toutes faites, à copier.
button-steps = Pas à pas
button-paste = Coller une fiche

refusal-sheet-name-taken = Vous avez déjà une fiche nommée { $name }. Choisissez un autre nom, ou ouvrez-la avec `/fiche afficher`.
refusal-member-name-taken = { $name } fait déjà partie du groupe. Choisissez un autre nom.
refusal-rename-own = Seul son joueur peut renommer { $name }. Le temps d’un combat, donnez un `nom` à `/mj modifier`.

## Lines to sort

button-sort = Trier { $count ->
    [one] une ligne
   *[other] { $count } lignes
}
which-holds = ❓ Que faut-il retenir : « { $present } » ou « { $line } » ?
change-unsorted = { $count ->
    [0] plus rien à trier
    [one] une ligne à trier
   *[other] { $count } lignes à trier
}
