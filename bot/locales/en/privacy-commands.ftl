### The command itself. A change to a file whose name ends so is synced with Discord.

cmd-privacy = See, download or erase what the bot stores about you
    .name = privacy
