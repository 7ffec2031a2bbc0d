effect-saved = 💾 Saved for { $game }: { $effect }
effect-saved-over = ♻️ It replaces: { $effect }
effect-dropped = 🗑️ No longer saved: { $effect }
effects-saved = Saved effects · { $game } · { $count }
effects-none-saved = None of your own yet. `/effect save` keeps one.

effects-of-the-server = **The server's**, which anyone can use and Manage Server can change:
refusal-servers-effect = That effect is the whole server's, so deleting it needs Manage Server. One of your own with that name takes its place in your fights.
