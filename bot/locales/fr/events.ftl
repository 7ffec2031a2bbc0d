### What happened in a step. These also fill the log, so they hold no markdown.

## Actions. `$aimed` says whether there are `$targets`.

acted-attack = ⚔️ { $who } attaque { $targets }
acted-shoot = ⚔️ { $who } tire sur { $targets }
acted-charge = 🏃 { $who } charge{ $aimed ->
    [yes] {" "}{ $targets }
   *[no] {""}
}
acted-move = 👣 { $who } { $aimed ->
    [yes] se dirige vers { $targets }
   *[no] se déplace
}
acted-end-turn = ☑️ { $who } termine son tour
acted-skill = 🎯 { $who } utilise une compétence{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
acted-equip = 🤚 { $who } change d’arme
acted-technique = ✨ { $who } utilise { $named ->
    [yes] { $label }
   *[no] une technique
}{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
acted-other = ✋ { $who } agit{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}

extra-switch = dont { $count } pour changer d’arme

## Rolls

term-bonus = bonus
term-effect = effet
term-reduction = réduction

## Health

damage = Dégâts : { $sum }
health-now = { $who } : { $state }
marks-fall = 🔻 Chute !
marks-death = 💀 Mort !
becomes-up = { $who } se relève
becomes-dying = { $who } agonise
becomes-stable = { $who } ne perd plus son sang
becomes-out = { $who } est hors de combat
becomes-dead = { $who } succombe
cause-blow = 💥 Dégâts : { $amount } · { $health }
cause-heal = 💚 Soins : { $amount } · { $health }
cause-effect = 🩸 −{ $amount } PV · { $health }
cause-regeneration = 💚 Régénération{ $number ->
    [0] {""}
   *[other] {" "}+{ $number }
} · { $health }
cause-set = ❤️ { $health }
cause-cancel = ❤️ { $health }

## The roster and the GM's rulings

entered = 📥 { $who } { $count ->
    [one] entre
   *[other] entrent
} dans le combat · { $side }
changed-set = ✏️ Changement pour { $who }
changed-edit = ✏️ { $who } : fiche modifiée
changed-removed = ✏️ { $who } : suppression sur la fiche
changed-undone = ↩️ { $who } : modification de la fiche annulée
changed-undone-removed = ↩️ { $who } : suppression annulée sur la fiche

changed-effect = ✨ Effet sur { $who }
changed-replaced = ♻️ Effet remplacé sur { $who }
until-turn = jusqu’à son prochain tour
taken-as-skills = ℹ️ { $count ->
    [one] Compétence retenue
   *[other] Compétences retenues
} : { $names }
ruled-ruling = ⚖️ Décision prise par { $by }
ruled-cost = ⚖️ Coût fixé à { $cost } par { $by }
ruled-force = ⚖️ Action forcée par { $by }
with-reason = { $ruling } : { $reason }

## Notices

notice-started = 🏁 { $text } ouvre le combat
notice-ended = 🏁 Le combat est terminé
notice-shared = 🎩 { $text } devient MJ de ce combat
notice-undone = ↩️ { $text } annule { $number ->
    [one] l’étape
   *[other] { $number } étapes :
} { $word }
undone-other = { $word ->
    [words] { $who } décrit la scène
    [arrival] { $who } entre dans le combat
    [roll] { $who } lance les dés
    [health] { $who } : santé modifiée
    [hand-passes] { $who } passe la main
    [takes-the-hit] { $who } encaisse le coup
    [left] { $who } quitte le combat
   *[change] changement pour { $who }
}
undone-and-more = { $what }, et la suite
notice-redone = ↪️ { $text } rétablit l’étape annulée
notice-cancelled = ↩️ Les dégâts de l’étape { $number } sont effacés
notice-rule-set = 🔧 Règle maison { $word } : { $text }
notice-round = 🔔 Round { $number }
notice-overdue = ⏰ Le délai est écoulé
notice-side-down = 🏳️ { $text } : plus personne n’est debout
notice-left = 📤 { $who } quitte le combat
notice-returns = 🔁 { $who } revient dans le même état qu’à son départ
notice-away = 💤 Personne ne joue { $who } : ses tours sont sautés, et ses jets et ses défenses se font automatiquement
notice-lent = 🤝 { $text } joue { $who } pour le moment
notice-back = 👋 { $who } reprend sa place
notice-given = 🤝 { $text } joue désormais { $who }
notice-hidden = 🙈 Les joueurs ne voient plus { $who }
notice-revealed = 👁️ { $who } apparaît
notice-named-hidden = 🙈 La commande nomme { $who }, que les joueurs ne connaissent pas sous ce nom
notice-renamed = ✏️ { $who } s’appelle désormais { $text }
notice-standing = 🛡️ { $who } { $word ->
    [always] se défendra toujours
    [never] ne se défendra jamais
   *[ask] choisira à chaque attaque de se défendre ou non
}
notice-takes-the-hit = 🧱 { $who } encaisse le coup
notice-unharmed = ✅ { $who } { $word ->
    [dodge] évite tous les dégâts
   *[other] arrête le coup
}
notice-attack-dropped = 🚫 L’attaque est abandonnée, mais son coût n’est pas remboursé
notice-effect-ends = ✨ { $text } : fin de l’effet sur { $who }
notice-effect-stays = ✨ { $text } : l’effet déjà posé sur { $who } reste tel quel
notice-effect-no-room = ✨ { $text } ne s’applique pas : { $who } porte déjà { $number } effets
notice-dodge-lapses = 🛡️ { $who } : l’esquive déclarée au round précédent prend fin
notice-reordered = ↕️ { $who } joue désormais avant { $others }
notice-turn-given = 👉 { $who } prend son tour

recap-title = 🏁 Fin du combat{ $count ->
    [0] {""}
    [one] {" "}après 1 round
   *[other] {" "}après { $count } rounds
}
recap-tally = { $who } · inflige { $dealt } · subit { $taken }
recap-fell = { $who } (round { $round })
recap-fallen = 💀 Hors de combat : { $names }
recap-nobody-fell = 🍀 Personne n’est tombé
recap-carried = 🎒 Pour le prochain combat :
chart-title = La santé au fil du combat
chart-round = R{ $round }
chart-description = Graphique de la santé de chaque combattant au fil du combat. Le message donne les mêmes chiffres.
notice-springs = 🙈 { $who } jouera à sa place dans l’ordre
cause-heal-capped = 💚 Soins : { $number } (sur { $amount }) · { $health }
cause-heal-at-most = 💚 Soins : { $amount } au plus · { $health }
notice-unshared = 🎩 { $text } n’est plus MJ de ce combat
notice-bestiary-shared = 🎩 { $text } peut utiliser les créatures de ce MJ jusqu’à la fin du combat
notice-bestiary-closed = 🎩 { $text } ne peut plus utiliser les créatures de ce MJ
