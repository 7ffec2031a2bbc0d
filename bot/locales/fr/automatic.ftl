### Des adversaires qui jouent tout seuls

button-auto = 🤖 Auto
notice-automatic = 🤖 Joué automatiquement (étape { $number })
notice-always-automatic = 🤖 { $word ->
    [yes] Désormais, les combattants du MJ jouent tout seuls
   *[no] Les combattants du MJ attendent de nouveau le MJ
}
tracker-automatic = 🤖 Les combattants du MJ jouent tout seuls.

refusal-auto-not-begun = Le combat n’a pas commencé. Appuyez sur **Commencer**, ou ajoutez `toujours` pour que les adversaires jouent tout seuls dès le début.
refusal-auto-hidden = C’est à un combattant caché de jouer, et ceux-là vous attendent : appuyez sur **Jouer**.
refusal-auto-not-theirs = Ce n’est à aucun de vos combattants de jouer. Ajoutez `toujours` pour qu’ils jouent chaque fois que leur tour vient.
refusal-auto-won = Un seul camp est encore debout : il n’y a plus personne à combattre.
