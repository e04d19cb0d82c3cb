## Commands

command-move = Make a move with your character
    .character = A character that you have on loan; your own if left out
    .move = The move
    .text = What your character does and says
    .bonus = A bonus that the GM has granted; only the best one counts
    .penalty = A penalty that the GM has set; only the worst one counts
    .might = The opponent's might, from 1 to 3
    .stat = The stat for a plain roll
    .target = Who or what it is aimed at
command-gm-ask = Ask one player, several or all for a roll
    .dice = In free-form play, what to roll: 1d20+Dex >= 15, or a saved roll
    .character = Who rolls; several with commas, or everybody
    .move = The move; a plain roll if left out
    .stat = The stat: needed for a plain roll, and overrules a move's own
    .text = What is happening
    .bonus = A bonus to the roll
    .penalty = A penalty to the roll
    .might = The opponent's might, from 1 to 3
command-gm-answer = Tell a player what comes of their move
    .number = The move's number
    .text = Your answer; leave it out to write in a form
command-gm-damage = Roll damage from a hazard, and apply it
    .target = Who is hit; several with commas, or everybody
    .dice = How many d6
    .hazard = Or a preset, from a kick (1d6) to Fenrir (12d6)
    .piercing = How much Armour it ignores
    .text = What hits them
command-gm-adjust = Change any number on a sheet
    .target = Whose sheet; several with commas, or everybody
    .value = Which number
    .amount = +1 or -2 changes it by that much; 3 or =-1 sets it
    .reason = Why; the table sees it
    .maximum = Change the track's maximum instead of what is left

## Cards

form-answer = Answer #{ $number }: { $name }
    .label = What comes of it?
    .hint = The cost, the answer or the trouble.
leave-why =
    .fight = Asks permission, because the fight is not over and this takes time: **{ $move }**
    .again = Asks permission to go beyond the move's limit: **{ $move }**
wounds = { $wounds ->
        [0] no wounds
        [one] { $wounds } wound
       *[other] { $wounds } wounds
    }
outcome =
    .full = full success
    .partial = success at a cost
    .miss = miss
move =
    .settled = settled by the GM
    .corrected = corrected
    .might = { $amount } might
    .unused = Not counted (one bonus, one penalty): { $modifiers }
    .swapped = The stat is changed by { $trait }.
    .saved = { $trait } turns the miss into 7–9.
    .extra-pick = { $trait } gives one more pick.
    .amplified = { $trait } makes it stronger by 1.
    .lucky = Luck turns { $total } into 10+.
    .pick = **Left to pick: { $count }**
    .weapons = Roll the damage with `/damage`:
    .luck = Luck: make it 10+
    .answer = GM: answer
    .answered = answered by the GM
    .requested = asked for in #{ $number }
    .strike-back = GM: strike back
    .riposte = The foe's answer is on card #{ $number }.
    .lapsed = Nothing more comes of it: the hussar or the target is out of it.
    .unneeded = No longer needed.
left-to-gm = ✒️ The GM settles this; the bot does not.
request = { $name }: { $move }
    .author = The GM asks for a roll
    .how = Press the button, or use `/move` to add your own words.
    .rolled = Rolled: #{ $number }
gathering =
    .author = The GM calls a halt
    .how = Press your hussar's name, or use `/move` to add your own words.
    .pick = { $name }: pick
    .due = { $name }: { $move }
    .luck = { $name }: Luck
    .apart = The rest is on card #{ $number }.
    .unchanged = nothing to regain
    .more = There is no room here for every pick. Yours is also in `/todo`.
hit =
    .target = Target: { $name }
    .harmless = No harm done.
    .empty = Nobody is aboard, so there is no Breath to soak it up.
    .shrugged = **{ $name }** spends Luck and shrugs it off.
    .due = { $names } must roll: **{ $move }**
    .luck = Luck: shrug it off
    .summons = There is a hit on card #{ $number }.
    .shield = A comrade is about to be hit, on card #{ $number }. You may step in.
answer = The GM answers · { $name }
    .about = on #{ $number }, { $name }: { $move }
adjusted = ⚖️ The GM's ruling
leave = Asks permission for a second move this round: **{ $move }**
    .how = If the GM allows it, it is rolled at once.
    .allow = GM: allow
    .refuse = GM: not now
    .allowed = Allowed.
    .refused = Not this round.
    .refused-line = { $name } must wait for the next round (#{ $number }).
log-line-leave_asked = { $name } asks permission for a move: { $move }
log-line-option_picked = Pick on #{ $number }: { $option }
log-line-luck_spent = 🍀 Luck spent on #{ $number }
log-line-roll_requested = Roll asked of { $name }: { $move }
log-line-party_called = The GM calls on the party: { $move }
log-line-move_answered = Answer to #{ $number }: { $text }

## Refusals

refusal-cannot-dodge = { $name } is in no state to dodge. Press “Take the hit” on the attack's card.
refusal-move-used = { $move } works once a { $limit ->
        [fight] fight
       *[scene] scene
    }, and you made it in #{ $number }. The GM can allow another with `/gm ask`.
refusal-move-tried = { $move } has been tried on { $name }, and gets one attempt until { $kind ->
        [mech] it is damaged
       *[other] they are hurt
    } again. The GM can allow another with `/gm ask`.
refusal-adjust-nobody = That would change nothing for any of them.
refusal-damage-unsaid = Give either `dice` or a `hazard`.
refusal-already-rolled = That has already been rolled. `/log` shows the result.
refusal-not-a-move = #{ $number } is not a move. Pick one from the suggestions.
refusal-leave-pending = You have already asked permission for another move (#{ $number }). Wait for the GM.
refusal-leave-overtaken = { $name } can no longer make that move. Press “not now” instead.
