## Commands

command-house-playbook = For the GM of a PbtA game: add or reword a playbook in a form
    .playbook = Its name: a new one, or one that there is

## Cards

pbta-overview =
    .read = The rules are read
    .example = You are playing our example
    .replaced = The rules are changed
    .asked = This campaign's rules
    .sheet = **On the sheet:** { $names }
    .counts = **Moves:** { $moves } · **Playbooks:** { $playbooks }
    .no-moves = Once there is a character, `/move` rolls any stat. Add moves here as you need them, or many at once with `/house upload`.
    .first-roll = Once there is a character, `/move` rolls. `/house export` gives these rules as a file to edit.
    .before = Attached are the rules as they were. Upload that file to go back.
    .lost = **No longer on the sheets:** { $names }
    .unrolled = **These speak of a roll, but have no `stat` and are not rolled:** { $names }
    .xp-off = No experience on a miss
    .xp-on = Mark experience on a miss
pbta-unused = **Not used as in Foundry**
    .unknown = Unknown, so check the spelling:
    .actor = Only players' characters have sheets:
    .equipment = Belongings are one list, under `/item list`:
    .groups = Moves are grouped only by playbook:
    .feature = Not supported, but `/gm correct` and `/gm adjust` do much the same:
    .type = Left off the sheet, being of no known type:
    .field = Settings with no effect here:
    .blank = Blank lines of a list are left out:
    .condition = Shown on each roll, for the player to add as a penalty:
    .playbook = On everybody's sheet, since no playbook has that name:
    .range = Read so that every total has one result:
pbta-rules =
    .changed = The rules have changed
    .sheet = The dice or the sheet are different.
    .written = **New or reworded:** { $names }
    .withdrawn = **Withdrawn:** { $names }
    .see = `/rules` has them all.
    .add-moves = Add a move
    .add-playbooks = Add a playbook
    .preface =
        A PbtA game. Edit this file, then send it with /house upload.
        To add a move or a playbook, copy a similar one under a new id. One language is enough.
        To take one out of play, give it the line: withdrawn = true
pbta-page =
    .near = No page is called “{ $typed }”. Did you mean:
    .near-more = The menu has more.
    .dice = **Dice:** { $dice }
    .xp = A miss marks { $track }.
    .stats = **Stats:** { $names }
    .basic = **Everybody's moves:** { $names }
    .playbooks = **Playbooks:** { $names }
    .how = `/move` rolls a move, or any stat as a plain roll.
    .read = Read about…
    .terms = Stats, tracks, results…
    .any = any stat
    .picks = Pick { $count }.
    .spend = **1 hold buys:**
    .of = From a playbook: { $names }
    .starts = **Starts with:** { $names }
    .learns = **May learn:** { $names }
    .edit = Edit
    .withdraw = Withdraw
pbta-term =
    .forward = The bot adds it to the roll of your next move, and then clears it. Bare dice in `/roll` neither add it nor use it up.
    .ongoing = The bot adds it to the roll of every move until somebody sets it to 0. It never ends by itself. Bare dice in `/roll` do not add it.
    .hold = Points that a move gives you to spend later, counted apart for each move. **Spend hold**, on the move's card or under `/sheet`, spends one. Hold adds nothing to a roll, and never ends by itself.
    .doubled = This game's sheet also has a number of this name. The bot only counts that one: change it with `/track`.
    .by-hand = To change yours, use `/track` or the menu under `/sheet`. A GM uses `/gm adjust`.
    .dice = A move rolls { $dice }, and adds its stat, forward, ongoing and any bonus or penalty.
    .least = Together they count as at least { $amount }.
    .most = Together they count as at most { $amount }.
    .edge = Advantage rolls one more die and drops the worst; disadvantage drops the best. Choose either in the `stat` of `/move`.
    .stat = A stat. A move that is rolled with it adds it to { $dice }. `/move` can roll any move with it.
    .toggle = Any stat can be marked **{ $name }**.
    .toggle-adds = A roll with a marked stat gets { $amount }.
    .toggle-edge = A marked stat is rolled { $how }.
    .toggle-idle = The mark changes no roll.
    .band = { $span } on { $dice }, with all that is added. The bot applies what the move gives for this result, and offers its picks.
    .inherits = A move with no result of its own here takes that of “{ $name }”.
    .for-gm = The move then waits on the GM's desk until it is answered, or the round ends.
    .settled = The move goes to the GM's desk only if you pick something that the bot cannot apply.
    .up-to = It goes up to { $most }.
    .condition = A marked line that has a number is shown on each roll, but not counted. If it applies, give it as the `penalty` of `/move`.
    .rolled-by = **Rolled in:** { $names }
    .given-by = **Given by:** { $names }
    .changed-by = **Changed by:** { $names }
