spoils = Loot
    .none = The beaten foes here have nothing left to take. Anything else is the GM's to give, with `/item give`.
    .of = { $foe }: { $gear }
    .take = Take…
sheet-belongings = **Belongings:** { $things }
goal-reward = GM: grant a level
refusal-spoils-gone = Somebody has taken that already, or its owner is back in the fight. Tap **Loot** again.
