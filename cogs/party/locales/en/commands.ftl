cmd-party = See the characters of this channel's last fight
    .name = party
