## Corrections and Luck, and the later entries that they bear on

refusal-reread-cannot-stand = Запись #{ $number } опирается на прежний результат: при новом её бы не было. Мастер может сперва отменить #{ $number }.
refusal-reread-unseen = У прежнего результата уже есть последствия. Обратись к мастеру: он может сперва отменить их.
refusal-reread-too-old = После записи #{ $number } случилось слишком многое, всего не пересчитать. Мастер может поправить листы через `/gm adjust`.
refusal-correct-out-of-reach = Цель «{ $name }» тогда была { at-distance }: этим ходом и этим оружием её не достать. Отмени атаку, и пусть игрок заявит её заново.
refusal-correct-own-blow = { $name } и наносит этот удар. Укажи другую цель или отмени атаку.
refusal-correct-attack-met = На атаку #{ $number } уже ответили, а попадания, которое можно исправить, у неё нет. Сперва отмени ответ или саму атаку.
