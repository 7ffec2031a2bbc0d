cmd-privacy = See, download or erase what the bot stores about you
    .name = privacy
