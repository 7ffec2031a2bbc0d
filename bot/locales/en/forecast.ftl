### A forecast

refusal-forecast-no-party = Nobody is standing on the party's side, so there is nothing to forecast.
refusal-forecast-no-foe = No foe is standing. Add some with `/init add`, or try some out with `encounter` or `foes`.

refusal-forecast-sheets = A forecast would be wrong without these values. Give them with `/gm set`, or `/sheet set` for a saved creature. One that is not meant to attack can take `tactic passive`.
    { $faults }
refusal-forecast-lacks = { $names }: { $what }
