## Dice and damage

wounds = { $wounds ->
        [0] no wounds
        [one] { $wounds } wound
       *[other] { $wounds } wounds
    }
damage-total = Damage { $dice }d6: { wounds }
damage-dealt = Rolled { $wounds }
damage-armour = Armour { $armour }
damage-stopped = stopped { $wounds }
damage-critical = { $count ->
        [one] Critical hit
       *[other] Critical hits: { $count }
    }
damage-penetrations = { $count ->
        [one] Penetration
       *[other] Penetrations: { $count }
    }
piercing = Piercing { $piercing }
penetration = 🎯 On a 4: { $effect }
non-lethal = non-lethal
band =
    .melee = melee
    .near = near
    .far = far
    .out = out of reach
secret = secret
    .hidden = Rolled in secret.
    .look = See the roll

## Moves

outcome =
    .full = full success
    .partial = success at a cost
    .miss = miss
range =
    .full = **10+:**
    .partial = **7–9:**
    .miss = **6 or less:**
modifier =
    .player = situation
    .gm = from the GM
    .given = { $move } ({ $giver })
    .unwieldy = a mech's weapon
move =
    .settled = settled by the GM
    .corrected = corrected
    .might = { $amount } might
    .unused = Not counted (one bonus, one penalty): { $modifiers }
    .swapped = The stat is changed by { $trait }.
    .saved = { $trait } turns the miss into 7–9.
    .extra-pick = { $trait } gives one more pick.
    .amplified = { $trait } makes it stronger by 1.
    .lucky = Luck turns { $total } into 10+.
    .pick = **Left to pick: { $count }**
    .weapons = Roll the damage with `/damage`:
    .luck = Luck: make it 10+
    .answer = GM: answer
    .answered = answered by the GM
    .requested = asked for in #{ $number }
    .strike-back = GM: strike back
    .riposte = The foe's answer is on card #{ $number }.
    .lapsed = Nothing more comes of it: the fight is over for the hussar or the target.
    .unneeded = No longer needed.
left-to-gm = ✒️ The GM settles this; the bot does not.
request = { $name }: { $move }
    .author = The GM asks for a roll
    .how = Press the button, or use `/move` to add your own words.
    .rolled = Rolled: #{ $number }
hit =
    .target = Target: { $name }
    .harmless = No harm done.
    .empty = Nobody is aboard, so there is no Breath to soak it up.
    .shrugged = **{ $name }** spends Luck and shrugs it off.
    .due = { $names } must roll: **{ $move }**
    .luck = Luck: shrug it off
    .summons = There is a hit on card #{ $number }.
    .shield = A comrade is about to be hit, on card #{ $number }. You may step in.
change =
    .withdrawn = no { $amount } on the next roll
    .unshaken = no longer shaken
    .forward = **{ $amount }** on the next roll
    .lent = **{ $amount }** on the next roll, unless it is a forced one
    .boarded = boards “{ $mech }”
    .left = leaves “{ $mech }”
    .shaken = shaken until the next masterpost
    .level = Level
    .maximum = { $track } (max.)
    .cleared = no longer: { $affliction }
    .moved = { $foe } → { $band }
    .felled = **out of the fight**

## The GM

campaign =
    .campaign_started =
        A campaign of Kolmogorov World begins here.
        - **Players:** build a hussar, or take a random one.
        - **GM:** approve their sheets, then `/scene open`.
        - **Lost?** `/help` and `/rules`.
    .campaign_edited = The campaign's settings have changed.
    .campaign_imported = The campaign has moved here, with its sheets, scenes and log.
    .pace = { $hours ->
            [0] no deadlines
           *[other] { $hours } h to a round
        }
    .free-moves = second moves need no leave
    .language = Cards here are in English
    .join = Create a hussar
    .gms = GM: { $names }
    .party = Party
    .no-party = Nobody yet. Join with `/character create`.
    .scenes = Open scenes
    .no-scenes = None. The GM opens one with `/scene open`.
    .starter =
        A campaign of Kolmogorov World begins here, and its first scene is open in a thread.
        Take a hussar, and you are in it.
scene =
    .opened = Scene opened · act with /move
    .closed = End of scene: { $title }
masterpost = Masterpost · { $name }
    .closes = end of round { $round }
freed = Free to move again: { $names }
answer = The GM answers · { $name }
    .about = on #{ $number }, { $name }: { $move }
adjusted = ⚖️ The GM's ruling
level-granted = A new level
new-trait = New trait: { $trait }
form-answer = Answer #{ $number }: { $name }
    .label = What comes of it?
    .hint = The cost, the answer or the trouble.
form-masterpost = Masterpost
    .label = What happens next?
    .hint = Publishing it lets the shaken move again.
form-return = Return { $name }
    .label = What should the player change?
    .hint = The table will see this note.

## The log

log = Log
    .empty = Nothing has been logged here yet. Try `/roll dice:2d6`.
    .open = Open a card…
    .newest = Newest
    .older = Older
log-line =
    .campaign_imported = Campaign imported: { $text }
    .leave_asked = { $name } asks leave for a move: { $move }
    .noted = Note: { $text }
    .hidden = Hidden from you
    .campaign_started = Campaign started: { $text }
    .campaign_edited = Campaign edited: { $text }
    .scene_opened = Scene opened: { $text }
    .scene_closed = Scene closed: { $text }
    .masterpost = Masterpost: { $text }
    .sheet_submitted = Sheet submitted: { $text }
    .sheet_approved = Sheet approved: { $text }
    .sheet_returned = Sheet returned: { $text }
    .sheet_reworded = Sheet reworded: { $text }
    .sheet_retired = Retired: { $text }
    .level_granted = Level: { $text }
    .option_picked = Pick on #{ $number }: { $option }
    .luck_spent = 🍀 Luck spent on #{ $number }
    .roll_requested = Roll asked of { $name }: { $move }
    .move_answered = Answer to #{ $number }: { $text }

## Help and rules

origin =
    .original = original
    .reconstructed = reconstructed
    .house_rule = house rule
rule-kind = { $kind ->
        [values] Number
        [moves] Move
        [archetypes] Archetype
        [traits] Trait
        [items] Item
        [systems] Mech system
        [frames] Mech class
        [tags] Tag
        [weapons] Weapon
        [afflictions] Condition
        [hazards] Hazard
        [foes] Foe
       *[topics] Rule
    }
rule =
    .others = Other matches…
    .archetype = Archetype: { $name }
    .traits = **Traits:** { $names }
    .needs-trait = Needs the trait { $name }.
    .roll = 🎲 2d6+{ $stat }
    .stat-any = 🎲 2d6 + the stat that is named
    .stat-none = 🎲 2d6, with no stat
    .stat-unrolled = { "" }
    .limit-scene = The bot counts: once a scene.
    .limit-fight = The bot counts: once a fight.
    .limit-hurt = The bot counts: one attempt until the target is hurt again.
    .limit-gm = The GM judges when it may be tried again.
    .needs-calm = While a foe stands, the bot asks the GM's leave.
    .gm-trait = The GM applies this trait; the bot does not.
    .mounted = Mounted weapon.
    .hand = Hand weapon: one to a mech.
    .cleared-by = Cleared by the GM, or by: { $moves }.

notice-posted = Posted in <#{ $channel }>.
notice-language-set = Your private replies are now in English. Cards that everyone sees stay in the campaign's language.
