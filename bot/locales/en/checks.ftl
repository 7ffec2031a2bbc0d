### Checks, and a GM's call for one.

pool-check = 🎲 { $result } · needs { $needed }+{ $count ->
    [0] {" "}· failure
   *[other] {""}
}

refusal-check-no-skill = { $name } has no **{ $skill }** yet. Give a line such as `{ $skill } { $example }` to `/sheet set`, or as the GM to `/gm set`.{ $count ->
    [0] {""}
   *[other] {" "}Its sheet has { $skills }.
}
