## Commands

command-teleport = Rob an alien station: a puzzle from the MK-61 calculator
    .mode = Alone, with anybody who presses, the daily building, or three short lessons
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

        {""}**The trick:** lure a guard out, go round by another floor, and come back behind it. **A vault is a dead end:** leave it by dropping, so keep off floor 1's, and lure out the guard below first.

        A key marked ⚠️ loses at once, and asks first. New here? `/teleport`, mode “Lessons”.
    .fine-print =
        {""}**Guards** ignore climbing, dropping and teleporting, so you can even land on one 😱. Just do not walk or wait there.

        {""}**Vaults** pay nothing if you drop or teleport in. A teleport that you cannot pay for loses the game.

        {""}**Par** 🎯 is the most that can be carried out. A hint or the best line marks a result as assisted, and takes it off `/games top`.

        {""}**The calculator's display**, under the building, is your floor and rooms 1–7. `8` is you, `E` the guard, `L` a ladder, `9` you at a ladder, a blank the guard at one, `C` both of you, `Г` both at a ladder.
    .goal = **Walk into a vault 🔋 for 10 charge, then leave by a door 🚪.** To win, carry out more than 5. **Lessons** show how.
    .figures = The calculator's own display. Par is a perfect score.
    .legend = 🙂 you · 👻 guard · 🪜 ladder · ⏳ wait · ⚠️ loses
    .rule = When you walk or wait, this floor's guard steps closer. From the next room, it catches you.
    .charge = ⚡ Charge **{ $charge }**
    .payouts = 🔋 Payouts **{ $payouts }**
    .par = 🎯 Par **{ $par }**
    .par-short = par { $par }
    .place = floor { $floor }, charge { $charge }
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
    .lessons = Lessons: luring, the way out, the teleport
teleport-difficulty =
    .easy = easy
    .normal = normal
    .hard = hard
teleport-setting =
    .difficulty = Difficulty: { $value }
    .mode = The daily building
teleport-warning =
    .caught = The guard would be close enough to catch you.
    .lost_in_subspace = The jump costs { $price } charge, and you have { $charge }.
    .exited = You would leave with { $charge } charge, and a win needs more than 5.
teleport-lesson = lesson { $number } of { $count }: { $title }
    .open = Lessons
    .restart = Start over
    .next = Next lesson
    .play = Play for real
    .astray = You have left the lesson's plan. Find your own way, or press **Start over**.
teleport-lesson-1 = luring
    .goal = **Goal: walk into a vault 🔋.** Yours is at the left end of this floor, with a guard 👻 standing in it.
    .lure = Wait ⏳ **5** until the guard is in room 2. It steps towards you each time.
    .climb = The vault is unguarded, but the guard is in the way. Climb ⬆️ **8**: a guard freezes while you are on another floor.
    .pass = Walk left ⬅️ **4** to room 1. This floor's guard follows, but is no faster than you.
    .drop = Drop ⬇️ **2**. Guards ignore climbing and dropping, so landing beside one is safe.
    .enter = You are behind the guard. Step ⬅️ **4** into the vault.
    .passed = 🎓 **Lesson learnt:** lure, go round, come back behind. But now the guard is at the vault's door. How do you get out?
teleport-lesson-2 = the way out
    .goal = **Goal: carry your 15 charge to a door 🚪.** You are in the vault, and its guard blocks the way.
    .drop = You cannot walk past a guard. Drop ⬇️ **2**: the guard below was lured out earlier.
    .clear = This guard is between you and the door too, and floor 1's is right below you. Step right ➡️ **6** to get ahead of that one.
    .behind = Drop ⬇️ **2**. Nobody will be between you and the door.
    .run = Run right ➡️ **6** and never wait: a guard behind you cannot catch up.
    .passed = 🎓 **Lesson learnt:** leave a vault by dropping. So lure out the guard below before you go in, and keep off floor 1's vault, which has no floor under it.
teleport-lesson-3 = the teleport
    .goal = **Goal: a payout, with no ladder to go round by.** The teleport ✨ can put you behind a guard.
    .lure = Wait ⏳ **5** until the guard is in room 3. You will need that much space.
    .jump = Teleport ✨ **0**. It costs your room's number, 5, and burns a payout. From room 6 or 7 you could not pay, and would be lost.
    .out = A vault pays only if you walk in. Step out ➡️ **6**.
    .enter = And back in ⬅️ **4**.
    .passed = 🎓 **Lesson learnt:** the teleport is a costly way round, and cheapest near the vault. That was the last lesson. In a real building, **Hint** is there when you are stuck.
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
    .warning = A hint takes today's attempt out of the standings, and ends your streak. There is one ranked attempt a day.
    .take = Show the hint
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
refusal-teleport-lessons-options = The lessons have buildings of their own. Leave out the difficulty and the seed.
refusal-teleport-daily-elsewhere = You began today's building on another server, and there is one attempt a day. Open it there, or play an ordinary `/teleport` here.
refusal-teleport-followed = The next game has already been started from this card. Find it in `/games mine`, or start another with `/teleport`.
refusal-teleport-shared = You have just shared this result. Wait a minute to share it again.
