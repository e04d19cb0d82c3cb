game-freeform = Free-form: any system, or none
freeform-help = - `/turns start` has a fight go one at a time
