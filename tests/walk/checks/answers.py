"""Every interaction is answered, no error is logged, and every letter arrives."""

import traceback

from bot.core.services.outbox import LONGEST_RETRY
from tests.walk.fault import Fault


class Answers:
    def __init__(self, world):
        self.world = world

    async def check(self):
        world = self.world
        waiting = "SELECT channel_id, slot, mode, attempts FROM outbox"
        if world.records.rows(waiting):
            world.step.notes.append("the courier is given time")
            await world.env.advance_time(2 * LONGEST_RETRY.total_seconds())
        for error in (*world.step.errors, *world.env.errors):
            raise _logged(error)
        for deed in (deed for deed in world.step.deeds if deed.result):
            if not deed.result.acknowledged or deed.result._interaction.loading:
                raise Fault(f"{deed.name} was not answered")
        if stuck := world.records.rows(waiting):
            raise Fault("a letter is stuck in the outbox", stuck)


def _logged(record):
    error = record.exc_info[1] if getattr(record, "exc_info", None) else record
    if not isinstance(error, BaseException):
        return Fault(f"an error was logged: {getattr(record, 'msg', record)}", record)
    frames = traceback.extract_tb(error.__traceback__)
    place = next((one.name for one in reversed(frames) if "site-packages" not in one.filename), "")
    return Fault(
        f"an error was logged: {type(error).__name__} in {place}",
        "".join(traceback.format_exception(error, limit=-6, chain=False)),
    )
