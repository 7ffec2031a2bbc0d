## A new sheet

new-sheet-game = Which game is it for?
ready-made-about =
    🔧 A ready-made of ours. Keep its name, or give it yours.
    -# { $sheet }
paste-text = The sheet
paste-text-hint = As it is. What I do not understand is kept, for you to sort.
paste-name-hint = Unless the text gives it.
paste-game = Game
paste-creature = A creature, for my bestiary
refusal-paste-unnamed = I found no name in that text. Press **Correct**, and fill in *Name*.
refusal-message-empty = That message has no text, and I cannot read a picture. For a spreadsheet, use `/sheet import`.

## Step by step

editor-step = ➡️ **{ $number }/{ $count } · { $title }.** { $about }
editor-not-in-yet = ✅ Ready to play: enter now, or go on first.
editor-next = Next: { $title }
editor-skip = Skip
editor-whole-sheet = Whole sheet
editor-join-fight = Enter the fight
editor-join-party = Enter the party
step-hunter = Your Hunter
    .about = Its race, and the characteristics that give its initiative.
step-character = Your character
    .about = Its resolution dice, and what gives its move.
step-creature = Your creature
    .about = Its kind fills in what you leave out.
step-melee = Armour and melee weapon
    .about = After this form, your Hunter can fight.
step-ranged = Ranged weapon
    .about = A Hunter starts with one.
step-kit = Kit
    .about = Explosives, drugs or a medical kit.
step-characteristics = Characteristics
    .about = Those that are left, and Adrénaline.
step-skills = Skills
    .about = Fill in only those that you have.
step-learning = Other skills
    .about = Fill in only those that you have.
step-ability = Ability
    .about = A technique, a spell or a prayer of its own.
step-weapon = Weapon
    .about = After this form, it can fight.
step-defence = Defence and stealth
    .about = Without defence dice, it cannot defend.
step-second-weapon = Second weapon
    .about = A spare, or one for the other hand.
step-item = Item
    .about = A potion, or anything else that it carries.

## The pages

editor-worked-out = 🧮 Worked out: { $values }
editor-basics = Basics
editor-section-skills = Characteristics and skills
editor-section-more = Other values
editor-section-weapon = Weapons
editor-section-action = Abilities
editor-section-item = Items
editor-notes = Notes
editor-portrait = Portrait
editor-portrait-hint = A picture, which everyone sees on its turn.
editor-portrait-remove = Delete its portrait
editor-rename = Rename
editor-copy = Copy
editor-copied = 👥 A copy of { $name }.
editor-paste-more = Paste more
editor-back = Back
editor-choose-values = Change…
editor-choose-details = Details…
editor-choose-piece = Open…
editor-add-weapon = Add a weapon
editor-add-action = Add an ability
editor-add-item = Add an item
editor-add-skill = Add a skill
editor-editing = ✏️ { $name }
editor-unnamed = Weapon with no name
editor-take-in-hand = Take in hand
editor-remove = Remove
editor-type-assumed = 🔧 The new weapon's type comes from its name or its skill. To change it, open it under **Weapons**.

refusal-piece-name-taken = The sheet already has “{ $name }”. Choose another name, or open that one to change it.
refusal-draw-on-your-turn = In a fight, changing weapons is an action: it is under **More…**, on your turn.
refusal-does-how-much = Say how much it harms or heals, such as `1d6`.
refusal-does-what = Choose in *What it does* whether that amount harms or heals.
refusal-rename-and-stats = Give either `rename` or `stats`, not both.

## Lines to sort

editor-to-sort = 📎 To sort: { $lines }
editor-sort-this =
    📎 **To sort ({ $count }).** What is this line?
    > { $line }
editor-into-weapon = A weapon
editor-into-action = An ability
editor-into-item = An item
editor-into-skill = A skill
editor-into-note = A note
editor-drop-line = Drop it
editor-drop-lines = Drop all { $count }
editor-choose-line = Another line…
refusal-line-sorted = That line has already been sorted.

## The forms' menus

editor-as-usual = as usual
editor-own-number = No skill, just a number
editor-does-harm = It harms
editor-does-heal = It heals
editor-does-else = Something else
editor-in-feet = feet
editor-in-metres = metres

known-skill-strength = Strength
known-skill-endurance = Endurance
known-skill-charisma = Charisma
known-skill-firearms = Firearms
known-skill-melee = Melee
known-skill-throwing = Throwing
known-skill-explosives = Explosives
known-skill-stealth = Stealth
known-skill-survival = Survival
known-skill-lockpicking = Lockpicking
known-skill-knowledge = Knowledge
known-skill-speech = Speech
known-skill-repair = Repair

