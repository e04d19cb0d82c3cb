## Cards

pbta-move =
    .make = Move
    .pick = **Pick { $count }**
    .pick-awaits = **☑️ { $name }: pick { $count } { $count ->
            [one] option
           *[other] options
        }**
    .to-pick = Pick…
    .spend = Spend hold
    .spent = { $move }: hold spent
    .spent-bare = Hold spent
    .read = The whole move
    .answer = GM: answer
    .answered = answered
    .corrected = corrected
    .settled = rolled by the GM
    .called = asked for in #{ $number }
    .capped = the game allows only { $amount } in all
    .conditions = Marked, and not counted: { $names }
    .correction = #{ $number } corrected, same dice
pbta-move-form =
    .move = The move
    .text = What you do and say
    .stat = Stat
    .target = On whom
    .modifier = Bonus or penalty
pbta-move-about =
    .move = Forward and ongoing are added for you
    .text = The table sees it above the result
    .stat = Only if the move lets you choose
    .target = Only if the move is aimed at somebody
    .modifier = Such as +1, -2, adv or dis
pbta-call =
    .line = A roll is asked for: { $move }
    .owing = To roll: { $names }
    .any = the stat that fits
    .done = Rolled: { $names }
    .roll = Roll
    .no-stat = No stat
    .whom = **{ $move }** is aimed at somebody. Choose whom, and the dice are rolled.
pbta-hold =
    .left = **{ $move }** · hold **{ $count }**
    .spend = Spend 1: { $move }
pbta-answer = Answer #{ $number }: { $name }
    .label = What comes of it?
suggestion-pbta-unanswered = #{ $number } · { $name } · { $move }
notice-pbta-hold-spent = That was the last of that hold.

## Refusals

refusal-pbta-which-stat = **{ $move }** needs a stat: { $stats }. Choose it in `stat`; inside a post, write it after a plus.
refusal-pbta-not-known = { $name } does not have **{ $move }**. The menu under `/sheet` adds a move.
refusal-pbta-needs-ally = **{ $move }** is aimed at another character. Name them in `target`; inside a post, after the move.
refusal-pbta-needs-target = **{ $move }** is aimed at a character. Name them in `target`; inside a post, after the move.
refusal-pbta-no-edge = This game's dice already keep or reroll some, so the bot cannot add advantage to them.
refusal-pbta-no-hold = { $name } has no such hold left.
refusal-pbta-not-rolled = **{ $move }** is not rolled. To have it rolled anyway, give a `stat`.
refusal-pbta-rolled-already = You have rolled this already.
refusal-pbta-picked-already = “{ $option }” is already picked. The roll stands, and its card shows the picks.
refusal-pbta-no-picks-left = This move has nothing left to pick. The roll stands, and its card shows the picks.
refusal-pbta-option-gone = The move no longer offers that option, so nothing was done. Its card has the buttons that apply now.
refusal-pbta-npc-move = Moves are for the players' characters. An NPC can roll dice, such as `[[2d6]]`.
refusal-pbta-no-such-move = #{ $number } is not a move that still stands. `/log` lists them.
refusal-pbta-correct-unrolled = #{ $number } had no roll to correct. `/gm undo` takes it back.
refusal-pbta-correct-nothing = That changes nothing. Give the right `stat`, `bonus`, `penalty` or `target`.
refusal-pbta-correct-spent = The old result gave { $name } something that has changed since: { $what }. Undo that first, or use `/gm adjust`.
refusal-pbta-call-lapsed = The rules have changed, and no longer have what this call asks for. Nobody is waiting for the roll.
refusal-pbta-needs-no-target = “{ $typed }” is no player's character, and **{ $move }** needs no target. Make the move without it, and name the foe in your own words.
