## Commands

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
command-faith = Faiths of your own, for AD&D priests to follow
command-faith-create = Build a faith in five parts
    .name = What its priests are called, such as Shaman of Thunder
    .deity = Start from the weapons that suit this deity
command-faith-show = Show a faith, or list this server's
    .faith = Which faith
command-faith-edit = Go on building a faith of yours, or revise it
    .faith = Which faith
command-faith-delete = Delete a faith; for its founder or an admin
    .faith = Which faith
command-priest = AD&D priests: tables, spells and sheets
command-priest-table = Experience, hit dice, spell slots and the other tables
    .table = Which table
    .share = { -share }
command-priest-level = The level that some experience brings
    .faith = Cleric, druid, or a faith of this server
    .experience = Such as 27500, 27,500 or 27.5k
    .share = { -share }
command-priest-spells = What a priest of a given level and Wisdom can cast
    .faith = Cleric, druid, or a faith of this server
    .wisdom = The priest's Wisdom
    .level = The priest's level
    .experience = Experience instead of a level, such as 27.5k
    .share = { -share }
command-priest-sphere = The spells of a sphere
    .sphere = Which sphere
    .share = { -share }
command-priest-spell = Look up a spell
    .name = In English, in Russian, or as the article misprints it
    .share = { -share }
command-priest-weapons = The weapons that suit a deity's priests
    .deity = The deity's concern; all of them if left out
    .share = { -share }
command-priest-ranks = The druids' ranks and the hierophants' powers
    .share = { -share }
command-priest-create = Make a priest
    .name = The priest's name
    .faith = Cleric, druid, or a faith of this server
    .race = Human if left out, where the faith allows
    .abilities = Str Dex Con Int Wis Cha, such as 12 10 14 9 16 15; rolled if left out
    .experience = Experience to start with, such as 27.5k
command-priest-sheet = Show a priest's sheet, or switch to another of yours
    .name = Whose; the one you are playing if left out
    .share = { -share }
command-priest-xp = Gain experience, and any levels that it brings
    .amount = Such as 1500 or 2.5k; with a minus it is taken away
command-priest-hp = Take damage or be healed
    .change = -5 for damage, 5 for healing
command-priest-prepare = Prepare spells in your slots
    .spell = Which spell; leave it out to open the prayer book
    .count = How many times
command-priest-cast = Cast a prepared spell
    .spell = Which spell
    .target = On whom; yourself if left out
command-priest-rest = Rest: your spells return, and 1 hit point a day
    .days = How many days
command-priest-save = Make a saving throw
    .against = Against what
    .nature = Fire and electricity give a druid +2; Wisdom guards the mind
    .modifier = Any other bonus or penalty
command-priest-turn = Turn undead
    .undead = Which kind
command-priest-equip = Take up a weapon, armour or shield, or put it away
    .item = Naming what you have in use puts it away
command-priest-language = Druids: learn a language
    .language = Any you like; naming one you know strikes it out
command-priest-delete = Delete one of your priests
    .name = Which; the one you are playing if left out

## Cards

circle = The druids' circle
    .unfounded = No circle meets in this channel yet. Join, and one will gather: rise by daily trials, then duel for one of its few seats.
    .vacant = ✨ Vacant: { $count }
    .computer = computer
    .far = 🐌 A first challenge is about { $days } daily trials away. To begin at level { $level } instead, `/circle leave` and join again.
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
    .not-yet = ⚔️ You can duel for a seat once you have { $experience } XP.
    .stakes = ⚔️ You may challenge. If you lose, you drop to { $experience } XP.
    .tried = Today's trial is done. The next comes <t:{ $dawn }:R>, at 00:00 UTC.
    .join = Join
    .trial = Today's trial
    .claim = Take the seat
    .challenge = Challenge for a seat
    .handover = Hand the title to…
    .rival = Hit points { $most } · Wisdom { $wisdom }
    .rules = How to play
    .source = 🌲 is a computer druid. Ranks are AD&D's; trials and duels are ours
