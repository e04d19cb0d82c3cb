## Commands

command-track = Изменить шкалу или число в листе своего персонажа, например хиты
    .value = Что изменить
    .amount = +1 или -2 — изменить на столько; 3 или =-1 — установить
    .reason = Причина; её увидят все
    .maximum = Изменить максимум, а не остаток
    .character = У кого, если персонажей у тебя несколько

## Cards

character =
    .create = Создать персонажа
    .new = Новый персонаж
    .editing = Изменить персонажа
    .resending = Правка прежнего листа
    .replaces = Форма заменит лист «{ $name }». Ещё одного персонажа можно создать после одобрения.
    .edit = Изменить
    .sheet = Лист
    .blank = В листе пока пусто.
    .saved = Сделать сохранённый бросок…
    .others = Другие твои персонажи…
    .which = Кого из персонажей изменить?
    .play-as = Играть: { $name }
    .chosen = действует по умолчанию
    .retire-which = Кто выходит из игры? Лист и посты останутся.
    .retired = вне игры
    .retire = Вывести из игры
    .retire-question = **{ $name }** выходит из игры? Лист и посты останутся.
    .returned = Лист вернулся с замечанием. Поправь его, и он снова уйдёт мастеру.
    .over = уже не ждёт одобрения
    .withdraw = Отозвать лист
    .admit = Одобрить
    .decline = Вернуть с замечанием
    .decline-why = Что нужно поправить?
character-event =
    .character_joined = { $name } вступает в игру
    .character_applied = { $name }: лист на проверку мастеру
    .character_admitted = { $name } вступает в игру: лист одобрен
    .character_declined = { $name }: лист возвращён на доработку
    .character_withdrawn = { $name }: лист отозван игроком
    .character_retired = { $name } выходит из игры
    .character_chosen = { $name } теперь действует по умолчанию
    .sheet_edited = { $name }: лист изменён
sheet-form =
    .name = Имя
    .description = Описание
    .portrait = Портрет
    .link = Ссылка на лист
    .numbers = Числа, шкалы и сохранённые броски
sheet-hint =
    .name = Остальное можно не заполнять
    .description = Всё, что стоит знать другим игрокам
    .portrait = Ссылка на картинку
    .link = Если ведёшь его в другом месте
    .numbers =
        Сила 3, Ловкость -1
        Хиты 12/12
        Меч: 1к20+Сила; 1к8+Сила
notice-character-applied = Лист у мастера. Когда придёт ответ, бот тебя позовёт.
notice-character-resent = Новый лист у мастера. Он заменил прежний: **{ $old }** (запись #{ $number } в `/log`). Когда придёт ответ, бот тебя позовёт.
notice-character-joined-instead = { $name } вступает в игру. Этот лист заменил прежний: **{ $old }** (запись #{ $number } в `/log`).
notice-character-withdrawn = Лист отозван. Новый персонаж: `/character create`.
notice-character-retired = { $name } выходит из игры. Новый персонаж: `/character create`.

## Refusals

refusal-sheet-nameless = Персонажу нужно имя.
refusal-sheet-name-taken = Имя { $name } в отряде уже занято. Выбери другое.
refusal-sheet-link = Ссылка на лист не подошла. Укажи один адрес вроде `https://example.com/sheet` или оставь поле пустым.
refusal-sheet-party-full = Персонажей в кампании может быть не больше { $limit }. Освободить место: `/character retire`.
refusal-sheet-too-many = Персонажей у одного игрока может быть не больше { $limit }. Освободить место: `/character retire`.
refusal-sheet-changed = Пока форма была открыта, лист изменился, поэтому ничего не сохранено. Открой её заново.
refusal-sheet-ruled-on = Этот лист уже не ждёт одобрения. Те, что ждут, покажет `/desk`.
refusal-sheet-not-waiting = Этот лист уже не ждёт одобрения, отзывать нечего. Твой нынешний лист покажет `/sheet`.
refusal-sheet-not-sender = Отозвать лист может только его игрок. Мастер может вернуть его с замечанием.
refusal-sheet-not-editor = Это лист другого игрока. Твой откроет `/character edit`.
refusal-sheet-not-editable = Этот лист уже одобрен, отозван или заменён, править здесь нечего. Твой нынешний лист покажет `/sheet`.
refusal-sheet-sent-since = Пока форма была открыта, мастеру ушёл другой твой лист. Она заменила бы его, поэтому ничего не сохранено. Тот лист откроет `/character edit`.
refusal-sheet-settled-since = Пока форма была открыта, лист одобрили или отозвали, поэтому ничего не сохранено. Твой нынешний лист покажет `/sheet`.
refusal-sheet-undo-rival = Вернуть этот лист не получится: вместо него у игрока уже есть другой, #{ $number }. Сначала отмени ту запись.
refusal-sheet-line = Не получается разобрать «{ $line }». Число пишется так: `Сила 3`, шкала — `Хиты 9/12`, сохранённый бросок — `Меч: 1к20+Сила; 1к8`, каждый бросок с новой строки. Остальное можно вписать в описание.
refusal-sheet-score = В «{ $line }» два числа. Оставь то, которое прибавляется к броску: `{ $instead }`.
refusal-sheet-run-on = Непонятно, «{ $line }» — это одно значение или два. Напиши `{ $one }` или `{ $two }`.
refusal-sheet-roll-lacks = В броске «{ $name }» есть «{ $typed }», а в листе такого значения нет. Добавь строку вроде `{ $typed } 2`.
refusal-sheet-track = { $name }: нужно значение от 0 до { $most }. В шкале сначала идёт остаток, потом максимум: `9/12`.
refusal-sheet-name-twice = «{ $name }» встречается в листе дважды. У каждого числа, шкалы и броска должно быть своё название.
refusal-sheet-name-too-long = «{ $name }» — слишком длинное название. Знаков в нём может быть не больше { $limit }.
refusal-sheet-name-reserved = В броске «{ $name }» не отличить от костей или служебного слова. Выбери другое название.
refusal-sheet-too-full = Столько в лист не поместится. Предел: чисел и шкал — { $values }, сохранённых бросков — { $rolls }, знаков всего — { $length }.
refusal-sheet-number-too-large = Числа в листе не могут быть больше { $limit }.
refusal-sheet-amount = «{ $typed }» — не число. `+1` или `-2` меняет значение на столько, `3` или `=-1` задаёт его.
refusal-sheet-no-maximum = { $name } — просто число, максимума у него нет.
refusal-sheet-unchanged = Это ничего не меняет. Шкала не опускается ниже нуля и не поднимается выше максимума.
refusal-sheet-lacks = В листе нет значения «{ $typed }». { $count ->
        [0] Числа и шкалы добавляет `/character edit`.
       *[other] Там есть: { $names }. Добавить новое: `/character edit`.
    }
refusal-sheet-none = Этот бросок делается без листа персонажа, поэтому «{ $typed }» взять неоткуда. Впиши само число.
refusal-sheet-number-alone = { $name } — это число, к нему нужны кости: `{ $instead }`. Чтобы бросать по названию, сохрани такой бросок через `/character edit`.
