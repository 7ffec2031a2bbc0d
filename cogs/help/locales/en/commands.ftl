cmd-help = How to play, each command and each rule
    .name = help

## Options and choices

option-topic = topic
    .help = A guide, a command, or any word of a rule
