## Карточки

or = или
gain-tag = { $tag } атака
damage-armour = Броня { $armour }
piercing = ББ { $piercing }
piercing-means = ББ — бронебойность: снижает Броню цели
penetration = 🎯 На четвёрке: { $effect }
non-lethal = нелетальное
band =
    .melee = рукопашная
    .near = ближняя
    .far = дальняя
    .out = вне досягаемости
range =
    .full = **10+:**
    .partial = **7–9:**
    .miss = **6 и меньше:**
modifier =
    .player = по обстановке
    .gm = от мастера
    .named = за «{ $name }»
    .given = за ход «{ $move }» ({ $giver })
    .unwieldy = за оружие палаша
change =
    .withdrawn = { $amount } к следующему броску больше не действует
    .unshaken = снова может ходить
    .forward = **{ $amount }** к следующему броску
    .lent = **{ $amount }** к следующему броску, кроме вынужденных
    .boarded = садится в палаш «{ $mech }»
    .left = покидает палаш «{ $mech }»
    .shaken = без ходов до мастерпоста
    .level = Уровень
    .maximum = { $track } (макс.)
    .cleared = состояние «{ $affliction }» снято
    .foes = { $count } { $count ->
            [few] противника
           *[many] противников
        }
    .moved = { $foe } → { $band }
    .felled = **цель уничтожена**
-dice-example = Попробуй `2к6+1`, `4d6kh3` или `1к20+5 уворачиваюсь`.
-file-untouched = Ничего не изменилось.
loose-ends = Закрыть сцену, хотя не всё закончено?
    .dropped = Это пропадёт:
    .kept = Это останется в делах игроков:
    .fuel = Топливо за бой ещё не списано: { $names }.
    .clear-first = Чтобы списать его, закрой это окно и сначала набери `/foe clear`.
    .close = Закрыть сцену
    .charge = Списать по единице Топлива и закрыть
    .free = Закрыть без списания
reread = Пересчитано с теми же костями: { $numbers }
suggestion-move = { $name }
suggestion-rolled-move = { $name } · 2d6+{ $stat }
suggestion-aboard = { $name } · в палаше «{ $detail }»
suggestion-retired = { $name } · в отставке
suggestion-mech-crewed = { $name } · палаш, внутри: { $detail }
suggestion-mech-empty = { $name } · палаш, пустой
suggestion-rule = { $name } · { rule-kind }
suggestion-unanswered = #{ $number } · { $name } · { $move }
suggestion-foe = { $name } · противник
suggestion-foe-down = { $name } · больше не угроза

## Отказы

refusal-which-foe = Укажи противника в параметре `цель`: { $names }.
refusal-foe-down = { $name }: этот противник уже не сражается. Выбери другого.
refusal-weapon-not-at-hand = Под рукой нет оружия «{ $weapon }». Выбери из списка.
refusal-weapon-disabled = Оружие «{ $weapon }» недоступно из-за состояния «{ $affliction }». Как его снять, подскажет `/rules`.
refusal-weapon-spent = Оружие «{ $weapon }» недоступно: { $value } — 0. Выбери другое или { $track ->
        [ammo] пополни запасы через `/move`
        [fuel] пополни запасы через `/move`
        [hull] почини палаш
       *[charge] отдохни, чтобы вернуть заряд
    }.
refusal-out-of-reach = { $name } — { at-distance }, а оружие «{ $weapon }» на такую дистанцию не рассчитано. Выбери другое или смени дистанцию: `/advance`, `/retreat`. Ход не потрачен.
refusal-wrong-attack = { $name } — { at-distance }, тут нужен ход «{ $move }». Команда `/attack` выберет его сама.
refusal-attack-harmless = { $name }: урон оружия «{ $weapon }» по этой цели — { $dice }d6, так её не ранить. Ход не потрачен. В `/odds` можно сравнить оружие или всё равно атаковать.
refusal-mech-stalled = { $wrecked ->
        [1] Разбитый палаш никуда не поедет. Выберись из него через `/move`.
       *[other] Без Топлива палаш не сдвинется. Заправься или воюй с места.
    }
