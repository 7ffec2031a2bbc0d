### Words that many messages share.

list-and = et
list-or = ou
list-more = { $count } autres
decimal-mark = ,
csv-separator = ;
percent = { $number } %
default = par défaut
the-gm = le MJ
typed = saisi
no-dice = aucun dé
hp = { $gauge } PV
rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}
successes = { $count } { $count ->
    [one] réussite
   *[other] réussites
}
pool-size = { $count } { $count ->
    [one] dé
   *[other] dés
}
side-party = Groupe
side-foes = Adversaires

game-hunter = Hunter
game-resolution = Résolution
cost-hunter = { $count } PA
cost-resolution = { $count } { $count ->
    [one] résolution
   *[other] résolutions
}
distance-hunter = { $count } { $count ->
    [one] pied
   *[other] pieds
}
distance-resolution = { $count } m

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
key-aim = visée
key-aim-critical = visée critique
key-ambushed = embuscade faite
key-ammo = munitions
key-area = zone
key-armour = armure
key-attack = attaque
key-away = absent
key-bonus = bonus
key-boost = bonus
key-budget = budget
key-camouflage = Camouflage
key-charged = a chargé
key-cost = coût
key-damage = dégâts
key-declared = esquives déclarées
key-defence = défense
key-defend = consigne
key-delayed = a retardé
key-deployed = déployée
key-detection = Détection
key-dexterity = Dextérité
key-dice = dés
key-dodges = esquive
key-done = a fini
key-drank = a bu
key-dual = deux armes
key-exploitation = Exploitation
key-fled = avance
key-fleeing = en fuite
key-habilete = Habileté
key-harm = dégâts
key-heal = soin
key-hindered = minoré
key-hp = PV
key-init = init
key-kind = type
key-lycan = lycan
key-magazine = chargeur
key-max-adrenaline = Adrénaline max
key-max-hp = PV max
key-medicine = Médecine
key-move = mouvement
key-mutilations = mutilations
key-name = nom
key-offhand = main gauche
key-offhand-used = main gauche utilisée
key-opportunity = Opportunité
key-pa = PA
key-parry = parade
key-passes = passes
key-perception = Perception
key-played = a joué
key-prayed = a prié
key-quick = rapide
key-ranged = à distance
key-ready = prête
key-reduction = réduction
key-reroll = relance
key-rolled = jet
key-round = round
key-score = score
key-sentient = sentient
key-shifted = métamorphosé
key-side = camp
key-skill = compétence
key-slow = lente
key-status = état
key-survival = Survie
key-transformed = transformée
key-weapon = arme
key-wounds = blessures

value-hunter = Chasseur
value-human = humain
value-elite = élite
value-vampire = Vampire
value-doppler = Doppler
value-arachnid = Arachnide
value-siren = Sirène
value-dunpeal = Dunpeal
value-lycan = Lycan
value-alpha = Lycan alpha
value-monster = monstre
value-entremort = Entremort
value-fiel = Créature du Fiel
value-none = aucune
value-light = légère
value-medium = moyenne
value-heavy = lourde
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

act-order = ordre
act-skill = compétence
act-medicine = Médecine
act-equip = équiper
act-reload = recharger
act-transform = transformer
act-shift = métamorphose
act-shadow = ombre
act-habilete = Habileté
act-depassement = Dépassement
act-mains-sures = Mains sûres
act-other = autre
act-ready = armer
act-prayer = prière
act-potion = potion
act-stand = se relever
act-give = donner
act-take = récupérer
act-fetch = inventaire
act-disengage = se désengager
act-flee = fuir
act-drain = drainer

column-name = nom
column-system = jeu
column-weapons = autres armes
column-actions = actions

example-name = Exemple
example-hunter = init 13, PV 12, Dextérité 60, arme sabre, attaque 60, dégâts 1d8+2
example-resolution = dés 5, PV 10, Survie 3, Exploitation 2, défense 2, arme épée, attaque 4, dégâts 1d6

## House rules

rule-value-yes = oui
rule-value-no = non
rule-value-off = jamais
rule-value-auto = auto
rule-value-words = mots
rule-value-numbers = chiffres
rule-value-none = rien
rule-value-double = double
rule-value-max = max
rule-value-hunters = Chasseurs
rule-value-all = tous
rule-value-one = un
rule-value-same = même
rule-value-next = suivant
rule-value-paid = payante
rule-value-free = gratuite
rule-value-strict = strict
rule-value-lenient = souple

rule-critical = Une réussite jusqu’à ce résultat est critique
rule-fumble = Un jet échoue toujours à partir de ce résultat (101 pour jamais)
rule-critical_damage = L’effet d’un critique sur les dégâts de l’arme : double, max ou rien
rule-switch_cost = Le coût en PA pour prendre une autre arme en main
rule-aim_bonus = Le bonus que donne la visée
rule-aim_critical = De combien la visée élargit la marge critique
rule-charge_bonus = Qui profite du bonus de charge : Chasseurs ou tous
rule-dodge_covers = Les coups auxquels répond une esquive déclarée : un ou tous
rule-partial_dodge = Le pourcentage des dégâts que laisse passer une esquive partielle
rule-bleed_from = Le round où un Chasseur à l’agonie commence à perdre des PV : même ou suivant
rule-overkill = Le coup qui abat un Chasseur peut-il descendre sous 0 PV
rule-die = Le nombre de faces de chaque dé
rule-success = La plus petite face qui compte comme une réussite
rule-auto_roll = Le bot fait-il le jet des joueurs à chaque round
rule-damage_per_success = Les dégâts ajoutés par réussite au-delà de la première
rule-parried_fails = Une attaque entièrement parée fait-elle passer la main
rule-charge_attack = L’attaque qui conclut une charge : payante ou gratuite
rule-disengage = Le désengagement se paie en entier (strict) ou prend ce qui reste (souple)
rule-opportunity_orders = L’Opportunité compte-t-elle aussi pour l’ordre de jeu
rule-typed_dice = Les joueurs peuvent-ils saisir le résultat de vrais dés
rule-foe_health = Ce que les joueurs voient de la santé des combattants du MJ : mots, chiffres ou rien
rule-remind = Le délai avant l’unique rappel (auto : 24 h en différé, jamais en direct)
rule-deadline = Le délai avant de sauter le tour de qui fait attendre la table

rule-line = `{ $name }` **{ $value }** · { $meaning }
rule-line-changed = `{ $name }` **{ $value }** (par défaut : { $default }) · { $meaning }
house-title = Règles maison · { $game }
house-how = Ce sont des choix de Tenancier, pas des règles du jeu. Le MJ les change avec `/mj règles nom valeur`.
