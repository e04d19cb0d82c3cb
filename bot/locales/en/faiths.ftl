# AD&D priests: a faith of one's own.

command-faith = Faiths of your own, for AD&D priests to follow
command-faith-create = Build a faith in five parts
    .name = What its priests are called, such as Shaman of Thunder
    .deity = Start from the weapons that suit this deity
command-faith-show = Show a faith, or list this server's
    .faith = Which faith
command-faith-edit = Go on building a faith of yours, or revise it
    .faith = Which faith
command-faith-delete = Delete a faith; for its founder or an admin
    .faith = Which faith

faith =
    .requirements = **Requirements:** { $minimums }; { $races }
    .weapons = **Weapons:** { $names }
    .major = **Spheres** ({ $count } spells in all): { $names }
    .minor = **To spell level 3:** { $names }
    .bonus = ✦ 10% more experience from Wisdom 16.
    .found = Found the faith
    .founded = This faith is open to the server's priests: `/priest create`.
    .list = Faiths on this server
    .list-hint = Follow one with `/priest create`, or build your own with `/faith create`.

faith-part =
    .requirements = Requirements
    .weapons = Weapons
    .spheres = Spheres
    .powers = Powers
    .ethos = Ethos

faith-hint =
    .requirements = Who may serve? Every priest needs Wisdom 9, and most deities ask for more.
    .weapons = What does the deity think of bloodshed? Pick the weapons and the armour.
    .spheres = Major access gives a whole sphere, and minor its spells to level 3. Every faith has All.
    .powers = One or two are enough. The bot applies those in the menu; your own are for a GM to rule on.
    .ethos = How must its priests live? Write that, and then found the faith.

faith-menu =
    .races = Races that may serve
    .weapons = Permitted weapons
    .armour = Permitted armour
    .major = Spheres with major access
    .minor = Spheres with minor access
    .powers = Granted powers

faith-armour =
    .any = Any armour and shield
    .natural = Only leather or wooden armour and shields
    .none = No armour or shield

faith-form-requirements = Minimum abilities
    .label = The least scores
    .hint = Strength 14, Constitution 13
faith-form-powers = Powers of your own
    .label = One on each line
    .hint = Calms a storm once a day
faith-form-ethos = Write the ethos
    .name = What its priests are called
    .label = How they must live, and their alignment
    .hint = Always stands in the front rank.

faith-advice = The advice is the article's, and the thresholds are ours. It forbids nothing.
    .many-powers = One or two powers are enough; more outshine other priests.
    .no-powers = It has no powers. One or two make a priest worth playing.
    .wide-arsenal = So wide a choice of weapons calls for fewer spells.
    .warlike = War priests need weakening: few spheres, and one power.
    .peaceful = Priests of peace need strengthening: many spheres, and two powers.
    .weak = With few weapons and few spells, it deserves a second power.
    .vast = It has more spells than the cleric, whose choice should be the widest.

last-word-faith = Delete the faith **{ $name }**? Its priests keep it, but nobody new can follow it.
    .confirm = Delete
notice-faith-deleted = The faith **{ $name }** is deleted.

refusal-faith-unknown = No faith here is called “{ $typed }”. Pick from the suggestions, or see `/faith show`.
refusal-faith-not-built = Nobody here has built a faith called “{ $typed }”. Pick from the suggestions.
refusal-faith-too-many = You have built { $limit } faiths on this server. Make room with `/faith delete`.
refusal-faith-name-taken = There is a faith called { $name } here already. Pick another name; a draft is renamed under **Ethos**.
refusal-faith-minimums-unreadable = “{ $typed }” is not a list of abilities and scores. Write it like `Strength 14, Constitution 13`.
refusal-faith-wisdom = Every priest needs Wisdom { $least }. Ask for that or more.
refusal-faith-own-powers = There is room for { $limit } powers of your own, one on each line. Drop some.
refusal-faith-unchanged = The faith is founded, and nothing has changed since. Follow it with `/priest create`.
refusal-faith-unfinished = The faith is not ready. { $part ->
        [requirements] Under **Requirements**, pick at least one race.
        [spheres] Under **Spheres**, pick at least one.
       *[ethos] Under **Ethos**, write how its priests must live.
    }
