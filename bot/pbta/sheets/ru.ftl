## Cards

pbta-form =
    .playbook = Буклет
    .typed = Впиши название. Список — в /rules.
    .stats = Характеристики
    .preset = Оставь пустым, чтобы взять из буклета.
    .array = Если свои — распредели { $numbers }.
pbta-sheet =
    .moves = Ходы
    .change = Отметить или изменить…
    .which = Что изменилось?
    .tick = Ничего не отмечено
    .public = Изменения увидят все.
pbta-amount =
    .label = Сейчас { $now }. Изменить:
    .hint = +1 или -2 — сдвинуть; 3 или =-1 — задать
    .reason = Почему

## Refusals

refusal-pbta-stat-array = Характеристики нового персонажа — { $numbers } в любом порядке. Распредели их в поле **Характеристики**.
refusal-pbta-amount = «{ $typed }» — не число. `+1` или `-2` сдвигает значение, `3` или `=-1` задаёт его. Отметка — это `1` или `0`.
refusal-pbta-bounds = { $name }: можно от { $least } до { $most }.
