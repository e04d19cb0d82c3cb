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
command-foe = GM: foes in this scene
command-foe-attack = Have a foe or an ally attack one target or several
    .foe = Who attacks
    .targets = Whom; several with commas, or every hussar in reach
    .weapon = Any weapon, or dice such as 3d6; by default its best that reaches
    .dodge = Whether they may dodge; if not, it lands at once, unless a comrade can shield them
    .text = What the players see
command-foe-move = Set a foe's distance
    .foe = Which; several with commas, or all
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
    .target = A character, a mech or a foe; several with commas, or everybody
    .condition = One that they all have is cleared
    .clear = Clear it from whoever has it, even if not all do
    .reason = Why; the table sees it
command-gm-death = Declare a character dead
    .character = Who
    .text = An epitaph

## Cards

decimal-point = { "." }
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
field = The field
    .picture = Each foe, with the party's distances from it. The card's text says the same.
    .at = { $band }: { $names }
    .all = everybody
    .rest = the rest
    .more = More foes are in the text: { $count }
    .aboard = in “{ $mech }”
    .on-foot = on foot
    .attack = Size up an attack on…
    .foe-attacks = Who attacks everybody?
    .ally-attacks = An ally attacks…
    .danger = How dangerous?
    .prepared = Encounters
foe =
    .alive = subdued, and alive
    .might = might { $might }
    .nimble = nimble
    .ally = ally
    .hidden = health unknown
    .battered = sounds half wrecked
foes-entered = { $count ->
        [1] A foe appears
       *[other] Foes appear
    }
    .distance = Distance: { $band }.
allies-entered = { $count ->
        [1] An ally arrives
       *[other] Allies arrive
    }
prepared =
    .foe_kept = Kept for the campaign: { $name }
    .foe_edited = A kept foe is changed: { $name }
    .foe_healed = A kept foe is healed: { $name }
    .foe_forgotten = No longer kept: { $name }
    .encounter_changed = An encounter is prepared: { $name }
    .encounter_discarded = An encounter is discarded: { $name }
field-changed =
    .foe_changed = Changed by the GM: { $names }
    .foe_joined = Now on the party's side: { $names }
    .foe_turned = Now against the party: { $names }
    .foes_left = Off the field: { $names }
    .fight_ended = 🏁 The fight is over: { $names }
    .all-foes = All foes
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
notice-overlooked = The foe takes no notice of { $names }, thanks to a trait. To attack them all the same, name them.
suggestion-named = { $name }
suggestion-foe-at = { $name } · { at-distance }
suggestion-everybody = Everybody
suggestion-weapon = { $name } · { $dice }d6
suggestion-weapon-unwieldy = { $name } · { $dice }d6, −3 to the roll
suggestion-weapon-short = { $name } · wrong distance
suggestion-weapon-idle = { $name } · cannot be used now
suggestion-to-clear = Clear: { $name }
suggestion-ally = { $name } · ally
suggestion-kept = { $name } · kept · { size }, Armour { $armour }, Body { $body }
suggestion-beast = { $name } · { size }, Armour { $armour }, Body { $body }, might { $might }

## Refusals

refusal-no-foes = There is no foe on the field here; each scene has its own, in its thread. The GM brings one on with `/foe add`; until then, use `/move`.
refusal-already-there = They are { at-distance } already, so nothing would change.
refusal-foe-allied = { $name } is on the party's side. Choose a foe; the GM can change its side with `/foe edit`.
refusal-same-side = { $name } and { $target } are on the same side. `/foe edit` changes a side, and `/gm damage` hurts anybody.
refusal-foe-harmless = { $name } has nothing that could wound { $target }. Name a `weapon`, or dice such as 2d6.
refusal-ally-targets = { $name } is an ally. Name the foes that it attacks.
refusal-ally-distance = { $name } is an ally, and stays with the party. Only foes have distances.
refusal-no-answer = { $name } can no longer strike back. Use `/gm answer`.
refusal-threat-over = That attack is settled already. `/todo` lists what still awaits you.
refusal-splash-gone = { $name } is no longer in the thick of it. Choose the others, or use `/gm damage`.
refusal-move-lapsed = It is too late: the hussar or the target is out of the fight. Nothing was spent.
refusal-blow-dealt = Something has already come of that roll: see #{ $number }. Luck can shrug off a hit, and the GM can undo it first.
refusal-mech-empty = Nobody is in { $name } to dodge. Use `/gm damage` on it.
refusal-mech-owned = { $name } belongs to a hussar, and leaves with them. Only captured mechs can be removed.
refusal-too-many-mechs = A party keeps at most { $limit } captured mechs. Take one away with `/foe remove`.
refusal-too-many-foes = A field holds at most { $limit } foes. Use `/foe remove`, or make them a crowd.
refusal-foe-weapons = A foe has at most { $limit } weapons. Name fewer.