refusal-held = { $name }: состояние «{ $affliction }» не даёт двигаться. Как его снять, подскажет `/rules`.
refusal-foe-cannot-reach = { $name }: на такой дистанции атаковать нечем ({ $target } — { at-distance }). Смени дистанцию через `/foe move` или настой на своём, заполнив параметр `оружие`.
refusal-pick-impossible = Вариант «{ $option }» сейчас невыполним или за него нечем заплатить. Выбери другой.
refusal-shake-up-owed = После критического попадания нужен бросок встряски, а до тех пор другие ходы недоступны. Нажми кнопку на карточке попадания или сделай `/move`.
refusal-move-subdued = { $name } не может действовать из-за состояния «{ $affliction }». { $kind ->
        [mech] Покинь палаш, почини его или переведи дух.
       *[other] Дождись первой помощи или приди в себя: переведи дух или отдохни.
    }
refusal-cannot-shield = Закрыть собой можно того, кто на той же дистанции от врага, а палаш — только палашом.
refusal-not-a-mech = { $name } — не палаш с пилотом, сесть туда нельзя.
refusal-move-withdrawn = По домашним правилам кампании хода «{ $move }» больше нет. Выбери другой.
refusal-entry-unknown = В правилах нет { $kind ->
        [weapon] оружия
        [foe] противника
        [hazard] опасности
       *[affliction] состояния
    } с названием вроде «{ $typed }». Выбери из списка.
refusal-typed = Твой текст, чтобы не пропал:
refusal-damage-dice = Бросай от 1 до { $limit } костей урона. Если костей не осталось, атака урона не наносит.
refusal-damage-armour = Укажи Броню и бронебойность числами от 0 до { $limit }.
refusal-has-character = У тебя здесь уже есть персонаж: { $name }. Изменить — `/character edit`, освободить место для нового — `/character retire`.
refusal-sheet-unfinished = Лист не закончен. Вернись к шагу «{ $step ->
        [archetypes] Архетипы
        [stats] Характеристики
        [traits] Черты
        [items] Снаряжение
        [mech] Палаш
       *[words] Имя и характер
    }».
refusal-primary-taken = Основной архетип «{ $primary }» в отряде уже занят. Выбери другой.
refusal-archetypes-same = Архетипы должны различаться. Выбери другой дополнительный.
refusal-archetypes-mirrored = В отряде уже есть { $secondary }-{ $primary }, а зеркальные пары запрещены. Смени любой из архетипов.
refusal-party-full = Все основные архетипы заняты, мест в отряде нет. Спроси мастера, не собирается ли кто в отставку.
refusal-mech-full = Все места ({ $slots }) заняты. Сначала сними какую-нибудь систему.
refusal-mech-armour = Броня палаша не может быть больше { $limit }. Поставь что-нибудь другое.
refusal-mech-hands = Ручное оружие у палаша только одно. Сними прежнее или поставь подвесное.
refusal-no-trait-owed = Выбирать пока нечего. Новая черта появится, когда мастер выдаст уровень.
refusal-file-too-large = Файл листа — не больше { $kilobytes } КБ. Приложи файл, полученный через `/character export`.
refusal-file-not-sheet = Это не лист персонажа: в поле `format` должно стоять `kolmogorov-sheet`. Приложи файл, полученный через `/character export`.
refusal-file-unknown-entry = Поле **{ $field }**: в правилах нет «{ $typed }». Сверь название через `/rules`. { -file-untouched }
refusal-move-unknown = Хода «{ $typed }» нет. Выбери из подсказок или просто опиши действие обычным сообщением.
refusal-move-needs-trait = Для хода «{ $move }» нужна черта «{ $trait }». Выбери другой ход.
refusal-move-dying = Тело на нуле. Взгляни смерти в лицо через `/move`, если этого хода ещё не было, а потом жди первой помощи или слова мастера.
refusal-move-shaken = После критического попадания ходы недоступны до следующего мастерпоста. { $owed ->
        [0] Писать и бросать по просьбе мастера по-прежнему можно.
       *[other] Сделай бросок встряски: кнопкой на карточке попадания или через `/move`.
    }
