## Commands

command-roll = Roll dice
    .dice = Such as 2d6+1, 4d6kh3 or 2d6+deft; words after it are a comment
    .comment = What the roll is for
    .secret = Show the result only to you and the GM
command-damage = Roll d6 damage: wounds, critical hits and penetrations
    .dice = How many d6
    .armour = The target's Armour
    .piercing = How much Armour the attack ignores
    .comment = What the roll is for

## Cards

damage-total = Damage { $dice }d6: { wounds }
damage-dealt = Rolled { $wounds }
damage-stopped = stopped { $wounds }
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
