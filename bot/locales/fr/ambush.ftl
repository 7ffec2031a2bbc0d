### L’embuscade dans Hunter, une règle par défaut du bot.

skill-stealth = Discrétion
key-surprised = surpris
tag-surprised = sous l’effet de la surprise
d100-stealth = 🎲 Discrétion : { $roll } · { $outcome }
d100-watch = 🎲 Perception : { $roll } · { $outcome }
notice-ambush-fails = 👁️ L’embuscade échoue : { $who } ne surprend pas { $others }
notice-surprised = 😱 { $everyone } { $number ->
    [one] se fait
   *[other] se font
} surprendre : aucun PA au round 1 (🔧 ma règle par défaut)
notice-surprised-nobody = 🌿 L’embuscade arrive trop tard : ses cibles ont déjà joué
refusal-ambush-too-late = Une embuscade fait perdre les PA du round 1, qui est passé. Pour le même résultat, utilisez `/effet ajouter` avec `budget=-3`.
refusal-ambush-tried = { $name } a déjà tenté l’embuscade de votre camp, qui n’a droit qu’à un essai. Le MJ peut en lancer une autre.
refusal-ambush-surprised = { $name } est sous l’effet de la surprise et ne peut pas tendre d’embuscade. Le MJ peut y mettre fin avec `/mj modifier` et `surpris=non`.
