## Commands

command-dungeon = Gather a party and go down into a dungeon

## Cards

dungeon = The Dungeon
    .about = One party, one guardian at the bottom. Pick a class for your hero. Players lead in turn, and in a fight each gives their own hero's order.
    .help =
        Find each zone's key 🔑, go down, and slay the guardian. The stairs lead only down. **Blows alone will not win:** you need spells, levels and better gear. 💡 marks a good next step.

        {""}**Onward** walks to the nearest new place. To decline something, walk away.
        🚪 Doors take Strength or Dexterity, 📜 messages Intelligence.
        ❓ A trap rewards one role and hurts the rest. Its clue fits two.
        🧱 Of two cracked walls, one is hollow.

        {""}**Attack** fights until you win or somebody is in peril. A spell takes one hero's turn. Whoever falls may die.
        🟢🟡🟠🔴 is a fight's threat without spells.

        {""}**Spells 5/4/1** are the slots left, by level.
        {""}**Camp** costs one 🍖 and restores all slots and a third of the hit points.
        ⬆️ means a level to buy in a training hall.
    .fine-print =
        {""}**🔦 The lead** passes on after four walks or a fight won. The leader picks the way and spends the gold. To risk your hero or use your spells, they must ask, and then you lead.

        {""}**In a fight** each player gives an order, and may change it until all have. **Auto** follows the hints to the end of the fight, as hirelings do. The party falls back if half ask to.

        {""}**If you are late or away,** your hero fights on Auto. **Catch up** tells the story.

        ⚔️ A warrior who fells a foe strikes again.
        🗡️ A burglar's first blow is double, triple at night.
        ✨ A cleric turns undead, 🌿 a druid talks to beasts, and both heal.
        🔮 A wizard blasts and reads.
    .zone = zone { $depth } of { $zones }
    .where = { $zone } · zone { $depth } of { $zones }
    .corridor = You are in a corridor.
    .nearby = Nearby: { $places }
    .nearest = Nearby: { $places } and more
    .here = You are at { $cell }
    .day = ☀️ Day { $day }, { $time }
    .night = 🌙 Day { $day }, { $time }
    .mover = last move: { $name }
    .slots = spells { $slots }
dungeon-role = Pick your hero's class
    .warrior = warrior
    .burglar = burglar
    .cleric = priest (cleric)
    .druid = priest (druid)
    .wizard = wizard
dungeon-setting =
    .size = { $value ->
        [long] Long: five zones, about 120 moves
       *[short] Short: three zones, about 45 moves
    }
    .hirelings = { $value ->
        [no] No hirelings
       *[yes] Hirelings fill the party up to four
    }
    .lead = { $value ->
        [anybody] Live: anybody moves for the whole party
       *[in_turn] By post: lead in turn, each orders their own hero
    }
dungeon-lead = 🔦 { $name } leads, for { $walks ->
        [one] one more walk
       *[other] { $walks } more walks
    }.
    .asked = 🔦 { $name }, { $asker } asks { $what ->
        [hero] whether { $deed } will try it
       *[spell] for your magic: { $deed }
    }. You decide, and then lead on.
    .ordered = ✅ { $order }
    .vote = The party falls back if half ask to. Auto has no vote.
    .stepped-back = At least half of you ask to fall back, so the party backs away.
    .waiting = ⏳ Give an order: { $names }
    .awaited = ⏳ Give an order for your own hero: { $names }
dungeon-ordered =
    .attack = attack
    .turn = turn undead
    .talk = talk
    .retreat = fall back
    .auto = auto
dungeon-threat =
    .easy = easy
    .risky = risky
    .dangerous = dangerous
    .deadly = deadly
dungeon-threat-about =
    .easy = blows will do.
    .risky = blows alone should win, but it will hurt.
    .dangerous = with blows alone, somebody will probably fall.
    .deadly = blows alone will probably lose the whole party.
dungeon-hint =
    .cast = { $hero } could cast **{ $spell }**: { $effect }.
    .cast-briefly = { $hero } could cast **{ $spell }**.
    .spell = **{ $spell }** would help: { $effect }.
    .turn = { $hero } could **turn the undead**, which costs no spell.
    .retreat = You could be better prepared. **Step back** is free, and the next card will say how.
    .charge = A hollow wall hides something good.
    .mend = Spend some cures before the next fight.
    .drink = Somebody needs the elixir before the next fight.
    .rest = Camp before the next fight: one 🍖 brings back your spells and some health.
    .go = { $trade ->
        [hall] You can afford a new level in the training hall.
       *[other] Before you go on, there is a good deal in the { $place }.
    }
    .deal = A good deal: { $deal }, { $price }.
