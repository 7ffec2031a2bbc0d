privacy-nothing = 🔒 Nothing is stored about you, in any server.
privacy-held = 🔒 **Stored about you**, in { $count ->
    [one] 1 server
   *[other] { $count } servers
}:
privacy-characters = - { $count ->
    [one] 1 character
   *[other] { $count } characters
}
privacy-creatures = - { $count ->
    [one] 1 creature
   *[other] { $count } creatures
}
privacy-encounters = - { $count ->
    [one] 1 encounter
   *[other] { $count } encounters
}
privacy-portraits = - { $count ->
    [one] 1 portrait
   *[other] { $count } portraits
}
privacy-forms = - { $count ->
    [one] 1 form
   *[other] { $count } forms
}, kept for a week
privacy-fights = - { $count ->
    [one] 1 fight
   *[other] { $count } fights
}, with your Discord id, your display name and what you did
privacy-changes = - { $count ->
    [one] 1 change
   *[other] { $count } changes
} in the history of sheets
privacy-campaigns = - { $count ->
    [one] 1 campaign
   *[other] { $count } campaigns
}, with your Discord id and what you did between fights
privacy-policy = -# This host's privacy policy: <{ $link }>
privacy-removal = -# The bot reads no message unless someone hands it one. A server that removes it is erased after { $days } days.

button-my-file = Download
button-erase-me = Erase…
button-erase-me-now = Erase my data
button-keep-me = Keep it all

privacy-file = { $number ->
    [1] 🔒 What is stored about you, in every server.
   *[other] 🔒 Continued: part { $number }.
}
privacy-confirm =
    ⚠️ **Erase your data in every server?** This cannot be undone.
    - Your characters, creatures, encounters, saved effects and forms are deleted, with their portraits, notes and history.
    - Your name and id become anonymous in every fight and campaign.
    - Your combatants stay in their fights, under their own names, and go to the GM.
    - You are no longer the GM of any fight or campaign.
    -# Messages already posted stay in Discord. The host's backups and logs stay until the host deletes them.
privacy-kept = Nothing was erased.
privacy-erasing = ⏳ Erasing… If this message has not changed in a few minutes, use `/privacy` again.
privacy-erased = ✅ Your data is erased, in every server. If you play again, the bot stores what is new.

refusal-erasure-unfinished = The erasure could not be finished. Use `/privacy` again in a moment to erase the rest.
refusal-privacy-under-way = Your last request is still under way: wait for it to finish.

notice-left-to-gm = 🤝 The GM now plays { $who }
notice-no-gm = 🎩 This fight has no GM any more. Someone with Manage Server or the GM role can name one with /gm share
privacy-effects = - { $count ->
    [one] 1 saved effect
   *[other] { $count } saved effects
}
