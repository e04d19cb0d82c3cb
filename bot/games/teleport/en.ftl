## Commands

command-teleport = Rob an alien station: a puzzle from the MK-61 calculator
    .mode = Alone, with anybody who presses, or the daily building
    .difficulty = How hard a building to deal; easy if left out
    .seed = Play the calculator's own buildings for this seed, such as 0.1234567

## Cards

teleport = Teleport
    .about = Take charge from an alien station's vaults, and get out past its guards.
    .help =
        You 🙂 have 5 charge. **Leave by a door 🚪 with more** to win. Walking into a vault 🔋 pays 10, up to eight times a game.

        When you walk or wait, this floor's guard 👻 acts. In your room or the next, it catches you. Otherwise it steps closer.

        ⬅️ **4**, ➡️ **6** walk one room.
        ⏳ **5** waits.
        ⬆️ **8** climbs a ladder 🪜 above you.
        ⬇️ **2** drops a floor, anywhere.
        ✨ **0** teleports to the vault. It costs your room's number in charge, and a payout.

        {""}**The trick:** lure a guard away from its vault, go round by another floor, and come back behind it.
    .fine-print =
        {""}**Guards** ignore climbing, dropping and teleporting, so you can even land on one 😱. Just do not walk or wait there.

        {""}**Vaults** pay nothing if you drop or teleport in. A teleport that you cannot pay for loses the game.

        {""}**Par** 🎯 is the most that can be carried out. A hint or the best line marks a result as assisted, and takes it off `/games top`.

        {""}**The calculator's display**, under the building, is your floor and rooms 1–7. `8` is you, `E` the guard, `L` a ladder, `9` you at a ladder, a blank the guard at one, `C` both of you, `Г` both at a ladder.
    .goal = **Walk into a vault 🔋 for 10 charge, then leave by a door 🚪.** To win, carry out more than 5. Lure a guard out, and get round it by another floor.
    .legend = 🙂 you · 👻 guard · 🪜 ladder · ⏳ wait
    .rule = When you walk or wait, this floor's guard steps closer. From the next room, it catches you.
    .charge = ⚡ Charge **{ $charge }**
    .payouts = 🔋 Payouts **{ $payouts }**
    .par = 🎯 Par **{ $par }**
    .par-pending = Par is being worked out.
    .unwinnable = ⚠️ This building of the calculator's cannot be won.
    .key = { $price ->
        [0] 0 Teleport
       *[other] 0 Teleport −{ $price }
    }
    .coop = anybody may press
    .seed = seed { $seed }, no. { $number }
    .moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
    .assisted = assisted
    .unranked = unranked
    .new = New building
    .again = Again
teleport-mode =
    .solo = Alone
    .coop = Co-op: anybody may press
    .daily = The daily building
teleport-difficulty =
    .easy = easy
    .normal = normal
    .hard = hard
teleport-setting =
    .difficulty = Difficulty: { $value }
# Each fits one line on a phone, so that the keys stay under the thumb from move to move.
teleport-move =
    .left = You walk left to room { $room }.
    .right = You walk right to room { $room }.
    .wait = You wait; the guard nears.
    .up = You climb to floor { $floor }.
    .down = You drop to floor { $floor }.
    .paid = **The vault pays { $charge }!**
    .empty = The vaults are empty.
    .teleport = Teleported: charge −{ $charge }.
    .teleport-burnt = Teleported: charge −{ $charge }, payouts −1.
teleport-end =
    .won = 🎉 **You are out with { $charge } charge, and have won!**
    .par = That is par: nobody could do better.
    .poor = **You are out, but with only { $charge } charge.** A win needs more than 5: walk into a vault before you leave.
    .caught = **Caught!** You were { $room ->
        [0] in the vault
        [8] in the doorway
       *[other] in room { $room }
    } and the guard was in { $guard ->
        [0] the vault
       *[other] room { $guard }
    }. After you walk or wait, a guard catches you in its own room or the next.
    .subspace = **Lost in subspace!** The jump from room { $price } costs { $price } charge, and you had { $charge }.
    .lost = **Lost in subspace!** The jump cost more than your { $charge } charge.
teleport-hint = Hint
    .wins = 💡 Press { $key }. You can still leave with { $charge }.
    .escapes = 💡 A win is out of reach, but you can leave alive with { $charge }. Press { $key }.
    .doomed = 💡 No line leads out of here alive. Resign, and try the building again.
teleport-replay = Best line
    .warning = Watching the best line marks this game's result as assisted, and takes it off the leaderboards. A daily streak is kept.
    .back = Back to the result
    .watch = Watch it
    .title = The best line · move { $move } of { $moves }
    .footer = The outer buttons jump from payout to payout. Your result is marked as assisted.
teleport-daily = daily, { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
    .share = Share
    .standings = Standings
    .won = Out with **{ $charge }** of a possible { $par }.
    .exited = Out alive, with nothing to show for it.
    .caught = Caught by a guard.
    .lost = Lost in subspace.
    .playing = Resigned.
    .streak = 🔥 { $days } { $days ->
        [one] day
       *[other] days
    } in a row
    .streaks = 🔥 Days won in a row without a hint: **{ $days }**. Your longest run: { $longest }.
    .nobody = Nobody on this server has a ranked win in this building yet.
    .invite = Your turn: `/teleport`, mode “The daily building”

## Refusals

refusal-teleport-ignored = { $key ->
        [up] There is no ladder above you. Walk to a room under a 🪜 first.
        [down] This is the lowest floor. Pick another key.
       *[other] You are in the vault already. Pick another key.
    }
refusal-teleport-ladders = A building has ladders on floors 1 to 3, in rooms 1 to 7.
refusal-teleport-seed-unreadable = “{ $typed }” is not a calculator's seed. Give a number with no sign and up to 7 decimals, such as `0.1234567`.
refusal-teleport-seed-barren = With the seed { $typed } the calculator never finishes a building. Change a digit.
refusal-teleport-seed-difficulty = A seed decides the building, and so its difficulty. Leave one of the two out.
refusal-teleport-daily-options = The daily building is the same for everyone. Leave out the difficulty and the seed.
refusal-teleport-daily-elsewhere = You began today's building on another server, and there is one attempt a day. Open it there, or play an ordinary `/teleport` here.
refusal-teleport-followed = The next game has already been started from this card. Find it in `/games mine`, or start another with `/teleport`.
refusal-teleport-shared = You have just shared this result. Wait a minute to share it again.
