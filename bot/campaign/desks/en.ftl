## Commands

command-desk = GM: everything that awaits you, with a button for each
command-todo = What you owe in all your campaigns on this server
command-away = Tell the table not to wait for you
    .days = For how many days
    .order = What your character does meanwhile, if the GM applies it
command-back = Return from an absence, a loan or the bench
command-gm-player = Skip, bench, lend or decide for a character whose player is missing
    .character = Whose

## Cards

undelivered = Saved, but not posted
    .none = Nothing is waiting to be posted.
    .card = a change to its card
    .parked = no longer tried
    .waiting = still being tried
    .why = The channel may be deleted or locked, or the bot may lack a permission: `/permissions` there will say. All of this is in `/log` or `/chronicle` either way.
    .retry = Try again
    .clear = Do not post
notice-undelivered-retried = The bot will try again within a minute. Whatever fails comes back to `/desk`.
task =
    .sheet = 📋 { $name }: a sheet to approve
    .leave = ✋ { $name } asks leave for a move: { $move }
    .answer = { $name }: { $move }
    .overdue = ⌛ { $name } is overdue
    .order = 🌙 { $name } is away, and left an order
    .masterpost = 🎬 The round is ready to close
    .late-round = 🎬 Time is up: the round may be closed without them
    .undelivered = 📭 Saved, but not posted: { $count }
    .clock = 🔔 The clock { $name } is full
    .post = ✍️ { $name }: a post is awaited
    .pick = ☑️ { $name }: a pick in { $move }
    .roll = 🎲 { $name } must roll: { $move }
    .trait = ⭐ { $name }: a new trait to choose
    .draft = 📋 Your sheet is unfinished, or was returned
    .desk = ✒️ On your GM's desk: { $count }
    .threat = ⚔️ { $name } is under attack
    .shield = 🛡️ { $name } may take a hit for a comrade
    .dying = 🩸 { $name } is at Body 0
    .covered = ❔ Did masterpost #{ $count } answer the questions that came before it?
open-card = Open #{ $number }
presence =
    .away = 🌙 { $name } is away until { $until }.
    .back = ☀️ { $name } is back.
    .skipped = ⏭️ The round goes on without a post from { $name }.
    .order_applied = 📜 { $name } follows their standing order.
    .lent = 🤝 { $name } is played by { $borrower } for now.
    .recalled = 🤝 { $name } is no longer on loan.
    .benched = 🪑 { $name } is on the bench, and need not post.
    .unbenched = 🪑 { $name } is off the bench.
    .order = Standing order:
player =
    .away = 🌙 Away until { $until }
    .no-round = To skip them or apply their order, open this in their scene or from the desk.
    .dying = At Body 0. The dice bury nobody: let first aid reach them, raise their Body with `/gm adjust`, or say the word with `/gm death`.
    .private = This hussar is in a private scene. Whoever borrows them is let into it, and can read it until you remove them from its thread.
    .lend = Lend the character to…
    .settle = Settle a pick or a roll for them…
    .desk = To the desk
measure =
    .skipped = Skip this round
    .order_applied = Apply the order
    .recalled = End the loan
    .benched = Bench
    .unbenched = Unbench

## Refusals

refusal-not-away = You are not marked as away. `/away` does that.
