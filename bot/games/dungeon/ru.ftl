## Команды

command-dungeon = Собрать отряд и спуститься в подземелье

## Карточки

dungeon = Подземелье
    .about = Один отряд и один страж в самом низу. Возьмите героя или нескольких; ходить за отряд может любой участник.
    .help =
        Ищите ключ 🔑 от каждого яруса, спускайтесь и одолейте стража. **Ходить за отряд может любой.** Наверх пути нет.

        {""}**Дальше** ведёт к ближайшему новому месту. Чтобы отказаться, просто уйдите.
        🚪 Дверям нужна Сила или Ловкость, 📜 надписям — Интеллект.
        ❓ Ловушка награждает одно амплуа, остальных ранит. Подсказка подходит двоим.
        🧱 Из двух стен с трещиной одна полая.

        {""}**В бой** — до победы или пока кому-то не станет худо. Заклинание занимает ход героя. Упавший может погибнуть.
        ⚔️ Воин, сразив врага, бьёт снова.
        🗡️ Первый удар взломщика двойной, ночью тройной.
        ✨ Клерик изгоняет нежить, 🌿 друид говорит со зверями, оба лечат.
        🔮 Волшебник жжёт и читает.

        {""}**Чары 5/4/1** — остаток ячеек по кругам.
        {""}**Привал** за 1 🍖 вернёт ячейки и треть хитов.
        ⬆️ — пора в тренировочный зал.
    .where = { $zone } · ярус { $depth } из { $zones }
    .here = Вы на { $cell }
    .day = ☀️ День { $day }, { $time }
    .night = 🌙 День { $day }, { $time }
    .mover = последний ход: { $name }
    .slots = чары { $slots }
dungeon-role = Добавить своего героя
    .warrior = воин
    .burglar = взломщик
    .cleric = священник (клерик)
    .druid = священник (друид)
    .wizard = волшебник
dungeon-setting =
    .size = { $value ->
        [long] Длинное: пять ярусов, около 120 ходов
       *[short] Короткое: три яруса, около 40 ходов
    }
    .hirelings = { $value ->
        [no] Без наёмников
       *[yes] Наёмники дополняют отряд до четырёх
    }
dungeon-parameter =
    .speed = Скорость
    .dexterity = Ловкость
    .strength = Сила
    .armour = Класс защиты
    .health = Хиты
    .intelligence = Интеллект
    .charisma = Обаяние
    .wisdom = Мудрость
dungeon-gain =
    .speed = Скорость +{ $amount }
    .dexterity = Ловкость +{ $amount }
    .strength = Сила +{ $amount }
    .armour = Защита лучше на { $amount }
    .health = Хиты +{ $amount }
    .intelligence = Интеллект +{ $amount }
    .charisma = Обаяние +{ $amount }
    .wisdom = Мудрость +{ $amount }
dungeon-omen =
    .speed = Даже пыль здесь оседает торопливо.
    .dexterity = Рядом стоит на ребре монета, и не первый год.
    .strength = Мимо ползёт муравей с подковой на спине.
    .armour = На полу сломанная стрела. Стреляли в мотылька.
    .health = Мох здесь до неприличия пышный.
    .intelligence = Здешние пауки плетут теоремы.
    .charisma = Здесь даже жабы выглядят представительно.
    .wisdom = Здесь так тихо, что слышно собственные мысли.
dungeon-family =
    .beast = звери
    .folk = разумные
    .undead = нежить
    .fiend = нечисть
# The material stands in brackets, as in the article, so that it need not agree in gender.
dungeon-item = { $gear } ({ $material })
    .elixir = эликсир на { $healing } { $healing ->
        [one] хит
        [few] хита
       *[many] хитов
    }
    .damage = урон до { $merit }
    .armour = защита { $merit }
    .full = рюкзак полон
dungeon-band = { $crowd ->
        [group] группа { $many }
        [band] отряд { $many }
       *[one] { $one }
    }
    .met = { $crowd ->
        [group] группу { $many }
        [band] отряд { $many }
       *[one] { $one }
    }
dungeon-place =
    .vault = запертый тайник
    .stairs = спуск
    .wall = стена с трещиной
dungeon-way =
    .new = Здесь вы ещё не были
    .visited = Здесь вы уже были
    .vault = У вас есть чем открыть
    .stairs = У вас есть чем открыть. Обратной дороги не будет
dungeon-scene =
    .met = Вы встретили { $band }
    .retinue = В свите: { $band }.
    .loot = Прежнему хозяину это больше не нужно. Кто возьмёт?
    .worth = Цена { $price }
    .inscription = { $least ->
        [0] Нужен Интеллект.
       *[other] Нужен Интеллект { $least }.
    }
    .temporary = { $gain } до утра.
    .permanent = { $gain } навсегда. Хватит на одного.
    .obstacle = Нужна { $parameter ->
        [strength] Сила
       *[dexterity] Ловкость
    }{ $above ->
        [0] ; за неудачу платят хитами.
       *[other] { " " }выше { $above }.
    }
    .locked = Проход закрыт. Его откроет { $key }.
    .wall = Здесь { $walls } стена треснула сверху донизу. За ней то ли ход, то ли опять стена.
    .ram = { $hero } быстрее всех и добежит раньше прочих.
    .trap = В глубине что-то блестит, а рядом выведено: *«{ $clue }»*. { $ask }
    .risk = Одному амплуа — награда, остальным — увечье.
