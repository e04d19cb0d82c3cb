## Commands

command-roll = Roll dice
    .character = Whose numbers to use, if you play several characters
    .dice = Such as 2d6+stat, 1d20+5 adv, 6x 4d6kh3 or 6d10>=7; a comment may follow #
    .comment = What the roll is for
    .secret = Show the result only to you and the GM
command-damage = Roll d6 damage: wounds, critical hits and penetrations
    .dice = How many d6
    .armour = The target's Armour
    .piercing = How much Armour the attack ignores
    .comment = What the roll is for

## Cards

roll-successes = { $count ->
        [one] { $count } success
       *[other] { $count } successes
    }
roll-check = { $total } ({ $target }): { $passed ->
        [1] success
       *[0] failure
    }
damage-total = Damage { $dice }d6: { wounds }
damage-after-armour = Armour { $armour }{ $piercing ->
        [0] { "" }
       *[other] , less Piercing { $piercing },
    } stops { $stopped ->
        [0] nothing
       *[other] { $stopped } of { $wounds }
    }
damage-critical = { $count ->
        [one] Critical hit
       *[other] Critical hits: { $count }
    }
damage-penetrations = { $count ->
        [one] Penetration
       *[other] Penetrations: { $count }
    }

## Refusals

refusal-stat-without-campaign = Stats come from your sheet, and this channel has no campaign. Roll in the campaign's channel, or type the number: `2d6+1`.
refusal-dice-missing = There are no dice at the start of “{ $typed }”. { -dice-example }
refusal-dice-unreadable = “{ $rest }” cannot be read as part of a roll. If it is a comment, put `#` before it. { -dice-example } These work too: `(2d6+1)*2`, `3d6!`, `4d6ro1`, `6d10>=7`, `1d20 adv` and `d6; d8`.
refusal-dice-unknown-name = “{ $word }” is not a stat. Use Deft, Fierce, Friendly, Polite or Reasonable; for a comment, put a space before it instead of a sign.
refusal-dice-too-long = A roll with its comment can be { $limit } characters at most. Shorten it.
refusal-dice-too-many-terms = A roll can add up { $limit } parts at most. Combine some of them.
refusal-dice-number-too-large = Numbers in a roll go up to { $limit }. Use a smaller one.
refusal-dice-count = Roll from 1 to { $limit } dice at once.
refusal-dice-sides = Use dice with 1 to { $limit } sides.
refusal-dice-keep = Keep from 1 to { $count } of those dice.
refusal-dice-drop = Drop at least one of those dice, and leave at least one: `4d6dl1`.
refusal-dice-two-keeps = Rollers differ on what follows a keep. Keep once, as in `4d6kh2`. To keep the middle dice, drop from both ends: `4d6dh1dl1`.
refusal-dice-order = Rollers differ on whether that happens before or after keeping. Write it first, as in `4d6!kh3` or `4d6rr1kh3`. To keep first, write `4d6kh3e6` or `4d6kh3rr1`.
refusal-dice-decimals = A number can have { $limit } digits after its point. Round it.
refusal-dice-too-many-rolls = Make from 1 to { $limit } rolls at once.
refusal-dice-too-many-steps = The same dice can be kept, dropped, rerolled or exploded { $limit } times at most. Use a range, as in `rr<4`.
refusal-dice-too-deep = Brackets and signs can be nested { $limit } deep. Take some out.
refusal-dice-endless = Those dice would never stop. Leave out a face, or do it only once: `ro` rerolls once, and `eo` explodes once.
refusal-dice-runaway = Explosions and rerolls needed over { $limit } more dice, so the roll does not count. Use fewer dice, or fewer faces that roll again.
refusal-dice-zero-division = That came to a division by zero, so the roll does not count. Divide by something that cannot be zero.
refusal-dice-total-too-large = A total can be { $limit } at most, so the roll does not count. Multiply by less.
refusal-dice-set = Sets in brackets are not rolled here. For separate rolls, type `1d4; 1d6`, and for the best of like dice, `2d6kh1`. For a decimal, use a point: `1.5`.
refusal-dice-compounding = Compounding and penetrating dice are not rolled here. For ordinary explosions, type **{ $instead }**
refusal-dice-advantage = Advantage or disadvantage is named once, and goes to a single die, as in `1d20+5 adv`. Otherwise say which dice to keep: **{ $instead }**
refusal-dice-target = Every one of those dice would pass that test, or none would. To test their total, type **{ $instead }**
refusal-dice-in-comment =
    “{ $rest }” looks like part of a roll, but cannot be read as one. Put what belongs to the dice right after them, as in `4d6kh3+2`; join terms with a sign, and separate rolls with `;`.
    If it is a comment, type **{ $instead }**
refusal-dice-ambiguous =
    That can be read in two ways, so nothing was rolled.
    { $kind ->
        [count] For one roll of that many dice
        [explode] For exploding dice
        [once] For dice that go on exploding
        [pool] To count the dice that pass
        [reroll] To reroll that face until it is gone
        [repeat] For separate rolls
        [several] For one total
        [sign] For advantage or disadvantage
        [stat] To add your stat
       *[unequal] To explode on that face
    }, type **{ $first }**
    { $kind ->
        [count] For separate rolls
        [explode] To multiply
        [once] To explode only once
        [pool] To test their total
        [reroll] To reroll that face and lower ones once
        [repeat] To multiply
        [several] For separate rolls
        [sign] For a plain roll
        [stat] If it is only a word
       *[unequal] To test the total
    }, type **{ $second }**
