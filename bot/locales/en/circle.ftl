# The druids' circle, its trials and its duels.

command-circle = The druids' circle: rise by trials, and duel for a seat
command-circle-show = Who holds this region's seats, and what you can do
    .share = Show it to everybody
command-circle-join = Join this channel's circle with your druid, or with a newly rolled one
    .name = One of your druids, or a name for a new one
command-circle-trial = Face today's trial
command-circle-claim = Take a vacant seat, or receive the Grand Druid's title
command-circle-handover = Grand Druid: name your successor and become a hierophant
    .successor = A Great Druid of any region
command-circle-leave = Leave the circle, and any seat that you hold
command-circle-rules = How the circle works
command-duel = Challenge a druid for their seat in the circle
    .rival = Whom; leave it out to see the circle first

circle = The druids' circle
    .unfounded = No circle meets in this channel yet. Join, and one will gather: rise by daily trials, then duel for one of its few seats.
    .vacant = ✨ Vacant: { $count }
    .more = …and { $count } more
    .elsewhere = Your druid, { $name }, belongs to <#{ $channel }>.
    .attendants = Attendants: { $count } { $level ->
        [0] druids, up to three of them archdruids
       *[other] initiates of level { $level }
    } (+{ $bonus } to daring)
    .ready = You have the experience for level { $level }.
    .unarmed = 👊 You have no weapon. Take one up with `/priest equip`.
    .unprepared = 📖 You have free spell slots. Fill them in the prayer book before a duel.
    .duelling = ⚔️ You are in a duel. `/games mine` brings its card back.
    .stakes = ⚔️ You may challenge. If you lose, you drop to { $experience } XP.
    .tried = Today's trial is done. The next comes at 00:00 UTC.
    .join = Join
    .trial = Today's trial
    .claim = Take the seat
    .challenge = Challenge for a seat
    .handover = Hand the title to…
    .rival = Hit points { $most } · Wisdom { $wisdom }
    .rules = How to play
    .source = 🌲 is a computer druid, and the figures are experience. Ranks are the article's; trials and duels are ours

circle-seats =
    .level-11 = Initiates
    .level-12 = Druids · level 12
    .level-13 = Archdruids · level 13
    .level-14 = Great Druid · level 14
    .level-15 = Grand Druid of the world · level 15
    .level-16 = Hierophants

circle-rules =
    .basics =
        Rise from initiate to hierophant. This channel is a region, and the server is the world.

        1. `/circle join` enters your druid, or rolls one.
        2. Earn experience in one **trial** a day. Patience is sure. Daring pays most, but failure wounds. A rite spends a prepared spell.
        3. From level 12, a level also needs a **seat**. Take a vacant one, or challenge its holder to a duel.

        Wounds and spent spells follow you into a duel, and mend at 00:00 UTC. `/circle show` always has your next step.
    .seats =
        {""}**From the article.** A region has nine Druids, three Archdruids and one Great Druid, and the world has one Grand Druid. That title is only handed over, and giving it up at 3,500,000 XP makes a hierophant. More in `/priest ranks`.

        {""}**Ours.** You enter with at most 200,000 XP, and may challenge once a day. Each week a computer druid retires, and a vacant seat waits three days for a player. A computer Grand Druid hands the title to a Great Druid with 3,000,000 XP; so does a player who has faced no trial for 30 days.
    .seats-button = Seats
    .duels-button = Duels
    .source = Ranks are the article's; trials and duels are ours

circle-news =
    .joined = 🌱 **{ $name }** joins the circle as an initiate of level { $level }.
    .left = 🍂 **{ $name }** leaves the circle.
    .seated = 🌳 **{ $name }** is now **{ $rank }**, level { $level }.
    .challenged = ⚔️ **{ $actor }** challenges **{ $name }** for the seat of { $rank }. Whoever lets a turn's time run out loses.
    .held = 🛡️ **{ $name }** keeps the seat of { $rank }.
    .fell = 🍂 **{ $name }** falls to { $experience } XP: { $rank }, level { $level }.
    .departed = 🍂 **{ $name }** falls to { $experience } XP, and goes off into the forest.
    .lapsed = 🍂 **{ $name }** has been away too long and loses the title: now { $rank }, level { $level }.
    .ascended = ✨ **{ $name }** gives up the Grand Druid's title and becomes a **hierophant** of level { $level }.

last-word-circle = Take **{ $name }** out of the circle? The sheet stays yours, but a druid who holds a seat loses it and drops to 200,000 XP.
    .confirm = Leave

