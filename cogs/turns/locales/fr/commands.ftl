cmd-attack = Attaquer une cible
    .name = attaque
cmd-dodge = Se défendre contre l’attaque en cours ou, dans Hunter, déclarer une esquive
    .name = esquive
cmd-charge = Foncer sur une cible et la frapper
    .name = charge
cmd-delay = Hunter : jouer en dernier, en visant ou non. Résolution : passer la main
    .name = retarder
cmd-delay--amount = Hunter : le bonus de visée convenu avec le MJ
cmd-move = Se déplacer
    .name = bouger
cmd-act = Tout le reste : compétence, rechargement, potion, capacité…
    .name = action
cmd-act--amount = Le nombre d’objets (ou tout), les soins d’une potion, les résolutions drainées ou l’Adrénaline
cmd-ambush = Tendre une embuscade : Discrétion contre Perception, ou Camouflage contre Détection
    .name = embuscade
cmd-done = Terminer votre tour
    .name = fini

## Options and choices

option-action = action
    .help = Ce que vous faites
option-against = contre
    .help = L’adversaire qui guette. Par défaut, le plus vigilant
option-decline = encaisser
    .help = Prendre le coup sans se défendre
option-standing = consigne
    .help = Vous défendre ou non, lors des prochaines attaques
choice-ask = demander
choice-always = toujours
choice-never = jamais
choice-bonus = bonus
choice-critical = critique
choice-reroll = relance
option-approach = approcher
    .help = Si les distances comptent, avancer ou charger d’abord autant qu’il le faut
