### Foes that play themselves

button-auto = 🤖 Auto
notice-automatic = 🤖 Played automatically (step { $number })
notice-always-automatic = 🤖 { $word ->
    [yes] From now on, the GM's combatants play themselves
   *[no] The GM's combatants wait for the GM again
}
tracker-automatic = 🤖 The GM's combatants play themselves.

refusal-auto-not-begun = The fight has not begun. Press **Begin**, or add `always` for the foes to play themselves once it has.
refusal-auto-hidden = A hidden combatant is to play, and those wait for you: press **Play**.
refusal-auto-not-theirs = None of your combatants is to play now. Add `always` to have them play whenever their turn comes.
refusal-auto-won = Only one side is left standing, so there is nobody to fight.