trial =
    .no-rite = A rite would need a prepared spell of the { $sphere } sphere.
    .spent = Spell spent: { $spell }
    .passed = ✅ It is done: **+{ $gained } XP**
    .failed = ❌ It goes wrong: **+{ $gained } XP**
    .wasted = ❌ It goes wrong, and earns nothing.
    .wounds = Wounds until dawn: { $wounds }
    .source = One trial a day. These rules are ours

trial-way =
    .patience = Patience
    .daring = Daring
    .rite = Rite

trial-stakes =
    .patience = A sure **{ $reward } XP**.
    .daring = { $percent }% for **{ $reward } XP**, by { $ability }{ $help ->
        [0] {""}
       *[other] {" "}and +{ $help } from attendants
    }. Otherwise nothing, and { $harm } wounds.
    .rite = { $percent }% for **{ $reward } XP**, otherwise { $consolation }. It spends { $spell }.

duel = Druids' duel
    .about = Two druids fight for a seat in the circle.
    .help =
        {""}**Duels, by our rules.** Each fights with the hit points and prepared spells that they had at the challenge, and the challenger begins. On your turn, strike or cast.
        - A save halves a spell's damage; druids have +2 against fire and electricity.
        - What you summon attacks on each of your turns. A new summons replaces it.
        - One ward a duel halves one kind of damage, and takes no turn.
        - At 0 hit points a druid yields. After 8 rounds the larger share of hit points wins, and a tie goes to the holder.
        - A turn lasts 72 hours. Missing it, or resigning, loses the duel.
        - The winner has the seat. The loser falls to the start of the level below it.
    .round = Duel · round { $round } of { $rounds }
    .side = { $seat ->
        [0] challenger
       *[other] holder
    }, level { $level }
    .turn = 👉 **{ $name }** to act.
    .won = 🏆 **{ $name }** wins.
    .ward = 🛡️ ward: { $element }
    .bound = 🌿 entangled
    .save = save, { $check }
    .halved = halved
    .warded = halved by the ward
    .cast = Cast a spell
    .strike = Strike: { $dice }, { $percent }%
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
    .heal = heals you by { $dice }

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

refusal-circle-not-member = You have no druid in this server's circle. Use `/circle join`.
refusal-circle-member = Your druid { $name } is already in the circle, in <#{ $channel }>. Each player has one; `/circle leave` makes room for another.
refusal-circle-elsewhere = Your druid belongs to <#{ $channel }>. Do this there.
refusal-circle-not-druid = { $name } is not a druid. Make one with `/priest create`.
refusal-circle-too-experienced = The circle admits druids with at most 200,000 XP. Give up the rest with `/priest xp amount:-{ $excess }`, or give `/circle join` a new name to roll another druid.
refusal-circle-too-gifted = The circle admits no ability above { $limit }. Give `/circle join` a new name to roll another druid.
refusal-circle-tried-today = You have faced today's trial. The next comes at 00:00 UTC.
refusal-circle-trial-passed = That trial has passed. `/circle trial` shows today's.
refusal-circle-card-old = Your rank has changed since this card was drawn. See `/circle show`.
refusal-circle-not-ready = You need { NUMBER($lacking, useGrouping: 1) } more XP for that. Earn it with `/circle trial`.
refusal-circle-no-higher-seat = There is no seat above yours. A Grand Druid goes on by `/circle handover`, and a hierophant by trials.
refusal-circle-no-vacancy = No seat of that rank is vacant. Wait for one, or challenge its holder with `/duel`.
refusal-circle-seat-vacant = A seat is vacant, so there is no need to fight. Take it with `/circle claim`.
refusal-circle-title-held = A player is the Grand Druid, and only they can hand the title over. Ask them.
refusal-circle-title-not-fought = The Grand Druid's title is never fought for. Ask for it with `/circle claim`.
refusal-circle-challenged-today = You have made today's challenge. Try again after 00:00 UTC.
refusal-circle-challenge-hidden = A challenge is made where the whole circle can see it, not in a private thread. Make it in the channel.
refusal-circle-no-such-rival = You can challenge only a druid of the next rank in your region who is not in a duel. Pick one in `/circle show`.
refusal-circle-duelling = Finish your duel first. `/games mine` brings its card back.
refusal-circle-not-grand = Only the Grand Druid has a title to hand over. `/circle show` shows your next step.
refusal-circle-no-such-successor = The successor must be a Great Druid who is not in a duel. Pick one in `/circle show`, or wait until there is one.
