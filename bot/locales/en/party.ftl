### The party

button-seat = Seat the party
notice-cannot-come = 🚫 **{ $text }** could not come: { $word ->
    [dead] dead
    [elsewhere] playing in another fight
    [deleted] the sheet has been deleted
    [name] someone here has that name
   *[other] its player can press **Join** to learn why
}
notice-effect-waits = ⏳ It holds for checks, and its rounds start with the next fight here

refusal-no-party = There is no party to be had here. It is made of the characters of this channel's last fight.
refusal-only-in-a-fight = Between fights, only the saved sheet can change. A budget, a side, a name or a player needs a fight.
refusal-seat-elsewhere = { $name } is playing in <#{ $channel }>. Its player can press **Join** to leave that fight.

refusal-party-only = Only its GM and its players can see this channel's party.
