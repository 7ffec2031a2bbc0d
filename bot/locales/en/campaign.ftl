refusal-no-party = This campaign has no party yet. Players press **Join** in a fight, or use `/campaign join`.
refusal-party-only = Only the GMs and the players of “{ $name }”, which <@{ $gm }> runs, can see its party.
notice-shared = 🎩 { $text } is now a GM of this { $word ->
    [campaign] campaign
   *[fight] fight
}
notice-unshared = 🎩 { $text } is no longer a GM of this { $word ->
    [campaign] campaign
   *[fight] fight
}
notice-bestiary-shared = 🎩 { $text } can use this GM's creatures { $word ->
    [campaign] in this campaign's fights
   *[fight] until the fight ends
}
refusal-already-gm = { $name } is already a GM here.
refusal-not-a-gm = { $name } is not a GM here.
refusal-last-gm = That is the only GM. Share the role with someone else first.
refusal-earlier-gm = { $name } was a GM here before you, so you cannot remove them.
notice-cannot-come = 🚫 **{ $text }** could not come: { $word ->
    [dead] dead
    [away] away in another campaign, until its player presses **Join**
    [elsewhere] playing in another fight
    [deleted] the sheet has been deleted
    [name] someone here has that name
   *[other] its player can press **Join** to learn why
}
notice-dropped = 📤 { $who } is dropped from the party
notice-left-party = 📤 { $text } leaves the party
notice-plays-a-copy = 👥 A copy, { $text }, plays here instead. The original has gone back as it came
notice-campaign-continued = 📖 This fight is now part of { $text }
notice-handed-over = 🎩 This campaign's GMs have gone, and { $text } now runs it
notice-rested = { $word ->
    [some] 🛏️ A rest
   *[party] 🛏️ The party rests
}
refusal-no-campaign = No fight is open in this channel, and no campaign plays here. `/init start` opens a fight, and `/campaign here` brings one of your campaigns.
refusal-which-campaign = Several campaigns play in this channel. Which one do you mean?
refusal-not-in-party = No fight is open in this channel, and you have no character with the party just now. `/party` shows where yours are, or lets you join.
refusal-campaign-gm-only = Only this campaign's GM can do that. A GM can share the role with `/gm share` and `campaign`.
refusal-runs-no-campaign = You run no campaign in this server. `/campaign start` makes one.
refusal-campaign-fighting = This campaign has a fight open. End it first, with `/init end`.
refusal-too-many-campaigns = The limit is { $limit } campaigns for one GM in a server. Delete one from its page, in `/party`, or bring one here with `/campaign here`.
refusal-party-full = The limit is { $limit } characters in a party. Its GM can make room with `/campaign leave`.
refusal-too-many-members = The limit is { $limit } characters for one player in a party. Take one out with `/campaign leave`.
refusal-kept-out = The GM keeps you out of this campaign.
refusal-campaign-closed = This campaign is closed to newcomers. Ask its GM.
refusal-already-in-party = { $name } is already in the party.
refusal-all-seated = The whole party is already here.
refusal-offer-name-taken = You already have a character called { $name }.
refusal-two-members = Two of the party are called { $name }. Choose one in `/party`.
select-campaign = Choose a campaign…
moved = 🧳 { $name } has moved here from { $campaign }, which shows it as away until it joins there again. A character is in one campaign at a time.
moved-by-gm = 🧳 { $owner }, your GM has brought { $name } here from another campaign, which shows it as away until it joins there again.
button-play-a-copy = Play a copy instead
play-on = 🕯️ { $people }: you can play on with a new character.
button-new-character = New character
joined-the-party = 📥 { $who } joins the party
notice-reopened = ⚔️ The fight is open again
effects-lasting = ✨ { $names }
effects-waiting = ⏳ next fight: { $names }
change-laid = bears { $names }
change-lifted = no longer bears { $names }
refusal-left-dead = { $name } was dead when it left this party, and only a GM raises the dead. `/campaign join` brings it back for the GM to see to.
refusal-of-the-other-game = { $name } is a character of { $game }, which is not the game played here. To make a new one of that name, give `stats` too.
