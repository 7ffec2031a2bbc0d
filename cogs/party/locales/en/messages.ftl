party-title = 🛡️ The party · { $game }
party-effects = next fight: { $names }

select-party-sheet = See a whole sheet…
