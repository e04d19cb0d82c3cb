"""A position: the building in emoji, its figures, the calculator's line, and the last move."""

from bot.core.cards.markup import Markup, dotted, lines
from bot.core.cards.speech import Speech
from rules.teleport.calculator import display
from rules.teleport.game import Moved
from rules.teleport.station import FLOORS, OUTSIDE, VAULT, Command, State, step

KEYS = {
    Command.UP: "⬆️",
    Command.LEFT: "⬅️",
    Command.WAIT: "⏳",
    Command.RIGHT: "➡️",
    Command.DOWN: "⬇️",
    Command.TELEPORT: "✨",
}
_PLAYER = {"playing": "🙂", "exited": "😎", "caught": "💥", "lost_in_subspace": ""}
_ROOM_NUMBERS = "🔋" + "".join(f"{room}\ufe0f\u20e3" for room in range(1, OUTSIDE))


def position_text(t: Speech, position: State, par: int | None) -> Markup:
    return lines(overview(t, position, par), f"```\n{display(position)}\n```")


def overview(t: Speech, position: State, par: int | None) -> Markup:
    figures = dotted(
        t("teleport.charge", charge=position.charge),
        t("teleport.payouts", payouts=position.payouts_left),
        t("teleport.par", par=par) if par else "",
    )
    return lines(building(position), figures)


def building(position: State) -> Markup:
    """A ladder is drawn in the ceiling above its room, where nobody can stand in front of it."""
    rows = [_ROOM_NUMBERS]
    for floor in range(FLOORS, 0, -1):
        if floor < FLOORS:
            ceiling = ("🪜" if position.has_ladder(floor, at) else "🟦" for at in range(OUTSIDE))
            rows.append("".join(ceiling))
        rooms = "".join(_room(position, floor, room) for room in range(OUTSIDE + 1))
        rows.append(f"{rooms} {f'**{floor}**' if floor == position.floor else floor}")
    return lines(*rows)


def move_text(t: Speech, moved: Moved, after: State) -> Markup:
    """What a move did, or how it ended the game."""
    if after.status == "lost_in_subspace":
        return t("teleport-end.subspace", price=moved.from_room, charge=after.charge)
    if after.status != "playing":
        return ending(t, after)
    if moved.command is Command.TELEPORT:
        key = "teleport-burnt" if moved.payout_used else "teleport"
    elif moved.command is Command.LEFT and after.room == VAULT:
        key = "paid" if moved.payout_used else "empty"
    else:
        key = moved.command.name.lower()
    return t(f"teleport-move.{key}", charge=abs(moved.charge), floor=after.floor, room=after.room)


def ending(t: Speech, position: State) -> Markup:
    """From the position alone, for when the last move is no longer at hand."""
    if position.status == "caught":
        return t("teleport-end.caught", room=position.room, guard=position.guard)
    if position.status == "lost_in_subspace":
        return t("teleport-end.lost", charge=position.charge)
    return t("teleport-end.won" if position.won else "teleport-end.poor", charge=position.charge)


def warning(t: Speech, position: State, command: Command) -> Markup:
    """Why a key loses at once."""
    status = step(position, command).status
    return t(f"teleport-warning.{status}", price=position.room, charge=position.charge)


def _room(position: State, floor: int, room: int) -> str:
    guarded = position.guards[floor - 1] == room
    player = _PLAYER[position.status] if (floor, room) == (position.floor, position.room) else ""
    if player:
        return "😱" if guarded and position.status == "playing" else player
    if guarded:
        return "👻"
    return {VAULT: "🔋", OUTSIDE: "🚪"}.get(room, "⬛")
