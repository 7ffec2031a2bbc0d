## Conditions, rolls to resist, natures of damage, second forms and escapes

key-nature = nature
key-weak = weak
key-resistant = resistant
key-immune = immune
key-save = save
key-drain = drain
key-form = form
key-below = below

nature-weak = × 2 (weak: { $nature })
nature-resistant = ÷ 2 (resistant: { $nature })
nature-immune = × 0 (immune: { $nature })
story-nature = { $met ->
    [weak] { $who } cannot bear it: { $nature }.
    [resistant] { $who } shrugs off much of it: { $nature }.
   *[immune] It does nothing to { $who }: { $nature }.
}

d100-save = 🎲 { $who }: { $roll } · { $outcome }
pool-save = 🎲 { $who }: { $result }
notice-resists = { $word ->
    [yes] 🛡️ { $who } resists ({ $text })
    [no] 🌀 { $who } fails to resist ({ $text })
   *[unskilled] 🌀 { $who } has no { $text }, and fails to resist
}
odds-resisted = The target resists: { $chance }

key-shifted = shifted
act-shift = shift
tag-shifted = other form
offer-shift = Change form
acted-shift = 🐺 { $who } changes form
notice-takes-its-form = 👹 { $who } takes another form: { $text }
notice-form-cancelled = ↩️ { $who } is back in the first form
refusal-no-form = { $name } has no other form. Give it one with `form Wolf (attack +10)`; in Hunter, a Lycan has its own.
refusal-form-no-changes = A form is a name and its changes, such as `form { $name } (reduction +2)`.
refusal-form-lasts = A form lasts until it is left, and changes no HP by itself. Give it `max hp` or `regeneration` instead.
refusal-below-alone = **below** is the HP at which a second form is taken. Name one too: `form Beast (reduction +2), below 10`. If it is a skill, put its name in quotes.
acted-unshift = 🐺 { $who } goes back to the first form
refusal-change-unsigned = In brackets, each number is a change and needs its sign: `{ $key } +{ $number }` or `{ $key } -{ $number }`.
refusal-below-percent = **below** takes a number of HP, and no percentage: `below 10`.
refusal-save-unread = **save** takes only a skill's name, as in `save Will`, and not “{ $text }”. The target rolls its own value.
refusal-nature-unread = A nature is a word or two, such as `silver` or `holy water`. Nothing would match “{ $text }”.
refusal-one-nature = Damage has one nature only.
hint-effect-label = ℹ️ An effect with no changes is only a label, unless the GM has saved one of that name. To give it its own, write them in brackets: `effect Poison (hp -2)`.

status-escaped = escaped
value-escaped = escaped
becomes-escaped = 💨 { $who } has escaped
story-becomes-escaped = { $who } gets away.
recap-escaped = 💨 Escaped: { $names }
rule-name-escape_rounds = escape_rounds
rule-escape_rounds = At the end of how many rounds in a row a runner has escaped. 0 is never
