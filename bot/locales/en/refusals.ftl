# Each says what went wrong, and what to do instead.

refusal-typed = Your text, so that it is not lost:
refusal-near = Did you mean { $names }? Nothing was done.
refusal-error = Something broke on our side. Look in `/log` before you try again. If it happens again, give the bot's admin this id: `{ $id }`
refusal-busy = The bot was too slow to open the form. Please try again.
refusal-outdated-command = This command has changed. Reload Discord and type it again.
refusal-gone = This card is out of date: what it refers to has been settled or removed. Run the command again, or see `/log`.
refusal-not-yours = That belongs to another player's character. You can act only for your own.
refusal-not-offered = That choice is no longer open. Run the command again for a fresh list.
refusal-text-empty = The text is blank. Write something and send it again.
refusal-ambiguous = “{ $typed }” could mean any of these: { $names }. Pick one from the suggestions.
refusal-nobody-named = Nobody here is called “{ $typed }”. Pick from the suggestions, or see `/campaign info`.
refusal-rule-unknown = Nothing in the rules looks like “{ $typed }”. Try a shorter word, or pick from the suggestions.
refusal-no-such-entry = There is no #{ $number } here. `/log` lists what there is.
refusal-entry-hidden = #{ $number } is hidden: only its author and the GM can see it. Ask them.

## Delivery

refusal-undelivered = The result is saved, but Discord would not take it just now. It will be posted in <#{ $channel }> shortly; do not repeat it.
refusal-undelivered-gone = The result is saved, but its channel no longer exists. It is in `/log`, or if it is a post, in `/chronicle`.
refusal-undelivered-forbidden = The result is saved, but the bot cannot post in <#{ $channel }>. Ask an admin to { $permission ->
        [view_channel] give it **View Channel** there
        [send_messages] give it **Send Messages** there
        [send_messages_in_threads] give it **Send Messages in Threads**
        [embed_links] give it **Embed Links** there
       *[unknown] unlock the thread or check the bot's permissions
    }. The card will then be posted by itself.

## Dice

-dice-example = Try `2d6+1`, `4d6kh3` or `2d6+deft dodging`.
refusal-dice-missing = There are no dice at the start of “{ $typed }”. { -dice-example }
refusal-dice-unreadable = “{ $rest }” is not something that a roll can contain: it can add, subtract and keep the highest or lowest. { -dice-example }
refusal-dice-unknown-name = “{ $word }” is not a stat. Use Deft, Fierce, Friendly, Polite or Reasonable; for a comment, put a space before it instead of a sign.
refusal-dice-too-long = A roll with its comment can be { $limit } characters at most. Shorten it.
refusal-dice-too-many-terms = A roll can add up { $limit } parts at most. Combine some of them.
refusal-dice-number-too-large = Numbers in a roll go up to { $limit }. Use a smaller one.
refusal-dice-count = Roll from 1 to { $limit } dice at once.
refusal-dice-sides = Use dice with 1 to { $limit } sides.
refusal-dice-keep = Keep from 1 to { $count } of those dice.
refusal-damage-dice = Roll from 1 to { $limit } damage dice. With none left, an attack does no damage.
refusal-damage-armour = Give Armour and Piercing as numbers from 0 to { $limit }.
refusal-stat-without-campaign = Stats come from your sheet, and this channel has no campaign. Roll in the campaign's channel, or type the number: `2d6+1`.

## Campaigns and scenes

refusal-no-campaign = There is no campaign in this channel. Go to your campaign's channel, or start one with `/campaign start`.
refusal-not-gm = Only this campaign's GM can do that. Ask { $names }.
refusal-campaign-exists = The campaign “{ $name }” is already played here. Start yours in another channel.
refusal-campaign-unchanged = That changes nothing. Give at least one new setting.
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

## Sheets

refusal-no-character = { $state ->
        [submitted] Your sheet is waiting for the GM. You will be pinged when they rule on it.
        [draft] Your character is still a draft. Finish it with `/character create` and send it to the GM.
       *[none] You have no character in this campaign. Build one with `/character create`.
    }
refusal-has-character = You already play { $name } here. Use `/character edit` to change them, or `/character retire` to make room for another.
refusal-sheet-retired = { $name } is no longer in play. `/campaign info` shows who is.
refusal-draft-changed = The draft has changed since that button was drawn, so nothing was done. `/character edit` shows it as it is.
refusal-submission-changed = This sheet has been changed or returned since. `/desk` lists the ones that await you.
refusal-sheet-unfinished = The sheet is not finished. Go back to { $step ->
        [archetypes] Archetypes
        [stats] Stats
        [traits] Traits
        [items] Gear
        [mech] Mech
       *[words] Name and story
    }.
refusal-primary-taken = Somebody in the party already has { $primary } as their primary archetype. Choose another.
refusal-archetypes-same = The two archetypes must differ. Choose another secondary.
refusal-archetypes-mirrored = The party already has { $secondary }-{ $primary }, and mirrored pairs are not allowed. Change either archetype.
refusal-approve-clash = { $name } cannot join: since the sheet was sent, somebody has joined with { $clash ->
        [primary-taken] the same primary archetype
       *[other] the same archetypes the other way round
    }. Return it with a note.
