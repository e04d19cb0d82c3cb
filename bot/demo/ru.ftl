## Карточки

demo-ready = Демо открыто по адресу { $url } (остановить: Ctrl+C).
demo-bar =
    .member = Кто ты
    .channel = Канал или ветка
    .skip = +1 день
    .restart = Перезапуск
    .hint = Команды начинаются с /; начни с /help.
    .stopped = Демо остановлено.
demo =
    .server = Тамбовские гусары
    .channel = дикое-поле
    .spare-channel = свободный-стол
    .gm = Мастер
    .first = Игрок 1
    .second = Игрок 2
    .newcomer = Новичок
