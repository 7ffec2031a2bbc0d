
refusal-share-no-fight = No fight is open in this channel. To share the whole campaign, add `campaign`.

## The panel

ruling-damage = Damage
ruling-heal = Heal
ruling-effect = Effect
ruling-give = Give
ruling-place = Place
ruling-hide = Hide
ruling-reveal = Reveal
ruling-remove = Remove
ruling-drop = Drop from the party
select-lift = Lift an effect…
ruling-box-amount = How many HP
ruling-box-amount-example = 4, or 2d6+1
ruling-box-saved = A saved effect
ruling-box-effect = Its name
ruling-box-effect-example = Poison
ruling-box-changes = What it changes
ruling-box-changes-example = attack -10, hp -1
ruling-box-rounds = For how many rounds
ruling-box-rounds-example = Blank: until it is lifted
ruling-box-until = Or until
ruling-box-item = Which item
ruling-box-item-example = Rope x2
ruling-box-at = Where
ruling-box-at-example = 30, or someone's name
refusal-rounds-number = Give the rounds as a whole number, such as 3, or leave them blank.
refusal-member-playing = { $name } is in the fight in <#{ $channel }>. Use `/init show` there.