dungeon-fight =
    .night = ночью злее
    .weakness = вы знаете слабое место
    .blessing = благословение +{ $amount }
    .ward = оберег +{ $amount }
    .summoned = союзники: { $amount } за раунд
    .silenced = без чар
    .held = есть скованные
dungeon-fact =
    .key = { $subject } лежит на { $cell }.
    .trap = Спрятанное на { $cell } дастся только { $subject ->
        [warrior] воину
        [burglar] взломщику
        [priest] священнику
       *[wizard] волшебнику
    }.
    .weak_wall = За стеной на { $cell } пустота.
    .solid_wall = Стена на { $cell } прочна, хоть и с трещиной.
    .treasure = На { $cell } есть чем поживиться.
    .guardian = Внизу ждёт { $guardian }, и { $weakness }.
dungeon-order =
    .attack = В бой
    .turn = Изгнать нежить · { $chance }%
    .talk = Договориться · { $chance }%
    .retreat = { $fight ->
        [begun] Бежать
       *[fresh] Отойти
    }
    .prayers = Заклинание священника…
    .spells = Заклинание волшебника…
    .charge = С разбега в стену
    .force = Навалиться всем · по −{ $cost }
    .onward = Дальше: { $place }
    .go = Пойти…
    .camp = Привал, лечение, чары…
    .buy = Заключить сделку…
    .mend = Залечить раны
    .drink = Выпить эликсир
    .rest = Устроить привал
dungeon-order-about =
    .mend = Священники потратят столько заклинаний, сколько нужно
    .drink = Достанется тому, кому хуже всех
    .rest = 1 🍖: все ячейки и треть хитов, до рассвета
dungeon-spell =
    .cost = круг { $level }, ячеек: { $left }
    .heal = Лечит самого израненного на { $dice } и больше
    .raise = Воскрешает погибшего героя
    .strike = { $dice } и больше по { $targets ->
        [one] одному врагу
       *[other] { $targets } врагам
    }
    .hold = Сковывает { $targets ->
        [one] одного врага
       *[other] до { $targets } врагов
    } на { $power ->
        [one] раунд
        [few] { $power } раунда
       *[many] { $power } раундов
    }
    .bless = +{ $power } к попаданию и урону на весь бой
    .ward = +{ $power } к защите и спасброскам на весь бой
    .summon = Союзник наносит { $dice } и больше каждый раунд
    .silence = Лишает врагов чар и яда
    .reveal = Открывает { $topic ->
        [trap] ловушки и слабые стены яруса
        [key] ключи и клады яруса
        [guardian] слабое место стража
       *[weak_wall] слабые стены яруса
    }
    .open = Убирает это препятствие
    .read = Делает понятным любое послание
    .boost = Сила +5 самому сильному, до утра
dungeon-offer =
    .nothing = { $trade ->
        [hall] На новый уровень никому не хватает опыта. Возвращайтесь после боя-другого.
       *[other] Больше здесь нет ничего нужного.
    }
    .sell = Продать лишнее ({ $count })
    .archive = Порыться в архиве
    .cure = Вылечить всех
    .raise = Воскрешение: { $hero }
    .train = { $hero }: уровень { $count }
    .train_all = Все уровни, на какие хватит ({ $count })
    .food = Еда на один привал
    .beds = Ночлег
    .rumour = Угостить завсегдатаев
dungeon-offer-about =
    .sell = Всё, чем никто не пользуется, за полцены
    .archive = Все тайны яруса и тайна стража
    .cure = До полного здоровья
    .raise = С половиной хитов
    .train = Больше хитов, вернее удар, иногда новые чары
    .train_all = Начиная с дешёвых
    .food = Ещё 1 🍖
    .beds = Все хиты и все ячейки, до рассвета
    .rumour = Кто-нибудь да проговорится
