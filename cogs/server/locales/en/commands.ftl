cmd-server = This server's settings
    .name = server
cmd-server-language = Set the language of public messages
    .name = language
cmd-server-role = Set the role that may take any fight over
    .name = role
cmd-server-check = Try each thing that the bot needs in this channel, and say what is missing
    .name = check
cmd-server-erase = Erase all of this server's fights, sheets and settings
    .name = erase

## Options and choices

option-language = language
    .help = Private messages still follow their reader
option-role = role
    .help = Leave empty for none
choice-en = English
choice-fr = Français
