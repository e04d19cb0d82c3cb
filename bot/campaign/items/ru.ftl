## Commands

command-item = Вещи: трофеи, деньги и снаряжение
command-item-give = Дать вещь: мастер выдаёт что угодно, игрок — только своё
    .name = Любое название; оружие и бронежилет из правил сразу действуют в бою
    .to = Персонажу или отряду
    .count = Сколько; по умолчанию 1
    .note = Заметка, которая останется при вещи
command-item-list = Твои вещи и общие: взять, отдать, потратить, выбросить
    .character = Чьи вещи, если не твои

## Cards

suggestion-party = Отряд
items = Вещи
    .none = Пока пусто.
    .choose = Взять, отдать, потратить…
    .others = Чужие вещи…
item =
    .take = Взять
    .give = Отдать…
    .use = Потратить
    .drop = Выбросить
    .back = ← К списку
    .count = Сколько? Всего: { $count }
    .why = На что (необязательно)
    .secret = Вещь получена в приватной сцене: её видят только владелец и мастера.
item-moved =
    .item_given = 🎁 { $target } получает: { $thing }
    .passed = 🤝 { $source } → { $target }: { $thing }
    .item_looted = 🎒 { $target } получает трофей: { $thing } ({ $source })
    .item_used = ✨ { $source } тратит: { $thing }
    .item_dropped = 🗑️ { $source } выбрасывает: { $thing }
    .left = { $name } · теперь в наличии: { $count }.

## Refusals

refusal-item-unknown = У тебя нет вещи «{ $typed }». Твои вещи — в `/item list`; там же можно взять общие.
refusal-item-gone = Этой вещи уже нет на месте. Открой `/item list` заново.
refusal-items-too-few = В наличии только { $count }. Укажи столько же или меньше.
refusal-items-too-many = Одинаковых вещей может быть не больше { $limit }. Считай в единицах покрупнее.
refusal-items-full = У одного владельца может быть до { $limit } разных вещей. Выброси что-нибудь или отдай другому.
refusal-items-count = Вместо «{ $typed }» нужно целое число, например 3.
refusal-items-same-owner = Вещь и так у этого владельца. Выбери другого.
