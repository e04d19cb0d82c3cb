## Commands

command-duel = Challenge a druid for their seat in the circle
    .rival = Whom; leave it out to see the circle first

## Cards

duel = Druids' duel
    .about = Two druids fight for a seat in the circle.
    .help =
        {""}**Duels, by our rules.** Each fights with the hit points and prepared spells that they had at the challenge, and the challenger begins. On your turn, strike or cast.
        - A save halves a spell's damage; druids have +2 against fire and electricity.
        - What you summon attacks on each of your turns. A new summons replaces it.
        - One ward a duel halves one kind of damage, and takes no turn.
        - At 0 hit points a druid yields. After 8 rounds the larger share of hit points wins, and a tie goes to the holder.
        - A turn lasts 72 hours, with one reminder. Missing it, or resigning, loses the duel. `/away` holds your timer for up to 14 days.
        - The winner has the seat. The loser falls to the start of the level below it.
    .round = Duel · round { $round } of { $rounds }
    .side = { $seat ->
        [0] challenger
       *[other] holder
    }, level { $level }
    .namesake = { $name } ({ $seat ->
        [0] challenger
       *[other] holder
    })
    .shield = 🍀 { $points } extra hit points, lost first
    .turn = 👉 **{ $name }** to act.
    .won = 🏆 **{ $name }** wins.
    .ward = 🛡️ ward: { $element }
    .bound = 🌿 entangled
    .save = save, { $check }
    .halved = halved
    .warded = halved by the ward
    .cast = Cast a spell
    .strike = Strike: { $percent }% to hit for { $dice }
    .source = The duel's rules are ours
duel-element =
    .fire = fire
    .electricity = lightning
    .force = physical
duel-tactic =
    .blast = { $dice } { $element } damage; a save halves it
    .summon = { $dice } { $element } damage on each of your turns
    .bind = the rival saves or loses two turns
    .ward = halves { $element } damage; takes no turn
    .heal = heals you { $dice } hit points
duel-deed =
    .strike = **{ $name }** strikes{ $passed ->
        [0] {" "}and misses.
       *[other] : **{ $amount }** damage.
    }
    .blast = **{ $name }** casts { $spell }: **{ $amount }** damage.
    .summon = **{ $name }** casts { $spell }.
    .bind = **{ $name }** casts { $spell }: { $passed ->
        [0] the rival is caught.
       *[other] the rival slips free.
    }
    .ward = **{ $name }** casts { $spell }, and still has the turn.
    .heal = **{ $name }** casts { $spell }: **{ $amount }** healed.
    .fizzle = **{ $name }** begins { $spell }, but Wisdom falls short and it fails.
    .harry = 🐾 { $spell }, for **{ $name }**: **{ $amount }** damage.
    .struggle = **{ $name }** struggles in the vines and loses a turn.
    .forfeit = **{ $name }** gives no answer, and forfeits.
    .yield = **{ $name }** yields.
    .judged = The last round ends, and the circle finds for **{ $name }**.

## Refusals

refusal-circle-duelling = Finish your duel first. `/games mine` brings its card back.
