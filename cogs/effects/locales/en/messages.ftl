effect-saved = 💾 Saved for { $game }: { $effect }
effect-saved-over = ♻️ It replaces: { $effect }
effect-dropped = 🗑️ No longer saved: { $effect }
effects-saved = Saved effects · { $game } · { $count }
effects-none-saved = None of your own yet. `/effect save` keeps one.

refusal-too-many-saved-effects = The limit is { $limit } saved effects for each game. Drop one first, with `remove`.

effects-of-the-server = **The server's**, which anyone can use and Manage Server can change:
refusal-servers-effect = That effect is the whole server's, so deleting it needs Manage Server. One of your own with that name takes its place in your fights.
