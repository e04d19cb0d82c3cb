## Commands

command-campaign = The campaign in this channel
command-campaign-start = Start a campaign in this channel and become its GM
    .game = What to play; the bot's own game if left out
    .rules = A PbtA game's rules, as a TOML file
    .approval = Have new characters wait for a GM's approval
    .pace = Hours to a round; 48 if left out, 0 for no deadlines
    .name = The campaign's name
    .language = The language of the cards that everyone sees; yours if left out
command-campaign-info = The party, its GMs and the open scenes
command-campaign-edit = GM: change the campaign's name, language or pace
    .approval = Have new characters wait for a GM's approval
    .pace = Hours to a round; 0 for no deadlines
    .free_moves = Let players make a second move in a round without asking
    .name = The new name
    .language = The language of the cards that everyone sees
command-campaign-add-gm = Owner: make somebody a co-GM
    .member = Who
command-campaign-remove-gm = Owner: remove a co-GM; or step down as one
    .member = Who
command-campaign-handover = Owner or server admin: hand the campaign to another GM
    .member = Its new owner

## Cards

campaign =
    .campaign_started =
        A campaign of Kolmogorov World begins here.
        - **Players:** build a hussar, or take a random one.
        - **GM:** approve their sheets, then `/scene open`.
        - **Lost?** `/help` and `/rules`.
    .campaign_edited = The campaign's settings have changed.
    .campaign_imported = The campaign has moved here, with its sheets, scenes and log.
    .campaign_moved = The campaign is played here from now on. Its open scenes have new threads.
    .pace = { $hours ->
            [0] no deadlines
           *[other] { $hours } h to a round
        }
    .free-moves = second moves need no permission
    .language = Cards here are in English
    .join = Create a hussar
    .gms = GM: { $names }
    .party = Party
    .no-party = Nobody yet. Join with `/character create`.
    .scenes = Open scenes
    .no-scenes = None. The GM opens one with `/scene open`.
    .starter =
        A campaign of Kolmogorov World begins here, and its first scene is open in a thread.
        Take a hussar, and you are in it.
gms =
    .gm_added = { $name } is now a co-GM.
    .gm_removed = { $name } is no longer a GM here.
    .handed_over = The campaign is handed over to { $name }.
log-line-campaign_imported = Campaign imported: { $text }
log-line-campaign_moved = Campaign moved: { $text }
log-line-campaign_started = Campaign started: { $text }
log-line-campaign_edited = Campaign edited: { $text }

## Refusals

refusal-too-many-campaigns = A server can have { $limit } campaigns. Ask a GM to delete a finished one with `/campaign delete`.
refusal-campaign-exists = The campaign “{ $name }” is already played here. Start yours in another channel.
refusal-campaign-unchanged = That changes nothing. Give at least one new setting.
refusal-not-owner = Only { $name }, who owns the campaign, can do that{ $admin ->
        [1] , or somebody with Manage Server
       *[0] { "" }
    }. Ask them.
refusal-already-gm = { $name } already has that role. Choose somebody else.
refusal-too-many-gms = A campaign can have { $limit } GMs. Remove one first.
refusal-not-co-gm = { $name } is not a co-GM. An owner leaves by `/campaign handover`.
refusal-bot-as-gm = A bot cannot be a GM. Choose a person.
refusal-rules-not-taken = That game takes no file at the start. For a PbtA game from a file, leave `game` out.
refusal-rules-file-too-large = A file of rules can be { $megabytes } MB at most.

## Games

campaign-approval = a GM approves new characters
refusal-other-game = That belongs to another game, and does not apply in this campaign. `/help` shows what does.
refusal-other-games-option = The option “{ $option }” does not apply in this campaign's game. Send the command without it.
refusal-archive-other-game = That campaign plays a game that this bot does not have: { $game }. Ask the bot's admin to update it.
