game-freeform = Свободная игра: любая система или словеска
freeform-help = - `/turns start` — ходить в бою по очереди
