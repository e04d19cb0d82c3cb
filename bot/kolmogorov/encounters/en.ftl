## Commands

command-foe-add = Bring on a foe from the bestiary, or one that you have kept
    .foe = Which
    .name = A name of your own for it
    .count = How many
    .distance = How far from the party; near by default
    .hidden = Hide its Breath and Body from the players
    .text = What the players see
    .ally = It fights on the party's side
command-foe-make = Bring on a foe of your own making, and keep it for the campaign
    .name = Its name
    .size = Its size
    .body = Its Body
    .weapons = Up to four, with commas: names from the rules, or dice such as 3d6
    .armour = Its Armour
    .breath = Its Breath, if it has any
    .might = Taken off every roll against it
    .nimble = Inaccurate weapons take −2 against it; mechs are by default
    .nature = What it is; living by default
    .count = How many
    .distance = How far from the party; near by default
    .hidden = Hide its Breath and Body from the players
    .text = What the players see
    .ally = It fights on the party's side
    .encounter = Put it in this secret encounter instead of bringing it on
command-foe-edit = Change a foe on this field, or one that you have kept
    .foe = Which
    .name = A new name; its NPC and its codex page are renamed too
    .weapons = Up to four, with commas, in place of those it has; a dash for none
    .nimble = Inaccurate weapons take −2 against it
    .nature = What it is
    .size = Its size
    .body = Its Body
    .armour = Its Armour
    .breath = Its Breath, if it has any
    .might = Taken off every roll against it
    .hidden = Hide its Breath and Body from the players
    .ally = It fights on the party's side
command-foe-prepare = Put foes in a secret encounter, and see how dangerous it is
    .encounter = Its name, new or old; players never see it
    .foe = Which
    .name = A name of your own for it
    .count = How many
    .distance = How far from the party; near by default
    .hidden = Hide its Breath and Body from the players
    .ally = It fights on the party's side
command-foe-list = Your encounters and kept foes
    .name = Open one of them

## Cards

foe-list =
    .encounters = Encounters
    .no-encounters = None is ready. Begin one here, or with `/foe prepare`.
    .foes = Kept foes
    .no-foes = None yet. Whoever you make with `/foe make` is kept.
    .size = { $count ->
            [0] nobody yet
            [one] { $count } fighter
           *[other] { $count } fighters
        }
    .unlisted = And { $count } more: `/foe list` finds them by name.
    .open-encounter = Open an encounter…
    .open-foe = Open a kept foe…
    .keep = Keep a foe from this scene…
    .new = New encounter
    .back = The list
    .secret = Only GMs see this
kept = A kept foe
    .lasting = It comes back with its wounds.
    .whole = It comes back whole each time.
    .how = `/foe edit` changes it, and `/foe add` brings it on at any distance.
kept-button =
    .lasting = Keep its wounds
    .whole = Always whole
    .heal = Heal
    .forget = Forget
encounter = An encounter
    .empty = Nobody is in it yet. Add foes below; `/foe prepare` also sets their distance and side.
    .joining = The estimate includes those already on this field: { $count }.
    .elsewhere = To bring it on, open it in its scene with `/foe list`.
    .bring = Bring on
    .describe = With a description…
    .add = Add a foe…
    .recount = One more, or one fewer…
    .rename = Rename
    .discard = Discard
    .name = Its name, which players never see
    .prose = What do the players see?
danger = How dangerous is it?
    .nobody = No hussar here is in a state to fight, so there is no estimate.
    .standing = as they stand
    .mounted = in their mechs
    .wins = The party wins { $bound ->
            [under] under
            [over] over
           *[about] about
        } { $percent }% of the time.
    .cost = On average: { $cost }
    .downed = { $number } of { $hussars } down
    .wrecks = { $number } mechs wrecked
    .rounds = { $number ->
            [one] { $number } round
           *[other] { $number } rounds
        }
    .method = From { $fights } simulated fights in which nobody spends Luck, helps or parleys. Real players do better.
danger-rating =
    .easy = Easy
    .fair = Fair
    .hard = Hard
    .deadly = Deadly
    .hopeless = Hopeless
suggestion-encounter = { $name } · an encounter of { $count }

## Refusals

refusal-nothing-prepared = No encounter or kept foe is called “{ $typed }”. `/foe list` shows them.
refusal-foe-unknown = No foe on this field, and none that is kept, is called “{ $typed }”. Pick from the suggestions.
refusal-foe-unchanged = That would change nothing. Give a new value in one of the options.
refusal-foe-here = { $name } is on this field already. `/foe add` brings on another under a number.
refusal-kept-full = A campaign keeps at most { $limit } foes. Forget one in `/foe list`.
refusal-encounters-full = A campaign holds at most { $limit } encounters. Discard one in `/foe list`.
refusal-encounter-crowded = An encounter holds at most { $limit }, as a field does. Take some out, or make them a crowd.
refusal-encounter-taken = An encounter is called { $name } already. Choose another name.
refusal-encounter-empty = Nobody is in this encounter. Add a foe first.
refusal-encounter-text = An encounter is described when it is brought on. Leave out `text` for now.
