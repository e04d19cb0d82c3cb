## Commands

command-house = This campaign's house rules
command-house-list = See where this table departs from the standard rules
command-house-export = GM: get the rules as a file to edit
command-house-upload = GM: add or change rules from a file
    .file = A TOML file, such as /house export gives
command-house-move = GM: reword one move in a form
    .move = Which
command-house-reset = GM: return to the standard rules

## Cards

house = House rules
    .none = None: this campaign plays by the standard rules. The GM can change them with `/house export` and `/house upload`.
    .changed = The house rules have changed
    .proposal = This would change
    .would-strand = These sheets would no longer be legal. They keep what they have until `/character edit`, which asks for a replacement.
    .stranded = These sheets no longer fit the rules: { $names }. They play on, and `/character edit` mends them.
    .confirm = Apply
    .more = and { $count } more
    .read = Read one…
    .preface =
        House rules for Kolmogorov World. Edit this file, then send it with /house upload.
        To add an entry, copy a similar one under a new id. One language is enough.
        To take one out of play, give it the line: withdrawn = true
        Entries that you delete from the file stay as they are, so it need hold only your changes.
house-move =
    .name = Name
    .text = When it is made
    .full = On a 10+
    .partial = On a 7–9
    .miss = On a 6 or less
    .result = What happens
stranding =
    .withdrawn = { $entry } is withdrawn
    .archetype = { $entry } no longer suits their archetypes
    .systems = { $entry } no longer fits their mech
notice-rules-exported = Here are this campaign's rules. Edit the file in any text editor, then `/house upload` it.
notice-rules-changed = Done. Entries changed: { $count }. `/house list` shows them all.

## Refusals

refusal-rules-unchanged = That would change nothing: the rules say so already.
refusal-rules-overtaken = The rules have changed since then. Start again from `/house upload`.
refusal-rules-other-file = That file holds no rules. `/house export` gives one to start from.
refusal-rules-too-large = House rules are limited to { $limit } entries and a file of 1 MB. Nothing was changed.
refusal-rules-not-toml = The file cannot be read as TOML { $line ->
        [0] at its end
       *[other] at line { $line }
    }. Look for a missing or curly quotation mark, or a key that is given twice. Nothing was changed.
refusal-rules-table = “{ $table }” is not a kind of entry. Headings look like `[moves.my_move]`, and the kinds are: { $tables }. Nothing was changed.
refusal-rules-entry = **{ $entry }** { $field }: { $fault ->
        [missing] this field is required.
        [effect] an effect needs a `do`.
        [unknown] there is no such field. Check its spelling.
        [choice] choose from: { $detail }.
        [id] an id is up to 32 Latin letters, digits and underscores, and an option's has no digits.
        [low] the least allowed is { $detail }.
        [high] the most allowed is { $detail }.
        [many] the list may hold at most { $detail }.
        [few] the list may not be empty.
        [length] write from 1 to { $detail } characters.
        [system] a system has either `raises`, or both `mount` and `attack`.
        [results] a move with a `stat` needs `full`, `partial` and `miss`; one without has only `full`.
        [picks] `picks` must be from 1 to the number of `options`.
        [no_target] an effect is on the target, but the move has no `target`.
        [undefined] it names “{ $detail }”, which is not defined.
       *[type] that kind of value does not belong here. Compare it with a similar entry.
    } Nothing was changed.
refusal-rules-unplayable = **{ $entry }**: { $fault ->
        [essential] the bot itself relies on it, so it can be rewritten but not withdrawn.
        [engine] the bot itself calls for this move, so it keeps its `attack` and `target`, takes no `trait`, and stays rolled or unrolled.
        [demanded] a hit demands this move, so it needs `reaction = true`, and nothing new in `requires`.
        [course] `/advance` and `/retreat` roll this move, so its successes need `effects = [{"{"} do = "course" {"}"}]`.
        [leave] this move gets a pilot out of the mech, so it needs `effects = [{"{"} do = "leave" {"}"}]`.
        [twice] an item, a system and a weapon may not share an id.
        [disarmed] a weapon must keep its `attack`. Withdraw it instead.
        [traits] each archetype needs from 6 to 12 traits on offer.
        [menu] a builder can offer from 2 to { $limit } of these. Withdraw some, or add some.
       *[slots] with these, no mech could fill its four slots.
    } Nothing was changed.
