## Commands

command-attack = Attack a foe: the roll, the damage and the answer on one card
    .target = The foe; not needed if there is only one
    .weapon = A weapon or a ram; by default the best that reaches
    .non_lethal = Spare the target, for 1d6 less unless the weapon is non-lethal
    .bonus = A bonus from the GM; only the best counts
    .penalty = A penalty from the GM; only the worst counts
    .character = A character lent to you; your own by default
    .text = What your character does and says
command-odds = See the exact odds of an attack or a move, without making it
    .move = A move other than an attack
    .target = The foe; not needed if there is only one
    .weapon = A weapon or a ram; by default the best that reaches
    .non_lethal = Spare the target, for 1d6 less unless the weapon is non-lethal
    .bonus = A bonus from the GM; only the best counts
    .penalty = A penalty from the GM; only the worst counts
    .character = A character lent to you; your own by default
command-advance = Close in by one band, avoiding danger
    .target = The foe; all of them by default
    .jets = Two bands, for a charge of jump jets
    .text = What your character does and says
    .character = A character lent to you; your own by default
command-retreat = Fall back by one band, avoiding danger
    .target = The foe; all of them by default
    .jets = Two bands, for a charge of jump jets
    .text = What your character does and says
    .character = A character lent to you; your own by default
command-field = See the fight: who is where, and in what state
    .share = Show it to everybody, with hidden numbers left out

command-foe = For the GM: foes in this scene
command-foe-add = Bring on a foe from the bestiary
    .foe = Which
    .name = A name of your own for it
    .count = How many
    .distance = How far from the party; near by default
    .hidden = Hide its Breath and Body from the players
    .text = What the players see
command-foe-make = Bring on a foe of your own making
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
command-foe-attack = Have a foe attack one character or several
    .foe = Who attacks
    .targets = Whom; several with commas, or everybody in reach
    .weapon = Any weapon, or dice such as 3d6; by default its best that reaches
    .dodge = Whether they may dodge; if not, it lands at once, unless a comrade can shield them
    .text = What the players see
command-foe-move = Set a foe's distance
    .foe = Which; several with commas
    .distance = The new distance
    .characters = From whom; everybody by default
command-foe-hide = Hide a foe's Breath and Body, or show them again
    .foe = Whose
command-foe-abandon = Leave a foe's mech empty, for anybody to board
    .foe = Whose pilot is out
    .text = What the players see
command-foe-remove = Take a foe or a captured mech off the field
    .foe = Which; several with commas
    .text = What the players see
command-foe-clear = End the fight, and charge its Fuel
    .fuel = What each mech has burnt; 1 by default
    .text = What the players see
command-gm-condition = Put a condition on somebody, or clear it
    .target = A character, a mech or a foe
    .condition = One that they have is cleared
command-gm-death = Declare a character dead
    .character = Who
    .text = An epitaph

## Words

or = or
decimal-point = { "." }
gain-tag = becomes { $tag }
size = { $size ->
        [huge] { size.huge }
        [very_huge] { size.very_huge }
        [crowd] { size.crowd }
       *[human] { size.human }
    }
    .human = human-sized
    .huge = huge
    .very_huge = very huge
    .crowd = crowd
nature =
    .living = living
    .machine = a machine
    .mech = a piloted mech
    .structure = a structure
at-distance = { $band ->
        [melee] at melee distance
        [near] at near distance
        [far] at far distance
       *[out] out of reach
    }
lane =
    .melee = melee
    .near = near
    .far = far
    .out = out of reach
course = { $way ->
        [in] Close in
       *[back] Fall back
    }{ $bands ->
        [1] { "" }
       *[other] { " " }on jump jets
    }

## Blows

part =
    .size = { $target ->
            [human] against a human
            [huge] against the huge
            [very_huge] against the very huge
           *[crowd] against a crowd
        }
    .non_lethal = non-lethal
    .pick = picked
    .penetration = penetration
blow =
    .coming = Damage follows the pick: { $dice }
    .choose = A 4! Choose what it does.
    .gains = Penetration: { $effects }
    .splash = GM: who else does it catch (1d6)?
cause =
    .attack = { $target } is hit
    .answer = { $attacker } strikes back
    .recoil = { $target } feels it too
    .splash = It also catches { $target }
    .gm = { $target } is hit
threat = Attack → { $name }
    .open = { $names }: dodge, or take the hit. It does not use your move.
    .helpless = { $names }: there is no dodging this one now.
    .answers = strikes back at #{ $number }
    .dodge = Dodge
    .helped = Dodge, spending the help
    .take = Take the hit
    .defend = Active defence
    .offer-shield = Shield: { $names }
    .shield = **{ $name }** takes the blow instead.
    .failed = There is still time for active defence.
    .certain = The blow will land.
    .awaits-shield = **The blow will land, unless a comrade steps in: { $names }.** They, the target or the GM may let it land.
    .undone = The GM has undone its hit.
    .dodged = The attack goes wide.
    .defended = Active defence spoils the attack.
    .decoyed = It lands where the target no longer is.
    .covered = A comrade pulls them clear.
    .coming = The hit is taken.
    .lapsed = The attack came to nothing.
leave-why =
    .fight = Asks leave, because the fight is not over and this takes time: **{ $move }**
    .again = Asks leave to go beyond the move's limit: **{ $move }**

## The field

field = The field
    .picture = Each foe, with the party's distances from it. The card's text says the same.
    .at = { $band }: { $names }
    .aboard = in “{ $mech }”
    .on-foot = on foot
    .attack = Size up an attack on…
    .foe-attacks = Who attacks everybody?
