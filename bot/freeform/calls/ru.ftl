## Cards

free-call = Нужен бросок
    .owing = Ждём броска: { $names }
    .done = Уже есть бросок: { $names }
    .excused = Бросок не нужен: { $names }
    .roll = Бросить
    .other = Изменить бросок
    .owed = { $name }: нужен бросок по #{ $number }
    .roll-for = Бросить за игрока
    .waive = Не бросать
    .waived = { $name }: бросок по #{ $number } не нужен

## Refusals

refusal-call-not-owed = По #{ $number } от тебя броска не ждут. Чего ждут, покажет `/todo`.
refusal-calls-too-many = { $name }: несделанных бросков уже { $limit }. Разобраться с ними поможет `/gm player`.