circle-start =
    {""}**{ $name }** is level { $level }, about **{ $slow } daily trials** from a first challenge for a seat.

    Newcomers may begin at level { $better }, about **{ $quick } trials** away. That raises this sheet to { $experience } XP for good, and adds any gear and spells that it lacks.
    .raised = Begin at level { $level }
    .now = Stay at level { $level }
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
        2. Earn experience in one **trial** a day. Patience is sure, and betters your next daring. Daring pays most on the right day, but failure wounds. A rite spends a spell, and strengthens you for your next duel.
        3. From level 12, a level also needs a **seat**. Take a vacant one, or challenge its holder to a duel.

        Wounds and spent spells follow you into a duel, and mend at 00:00 UTC. `/circle show` always has your next step.
    .seats =
        {""}**From Simonovich's article on AD&D.** A region has nine Druids, three Archdruids and one Great Druid, and the world has one Grand Druid. That title is only handed over, and giving it up at 3,500,000 XP makes a hierophant. More in `/priest ranks`.

        {""}**Ours.** You enter with at most 200,000 XP, and may challenge once a day. Each week a computer druid retires, and a vacant seat waits three days for a player. A computer Grand Druid hands the title to a Great Druid with 3,000,000 XP; so does a player who has faced no trial for 30 days.
    .seats-button = Seats
    .duels-button = Duels
    .source = Ranks are AD&D's; trials and duels are ours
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
    .passed = It is done: **+{ $gained } XP**
    .failed = It goes wrong: **+{ $gained } XP**
    .wasted = It goes wrong, and earns nothing.
    .wounds = Wounds until dawn: { $wounds }
    .insight = 🔎 Insight { $track }: +{ $bonus }% to your next daring
    .favours = 🍀 Favours { $track }: +{ $points } hit points in your next duel
    .tomorrow = Tomorrow: daring at { $percent }% as you stand, and a rite of the { $sphere } sphere.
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
    }. Otherwise no XP, and { $harm } damage.
    .rite = { $percent }% for **{ $reward } XP**, otherwise { $consolation }. It spends { $spell }.
trial-later =
    .patience = 🔎 Also insight: +{ $bonus }% to your next daring.
    .daring = 🔎 It uses up your insight, which is counted in.
    .rite = 🍀 Success also wins a favour: +{ $points } hit points in your next duel.
faith =
    .requirements = **Requirements:** { $minimums }; { $races }
    .weapons = **Weapons:** { $names }
    .major = **Spheres** ({ $count } spells in all): { $names }
    .minor = **To spell level 3:** { $names }
    .bonus = ✦ 10% more experience from Wisdom 16.
    .found = Found the faith
    .founded = This faith is open to the server's priests: `/priest create`.
    .list = Faiths on this server
    .list-hint = Follow one with `/priest create`, or build your own with `/faith create`.
faith-part =
    .requirements = Requirements
    .weapons = Weapons
    .spheres = Spheres
    .powers = Powers
    .ethos = Ethos
faith-hint =
    .requirements = Who may serve? Every priest needs Wisdom 9, and most deities ask for more.
    .weapons = What does the deity think of bloodshed? Pick the weapons and the armour.
    .spheres = Major access gives a whole sphere, and minor its spells to level 3. Every faith has All.
    .powers = One or two are enough. The bot applies those in the menu; your own are for a GM to rule on.
    .ethos = How must its priests live? Write that, and then found the faith.
faith-menu =
    .races = Races that may serve
    .weapons = Permitted weapons
    .armour = Permitted armour
    .major = Spheres with major access
    .minor = Spheres with minor access
    .powers = Granted powers
faith-armour =
    .any = Any armour and shield
    .natural = Only leather or wooden armour and shields
    .none = No armour or shield
faith-form-requirements = Minimum abilities
    .label = The least scores
    .hint = Strength 14, Constitution 13
faith-form-powers = Powers of your own
    .label = One on each line
    .hint = Calms a storm once a day
faith-form-ethos = Write the ethos
    .name = What its priests are called
    .label = How they must live, and their alignment
    .hint = Always stands in the front rank.