refusal-move-requires = Ход «{ $move }» сейчас невозможен: { $condition ->
        [aboard] нужно быть в палаше. Сядь в него через `/move`.
        [on_foot] ты в палаше. Сначала выйди из него через `/move`.
        [wounded] он только для раненых. Выбери другой.
        [breathless] он только для тех, у кого кончилось Дыхание. Выбери другой.
        [dying] он только для тех, у кого Тело на нуле. Выбери другой.
        [in_wreck] ты не в разбитом палаше. Выбери другой.
        [not_in_wreck] твой палаш разбит. Выберись из него через `/move`.
        [loaded] у палаша кончились Боеприпасы. Пополни их или иди врукопашную.
        [fuelled] у палаша кончилось Топливо. Сначала заправься.
        [can_eject] нужен палаш с зарядом катапульты.
       *[owes_shake_up] критического попадания не было. Выбери другой.
    }
refusal-move-not-rolled = Ход «{ $move }» делается без броска: характеристика, модификаторы и просьба мастера ему не нужны. Хватит `/move`.
refusal-move-needs-stat = Для хода «{ $move }» нужна характеристика. Выбери её в параметре `характеристика`.
refusal-move-has-stat = У хода «{ $move }» своя характеристика. Убери параметр `характеристика` или попроси мастера назначить бросок.
refusal-move-has-no-target = Ходу «{ $move }» параметр `цель` не нужен. Напиши в тексте хода, на кого он направлен.
refusal-move-needs-ally = Ход «{ $move }» направлен на персонажа другого игрока. Набери `/move` и укажи его в параметре `цель`.
refusal-move-needs-mech = Для хода «{ $move }» нужен палаш. Набери `/move` и укажи его в параметре `цель`.
refusal-mech-wrecked = Палаш «{ $name }» разбит. Сначала его нужно починить.
refusal-spend-on-foot = Ты не в палаше. Сначала сядь в него через `/move`.
refusal-spend-none-left = { $value }: у палаша не осталось ни единицы. Что есть, покажет `/sheet`.
refusal-already-picked = Этот вариант уже выбран или выбирать больше нельзя. Итог хода — в `/log`.
refusal-luck-none = Удача кончилась. Она вернётся с новым уровнем.
refusal-luck-too-late = Удаче сейчас нечего менять. Трать её на бросок ниже 10, пока не сделан выбор и не ответил мастер, или на попадание — до своего следующего хода.
refusal-level-range = { $name }: уровень может быть от { $low } до { $high }. Ниже нельзя — пропала бы уже выбранная черта.
refusal-adjust-amount = «{ $typed }» — не число. Пиши `+1` или `-2`, чтобы изменить значение, и `3` или `=-1`, чтобы установить.
refusal-adjust-unchanged = Там и так { $now }. Чтобы изменить, пиши `+1` или `-1`.
refusal-adjust-no-level = Уровень есть только у персонажей. Выбери персонажа.
refusal-adjust-wrong-sheet = { $name }: в этом листе нет графы «{ $value }». { $kind ->
        [foe] У противника есть только Дыхание, Тело и Броня.
        [mech] Выбери персонажа.
       *[character] Выбери палаш.
    }
refusal-adjust-range = { $value }: выбери значение от { $low } до { $high }.
refusal-adjust-track-range = { $value }: допустимо от 0 до { $high }, а вышло бы { $wanted }. Чтобы поднять предел, включи параметр `максимум`.
refusal-cannot-take-back = { $name }: результат уже пущен в дело, и забрать его нельзя. Мастер может сначала отменить более позднее действие.
game-kolmogorov = Kolmogorov World
refusal-value-unknown = Значения «{ $typed }» здесь нет. Выбери из подсказок.
