## Dice and damage

wounds = { $wounds ->
        [0] без повреждений
        [one] { $wounds } повреждение
        [few] { $wounds } повреждения
       *[many] { $wounds } повреждений
    }
damage-total = Урон { $dice }d6: { wounds }
damage-dealt = Выпало { $wounds }
damage-armour = Броня { $armour }
damage-stopped = поглощено { $wounds }
damage-critical = { $count ->
        [1] Критическое попадание
       *[other] Критических попаданий: { $count }
    }
damage-penetrations = { $count ->
        [1] Проникающий эффект
       *[other] Проникающих эффектов: { $count }
    }
piercing = ББ { $piercing }
penetration = 🎯 На четвёрке: { $effect }
non-lethal = нелетальное
band =
    .melee = рукопашная
    .near = ближняя
    .far = дальняя
    .out = вне досягаемости
secret = тайный
    .hidden = Тайный бросок.
    .look = Посмотреть

## Moves

outcome =
    .full = полный успех
    .partial = успех, но не даром
    .miss = провал
range =
    .full = **10+:**
    .partial = **7–9:**
    .miss = **6 и меньше:**
modifier =
    .player = обстановка
    .gm = от мастера
    .given = { $move } ({ $giver })
    .unwieldy = оружие палаша
move =
    .settled = за игрока решил мастер
    .corrected = исправлено
    .might = { $amount } мощь
    .unused = Не в счёт (одно преимущество, один штраф): { $modifiers }
    .swapped = Характеристику заменила черта «{ $trait }».
    .saved = Черта «{ $trait }» превращает провал в 7–9.
    .extra-pick = Черта «{ $trait }» даёт ещё один выбор.
    .amplified = Черта «{ $trait }» усиливает результат на 1.
    .lucky = Удача превращает { $total } в 10+.
    .pick = **Осталось выбрать: { $count }**
    .weapons = Урон брось через `/damage`:
    .luck = Удача: сделать 10+
    .answer = Мастеру: ответить
    .answered = мастер ответил
    .requested = по просьбе #{ $number }
    .strike-back = Мастеру: ответный удар
    .riposte = Ответ противника — на карточке #{ $number }.
    .lapsed = Продолжения не будет: для гусара или его цели бой окончен.
    .unneeded = Больше не нужно.
left-to-gm = ✒️ Это решает мастер, а не бот.
request = { $name }: { $move }
    .author = Мастер просит бросок
    .how = Нажми кнопку или сделай `/move`, чтобы добавить свой текст.
    .rolled = Бросок сделан: #{ $number }
hit =
    .target = Цель: { $name }
    .harmless = Обошлось.
    .empty = В палаше никого, так что Дыхание удар не смягчает.
    .shrugged = **{ $name }** тратит Удачу, и попадания как не бывало.
    .due = { $names } — нужен ход «**{ $move }**»
    .luck = Удача: отменить попадание
    .summons = На карточке #{ $number } — новое попадание.
    .shield = На карточке #{ $number } товарищ вот-вот получит удар. Можно закрыть его собой.
change =
    .withdrawn = без { $amount } к следующему броску
    .unshaken = встряска снята
    .forward = **{ $amount }** к следующему броску
    .lent = **{ $amount }** к следующему броску, кроме вынужденных
    .boarded = садится в палаш «{ $mech }»
    .left = покидает палаш «{ $mech }»
    .shaken = без ходов до мастерпоста
    .level = Уровень
    .maximum = { $track } (макс.)
    .cleared = снято: { $affliction }
    .moved = { $foe } → { $band }
    .felled = **выбывает из боя**

## The GM

campaign =
    .campaign_started =
        Здесь начинается кампания по Kolmogorov World.
        - **Игрокам:** соберите гусара или возьмите случайного.
        - **Мастеру:** прими листы, затем `/scene open`.
        - **Есть вопросы?** `/help` и `/rules`.
    .campaign_edited = Настройки кампании изменены.
    .campaign_imported = Кампания переехала сюда вместе с листами, сценами и журналом.
    .pace = { $hours ->
            [0] без сроков
           *[other] круг — { $hours } ч
        }
    .free-moves = второй ход без спроса
    .language = Карточки здесь на русском
    .join = Создать гусара
    .gms = Мастер: { $names }
    .party = Партия
    .no-party = Пока никого. Записаться: `/character create`.
    .scenes = Открытые сцены
    .no-scenes = Пока нет. Мастер открывает их через `/scene open`.
    .starter =
        Здесь начинается кампания по Kolmogorov World, и первая сцена уже открыта в ветке.
        Бери гусара — и ты в игре.
