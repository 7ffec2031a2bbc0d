practice-which-game = 🎓 **A practice fight.** You play two ready-made characters, and I play their foes. Only you see it, and nothing is saved. Which game?
practice-forgotten = 🎓 That practice fight is over: I keep one only for an hour, and not through a restart. Another?
practice-turn = 🎓 { $call } Each button shows what it costs.
practice-over = 🎓 { $outcome ->
    [won] **You win!**
   *[lost] **The foes win this one.**
} A real fight has the same buttons, and the whole table sees it. A GM opens one with `/init start`.
practice-footer = A practice fight: nothing is saved
button-back-to-the-turn = Back
