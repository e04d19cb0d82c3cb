## Commands

command-codex = The campaign's people, places, goals, debts and clues
command-codex-add = Begin a page, or add to one
    .title = Its title; a known one adds to that page
    .text = What to remember; leave it out to write in a form
    .secret = A GM's page is hidden until revealed; a player's is a private note
    .topic = What kind of page it is
    .gm_text = GM: a part that players never see
    .image = A picture for it
command-codex-show = Read a page, or list them all
    .title = Which page

## Cards

suggestion-page = { $name }{ $shelf ->
        [person] { " " }· person
        [place] { " " }· place
        [goal] { " " }· goal
        [debt] { " " }· debt
        [clue] { " " }· clue
        [notes] { " " }· my note
       *[other] { "" }
    }
topic =
    .person = Person
    .place = Place
    .goal = Goal
    .debt = Debt
    .clue = Clue
    .other = Page
shelf =
    .all = Everything
    .person = People
    .place = Places
    .goal = Goals
    .debt = Debts
    .clue = Clues
    .other = Other pages
    .notes = My notes
settled =
    .goal = Goal reached
    .debt = Debt paid
codex = Codex
    .empty = No pages yet. Begin one with `/codex add`, or open a post's menu: **Apps → More → Save to the codex**.
    .open = Read a page…
    .shelves = Show only…
    .blank = Nothing is written here yet.
    .source = The post
    .for-gms = For GMs
    .voice = You can speak as them: choose this name as the `speaker` of `/say`.
    .unwritten = There is no page under this name yet. `/codex add` begins one.
    .note = 🔒 Only you can open this note. It is in no chronicle, but it is in the GM's export file.
    .secret = 🤫 Secret
    .known-to = known to { $names }
    .confided = 🤫 Not everybody at the table knows this.
    .index = ← Codex
    .read = Read
    .write = Write
    .remove = Remove
    .keep = Keep it
    .reopen = Open it again
    .reveal = Reveal to…
    .everybody = Everybody
    .topic = File under…
    .remove-page = Remove “{ $name }” from the codex? A GM can undo that.
    .remove-note = Remove your note “{ $name }”? That cannot be undone.
page-form = A page of the codex
    .name = Title
    .known = A known title adds the post to that page
    .text = Your part of the page
    .gm_text = For GMs only
page-news =
    .page_added = { $topic ->
            [goal] A new goal
            [debt] A new debt
           *[other] New in the codex
        }: { $name }
    .page_revealed = A secret is out: { $name }
    .confided = { $to } learns a secret: { $name }
    .page_settled = { $topic ->
            [goal] Goal reached
           *[debt] Debt paid
        }: { $name }
    .page_reopened = Open again: { $name }
    .page_edited = ✏️ Changed in the codex: { $name }
    .page_removed = 🗑️ Removed from the codex: { $name }

## Refusals

refusal-page-unknown = No page is called “{ $typed }”. `/codex show` lists them, and `/search` looks inside them.
refusal-page-gone = There is no such page for you to read. `/codex show` lists those that are.
refusal-page-changed = The page has changed since this card was drawn. Open it again with `/codex show`.
refusal-page-known = They know it already. Open the page again to see who does not.
refusal-page-not-yours = That is for a GM, or for whoever began the page while it is theirs alone. You can still write your own part.
refusal-page-too-long = One person's part of a page holds { $limit } characters. Go on under a new title.
refusal-page-crowded = A page has room for { $limit } writers. Go on under a new title.
refusal-page-picture-secret = Players can read that page, and would see its picture. Give the secret one another title.
refusal-codex-full = There is room for { $limit } pages. Remove one first.
refusal-goal-rewarded = This goal has had its reward. To give another level, use `/gm level`.
notice-post-saved = Saved to the codex.
