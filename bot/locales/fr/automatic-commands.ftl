cmd-init-auto = MJ : laisser vos combattants jouer seuls, jusqu’au prochain joueur
    .name = auto
option-always = toujours
    .help = Continuer ainsi pendant tout ce combat, ou arrêter