dungeon-parameter =
    .speed = Speed
    .dexterity = Dexterity
    .strength = Strength
    .armour = AC
    .health = HP
    .intelligence = Intelligence
    .charisma = Charisma
    .wisdom = Wisdom
dungeon-gain =
    .speed = Speed +{ $amount }
    .dexterity = Dexterity +{ $amount }
    .strength = Strength +{ $amount }
    .armour = Armour better by { $amount }
    .health = Hit points +{ $amount }
    .intelligence = Intelligence +{ $amount }
    .charisma = Charisma +{ $amount }
    .wisdom = Wisdom +{ $amount }
dungeon-omen =
    .speed = The dust here is in a hurry to fall.
    .dexterity = A coin stands on its edge nearby, and has for years.
    .strength = An ant goes by, carrying a horseshoe.
    .armour = A broken arrow lies here. It was shot at a moth.
    .health = The moss here is indecently healthy.
    .intelligence = The spiders here weave theorems.
    .charisma = Even the toads here look distinguished.
    .wisdom = It is so quiet here that you can hear yourself think.
dungeon-family =
    .beast = beasts
    .folk = folk
    .undead = undead
    .fiend = fiends
dungeon-item = { $material } { $gear }
    .elixir = elixir of { $healing } HP
    .damage = damage up to { $merit }
    .armour = protection { $merit }
    .full = drops the { $item }
dungeon-band = { $crowd ->
        [group] group of { $many }
        [band] band of { $many }
       *[one] { $one }
    }
    .met = { $crowd ->
        [group] a group of { $many }
        [band] a band of { $many }
       *[one] { $one }
    }
dungeon-place =
    .vault = locked vault
    .stairs = way down
    .wall = cracked wall
dungeon-way =
    .new = Not visited yet
    .visited = You have been here
    .vault = You have what opens it
    .stairs = You have what opens it. There is no way back
dungeon-scene =
    .met = You meet { $band }
    .retinue = Its retinue: { $band }.
    .loot = Its owner has no more use for it. Who takes it?
    .gain = A button shows how much better it is than that hero's own.
    .worth = Worth { $price } gold
    .inscription = { $least ->
        [0] It takes Intelligence.
       *[other] It takes Intelligence { $least }.
    }
    .temporary = { $gain } until morning.
    .permanent = { $gain } for good. There is enough for one.
    .obstacle = It takes { $parameter ->
        [strength] Strength
       *[dexterity] Dexterity
    }{ $above ->
        [0] , and failing hurts.
       *[other] { " " }above { $above }.
    }
    .locked = The way is shut. You need the { $key }.
    .wall = A crack runs down the { $walls } wall. There may be a passage behind it, or more wall.
    .wall-briefly = It may hide a passage.
    .ram = { $hero } is the fastest{ $cost ->
        [0] , and will get there first.
       *[other] , and loses **{ $cost } HP** if it is solid.
    }
    .peril = ⚠️ { $heroes } { $count ->
        [one] risks
       *[other] risk
    } death.
    .forcing = Together it takes three hours.
    .talk = If talk fails, they get a free round.
    .left-behind = If you go down, this is lost for good.
    .trap = Something glints inside, under a warning: *“{ $clue }”* { $ask }
    .risk = One role is rewarded, and any other loses { $harm ->
        [known] { $cost }
       *[unknown] up to { $cost }
    } HP.
dungeon-fight =
    .night = fiercer by night
    .weakness = you know its weakness
    .blessing = blessing +{ $amount }
    .ward = ward +{ $amount }
    .summoned = allies deal { $amount } a round
    .silenced = silenced
    .held = some are held
dungeon-fact =
    .key = The { $subject } lies at { $cell }.
    .trap = What is hidden at { $cell } is meant for a { $subject }.
    .weak_wall = The wall at { $cell } is hollow.
    .solid_wall = The wall at { $cell } is sound, crack or no crack.
    .treasure = There is something worth having at { $cell }.
    .guardian = The { $guardian } waits at the bottom, and { $weakness }.
