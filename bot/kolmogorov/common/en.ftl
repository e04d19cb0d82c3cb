## Cards

or = or
gain-tag = becomes { $tag }
damage-armour = Armour { $armour }
piercing = Piercing { $piercing }
piercing-means = Piercing is taken off the target's Armour
penetration = 🎯 On a 4: { $effect }
non-lethal = non-lethal
band =
    .melee = melee
    .near = near
    .far = far
    .out = out of reach
range =
    .full = **10+:**
    .partial = **7–9:**
    .miss = **6 or less:**
modifier =
    .player = situation
    .gm = from the GM
    .named = { $name }
    .given = { $move } ({ $giver })
    .unwieldy = a mech's weapon
change =
    .withdrawn = no { $amount } on the next roll
    .unshaken = may make moves again
    .forward = **{ $amount }** on the next roll
    .lent = **{ $amount }** on the next roll, unless it is a forced one
    .boarded = boards “{ $mech }”
    .left = leaves “{ $mech }”
    .shaken = shaken until the next masterpost
    .level = Level
    .maximum = { $track } (max.)
    .cleared = no longer: { $affliction }
    .foes = { $count } foes
    .moved = { $foe } → { $band }
    .felled = **out of the fight**
-dice-example = Try `2d6+1`, `4d6kh3` or `1d20+5 dodging`.
-file-untouched = Nothing was changed.
loose-ends = Close the scene with this unfinished?
    .dropped = This will be dropped:
    .kept = This stays on the players' to-do lists:
    .fuel = The fight's Fuel has not been charged to { $names }.
    .clear-first = To charge it, cancel this and use `/foe clear` first.
    .close = Close the scene
    .charge = Charge 1 Fuel and close
    .free = Close without charging
reread = Recalculated with the same dice: { $numbers }
suggestion-move = { $name }
suggestion-rolled-move = { $name } · 2d6+{ $stat }
suggestion-aboard = { $name } · in “{ $detail }”
suggestion-retired = { $name } · retired
suggestion-mech-crewed = { $name } · mech, piloted by { $detail }
suggestion-mech-empty = { $name } · mech, empty
suggestion-rule = { $name } · { rule-kind }
suggestion-unanswered = #{ $number } · { $name } · { $move }
suggestion-foe = { $name } · foe
suggestion-foe-down = { $name } · out of the fight

## Refusals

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
refusal-foe-cannot-reach = { $target } is { at-distance }, where { $name } can do no harm. Use `/foe move`, or name a `weapon` to overrule this.
refusal-pick-impossible = “{ $option }” cannot be done or paid for as things now stand. Pick another.
refusal-shake-up-owed = You still owe a shake-up for a critical hit, and it comes before any other move. Press the button on the hit, or use `/move`.
refusal-move-subdued = { $name } is out of the fight: { $affliction }. { $kind ->
        [mech] Leave the mech, repair it or take a breather.
       *[other] Wait for first aid, or come round with a breather or a rest.
    }
refusal-cannot-shield = To shield somebody you must be as near to the foe as they are, and only a mech can shield a mech.
refusal-not-a-mech = { $name } is not a piloted mech, so nobody can board it.
refusal-move-withdrawn = This campaign's house rules have withdrawn { $move }. Pick another move.
refusal-entry-unknown = The rules have no { $kind ->
        [weapon] weapon
        [foe] foe
        [hazard] hazard
       *[affliction] condition
    } like “{ $typed }”. Choose one from the list.
refusal-typed = Your text, so that it is not lost:
refusal-damage-dice = Roll from 1 to { $limit } damage dice. With none left, an attack does no damage.
refusal-damage-armour = Give Armour and Piercing as numbers from 0 to { $limit }.
refusal-has-character = You already play { $name } here. Use `/character edit` to change them, or `/character retire` to make room for another.
refusal-sheet-unfinished = The sheet is not finished. Go back to { $step ->
        [archetypes] Archetypes
        [stats] Stats
        [traits] Traits
        [items] Gear
        [mech] Mech
       *[words] Name and story
    }.
