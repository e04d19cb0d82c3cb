game-pbta = A PbtA game: from the file in “rules”, or else our small example
pbta-welcome =
    A campaign begins here.
    - **Players:** create a character. `/rules` has the moves.
    - **GM:** `/scene open` when you are ready.
    - **Lost?** `/help`.
pbta-help =
    .newcomer =
        - `/character create` makes a character
        - `/rules` has the moves and the playbooks
        - `/campaign info` shows who is playing
    .applicant =
        - `/sheet` shows the sheet that you sent, to edit or withdraw
        - `/rules` has the moves and the playbooks
        - `/campaign info` shows who is playing
    .player =
        - `/move` makes a move, and so does its name in `[[…]]` inside a post
        - `/say` posts in your character's voice, `/whisper` to the GM alone
        - `/sheet` shows your sheet, and marks it; `/rules` explains a move
        - `/todo` lists what you owe, `/recap` what you missed
        - `/item list`, `/codex show` and `/search` remember for you
        - `/away` and `/quiet` say when not to wait for you
    .gm =
        - `/desk` has everything that awaits you
        - `/scene open` begins a scene, `/gm masterpost` ends a round
        - `/gm ask` calls for a move, `/gm adjust` changes any number
        - `/gm correct` and `/gm undo` mend a mistake
        - `/house move`, `/house playbook` and `/house upload` change the rules
        - `/say`, `/whisper`, `/gm note`, `/clock`, `/codex add`, `/chronicle`
pbta-value =
    .marked = { $name }: **marked**
    .cleared = { $name }: **cleared**
    .learned = a new move, **{ $name }**
    .advance = ⭐ time to advance
pbta-effect =
    .restore = restores { $name }
    .mark = marks { $name }
    .clear = clears { $name }
    .target = { $what } to the target
pbta-edge = { $edge ->
        [1] with advantage
       *[other] with disadvantage
    }
suggestion-pbta-move = { $name } · +{ $stats }
suggestion-pbta-advantage = { $name }, with advantage
suggestion-pbta-disadvantage = { $name }, with disadvantage

## Refusals

refusal-pbta-no-move = This game has no move “{ $typed }”. `/rules` lists them, and the GM can add one with `/house move`.
refusal-pbta-no-playbook = This game has no playbook “{ $typed }”. `/rules` lists them.
refusal-pbta-no-stat = This game has no stat “{ $typed }”. It has { $stats }.
refusal-pbta-no-value = The sheet has no “{ $typed }”. Pick from the suggestions, or from the menu under `/sheet`.
refusal-pbta-stats-unreadable = The stats cannot be read. Give each name once, with a whole number; or only the numbers, in this order: { $stats }.
refusal-pbta-stats-bounds = A stat or a bonus goes from −{ $most } to +{ $most }.
refusal-pbta-stat-score = { $name } { $number } would add { $number } to the dice. Write what is added to a roll, such as `+2`, and not the score. If you do mean it, set it later with `/track`.
refusal-pbta-not-a-stat = This box takes only the stats: { $stats }. Set “{ $typed }” afterwards, from the menu under `/sheet`.
