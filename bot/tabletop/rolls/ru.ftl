dice-form =
    .button = Бросок
    .title = Бросок
    .dice = Что бросить
    .hint = 1к20+5, 2к6 или название сохранённого броска
    .comment = Зачем
roll-answers = в ответ на #{ $number }
