## Commands


## Cards

language =
    .ru = Русский
    .en = English
    .auto = The same as my Discord
working = Working…
    .waiting = Waiting for its turn. You can play on meanwhile.
    .reading = Reading the records…
    .binding = Binding the book…
    .fetching = Fetching the files…
    .checking = Checking the files…
    .storing = Bringing the campaign in…
    .erasing = Erasing…
notice-more-files = Files sent: { $sent } of { $count }.
suggestion-character = { $name }
secret = secret
    .hidden = Rolled in secret.
    .look = See the roll
log-line-hidden = Hidden from you
notice-posted = Posted in <#{ $channel }>.
edited = text edited
voided = undone by #{ $number }
taken-back = taken back by a correction

## Refusals

refusal-too-fast = That is too many actions in one minute, so this one was not done. Wait a minute and try again.
refusal-overloaded = The bot is too busy, so nothing was done. Try again in a minute.
refusal-restarting = The bot is restarting, so nothing was done. Try again in a minute.
refusal-long-job-running = The bot is still at work on your last request. Ask for this one when that is done.
refusal-long-job-cut = The bot was restarted before it had finished. { $job ->
        [chronicle] Run `/chronicle` again.
        [export] Run `/campaign export` again.
        [import] Nothing was imported: run `/campaign import` again.
        [deletion] Nothing was deleted: run `/campaign delete` again.
       *[own_data] Run `/mydata export` again.
    }
refusal-files-unsent = Discord did not take **{ $name }**, so the files stop there. Run the command again.
refusal-storage = The bot cannot reach its records just now. Wait a few minutes, and look in `/log` before you try again. If it lasts, give the bot's admin this id: `{ $id }`
refusal-near = Did you mean { $names }? Nothing was done.
refusal-error = Something broke on our side. Look in `/log` before you try again. If it happens again, give the bot's admin this id: `{ $id }`
refusal-busy = The bot was too slow to open the form. Please try again.
refusal-outdated-command = This command has changed. Reload Discord and type it again.
refusal-gone = This card is out of date: what it refers to has been settled or removed. Run the command again, or see `/log`.
refusal-not-offered = That choice is no longer open. Run the command again for a fresh list.
refusal-text-empty = The text is blank. Write something and send it again.
refusal-ambiguous = “{ $typed }” could mean any of these: { $names }. Pick one from the suggestions.
refusal-undelivered = The result is saved, but Discord would not take it just now. It will be posted in <#{ $channel }> shortly; do not repeat it.
refusal-undelivered-gone = The result is saved, but its channel no longer exists. It is in `/log`, or if it is a post, in `/chronicle`.
refusal-undelivered-locked = The result is saved, but <#{ $channel }> is locked. It will be posted by itself once a moderator unlocks the thread.
refusal-undelivered-automod = This server's AutoMod blocked the message, so it is not posted. It is saved: reword or delete it with `/post`, or find it in `/log`.
refusal-undelivered-orphaned = The chronicle has your change, but the message in <#{ $channel }> stays as it was: the webhook that posted it has been deleted. Ask a moderator to remove the message, or to give the bot **Manage Messages**.
refusal-undelivered-refused = The result is saved, but Discord refused its message, so it is not posted. It is in `/log`, or if it is a post, in `/chronicle`.
refusal-undelivered-forbidden = The result is saved, but the bot cannot post in <#{ $channel }>. Ask an admin to { $permission ->
        [view_channel] give it **View Channel** there
        [send_messages] give it **Send Messages** there
        [send_messages_in_threads] give it **Send Messages in Threads**
        [embed_links] give it **Embed Links** there
       *[unknown] unlock the thread or check the bot's permissions
    }. The card will then be posted by itself.
refusal-words-too-long = `{ $field }` can be { $limit } characters at most. Shorten it.
refusal-portrait-not-link = The `portrait` was not accepted. Give a plain link to a picture, starting with `https://`, or leave it empty.
refusal-file-unreachable = Discord did not hand over the file. Attach it again.
refusal-file-not-text = This file cannot be read as text. Attach one that the bot exported, saved as UTF-8.
refusal-file-misplaced = { $found ->
        [campaign] This is a campaign's export, or a part of one. Give it to `/campaign import`, in a channel with no campaign.
        [unpacked] This is from inside a campaign's export. Give the ZIP files themselves to `/campaign import`. If your browser has unpacked them, compress each folder into a ZIP file of its own.
        [sheet] This is a character's sheet for Kolmogorov World. Give it to `/character import`, in a campaign of that game.
        [npcs] This is an export of Tupperbox or PluralKit. Give it to `/npc import`.
        [house] These are house rules for Kolmogorov World. Give them to `/house upload`, in a campaign of that game.
        [pbta] These are the rules of a PbtA game. Give them to `/campaign start` as `rules`, or to `/house upload` in a campaign that was started so.
        [moves] These are moves for a campaign that has begun. Give them to `/house upload`.
        [picture] This is a picture. Give it to `/character portrait`, or to `/say` as `image`.
        [own_data] This is your own copy of your data, from `/mydata export`. No command takes it.
        [document] This is a document to read, such as a chronicle or a book. No command takes it.
        [json] This is a JSON file, and not one that the bot knows.
       *[toml] This is a TOML file, and not one that the bot knows.
    }
    This command takes { $wanted ->
        [campaign] the ZIP files from `/campaign export`
        [sheet] the JSON file from `/character export`
        [npcs] a JSON export of Tupperbox or PluralKit
        [house] house rules in TOML, such as `/house export` gives
        [pbta] a PbtA game in TOML, such as the sheet configuration from Foundry
       *[picture] a picture
    }. Nothing was changed.
refusal-file-not-json = The file is broken or cut short at line { $line }, column { $column }. Check its quotes, commas and brackets there. { -file-untouched }
refusal-file-field = Field **{ $field }** { $fault ->
        [missing] is missing or empty. Fill it in.
        [unknown] is not part of a sheet. Check its spelling, or remove it.
        [repeated] is given twice. Keep one.
        [castaway] must be `null`: a castaway has no mech.
        [archetypes] must differ from the primary archetype.
        [stats] must give the five stats +2, +1, +1, 0 and −1.
        [traits] must list three different traits, and up to one more for each later level, all from the two archetypes and at least half from the primary.
        [items] must list exactly two items.
        [mech] must list four systems, with Armour 3 at most and one hand weapon at most.
       *[value] has a value of the wrong kind, or out of range. Compare it with an exported sheet.
    } { -file-untouched }
refusal-restored = The bot's records were put back from a backup, and this card is from after it. Nothing was done. `/todo`, `/desk`, `/log` and `/games mine` have fresh cards.
paging =
    .previous = ← Back
    .next = More →
confided =
    .hidden = One of you learns a secret.
    .look = Read it
