## Commands

command-rangers = A space board game for two to five; computers can fill the seats

## Cards

rangers = Rangers
    .about = Fly from star to star, run errands, arm your ship and drive the dominators out of the galaxy. To play alone, add a computer.
    .help =
        Earn credits, arm your ship and free every system before the last round. Most **glory** then wins: 1 for a system, 3 for a boss.

        {""}**Your turn**
        1. Pick a destination. Dice give the dots flown; a long trip goes on next turn.
        2. On arrival, draw an information card.
        3. In a free system, take a quest and shop. In an occupied one, fight or keep away.
        4. End your turn.

        You see the odds before any fight. Losing costs a fifth of your credits and the rest of your turn.

        {""}**To begin,** buy a grabber and a second gun, and run deliveries. The **Map** has an atlas of every shop.
    .fine-print =
        {""}**Fights.** Each gun is a coin flip for its damage. Add your bonus, take off the foe's armour, and more damage wins the volley. In the classic rules a gun of level n hits on n faces of a die, each point of armour cancels a gun, and more hits win.

        {""}**Pirates** whom you outgun send for a bigger ship, and that one pays more.

        {""}**Duels.** You may attack a ranger in your system who is ahead of you. The winner takes a fifth of the loser's credits and 1 glory.

        {""}**Dominators** may capture a system next to their own after a round, unless a ranger is in it. A series stops when its boss falls. If they hold 15 systems, everybody loses.

        {""}**Other goals** are races: most credits earned, or most quests, by the last round.
    .round = round { $round } of { $last }
    .occupied = Dominators hold { $count } { $count ->
        [one] system
       *[other] systems
    }; at { $limit } they win
    .turn = { $name } to play
    .held = Dominators hold { $systems }.
    .under-way = { $at }, bound for { $to } ({ $left } to go)
    .credits = { $credits }{"\u00a0"}cr
    .dots = { $dots } { $dots ->
        [one] dot
       *[other] dots
    }
    .turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
    .flight = { $dice }d6{ $boost ->
        [0] {""}
       *[other] +{ $boost }
    }
    .bonus = bonus{"\u00a0"}{ $bonus }
    .armour = armour{"\u00a0"}{ $armour }
    .stalemate = a certain draw
rangers-chance =
    .exact = { $least } to win
    .hopeless = no chance to win
    .certain = a certain win
    .between = { $least }–{ $most } to win
    .at-most = at best { $most } to win
    .at-least = at least { $least } to win
    .depends = could go either way
rangers-role = Pick your ship's colour
    .red = 🔴 red
    .yellow = 🟡 yellow
    .blue = 🔵 blue
    .green = 🟢 green
    .violet = 🟣 violet
rangers-setting =
    .goal = Goal: { $value ->
       *[galaxy] free the galaxy
        [credits] earn most credits
        [quests] finish most quests
    }
    .length = Length: { $value ->
       *[standard] standard, about 30 rounds, 50 at most
        [short] short, about 15 rounds, 25 at most
    }
    .wins = Fights: to { $value } wins
    .rules = Rules: { $value ->
       *[revised] revised, with damage and coins
        [classic] classic, with hits and dice
    }
rangers-series =
    .red = Hammers
    .blue = Auditors
    .green = Gardeners
rangers-score =
    .galaxy = glory { $score }
    .credits = earned { $score }
    .quests = quests { $score }
rangers-guns =
    .revised = guns { $guns }
    .classic = gun levels { $guns }
rangers-figure =
    .guns = guns
    .bonus = bonus
    .armour = armour
    .flight = flight
    .bounty = bounty
    .room-engine = engine class
    .room-weapons = gun slots
    .room-artefacts = artefact slots
    .room-hold = hold
rangers-map = Map of the galaxy. Ships: { $ships }. { $count ->
        [0] No system is occupied.
       *[other] Dominators hold { $held }.
    } The Map button leads to the atlas, which has it all in words.
    .base = Base
    .gate = Gate
    .target = Quest target
rangers-helm = Where to? You fly { $least }–{ $most } dots
    .pick = { $name }, pick a destination below.
    .go-on = { $name }, fly on, or pick another destination below.
    .on-guard = { $name }, you are on guard: flying away fails the quest.
    .fly-on = Fly on to { $system }
    .stay = Stay here
    .stay-at = Stay at { $system }
    .shop = Stay and shop
    .guard = Stand guard
    .unknown = { $series }, foe not yet seen: { $chance }
rangers-meeting =
    .theirs = Foe: { $ship }
    .ours = You: { $ship }
    .reinforced = One look at your guns, and they send for a bigger ship.
    .reward = Reward: { $reward }
    .quest = For the quest “{ $quest }”.
    .risk = Defeat costs { $credits } and ends your turn.
    .fight = Fight
    .help = Help for { $credits }
rangers-avoid =
    .pirate = Pay { $credits }
    .call = Fly past
    .hunt = Not yet
    .guard = Give up the quest
    .dominator = Keep away
