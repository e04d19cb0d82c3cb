## Cards

pbta-form =
    .playbook = Playbook
    .typed = Type its name. /rules lists them.
    .stats = Stats
    .preset = Leave blank to take your playbook's.
    .array = For stats of your own, share out { $numbers }.
pbta-sheet =
    .moves = Moves
    .change = Mark or change…
    .which = What has changed?
    .tick = Nothing is marked
    .public = The table sees what you change.
pbta-amount =
    .label = Now { $now }. Change it:
    .hint = +1 or -2 changes it by that much; 3 or =-1 sets it
    .reason = Why

## Refusals

refusal-pbta-stat-array = A new character's stats are { $numbers }, in any order. Share those out in **Stats**.
refusal-pbta-amount = “{ $typed }” is not an amount. `+1` or `-2` changes a number by that much, and `3` or `=-1` sets it. A box is `1` or `0`.
refusal-pbta-bounds = { $name } goes from { $least } to { $most }.
refusal-pbta-is-note = **{ $name }** is written, not counted. Change it from the menu under `/sheet`.
