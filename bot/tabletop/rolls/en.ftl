dice-form =
    .button = Roll
    .title = A roll
    .dice = What to roll
    .hint = 1d20+5, 1d20 adv, or a saved roll's name
    .comment = What it is for
roll-answers = in answer to #{ $number }
