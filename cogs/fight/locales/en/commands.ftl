cmd-init-auto = GM: let your combatants play themselves until a player is needed
    .name = auto

cmd-init = Open, run and close this channel's fight
    .name = init
cmd-init-start = Open a fight here, with you as its GM
    .name = start
cmd-init-join = Enter the fight with your character
    .name = join
cmd-init-join--name = A saved character, or a new name. By default, your last one
cmd-init-add = GM: add a foe or an ally, or several copies
    .name = add
cmd-init-add--name = A creature, a new name, an encounter, or a list such as 3 Bandit, Vampire
cmd-init-next = GM: begin the fight, or move on whatever it is waiting for
    .name = next
cmd-init-roll = Résolution: roll your dice for this round
    .name = roll
cmd-init-show = Post the tracker again. The GM also gets a private, complete view
    .name = show
cmd-init-remove = Take one of your combatants out of the fight; the GM, anyone
    .name = remove
cmd-init-away = Lend your characters, or have their turns skipped while you are away
    .name = away
cmd-init-away--as = Only these characters. A GM can name an absent player's
cmd-init-away--to = Who plays them meanwhile
    .name = to
cmd-init-end = GM: close the fight, save the characters and post the recap
    .name = end
cmd-init-end--force = Skip any confirmation
cmd-init-log = Get the fight so far as a text file
    .name = log
cmd-init-export = GM: get the fight as JSON
    .name = export

cmd-init-add--distance = Their position, where the party starts at 0. The first one opens the field

## Options and choices

option-always = always
    .help = Keep doing so for this fight, or stop
option-back = back
    .help = You are back
option-pace = pace
    .help = By post, rolls and defences are automatic. By default, as last time
option-side = side
    .help = party, foes (the default), or any other name
choice-live = live
choice-post = post
option-party = party
    .help = Seat the campaign's party
option-story = story
    .help = As a story to paste in a forum: no arithmetic, and no secrets
cmd-init-start--campaign = One of your campaigns. By default, your latest in this channel
    .name = campaign
