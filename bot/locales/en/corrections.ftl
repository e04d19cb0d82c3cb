## Corrections and Luck, and the later entries that they bear on

refusal-reread-cannot-stand = #{ $number } came of the old result, and could not have happened after the new one. The GM can undo #{ $number } first.
refusal-reread-unseen = Something has already come of the old result. Ask the GM, who can undo that first.
refusal-reread-too-old = Too much has happened since #{ $number } to read it all again. The GM can set the sheets right with `/gm adjust`.
refusal-correct-out-of-reach = { $name } was { at-distance } then, where that move could not reach with that weapon. Undo the attack, and let it be made anew.
refusal-correct-own-blow = That is { $name }'s own attack. Name somebody else, or undo it.
refusal-correct-attack-met = Attack #{ $number } is no longer open, and has no hit to correct. Undo whatever met it first, or undo the attack.
