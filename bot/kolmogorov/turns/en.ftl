## The GM's sheet

round =
    .no-moves = Nobody has made a move in this round.
    .awaited = Awaited: { $names }
    .picking = has yet to pick
    .changed = Not sent yet: the round has changed since you looked. Your words are kept. Check it, and send.
    .stale = You wrote this for a round that has ended since.
    .masterpost = Masterpost
    .hint = What happens next? Leave this empty to send only your answers.
    .answers = Answers, each after its number
    .write = Write and send
    .draft = Draft
    .edit = Edit
    .send = Send
    .send-answers = Send the answers
    .form-send = Round { $round }: write and send
    .form-keep = Round { $round }: draft
notice-round-sent = The round is closed.
foes-turn = The foes' turn
    .details = Details and Luck…
    .answers = strikes back at #{ $number }
    .awaits = ⏳ Awaits a dodge
    .choose = { $name }: choose
foe-order =
    .attack = ⚔️ { $target } · { $weapon }
    .move = 👣 { $target } · moves to { $band }
    .move-all = 👣 everybody · moves to { $band }
    .blow = ⚔️ { $target }
    .recover = 🩹 recovers
    .wait = 💤 does nothing
    .strikes = { $foe } 💥 { $target } · strikes back at #{ $number }
    .spare = No strike-back at #{ $number } ({ $target })
    .strike = Strike back at #{ $number } ({ $target })
    .change = { $foe }: instead…

## Acting from the board

deed =
    .move = Move
    .attack = Attack
    .sheet = My sheet
    .target = At whom, if at anybody
    .ahead = On { $outcome ->
            [full] 10+
           *[partial] 7–9
        }, I pick
    .later = Leave it empty to pick once you see the dice
    .shot = At whom, and with what
    .distance = Distance: { $band }
reaction = When a foe attacks me…
    .ask = When attacked: ask me
    .dodge = When attacked: dodge
    .defend = When attacked: dodge, then defend
    .take = When attacked: take it
reaction-means =
    .ask = The attack waits for you
    .dodge = Rolled at once; active defence is saved
    .defend = Rolled at once; a miss spends active defence, if you have it
    .take = No dodge, and none of its costs

## Refusals

refusal-round-blank = There is nothing to send. Write the masterpost, or an answer.
refusal-round-no-heading = Begin each answer with its move's number, as in “#12: …”. The rest belongs in the masterpost.
refusal-round-no-such-move = #{ $number } is not a move of this round. Use the numbers that the form gives.
