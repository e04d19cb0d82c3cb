"""In another game, the bot never speaks of Kolmogorov World."""

from tests.support.games import foreign_words
from tests.walk.fault import Fault


class Vocabulary:
    def __init__(self, world):
        self.world = world

    async def check(self):
        world, step = self.world, self.world.step
        if not (world.game and world.campaign):
            return
        homes = {one.home_id for one in world.records.campaigns()}

        def is_within(channel_id):
            channel = world.backend.channels.get(channel_id)
            return channel and homes & {channel.id, channel.parent_id}

        own = (one for one in step.shown.values() if one.author_id == world.bot_id)
        shown = [
            (one.content, one.embeds, one.components) for one in own if is_within(one.channel_id)
        ]
        answers = (
            one.result._interaction
            for one in step.deeds
            if one.result and is_within(one.channel.id)
        )
        text = str([shown, [(one.modal, one.autocomplete_choices) for one in answers]])
        for word in sorted(foreign_words(world.game.key, text)):
            at = text.find(word)
            raise Fault(f"the bot said “{word}”", text[max(0, at - 200) : at + 200])
