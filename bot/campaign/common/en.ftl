## Commands

command-gm = The GM's rulings

## Cards

log = Log
    .empty = Nothing has been logged here yet. Try `2d6` in `/roll`.
    .open = Open a card…
    .newest = Newest
    .older = Older
standing =
    .later = yet to go
    .posted = posted
    .awaited = awaited
    .skipped = skipped
    .away = away
    .benched = on the bench
    .lent = played by { $name }
    .shaken = shaken
    .owes-too = to post, and to answer { $cards }
    .owes = to answer { $cards }
desk =
    .round = Masterpost: { $scene }
    .silent = { $name }{ $count ->
            [0] { "" }
            [1] { " " }(missed the last round)
           *[other] { " " }(missed { $count } rounds in a row)
        }
    .gm = The GM's desk
    .player = Your to-do list
    .gm-clear = Nothing awaits you.
    .player-clear = You owe nothing on this server.
    .refresh = Refresh
    .more = { $count } more
    .awaited = ⏳ { $scene } waits for { $names }.
    .channel = the campaign's channel
    .deadline = due { $left }
task-button =
    .call = Roll
    .turn = End the turn
    .whisper = Read
    .homeless = Move it here
    .lost = Decide
    .obstacle = Check again
    .sheet = Review
    .leave = Decide
    .answer = Answer
    .overdue = Decide
    .order = Decide
    .masterpost = Masterpost
    .undelivered = Look
    .clock = Clear
    .post = Write
    .pick = Pick
    .roll = Roll
    .trait = Choose
    .draft = Edit
    .desk = Open
    .threat = React
    .dying = Decide
    .covered = It did
    .settle = Settle
undo = Undo this?
    .dependants = **These depend on it, and go with it:**
    .more = …and { $count } more.
    .again = **These attacks still stand. Their hits land again, with the same dice:**
    .leaving = This takes { $names } out of the party. A sheet whose approval is undone awaits you again.
    .changes = **The sheets will change:**
    .rest = Everything else stays. Undone entries remain in the log, struck through.
    .confirm = { $count ->
            [one] Undo it
       *[other] Undo all { $count }
        }
sheet =
    .level = level { $level }
    .traits = **Traits:** { $names }
    .player = Played by { $name }
    .details = Details
    .edit = Edit
    .choose-trait = Choose a trait
notice-unposted = Done. That private scene has no thread now, so there is no card. `/log` has the entry.
notice-sheet-retired = { $name } has retired. `/character create` starts a new hussar.

## Refusals

refusal-not-yours = That belongs to another player's character. You can act only for your own.
refusal-nobody-named = Nobody here is called “{ $typed }”. Pick from the suggestions, or see `/campaign info`.
refusal-no-such-entry = There is no #{ $number } here. `/log` lists what there is.
refusal-no-campaign = There is no campaign in this channel. Go to your campaign's channel, or start one with `/campaign start`. If its channel was deleted, its GM can use `/campaign move`.
refusal-not-gm = Only this campaign's GM can do that. Ask { $names }.
refusal-no-character = { $state ->
        [submitted] Your sheet is waiting for the GM. You will be pinged when they rule on it.
        [draft] Your character is still a draft. Finish it with `/character create` and send it to the GM.
       *[none] You have no character in this campaign. Build one with `/character create`.
    }
refusal-which-character = You play { $names }. Choose who acts: open `/sheet`, and tap **Play as** on theirs. You can change it at any time.
refusal-sheet-retired = { $name } is no longer in play. `/campaign info` shows who is.
refusal-too-many-scenes = A campaign can have { $limit } scenes open at once. Close one first.
refusal-earlier-campaign = This card is from before the campaign “{ $name }” came to this channel, so nothing was done. Run the command again for a fresh one.
