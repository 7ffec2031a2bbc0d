cmd-party = See the characters of this channel's last fight
    .name = party
option-party = party
    .help = Seat the characters of this channel's last fight
