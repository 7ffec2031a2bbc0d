### Hunter's ambush, a default of ours.

skill-stealth = Stealth
key-surprised = surprised
tag-surprised = surprised
d100-stealth = 🎲 Stealth: { $roll } · { $outcome }
d100-watch = 🎲 Perception: { $roll } · { $outcome }
notice-ambush-fails = 👁️ The ambush fails: { $who } does not catch { $others } off guard
notice-surprised = 😱 { $everyone } { $number ->
    [one] is
   *[other] are
} surprised: no PA in round 1 (🔧 a default of mine)
notice-surprised-nobody = 🌿 The ambush comes too late: its targets have already played
refusal-ambush-too-late = An ambush takes the PA of round 1, which is over. To the same end, use `/effect add` with `budget=-3`.
refusal-ambush-tried = { $name } has already rolled your side's ambush, and a side has one try. The GM can roll another.
refusal-ambush-surprised = { $name } is surprised, and cannot lay an ambush. The GM can lift that with `/gm set` and `surprised=no`.
