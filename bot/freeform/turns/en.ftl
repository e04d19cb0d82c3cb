## Commands

command-turns = A turn order for a fight, in free-form play
command-turns-start = GM: have this scene go one at a time
    .who = Such as: Goblins 12, Ogre +2, Mira 1d20+3. Whoever has no number rolls
command-turns-next = End the turn of whoever is up: your own, or as a GM anybody's
command-turns-add = GM: put somebody into the order, or give them a new place
    .who = Such as: Wolves 15, Shaman +1
command-turns-remove = GM: take a foe out of the order
    .who = Which one
command-turns-end = GM: go back to posting in any order

## Cards

turns = Turn order
    .turns_started = Turn order
    .turns_joined = Into the turn order
    .how = A post ends a character's turn. The GM's masterpost begins the next round.
    .end-turn = End the turn
    .turn_ended = ⏭️ The turn is over: { $names }
    .turns_left = Out of the turn order: { $names }
    .turns_ended = The turn order is off. Post in any order.

## Refusals

refusal-turns-none = There is no turn order here. A GM sets one in a scene, with `/turns start`.
refusal-turns-all-gone = Everybody has gone. The GM's masterpost begins the next round.
refusal-turn-over = That turn is over. `/scene board` shows who is up.
refusal-turn-not-yours = It is not your turn. Up now: { $names }.
refusal-turns-nobody = Nobody in the turn order is called “{ $typed }”. Pick from the suggestions.
refusal-turns-character = { $name } has a turn while they are in the scene. Use `/scene cast`, or bench them with `/gm player`.
refusal-turns-outside-cast = { $name } is on the bench, or not in this scene. See `/scene cast`. A foe needs a name that is no character's.
refusal-turns-twice = “{ $name }” is listed twice. A number after a name is its initiative, so tell foes apart by letters: `Goblin A 12, Goblin B 9`.
refusal-turns-too-many = A turn order has { $limit } places. Let like foes share one.
