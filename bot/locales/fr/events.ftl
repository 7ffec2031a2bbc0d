### What happened in a step. These also fill the log, so they hold no markdown.

## Actions. `$aimed` says whether there are `$targets`.

acted-attack = ⚔️ { $who } attaque { $targets }
acted-shoot = ⚔️ { $who } tire sur { $targets }
acted-offhand = ⚔️ { $who } attaque { $targets } de la main gauche
acted-charge = 🏃 { $who } charge{ $aimed ->
    [yes] {" "}{ $targets }
   *[no] {""}
}
acted-charge-short = 🏃 { $who } charge sans atteindre { $targets }
acted-move = 👣 { $who } { $aimed ->
    [yes] va vers { $targets }
   *[no] se déplace
}
acted-delay = ⏳ { $who } retarde son tour et jouera en dernier
acted-aim = ⏳ { $who } prend le temps de viser et jouera en dernier
acted-end-turn = ☑️ { $who } termine son tour
acted-declare-dodge = 🛡️ { $who } se prépare à esquiver
acted-declare-parry = 🛡️ { $who } se prépare à parer
acted-defend = 🛡️ { $who } se défend
acted-order = 📣 { $who } donne un ordre{ $aimed ->
    [yes] {" "}à { $targets }
   *[no] {""}
}
acted-skill = 🎯 { $who } utilise une compétence{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
acted-medicine = 🩹 { $who } soigne { $targets }
acted-equip = 🤚 { $who } change d’arme
acted-reload = 🔄 { $who } recharge
acted-transform = ⚙️ { $who } transforme son arme
acted-untransform = ⚙️ { $who } rend à son arme sa forme normale
acted-shift = 🐺 { $who } change de forme
acted-shadow = 🌑 { $who } fait appel à la Voie de l’Ombre{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
acted-habilete = ⚡ { $who } utilise Habileté : +10 au prochain jet
acted-depassement = ⚡ { $who } utilise Dépassement de Soi
acted-mains-sures = ⚡ { $who } utilise Mains sûres
acted-technique = ✨ { $who } utilise une technique{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
acted-other = ✋ { $who } agit{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
acted-ready = 🏹 { $who } prépare son arme
acted-prayer = 🙏 { $who } prie{ $aimed ->
    [yes] {" "}pour { $targets }
   *[no] {""}
}
acted-potion = 🧪 { $who } { $aimed ->
    [yes] fait boire une potion à { $targets }
   *[no] boit une potion
}
acted-stand = 🧍 { $who } se relève
acted-give = 🤲 { $who } donne un objet{ $aimed ->
    [yes] {" "}à { $targets }
   *[no] {""}
}
acted-take = 🤲 { $who } prend un objet{ $aimed ->
    [yes] {" "}à { $targets }
   *[no] {""}
}
acted-fetch = 🎒 { $who } sort un objet de son inventaire
acted-disengage = ↩️ { $who } se désengage
acted-flee = 💨 { $who } prend la fuite
acted-drain = 🌀 { $who } sape la résolution de { $targets }
acted-ambush = 🌿 { $who } tend une embuscade à { $targets }

extra-adrenaline = { $count } Adrénaline
extra-switch = dont { $count } pour changer d’arme
extra-disengage = dont { $count } pour se désengager
extra-ready = dont { $count } pour armer

## Rolls

term-aim = visée
term-habilete = Habileté
term-boost = bonus
term-bonus = bonus
term-charge = charge
term-effect = effet
term-reduction = réduction
term-maximum = au maximum
term-successes = de réussites
term-offhand = main gauche

rerolled = { $first }, relancé : { $roll }
roll-against = { $roll } contre { $target }
roll-under = il fallait moins de { $roll }
outcome-critical = critique
outcome-success = { $purpose ->
    [attack] touché
   *[other] réussite
}
outcome-failure = { $purpose ->
    [attack] raté
   *[other] échec
}
outcome-fumble = échec critique
d100-attack = 🎲 { $roll } · { $outcome }
d100-skill = 🎲 { $roll } · { $outcome }
d100-dodge = 🛡️ { $who } esquive : { $roll } · { $outcome }
d100-parry = 🛡️ { $who } pare : { $roll } · { $outcome }
pool-round = 🎲 { $who } : { $result }
pool-attack = 🎲 { $result }
pool-skill = 🎲 { $result }
pool-defence = 🎲 { $result }
pool-camouflage = 🎲 Camouflage : { $result }
pool-detection = 🎲 Détection : { $result }

## Health

damage = Dégâts : { $sum }
health-now = { $who } : { $state }
becomes-up = { $who } se relève
becomes-dying = { $who } agonise
becomes-stable = { $who } ne perd plus de sang
becomes-out = { $who } est hors de combat
becomes-dead = { $who } succombe
cause-blow = 💥 Dégâts : { $amount } · { $health }
cause-heal = 💚 Soins : { $amount } · { $health }
cause-bleed = 🩸 Hémorragie, −{ $amount } PV · { $health }
cause-effect = 🩸 −{ $amount } PV · { $health }
cause-fall = 💥 { $health }
cause-set = ❤️ { $health }
cause-cancel = 💚 { $health }
wounded = 🩸 { $who } subit une blessure critique

## The roster and the GM's rulings

entered = 📥 { $who } { $count ->
    [one] entre
   *[other] entrent
} dans le combat · { $side }
changed-set = ✏️ Changement pour { $who }
changed-edit = ✏️ { $who } : fiche modifiée
changed-removed = ✏️ { $who } : retrait sur la fiche
changed-mutilation = 🦴 { $who } subit une mutilation
changed-effect = ✨ Effet sur { $who }
taken-as-skills = ℹ️ { $count ->
    [one] Compétence retenue
   *[other] Compétences retenues
} : { $names }
hint-armour-without-reduction = ℹ️ La classe d’armure n’arrête aucun dégât à elle seule : ajoutez au besoin « réduction 2 », par exemple.
hint-no-dice = ℹ️ Sans dés ni score, il ne reste qu’une résolution gratuite par round : ajoutez par exemple « dés 4 ».
ruled-ruling = ⚖️ Décision de { $by }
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
notice-redone = ↪️ { $text } rétablit l’étape annulée
notice-cancelled = ↩️ Les dégâts de l’étape { $number } sont effacés
notice-rule-set = 🔧 Règle maison { $word } : { $text }
notice-round = 🔔 Round { $number }
notice-round-over = 🔚 Fin du round : { $word ->
    [passed] tout le monde a passé
   *[spent] plus personne n’a rien à jouer
}
notice-overdue = ⏰ Le délai est écoulé
notice-side-down = 🏳️ { $text } : plus personne n’est debout
notice-left = 📤 { $who } quitte le combat
notice-away = 💤 Personne ne joue { $who } : ses tours sont sautés, ses jets et défenses automatiques
notice-lent = 🤝 { $text } joue { $who } pour le moment
notice-back = 👋 { $who } reprend sa place
notice-given = 🤝 { $text } joue désormais { $who }
notice-hidden = 🙈 Les joueurs ne voient plus { $who }
notice-revealed = 👁️ { $who } apparaît
notice-renamed = ✏️ { $who } s’appelle désormais { $text }
notice-standing = 🛡️ { $who } { $word ->
    [always] se défendra toujours
    [never] ne se défendra jamais
   *[ask] choisira à chaque attaque
}
notice-takes-the-hit = 🧱 { $who } encaisse le coup
notice-unharmed = ✅ { $who } { $word ->
    [dodge] évite tous les dégâts
   *[other] arrête le coup
}
notice-attack-dropped = 🚫 L’attaque est abandonnée, et son coût reste dépensé
notice-effect-ends = ✨ { $text } : fin de l’effet sur { $who }
notice-reordered = ↕️ { $who } joue désormais avant { $others }
notice-turn-given = 👉 { $who } reçoit le tour

# Hunter
notice-turn-ended = ⏭️ { $who } : fin du tour
notice-skipped = ⏭️ { $who } saute son tour : { $word ->
    [away] absence
   *[spent] aucun PA
}
notice-goes-first = ↕️ { $who } passe avant { $others }
notice-aims = 🎯 Prochain jet : { $word ->
    [reroll] relancé en cas d’échec
    [critical] marge critique élargie de { $number }
   *[bonus] bonus de { $number }
}
notice-charge-no-attack = ℹ️ Pas d’attaque dans la foulée : { $word ->
    [ranged] c’est une arme à distance
   *[spent] il ne reste pas assez de PA
}
notice-wound-treated = 🩹 { $who } : une blessure soignée · { $number ->
    [0] il n’en reste aucune
   *[other] il en reste { $number }
}
notice-wound-cancelled = 🩹 { $who } : la blessure est effacée
notice-wound-heals = 🩹 { $who } guérit sans séquelle
notice-contract-ends = 📜 Fin du Contrat pour { $everyone }
notice-untreated = 🩸 { $who } garde { $number } { $number ->
    [one] blessure non soignée
   *[other] blessures non soignées
}
notice-restored = 🛏️ Repos : PV et Adrénaline au maximum pour { $everyone }

# Résolution
notice-hand-passes = 👉 { $word ->
    [spent] { $who } a tout dépensé : la main passe
    [failed] { $who } a échoué : la main passe
    [moved] { $who } a bougé : la main passe
    [charged] { $who } a chargé : la main passe
    [done] { $who } a fini pour ce round : la main passe
    [down] { $who } est à terre : la main passe
    [away] Personne ne joue { $who } : la main passe
    [gm] { $who } passe la main d’office
   *[choice] { $who } passe la main et garde le reste
}
notice-last-one = ⚠️ Il ne reste que { $who } : passer met fin au round
notice-last-call = ⚠️ Dernier appel : si tout le monde passe encore, le round s’achève
notice-plays-after = ↕️ { $who } joue désormais après { $others }
notice-successes-left = 💥 { $who } subit { $number } { $number ->
    [one] réussite
   *[other] réussites
} : au MJ de décider de la blessure
notice-drained = 🌀 { $who } perd { $number } { $number ->
    [one] résolution
   *[other] résolutions
}
notice-lead = 💨 { $who } garde { $number } m d’avance sur { $others }
notice-caught = ✊ { $others } rattrape { $who }, qui perd { $number } { $number ->
    [one] résolution
   *[other] résolutions
}
notice-contact = 🤺 { $who } et { $others } { $word ->
    [off] ne sont plus
   *[on] sont
} au contact
notice-opportunity = 🌿 { $who } { $number ->
    [0] ne gagne aucune résolution
    [one] gagne 1 résolution
   *[other] gagne { $number } résolutions
} d’Opportunité
notice-opportunity-rule = 🔧 À cette table, l’Opportunité { $word ->
    [yes] compte aussi pour
   *[no] ne change pas
} l’ordre de jeu (règle maison opportunity_orders)

## The log and the recap

log-step = Étape { $step } · { $when }
log-undone = Étape { $step } · { $when } · ANNULÉE
log-unseen = Le MJ joue
log-gm = Tout le combat, secrets compris.
log-table = Le combat, tel que la table l’a vu.
recap-title = 🏁 Fin du combat{ $count ->
    [0] {""}
    [one] {" "}après 1 round
   *[other] {" "}après { $count } rounds
}
recap-tally = { $who } · inflige { $dealt } · subit { $taken }
recap-best-hunter = 🎲 Meilleur jet : { $result }, par { $who }
recap-best-resolution = 🎲 Meilleur jet : { $result } { $result ->
    [one] réussite
   *[other] réussites
}, par { $who }
recap-fell = { $who } (round { $round })
recap-fallen = 💀 À terre : { $names }
recap-nobody-fell = 🍀 Personne n’est tombé
recap-carried = 🎒 Pour le prochain combat :
chart-title = La santé au fil du combat
chart-round = R{ $round }
chart-description = Graphique de la santé de chaque combattant au fil du combat. Le message donne les mêmes chiffres.
