### Words that many messages share.

list-more = { $count } autres
csv-separator = ;
percent = { $number } %
default = par défaut
the-gm = le MJ
typed = saisi
hp = { $gauge } PV
rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}

side-party = Groupe
side-foes = Adversaires

status-up = debout
status-dying = à l’agonie
status-stable = stable
status-out = hors de combat
status-dead = sans vie
condition-unhurt = indemne
condition-hurt = tient bon
condition-badly-hurt = mal en point
condition-out = hors de combat

## The stat line. Each key, value and action must be a spelling that the rules accept.

key-action = action
key-adrenaline = Adrénaline
key-area = zone
key-attack = attaque
key-away = absent
key-bonus = bonus
key-budget = budget
key-cost = coût
key-damage = dégâts
key-defend = consigne
key-harm = dégâts
key-heal = soin
key-hp = PV
key-kind = type
key-max-hp = PV max
key-name = nom
key-ranged = à distance
key-tactic = tactique
value-nearest = le plus proche
value-weakest = le plus faible
value-random = au hasard
value-passive = passive
key-reach = allonge
key-range = portée
key-radius = rayon
key-regeneration = régénération
key-effect = effet
key-rounds = rounds
key-item = objet
key-count = quantité
key-unavoidable = imparable
key-uses = utilisations
key-leech = vol de vie
key-note = note
key-reduction = réduction
key-xp = XP
key-round = round
key-side = camp
key-skill = compétence
key-status = état
key-weapon = arme

value-human = humain
value-none = aucune
value-ask = demander
value-always = toujours
value-never = jamais
value-up = debout
value-dying = agonie
value-stable = stable
value-out = hors de combat
value-dead = mort
value-party = groupe
value-foes = adversaires

act-skill = compétence
act-equip = équiper
act-other = autre

example-name = Exemple

hint-assumed-prayer = ℹ️ D’après son nom, c’est une prière : une seule par round. Sinon, précisez `prière=non`.
hint-assumed-potion = ℹ️ D’après son nom, c’est une potion : une seule par round. Sinon, précisez `potion=non`.
hint-counted-in-metres = ℹ️ Résolution compte en mètres : le nombre est gardé tel quel, sans conversion.
hint-farthest-taken = ℹ️ De deux distances, comme dans 20/60, c’est la plus grande qui est gardée.
hint-reach-unused = ℹ️ L’**allonge** ne compte qu’en mêlée. À distance, c’est la **portée** qui compte.
hint-range-shoots = ℹ️ Une **portée** en fait une attaque à distance. Pour une lance ou un fouet, indiquez plutôt une **allonge**.
hint-range-dropped = ℹ️ Ce qui n’est pas à distance n’a pas de **portée**. En mêlée, indiquez une **allonge**.
hint-radius-dropped = ℹ️ Sans zone, il n’y a pas de **rayon**.
refusal-harm-or-heal = `{ $dice }` pourrait aussi bien blesser que soigner. Écrivez `dégâts { $dice }` ou `soin { $dice }`.
refusal-effect-unsigned = `{ $amount }` pourrait aussi bien blesser que soigner. Écrivez `PV -{ $loss }` pour une perte à chaque round, ou `PV +{ $amount }` pour un gain.
refusal-effect-each-round = Seuls les PV changent à chaque round : écrivez `PV -1d4` ou `PV +2`. Tout autre changement vaut tant que dure l’effet, comme dans `attaque -10, 2 rounds`.
refusal-effect-two-durations = Cet effet a deux durées. N’en gardez qu’une.
refusal-rounds-alone = **rounds** est la durée d’un effet. Nommez-le aussi : `effet Poison, rounds 2`. S’il s’agit d’une compétence, mettez son nom entre guillemets.

## House rules

rule-value-yes = oui
rule-value-no = non
rule-value-off = jamais
rule-value-auto = auto
rule-value-words = mots
rule-value-numbers = chiffres
rule-value-none = rien
rule-value-open = libre
rule-value-strict = strict

rule-name-typed_dice = dés saisis
rule-typed_dice = Les joueurs peuvent-ils saisir le résultat de vrais dés
rule-name-foe_health = santé des adversaires
rule-foe_health = Ce que les joueurs voient de la santé des combattants du MJ : mots, chiffres ou rien
rule-name-trust = confiance
rule-trust = Libre : les joueurs peuvent tout faire en public. Strict : seul le MJ ajoute des effets, saisit `soigne`, `inflige` ou la `valeur` d’une visée, et modifie une fiche, en combat ou non. Pour les vrais dés, voir `dés saisis`
rule-name-remind = rappel
rule-remind = Le délai avant l’unique rappel (auto : 24 h en différé, jamais en direct)
rule-name-deadline = délai
rule-deadline = Le délai avant de sauter le tour de qui fait attendre la table

rule-line = { $name } **{ $value }** · { $meaning }
rule-line-changed = { $name } **{ $value }** (par défaut : { $default }) · { $meaning }
house-title = Règles maison · { $game }
house-how = Ce sont les choix du bot, pas des règles du jeu. Le MJ les change avec `/mj règles nom valeur`.
house-inherited = 🔧 Ces règles maison, fixées ici auparavant, remplacent les valeurs par défaut. `/mj règles nom valeur` en change une, et la valeur `défaut` la rétablit.

## Items

act-give = donner
act-take = récupérer