## The forms' boxes: `box-<game>-<part>-<key>`, where the game and the part may be left out.
## A key with no text here is labelled with its own name.

box-name = Name
box-weapon-name = Weapon
    .example = Sword, crossbow…
box-action-name = Ability
    .example = Shadow step
box-item-name = Item
    .example = Medical kit
box-notes = Notes
    .hint = Only the sheet's owner and GMs read them.
box-new-skill = Skill
    .example = Tracking
box-hunter-any-skill = Value
    .example = 0–100
box-resolution-any-skill = Dice
box-attacking-skill = Skill
    .hint = Your skill with this weapon, out of 100.
    .example = 60

box-hp = HP
    .hint = When hurt, with the maximum: 7/12.
    .example = 12
box-init = Initiative
    .hint = If empty: the tens of Perception plus those of Dexterity.
box-perception = Perception
    .hint = Out of 100. With Dexterity, it gives the initiative.
    .example = 70
box-dexterity = Dexterity
    .hint = Out of 100. It is rolled to dodge.
    .example = 60
box-medicine = Medicine
    .example = 0–100
box-armour = Armour
    .hint = It gives the reduction and the move.
box-reduction = Damage reduction
box-regeneration = Regeneration
    .hint = HP regained at each round's end.
box-defend = Defend when hit
box-tactic = Tactic
    .hint = 🔧 Whom it goes for when it plays itself.
box-pa = Action points (PA)
box-hindered = Dodge is halved
box-dodges = Can dodge
box-sentient = Wins ties, as a sentient
box-lycan = Has a Lycan's second form
box-wounds = Wounds
    .hint = One on each line.
box-mutilations = Mutilations
    .hint = One on each line.
box-dice = Resolution dice
    .hint = Rolled at each round, for the order and the resolutions.
    .example = 5
box-score = Fixed score
    .hint = In place of dice. An Entremort or a Créature du Fiel needs one.
box-survival = Survival
    .hint = It settles ties, and with Exploitation gives the move.
    .example = 3
box-exploitation = Exploitation
    .example = 2
box-defence = Defence dice
    .example = 2

box-attack-with = Attacks with
box-hunter-attack = Attack, out of 100
    .hint = With a skill, this is that skill's value on the sheet.
    .example = 60
box-resolution-attack = Attack dice
    .example = 4
box-damage = Damage
    .example = 1d6+1
box-weapon-flags = Type
    .hint = 🔧 A new gun or bow is known by its name.
box-area = Hits an area
box-parry = Parries
box-reroll = Rerolls a failure
box-slow = Slow: readied, then used
box-ready = Already readied
box-quick = Quick to draw
box-offhand = Held in the other hand
box-dual = A pair, one in each hand
box-transformed = Damage once transformed
box-magazine = Magazine
    .hint = Shots before reloading. If empty, it never runs out.
box-bonus = Bonus to the roll
box-critical = Wider critical range
box-effect = Effect that it lays
    .hint = Its name, then its changes in brackets. A name alone takes the GM's saved effect.
    .example = Poison (HP -2)
box-rounds = Rounds of that effect
box-save = Skill that resists it
    .hint = Each target rolls it. A success spares it the effect, and the harm if you roll nothing.
    .example = Will
box-drain = Resolutions that it takes
box-nature = Nature of its damage
    .example = silver
box-weak = Takes double damage from
    .example = silver, fire
box-resistant = Takes half damage from
box-immune = Takes no damage from
box-form = Second form
    .hint = Its name, then its changes in brackets.
    .example = Beast (reduction +2, damage +1)
box-below = HP at which it takes that form
    .hint = By itself and once. If empty, changing form is an action.

box-does = What it does
box-amount = How much
    .example = 1d6
box-hunter-cost = Cost in PA
    .example = 1
box-resolution-cost = Cost in resolutions
    .example = 1
box-count = How many you have
    .example = 1
box-note = Description
box-skill-with = Skill to roll
box-skill = Value to roll
    .hint = With a skill, this is its value on the sheet. With neither, nothing is rolled.
box-flags = Traits
box-unavoidable = No defence stops it
box-leech = Heals its user by the harm done
box-stowed = Stowed in the inventory
box-uses = Uses in a fight
box-action-adrenaline = Cost in Adrénaline
box-item-adrenaline = Cost in Adrénaline
box-prayer = A prayer, once a round
box-potion = A potion, once a round