faith-advice = The advice is the article's, and the thresholds are ours. It forbids nothing.
    .many-powers = One or two powers are enough; more outshine other priests.
    .no-powers = It has no powers. One or two make a priest worth playing.
    .wide-arsenal = So wide a choice of weapons calls for fewer spells.
    .warlike = War priests need weakening: few spheres, and one power.
    .peaceful = Priests of peace need strengthening: many spheres, and two powers.
    .weak = With few weapons and few spells, it deserves a second power.
    .vast = It has more spells than the cleric, whose choice should be the widest.
last-word-faith = Delete the faith **{ $name }**? Its priests keep it, but nobody new can follow it.
    .confirm = Delete
notice-faith-deleted = The faith **{ $name }** is deleted.
-share = Show it to everybody
priest-source =
    .article = After Sergey Simonovich's article, 1995
    .edition = AD&D 2nd edition; the article has no such table
priest-table = Another table
    .experience = Experience and hit dice
    .slots = Spell slots
    .classes = Clerics and druids
    .ranks = Druid ranks
    .weapons = Weapons by deity
    .wisdom = Wisdom
    .saves = Saving throws
    .turning = Turning undead
priest-column =
    .level = Lv
    .cleric = Cleric
    .druid = Druid
    .dice = Dice
    .wisdom = Wis
    .failure = Fail
    .mind = Mind
priest-note =
    .experience = A cleric with Wisdom 16 or more gains 10% more experience.
    .seats = From level 12 a druid also needs a seat in the circle: `/priest ranks`.
    .slots = Rows are the priest's level, and columns the spell's. Spells of level 6 need Wisdom 17, and of level 7 Wisdom 18.
    .seventh = At level 7 the article gives 3/3/3/1 slots, and we follow it; 2nd edition has 3/3/2/1.
    .wisdom = Under 1234567 are the extra slots for each spell level, once the priest can cast it. Fail is the chance that a spell is lost. Mind is added to saves against magic that attacks it.
    .saves = A d20 must reach the number. The article gives a druid +2 against fire and electricity.
    .turning = A number is the least d20 that turns. `T` turns with no roll, `D` destroys, and `D*` also turns 2d4 more. 2d6 creatures are affected. Column 10 is for levels 10–11, 12 for 12–13, and 14 for the rest.
    .undead = Other undead go by their hit dice: { $names }.
    .astral = The article gives no levels for Astral spells; these are 2nd edition's.
priest-threat =
    .poison = Paralysis, poison or death
    .wand = Rod, staff or wand
    .petrification = Petrification or polymorph
    .breath = Breath weapon
    .spell = Spell
priest-threat-short =
    .poison = poison
    .wand = wand
    .petrification = stone
    .breath = breath
    .spell = spell
priest-nature =
    .fire = fire
    .electricity = electricity
    .mind = an attack on the mind
druid-rank =
    .level-11 = Initiate
    .level-12 = Druid
    .level-13 = Archdruid
    .level-14 = Great Druid
    .level-15 = Grand Druid
    .level-16 = Hierophant
druid-rank-rule =
    .level-11 = levels 1–11. There may be any number.
    .level-12 = level 12, nine in a region. Take a vacant seat or duel for one; a loser who lives drops to 200,000 XP. Each has three initiates, of level 9 for the most experienced down to level 1 for the least.
    .level-13 = level 13, three in a region, by vacancy or duel. Each has three initiates of level 10.
    .level-14 = level 14, one in a region. The seat is won from its holder.
    .level-15 = level 15, one in the world. The title is handed to a Great Druid, never fought for. Nine druids attend, up to three of them archdruids.
    .level-16 = levels 16–20, any number. It takes 3,500,000 XP and giving up the Grand Druid's title; each further level takes 500,000 more. Powers by level:
spell =
    .level = **Level { $level }** · { $count ->
        [one] sphere
       *[other] spheres
    }: { $spheres }
    .casters = Cast by: { $names }
    .gate = Needs Wisdom { $least }.
    .duel = In a duel, by our rules: { $effect }.
    .printed = In the article: { $names }
    .source = Level and spheres from the article; the summary is ours