foe =
    .might = might { $might }
    .nimble = nimble
    .hidden = health unknown
    .battered = sounds half wrecked
foes-entered = { $count ->
        [1] A foe appears
       *[other] Foes appear
    }
    .distance = Distance: { $band }.
field-changed =
    .foes_left = Off the field: { $names }
    .fight_ended = 🏁 The fight is over: { $names }
    .foe_moved = On the move: { $names }
    .foe_hidden = Health is now hidden: { $names }
    .foe_shown = Health is now shown: { $names }
    .mech_abandoned = { $names } stands empty. Anybody on foot may board it with `/move`.
    .died = 🕯️ { $names } has fallen. The regiment will remember.
odds =
    .unspent = Nothing has been rolled or spent
    .hit = On a { $on ->
            [full] 10+
            [partial] 7–9
           *[any] 7+
        }: { $dice }d6 damage
    .costly = spends 1 Ammo
    .harmless = It cannot wound this foe, unless a 10+ adds a die.
    .wounds = Wounds: { $ladder }
    .mean = On average: **{ $mean }**
    .fells = Puts it out of the fight: **{ $chance }**
    .method = Before the move's pick, with every 4 spent on damage where it can be.
    .weapon = Another weapon…
    .attack = Attack
    .prose = What does your hussar do?

## Refusals

refusal-no-foes = There is no foe on the field here. The GM brings one on with `/foe add`; until then, use `/move`.
refusal-which-foe = Say which foe in `target`: { $names }.
refusal-foe-down = { $name } is already out of the fight. Choose another.
refusal-weapon-not-at-hand = { $weapon } is not at hand. Choose a weapon from the list.
refusal-weapon-disabled = { $weapon } cannot be used: { $affliction }. `/rules` says what clears that.
refusal-weapon-spent = { $weapon } cannot be used: { $value } is at 0. Choose another weapon, or { $track ->
        [ammo] resupply with `/move`
        [fuel] resupply with `/move`
        [hull] repair the mech
       *[charge] rest to get the charge back
    }.
refusal-out-of-reach = { $name } is { at-distance }, where { $weapon } does not work. Choose another weapon, or `/advance` or `/retreat`. Your move is not spent.
refusal-wrong-attack = { $name } is { at-distance }, which calls for { $move }. `/attack` chooses the move for you.
refusal-attack-harmless = { $weapon } would throw { $dice }d6 at { $name }, which cannot wound. Your move is not spent. `/odds` compares your weapons, and lets you attack all the same.
refusal-mech-stalled = { $wrecked ->
        [1] A wreck goes nowhere. Escape it with `/move`.
       *[other] Your mech has no Fuel to move. Resupply, or fight from where you are.
    }
refusal-held = { $name } cannot move: { $affliction }. `/rules` says what clears that.
refusal-already-there = They are { at-distance } already, so nothing would change.
refusal-foe-cannot-reach = { $target } is { at-distance }, where { $name } can do no harm. Use `/foe move`, or name a `weapon` to overrule this.
refusal-no-answer = { $name } can no longer strike back. Use `/gm answer`.
refusal-threat-over = That attack is settled already. `/todo` lists what still awaits you.
refusal-cannot-dodge = { $name } is in no state to dodge. Press “Take the hit” on the attack's card.
refusal-splash-gone = { $name } is no longer in the thick of it. Choose the others, or use `/gm damage`.
refusal-move-lapsed = It is too late: the hussar or the target is out of the fight. Nothing was spent.
refusal-pick-impossible = “{ $option }” cannot be done or paid for as things now stand. Pick another.
refusal-shake-up-owed = You still owe a shake-up for a critical hit, and it comes before any other move. Press the button on the hit, or use `/move`.
refusal-move-subdued = { $name } is out of the fight: { $affliction }. { $kind ->
        [mech] Leave the mech, repair it or take a breather.
       *[other] Wait for first aid, or come round with a breather or a rest.
    }
refusal-move-used = { $move } works once a { $limit ->
        [fight] fight
       *[scene] scene
    }, and you made it in #{ $number }. The GM can allow another with `/gm ask`.
refusal-move-tried = { $move } has been tried on { $name }, and gets one attempt until { $kind ->
        [mech] it is damaged
       *[other] they are hurt
    } again. The GM can allow another with `/gm ask`.
refusal-cannot-shield = To shield somebody you must be as near to the foe as they are, and only a mech can shield a mech.
refusal-blow-dealt = Something has already come of that roll: see #{ $number }. Luck can shrug off a hit, and the GM can undo it first.
refusal-mech-empty = Nobody is in { $name } to dodge. Use `/gm damage` on it.
refusal-mech-owned = { $name } belongs to a hussar, and leaves with them. Only captured mechs can be removed.
refusal-not-a-mech = { $name } is not a piloted mech, so nobody can board it.
refusal-too-many-mechs = A party keeps at most { $limit } captured mechs. Take one away with `/foe remove`.
refusal-too-many-foes = A field holds at most { $limit } foes. Use `/foe remove`, or make them a crowd.
refusal-foe-weapons = A foe has at most { $limit } weapons. Name fewer.
refusal-damage-unsaid = Give either `dice` or a `hazard`.
refusal-move-withdrawn = This campaign's house rules have withdrawn { $move }. Pick another move.
refusal-entry-unknown = The rules have no { $kind ->
        [weapon] weapon
        [foe] foe
        [hazard] hazard
       *[affliction] condition
    } like “{ $typed }”. Choose one from the list.
notice-overlooked = The foe takes no notice of { $names }, thanks to a trait. To attack them all the same, name them.