# Heroes are of either sex, so what they do is in the present tense.
dungeon-event =
    .dawn = ☀️ Где-то наверху встаёт солнце. Заёмные силы уходят.
    .dusk = 🌙 Наступает ночь. Мёртвым не спится.
    .rested = Вы спите, и никто вас не съедает.
    .gold = 💰 Вы нашли **{ $amount }** { $amount ->
        [one] золотой
       *[other] золотых
    }.
    .food = 🍖 Еды прибавилось на один привал.
    .key = 🔑 { $hero } подбирает находку: это **{ $item }**.
    .took = { $hero } получает обновку: { $item }.
    .dropped = Рюкзак полон, и { $item } остаётся на полу.
    .passed_on = { $hero } донашивает за товарищем: { $item }.
    .puzzled = { $hero } ничего не может разобрать.
    .boosted = { $hero } сразу чувствует перемену. { $subject } до утра.
    .improved = { $hero } меняется навсегда. { $subject }.
    .overcame = { $subject ->
        [strength] { $hero } налегает, что-то трещит — и путь открыт.
       *[dexterity] { $hero } возится с минуту — и путь открыт.
    }
    .strained = Не поддаётся. { $hero } потирает ушиб: −{ $amount }.
    .forced = Три часа работы, сбитые костяшки — и путь открыт.
    .unlocked = Подходит! Проход открыт, а { $item } остаётся в замке.
    .bruised = Очень хорошая стена. { $hero } сползает по ней: −{ $amount }.
    .hollow = { $hero } врезается в стену, и та гудит. За ней пусто!
    .rewarded = { $hero } — как раз тот, кого здесь ждали. Награда: **{ $item }**.
    .trapped = Щелчок, шипение, вопль. { $hero }: −{ $amount }.
    .fell = **{ $hero } падает!**
    .came_round = { $hero } приходит в себя.
    .died = 🪦 **{ $hero } больше не встаёт.** Помочь могут в монастыре.
    .raised = { $hero } садится и спрашивает, из-за чего шум.
    .healed = 💚 { $tally }
    .mended = На раны уходит { $amount } { $amount ->
        [one] заклинание
        [few] заклинания
       *[many] заклинаний
    }.
    .cast = { $hero } творит заклинание **«{ $subject }»**.
    .drank = 🧪 { $hero } выпивает эликсир: +{ $amount }.
    .struck = { $subject ->
        [one] Урон: { $amount }.
       *[many] Всем, кого задело, по { $amount }.
    }
    .held = { $amount ->
        [1] Один из врагов застывает.
       *[other] Несколько врагов застывают.
    }
    .blessed = Рука у каждого становится твёрже.
    .warded = Воздух вокруг отряда густеет.
    .summoned = Приходит подмога.
    .silenced = Врагам придётся обойтись без фокусов.
    .opened = Путь открыт.
    .turned = ✨ { $hero } поднимает святой знак, и { $amount } { $amount ->
        [one] мертвец бежит
        [few] мертвеца бегут
       *[many] мертвецов бегут
    }.
    .destroyed = ✨ { $hero } поднимает святой знак, и { $amount } { $amount ->
        [one] мертвец рассыпается
        [few] мертвеца рассыпаются
       *[many] мертвецов рассыпаются
    } в прах.
    .unturned = { $hero } поднимает святой знак, но на кости { $amount }. Мертвецы не впечатлены.
    .parleyed = 💬 { $hero } находит нужные слова. Вас пропускают, хотя золотом не делятся.
    .rebuffed = 💬 { $hero } находит не те слова.
    .clash = ⚔️ { $amount } { $amount ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }.
    .best_blow = { $subject ->
        [warrior] { $hero } бьёт сильнее всех: { $amount }.
        [burglar] { $hero } находит уязвимое место: { $amount }.
        [priest] { $hero } приводит веский довод: { $amount }.
       *[wizard] { $hero }, ко всеобщему удивлению, попадает: { $amount }.
    }
    .sorcery = В ответ — { $subject }.
    .stunned = { $hero } теряет ход.
    .wounded = 🩸 { $tally }
    .victory = **Путь свободен.** Каждому { $amount } опыта.
    .stepped_back = Вы тихо пятитесь.
    .fled = Вы уносите ноги.
    .paid = Вы платите { $amount } { $amount ->
        [one] золотой
       *[other] золотых
    }.
    .sold = Кузнец вздыхает и отсчитывает { $amount } { $amount ->
        [one] золотой
       *[other] золотых
    }.
    .trained = ⬆️ Новые уровни: { $tally }
    .studied = { $hero } осваивает новое: «{ $subject }».
dungeon-end =
    .won = 🏆 Страж повержен
    .lost = 🪦 Отряд погиб
    .epitaph = Факел горит ещё немного. Следующий отряд найдёт здесь неплохие вещи.
    .score = Счёт **{ $score }** за { $decisions } { $decisions ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
dungeon-page =
    .party = Отряд
    .notes = Заметки
dungeon-sheet =
    .rank = { $calling } { $level }-го уровня
    .hireling = наёмник
    .pack = Рюкзак { $taken }/{ $size }: { $items }
    .learnt = Изучено: { $learnt }
    .experience = Опыт { $experience }
    .ready = хватает на уровень { $level }
    .known = **Что вы узнали**
    .ignorant = Тайн вы пока не знаете. Их хранят надписи, гостиницы и библиотеки.

## Отказы

refusal-dungeon-poor = Не хватает золота: нужно { $price }, а у отряда { $gold }. Пока вы на этом ярусе, сюда можно вернуться.
