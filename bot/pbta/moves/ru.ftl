## Cards

pbta-move =
    .make = Ход
    .pick = **Выбери { $count } { $count ->
            [one] вариант
            [few] варианта
           *[other] вариантов
        }**
    .pick-awaits = **☑️ { $name }: выбери { $count } { $count ->
            [one] вариант
            [few] варианта
           *[other] вариантов
        }**
    .to-pick = Выбрать…
    .spend = Потратить запас
    .spent = { $move }: трата запаса
    .spent-bare = Трата запаса
    .read = Ход целиком
    .answer = Мастер: ответить
    .answered = есть ответ
    .corrected = исправлено
    .settled = бросок мастера
    .called = по просьбе #{ $number }
    .capped = всего по правилам выходит только { $amount }
    .conditions = Отмечено, но не учтено: { $names }
    .correction = Исправление #{ $number }, кости те же
pbta-move-form =
    .move = Ход
    .text = Что ты делаешь и говоришь
    .stat = Характеристика
    .target = На кого
    .modifier = Поправка к броску
pbta-move-about =
    .move = Прибавки из листа бот добавит сам
    .text = Это увидят все, над результатом
    .stat = Только если ход даёт выбор
    .target = Только если у хода есть цель
    .modifier = Например: +1, -2, преимущество или помеха
pbta-call =
    .line = Нужен бросок: { $move }
    .owing = Ждём броска: { $names }
    .any = характеристика на выбор
    .done = Уже есть бросок: { $names }
    .roll = Бросить
    .no-stat = Без характеристики
    .whom = Для хода **{ $move }** нужна цель. Выбери её, и бот бросит кости.
pbta-hold =
    .left = **{ $move }** · запас **{ $count }**
    .spend = Потратить 1: { $move }
pbta-answer = Ответ на #{ $number }: { $name }
    .label = Что из этого выходит?
suggestion-pbta-unanswered = #{ $number } · { $name } · { $move }
notice-pbta-hold-spent = Этот запас исчерпан.

## Refusals

refusal-pbta-which-stat = Для хода **{ $move }** нужна характеристика: { $stats }. Выбери её в параметрах команды, а в посте допиши через плюс.
refusal-pbta-not-known = { $name }: в листе нет хода **{ $move }**. Добавить его можно в меню под `/sheet`.
refusal-pbta-needs-ally = Ход **{ $move }** направлен на другого персонажа. Укажи цель, а в посте напиши имя после хода.
refusal-pbta-needs-target = Ход **{ $move }** направлен на персонажа. Укажи цель, а в посте напиши имя после хода.
refusal-pbta-no-edge = В этой игре часть костей и так отбрасывают или перебрасывают, поэтому бот не может добавить преимущество или помеху.
refusal-pbta-no-hold = { $name }: этого запаса не осталось.
refusal-pbta-not-rolled = Ход **{ $move }** делают без броска. Если бросок всё же нужен, укажи характеристику.
refusal-pbta-rolled-already = Твой бросок уже сделан.
refusal-pbta-picked-already = Вариант «{ $option }» уже выбран. Бросок в силе, всё выбранное видно на его карточке.
refusal-pbta-no-picks-left = В этом ходе выбирать больше нечего. Бросок в силе, всё выбранное видно на его карточке.
refusal-pbta-option-gone = Такого варианта у хода больше нет, поэтому ничего не сделано. Действующие кнопки — на карточке хода.
refusal-pbta-npc-move = Ходы делают персонажи игроков. За персонажа мастера можно бросить кости, например `[[2к6]]`.
refusal-pbta-no-such-move = #{ $number } — не ход, или он отменён. Список — в `/log`.
refusal-pbta-correct-unrolled = В #{ $number } не было броска, исправлять нечего. Отменить можно через `/gm undo`.
refusal-pbta-correct-nothing = Так ничего не изменится. Укажи верную характеристику, преимущество, штраф или цель.
refusal-pbta-correct-spent = { $name }: то, что дал прежний результат, с тех пор изменилось ({ $what }). Сначала отмени это или поправь лист через `/gm adjust`.
refusal-pbta-call-lapsed = Правила изменились, и такого броска в них больше нет. Делать его не нужно.
refusal-pbta-needs-no-target = «{ $typed }» — не персонаж игрока, а ходу **{ $move }** цель и не нужна. Сделай ход без неё, а противника назови в описании.
