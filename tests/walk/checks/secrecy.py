"""No secret reaches anybody who is not entitled to it, by message, file, form or suggestion."""

import re

from tests.support.files import words_in
from tests.walk.fault import Fault
from tests.walk.records import gms_of, played_by
from tests.walk.secrets import Secrets

_MENTIONED = re.compile(r"(?<!\\)<@(\d+)>")
_PICTURES = (".png", ".webp")


class Secrecy:
    def __init__(self, world):
        self.world, self.secrets = world, Secrets(world)

    async def check(self):
        world = self.world
        self.secrets.update()
        for message in world.step.shown.values():
            if message.author_id == world.backend.bot_user.id or message.webhook_id:
                way = "a private reply" if message.is_ephemeral else "a message"
                shown = (message.author_name, message.content, message.embeds, message.components)
                self._look(way, str(shown), message)
                self._check_mentions(message)
                # The bytes of a picture spell anything; its description is read with the card.
                texts = (
                    one for one in message.attachments if not one["filename"].endswith(_PICTURES)
                )
                for file in texts:
                    self._look("a file", words_in(world.download(file)), message)
        for deed in (deed for deed in world.step.deeds if deed.result):
            answer = deed.result._interaction
            self._look("a suggestion", str(answer.autocomplete_choices), reader=deed.person)
            self._look("a form", str(answer.modal), reader=deed.person)

    def _check_mentions(self, message):
        """On Discord, though not in simcord, a mention lets somebody into a private thread."""
        records, named = self.world.records, {*map(int, _MENTIONED.findall(message.content))}
        for scene in records.rows("SELECT * FROM scenes WHERE thread_id = ?", message.channel_id):
            chosen = scene.body["cast"] or scene.body["left_out"]
            if not (scene.body["private"] and chosen) or message.is_ephemeral:
                continue
            [campaign] = [one for one in records.campaigns() if one.id == scene.campaign_id]
            cast = [
                one for one in records.of(campaign, "characters") if one.id in scene.body["cast"]
            ]
            inside = {*gms_of(campaign), *map(played_by, cast), *(one.user_id for one in cast)}
            if named - inside:
                raise Fault("an outsider is mentioned in a private scene", message.content)

    def _look(self, way, text, message=None, reader=None):
        for mark, secret in self.secrets.found_in(text):
            readers = [reader] if reader else self.world.readers(message)
            if outsiders := [one.role for one in readers if not self.secrets.entitles(secret, one)]:
                deeds, at = self.world.step.deeds, text.find(mark)
                raise Fault(
                    f"{secret.kind} leaked in {way} after {deeds[-1].name if deeds else 'a wait'}",
                    f"{outsiders} read {mark} in: {text[max(0, at - 200) : at + 200]}",
                )