refusal-primary-taken = Somebody in the party already has { $primary } as their primary archetype. Choose another.
refusal-archetypes-same = The two archetypes must differ. Choose another secondary.
refusal-archetypes-mirrored = The party already has { $secondary }-{ $primary }, and mirrored pairs are not allowed. Change either archetype.
refusal-party-full = Every primary archetype is taken, so the party is full. Ask the GM whether anybody is retiring.
refusal-mech-full = All { $slots } slots are taken. Remove a system first.
refusal-mech-armour = A mech's Armour cannot exceed { $limit }. Fit something else.
refusal-mech-hands = A mech can hold only one hand weapon. Remove the other, or fit a mounted one.
refusal-no-trait-owed = You have no trait to choose. The next one comes when the GM grants a level.
refusal-file-too-large = A sheet's file can be { $kilobytes } KB at most. Attach the one made by `/character export`.
refusal-file-not-sheet = This is not a Kolmogorov sheet: its `format` should be `kolmogorov-sheet`. Attach a file made by `/character export`.
refusal-file-unknown-entry = Field **{ $field }**: the rules have no “{ $typed }”. Check the name with `/rules`. { -file-untouched }
refusal-move-unknown = There is no move called “{ $typed }”. Pick one from the suggestions, or just describe what you do in a message.
refusal-move-needs-trait = { $move } needs the trait { $trait }. Pick another move.
refusal-move-dying = Your Body is at 0. Face death with `/move` if you have not, then wait for first aid or the GM's word.
refusal-move-shaken = A critical hit has shaken you, so you cannot make moves until the next masterpost. { $owed ->
        [0] You can still write, and roll what the GM asks for.
       *[other] Roll your shake-up: press the button on the hit, or use `/move`.
    }
refusal-move-requires = { $move } is not possible now: { $condition ->
        [aboard] you must be in a mech. Board one with `/move`.
        [on_foot] you are in a mech. Leave it first with `/move`.
        [wounded] it is only for the wounded. Pick another move.
        [breathless] it is only for those with no Breath left. Pick another move.
        [dying] it is only for those whose Body is at 0. Pick another move.
        [in_wreck] you are not in a wreck. Pick another move.
        [not_in_wreck] your mech is a wreck. Escape it with `/move`.
        [loaded] your mech is out of Ammo. Resupply, or get closer and hit them.
        [fuelled] your mech is out of Fuel. Resupply first.
        [can_eject] you need a mech with an ejection charge.
       *[owes_shake_up] you have taken no critical hit. Pick another move.
    }
refusal-move-not-rolled = { $move } is not rolled, so it takes no stat or modifiers and the GM need not ask for it. Make it with `/move` alone.
refusal-move-needs-stat = { $move } needs a stat. Choose one in the `stat` option.
refusal-move-has-stat = { $move } has its own stat. Leave `stat` out, or ask the GM to call for the roll.
refusal-move-has-no-target = { $move } takes no `target`. Say in `text` whom it is aimed at.
refusal-move-needs-ally = { $move } is aimed at another player's character. Use `/move` and name them in `target`.
refusal-move-needs-mech = { $move } needs a mech. Use `/move` and name one in `target`.
refusal-mech-wrecked = “{ $name }” is a wreck. Repair it first.
refusal-spend-on-foot = You are not in a mech. Board one with `/move` first.
refusal-spend-none-left = Your mech has no { $value } left. `/sheet` shows what it has.
refusal-already-picked = That has already been picked, or no picks are left. `/log` shows where the move stands.
refusal-luck-none = You have no Luck left. It comes back with a new level.
refusal-luck-too-late = Luck has nothing to change now. Spend it on a roll under 10 before you pick or the GM answers, or on a hit before your next move.
refusal-level-range = The level of { $name } can be from { $low } to { $high }: lower would take away a trait already chosen.
refusal-adjust-amount = “{ $typed }” is not an amount. Use `+1` or `-2` to change the number, and `3` or `=-1` to set it.
refusal-adjust-unchanged = It is { $now } already. Use `+1` or `-1` to change it.
refusal-adjust-no-level = Only characters have a level. Choose one.
refusal-adjust-wrong-sheet = { $name } has no { $value }. { $kind ->
        [foe] A foe has only Breath, Body and Armour.
        [mech] Choose a character instead.
       *[character] Choose a mech instead.
    }
refusal-adjust-range = Keep { $value } between { $low } and { $high }.
refusal-adjust-track-range = { $value } runs from 0 to { $high }, so it cannot be { $wanted }. To raise the limit, set `maximum` to True.
refusal-cannot-take-back = What that did to { $name } has already been used, so it cannot be taken back. The GM can undo the later action first.
game-kolmogorov = Kolmogorov World
refusal-value-unknown = “{ $typed }” is not one of that option's values. Pick from the suggestions.
