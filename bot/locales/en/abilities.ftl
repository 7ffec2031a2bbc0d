### Abilities and items.

term-avantage = Avantage
offer-item = Using that item

acted-item = 🎒 { $who } uses { $named ->
    [yes] { $label }
   *[no] an item
}{ $aimed ->
    [yes] {" "}on { $targets }
   *[no] {""}
}
changed-given = 🎁 { $who } is given something
notice-left-of = 🎒 { $text }: { $number ->
    [0] that was { $who }'s last
   *[other] { $who } has { $number } left
}
notice-not-the-sheets = ℹ️ That was only told, and did nothing. To use what is on the sheet, undo it and name it: { $text }
notice-nothing-taken = ℹ️ No item changes hands on the sheets: that is for the GM to decide
notice-effect-unsaved = ℹ️ That effect is only a name, and changes nothing. The saved one is spelt “{ $text }”
refusal-one-form-only = { $name }'s weapon has no transformed form. For the Lycan's own, use `/act shift`.
notice-no-effect = ℹ️ The game gives it no effect that I know. Type a bonus, or write it on the sheet with /sheet action: “action { $word ->
    [mains-sures] Mains sûres
   *[depassement] Dépassement de Soi
}, bonus 10”
refusal-one-target-ability = That takes one target. If { $name } can hit several with it, add `area` to it with `/sheet action` or `/sheet item`.
refusal-item-and-action = “{ $item }” is both an action and an item on { $name }'s sheet. An item can do all that an action does: remove the action with `/sheet action`.
refusal-none-left = { $name } has no “{ $item }” left. The GM can hand out more with `/gm give`.
refusal-no-uses = { $name } can use “{ $action }” { $count ->
    [one] once
   *[other] { $count } times
} in a fight, and has done so. It comes back in the next.
refusal-item-which = Say which with `item`: { $names }. For something that is on no sheet, describe it in `note`.
refusal-no-items = { $name } carries no item. Add one with `/sheet item`, or as the GM with `/gm give`.
refusal-item-differs = { $name } already has a different “{ $item }”, and unlike things do not stack. Give this one another name.
refusal-take-needs-consent = { $name } is up, and keeps hold of its items. Whoever plays it can give one, or the GM can play this action for you with `as`.
act-give = give
act-take = take
offer-give = Give an item
offer-take = Take an item
acted-give = 🤲 { $who } gives an item{ $aimed ->
    [yes] {" "}to { $targets }
   *[no] {""}
}
acted-take = 🤲 { $who } takes an item{ $aimed ->
    [yes] {" "}from { $targets }
   *[no] {""}
}
refusal-nothing-to-take = { $name } has nothing to take, so nothing was spent. For something that is not on its sheet, say what in `note`.
refusal-is-unhurt = { $name } is unhurt, so nothing was spent.
