## Commands

command-scene = Scenes, each in a thread
command-scene-open = GM: open a scene in a new thread, or in the thread that you are in
    .private = Make the thread private; then choose who is in it with /scene cast
    .title = The scene's title
    .text = The opening post
    .party = Whether the party is mounted or on foot, in a game where that matters
    .image = A picture to go with the opening post
command-scene-close = GM: close the scene in this thread, or any from the campaign's channel
    .scene = Which scene, if not this one
    .text = The closing post
command-gm-masterpost = Close the round with a masterpost, and ping the cast for the next
    .text = The post; leave it out to write in a form
    .image = A picture to go with the post
command-scene-board = Who has posted in this round, and who is awaited
command-scene-cast = GM: choose who is in this scene
command-clock = GM: progress clocks
command-clock-new = Start a clock
    .name = What it counts down to
    .size = How many segments; 6 if left out
    .secret = Hide it from the players
    .on_rest = Tick it whenever the party rests
command-clock-tick = Move a clock on, or back
    .name = Which clock
    .ticks = By how much; 1 if left out
    .reveal = Show a secret clock to the players from now on
command-clock-remove = Put a clock away
    .name = Which clock

## Cards

form-masterpost = Masterpost
    .label = What happens next?
    .hint = Publishing it begins the next round.
posture =
    .mounted = Mounted
    .on_foot = On foot
scene =
    .opened = Scene opened · act with /move
    .closed = End of scene: { $title }
masterpost = Masterpost · { $name }
    .closes = end of round { $round }
    .above = The GM's post ends the round
freed = Free to move again: { $names }
board = Round { $round }
    .deadline = Post by { $at } ({ $left }).
    .awaited = awaited: { $names }
    .paused = The clock is stopped until the bot can post here again.
    .unread = This round has no deadline: the bot was down, and without **Read Message History** it cannot see who posted meanwhile.
    .no-deadline = No deadline.
    .all-posted = Everyone has posted. Over to the GM.
    .ready = Nobody else is awaited. Over to the GM.
    .all-absent = Nobody is awaited: the whole cast is away.
    .no-cast = Nobody is in this scene yet. The GM adds them with `/scene cast`.
    .recap = Recap
    .round = GM: the round
    .post = Post
    .desk = GM's desk
nudge =
    .soon = ⏰ Round { $round } ends soon, and waits for you.
    .deadline = ⏰ Round { $round } ends { $left }. Still awaited: { $names }.
    .all_posted = ✅ Everyone has posted in round { $round }.
    .ready = ✅ Round { $round } waits for nobody else. No post from: { $names }.
    .resumed = ▶️ The pause is over, and round { $round } goes on. Awaited: { $names }.
    .overdue = ⌛ Round { $round } is past its deadline. Still awaited: { $names }.
cast = Who is in this scene? They are awaited in each round, and pinged by its masterpost.
    .menu = The cast…
    .lingering = No longer in this scene, but still in its thread: { $names }. A moderator can remove them; the bot could, with **Manage Threads**.
    .set = 🎭 In this scene: { $names }
notice-scene-closed = The scene is closed.
clock =
    .on-rest = ticks when the party rests
    .removed = 🕓 The clock “{ $name }” is put away.
log-line-scene_opened = Scene opened: { $text }
log-line-scene_closed = Scene closed: { $text }
log-line-masterpost = Masterpost: { $text }

## Refusals

refusal-not-a-scene = This thread is not a scene. Play in a scene's thread (`/campaign info` lists them); the GM can make this one a scene with `/scene open`.
refusal-scene-closed = That scene is closed. `/campaign info` lists the open ones; the GM can reopen it with `/scene open` in its thread.
refusal-scene-already-open = The scene “{ $title }” is already open here. For another, use `/scene open` in the campaign's channel.
refusal-no-threads-here = The bot cannot make threads here. Use an ordinary text channel.
refusal-thread-forbidden = The bot needs { $private ->
        [1] **Create Private Threads**
       *[0] **Create Public Threads**
    } in this channel. Ask an admin for it, or make a thread yourself and run `/scene open` inside.
refusal-thread-failed = Discord would not create the thread. Try again, or make one yourself and run `/scene open` inside.
refusal-party-empty = Nobody is in the party yet. Approve a sheet first: `/desk` lists those that wait.
refusal-outside-scene = There is no open scene here. Run this in a scene's thread.
refusal-call-outside-cast = { $name } is not in this private scene. Add them with `/scene cast` first.
refusal-thread-is-public = This thread is public. For a private scene, run `/scene open` in the campaign's channel.
refusal-round-over = Round { $round } has already been closed. Read its masterpost, and send yours again if it is still needed.
refusal-too-many-clocks = A campaign can have { $limit } clocks. Remove one first.
refusal-clock-exists = There is already a clock called “{ $name }”. Give this one another name.
refusal-clock-unknown = No one clock is called “{ $typed }”. Pick from the suggestions.
refusal-scene-which = Several scenes are open: { $names }. Say which in the `scene` option.
refusal-scene-unknown = No open scene is called “{ $typed }”. Pick one from the suggestions.
refusal-no-private-threads = A private scene needs a private thread, and this kind of channel has none. Use an ordinary text channel.
refusal-forum-forbidden = The bot needs **Create Posts** in this forum. Ask an admin for it, or make a post yourself and run `/scene open` inside.
refusal-forum-tag = This forum demands a tag, and has none that the bot may use. Ask an admin to add one that is not for moderators only.
refusal-thread-automod = This server's AutoMod blocked the thread's name. Give the scene another title.
refusal-scene-lost = That scene's thread has been deleted, so it has stopped. The GM can reopen it from `/desk`.
refusal-threads-in-thread = Open scenes need threads of their own, and a thread cannot hold any. Run this in a channel that has no campaign.

## Pausing

command-campaign-pause = GM: stop every round's clock, and all nudges
    .days = For how many days; until /campaign resume if left out
    .text = A word to the table
command-campaign-resume = GM: end the pause; each round has the time that it had left
command-scene-extend = GM: give this round more time
    .hours = How many hours more; 24 if left out
command-scene-pace = GM: give this scene a pace of its own
    .hours = Hours to a round; 0 for no deadlines; the campaign's if left out
pause =
    .paused = ⏸️ The campaign is paused
    .until = ⏸️ Paused until { $at }
    .resumed = ▶️ The campaign goes on
    .paused-means = Nobody is nudged or overdue, and the threads stay open. You can still post.
    .resumed-means = Each round has the time that it had left.
pace-set =
    .round_extended = ⏳ This round has { $hours } h more.
    .scene_paced = ⏳ This scene's pace: { $pace }.
refusal-paused-already = The campaign is paused already. Give `days` to set an end, or use `/campaign resume`.
refusal-not-paused = The campaign is not paused. `/campaign pause` does that.
refusal-no-deadline = Rounds here have no deadline to move. `/scene pace` gives them one.

## A turn order

turn-call = Round { $round }: your turn
    .turn = ▶️ { $names }: your turn. A post ends it.
    .gms-turn = ▶️ { $names }: the GM's turn.