spell-healing =
    .cure = Heals **{ $dice }** hit points (2nd edition).
    .full = Heals **all damage** (2nd edition).
    .temporary = Gives **{ $dice }** temporary hit points (2nd edition).
    .berries = Makes **{ $dice }** berries, each healing 1, up to 8 a day (2nd edition).
    .revive = The dead return with **1** hit point (2nd edition).
sphere = Sphere: { $name }
    .major = { $name }: in full
    .minor = { $name }: to level 3
    .none = { $name }: no access
    .others = Another sphere
caster = { $who } · Wisdom { $wisdom }
    .slots = **Level { $rank }** · { $slots } { $slots ->
        [one] slot
       *[other] slots
    }{ $bonus ->
        [0] {""}
       *[other] {" "}(+{ $bonus })
    }
    .gated = **Level { $rank }** · needs Wisdom { $least }
    .too-low = Such a priest needs Wisdom { $least } or more.
    .bonus = In brackets are 2nd edition's extra slots for Wisdom.
    .failure = In 2nd edition { $percent }% of spells fail at this Wisdom.
priest =
    .standing = { $name }, level { $level }
    .initiate = Druid initiate, level { $level }
    .experience = Experience: **{ $experience }**
    .next-level = { $lacking } more to level { $level }
    .needs-seat = Enough for level { $level }, which needs a seat: `/circle show`
    .needs-title = Enough for level { $level }, once the title is given up: `/circle handover`
    .hit-dice = Hit dice: **{ $dice }**
    .hit-points = Hit points: **{ $left }/{ $most }**{ $temporary ->
        [0] {""}
       *[other] {" "}and { $temporary } temporary
    }
    .check = d20: { $roll }, needing { $needed }
    .spells = Spells
    .saves =
        {""}**Saves:** { $saves }
        {""}**THAC0:** { $thac0 }
    .gear = **In use:** { $names }
    .permitted = Permitted: { $names }
    .languages = **Languages:** { $names }{ $free ->
        [0] {""}
       *[other] ; { $free } more to choose with `/priest language`
    }
    .secret-language = the secret tongue
    .gifts = **Hierophant:** { $names }
    .in-circle = In the druids' circle, which rests and heals its own at dawn.
    .play = Play this priest
    .source = Saves, THAC0 and Wisdom's extra slots are 2nd edition's
prayers = Prayer book
    .level = Level { $rank } spells · { $free } free
    .rank = **Level { $rank }:**
    .free = _{ $free ->
        [one] one slot free
       *[other] { $free } slots free
    }_
    .add = Prepare a spell
    .add-more = Prepare a spell: the rest of the list
    .forget = Free a slot
    .fill = Fill the free slots
    .back = Sheet
    .hint = Cast with `/priest cast`. You can swap spells until you cast the first.
    .begun = What is struck out has been cast. After a rest it returns, and you can swap spells again.
last-word-priest = Delete **{ $name }**? It cannot be undone.
    .confirm = Delete
notice-priest-deleted = **{ $name }** is deleted.
priest-ordained = `/priest prepare` chooses spells, and `/priest sheet` shows the rest.
    .hit-dice = Hit dice, { $dice }: { $faces }
    .rolled = Abilities were rolled on 3d6. By our rule, a score too low for the faith is rolled again.
    .entered = Abilities were entered by the player.
priest-gained = { $amount } XP
    .bonus = That includes { $bonus } for a cleric's high Wisdom.
    .dice = New hit dice: { $faces }
    .slots = There are free slots: `/priest prepare`.
priest-rested = { $days ->
        [one] A night's rest
       *[other] { $days } days of rest
    }
    .spells = Spells regained: { $count }
priest-hurt = 💥 Damage: { $amount }
    .healed = 💚 Healing: { $amount }
priest-cast =
    .target = Target: { $name }
    .written = { $name } writes it down; a priest does so with `/priest hp`.
    .failed = **The spell fails**, and is lost.
    .failure = d100: { $face }; at this Wisdom it fails on { $chance } or less.
    .left = Still prepared: { $count }
