## Commands

command-language = Choose the language of the replies that only you see
    .language = The language
command-plain = Cards are blank for you? Get your private replies as plain text
    .on = False brings the cards back
command-quiet = Set the hours in which you are not nudged
    .start = From this hour; the same as end turns them off
    .end = Until this hour
    .timezone = Your city, or an offset such as +3
command-mydata = What the bot keeps about you
command-mydata-export = Get all of it as a file
command-mydata-erase = Erase it

## Cards

erase_data = Erase your data on every server? Your posts, drafts, words and settings are deleted, and your characters retire. Dice, and the names of characters, foes and scenes, stay in their campaigns, tied to nobody. Your priests and faiths are deleted and any duel is lost; priests who follow your faith keep their copy of it. Messages already in Discord stay.
    .confirm = Erase for good
notice-language-set = Your private replies are now in English. Cards that everyone sees stay in the campaign's language.
notice-plain-on = Your private replies are now plain text. To read a card that everyone sees, open it from `/log`, or turn on **Embeds and Link Previews** in Discord's Chat settings.
notice-plain-off = Your private replies are cards again.
notice-quiet-zone = No nudges from { $start }:00 to { $end }:00 in the zone { $zone }, where it is now { $now }. If the clocks change there, your hours follow them.
notice-quiet-offset = No nudges from { $start }:00 to { $end }:00 at { $zone }, where it is now { $now }. An offset ignores summer time: if your clocks change, name your town instead.
notice-quiet-off = You have no quiet hours now.
notice-own-data = Everything that the bot keeps under your id, on every server.{ $count ->
        [1] {""}
       *[other] {" "}It comes in { $count } parts.
    }
notice-data-erased = Your data is erased.

## Refusals

refusal-quiet-ambiguous = “{ $typed }” could mean different times: { $choices }. Pick yours from the suggestions, or type it, such as { $example }.
refusal-quiet-unknown = The bot knows no place or time zone called “{ $typed }”. Name a large town that keeps your time, or type an offset such as `+3`.
