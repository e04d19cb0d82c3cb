table-welcome =
    A campaign begins here.
    - **Players:** create a character. A name is enough.
    - **GM:** `/scene open` when you are ready.
    - **Lost?** `/help`.
table-opening = Scene opened · write in this thread to post
table-help = Playing by post
    .newcomer =
        - `/character create` makes a character
        - `/campaign info` shows who is playing
    .applicant =
        - `/sheet` shows the sheet that you sent, to edit or withdraw
        - `/campaign info` shows who is playing
    .player =
        - `/say` posts in your character's voice, `/whisper` to the GM alone
        - `/roll` rolls dice, and so does `[[1d20+Dex]]` inside a post
        - `/sheet` shows your numbers and saved rolls, `/character edit` changes them
        - `/track` marks damage, or whatever else you count
        - `/todo` lists what you owe, `/recap` what you missed
        - `/item list`, `/codex show` and `/search` remember for you
        - `/away` and `/quiet` say when not to wait for you
    .gm =
        - `/desk` has everything that awaits you
        - `/scene open` begins a scene, `/gm masterpost` ends a round
        - `/gm ask` calls for a roll, `/gm adjust` changes any number
        - `/item give` hands out loot, `/codex add` keeps a name or a secret
        - `/gm undo` mends a mistake
        - `/say`, `/whisper`, `/gm note`, `/clock`, `/chronicle`
    .blank = If cards are blank for you, use `/plain`.
    .anywhere =
        { "**" }In any channel:** `/roll`, `/log`, `/language`.
        { "**" }Other games:** `/teleport`, `/rangers`, `/dungeon`, `/priest`, `/circle`.
table-step =
    .invite-players = Players come in by **Join**, on the campaign's card. `/campaign agreement` posts it again.
    .make-character = Create a character to join.
    .approval = Your sheet is with the GM. You will be pinged when they answer.
    .returned = The GM has returned your sheet. Edit it to send it again.
    .todo = Things that the table awaits from you: **{ $count }**.
    .recap = Nobody is waiting for you.
    .desk = Things that await you: **{ $count }**.
    .wait = It is the players' turn. You will be pinged when all have posted.
    .scene = The party is ready. Open a scene with `/scene open`.
