"""The spells that a priest who leaves the choice to us is given. The ranking is ours."""

STAPLES = (
    *("cure_light_wounds", "entangle", "bless", "command", "shillelagh", "detect_magic"),
    *("protection_from_evil", "sanctuary", "faerie_fire", "light", "magical_stone"),
    *("hold_person", "aid", "spiritual_hammer", "barkskin", "produce_flame", "silence_15_radius"),
    *("heat_metal", "flame_blade", "goodberry", "slow_poison", "augury", "find_traps"),
    *("dispel_magic", "prayer", "call_lightning", "protection_from_fire", "summon_insects"),
    *("spike_growth", "cure_disease", "remove_paralysis", "remove_curse", "hold_animal"),
    *("cure_serious_wounds", "produce_fire", "animal_summoning_i", "protection_from_lightning"),
    *("neutralize_poison", "free_action", "protection_from_evil_10_radius", "divination"),
    *("flame_strike", "wall_of_fire", "animal_summoning_ii", "cure_critical_wounds"),
    *("spike_stones", "raise_dead", "true_seeing", "insect_plague", "dispel_evil"),
    *("heal", "fire_seeds", "conjure_fire_elemental", "wall_of_thorns", "animal_summoning_iii"),
    *("blade_barrier", "heroes_feast", "word_of_recall", "conjure_animals"),
    *("fire_storm", "creeping_doom", "holy_word", "resurrection", "regenerate", "earthquake"),
    *("restoration", "sunray"),
)
"""By spell level, and within one the most useful first."""
