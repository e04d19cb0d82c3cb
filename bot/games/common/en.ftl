## Commands

command-games = Minigames: your matches, leaderboards, and where they may be played
command-games-mine = Your unfinished matches; bring one's card back
command-games-top = This server's leaderboard
    .game = The game
command-games-channels = Where games are allowed on this server
command-games-allow = Admin: allow games in a channel
    .channel = Which channel; this one if left out
    .everywhere = In every channel, replacing all earlier rules
command-games-forbid = Admin: forbid games in a channel
    .channel = Which channel; this one if left out
    .everywhere = In every channel, replacing all earlier rules

## Cards

lobby =
    .seats = Seats taken: { $taken } of { $most }{ $least ->
        [1] {""}
       *[other] {" "}(at least { $least } to start)
    }
    .host = { $time ->
        [0] { $name } hosts but is not here, so anybody seated may set it up and start.
       *[other] { $name } hosts: the settings and the start are theirs. If they go quiet, anybody seated may start from <t:{ $time }:f>.
    }
    .closed = Everybody has left, so the lobby is closed.
    .settings = Change a setting
    .give-up = Give up one of your seats
    .timer = Turn timer: { $hours ->
        [0] none
       *[other] { $hours } hours
    }
    .join = Join
    .leave = Leave
    .start = Start
    .more = One more seat for me
    .add = Add a computer
    .remove = Remove one
match =
    .computer = Computer { $number }
    .stand-in = Computer (for { $name })
    .help = How to play
    .fine-print = The fine print
    .resign = Resign
    .again = Play again
    .back = Take my seat back
    .your-turn = Your turn
    .over = The match is over
    .away = 🌙 { $name } is away until { $until }.
    .unearned = { $name } was not in the seat at the end, so the win is not theirs.
    .loses = ⚠️ **That move loses at once.**
    .loses-question = Pick another, or confirm it below.
    .confirm = Do it and lose
    .play-on = Play on
    .resign-question = Resign? It counts as a loss, and cannot be undone.
    .resign-replaced = Resign? It counts as a loss, and the computer plays on in your seat.
    .abandoned = Nobody is left to play, so the match is over.
    .deadline = The turn's time runs out <t:{ $time }:R>.
match-note =
    .late = ⏰ { $name } ran out of time, so the computer played that turn.
    .away = ⏰ { $name } ran out of time, and is still not here. The computer keeps the seat until they take it back.
    .forfeit = ⏰ { $name } ran out of time.
    .left_behind = 🎲 The others have started the match while { $name } was not here. The seat is still theirs.
    .back = 👋 { $name } is back.
    .resigned = 🏳️ { $name } has resigned.
    .replaced = 🏳️ { $name } has resigned, and the computer takes the seat.
match-gist =
    .late = { $name } missed a turn
    .away = the computer has the seat of { $name }
    .left_behind = started without { $name }
    .turn = { $names } to play
match-reminder = ⏰ **{ $game }**: your time for this turn runs out <t:{ $time }:R>.
    .gist = Your turn ends soon
    .computer = After that, the computer plays it for you.
    .stakes = **After that you forfeit, and lose what is at stake.**
    .away = Cannot play for a while? Say so with `/away`.
    .show = Bring the card here
match-history = Since your last turn
    .open = Catch up
    .empty = Nothing has happened.
    .cut = Earlier moves are no longer kept.
    .earlier = Earlier
    .later = Later
left-match = While you are away
    .lobby = { $game }: the others may start without you.
    .stood-in = { $game }: the computer plays for you. If the match ends meanwhile, you cannot win it.
    .paused = { $game }: your timer does not start before { $until }. A match waits 14 days at most.
    .kept = { $game }: your seat is kept, and its next card says that you are away.
match-list = Your matches
    .empty = You have no unfinished matches on this server.
    .resume = Post a match's card here
    .lobby = in the lobby
    .your-turn = your turn
    .waiting = waiting for others
    .stood-in = the computer has your seat
    .moved = last move { $time }
    .moves = { $moves ->
        [0] no move yet
        [one] { $moves } move
       *[other] { $moves } moves
    }
leaderboard = { $game }: the leaders
    .empty = Nobody has a ranked win here yet. Be the first: `/{ $game }`.
    .line = { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $played } { $played ->
        [one] game
       *[other] games
    } · best score { $best }
    .winless = { $name }: no win yet in { $played } { $played ->
        [one] game
       *[other] games
    }
game-channels =
    .allowed = { $count ->
        [0] Games are allowed in every channel.
       *[other] Games are allowed everywhere except { $channels }.
    }
    .forbidden = { $count ->
        [0] Games are forbidden in every channel.
       *[other] Games are allowed only in { $channels }.
    }
    .note = A thread follows its channel unless it has its own rule. Admins change this with `/games allow` and `/games forbid`.

## Refusals

refusal-games-need-server = Games are played on servers. Run the command in a server's channel.
refusal-games-forbidden = An admin has switched games off in this channel. `/games channels` shows where they are allowed, and `/games mine` brings a match there.
refusal-not-games-admin = Only someone with **Manage Server** decides where games are allowed. Ask an admin.
refusal-match-gone = That match is not on this server. `/games mine` lists yours.
refusal-match-over = That match is over. `/games mine` lists those that are not.
refusal-match-moved-on = The match has moved on since that card was drawn, so this click did nothing. If you tapped twice, the first tap counted. Use the newest card, or get a fresh one from `/games mine`.
refusal-match-elsewhere = That match is played in <#{ $channel }>. Ask for its card there, or ask { $name } to move it.
refusal-not-in-match = This is somebody else's match. Start your own with `/{ $game }`.
refusal-not-your-turn = It is not your turn. You will be pinged when it is.
refusal-illegal-action = That cannot be done now. Pick something that the newest card offers.
refusal-seat-away = The computer is playing for you. Press **Take my seat back** first.
refusal-seat-not-away = The computer is not holding a seat for you, so there is nothing to take back.
refusal-not-seated = You have no seat in this match, so there is nothing to give up.
refusal-not-your-seat = That seat is somebody else's. Pick one with your name on it.
refusal-not-host = Only the host, { $name }, can do that. If they are away or silent for a day, anybody seated can.
refusal-already-seated = You already have your place. Wait for the host to start.
refusal-role-taken = Somebody has just taken that. Pick another.
refusal-lobby-closed = This lobby has closed. `/games mine` lists your matches.
refusal-lobby-open = A lobby for the next game is already open: { $link }
    Play there, or open a separate one with `/{ $game }`.
refusal-lobby-changed = The lobby changed just before your click, so it did nothing. Look at the card, and press again if you still need to.
refusal-lobby-full = All { $seats } seats are taken. Wait for one to be freed, or open a lobby of your own.
refusal-lobby-short = The game needs at least { $seats } seats filled. Invite somebody, or add a computer if the lobby offers one.
