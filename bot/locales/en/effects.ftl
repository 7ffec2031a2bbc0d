### Saved effects, and what is refused of any effect

effect-saved = 💾 Saved for { $game }: { $effect }
effect-saved-over = ♻️ It replaces: { $effect }
effect-dropped = 🗑️ No longer saved: { $effect }
effects-saved = Saved effects · { $game } · { $count }
effects-none-saved = None yet. `/effect save` keeps one.

refusal-saved-effects-gm = Saved effects are for the GM of this channel's fight, or someone with Manage Server.
refusal-saved-effects-role = In this server, saved effects are for those with the GM role or Manage Server.
refusal-too-many-saved-effects = The limit is { $limit } saved effects for each game. Drop one first, with `remove`.
refusal-too-many-changes = The limit is { $limit } changes in a saved effect.
refusal-inflicted-effect = Someone else laid “{ $effect }” on { $name }, so only the GM can lift or replace it.
refusal-effect-dice-limit = The limit is { $limit } dice for an effect's HP.
refusal-effect-dice-sign = `{ $text }` could either harm or heal. For a loss, put a minus before each part, as in `hp=-1d6-2`.
