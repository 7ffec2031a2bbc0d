### The party

party-title = 🛡️ The party · { $game }
party-effects = next fight: { $names }
party-none = 🛡️ There is no party from this channel's last fight to seat in this game. Players press **Join**, and next time they will be the party.
select-party-sheet = See a whole sheet…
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
refusal-not-brought = No character of that name and player has been brought to your fights. Its player can press **Join**. To make a new combatant for them, give `stats` too.
refusal-party-only = Only its GM and its players can see this channel's party.
