## Commands

command-item = Belongings: loot, money and gear
command-item-give = Give something: a GM can give anything, a player only what they have
    .name = What; any name will do, and a weapon or vest from the rules works
    .to = A character, or the party
    .count = How many; 1 if left out
    .note = A note that stays with it
command-item-list = Your things and the party's, to take, give, use or drop
    .character = Whose, if not yours

## Cards

suggestion-party = The party
items = Belongings
    .none = Nothing yet.
    .choose = Take, give, use or drop…
    .others = Somebody else's…
item =
    .take = Take
    .give = Give to…
    .use = Use up
    .drop = Drop
    .back = ← List
    .count = How many, out of { $count }?
    .why = What for, if you care to say
    .secret = It came in a private scene. Only its owner and the GMs see it.
item-moved =
    .item_given = 🎁 { $target } gets { $thing }
    .passed = 🤝 { $source } → { $target }: { $thing }
    .item_looted = 🎒 { $target } gets { $thing } from { $source }
    .item_used = ✨ { $source } uses up { $thing }
    .item_dropped = 🗑️ { $source } drops { $thing }
    .left = { $name } now has { $count }.

## Refusals

refusal-item-unknown = You have nothing called “{ $typed }”. `/item list` shows your things, and lets you take the party's.
refusal-item-gone = That is no longer there. Open `/item list` again.
refusal-items-too-few = There { $count ->
        [one] is
       *[other] are
    } only { $count }. Ask for that many or fewer.
refusal-items-too-many = Nobody can hold more than { $limit } of one thing. Count it in larger units.
refusal-items-full = One owner can hold { $limit } different things. Drop something, or give it to another.
refusal-items-count = “{ $typed }” is not a count. Type a whole number, such as 3.
refusal-items-same-owner = It is theirs already. Choose somebody else.
