## Commands

command-say = Post in your character's voice; a GM speaks as anybody
    .text = The post; leave it out to write in a form
    .speaker = A character that you have on loan, or for a GM any name
    .portrait = For a GM: a link to the speaker's picture, which is remembered
    .image = A picture to go with the post
    .answer = A link to the message here that the post answers
command-post = Edit or delete your last /say here
command-whisper = Say something that only the GM and one player can read
    .text = The words
    .to = For a GM: whose player reads it
command-gm-note = Write a note that only GMs see, or read your notes
    .text = The note; leave it out to read them
menu-roll-inside = Roll what is inside
menu-answer = Answer in character
menu-edit-post = Edit post
menu-delete-post = Delete post
menu-more = More: codex, masterpost…

## Cards

form-whisper = Whisper back
    .label = Text
    .hint = Only the GMs and the one player can read it.
unreadable = The bot cannot read ordinary messages here, so each one counts as a post. If one was only table talk, its author or the GM can open its menu and choose **Apps → More → Post or chatter**. The bot's admin can let it read them.
say = A post
    .text = Text
    .speaker = Who speaks
    .answer = An answer
    .edit = Edit the post
    .delete = Delete
    .deleting = Delete this post from the scene and from the chronicle?
    .posted = Your post is saved. `/post` brings these buttons back.
notice-post-unchanged = The text is as it was.
notice-post-edited = The text is changed. The dice are as they were.
notice-marked-chatter = That message now counts as **chatter**: it is no post for the round, and stays out of the chronicle. Do the same again to make it a post.
notice-marked-post = That message now counts as a **post**. Do the same again to make it chatter.
unrolled = 🎲 Not rolled: “{ $phrase }”. Your post stands, and this has cost you nothing.
notice-post-deleted = The post is deleted.
whisper =
    .hidden = A whisper.
    .look = Read it
    .reply = Whisper back
    .to = Whisper to { $name }
    .to-gm = Whisper to the GM
note = GM's note
words =
    .name = Name
    .personality = Personality
    .history = History
    .portrait = Portrait
    .mech = The mech's name
words-hint =
    .name = As it will stand on the regiment's roll
    .personality = What are they like? A sentence or two is enough.
    .history = Optional. Leave it empty and the GM may invent one.
    .portrait = Optional. A link to a picture, starting with https://
log-line-noted = Note: { $text }

## Refusals

refusal-say-as-whom = Name who is speaking, in `speaker`.
refusal-answer-what = `answer` takes a link to a message: open its menu and choose Copy Message Link. Or choose **Apps → Answer in character** there.
refusal-answer-elsewhere = A post can answer only a message that everybody here can see. Answer it where it was written, or leave out `answer`.
refusal-no-post = You have made no post with `/say` here. To edit a move or a masterpost, open its menu and choose Apps.
refusal-not-a-post = That message is not one that can be edited here. Choose a `/say` post, a move or a GM's post.
refusal-not-your-post = Only its author can change that. Ask them.
refusal-not-your-message = Only its author or the GM can mark that message. Ask them.
refusal-mark-what = That is a bot's message, and no player's post. Choose one that somebody wrote; a numbered card is taken back with `/gm undo`.
refusal-mark-outsider = { $name } has no character in this campaign, so their messages are never posts.
refusal-delete-entry = A numbered card cannot be deleted. Edit its text instead, or ask the GM to undo it.
refusal-whisper-to-whom = Name the character whose player should read it, in `to`.
refusal-whisper-to-gm = Only this campaign's GM whispers to a player. Leave out `to`, and it goes to the GM.
refusal-whisper-erased = The other side of this whisper has erased their data, so nobody would read a reply.
refusal-inline-unknown = “{ $typed }” is neither dice nor a move. Write it like `[[2d6+1]]`, `[[read a situation]]` or `[[attack the sentry]]`.
refusal-inline-too-many = A post can hold { $limit } rolls, so none of these was made. Use `/roll`, which takes several at once.
refusal-inline-none = This message has no roll in double square brackets, such as `[[2d6]]`.
refusal-inline-rolled = Every roll in this message has been made already.
refusal-inline-not-yours = Only its author can make the rolls in a post.
refusal-inline-spoiler = A roll inside a spoiler is not made, because its card would give it away. For a hidden one, use `/roll` with `secret`.
refusal-clipping-lapsed = You have opened another message's menu since. Open this one's again.
refusal-clipping-empty = That message has no words to keep. Choose a post, or write the page with `/codex add`.
more = What shall be done with this message?
    .save_post_form = 📖 Save to the codex
    .mark_post = 💬 Post or chatter
