## Commands

command-gm-correct = Recalculate a move or a hit, keeping its dice
    .number = Its number
    .reason = Why; the table sees it
    .target = The right target
    .bonus = The right bonus; 0 removes it
    .penalty = The right penalty; 0 removes it
    .might = The right might
    .stat = The right stat
    .piercing = For a hit: the right Piercing

## Cards

corrected = #{ $number } corrected, same dice

## Refusals

refusal-reread-cannot-stand = #{ $number } came of the old result, and could not have happened after the new one. The GM can undo #{ $number } first.
refusal-reread-unseen = Something has already come of the old result. Ask the GM, who can undo that first.
refusal-reread-too-old = Too much has happened since #{ $number } to recalculate it all. The GM can set the sheets right with `/gm adjust`.
refusal-correct-out-of-reach = { $name } was { at-distance } then, where that move could not reach with that weapon. Undo the attack, and let it be made anew.
refusal-correct-own-blow = That is { $name }'s own attack. Name somebody else, or undo it.
refusal-correct-attack-met = Attack #{ $number } is no longer open, and has no hit to correct. Undo whatever met it first, or undo the attack.
refusal-undo-clash = That would leave a player with two characters, two characters with clashing archetypes, or a pilot in no mech. Retire or unseat the newcomer first.
refusal-correct-what = #{ $number } is not a move or a hit that still stands. `/log` lists them.
refusal-correct-nothing = That changes nothing. For a move give `bonus`, `penalty`, `might`, `stat` or `target`; for a hit, `target` or `piercing`.
