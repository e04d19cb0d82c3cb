## Permissions

command-permissions = Check which permissions the bot lacks in this channel
permissions = The bot's permissions here
    .all = ✅ It has all that it needs.
    .how = An admin can grant them under Edit Channel → Permissions, to the bot's role.
    .locked = 🔒 This thread is locked, so the bot cannot post in it. A moderator can unlock it.
    .thread = A thread takes its permissions from its channel. Check there too, for opening scenes.
permission =
    .view_channel = View Channel
    .send_messages = Send Messages
    .send_messages_in_threads = Send Messages in Threads
    .embed_links = Embed Links
    .attach_files = Attach Files
    .create_public_threads = Create Public Threads
    .create_private_threads = Create Private Threads
    .manage_webhooks = Manage Webhooks
permission-use =
    .view_channel = To see who has posted, and to post anything by itself.
    .send_messages = To post sheets for approval, games' turns and delayed results in the channel.
    .send_messages_in_threads = To post boards, reminders and results in scenes.
    .embed_links = To draw cards. Every message of the bot's is one.
    .attach_files = To post the games' maps and pictures.
    .create_public_threads = To make a thread for each scene.
    .create_private_threads = To make a thread for a private scene.
    .manage_webhooks = To post under a character's name and portrait. Without it, `/say` posts a plain card.

## Results that did not arrive

undelivered = Saved, but not posted
    .none = Nothing is waiting to be posted.
    .card = a change to its card
    .parked = no longer tried
    .waiting = still being tried
    .why = The channel may be deleted or locked, or the bot may lack a permission: `/permissions` there will say. All of this is in `/log` or `/chronicle` either way.
    .retry = Try again
    .clear = Do not post
notice-undelivered-retried = The bot will try again within a minute. Whatever fails comes back to `/desk`.

## Refusals

refusal-too-fast = That is too many actions in one minute, so this one was not done. Wait a minute and try again.
refusal-overloaded = The bot is too busy, so nothing was done. Try again in a minute.
refusal-restarting = The bot is restarting, so nothing was done. Try again in a minute.
refusal-storage = The bot cannot reach its records just now. Wait a few minutes, and look in `/log` before you try again. If it lasts, give the bot's admin this id: `{ $id }`
refusal-too-many-campaigns = A server can have { $limit } campaigns. Ask a GM to delete a finished one with `/campaign delete`.