priest-healing =
    .cure = Healing, { $dice }
    .full = **All damage** is healed.
    .temporary = Temporary hit points, { $dice }
    .berries = Berries that heal 1 each, { $dice }
    .revive = The dead return with **1** hit point.
priest-saved =
    .passed = Saved
    .failed = The save fails
priest-turned = Undead: { $name }
    .beyond = Too strong to turn at this level
    .failed = The undead stand their ground
    .turned = The undead flee
    .destroyed = The undead are destroyed
    .affected = How many, { $dice }
    .more = And more flee, { $dice }
    .note = 2nd edition's table. One attempt in each encounter.
suggestion-spell = { $name } · level { $level }

## Refusals

refusal-circle-not-member = You have no druid in this server's circle. Use `/circle join`.
refusal-circle-member = Your druid { $name } is already in the circle, in <#{ $channel }>. Each player has one; `/circle leave` makes room for another.
refusal-circle-elsewhere = Your druid belongs to <#{ $channel }>. Do this there.
refusal-circle-not-druid = { $name } is not a druid, and the circle admits only druids. Run `/circle join` with a new name, or with none, and one is rolled for you.
refusal-circle-too-experienced = The circle admits druids with at most 200,000 XP. Give up the rest with `/priest xp amount:-{ $excess }`, or give `/circle join` a new name to roll another druid.
refusal-circle-too-gifted = The circle admits no ability above { $limit }. Give `/circle join` a new name to roll another druid.
refusal-circle-tried-today = You have faced today's trial. The next comes <t:{ $dawn }:R>, at 00:00 UTC.
refusal-circle-trial-passed = That trial has passed. `/circle trial` shows today's.
refusal-circle-card-old = Your rank has changed since this card was drawn. See `/circle show`.
refusal-circle-not-ready = You need { GROUPED($lacking) } more XP for that. Earn it with `/circle trial`.
refusal-circle-no-higher-seat = There is no seat above yours. A Grand Druid goes on by `/circle handover`, and a hierophant by trials.
refusal-circle-no-vacancy = No seat of that rank is vacant. Wait for one, or challenge its holder with `/duel`.
refusal-circle-seat-vacant = A seat is vacant, so there is no need to fight. Take it with `/circle claim`.
refusal-circle-title-held = A player is the Grand Druid, and only they can hand the title over. Ask them.
refusal-circle-title-not-fought = The Grand Druid's title is never fought for. Ask for it with `/circle claim`.
refusal-circle-challenged-today = You have made today's challenge. Try again <t:{ $dawn }:R>, after 00:00 UTC.
refusal-circle-challenge-hidden = A challenge is made where the whole circle can see it, not in a private thread. Make it in the channel.
refusal-circle-no-such-rival = You can challenge only a druid of the next rank in your region who is not in a duel. Pick one in `/circle show`.
refusal-circle-not-grand = Only the Grand Druid has a title to hand over. `/circle show` shows your next step.
refusal-circle-no-such-successor = The successor must be a Great Druid who is not in a duel. Pick one in `/circle show`, or wait until there is one.
refusal-faith-unknown = No faith here is called “{ $typed }”. Pick from the suggestions, or see `/faith show`.
refusal-faith-not-built = Nobody here has built a faith called “{ $typed }”. Pick from the suggestions.
refusal-faith-too-many = You have built { $limit } faiths on this server. Make room with `/faith delete`.
refusal-faith-name-taken = There is a faith called { $name } here already. Pick another name; a draft is renamed under **Ethos**.
refusal-faith-minimums-unreadable = “{ $typed }” is not a list of abilities and scores. Write it like `Strength 14, Constitution 13`.
refusal-faith-wisdom = Every priest needs Wisdom { $least }. Ask for that or more.
refusal-faith-own-powers = There is room for { $limit } powers of your own, one on each line. Drop some.
refusal-faith-unchanged = The faith is founded, and nothing has changed since. Follow it with `/priest create`.
refusal-faith-unfinished = The faith is not ready. { $part ->
        [requirements] Under **Requirements**, pick at least one race.
        [spheres] Under **Spheres**, pick at least one.
       *[ethos] Under **Ethos**, write how its priests must live.
    }
