cmd-help = How to play, each command and each rule
    .name = help