dungeon-order =
    .attack = Attack
    .turn = Turn undead · { $chance }%
    .talk = Talk · { $chance }%
    .retreat = { $fight ->
        [pursued] Flee under blows
        [begun] Flee
       *[fresh] Step back
    }
    .magic = Cast a spell…
    .prayers = A priest's spell…
    .spells = A wizard's spell…
    .charge = Charge the wall
    .force = All together · −{ $cost } HP each
    .onward = Onward: { $place }
    .descend = Go down for good
    .back = Back to the { $place }
    .visit = To the { $place }
    .too-hurt = { $deed } (too hurt to risk it)
    .ask = { $deed } (ask { $name })
    .pass = Let { $name } lead
    .auto = Auto
    .go = Go to…
    .who = Pick a hero…
    .camp = Camp, heal or cast…
    .buy = Make a deal…
    .mend = Tend wounds
    .drink = Drink an elixir
    .rest = Make camp
dungeon-menu =
    .hero = another hero
    .try = use force
    .go = go
    .camp = camp
    .pass = pass the lead
    .heal = heal
    .cast = cast
dungeon-order-about =
    .mend = The priests cast as many cures as are needed
    .drink = It goes to whoever is worst hurt
    .rest = One 🍖: all slots and a third of the hit points, until dawn
dungeon-spell =
    .cost = level { $level }, { $left } left
    .heal = Heals the worst hurt for { $dice } or more
    .raise = Brings a dead hero back
    .strike = Deals { $dice } damage or more to { $targets ->
        [one] one foe
       *[other] each of up to { $targets } foes
    }
    .hold = Holds { $targets ->
        [one] one foe
       *[other] { $targets } foes
    } for { $power ->
        [one] a round
       *[other] { $power } rounds
    }
    .bless = +{ $power } to hit and damage for this fight
    .ward = +{ $power } to armour and saves for this fight
    .summon = An ally deals { $dice } damage or more each round
    .silence = Stops the foes' magic and venom
    .reveal = Reveals { $topic ->
        [trap] this zone's traps and weak walls
        [key] this zone's keys and treasure
        [guardian] the guardian's weakness
       *[weak_wall] this zone's weak walls
    }
    .open = Removes this obstacle
    .read = Makes sense of any message
    .boost = Strength +5 for the strongest, until morning
dungeon-offer =
    .nothing = { $trade ->
        [hall] Nobody has the experience for another level. Come back after a fight or two.
       *[other] They have nothing more that you need.
    }
    .sell = Sell spare gear ({ $count })
    .archive = Search the archive
    .cure = Heal everybody
    .raise = Raise { $hero }
    .train = { $hero }: level { $count }
    .train_all = All the levels you can afford ({ $count })
    .food = Food for a camp
    .beds = Beds for the night
    .rumour = A round of drinks
dungeon-offer-about =
    .sell = Whatever nobody uses, at half price
    .archive = Every secret of this zone, and the guardian's
    .cure = To full health
    .raise = At half health
    .train = More hit points, a better aim, and perhaps new spells
    .train_all = The cheapest first
    .food = One more 🍖
    .beds = All hit points and all slots, until dawn
    .rumour = Somebody will let a secret slip
