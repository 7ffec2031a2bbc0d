cmd-init-auto = MJ : laisser vos combattants jouer seuls, jusqu’au prochain joueur
    .name = auto

cmd-init = Ouvrir, mener et clore le combat de ce salon
    .name = init
cmd-init-start = Ouvrir un combat ici, dont vous serez MJ
    .name = ouvrir
cmd-init-join = Entrer dans le combat avec votre personnage
    .name = rejoindre
cmd-init-join--name = Un personnage enregistré ou un nouveau nom. Par défaut, le dernier joué
cmd-init-add = MJ : ajouter un adversaire ou un allié, en un ou plusieurs exemplaires
    .name = ajouter
cmd-init-add--name = Une créature, un nouveau nom, une rencontre, ou une liste comme 3 Bandit, Vampire
cmd-init-next = MJ : commencer le combat, ou passer ce qu’il attend
    .name = suivant
cmd-init-roll = Résolution : lancer vos dés pour ce round
    .name = jet
cmd-init-show = Republier le suivi du combat. Le MJ reçoit aussi une vue privée complète
    .name = afficher
cmd-init-remove = Retirer du combat l’un de vos combattants ; pour le MJ, n’importe lequel
    .name = retirer
cmd-init-away = Confier vos personnages, ou faire sauter leurs tours pendant votre absence
    .name = absence
cmd-init-away--as = Seulement ces personnages. Le MJ peut nommer ceux d’une personne absente
cmd-init-away--to = Qui les joue en attendant
    .name = confier-à
cmd-init-end = MJ : clore le combat, enregistrer les personnages et publier le bilan
    .name = clore
cmd-init-end--force = Ne pas demander de confirmation
cmd-init-log = Recevoir le déroulé du combat dans un fichier texte
    .name = journal
cmd-init-export = MJ : recevoir le combat au format JSON
    .name = exporter

cmd-init-add--distance = Leur position, le groupe partant de 0. Dès la première, les distances comptent

## Options and choices

option-always = toujours
    .help = Continuer ainsi pendant tout ce combat, ou arrêter
option-back = retour
    .help = Vous êtes de retour
option-pace = rythme
    .help = En différé, jets et défenses sont automatiques. Par défaut, comme la dernière fois
option-side = camp
    .help = groupe, adversaires (par défaut) ou tout autre nom
choice-live = en direct
choice-post = en différé
option-party = groupe
    .help = Faire entrer le groupe de la campagne
option-story = récit
    .help = Sous forme de récit à coller sur un forum, sans calculs ni secrets
cmd-init-start--campaign = L’une de vos campagnes. Par défaut, votre dernière dans ce salon
    .name = campagne
