## Work that would hold up other tables

refusal-too-many-blows = That is up to { $actions } actions on { $targets } targets each, and one command resolves at most { $limit } blows. Nothing was rolled: lower `times`, or name fewer combatants.
refusal-too-many-settings = That is { $values } values for each of { $targets } combatants, and one command sets at most { $limit } in all. Split the line or the targets.
refusal-too-many-names = A list holds at most { $limit } names. A side, or a pattern such as `Rat*`, names many at once.
refusal-too-slow = That took more than { $seconds } seconds, so I stopped it, and nothing was changed. If it is a file, split it.
refusal-too-large = That needs more memory than I allow myself, and nothing was changed. If it is a file, split it.
refusal-worker-died = That work was interrupted, and nothing was changed. Try again.
refusal-work-waiting = This server already has several files or long answers under way. Try again when they are done.
