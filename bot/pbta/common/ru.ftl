game-pbta = Игра на PbtA: из файла с правилами или наш небольшой пример
pbta-welcome =
    Здесь начинается кампания.
    - **Игрокам:** создайте персонажа. Ходы описаны в `/rules`.
    - **Мастеру:** когда всё готово — `/scene open`.
    - **Что-то непонятно?** `/help`.
pbta-help =
    .newcomer =
        - `/character create` — создать персонажа
        - `/rules` — ходы и буклеты
        - `/campaign info` — кто здесь играет
    .applicant =
        - `/sheet` — твой отправленный лист: его можно изменить или отозвать
        - `/rules` — ходы и буклеты
        - `/campaign info` — кто здесь играет
    .player =
        - `/move` — сделать ход; в посте хватит его названия в `[[…]]`
        - `/say` — пост от лица персонажа, `/whisper` — только мастеру
        - `/sheet` — твой лист и отметки в нём, `/rules` — как работает ход
        - `/todo` — чего от тебя ждут, `/recap` — что было без тебя
        - `/item list`, `/codex show` и `/search` всё помнят за тебя
        - `/away` и `/quiet` — когда тебя не ждать
    .gm =
        - `/desk` — всё, что ждёт тебя
        - `/scene open` открывает сцену, `/gm masterpost` завершает круг
        - `/gm ask` — попросить о броске, `/gm adjust` — изменить любое число
        - `/gm correct` и `/gm undo` — исправить ошибку
        - `/house move`, `/house playbook` и `/house upload` — изменить правила
        - `/say`, `/whisper`, `/gm note`, `/clock`, `/codex add`, `/chronicle`
pbta-value =
    .marked = { $name }: **отмечено**
    .cleared = { $name }: **отметка снята**
    .learned = новый ход — **{ $name }**
    .advance = ⭐ пора расти
pbta-effect =
    .restore = { $name } — в норму
    .mark = отметка «{ $name }»
    .clear = снимает отметку «{ $name }»
    .target = цели: { $what }
pbta-edge = { $edge ->
        [1] с преимуществом
       *[other] с помехой
    }
suggestion-pbta-move = { $name } · +{ $stats }
suggestion-pbta-advantage = { $name }, с преимуществом
suggestion-pbta-disadvantage = { $name }, с помехой

## Refusals

refusal-pbta-no-move = В этой игре нет хода «{ $typed }». Список — в `/rules`, а мастер может добавить ход через `/house move`.
refusal-pbta-no-playbook = В этой игре нет буклета «{ $typed }». Список — в `/rules`.
refusal-pbta-no-stat = В этой игре нет характеристики «{ $typed }». Есть такие: { $stats }.
refusal-pbta-no-value = В листе нет строки «{ $typed }». Выбери из подсказок или в меню под `/sheet`.
refusal-pbta-stats-unreadable = Не получилось прочитать характеристики. Напиши каждую по одному разу с целым числом — или только числа, в таком порядке: { $stats }.
refusal-pbta-stats-bounds = Характеристика или поправка — это число от −{ $most } до +{ $most }.
refusal-pbta-stat-score = { $name } { $number } — это +{ $number } к броску. Впиши не само значение, а модификатор, например `+2`. Если ошибки нет, задай это число потом через `/track`.
refusal-pbta-not-a-stat = В этом поле — только характеристики: { $stats }. «{ $typed }» можно задать потом, в меню под `/sheet`.
