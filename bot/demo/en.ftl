## Cards

demo-ready = The demo is at { $url } (Ctrl+C stops it).
demo-bar =
    .member = Who you are
    .channel = Channel or thread
    .skip = +1 day
    .restart = Restart bot
    .hint = Type / for commands; /help is a good start.
    .stopped = The demo has stopped.
demo =
    .server = Tambov Hussars
    .channel = wild-field
    .spare-channel = free-table
    .gm = GM
    .first = Player 1
    .second = Player 2
    .newcomer = Newcomer
