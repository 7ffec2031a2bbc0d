### The texts that only Hunter uses.

## Words, keys and house rules

game-hunter = Hunter
price-unit-hunter = {" "}PA
cost-hunter = { $count } PA
distance-hunter = { $count } { $count ->
    [one] pied
   *[other] pieds
}
key-aim = visée
key-aim-critical = visée critique
key-ammo = munitions
key-armour = armure
key-boost = bonus
key-charged = a chargé
key-declared = esquives déclarées
key-delayed = a retardé
key-deployed = déployée
key-dexterity = Dextérité
key-dodge-modifier = modificateur d’esquive
key-dodges = esquive
key-habilete = Habileté
key-hindered = minoré
key-init = init
key-lycan = lycan
key-magazine = chargeur
key-max-adrenaline = Adrénaline max
key-medicine = Médecine
key-move = mouvement
key-mutilations = mutilations
key-pa = PA
key-parry = parade
key-critical = critique
key-perception = Perception
key-played = a joué
key-race = race
key-rank = rang
key-reroll = relance
key-sentient = sentient
key-transformed = transformée
key-weapon-bonus = bonus d’arme
key-weapon-reroll = relance d’arme
key-wounds = blessures
value-hunter = Chasseur
value-elite = élite
value-vampire = Vampire
value-doppler = Doppler
value-arachnid = Arachnide
value-siren = Sirène
value-dunpeal = Dunpeal
value-lycan = Lycan
value-alpha = Lycan alpha
value-monster = monstre
value-light = légère
value-medium = intermédiaire
value-heavy = lourde
act-order = ordre
act-medicine = Médecine
act-reload = recharger
act-transform = transformer
act-shadow = ombre
act-habilete = Habileté
act-depassement = Dépassement
act-mains-sures = Mains sûres
example-hunter = init 13, PV 12, Dextérité 60, arme sabre, attaque 60, dégâts 1d8+2
rule-value-double = double
rule-value-max = max
rule-value-hunters = Chasseurs
rule-value-all = tous
rule-value-one = un
rule-value-same = même
rule-value-next = suivant
rule-name-critical = critique
rule-critical = Une réussite jusqu’à ce résultat est critique
rule-name-fumble = échec critique
rule-fumble = Un jet échoue toujours à partir de ce résultat (101 : jamais)
rule-name-critical_damage = dégâts critiques
rule-critical_damage = L’effet d’un critique sur les dégâts de l’arme : double, max ou rien
rule-name-switch_cost = changement d’arme
rule-switch_cost = Le coût en PA pour prendre une autre arme en main
rule-name-aim_bonus = bonus de visée
rule-aim_bonus = Le bonus que donne la visée
rule-name-aim_critical = visée critique
rule-aim_critical = De combien la visée élargit la marge critique
rule-name-charge_bonus = bonus de charge
rule-charge_bonus = Qui profite du bonus de charge : Chasseurs ou tous
rule-name-dodge_covers = portée de l’esquive
rule-dodge_covers = Les coups auxquels répond une esquive déclarée : un ou tous
rule-name-partial_dodge = esquive partielle
rule-partial_dodge = Le pourcentage des dégâts que laisse passer une esquive partielle
rule-name-bleed_from = hémorragie
rule-bleed_from = Le round où un Chasseur à l’agonie commence à perdre des PV : même ou suivant
rule-name-overkill = coup sous zéro
rule-overkill = Le coup qui abat un Chasseur peut-il le faire passer sous 0 PV

## The tracker, buttons and forms