rangers-port =
    .offer = **On offer: { $quest }**
    .accept = Take the quest
    .shop = Shop
    .end = End turn
    .duel = Attack a ranger
    .rival = ⚔️ You may attack { $name }: { $chance }.
    .far = { $dots } away
    .term = { $turns } to do it
    .stakes = The winner of a duel takes a fifth of the loser's credits and 1 glory.
    .occupied = There is no shop and no quest while the dominators hold this system.
rangers-task =
    .deliver = Deliver to { $target } by round { $due }.
    .hunt = Destroy the target ({ $foe }) at { $target }, then return to { $origin }.
    .collect = Return to { $origin } for the pay.
    .guard = Stay at { $target } through round { $due }. { $foe } attacks { $every ->
        [1] every turn
       *[other] every other turn
    }.
rangers-quest =
    .taken = takes “{ $quest }”
    .declined = puts back “{ $quest }”
    .hunted = “{ $quest }”: the target is down, and the pay awaits
    .done = **completes “{ $quest }”**
    .failed = fails “{ $quest }”
    .dropped = gives up “{ $quest }”
rangers-event =
    .flew = { $left ->
        [0] arrives at **{ $system }**
       *[other] flies towards **{ $system }**, { $left } to go
    }
    .rolled = Rolled { $dice }: up to { $dots }
    .stayed = stays at **{ $system }**
    .wind = 💨 next flight: { $wind }
    .salvage = 🧲 salvage: +{ $reward }
    .rewarded = 💰 gains { $reward }
    .avoided = ↩️ keeps clear: { $foe }
    .ignored = ↩️ flies past
    .bought = 🛒 buys { $item } for { $credits }
    .sold = 💱 sells { $item } for { $credits }
    .no-room = 💱 has no room for { $item }, and sells it for { $credits }
    .liberated = 🎉{"\u00a0"}**{ $system } is free!** Glory +{ $glory }
    .captured = **The { $series } capture { $system }!**
rangers-paid =
    .mishap = 💸 pays { $credits }
    .toll = 💸 buys the pirates off for { $credits }
    .help = 💸 helps, for { $credits }
    .repairs = 🔧 repairs cost { $credits }
rangers-fight =
    .won = beats { $foe }, { $won } volleys to { $lost }
    .lost = loses to { $foe }, { $lost } volleys to { $won }
    .drawn = draws with { $foe }: neither can hurt the other
    .revised = deals { $ours } damage, takes { $theirs }
    .classic = lands { $ours } { $ours ->
        [one] hit
       *[other] hits
    }, takes { $theirs }
    .flips = Guns that hit: { $ours }. The foe's: { $theirs }.
    .none = none
    .modifiers = Bonus less armour adds { $ours } to each volley, and { $theirs } to the foe's.
    .ties = { $ties ->
        [one] One tied volley was
       *[other] { $ties } tied volleys were
    } replayed.
    .stakes = { $name } takes { $credits }{ $glory ->
        [0] {""}
       *[other] {" "}and { $glory } glory
    }.
rangers-end =
    .galaxy = 🎉 The galaxy is free!
    .credits = 💰 The books are closed
    .quests = 📜 The last report is in
    .winners = { $count ->
        [one] { $names } wins.
       *[other] { $names } share the victory.
    }
    .defeat = ☠️ The dominators win
    .time = The last round is over, and their main fleet has arrived.
    .overrun = They hold too much of the galaxy ever to be driven out.
rangers-page =
    .map = Map
    .ship = Ship
    .atlas = Atlas
    .log = Logbook
    .another = Another ranger
rangers-ship =
    .spares = In the hold: { $items }
    .truce = 🕊️ Safe from other rangers through round { $round }
    .drop = Give up a quest
rangers-log = { $name }: latest turn
    .empty = Nothing has happened yet.
rangers-atlas =
    .key = Under each system are its lanes and their lengths; 🌀 is a gate to another sector. 📦🎯🛡️ mark a quest target, with its ranger's number.
    .system = Look at a system and its shop
    .away = Distance from you: { $dots }
rangers-shop = The shop at { $system }
    .buy = Buy
    .sell = Sell
    .note = What you replace is traded in at half price. A grabber's bounty is paid at every arrival. 🔒 is beyond your purse or your hull. ⚖️ is better in some ways and worse in others.
    .net = { $credits } after trade-in
    .refund = { $credits } back after trade-in
    .worse = No better than yours: { $items }
    .no-change = changes nothing on your ship
    .crowds-out = no room left, so also sold: { $items }
    .engine-class = the engine is class { $needs }, and the hull takes class { $allows }
    .hold-small = its hold is too small for your parcels

## Refusals

refusal-rangers-quests-full = You already have { $most } quests. Give one up on the **Ship** page to take this.
refusal-rangers-hold-full = Your hold has no room for the parcel. Sell a spare, give up a delivery or buy a roomier hull.
refusal-rangers-hold-small = Your parcels would not fit in that hull. Deliver them first.
refusal-rangers-no-better = That is no better than what you have. Pick something else.
refusal-rangers-engine-class = The engine is class { $needs }, and the hull takes only class { $allows }. Look for a better hull.
refusal-rangers-too-dear = You are { $short } cr short. Sell something, or come back later.
