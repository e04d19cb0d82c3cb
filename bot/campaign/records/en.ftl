## Commands

command-campaign-delete = Owner or server admin: delete the campaign for good
command-log = Every numbered roll and action, even if its message is gone
    .number = Open one card again, with its buttons
    .player = Only this person's entries
command-campaign-export = GM: save the whole campaign as a file, or as several if it is long
command-campaign-import = Load an exported campaign into this channel and become its GM
    .file = A file made by /campaign export
    .second = Another part, if there are several
    .third = Another part, if there are several
    .fourth = Another part, if there are several
    .fifth = Another part, if there are several
command-recap = What has happened since your last post
command-chronicle = The story of this scene or campaign, as a book
    .edition = Whom it is for
    .whole = The whole campaign, even from inside a scene
    .format = By default, a page and Markdown. EPUB is for reading apps

## Cards

delete_campaign = Delete **{ $name }** for good, with its sheets, log and chronicle? Messages already in Discord stay. To keep a copy, run `/campaign export` first.
    .confirm = Delete for good
notes = Notes
    .empty = No notes yet. Write one with `/gm note` and a text.
recap = Since your last post
    .empty = Nothing has happened since your last post.
    .omitted = Earlier entries left out: { $count }. `/chronicle` has them all.
    .countless = Over { $count } earlier entries are left out. `/chronicle` has them all.
    .message = wrote a message
original = Before it was edited (for the GM):
undone-words = The words that were undone:
edition =
    .players = For players: no secrets
    .gm = For the GM: everything
chronicle-format =
    .html = A page, for a browser
    .epub = EPUB, for a reading app
    .md = Markdown
unknown =
    .person = somebody
    .role = role
    .channel = channel
chronicle =
    .players = Chronicle · times in UTC
    .gm = The GM's edition, with secrets · times in UTC
    .private = A private scene, for its cast and the GM · times in UTC
    .picture = A picture
    .no-picture = A picture that is not in this file
    .spoiler = Spoiler: show the picture
    .interlude = Between scenes
    .setup = Setting up
    .edited = edited
    .contents = Contents
    .cast = The cast
    .volume = Volume { $number } of { $count }
    .continued = { $title } (continued)
    .next = The story goes on in volume { $number }.
notice-chronicle = The chronicle. It holds no secrets. { $format ->
        [epub] Open it in a reading app.
       *[other] For a reading app, choose the EPUB format in `/chronicle`.
    }
notice-chronicle-private = The chronicle of this private scene. Keep it from anybody who is not in the scene.
notice-chronicle-gm = The GM's edition. It has whispers, notes and secret rolls in it, so keep it from the players.
notice-campaign-exported = The whole campaign, secrets included. { $count ->
        [1] `/campaign import` loads it into a free channel on any server.
       *[other] It comes in { $count } parts: keep them all. `/campaign import` loads them into a free channel on any server.
    }
notice-archive-parts-wanted = This campaign comes in { $count } parts. Still missing: **{ $missing }**. Attach the rest to `/campaign import` within an hour, in any order. Nothing is imported until all have come.
notice-archive-parts-stray = This is from another export than the parts that you attached before, and the two cannot be mixed. Either go on with those, or attach the rest of this one within an hour. It has { $count } parts. Still missing: **{ $missing }**.
notice-campaign-deleted = The campaign “{ $name }” has been deleted.
erased = Somebody has erased their data.
    .retired = { $name } has left the party: the player has erased their data.
    .several = { $names } and { $name } have left the party: the player has erased their data.

## Refusals

refusal-entry-hidden = #{ $number } is hidden: only its author and the GM can see it. Ask them.
refusal-file-newer = The file's `version` is newer than this bot. Ask its admin to update it.
refusal-file-version = The file's `version` must be a whole number from 1 up, with no quotes. This bot writes { $version }. Correct it, or export the file again.
refusal-chronicle-empty = There is nothing to tell yet. Play a scene first.
refusal-archive-too-large = A campaign's file can be { $megabytes } MB at most. Attach the files as `/campaign export` made them.
refusal-archive-unpacks-large = The file would unpack to more than { $megabytes } MB, which no export does. Nothing was changed; export it again.
refusal-archive-many-parts = This campaign takes more than { $limit } files. The bot's admin can move it with `kolmogorov campaign export` and `import`.
refusal-archive-mixed = These files come from different exports. Attach parts that were made together.
refusal-archive-repacked = This looks like an export that has been unpacked, or packed into another file. Use the ZIP files as the bot made them. If your browser has unpacked them, compress each folder into a ZIP file of its own.
refusal-archive-cut-short = The file “{ $name }” is cut short, as if its download had stopped. Download that one again.
refusal-archive-incomplete = This campaign comes in { $count } parts. Missing: { $missing }. Nothing was changed.
refusal-archive-not-json = The file is broken or cut short. Nothing was changed; export it again.
refusal-archive-other-file = This is not a campaign's file. Attach one made by `/campaign export`.
refusal-archive-damaged = The file is damaged at **{ $field }**. Nothing was changed; export it again.
refusal-erase-owner = You still own these campaigns: { $names }. Hand them over or delete them first. If one's channel is gone, `/campaign delete` works from any channel with no campaign.