scene =
    .opened = Сцена открыта · ходы через /move
    .closed = Конец сцены: { $title }
masterpost = Мастерпост · { $name }
    .closes = конец круга { $round }
freed = Снова можно ходить: { $names }
answer = Ответ мастера · { $name }
    .about = на #{ $number }, { $name }: { $move }
adjusted = ⚖️ Решение мастера
level-granted = Новый уровень
new-trait = Новая черта: { $trait }
form-answer = Ответ на #{ $number }: { $name }
    .label = Что из этого вышло?
    .hint = Цена, ответ или неприятность.
form-masterpost = Мастерпост
    .label = Что происходит дальше?
    .hint = После публикации снова смогут ходить те, кого встряхнуло.
form-return = Вернуть лист: { $name }
    .label = Что игроку нужно исправить?
    .hint = Замечание увидят все.

## The log

log = Журнал
    .empty = Записей здесь пока нет. Попробуй `/roll dice:2к6`.
    .open = Открыть карточку…
    .newest = К новым
    .older = Раньше
log-line =
    .campaign_imported = Кампания загружена: { $text }
    .leave_asked = { $name } просит разрешения на ход: { $move }
    .noted = Заметка: { $text }
    .hidden = Скрыто от тебя
    .campaign_started = Начало кампании: { $text }
    .campaign_edited = Кампания изменена: { $text }
    .scene_opened = Сцена открыта: { $text }
    .scene_closed = Сцена закрыта: { $text }
    .masterpost = Мастерпост: { $text }
    .sheet_submitted = Лист подан: { $text }
    .sheet_approved = Лист принят: { $text }
    .sheet_returned = Лист возвращён: { $text }
    .sheet_reworded = Текст листа изменён: { $text }
    .sheet_retired = Отставка: { $text }
    .level_granted = Уровень: { $text }
    .option_picked = Выбор в #{ $number }: { $option }
    .luck_spent = 🍀 Удача потрачена на #{ $number }
    .roll_requested = Просьба о броске: { $name }, { $move }
    .move_answered = Ответ на #{ $number }: { $text }

## Help and rules

origin =
    .original = оригинал
    .reconstructed = реконструкция
    .house_rule = домашнее правило
rule-kind = { $kind ->
        [values] Параметр
        [moves] Ход
        [archetypes] Архетип
        [traits] Черта
        [items] Предмет
        [systems] Система палаша
        [frames] Класс меха
        [tags] Тег
        [weapons] Оружие
        [afflictions] Состояние
        [hazards] Опасность
        [foes] Противник
       *[topics] Правило
    }
rule =
    .others = Что ещё нашлось…
    .archetype = Архетип: { $name }
    .traits = **Черты:** { $names }
    .needs-trait = Нужна черта «{ $name }».
    .roll = 🎲 2d6+{ $stat }
    .stat-any = 🎲 2d6 + названная характеристика
    .stat-none = 🎲 2d6 без характеристики
    .stat-unrolled = { "" }
    .limit-scene = Бот ведёт счёт: раз за сцену.
    .limit-fight = Бот ведёт счёт: раз за бой.
    .limit-hurt = Бот ведёт счёт: одна попытка, пока цель не пострадает снова.
    .limit-gm = Когда можно попробовать снова, решает мастер.
    .needs-calm = Пока на поле есть противник, бот спросит разрешения у мастера.
    .gm-trait = Эту черту применяет мастер, а не бот.
    .mounted = Подвесное оружие.
    .hand = Ручное оружие: не больше одного на палаш.
    .cleared-by = Снимает мастер или ходы: { $moves }.

notice-posted = Опубликовано в <#{ $channel }>.
notice-language-set = Теперь личные ответы будут на русском. Общие карточки остаются на языке кампании.
