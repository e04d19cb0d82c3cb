## Commands

command-help = What you can do here
command-rules = Look up a rule, move, trait, item or tag
    .query = What to look for, in Russian or English
    .share = Show it to everyone

## Cards

help = Kolmogorov World
    .guest = A game of mech hussars on the Wild Field, played by post in a server's channel.
    .outsider =
        A game of mech hussars on the Wild Field, played by post.
        - `/campaign start` begins an empty campaign instead, of this game or another
        - `/permissions` checks that the bot can work here
    .newcomer =
        - `/character create` builds a hussar, or draws a random one
        - `/character import` loads one from a file
        - `/campaign info` shows who is playing
    .player =
        - `/move` rolls a move and posts your words with it
        - `/attack`, `/advance`, `/retreat`, `/odds` and `/field` are for fights
        - `/say` posts in your hussar's voice, `/whisper` to the GM alone
        - `/todo` is your to-do list, `/recap` tells what you missed
        - `/sheet` shows your hussar, `/character edit` changes them
        - `/item list`, `/codex show` and `/search` remember for you
        - `/away` and `/quiet` say when not to wait for you
    .gm =
        - `/desk` has everything that awaits you
        - `/scene open` begins a scene, `/gm masterpost` ends a round
        - `/gm ask` calls for a roll, `/gm damage` deals harm
        - `/foe add`, `/foe attack` and `/field` run a fight
        - `/gm adjust` changes any number, `/gm level` grants a level
        - `/item give` hands out loot, `/codex add` keeps a name or a secret
        - `/gm undo` and `/gm correct` mend a mistake
        - `/say`, `/whisper`, `/gm note`, `/clock new`, `/house move`, `/chronicle`
    .newcomer-first =
        - `/character create` builds a hussar, or draws a random one
        - `/campaign info` shows who is playing
        - `/rules` explains any word of the game
        - `/roll` rolls dice, and needs no hussar
        - `/language` chooses English or Russian
    .player-first =
        To post, just write in the scene's thread.
        - `/move` rolls a move and posts your words with it
        - `/attack` attacks a foe
        - `/sheet` shows your hussar
        - `/todo` is your to-do list
        - `/recap` tells what you missed
    .gm-first =
        - `/desk` has everything that awaits you, and ends a round
        - `/scene open` begins a scene
        - `/foe add` begins a fight
        - `/gm damage` deals harm
        - `/gm undo` mends a mistake
    .more = More commands
    .blank = If cards are blank for you, use `/plain`.
    .anywhere =
        { "**" }In any channel:** `/roll`, `/damage`, `/rules`, `/log`, `/language`.
        { "**" }Other games:** `/teleport`, `/rangers`, `/dungeon`, `/priest create`, `/circle join`, `/duel`, `/games mine`.
next-step =
    .invite = To start a campaign, use `/quickstart` in a channel of a server that has the bot.
    .start = `/quickstart` sets up everything here, with you as the GM: ready-made hussars, and an adventure that teaches the rules.
    .gather = Players come in by **Join**, on the campaign's card. If it has scrolled away, `/campaign agreement` posts it again.
    .recruit = The regiment is recruiting. Take a ready-made hussar, and you are in.
    .create = The regiment is recruiting. Create a hussar to join.
    .draft = Your hussar is not finished yet.
    .approval = Your sheet is with the GM. You will be pinged when they answer.
    .todo = On your to-do list: **{ $count }**.
    .fight = There is a fight on. The field shows who is where, and your odds.
    .recap = Nobody is waiting for you.
    .desk = On your desk: **{ $count }**.
    .adventure = The starter adventure is under way, and has notes for you.
    .wait = It is the players' turn. You will be pinged when all have posted.
    .scene = The party is ready. Open a scene with `/scene open`.
next-button =
    .start = Quick start
    .recruit = { recruits.take }
    .create = { campaign.join }
    .draft = Go on building
    .todo = My to-do list
    .fight = { field }
    .recap = { board.recap }
    .desk = { board.desk }
    .adventure = My notes
primer =
    You are a hussar: a mech pilot of the Tambov regiment. The GM describes the world, and everybody posts once between two of the GM's masterposts, in any order.

    { "**" }Moves.** When the outcome is in doubt, `/move` rolls 2d6 plus a stat.
    ✅ 10+: it works. ⚠️ 7–9: it works, at a price. ❌ 6 or less: the GM says what goes wrong.

    { "**" }Damage.** Each d6 is read alone: 1 is nothing, 2–5 a wound, 6 two and a shake-up (a roll, then no moves until the masterpost); a 4 also sets off the weapon's effect. Armour comes off the sum.

    { "**" }Wounds** take Breath, then Body, or Hull in a mech.

    { "**" }Luck** makes one roll 10+, or shrugs off one hit.

    The bot does the sums. `/rules` has the rest.
origin =
    .original = original
    .reconstructed = reconstructed
    .house_rule = house rule
rule-kind = { $kind ->
        [values] Number
        [moves] Move
        [archetypes] Archetype
        [traits] Trait
        [items] Item
        [systems] Mech system
        [frames] Mech class
        [tags] Tag
        [weapons] Weapon
        [afflictions] Condition
        [hazards] Hazard
        [foes] Foe
       *[topics] Rule
    }
rule =
    .others = Other matches…
    .archetype = Archetype: { $name }
    .traits = **Traits:** { $names }
    .needs-trait = Needs the trait { $name }.
    .roll = 🎲 2d6+{ $stat }
    .stat-any = 🎲 2d6 + the stat that is named
    .stat-none = 🎲 2d6, with no stat
    .stat-unrolled = { "" }
    .limit-scene = The bot counts: once a scene.
    .limit-fight = The bot counts: once a fight.
    .limit-hurt = The bot counts: one attempt until the target is hurt again.
    .limit-gm = The GM judges when it may be tried again.
    .needs-calm = While a foe stands, the bot asks the GM's permission.
    .gm-trait = The GM applies this trait; the bot does not.
    .mounted = Mounted weapon.
    .hand = Hand weapon: one to a mech.
    .cleared-by = Cleared by the GM, or by: { $moves }.

## Refusals

refusal-rule-unknown = Nothing in the rules looks like “{ $typed }”. Try a shorter word, or pick from the suggestions.
