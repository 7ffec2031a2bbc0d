cmd-init-auto = GM: let your combatants play themselves until a player is needed
    .name = auto
option-always = always
    .help = Keep doing so for this fight, or stop
