"""Buttons, menus and forms. They are found in the messages, so a new one needs no naming here."""

from simcord.components import walk_components

from bot.core.cards.routes import Action, Route
from tests.walk.records import played_by

_BUTTON, _MENU, _TEXT_BOX = 2, 3, 4
# Only a leaning, so that most clicks are not refused: anybody may be chosen for anything.
_FOR_GMS = {
    Action.ANSWER_FORM, Action.APPROVE, Action.RETURN_FORM, Action.LEAVE, Action.DESK,
    Action.STRIKE_BACK, Action.SPLASH, Action.MASTERPOST_FORM, Action.BRIEFING,
    Action.ROUND, Action.SUMMARY_FORM, Action.REWARD, Action.PBTA_ANSWER_FORM, Action.ADMIT,
    Action.DECLINE_FORM,
}  # fmt: skip
_WEIGHTS = {
    Action.PICK: 8, Action.ANSWER_CALL: 12, Action.LUCK: 6, Action.LEAVE: 6, Action.APPROVE: 6,
    Action.STRIKE_BACK: 4, Action.SPLASH: 4, Action.SUBMIT: 6, Action.BEAT_FORM: 4,
    Action.RECAP: 0.3, Action.DESK: 0.3, Action.FIELD: 0.3, Action.ANSWER_FORM: 0.4,
    Action.WHISPER_FORM: 0.4, Action.TODO: 0.3, Action.ROUND: 4, Action.ROUND_FORM: 3,
    Action.SEND_ROUND: 4, Action.PBTA_PICK: 8, Action.PBTA_CALL: 6, Action.PBTA_HOLD: 8,
    Action.PBTA_SPEND: 8, Action.PBTA_PART: 4, Action.PBTA_TICK: 6, Action.CALLED_ROLL: 8,
    Action.ADMIT: 6,
}  # fmt: skip


def controls_of(message):
    found = walk_components(message.components)
    return [one for one in found if "custom_id" in one and not one.get("disabled")]


def action_of(control):
    return Route.parse(control["custom_id"]).action


def choose(rng, shown):
    """One of some pairs of a message and its control."""
    return rng.choices(shown, [_WEIGHTS.get(action_of(control), 1) for _, control in shown])[0]


def likely_user(world, message, control):
    """Whom a control seems to be for, of those who can see it."""
    readers = world.readers(message)
    if action_of(control) in _FOR_GMS:
        meant = world.gms
    else:
        card, party = str(message.embeds), world.stored("characters", "NOT retired")
        named = [played_by(row) for row in party if row.body["name"] in card]
        meant = world.among([*message.ping_user_ids, *named])
    meant = [person for person in meant if person in readers]
    return world.rng.choice(meant if meant and world.rng.random() < 0.95 else readers)


async def press(person, message, control):
    rng, values = person.world.rng, None
    if control["type"] != _BUTTON:
        offered = [option["value"] for option in control["options"]]
        most = control.get("max_values", 1)
        least = control.get("min_values", 1)
        values = rng.sample(offered, max(rng.randint(least, most), rng.randint(least, most)))
    return await person.press(message, control, values)


async def click(person, message, action):
    """The first control for an action, if the message has one."""
    found = (one for one in controls_of(message) if action_of(one) == action)
    control = next(found, None)
    return control and await press(person, message, control)


async def submit(opened):
    """Fill in the form that a deed has opened."""
    person, form = opened.person, opened.result.modal
    # A hussar's name and a campaign's rules are the table's, and no erasure removes them.
    rules = Route.parse(form["custom_id"]).action in (Action.EDIT_MOVE, Action.PBTA_WRITE_RULE)
    values = {}
    for box in _boxes(form):
        key = box["custom_id"]
        if "options" in box:
            if box.get("required", True) or person.world.rng.random() < 0.3:
                values[key] = [person.world.rng.choice(box["options"])["value"]]
        elif person.world.game and key in person.world.game.values:
            values[key] = person.world.rng.choice(person.world.game.values[key])
        elif key == "link":
            values[key] = f"https://example.com/{person.pen.word()}"
        elif key == "answers":
            values[key] = f"{box['value']} {person.pen.prose(person.world.rng)}"[
                : box["max_length"]
            ]
        elif key == "portrait":
            values[key] = box.get("value") or ""
        elif key == "count":
            values[key] = person.world.rng.choice(("1", "1", "2", "many"))
        elif rules or key.endswith("name"):
            values[key] = person.pen.name()
        else:
            values[key] = person.pen.prose(person.world.rng)[: box.get("max_length")]
    return await person.submit(opened, values)


def _boxes(node):
    if node.get("type") in (_MENU, _TEXT_BOX):
        yield node
    for child in filter(None, (*node.get("components", ()), node.get("component"))):
        yield from _boxes(child)
