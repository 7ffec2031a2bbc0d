check-call = 📣 Everyone, make a check: { $skill }
check-halved = halved
check-form = Make the check
check-form-who = Which character rolls?
check-form-latest = Your latest { $shown } characters, of { $count }
check-form-name = Or another one's name
button-check = Roll

refusal-check-no-character = You have no character for that here. Make one with `/sheet set`, name a creature with `as`, or give `/check` a number in place of the skill.
refusal-check-gm-only = Only the GM of this channel's last fight calls for everyone's check. Leave `everyone` out to roll your own.
refusal-check-secret-call = A call's results are gathered for all to see, so `everyone` and `secret` do not go together. In a fight, the GM can roll for a character in secret, with `as` and `secret`.
refusal-check-already-rolled = You have already rolled this check. Your result is in its message.
refusal-check-call-full = A call takes { $limit } results. Roll with `/check`, or ask the GM to call again.
refusal-check-choose = Nothing was rolled. Press **Roll** again and choose one of your characters.

pool-check = 🎲 { $result } · needs { $needed }+{ $count ->
    [0] {" "}· failure
   *[other] {""}
}
refusal-check-no-skill = { $name } has no **{ $skill }** yet. Give a line such as `{ $skill } { $example }` to `/sheet set`, or as the GM to `/gm set`.{ $count ->
    [0] {""}
   *[other] {" "}Its sheet has { $skills }.
}
