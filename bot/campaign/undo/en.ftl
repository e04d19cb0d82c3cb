## Commands

command-gm-undo = Undo an action by its number; you see first what would change
    .number = Its number, from its card or /log

## Cards

form-undo = Undo #{ $number }
    .label = Why?
    .hint = The reason stands beside it in the log.
undone = Undone: { $numbers }
redone = Restored: { $numbers }
notice-undone = Done. To take it back, undo the undo.

## Refusals

refusal-undo-changed = Something that depends on it has happened since. Run `/gm undo` again with number { $number } to see what.
refusal-undo-twice = #{ $number } has already been undone, by #{ $by }. Undo that one to bring it back.
refusal-undo-final = #{ $number } cannot be undone: { $why ->
        [imported] it came before the campaign was imported. Use `/gm adjust`.
        [erased] it holds data that somebody has erased. Use `/gm adjust`.
        [redone] it restored what an undo took back. Undo the restored entry itself.
       *[final] it changed the campaign itself, its rules or who is in it. Change them back by their own command.
    }
refusal-undo-blocked = #{ $number } cannot be undone: #{ $by } depends on it, and is final because of an erasure or a change of rules. Use `/gm adjust`.
refusal-undo-thread-taken = That would bring back a scene whose thread now holds another. Open it in a new thread with `/scene open`.
refusal-redo-too-late = #{ $number } has changed the same things since. Repeat the action by hand instead.
refusal-undo-name-taken = That would bring back something whose name has been taken since. Make it again by its own command.
refusal-undo-too-deep = Over { $limit } later entries depend on #{ $number }, so it is too late to undo it. Put the result right with `/gm adjust`.