refusal-party-full = Every primary archetype is taken, so the party is full. Ask the GM whether anybody is retiring.
refusal-castaway-has-no-mech = Castaways get no mech of their own. You can still board an empty one with `/move`.
refusal-mech-full = All { $slots } slots are taken. Remove a system first.
refusal-mech-armour = A mech's Armour cannot exceed { $limit }. Fit something else.
refusal-mech-hands = A mech can hold only one hand weapon. Remove the other, or fit a mounted one.
refusal-no-trait-owed = You have no trait to choose. The next one comes when the GM grants a level.
refusal-words-too-long = `{ $field }` can be { $limit } characters at most. Shorten it.
refusal-portrait-not-link = The `portrait` was not accepted. Give a plain link to a picture, starting with `https://`, or leave it empty.

## Files

-file-untouched = Nothing was changed.
refusal-file-too-large = A sheet's file can be { $kilobytes } KB at most. Attach the one made by `/character export`.
refusal-file-unreachable = Discord did not hand over the file. Attach it again.
refusal-file-not-text = This file cannot be read as text. Attach the one made by `/character export`.
refusal-file-not-json = The file is broken or cut short at line { $line }, column { $column }. Check its quotes, commas and brackets there. { -file-untouched }
refusal-file-not-sheet = This is not a Kolmogorov sheet: its `format` should be `kolmogorov-sheet`. Attach a file made by `/character export`.
refusal-file-newer = The file's `version` is newer than this bot. Ask its admin to update it.
refusal-file-unknown-entry = Field **{ $field }**: the rules have no “{ $typed }”. Check the name with `/rules`. { -file-untouched }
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
refusal-import-over-draft = The file would overwrite a draft with your own words in it. Send or discard that first: `/character edit`.

## Moves

refusal-move-unknown = There is no move called “{ $typed }”. Pick one from the suggestions, or just describe what you do in a message.
refusal-move-needs-trait = { $move } needs the trait { $trait }. Pick another move.
refusal-move-dying = Your Body is at 0. Face death with `/move` if you have not, then wait for first aid or the GM's word.
refusal-move-shaken = A critical hit has shaken you, so you cannot make moves until the next masterpost. { $owed ->
        [0] You can still write, and roll what the GM asks for.
       *[other] Roll your shake-up: press the button on the hit, or use `/move`.
    }
refusal-move-requires = { $move } is not possible now: { $condition ->
        [aboard] you must be in a mech. Board one with `/move`.
        [on_foot] you are in a mech. Leave it first with `/move`.
        [wounded] it is only for the wounded. Pick another move.
        [breathless] it is only for those with no Breath left. Pick another move.
        [dying] it is only for those whose Body is at 0. Pick another move.
        [in_wreck] you are not in a wreck. Pick another move.
        [not_in_wreck] your mech is a wreck. Escape it with `/move`.
        [loaded] your mech is out of Ammo. Resupply, or get closer and hit them.
        [fuelled] your mech is out of Fuel. Resupply first.
        [can_eject] you need a mech with an ejection charge.
       *[owes_shake_up] you have taken no critical hit. Pick another move.
    }
refusal-move-not-rolled = { $move } is not rolled, so it takes no stat or modifiers and the GM need not ask for it. Make it with `/move` alone.
refusal-move-needs-stat = { $move } needs a stat. Choose one in the `stat` option.
refusal-move-has-stat = { $move } has its own stat. Leave `stat` out, or ask the GM to call for the roll.
refusal-move-has-no-target = { $move } takes no `target`. Say in `text` whom it is aimed at.
refusal-move-needs-ally = { $move } is aimed at another player's character. Use `/move` and name them in `target`.
refusal-move-needs-mech = { $move } needs a mech. Use `/move` and name one in `target`.
refusal-mech-wrecked = “{ $name }” is a wreck. Repair it first.
refusal-spend-on-foot = You are not in a mech. Board one with `/move` first.
refusal-spend-none-left = Your mech has no { $value } left. `/sheet` shows what it has.
refusal-already-picked = That has already been picked, or no picks are left. `/log` shows where the move stands.
refusal-already-rolled = That has already been rolled. `/log` shows the result.
refusal-luck-none = You have no Luck left. It comes back with a new level.
refusal-luck-too-late = Luck has nothing to change now. Spend it on a roll under 10 before you pick or the GM answers, or on a hit before your next move.

## Rulings

refusal-not-a-move = #{ $number } is not a move. Pick one from the suggestions.
refusal-level-range = The level of { $name } can be from { $low } to { $high }: lower would take away a trait already chosen.
refusal-adjust-amount = “{ $typed }” is not an amount. Use `+1` or `-2` to change the number, and `3` or `=-1` to set it.
refusal-adjust-unchanged = It is { $now } already. Use `+1` or `-1` to change it.
refusal-adjust-no-level = Only characters have a level. Choose one.
refusal-adjust-wrong-sheet = { $name } has no { $value }. { $kind ->
        [foe] A foe has only Breath, Body and Armour.
        [mech] Choose a character instead.
       *[character] Choose a mech instead.
    }
refusal-adjust-range = Keep { $value } between { $low } and { $high }.
refusal-adjust-track-range = { $value } runs from 0 to { $high }, so it cannot be { $wanted }. To raise the limit, set `maximum` to True.