refusal-priest-level-range = A priest's level is from 1 to { $limit }. Pick one of those.
refusal-priest-wisdom-range = Wisdom is from 1 to { $limit }. Pick a score in that range.
refusal-priest-level-or-experience = Give either `level` or `experience`: one of them, and not both.
refusal-priest-experience-unreadable = “{ $typed }” is not a whole amount of experience under a billion. Write it like `27500`, `27,500` or `27.5k`.
refusal-priest-experience-negative = Experience cannot be less than 0. Check the number.
refusal-priest-experience-full = A sheet holds less than a billion experience. Add less.
refusal-priest-abilities-unreadable = “{ $typed }” is not six ability scores. Write Strength, Dexterity, Constitution, Intelligence, Wisdom and Charisma in that order, like `12 10 14 9 16 15`, or leave them out to roll.
refusal-priest-score-range = An ability score is from { $least } to { $most }. Check the numbers.
refusal-priest-beyond-dice = This faith asks for a score that 3d6 cannot give. Enter the abilities yourself.
refusal-priest-race = The **{ $faith }** class is closed to this race: { $race }. Pick one of: { $races }.
refusal-priest-minimum = The **{ $faith }** class needs { $ability } { $least } or more, and yours is { $score }. Raise it, or pick another faith.
refusal-priest-spell-unknown = No spell is called “{ $typed }”. Pick from the suggestions, or browse `/priest sphere`.
refusal-priest-entry-unknown = Nothing here is called “{ $typed }”. Pick from the suggestions.
refusal-priest-none = You have no priest on this server. Make one with `/priest create`.
refusal-priest-unknown = There is no priest called “{ $typed }” to pick here. Use the suggestions.
refusal-priest-too-many = You have { $limit } priests on this server already. Make room with `/priest delete`.
refusal-priest-name-taken = You already have a priest called { $name }. Pick another name.
refusal-priest-record-gone = What this card was about is gone. Run the command again.
refusal-priest-record-not-yours = Only its owner, { $name }, can change this. Ask them.
refusal-priest-sheet-changed = The sheet has changed since this card was drawn, so your click did nothing. Open it again with `/priest prepare`.
refusal-priest-sphere = { $spell } belongs to a sphere that the **{ $faith }** class has no access to ({ $spheres }). `/priest prepare` lists what you can have.
refusal-priest-sphere-minor = { $spell } is above level { $limit }, where minor access ends for the **{ $faith }** class ({ $spheres }). `/priest prepare` lists what you can have.
refusal-priest-wisdom-gate = Spells of level { $rank } need Wisdom { $least }, and yours is { $score }. Pick a lower spell.
refusal-priest-spell-too-high = Spells of level { $rank } come at priest level { $level }. Pick a lower spell.
refusal-priest-slots-full = Free slots of level { $rank }: { $free }. Free one in the prayer book: `/priest prepare`.
refusal-priest-day-begun = You have cast a spell since resting, so today's choice stands. Swap spells after a rest.
refusal-priest-spell-unprepared = { $spell } is not prepared. Use `/priest prepare` first.
refusal-priest-spell-spent = { $spell } has been cast already. It returns after a rest.
refusal-priest-down = At 0 hit points your priest can do nothing. Heal them with `/priest hp` or `/priest rest`.
refusal-priest-gear = The **{ $faith }** class may not use this: { $gear }. { $count ->
        [0] It has nothing of the kind, so go without.
       *[other] Pick one of: { $others }.
    }
refusal-priest-no-power = Your priest's faith does not grant this power: **{ $power }**. `/priest sheet` lists those it does.
refusal-priest-languages-full = The next language comes at level { $level }. To swap one, first name it to strike it out.
refusal-priest-in-circle = { $name } is in the druids' circle, where experience comes from `/circle trial`, and rest and healing come at dawn (00:00 UTC). To play another priest, pick them in `/priest sheet`.
refusal-priest-delete-member = This druid is in the circle. Use `/circle leave` first.
