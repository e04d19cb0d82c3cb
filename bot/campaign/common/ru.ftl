## Команды

command-gm = Решения мастера

## Карточки

log = Журнал
    .empty = Записей здесь пока нет. Для начала брось `2к6` через `/roll`.
    .open = Открыть карточку…
    .newest = К новым
    .older = К старым
standing =
    .later = ходит позже
    .posted = пост есть
    .awaited = ждём
    .skipped = пропуск
    .away = в отлучке
    .benched = в резерве
    .lent = играет { $name }
    .shaken = встряска
    .owes-too = нужен пост и ответ на { $cards }
    .owes = нужен ответ на { $cards }
desk =
    .round = Мастерпост: { $scene }
    .silent = { $name }{ $count ->
            [0] { "" }
            [1] { " " }(пропущен прошлый круг)
           *[other] { " " }(пропущено кругов подряд: { $count })
        }
    .gm = Стол мастера
    .player = Твои дела
    .gm-clear = Все дела сделаны.
    .player-clear = На этом сервере от тебя сейчас ничего не ждут.
    .refresh = Обновить
    .more = Ещё { $count }
    .awaited = ⏳ { $scene } · ждём: { $names }.
    .channel = канал кампании
    .deadline = срок { $left }
task-button =
    .call = Бросить
    .turn = Завершить ход
    .whisper = Прочитать
    .homeless = Перенести сюда
    .lost = Решить
    .obstacle = Проверить снова
    .sheet = Проверить
    .leave = Решить
    .answer = Ответить
    .overdue = Решить
    .order = Решить
    .masterpost = Мастерпост
    .undelivered = Посмотреть
    .clock = Убрать
    .post = Написать
    .pick = Выбрать
    .roll = Бросить
    .trait = Выбрать
    .draft = Изменить
    .desk = Открыть
    .threat = Ответить
    .dying = Решить
    .covered = Да
    .settle = Решить за игрока
undo = Отменить?
    .dependants = **Вместе с этой записью отменятся и те, что от неё зависят:**
    .more = …и ещё { $count }.
    .again = **Эти атаки остаются в силе. Их попадания пересчитаются с теми же костями:**
    .leaving = В отряде больше не будет: { $names }. Если отменяется приём листа, он вернётся к тебе на проверку.
    .changes = **Что изменится в листах:**
    .rest = Всё прочее останется как есть. Отменённые записи будут зачёркнуты в журнале.
    .confirm = { $count ->
            [1] Отменить
       *[other] Отменить все ({ $count })
        }
sheet =
    .level = уровень { $level }
    .traits = **Черты:** { $names }
    .player = Играет { $name }
    .details = Подробнее
    .edit = Изменить
    .choose-trait = Выбрать черту
notice-sheet-retired = { $name } в отставке. Новый гусар: `/character create`.

## Отказы

refusal-not-yours = Это касается чужого персонажа. Действовать можно только за своего.
refusal-nobody-named = Здесь нет никого по имени «{ $typed }». Выбери из подсказок или загляни в `/campaign info`.
refusal-no-such-entry = Записи #{ $number } здесь нет. Весь список — в `/log`.
refusal-no-campaign = В этом канале нет кампании. Перейди в канал своей кампании или начни новую: `/campaign start`. Если её канал удалён, мастеру поможет `/campaign move`.
refusal-not-gm = Это может сделать только мастер. К кому обратиться: { $names }.
refusal-no-character = { $state ->
        [submitted] Твой лист на проверке у мастера. Когда будет решение, придёт уведомление.
        [draft] У тебя пока только черновик персонажа. Закончи его через `/character create` и отправь мастеру.
       *[none] В этой кампании у тебя нет персонажа. Создай его: `/character create`.
    }
refusal-sheet-retired = { $name } больше не в игре. Кто в строю, покажет `/campaign info`.
refusal-too-many-scenes = Открытых сцен в кампании может быть не больше { $limit }. Сначала закрой какую-нибудь.
refusal-earlier-campaign = Эта карточка появилась раньше, чем в канал пришла кампания «{ $name }», поэтому ничего не сделано. Набери команду снова, и придёт свежая.
