offer-left = { $count } left
panel-item = Choose an item for { $name }.
form-other-skill = Or a number to roll

panel-course = Where does { $name } go?
heading-towards = Towards { $name }
heading-away = Away from { $name }
heading-back = Back
heading-forwards = Forwards
heading-length = Covers { $length }
heading-leaves = Covers { $length }, to end { $left } away
heading-arrives = Covers { $length }, and gets there

refusal-nobody-in-reach = { $name } can reach nobody with that now. Move first.

form-description-title = Describe: { $name }
form-description = What happens ({ $limit } characters at most)
form-description-example = A gesture, a word, a look. It costs nothing.

offer-equip = Change weapon

select-action = Choose an action
select-standing = Defend: { $order }

standing-ask = Ask me each time
standing-always = Always defend
standing-never = Never defend

panel-more = What does { $name } do?
panel-target = Choose a target for { $name }.
panel-weapon = Which weapon does { $name } take?
panel-approach = { $name } is not in contact with { $target } yet.

form-target = Target
form-target-cut = Target (first 25; the command takes any)
form-unlisted-skill = Or a number, or a skill past the 25th

panel-spring = Which hidden combatant takes the turn?

## Descriptions

refusal-description-long = A description has { $limit } characters at most, and this one has { $count }. Shorten it, or tell the rest with the turn's Describe button.
refusal-description-empty = Write a few words to describe the scene.

improvise = ✋ If you were describing what you do, I can play it as **Something else**, with your words and your other options.
improvise-no-skill = { improvise } For a check, type it again with a number as `skill`.
button-improvise = Do it, without a check
button-improvise-check = Do it, with this check
select-improvise = Do it, with a check of…
