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
   *[no] une capacité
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
changed-set = ✏️ Du changement pour { $who }
changed-edit = ✏️ { $who } : fiche modifiée
changed-removed = ✏️ { $who } : suppression sur la fiche
changed-undone = ↩️ { $who } : modification de la fiche annulée
changed-undone-removed = ↩️ { $who } : suppression annulée sur la fiche

changed-effect = ✨ Effet sur { $who }
changed-replaced = ♻️ Effet remplacé sur { $who }
until-turn = jusqu’à son prochain tour
taken-as-skills = ℹ️ { $count ->
    [one] Nouvelle compétence
   *[other] Nouvelles compétences
} : { $names }
ruled-ruling = ⚖️ Décision du MJ ({ $by })
ruled-cost = ⚖️ Coût fixé à { $cost } par { $by }
ruled-force = ⚖️ Action forcée par { $by }
with-reason = { $ruling } : { $reason }

## Notices

notice-started = 🏁 { $text } ouvre le combat
notice-ended = 🏁 Le combat est terminé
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
notice-cancelled = ↩️ Les dégâts de l’étape { $number } sont annulés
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
notice-springs = 🙈 { $who } jouera à sa place dans l’ordre
cause-heal-capped = 💚 Soins : { $number } (sur { $amount }) · { $health }
cause-heal-at-most = 💚 Soins : { $amount } au plus · { $health }
notice-bestiary-closed = 🎩 { $text } ne peut plus utiliser les créatures de ce MJ

## Abilities and items

term-avantage = Avantage
acted-item = 🎒 { $who } utilise { $named ->
    [yes] { $label }
   *[no] un objet
}{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
changed-given = 🎁 { $who } reçoit { $things }
notice-left-of = 🎒 { $text } : { $number ->
    [0] { $who } n’en a plus
   *[other] { $who } en a encore { $number }
}
notice-not-the-sheets = ℹ️ Ce n’était qu’une annonce, sans effet. Pour utiliser ce qui figure sur la fiche, annulez, puis donnez son nom : { $text }
notice-nothing-taken = ℹ️ Aucun objet ne change de fiche : c’est au MJ d’en décider
notice-effect-unsaved = ℹ️ Cet effet n’est qu’un nom, et ne change rien. Celui qui est enregistré s’écrit « { $text } »
notice-no-effect = ℹ️ Je ne lui connais aucun effet. Indiquez un bonus, ou inscrivez-le sur la fiche avec /fiche action : « action { $word ->
    [mains-sures] Mains sûres
   *[depassement] Dépassement de Soi
}, bonus 10 »
acted-give = 🤲 { $who } donne un objet{ $aimed ->
    [yes] {" "}à { $targets }
   *[no] {""}
}
acted-take = 🤲 { $who } prend un objet{ $aimed ->
    [yes] {" "}à { $targets }
   *[no] {""}
}

## What a ruling or a batch adds to its reply

notice-lasting = ⚠️ { $who } gardera ce changement sur sa fiche après le combat. Pour l’éviter, annulez, puis { $word ->
    [budget] changez budget pour ce round seulement (/mj modifier, budget=4), ou passez par /effet ajouter pour plus longtemps.
   *[effect] passez par /effet ajouter.
}
notice-batch-stopped = ⏸️ La série s’arrête : { $word ->
    [defence] une défense est attendue
    [fell] { $who } n’est plus debout
    [round] le round est terminé
    [full] une commande compte au plus { $number } actions
   *[turn] c’est à quelqu’un d’autre de jouer
}. Il reste à faire jouer : { $others }
notice-batch-spent = ⏸️ La série s’arrête : { $others } n’a plus rien à jouer pendant ce tour
notice-batch-passed = ⏭️ La série continue sans { $others } : { batch-obstacle }
notice-batch-refused = ⏸️ La série s’arrête pour { $others } : { batch-obstacle }
batch-obstacle = { $word ->
    [too-dear] il ne reste pas de quoi payer
    [magazine-empty] le chargeur est vide
    [once-a-round] ce n’est permis qu’une fois par round
    [self-target] on ne peut pas se prendre pour cible
   *[other] les règles le refusent. Essayez séparément pour savoir pourquoi
}

## Descriptions

described = 💬 { $who }
narrator = Le MJ

## The party

notice-effect-waits = ⏳ Il vaut pour les tests, et sa durée comptera à partir du prochain combat

## Plans

notice-planned = 📝 Comme prévu pour { $everyone } (étape { $number })
notice-plan-dropped = 📝 La consigne pour { $everyone } est abandonnée : { $word ->
    [fallen] sa cible est tombée
   *[other] elle n’est pas applicable pour l’instant
}

## Foes that play themselves

notice-automatic = 🤖 Joué automatiquement (étape { $number })
notice-always-automatic = 🤖 { $word ->
    [yes] Désormais, les combattants du MJ jouent tout seuls
   *[no] Les combattants du MJ attendent de nouveau le MJ
}
until-end = jusqu’à la fin du combat
