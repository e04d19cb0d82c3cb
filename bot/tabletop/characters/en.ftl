## Commands

command-track = Change one of your character's tracks or numbers, such as hit points
    .value = Which one
    .amount = +1 or -2 changes it by that much; 3 or =-1 sets it
    .reason = Why; the table sees it
    .maximum = Change the track's maximum instead of what is left
    .character = Whose, if you play several characters

## Cards

character =
    .create = Create a character
    .new = A new character
    .editing = Edit the character
    .resending = Edit your sent sheet
    .replaces = This replaces { $name }. You can add another character once this one is approved.
    .edit = Edit
    .sheet = Sheet
    .blank = There is nothing on this sheet yet.
    .saved = Make a saved roll…
    .others = Your other characters…
    .which = Which character do you want to edit?
    .play-as = Play as { $name }
    .chosen = acts unless you name another
    .retire-which = Whom do you take out of play? The sheet and the posts stay.
    .retired = out of play
    .retire = Take out of play
    .retire-question = Take **{ $name }** out of play? The sheet and the posts stay.
    .returned = The GM has returned this sheet. Edit it to send it again.
    .over = no longer awaits approval
    .withdraw = Withdraw the sheet
    .admit = Approve
    .decline = Return with a note
    .decline-why = What should change?
character-event =
    .character_joined = { $name } joins the party
    .character_applied = { $name }: a sheet for the GM to approve
    .character_admitted = { $name } is approved, and joins the party
    .character_declined = { $name }: the GM has returned the sheet
    .character_withdrawn = { $name }: the player has withdrawn the sheet
    .character_retired = { $name } leaves the party
    .character_chosen = { $name } now acts by default
    .sheet_edited = { $name }: the sheet has changed
sheet-form =
    .name = Name
    .description = Description
    .portrait = Portrait
    .link = Link to a sheet
    .numbers = Numbers, tracks and saved rolls
sheet-hint =
    .name = All the rest is optional
    .description = Whatever the table should know
    .portrait = A link to a picture
    .link = If you keep it elsewhere
    .numbers =
        Str 3, Dex -1
        HP 12/12
        Sword: 1d20+Str; 1d8+Str
notice-character-applied = Your sheet is with the GM. You will be pinged when they answer.
notice-character-resent = Your sheet is with the GM. It replaces **{ $old }**, which you can still read as #{ $number } in `/log`. You will be pinged when they answer.
notice-character-joined-instead = { $name } is in play. This sheet replaces **{ $old }**, which you can still read as #{ $number } in `/log`.
notice-character-withdrawn = The sheet is withdrawn. `/character create` starts a new character.
notice-character-retired = { $name } is out of play. `/character create` starts a new character.

## Refusals

refusal-sheet-nameless = A character needs a name.
refusal-sheet-name-taken = Somebody in the party is already called { $name }. Choose another name.
refusal-sheet-link = The link to the sheet was not accepted. Give one address, such as `https://example.com/sheet`, or leave it empty.
refusal-sheet-party-full = A campaign can have { $limit } characters in play. `/character retire` makes room.
refusal-sheet-too-many = A player can have { $limit } characters in play. `/character retire` makes room.
refusal-sheet-changed = The sheet changed while this form was open, so nothing was saved. Open it again.
refusal-sheet-ruled-on = That sheet no longer awaits approval. `/desk` lists those that do.
refusal-sheet-not-waiting = That sheet no longer awaits approval, so there is nothing to withdraw. `/sheet` shows what you have now.
refusal-sheet-not-sender = Only its player can withdraw a sheet. A GM can return it with a note.
refusal-sheet-not-editor = That sheet is another player's. `/character edit` opens your own.
refusal-sheet-not-editable = That sheet has been approved, withdrawn or replaced, so there is nothing to edit here. `/sheet` shows what you have now.
refusal-sheet-sent-since = Another sheet of yours went to the GM while this form was open, and this would replace it, so nothing was saved. `/character edit` opens that one.
refusal-sheet-settled-since = The sheet was approved or withdrawn while this form was open, so nothing was saved. `/sheet` shows what you have now.
refusal-sheet-undo-rival = That would bring back a sheet whose player has another in its place: #{ $number }. Undo that one first.
refusal-sheet-line = “{ $line }” cannot be read. Write a number as `Dex 3`, a track as `HP 9/12`, and a saved roll as `Sword: 1d20+Dex; 1d8`, with each roll on a line of its own. Anything else can go in the description.
refusal-sheet-score = “{ $line }” has two numbers. Keep the one that a roll adds: `{ $instead }`.
refusal-sheet-run-on = “{ $line }” may be one thing or two. Write `{ $one }` or `{ $two }`.
refusal-sheet-roll-lacks = The saved roll “{ $name }” adds “{ $typed }”, which is not on the sheet. Give it a line, such as `{ $typed } 2`.
refusal-sheet-track = { $name } must be from 0 to { $most }. A track is written as what is left, then its maximum: `9/12`.
refusal-sheet-name-twice = “{ $name }” is on the sheet twice. Give each number, track and roll a name of its own.
refusal-sheet-name-too-long = “{ $name }” is too long for a name. Keep it to { $limit } characters.
refusal-sheet-name-reserved = A roll would take “{ $name }” for dice or for a word of its own. Choose another name.
refusal-sheet-too-full = A sheet holds { $values } numbers and tracks and { $rolls } saved rolls, in { $length } characters in all.
refusal-sheet-number-too-large = A sheet's numbers go up to { $limit }.
refusal-sheet-amount = “{ $typed }” is not an amount. `+1` or `-2` changes a number by that much, and `3` or `=-1` sets it.
refusal-sheet-no-maximum = { $name } is a plain number, and has no maximum.
refusal-sheet-unchanged = That changes nothing. A track stops at 0 and at its maximum.
refusal-sheet-lacks = The sheet has no “{ $typed }”. { $count ->
        [0] `/character edit` adds numbers and tracks.
       *[other] It has { $names }. `/character edit` adds more.
    }
refusal-sheet-none = This roll is made with no character's sheet, so “{ $typed }” has no value. Type the number itself.
refusal-sheet-number-alone = { $name } is a number, and needs dice: `{ $instead }`. To roll it by name, make it a saved roll with `/character edit`.
