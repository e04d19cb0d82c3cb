## Cards

free-call = A roll, please
    .owing = To roll: { $names }
    .done = Rolled: { $names }
    .excused = Need not roll: { $names }
    .roll = Roll
    .other = Change the dice
    .owed = { $name } owes the roll of #{ $number }
    .roll-for = Roll for them
    .waive = Let it go
    .waived = { $name } need not roll for #{ $number }

## Refusals

refusal-call-not-owed = #{ $number } awaits no roll from you. `/todo` lists what does.
refusal-calls-too-many = { $name } owes { $limit } rolls already. `/gm player` settles them.
