## Commands

command-gm-rest = Call a breather or a rest for the party
    .length = A breather restores Breath; a rest also Body and the mechs' charges
    .character = Who; several with commas. Everybody here if left out
    .text = Where and how they halt
command-gm-travel = Move the party, and charge each mech its Fuel
    .km = How far. Each 100 km, or part of it, costs 1 Fuel

## Cards

travel = 🧭 The party travels { $km } km
    .warning = Before a march of { $km } km
    .short = { $name } runs dry after { $km } km.
    .just = { $name } gets there with an empty tank.
    .empty = { $name } has no Fuel to start on.
    .wreck = { $name } is a wreck, and cannot march.
    .not-yet = The march costs each mech { $fuel } Fuel. Nothing has been charged yet.
    .go = Set out anyway
    .away = The foes are left out of reach.
notice-travelled = They have set out.
notice-halt-dying = Left out, being at Body 0: { $names }. Name them in `character` if they should rest all the same.

## Refusals

refusal-halt-dying = Everybody here is at Body 0. Name them in `character` if they should rest all the same.
refusal-travel-km = A march is from 1 to { $limit } km.
refusal-travel-changed = Something has happened since this warning. `/log` shows whether they have set out; if not, use `/gm travel` again.
refusal-condition-unchanged = { $cleared ->
        [1] Nobody that you named has the condition “{ $affliction }”.
       *[0] Everybody that you named already has the condition “{ $affliction }”.
    }