pbta-attribute =
    .number = A number on the sheet. A move adds it only if it is chosen as the `stat`.
    .clock = A track that fills up. The bot does nothing by itself when it is full.
    .resource = A track of what you have left. The bot does nothing by itself when it runs out.
    .xp = Experience. It may run past the end of its track, so none is lost. Advance by hand, on the sheet.
    .checkbox = A box to mark on the sheet.
    .listmany = A list on the sheet. Any of its lines can be marked.
    .listone = A list on the sheet. Marking one line clears the others.
    .text = A note, which changes no roll. Write it from the menu under `/sheet`.
    .roll = Your own dice. Set them from the menu under `/sheet`, and give this name to `/roll`.
pbta-rule-form =
    .title-moves = A move
    .title-playbooks = A playbook
    .name = Name
    .text = Text
    .stat = Its roll
    .as-written = As its text says
    .unrolled = Not rolled
    .roll-any = The player chooses the stat
    .roll-none = The dice alone
    .results = Results, if the text does not give them
    .results-about = One to a line, after its range and a colon
    .playbook = Whose it is
    .everybody = Everybody's
    .as-it-is = As the file has it
    .stats = Starting stats
    .moves = Starting moves
    .moves-hint = One name to a line. Add the moves first.
notice-pbta-exported = Here are this campaign's rules. Edit the file in any text editor, then `/house upload` it.
notice-pbta-withdrawn = **{ $name }** is withdrawn. To bring it back, give its name to { $kind ->
        [moves] `/house move`
       *[playbooks] `/house playbook`
    }.

## Refusals

refusal-pbta-no-rule = This game's rules have nothing like “{ $typed }”. `/rules` alone lists what they have.
refusal-pbta-rules-unchanged = That would change nothing: the rules say so already.
refusal-pbta-rules-overtaken = The rules changed while the file was being read. Upload it again.
refusal-pbta-other-file = That file holds no PbtA game. In Foundry, copy all the text of **PbtA Sheet Configuration** into a file.
refusal-pbta-file-too-large = A game's file can be { $megabytes } MB at most. Nothing was changed.
refusal-pbta-name-taken = There already is a **{ $name }**. Choose another name, or edit that one from `/rules`.
refusal-pbta-too-long-for-form = That is too long for a form. Edit it in the file that `/house export` gives.
refusal-pbta-results = Begin each result with its range and a colon, once each. This game's ranges are { $spans }.
refusal-pbta-results-unrolled = The results have ranges, but the move is not rolled. Choose its roll.
refusal-pbta-file = **{ $path }**: { $fault ->
        [missing] this is required.
        [unknown] there is no such field. Check its spelling.
        [repeated] this is given twice. Keep one.
        [reserved] moves use this word for themselves. Give the stat another key.
        [table] this must be a table, with a heading in square brackets.
        [choice] choose from: { $detail }.
        [id] a key needs a letter or a digit.
        [low] the least allowed is { $detail }.
        [high] the most allowed is { $detail }.
        [many] there may be { $detail } at most.
        [length] write from 1 to { $detail } characters.
        [dice] this must be dice alone, such as `2d6` or `d8+d6`.
        [range] a range is written as `6-`, `7-9` or `10+`.
        [gap] no range has a total of { $detail }.
        [overlap] its range cannot be told from that of { $detail }.
        [array] give one number for each stat, { $detail } in all.
        [whole] this is missing. A game's file begins with its dice, such as `rollFormula = "2d6"`. Moves alone go to `/house upload`.
        [partial] a file with no `rollFormula` may hold only `moves`, `playbooks`, `name`, `stat_array` and `xp_on_miss`.
        [results] a move with no `stat` is not rolled, and its only result is `full`.
        [picks] `picks` must be from 1 to the number of `options`.
        [no_target] an effect is on the target, but the move has no `target`.
        [held_target] what hold buys cannot have an effect on a target.
        [undefined] it names “{ $detail }”, which this game does not have.
       *[type] that kind of value does not belong here.
    } Nothing was changed.
