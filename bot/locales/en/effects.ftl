### Saved effects, and what is refused of any effect

effect-saved = 💾 Saved for { $game }: { $effect }
effect-saved-over = ♻️ It replaces: { $effect }
effect-dropped = 🗑️ No longer saved: { $effect }
effects-saved = Saved effects · { $game } · { $count }
effects-none-saved = None of your own yet. `/effect save` keeps one.

refusal-too-many-saved-effects = The limit is { $limit } saved effects for each game. Drop one first, with `remove`.
refusal-too-many-changes = The limit is { $limit } changes in a saved effect.
refusal-inflicted-effect = Someone else laid “{ $effect }” on { $name }, so only the GM can lift or replace it.
refusal-effect-dice-limit = The limit is { $limit } dice for an effect's HP.
refusal-effect-dice-sign = `{ $text }` could either harm or heal. For a loss, put a minus before each part, as in `hp=-1d6-2`.
effects-of-the-server = **The server's**, which anyone can use and Manage Server can change:
refusal-servers-effect = That effect is the whole server's, so deleting it needs Manage Server. One of your own with that name takes its place in your fights.
