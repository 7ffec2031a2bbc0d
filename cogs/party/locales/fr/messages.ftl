party-title = 🛡️ Le groupe · { $game }
party-effects = au prochain combat : { $names }

select-party-sheet = Voir une fiche entière…
