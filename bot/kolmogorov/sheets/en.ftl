## Commands

command-sheet = Show a character's sheet
    .character = Whose sheet; your own if left out
    .share = Show it to everyone
command-character = Your character
command-character-create = Make a character, or go on with your draft
command-character-portrait = Upload a portrait for your character or your draft
    .image = The picture
command-character-edit = Change your character or your draft
command-character-level = Choose the trait for a new level
command-character-retire = Take a character out of the party
    .character = GM: whom; your own if left out
command-character-export = Save a sheet as a file
    .character = GM: whose; your own if left out
command-character-import = Load a sheet from a file, to send to the GM
    .file = A file made by /character export
command-mech = Your mech
command-mech-build = Choose your mech's systems, class and name
command-mech-spend = Spend a charge, Fuel or Ammo of the mech that you are in
    .character = A character that you have on loan; your own if left out
    .what = What to spend one of
    .text = What your character does
command-gm-level = Grant a level
    .character = To whom; several with commas. The whole party if left out
    .reason = What for; the table sees it

## Cards

form-return = Return { $name }
    .label = What should the player change?
    .hint = The table will see this note.
unpainted-name = Hussar
sheet-picture = The sheet of { $name } as a picture. The card says the same in words.
level-granted = A new level
new-trait = New trait: { $trait }
state =
    .on-foot = On foot
    .aboard = Aboard “{ $mech }”
    .retired = Retired
    .dying = Dying
    .shaken = Shaken: no moves until the next masterpost
    .shake-up = Owes a shake-up
    .forward = Next roll: { $modifiers }
    .trait-owed = Has a new trait to choose
mech =
    .named = { $frame } “{ $name }”
    .nameless = { $frame }, unnamed
    .upgrades = { $names }
    .wrecked = Wrecked
    .unarmed = Unarmed: it can only ram, kick and look stern.
retire = Retire **{ $name }**, mech and all? The sheet can still be read and exported, but it leaves the party, and any unsent changes to it are dropped.
    .confirm = Retire
trait-offer = Level { $level } brings a new trait. Pick one to read it in full.
    .menu = Traits open to you…
    .take = Take this trait
submission =
    .new = A sheet for the GM to approve
    .over = This version no longer awaits the GM
    .revised = A changed sheet for the GM to approve
    .differences = { $count ->
            [0] It replaces { $name }.
       *[other] It replaces { $name }. Changed: { $steps }.
        }
    .imported = It comes from a file, so check its level and numbers.
    .adjustments = It claims these GM's adjustments: { $values }.
    .approve = Approve
    .return = Return with a note
sheet-event =
    .sheet_approved = ✅ **{ $name }** is approved and may take the field.
    .sheet_returned = ↩️ The GM returns the sheet of **{ $name }**:
    .sheet_reworded = The words on the sheet of **{ $name }** have changed.
    .sheet_retired = 🎖️ **{ $name }** leaves the party.
step =
    .archetypes = Archetypes
    .stats = Stats
    .traits = Traits
    .items = Gear
    .mech = Mech
    .words = Name and story
step-help =
    .archetypes = Two archetypes say what drives you and which traits you can take. Those that the party already has are not offered.
    .stats = Place +2, −1 and 0; the other two stats get +1. Your Breath, which soaks up wounds, is Fierce + 2.
    .traits = Most traits come from your primary archetype, and the rest from either.
    .items = Two things to carry when you are out of your mech. Piercing is how much Armour a weapon ignores, and “a 4” is a damage die that shows 4.
    .mech = Fit four systems; repeats are allowed. Armour goes up to 3, and there is room for one hand weapon.
    .words = A name and a few words of personality are required. A history and a portrait are up to you.
menu =
    .primary = Primary archetype…
    .secondary = Secondary archetype…
    .score = Which stat gets { $score }?
    .core = Primary archetype's traits: pick { $count }
    .free = From either archetype: pick { $count }
    .item-0 = First item…
    .item-1 = Second item…
    .fit = Fit a system…
    .strip = Remove a system…
    .frame = Class…
builder =
    .progress = Step { $step } of { $steps } · the draft is saved as you go
    .back = Back
    .next = Next
    .review = Review
    .random = Random
    .reroll = Another
    .words = Name and story
    .mech = Name the mech
    .slots = **Systems fitted: { $used } of { $slots }**
    .archetypes-first = Choose both archetypes first.
review =
    .nameless = A hussar with no name yet
    .unfinished = Still to do: { $steps }.
    .ready = All in order. Send it to the GM when you are ready.
    .revision = New words apply as soon as you save. Any other change goes to the GM, and your old sheet plays on meanwhile.
    .submitted = This is with the GM. If you change it, send it again.
    .withdrawn = Changing the sheet took it back from the GM. Send it again when it is ready.
    .returned = ↩️ **The GM's note:**
    .change = Change…
    .submit = Send to the GM
    .save = Save
    .discard = Discard
    .footer = The draft is saved · /character edit brings it back
discard = Throw this draft away? A sheet that is already approved stays as it is.
    .keep = Keep it
    .confirm = Discard
notice-draft-discarded = The draft is gone. `/character create` or `/character edit` starts another.
notice-sheet-sent = Sent to the GM. You will be pinged when they rule on it.
notice-sheet-saved = Saved. `/sheet` shows it.
notice-trait-taken = You now have { $trait }.
notice-sheet-exported = Here is the sheet of { $name }. `/character import` loads it into any campaign.
log-line-sheet_submitted = Sheet submitted: { $text }
log-line-sheet_approved = Sheet approved: { $text }
log-line-sheet_returned = Sheet returned: { $text }
log-line-sheet_reworded = Sheet reworded: { $text }
log-line-sheet_retired = Retired: { $text }
log-line-level_granted = Level: { $text }

## Refusals

refusal-draft-changed = The draft has changed since that button was drawn, so nothing was done. `/character edit` shows it as it is.
refusal-submission-changed = This sheet has been changed or returned since. `/desk` lists the ones that await you.
refusal-approve-clash = { $name } cannot join: since the sheet was sent, somebody has joined with { $clash ->
        [primary-taken] the same primary archetype
       *[other] the same archetypes the other way round
    }. Return it with a note.
refusal-castaway-has-no-mech = Castaways get no mech of their own. You can still board an empty one with `/move`.
refusal-import-over-draft = The file would overwrite a draft with your own words in it. Send or discard that first: `/character edit`.
