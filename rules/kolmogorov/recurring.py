"""What a foe brings from one fight to the next. The rule is ours."""

from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import Track

_BREATHER = "breather"


def scarred(fresh: Foe, last: Foe, book: Rulebook) -> Foe:
    """It has had a breather and nothing more. One that fell comes back with Body 1."""
    wounds = min(last.spent.get(Track.BODY, 0), fresh.rating(Track.BODY, book) - 1)
    borne = (book.afflictions[key] for key in last.afflictions)
    return fresh.but(
        spent={Track.BODY: wounds} if wounds > 0 else {},
        afflictions=tuple(
            one.id for one in borne if not (one.downs or _BREATHER in one.cleared_by)
        ),
    )
