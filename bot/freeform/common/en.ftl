game-freeform = Free-form: any system, or none