dungeon-event =
    .dawn = ☀️ Far above, the sun is up. Borrowed strength fades.
    .dusk = 🌙 Night falls. The dead grow restless.
    .entered = You go down into a new zone.
    .rested = You sleep, and nothing eats you.
    .gold = 💰 You find **{ $amount }** gold.
    .food = 🍖 Enough food for one more camp.
    .key = 🔑 { $hero } picks up the **{ $item }**.
    .took = { $hero } takes the { $item }.
    .dropped = The pack is full, so the { $item } is left behind.
    .passed_on = The spare { $item } goes to { $hero }.
    .puzzled = { $hero } can make nothing of it.
    .boosted = { $hero } feels it at once. { $subject } until morning.
    .improved = { $hero } will never be quite the same. { $subject }.
    .overcame = { $subject ->
        [strength] { $hero } heaves, something cracks, and the way is open.
       *[dexterity] A moment's clever work by { $hero }, and the way is open.
    }
    .strained = It does not give. { $hero } does: −{ $amount } HP.
    .forced = Three hours, and everybody's knuckles. The way is open.
    .unlocked = The { $item } fits, and stays where it is put.
    .bruised = It is a very good wall. { $hero }: −{ $amount } HP.
    .hollow = { $hero } hits the wall, and it booms. It is hollow!
    .rewarded = { $hero } is the one it was waiting for, and comes away with the **{ $item }**.
    .trapped = A click, a hiss, a scream. { $hero }: −{ $amount } HP.
    .fell = **{ $hero } falls!**
    .came_round = { $hero } comes round.
    .died = 🪦 **{ $hero } does not get up.** A monastery could help.
    .raised = { $hero } sits up and asks what the fuss is about.
    .healed = 💚 { $tally }
    .mended = Wounds are tended, at the cost of { $amount ->
        [one] one spell
       *[other] { $amount } spells
    }.
    .cast = { $hero } casts **{ $subject }**.
    .drank = 🧪 { $hero } drinks the elixir: +{ $amount } HP.
    .struck = { $subject ->
        [one] It deals { $amount }.
       *[many] It deals { $amount } to each foe in its way.
    }
    .held = { $amount ->
        [one] One foe stands helpless.
       *[other] Several foes stand helpless.
    }
    .blessed = Every hand is steadier.
    .warded = The air hardens around the party.
    .summoned = Help arrives.
    .silenced = The foes will have to manage without their tricks.
    .opened = The way is open.
    .turned = ✨ { $hero } raises the holy sign, and { $amount ->
        [one] one of the dead flees
       *[other] { $amount } of the dead flee
    }.
    .destroyed = ✨ { $hero } raises the holy sign, and { $amount ->
        [one] one of the dead crumbles
       *[other] { $amount } of the dead crumble
    } to dust.
    .unturned = { $hero } raises the holy sign, and rolls { $amount }. The dead are not impressed.
    .parleyed = 💬 { $hero } finds the right words. They let you by, and keep their gold.
    .rebuffed = 💬 { $hero } finds the wrong words.
    .clash = ⚔️ { $amount ->
        [one] One round of blows.
       *[other] { $amount } rounds of blows.
    }
    .best_blow = { $subject ->
        [warrior] { $hero } strikes hardest, for { $amount }.
        [burglar] { $hero } finds a soft spot, for { $amount }.
        [priest] { $hero } makes a weighty argument, for { $amount }.
       *[wizard] { $hero }, to general surprise, hits for { $amount }.
    }
    .fought = ⚔️ In the fight: { $tally }
    .unhurt = ⚔️ You fight, and are none the worse.
    .sorcery = They answer with { $subject }.
    .stunned = { $hero } loses a turn.
    .wounded = 🩸 { $tally }
    .victory = **The way is clear.** { $amount } experience each.
    .stepped_back = You back away, quietly.
    .fled = You run for it.
    .paid = You pay { $amount } gold.
    .sold = The smith sighs, and counts out { $amount } gold.
    .trained = ⬆️ New levels: { $tally }
    .studied = { $hero } learns { $subject }.
    .asked = The party looks to { $hero }.
    .declined = { $hero } would rather not.
dungeon-end =
    .won = 🏆 The guardian is slain
    .lost = 🪦 The party is lost
    .epitaph = The torch burns a little longer. The next party will find some good gear here.
    .score = Score **{ $score }**, in { $decisions ->
        [one] one move
       *[other] { $decisions } moves
    }.
dungeon-page =
    .party = Party
    .notes = Map
dungeon-sheet =
    .rank = { $calling } of level { $level }
    .hireling = hireling
    .pack = Pack { $taken }/{ $size }: { $items }
    .learnt = Learnt: { $learnt }
    .experience = { $experience } XP
    .ready = ready for level { $level }
    .known = **What you have learnt**
    .ignorant = You know no secrets yet. Inscriptions, inns and libraries have them.

## Refusals

refusal-dungeon-poor = That costs { $price } gold, and the party has { $gold }. You can come back while you are in this zone.
refusal-dungeon-not-yours = That is not an order for your hero: others obey their own players, and hirelings decide for themselves. Press **Attack** or **Auto**, or pick something with your hero's name on it.
refusal-dungeon-ordered = You have already given that order, and it stands. The round is fought when those marked ⏳ have given theirs; until then you may pick another.
refusal-dungeon-helpless = Your hero cannot act in this round. You will be pinged when there is something to decide.