legend-hunter = ▶ joue · chiffre : initiative · ● PA restant · ○ dépensé
status-turn-hunter = C’est à { $names } de jouer.
tag-dodge = esquive prête{ $number ->
    [1] {""}
   *[other] {" "}×{ $number }
}
tag-parry = parade prête{ $number ->
    [1] {""}
   *[other] {" "}×{ $number }
}
tag-delayed = tour retardé
tag-aiming = vise
tag-boost = prochain jet { $text }
tag-charged = en charge
tag-transformed = arme transformée
tag-ammo = munitions { $text }
tag-adrenaline = Adr. { $text }
tag-wounds = { $number } { $number ->
    [one] blessure
   *[other] blessures
}
offer-charge-only = Charger sans frapper
offer-dodge = Esquive
offer-declare-parry = Parade
offer-evade = Esquiver
offer-parry = Parer
offer-delay = Retarder
offer-aim-bonus = Viser : bonus
offer-aim-critical = Viser : critique
offer-aim-reroll = Viser : relance
offer-order = Donner un ordre
offer-medicine = Médecine
offer-reload = Recharger
offer-transform = Transformer l’arme
offer-shadow = Voie de l’Ombre
offer-habilete = Habileté
offer-depassement = Dépassement de Soi
offer-mains-sures = Mains sûres
button-first = { $name } d’abord
button-hunters-first = Les Chasseurs d’abord
button-monsters-first = Les monstres d’abord
button-slip = { $name } : −{ $number } PV
button-mutilates = Mutilation
button-heals = Elle guérit
button-restore = Rendre PV et Adrénaline
question-tie = ❔ { $names } sont à égalité : qui commence ?
question-monster-tie = ❔ { $names } sont à égalité : le MJ peut choisir qui commence.
question-slip = ❔ MJ : cet échec coûte-t-il des PV à { $names } ?
question-verdict = ❔ MJ : { $names } garde une blessure{ $note }. Que devient-elle ?
question-restore = ❔ MJ : s’il y a une récompense, c’est maintenant. Rendre les PV, ci-dessous, clôt ensuite le Contrat.
button-reward = Récompense
form-reward-xp = Expérience pour chaque Chasseur
form-reward-xp-example = 25
form-reward-each = Argent et objets pour chaque Chasseur
form-reward-each-example = 50 couronnes
form-reward-stash = Argent et objets pour la réserve
form-reward-stash-example = 300 couronnes, 2 Trousses (soin 1d6)
changed-experience = ⭐ { $who } gagne de l’expérience
contract-summary = 📜 **Le Contrat est clos**
contract-each = ▫ Pour chaque Chasseur : { $reward }
contract-stash = ▫ Pour la réserve : { $reward }
contract-xp = { $count } XP
contract-total = { $count } XP en tout
contract-dead = y a laissé la vie
contract-unscathed = aucune séquelle
contract-healed = { $count ->
    [one] 1 blessure guérie
   *[other] { $count } blessures guéries
}
contract-mutilated = { $count ->
    [one] 1 mutilation
   *[other] { $count } mutilations
}
form-foe-hunter = init 7, PV 8, attaque 45, dégâts 1d6
form-mutilation = La mutilation
form-mutilation-example = Un œil en moins
form-changes = Ce qu’elle change sur la fiche
form-changes-example = perception -10

## Events

