## Commands

command-desk = GM: everything that awaits you, with a button for each
command-todo = Your to-do list for all your campaigns and matches on this server
command-away = Tell the table, and your matches, not to wait for you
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
    .why = All of this is in `/log` or `/chronicle` either way.
    .deletion = The removal of a deleted post's message
    .retry = Try again
    .clear = Do not post
remedy =
    .outage = Discord is not answering. The bot keeps trying.
    .forbidden = The bot lacks a permission: `/permissions` there will say which.
    .locked = The thread is locked. A moderator can unlock it.
    .gone = The thread or the channel is deleted. If its scene is reopened or its campaign moved, this is posted there.
    .automod = AutoMod blocked it. Its author can reword it, or an admin can change the rule.
    .orphaned = The webhook that posted the message is deleted. Remove the message yourself, or give the bot **Manage Messages** and try again.
    .refused = Discord refused the message itself. Tell the bot's admin, whose log says why.
notice-undelivered-retried = The bot will try again within a minute. Whatever fails comes back to `/desk`.
task =
    .call = 🎲 { $name }: a roll is awaited
    .turn = ▶️ { $name }: your turn in the fight
    .whisper = 🤫 { $name } has whispered to you
    .sheet = 📋 { $name }: a sheet to approve
    .leave = ✋ { $name } asks permission for a move: { $move }
    .answer = { $name }: { $move }
    .overdue = ⌛ { $name } is overdue
    .order = 🌙 { $name } is away, and left an order
    .masterpost = 🎬 The round is ready to close
    .late-round = 🎬 Time is up: the round may be closed without them
    .undelivered = 📭 Saved, but not posted: { $count }
    .homeless = 🏚️ The campaign's channel, or its own post in the forum, is deleted. Run `/campaign move` in another.
    .lost = 🕳️ A scene's thread is deleted
    .locked = 🔒 The thread is locked, so its clock is stopped. Unlock it, or `/scene close`.
    .closed = 💤 A moderator closed the thread, so its clock is stopped. Post in it, or `/scene close`.
    .shut_out = 🚪 The bot cannot see the thread, so its clock is stopped. Mention the bot there, or give it **View Channel**.
    .muted = 🔇 The bot cannot post in the thread, so its clock is stopped. `/permissions` there says what it lacks.
    .unread = 🙈 The bot was down and cannot see who posted meanwhile, so this round has no deadline. Give it **Read Message History**.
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
    .match-turn = 🎲 { $name }: your turn
    .match-lobby = 🎲 { $name }: you can start the match
    .match-seat = 🤖 { $name }: the computer holds your seat
    .match-card = its card
    .match-button = Post its card
notice-away-from-matches = 🌙 You are away from this server's matches until <t:{ $until }:f>; `/back` ends that sooner. { $in_campaign ->
        [0] No campaign has been told: for that, run `/away` in its channel.
       *[other] You have no character in this campaign, so its table has not been told.
    }
notice-back-in-matches = ☀️ You are back in this server's matches.
open-card = Open #{ $number }
presence =
    .away = 🌙 { $name } is away until { $until }.
    .away-several = 🌙 { $names } and { $name } are away until { $until }.
    .back = ☀️ { $name } is back.
    .back-several = ☀️ { $names } and { $name } are back.
    .skipped = ⏭️ The round goes on without a post from { $name }.
    .order_applied = 📜 { $name } follows their standing order.
    .lent = 🤝 { $name } is played by { $borrower } for now.
    .recalled = 🤝 { $name } is no longer on loan.
    .benched = 🪑 { $name } is on the bench, and need not post.
    .left = 🪑 { $name } is on the bench: their player has left the server.
    .unbenched = 🪑 { $name } is off the bench.
    .order = Standing order:
player =
    .away = 🌙 Away until { $until }
    .no-round = To skip them or apply their order, open this in their scene or from the desk.
    .dying = At Body 0. No roll kills them: wait for first aid, raise their Body with `/gm adjust`, or declare them dead with `/gm death`.
    .private = This character is in a private scene. Whoever borrows them is let into it, and can read it until the loan ends.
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
