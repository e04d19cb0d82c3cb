## Commands

command-quickstart = Start playing now: a campaign, ready-made hussars and a starter adventure
    .language = The language of the cards that everybody sees; yours by default
command-gm-adventure = Your notes for the starter adventure, and its next turn

## Cards

quick-start-campaign = The Wild Field
briefing = For the GM · scene { $scene } of { $scenes }
    .again = /gm adventure brings these notes back
    .beat = Next: { $label }
    .scene = Next scene: { $label }
    .end = End the adventure
    .form = Your post: change it as you like
lesson = How it works
    .recruiting = **No hussar yet?** Take one from the menu below.
recruits = Take a hussar, and you are in the scene at once. The name and all else can be changed later with `/character edit`.
    .take = Take a ready-made hussar
    .menu = Take a hussar…
    .taken = **{ $name }** is not free any more.
    .none = The ready-made hussars are all taken, but the builder can draw you a random one.
recruited = 🎖️ { $name } reports for duty.
welcome =
    .here = **This hussar is yours.** Make a move with a button, or with `/move`.
    .there = **This hussar is yours.** The scene is in { $channel }.
notice-adventure-over = That was the starter adventure, and the campaign is yours from here. Open your own scene with `/scene open`, and find foes in `/foe add`. `/chronicle` binds the story so far.

## Refusals

refusal-adventure-running = The starter adventure is under way already. `/gm adventure` has your notes.
refusal-adventure-confined = This campaign lives in one thread, and the adventure opens three. Run `/quickstart` in a channel that has no campaign.
refusal-adventure-private = The adventure opens public threads, so run it from the channel itself.
refusal-no-adventure = No scene of the starter adventure is open. `/quickstart` begins it.
refusal-beat-played = The story has moved on since then. `/gm adventure` shows where it stands.
refusal-recruiting-over = Ready-made hussars come only with the starter adventure. `/character create` builds one, or draws one at random.
refusal-recruit-over-draft = You have a draft of your own, which this would replace. Finish or discard it in `/character create`.