acted-delay = ⏳ { $who } retarde son tour et jouera en dernier
acted-aim = ⏳ { $who } prend le temps de viser et jouera en dernier
acted-declare-dodge = 🛡️ { $who } se prépare à esquiver
acted-declare-parry = 🛡️ { $who } se prépare à parer
acted-order = 📣 { $who } donne un ordre{ $aimed ->
    [yes] {" "}à { $targets }
   *[no] {""}
}
acted-medicine = 🩹 { $who } soigne { $targets }
acted-reload = 🔄 { $who } recharge
acted-transform = ⚙️ { $who } transforme son arme
acted-untransform = ⚙️ { $who } rend à son arme sa forme normale
acted-shadow = 🌑 { $who } fait appel à la Voie de l’Ombre{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
acted-habilete = ⚡ { $who } utilise Habileté : +10 au prochain jet
acted-depassement = ⚡ { $who } utilise Dépassement de Soi
acted-mains-sures = ⚡ { $who } utilise Mains sûres
extra-adrenaline = { $count } Adrénaline
term-aim = visée
term-armour = armure
term-habilete = Habileté
term-boost = bonus
term-charge = charge
term-maximum = au maximum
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
cause-bleed = 🩸 Hémorragie, −{ $amount } PV · { $health }
wounded = 🩸 { $who } subit une blessure critique
changed-mutilation = 🦴 { $who } subit une mutilation
hint-counted-in-feet = ℹ️ Hunter compte en pieds : le nombre est gardé tel quel, sans conversion.
lacks-initiative = ⚠️ Ni initiative, ni Perception et Dextérité : un joueur ne peut pas encore l’engager dans un combat.
lacks-dexterity = ⚠️ Pas de Dextérité : impossible d’esquiver.
hint-armour-without-reduction = ℹ️ La classe d’armure n’arrête aucun dégât à elle seule : ajoutez au besoin « réduction 2 », par exemple.
hint-light-reduction = ℹ️ L’armure légère donne : réduction 1.
hint-light-move = ℹ️ L’armure légère donne : mouvement 9 pieds.
hint-medium-reduction = ℹ️ L’armure intermédiaire donne : réduction 3.
hint-medium-move = ℹ️ L’armure intermédiaire donne : mouvement 7 pieds.
hint-medium-dodge-modifier = ℹ️ L’armure intermédiaire donne : modificateur d’esquive −10.
hint-heavy-reduction = ℹ️ L’armure lourde donne : réduction 5.
hint-heavy-move = 🔧 L’armure lourde donne : mouvement 5 pieds. Ce choix est le nôtre.
hint-heavy-hindered = 🔧 L’armure lourde minore l’esquive. Ce choix est le nôtre, et `minoré=non` l’annule.
hint-hunter-lycan = ℹ️ Le Lycan d’un joueur est un Chasseur de cette race : il suit les règles des Chasseurs et garde sa seconde forme.
hint-hunter-dunpeal = ℹ️ Le Dunpeal d’un joueur est un Chasseur de cette race : il suit les règles des Chasseurs.
hint-race-of-hunters = ℹ️ La race ne change pas le type. Ajoutez `type Chasseur` pour un Chasseur ; un monstre prend `type Lycan` ou `type Dunpeal`.
notice-turn-ended = ⏭️ { $who } : fin du tour
notice-skipped = ⏭️ { $who } saute son tour : { $word ->
    [away] absence
   *[spent] aucun PA
}
notice-goes-first = ↕️ { $who } { $number ->
    [0] passe
    [one] et un autre passent
   *[other] et { $number } autres passent
} avant { $others }
notice-dodge-bonus = 🛡️ Ce jet se fera à { $text }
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
notice-wound-cancelled = 🩹 { $who } : la blessure est annulée
notice-wound-heals = 🩹 { $who } guérit sans séquelle
notice-contract-ends = 📜 Fin du Contrat pour { $everyone }
notice-untreated = 🩸 { $who } garde { $number } { $number ->
    [one] blessure non soignée
   *[other] blessures non soignées
}
notice-restored = 🛏️ Repos : PV et Adrénaline au maximum pour { $everyone }
recap-best-hunter = 🎲 Meilleur jet : { $result }, par { $who }

## Refusals

instead-hunter-option-successes = Ici, saisissez un vrai d100 avec `jet`.
instead-hunter-option-offhand = Ici, attaquez avec une autre arme en la nommant dans `arme`.
instead-hunter-option-after = Ici, `/retarder` fait toujours jouer en dernier ; le MJ dispose de `/mj ordre`.
instead-hunter-roll = Ici, l’initiative ne se lance pas ; `/jet` lance n’importe quels dés.
instead-hunter-contact = Ici, le contact n’est pas suivi ; `/effet ajouter` permet de le noter.
refusal-needs-initiative = Il faut une initiative à { $name }. Ajoutez `init 13`, ou `Perception 70, Dextérité 60`.
refusal-cannot-dodge = { $name } est d’un type qui n’esquive pas. Le MJ peut l’y autoriser en saisissant `esquive` dans `/mj modifier`.
refusal-already-dodging = À cette table, l’esquive déclarée par { $name } répond déjà à tous les coups. Gardez ce PA pour autre chose.
refusal-already-delayed = { $name } a déjà retardé son tour ce round-ci. Agissez maintenant, ou utilisez `/fini`.
refusal-delay-needs-pa = { $name } a { $budget } PA et n’en aurait plus pour jouer ensuite. Agissez maintenant, ou retardez sans viser.
refusal-magazine-empty = { $name } n’a plus de munitions. Utilisez `/action recharger`.
refusal-magazine-full = { $name } a déjà un chargeur plein.
refusal-no-adrenaline = Cela coûte { $cost } en Adrénaline, et { $name } en a { $left }. Elle revient à la fin du Contrat.
refusal-nothing-to-treat = { $name } n’agonise pas et n’a pas de blessure critique. Pour rendre des PV, ajoutez `soigne`.
refusal-nobody-to-review = Le groupe n’a aucun personnage en vie, ou tous sont dans d’autres combats.

## Help. 🔧 begins each default of ours, and variables are the table's house rules.

first-fight-hunter =
    🎩 Vous êtes MJ de ce combat. Les joueurs appuient sur **Rejoindre** ; vous, sur **Ajouter** puis **Commencer**. `/annuler` rattrape n’importe quelle erreur.
    🔧 Là où le texte de Hunter ne dit rien, j’applique mes propres choix : critique de 1 à 5 qui double les dégâts, échec critique dès 96, +10 en visant. `/mj règles` les affiche et les change, et `/aide` les distingue des règles du jeu.

chapters-hunter = turns actions defence wounds

help-hunter-turns =
    - L’initiative additionne les modificateurs de Perception et de Dextérité ; la plus haute commence.
    - 🔧 Un modificateur est le chiffre des dizaines (70 et 66 donnent 13). L’initiative ne se lance pas ; un adversaire qui n’en a pas en tire une dans la fourchette de son type.
    - À égalité, Vampires, Dopplers, Arachnides et Sirènes sentientes passent avant les Chasseurs, et les autres après. Le MJ peut donner la priorité à un simple `monstre`. Des Chasseurs ex æquo s’arrangent entre eux.
    - 🔧 Un Lycan alpha l’emporte aussi. Tant que les Chasseurs n’ont pas répondu, et entre les autres ex æquo, l’ordre d’arrivée s’applique. La campagne retient leur réponse, que le MJ peut changer avec `/mj ordre`.
    - Chasseurs, Vampires, Dopplers, Dunpeals et Lycans ont 3 points d’action (PA) par round, les humains 2. Les PA non dépensés sont perdus.
    - 🔧 Les autres types en ont 2, et tout autre monstre parcourt 9 pieds. Un tour s’achève de lui-même à 0 PA. Qui arrive en cours de round n’y joue que si sa place est encore à venir.
    - Un jet réussit quand le d100 ne dépasse pas la compétence, bonus compris. Un jet minoré la divise par deux, en arrondissant au supérieur.
    - 🔧 Une réussite est critique jusqu’à **{ $critical }** (`critique`), et un jet échoue toujours à partir de **{ $fumble }** (`échec critique`).
    - La `race` d’un Chasseur est humain, Lycan ou Dunpeal. Il reste un Chasseur pour toutes les règles, et un Lycan a sa seconde forme. Les Dunpeals sont d’office vulnérables à l’Occultisme et au mercure, et les Vampires au soleil.
    - 🔧 Sur le personnage d’un joueur, le type `lycan` ou `dunpeal` désigne cette race.
    - Les **Avantages** se notent sur une arme ou une capacité : `bonus +10`, `critique +5` ou `relance`.
    - 🔧 Ils s’ajoutent à la visée, mais un jet n’est jamais fait trois fois. Dans `/mj modifier`, écrivez `bonus d’arme` et `relance d’arme`.
    - 🔧 **`/embuscade`**, une fois par camp avant le round 1 : Discrétion contre la Perception de l’adversaire le plus vigilant (à défaut, 5 × son initiative). Il faut réussir, et faire moins que lui s’il réussit aussi. Les adversaires n’ont alors aucun PA au round 1, sauf si le MJ indique `surpris=non`.
    - Dans le suivi, ● est un PA restant et ○ un PA dépensé. **Fini** termine votre tour, alors que **Retarder** le reporte à la fin du round.
    .title = Hunter : tours et jets

help-hunter-actions =
    - **1 PA** : attaquer (2 avec une arme transformée), se déplacer, déclarer une esquive, utiliser une compétence, donner un ordre, recharger, transformer une arme.
    - Un déplacement couvre 9 pieds ; 7 pour un humain, 12 pour un Arachnide, un Lycan transformé ou une Sirène dans l’eau.
    - **Charge, 2 PA** : jusqu’au double de son déplacement. Dans le round, la prochaine attaque de mêlée à 1 PA d’un Chasseur gagne +5 pour toucher et +3 aux dégâts, ou +10 et +5 en armure lourde.
    - **Retarder** est gratuit et fait jouer en fin de round. Pour 1 PA, on peut aussi **viser** : un bonus, une marge critique élargie ou une relance au prochain jet.
    - **Habileté** échange 1 Adrénaline contre +10 au prochain jet. Elle ne coûte aucun PA, tout comme Dépassement de Soi et Mains sûres. Une technique de la Voie de l’Ombre a son propre coût.
    - Tirer, c’est attaquer avec une arme `à distance`, comme un fusil ou un arc. Un tir s’esquive, mais ne se pare pas.
    - 🔧 Le jeu n’a pas de règle de fuite ni de poursuite : on s’éloigne, le poursuivant se déplace ou charge, et le MJ décide qui s’est échappé, avec `état=échappé`.
    - Le MJ peut décider qu’une action coûte plus ou moins cher.
    - 🔧 Viser donne **+{ $aim_bonus }** (`bonus de visée`) ou élargit la marge critique de **{ $aim_critical }** (`visée critique`). On ne retarde qu’une fois par round. Visée et Habileté ne servent jamais à une esquive.
    - 🔧 Changer d’arme coûte **{ $switch_cost }** PA (`changement d’arme`) ; changer de forme, ou toute autre action, 1. Une arme à `chargeur` doit être rechargée une fois vide.
    - 🔧 Le bonus de charge revient à : **{ $charge_bonus }** (`bonus de charge`).
    - Dans `/action`, avec le coût quand il ne varie pas : { $acts }.
    .title = Hunter : les actions

help-hunter-defence =
    - Chasseurs, Vampires, Arachnides et Dunpeals peuvent esquiver, à condition de l’avoir déclaré à leur tour. C’est un jet de Dextérité, minoré par certaines armures, qui évite tout ou partie des dégâts.
    - 🔧 Coups couverts par une déclaration : **{ $dodge_covers }** (`portée de l’esquive`). Elle tient jusqu’au prochain tour de son auteur ; une attaque ratée ou un coup encaissé par choix ne la consomme pas.
    - 🔧 L’armure lourde minore le jet. Un critique, ou un jet d’au plus la moitié du seuil, évite tout ; toute autre réussite laisse passer **{ $partial_dodge } %** des dégâts (`esquive partielle`).
    - Avec une arme de `parade` en main, l’esquive devient une parade : en mêlée seulement, un jet de Dextérité qui doit aussi être meilleur que celui de l’attaque.
    - 🔧 Meilleur veut dire strictement inférieur. Une parade n’est jamais minorée et arrête tous les dégâts.
    - **L’armure** complète ce que la fiche ne dit pas. Légère : réduction 1, 9 pieds. Intermédiaire : réduction 3, 7 pieds, −10 à l’esquive. Lourde : réduction 5.
    - 🔧 En armure lourde, on se déplace de 5 pieds. Une valeur saisie l’emporte, même 0, et changer de classe ne modifie que ce que l’ancienne avait rempli.
    .title = Hunter : esquive et parade

help-hunter-wounds =
    - Les dégâts se calculent ainsi : le jet de l’arme, puis le critique, la charge, l’esquive et la réduction. Ils ne sont jamais négatifs.
    - 🔧 Effet d’un critique sur le jet : **{ $critical_damage }** (`dégâts critiques`). S’il blesse un Chasseur, il laisse une blessure critique.
    - 🔧 La localisation d’une blessure vient d’une table de notre cru : le torse 2 fois sur 8 ; la tête, le ventre, chaque bras et chaque jambe 1 fois sur 8. `/mj blessure` avec `localisation` déplace la dernière.
    - À 0 PV ou moins, un Chasseur agonise et perd 1 PV par round. À −5, il meurt.
    - 🔧 Il ne joue plus et saigne en fin de round ; premier round compté : **{ $bleed_from }** (`hémorragie`). Le coup qui l’abat peut le faire passer sous 0 : **{ $overkill }** (`coup sous zéro`). Les autres types sont hors de combat à 0 PV.
    - Un jet de Médecine le stabilise ; après un échec, le MJ peut retirer 1 ou 2 PV de plus. Une blessure critique que la Médecine ne soigne pas peut mutiler.
    - 🔧 Un Chasseur stabilisé reste inconscient tant qu’il n’a pas plus de 0 PV. Une réussite soigne une blessure, pendant le combat ou après.
    - 🔧 PV, Adrénaline, blessures et mutilations se conservent d’un combat à l’autre. `/mj contrat` passe en revue les blessures non soignées, puis propose la récompense et un repos.
    .title = Hunter : dégâts et blessures

## The sample fight. A line each: player | name | copies | stat line.

sample-hunter =
    alice | Gunther | 1 | Perception 70, Dextérité 60, PV 16, Adrénaline 2, arme fusil, attaque 66, dégâts 2d6, à distance, chargeur 4
    bob | Éloïse | 1 | race Dunpeal, Perception 75, Dextérité 72, PV 14, Médecine 55, armure légère, arme sabre, attaque 65, dégâts 1d8+1, parade, nature argent
    gm | Comtesse | 1 | type vampire, init 14, PV 36, Dextérité 55, vulnérable argent, forme Chauve-souris (réduction +1), sous 20, arme griffes, attaque 55, dégâts 1d6
    gm | Garde | 2 | init 7, PV 7, arme gourdin, attaque 45, dégâts 1d4
# joueur | commande | nom | ligne de stats
sample-extras-hunter =
    bob | sheet item | Éloïse | objet Trousse, quantité 2, soin 1d6
    gm | sheet action | Comtesse | action Morsure, compétence 60, dégâts 1d4, vol de vie, utilisations 2, sauvegarde Perception, effet Vertige, rounds 1
    gm | effect save | Vertige | attaque=-10

## Wounds' locations

location-drawn = { $location } (🔧 d’après une table de notre cru)
notice-wound-moved = 🩸 { $who } : sa dernière blessure devient « { $text } »

## The ambush, a default of ours

skill-stealth = Discrétion
key-surprised = surpris
tag-surprised = sous l’effet de la surprise
d100-stealth = 🎲 Discrétion : { $roll } · { $outcome }
d100-watch = 🎲 Perception : { $roll } · { $outcome }
notice-ambush-fails = 👁️ L’embuscade échoue : { $who } ne surprend pas { $others }
notice-surprised = 😱 { $everyone } { $number ->
    [one] se fait
   *[other] se font
} surprendre : aucun PA au round 1 (🔧 ma règle par défaut)
notice-surprised-nobody = 🌿 L’embuscade arrive trop tard : ses cibles ont déjà joué
refusal-ambush-too-late = Une embuscade fait perdre les PA du round 1, qui est passé. Pour le même résultat, utilisez `/effet ajouter` avec `budget=-3`.
refusal-ambush-tried = { $name } a déjà tenté l’embuscade de votre camp, qui n’a droit qu’à un essai. Le MJ peut en lancer une autre.
refusal-ambush-surprised = { $name } est sous l’effet de la surprise et ne peut pas tendre d’embuscade. Le MJ peut y mettre fin avec `/mj modifier` et `surpris=non`.
