command-search = Search the campaign's posts, rolls and codex
    .words = Names or words, in any form: “what did the ferryman say in March?”
search = 🔎 { $words }
    .go = Go there
    .nothing = Nothing that you can see has all of those words. Try fewer. Ordinary messages are searched only if the bot's admin lets it read them.
refusal-search-empty = There are no words in that. Type a name or a word to look for.
refusal-search-long = That is too many words: a search takes { $limit } letters of them. Keep the rarest.
