## Boards and nudges

board = Round { $round }
    .deadline = Post by { $at } ({ $left }).
    .no-deadline = No deadline.
    .all-posted = Everyone has posted. Over to the GM.
    .ready = Nobody else is awaited. Over to the GM.
    .all-absent = Nobody is awaited: the whole cast is away.
    .no-cast = Nobody is in this scene yet. The GM adds them with `/scene cast`.
    .recap = Recap
    .desk = GM's desk
standing =
    .posted = posted
    .awaited = awaited
    .skipped = skipped
    .away = away
    .benched = on the bench
    .lent = played by { $name }
    .shaken = shaken
    .owes-too = to post, and to answer { $cards }
    .owes = to answer { $cards }
nudge =
    .deadline = ⏰ Round { $round } ends { $left }. Still awaited: { $names }.
    .all_posted = ✅ Everyone has posted in round { $round }.
    .ready = ✅ Round { $round } waits for nobody else. No post from: { $names }.
    .overdue = ⌛ Round { $round } is past its deadline. Still awaited: { $names }.
cast = Who is in this scene? They are awaited in each round, and pinged by its masterpost.
    .menu = The cast…
    .set = 🎭 In this scene: { $names }
leave = Asks leave for a second move this round: **{ $move }**
    .how = If the GM allows it, it is rolled at once.
    .allow = GM: allow
    .refuse = GM: not now
    .allowed = Allowed.
    .refused = Not this round.
    .refused-line = { $name } must wait for the next round (#{ $number }).

## Desks

desk =
    .gm = The GM's desk
    .player = Your turn
    .gm-clear = Nothing awaits you.
    .player-clear = You owe nothing on this server.
    .refresh = Refresh
    .more = { $count } more
    .awaited = ⏳ { $scene } waits for { $names }.
    .channel = the campaign's channel
    .deadline = due { $left }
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
task-button =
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
unanswered =
    .kept = These questions stay on your desk for one more round:
    .dropped = These got no answer of their own, and are off your desk:
    .covered = My post answered them
loose-ends = Close the scene with this unfinished?
    .dropped = This will be dropped:
    .kept = This will still be owed:
    .fuel = The fight's Fuel has not been charged to { $names }.
    .clear-first = To charge it, cancel this and use `/foe clear` first.
    .close = Close the scene
    .charge = Charge 1 Fuel and close
    .free = Close without charging
notice-scene-closed = The scene is closed.
unreadable = The bot cannot read ordinary messages here, so each one counts as a post. If one was only table talk, its author or the GM can open its menu and choose **Apps → Post or chatter**. The bot's admin can let it read them.
open-card = Open #{ $number }
recap = Since your last post
    .empty = Nothing has happened since your last post.
    .omitted = Earlier entries left out: { $count }. `/chronicle` has them all.
    .message = wrote a message

## Absence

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
    .lend = Lend the character to…
    .settle = Settle a pick or a roll for them…
    .desk = To the desk
measure =
    .skipped = Skip this round
    .order_applied = Apply the order
    .recalled = End the loan
    .benched = Bench
    .unbenched = Unbench
notice-quiet-off = You have no quiet hours now.

## Voices and secrets

say = A post
    .text = Text
    .speaker = Who speaks
    .edit = Edit the post
    .delete = Delete
    .deleting = Delete this post from the scene and from the chronicle?
    .posted = Your post is saved. `/post` brings these buttons back.
edited = text edited
original = Before it was edited (for the GM):
notice-post-unchanged = The text is as it was.
notice-post-edited = The text is changed. The dice are as they were.
notice-marked-chatter = That message now counts as **chatter**: it is no post for the round, and stays out of the chronicle. Do the same again to make it a post.
notice-marked-post = That message now counts as a **post**. Do the same again to make it chatter.
notice-post-deleted = The post is deleted.
whisper =
    .hidden = A whisper.
    .look = Read it
    .reply = Whisper back
    .to = Whisper to { $name }
    .to-gm = Whisper to the GM
form-whisper = Whisper back
    .label = Text
    .hint = Only the GMs and the one player can read it.
note = GM's note
notes = Notes
    .empty = No notes yet. Write one with `/gm note text:`.
clock =
    .on-rest = ticks when the party rests
    .removed = 🕓 The clock “{ $name }” is put away.
gms =
    .gm_added = { $name } is now a co-GM.
    .gm_removed = { $name } is no longer a GM here.
    .handed_over = The campaign is handed over to { $name }.

## Undo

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
form-undo = Undo #{ $number }
    .label = Why?
    .hint = The reason stands beside it in the log.
undone = Undone: { $numbers }
redone = Restored: { $numbers }
voided = undone by #{ $number }
undone-words = The words that were undone:
taken-back = taken back by a correction
reread = Read again with the same dice: { $numbers }
corrected = #{ $number } corrected, same dice
notice-undone = Done. To take it back, undo the undo.

## Chronicle and data

edition =
    .players = For players: no secrets
    .gm = For the GM: everything
chronicle =
    .players = Chronicle · times in UTC
    .gm = The GM's edition, with secrets · times in UTC
    .private = A private scene, for its cast and the GM · times in UTC
    .interlude = Between scenes
    .edited = edited
notice-chronicle = The chronicle, as a page and as Markdown. It holds no secrets.
notice-chronicle-private = The chronicle of this private scene. Keep it from anybody who is not in the scene.
notice-chronicle-gm = The GM's edition. It has whispers, notes and secret rolls in it, so keep it from the players.
notice-campaign-exported = The whole campaign, secrets included. `/campaign import` loads it into a free channel on any server.
notice-campaign-deleted = The campaign “{ $name }” has been deleted.
delete_campaign = Delete **{ $name }** for good, with its sheets, log and chronicle? Messages already in Discord stay. To keep a copy, run `/campaign export` first.
    .confirm = Delete for good
notice-own-data = Everything that the bot keeps under your id, on every server.
erase_data = Erase your data on every server? Your posts, drafts, words and settings are deleted, and your characters retire. Dice, and the names of characters, foes and scenes, stay in their campaigns, tied to nobody. Your priests and faiths are deleted and any duel is lost; priests who follow your faith keep their copy of it. Messages already in Discord stay.
    .confirm = Erase for good
erased = Somebody has erased their data.
    .retired = { $name } has left the party: the player has erased their data.
notice-data-erased = Your data is erased.

## Refusals

refusal-outside-scene = There is no open scene here. Run this in a scene's thread.
refusal-too-many-scenes = A campaign can have { $limit } scenes open at once. Close one first.
refusal-thread-is-public = This thread is public. For a private scene, run `/scene open` in the campaign's channel.
refusal-round-over = Round { $round } has already been closed. Read its masterpost, and send yours again if it is still needed.
refusal-leave-pending = You have already asked leave for another move (#{ $number }). Wait for the GM.
refusal-leave-overtaken = { $name } can no longer make that move. Press “not now” instead.
refusal-not-away = You are not marked as away. `/away` does that.
refusal-say-as-whom = Name who is speaking, in `speaker`.
refusal-no-post = You have made no post with `/say` here. To edit a move or a masterpost, open its menu and choose Apps.
refusal-not-a-post = That message is not one that can be edited here. Choose a `/say` post, a move or a GM's post.
refusal-not-your-post = Only its author can change that. Ask them.
refusal-not-your-message = Only its author or the GM can mark that message. Ask them.
refusal-mark-what = That is a bot's message, and no player's post. Choose one that somebody wrote; a numbered card is taken back with `/gm undo`.
refusal-mark-outsider = { $name } has no character in this campaign, so their messages are never posts.
refusal-delete-entry = A numbered card cannot be deleted. Edit its text instead, or ask the GM to undo it.
refusal-whisper-to-whom = Name the character whose player should read it, in `to`.
refusal-too-many-clocks = A campaign can have { $limit } clocks. Remove one first.
refusal-clock-exists = There is already a clock called “{ $name }”. Give this one another name.
refusal-clock-unknown = No one clock is called “{ $typed }”. Pick from the suggestions.
refusal-not-owner = Only { $name }, who owns the campaign, can do that{ $admin ->
        [1] , or somebody with Manage Server
       *[0] { "" }
    }. Ask them.
refusal-already-gm = { $name } already has that role. Choose somebody else.
refusal-too-many-gms = A campaign can have { $limit } GMs. Remove one first.
refusal-not-co-gm = { $name } is not a co-GM. An owner leaves by `/campaign handover`.
refusal-bot-as-gm = A bot cannot be a GM. Choose a person.
refusal-undo-changed = Something that depends on it has happened since. Run `/gm undo number:{ $number }` again to see what.
refusal-undo-twice = #{ $number } has already been undone, by #{ $by }. Undo that one to bring it back.
refusal-undo-final = #{ $number } cannot be undone: it changed who runs the campaign, restored an undo, or came before an import or an erasure. Use `/gm adjust`.
refusal-undo-blocked = #{ $number } cannot be undone: #{ $by } depends on it, and is final because of an erasure or a change of rules. Use `/gm adjust`.
refusal-undo-thread-taken = That would bring back a scene whose thread now holds another. Open it in a new thread with `/scene open`.
refusal-whisper-erased = The other side of this whisper has erased their data, so nobody would read a reply.
refusal-redo-too-late = #{ $number } has changed the same things since. Repeat the action by hand instead.
refusal-undo-clash = That would leave a player with two characters, two characters with clashing archetypes, or a pilot in no mech. Retire or unseat the newcomer first.
refusal-correct-what = #{ $number } is not a move or a hit that still stands. `/log` lists them.
refusal-correct-nothing = That changes nothing. For a move give `bonus`, `penalty`, `might`, `stat` or `target`; for a hit, `target` or `piercing`.
refusal-cannot-take-back = What that did to { $name } has already been used, so it cannot be taken back. The GM can undo the later action first.
refusal-chronicle-empty = There is nothing to tell yet. Play a scene first.
refusal-chronicle-too-large = The chronicle is too large for Discord. Run `/chronicle` in each scene's thread.
refusal-archive-too-large = A campaign's file can be { $megabytes } MB at most. Ask the bot's admin to move the database instead.
refusal-archive-not-json = The file is broken or cut short ({ $why }). Nothing was changed; export it again.
refusal-archive-other-file = This is not a campaign's file. Attach one made by `/campaign export`.
refusal-archive-damaged = The file is damaged at **{ $field }**. Nothing was changed; export it again.
refusal-erase-owner = You still own these campaigns: { $names }. Hand them over or delete them first.
