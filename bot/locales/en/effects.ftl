### Saved effects, and what is refused of any effect

refusal-too-many-changes = The limit is { $limit } changes in a saved effect.
refusal-inflicted-effect = Someone else laid “{ $effect }” on { $name }, so only the GM can lift or replace it.
refusal-effect-dice-limit = The limit is { $limit } dice for an effect's HP.
refusal-effect-dice-sign = `{ $text }` could either harm or heal. For a loss, put a minus before each part, as in `hp=-1d6-2`.
