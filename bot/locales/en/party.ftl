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
refusal-not-of-the-party = { $name } was not in this channel's last fight, so no effect can wait for the next.
refusal-only-in-a-fight = Between fights, only the saved sheet can change. A budget, a side, a name or a player needs a fight.
refusal-seat-role = This server has a GM role, and only it can fetch someone else's character. Its player can press **Join**.
refusal-seat-elsewhere = { $name } is playing in <#{ $channel }>. Its player can press **Join** to leave that fight.
