command-campaign-agreement = GM: post the campaign's card, with its pitch, its pace and what is kept out
command-xcard = Ask the table, without your name, to stop or to steer away from something
    .about = What to steer away from; leave it out to ask for a stop
    .stop = Whether play should stop, rather than only steer away
agreement = The table's agreement
    .pitch = The pitch
    .rhythm = Expected pace
    .kept_out = Kept out of this game
    .join = Join
    .edit = Edit the agreement
agreement-hint =
    .pitch = What the campaign is about, and in what tone
    .rhythm = A post a day, weekends off
    .kept_out = What nobody here wants to meet, or wants kept off screen
x-card = X-card
    .how =
        You can ask the table to stop, or to steer away from what is happening. The bot posts it here without your name, and does not record who asked.
        To say what it is about, or to ask in a scene, use `/xcard` there.
    .ask-stop = Stop
    .ask-steer = Steer away
    .stop = ✋ Somebody asks to stop
    .steer = ✋ Somebody asks to steer away
    .means = No reason is owed, and nobody asks who it was. The GM says how to go on.
notice-x-card = It is posted without your name, and the GM is called. The bot has not recorded who asked.
