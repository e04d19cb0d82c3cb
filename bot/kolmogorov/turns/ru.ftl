## The GM's sheet

round =
    .no-moves = В этом круге ходов ещё не было.
    .awaited = Ждём: { $names }
    .picking = выбор ещё не сделан
    .changed = Пока не отправлено: в круге что-то изменилось. Текст сохранён — проверь и отправляй.
    .masterpost = Мастерпост
    .hint = Что происходит дальше? Оставь пустым, чтобы отправить только ответы.
    .answers = Ответы, каждый после своего номера
    .write = Написать и отправить
    .draft = Черновик
    .edit = Править
    .send = Отправить
    .send-answers = Отправить ответы
    .form-send = Круг { $round }: написать и отправить
    .form-keep = Круг { $round }: черновик
notice-round-sent = Круг завершён.
foes-turn = Ход противников
    .details = Подробности и Удача…
    .answers = в ответ на #{ $number }
    .awaits = ⏳ Ждём уклонения
    .choose = { $name }: выбрать
foe-order =
    .attack = ⚔️ { $target } · { $weapon }
    .move = 👣 { $target } · новая дистанция: { $band }
    .move-all = 👣 до всех · новая дистанция: { $band }
    .recover = 🩹 приходит в себя
    .wait = 💤 выжидает
    .strikes = { $foe } 💥 { $target } · в ответ на #{ $number }
    .spare = Не бить в ответ на #{ $number } ({ $target })
    .strike = Ударить в ответ на #{ $number } ({ $target })
    .change = { $foe }: изменить…

## Acting from the board

deed =
    .move = Ход
    .attack = Атака
    .sheet = Мой лист
    .target = Цель, если она нужна
    .ahead = На { $outcome ->
            [full] 10+
           *[partial] 7–9
        } выбираю
    .later = Оставь пустым, чтобы выбрать после броска
    .shot = Цель и оружие
reaction = Когда меня атакуют…
    .ask = При атаке: спросить меня
    .dodge = При атаке: уклониться
    .defend = При атаке: уклонение и защита
    .take = При атаке: принять удар
reaction-means =
    .ask = Атака дождётся твоего решения
    .dodge = Бросок сразу; активная защита не тратится
    .defend = Бросок сразу; при провале тратится активная защита, если она есть
    .take = Без уклонения и без платы за него

## Refusals

refusal-round-blank = Отправлять нечего. Напиши мастерпост или хотя бы один ответ.
refusal-round-no-heading = Начинай каждый ответ с номера хода, например «#12: …». Всё остальное пиши в мастерпосте.
refusal-round-no-such-move = В этом круге нет хода #{ $number }. Используй номера из формы.
