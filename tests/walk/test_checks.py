"""Each check catches a fault that is put into the bot on purpose, whatever the dice say."""

from dataclasses import replace

import pytest

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.services import desks
from bot.campaign.records.services import log, reading, story
from bot.campaign.scenes.stored.board import Board
from bot.core.cards.routes import Action
from bot.core.personal.services import mydata
from bot.core.services import journal
from bot.core.tables import FactRow
from bot.delivery.responder import Responder
from bot.delivery.sender import Sender
from bot.kolmogorov.dice import services as dice
from bot.kolmogorov.moves.services import prompts
from rules.kolmogorov import field
from rules.kolmogorov.party import Party
from tests.walk import controls, options
from tests.walk.episode import walking
from tests.walk.fault import Fault


class Script:
    """Pyotr and Anna on foot in a scene. Every check runs after each command."""

    def __init__(self, walk):
        self.walk, self.world = walk, walk.world
        self.gm, self.pyotr, self.anna, self.stranger = (
            self.world.people[role] for role in ("gm", "pyotr", "anna", "stranger")
        )
        self.channel = self.world.home

    async def begin(self):
        await self.slash(self.gm, "campaign start", name="The Wild Field")
        await self.slash(self.gm, "campaign edit", free_moves=True)
        for player in (self.pyotr, self.anna):
            draft = await self.slash(player, "character import", file=options.sheet_file(player))
            await self.click(draft, Action.SUBMIT)
            await self.walk.take(controls.click(self.gm, self.world.messages[-1], Action.APPROVE))
        await self.open_scene(party="on_foot")
        return self

    async def slash(self, person, command, **given):
        deed = await self.walk.take(person.slash(self.channel, command, **given))
        assert not deed.refusal, deed
        return deed

    async def click(self, deed, action):
        card = self.world.replies_to(deed)[-1]
        return await self.walk.take(controls.click(deed.person, card, action))

    async def open_scene(self, **given):
        self.channel = self.world.home
        await self.slash(self.gm, "scene open", title="Relay 14", **given)
        self.channel = self.world.channel(self.world.stored("scenes")[-1].thread_id)

    async def undo(self, number):
        preview = await self.slash(self.gm, "gm undo", number=number)
        await self.walk.take(controls.submit(await self.click(preview, Action.UNDO_FORM)))

    @property
    def latest(self):
        return self.world.stored("journal")[-1].number


@pytest.fixture
async def script(empty_database):
    async with walking(0, empty_database) as walk:
        yield await Script(walk).begin()


def caught(gist):
    return pytest.raises(Fault, match=gist)


async def _nothing(*_):
    pass


async def test_an_error(script, monkeypatch):
    monkeypatch.setattr(dice, "roll", lambda *_, **__: 1 / 0)

    with caught("an error was logged: ZeroDivisionError"):
        await script.slash(script.anna, "roll", dice="2d6")


async def test_an_unanswered_interaction(script, monkeypatch):
    monkeypatch.setattr(Responder, "deliver", _nothing)

    with caught("/todo was not answered"):
        await script.slash(script.anna, "todo")


async def test_a_letter_that_never_arrives(script, monkeypatch):
    async def fail(*_):
        raise TimeoutError

    monkeypatch.setattr(Sender, "write", fail)

    with caught("stuck in the outbox"):
        await script.slash(script.anna, "say", text="Hello?")


async def test_secrets_in_a_reply_a_suggestion_and_a_file(script, monkeypatch):
    gm, stranger = script.gm, script.stranger
    await script.slash(script.anna, "whisper", text=script.anna.pen.word())
    await script.slash(gm, "clock new", name=gm.pen.word(), secret=True)
    await script.slash(stranger, "log")

    with monkeypatch.context() as fault, caught("leaked in a private reply after /log"):
        fault.setattr(log, "may_see", lambda *_: True)
        await script.slash(stranger, "log", number=script.latest - 1)
    with monkeypatch.context() as fault, caught("a secret /clock new leaked in a suggestion"):
        fault.setattr(CampaignWork, "require_gm", CampaignWork.require_campaign)
        await script.walk.take(stranger.suggest(script.channel, "clock tick", "name", "", {}))

    monkeypatch.setattr(CampaignWork, "audience", lambda *_: "table")
    await script.open_scene(private=True, text=gm.pen.word())
    script.channel = script.world.home
    for kind in ("md", "epub"):
        with caught("a private thread's /scene open leaked in a file"):
            await script.slash(stranger, "chronicle", whole=True, format=kind)


async def test_a_hidden_foes_health(script, monkeypatch):
    sight, body = field.sight, options.HIDDEN_BODIES[0]
    await script.slash(script.gm, "foe make", name="Mole", size="huge", body=body, hidden=True)
    await script.slash(script.anna, "field")
    monkeypatch.setattr(field, "sight", lambda party, key, **_: sight(party, key, gm=True))

    with caught("a hidden foe's Body leaked"):
        await script.slash(script.anna, "field")


async def test_a_name_that_outlives_its_erasure(script, monkeypatch):
    erase = mydata.erase

    def erase_but_remember(work):
        work.session.add(FactRow(key="erased", value=work.caller.user.name))
        return erase(work)

    monkeypatch.setattr(mydata, "erase", erase_but_remember)

    with caught("an erased word is in facts.value"):
        await script.click(await script.slash(script.anna, "mydata erase"), Action.ERASE_DATA)


async def test_a_board_that_is_not_redrawn(script, monkeypatch):
    monkeypatch.setattr(CampaignWork, "recheck_chores", lambda _: None)

    with caught("the posted board is not /scene board"):
        await script.slash(script.anna, "say", text="Onwards!")


async def test_a_nudge_that_comes_too_soon(script, monkeypatch):
    monkeypatch.setattr(Board, "ready", True)

    with caught("a nudge .* disagrees with the board"):
        await script.slash(script.anna, "say", text="Onwards!")


async def test_desks_that_forget_somebody(script, monkeypatch):
    gm_desk, own_tasks = desks.gm_desk, desks.player_tasks

    def only_posts(work):
        return [task for task in own_tasks(work) if task.kind == "post"]

    with monkeypatch.context() as fault, caught("/todo disagrees with the board"):
        fault.setattr(desks, "player_tasks", only_posts)
        await script.slash(script.gm, "gm ask", character="Anna", stat="deft")
    monkeypatch.setattr(desks, "gm_desk", lambda work: replace(gm_desk(work), awaited=()))
    with caught("the desk disagrees with the board"):
        await script.slash(script.pyotr, "say", text="Onwards!")


def _as_recorded(_, rows):
    return [getattr(row, "body", None) or journal.entry_of(row) for row in rows]


@pytest.mark.parametrize(
    ("module", "name", "fault", "gist"),
    [
        (reading, "entries", _as_recorded, "/log's line and card of move_made differ"),
        (story, "_items", _as_recorded, "/recap and /log differ"),
        (prompts, "redraw", lambda *_, **__: None, "the posted card and /log differ"),
    ],
)
async def test_a_view_that_misses_a_correction(script, monkeypatch, module, name, fault, gist):
    await script.slash(script.anna, "move", move="plain_roll", stat="deft")
    monkeypatch.setattr(module, name, fault)

    with caught(gist):
        await script.slash(script.gm, "gm correct", number=script.latest, reason="Uphill", bonus=1)


async def test_a_track_that_is_spent_below_nothing(script, monkeypatch):
    def shift(party, subject, track, amount):
        return party.put(subject, party.sheet(subject).but(spent={track: -amount}))

    await script.slash(script.pyotr, "move", move="board_mech")
    await script.slash(script.gm, "foe add", foe="sentry")
    monkeypatch.setattr(Party, "shift", shift)

    with caught("a track of .* is out of bounds"):
        await script.slash(script.gm, "foe clear", fuel=9)


async def _undo_a_boarding_after_a_shot(script):
    await script.slash(script.gm, "foe make", name="Barn", size="huge", body=30)
    await script.slash(script.pyotr, "move", move="board_mech")
    boarding = script.latest
    await script.slash(script.pyotr, "attack", weapon="twin_machine_gun")
    await script.undo(boarding)


async def _undo_armour_after_a_hit(script):
    await script.slash(
        script.gm, "gm adjust", target="Anna", value="armour", amount="9", reason="!"
    )
    ruling = script.latest
    await script.slash(script.gm, "gm damage", target="Anna", dice=1)
    await script.undo(ruling)


@pytest.mark.parametrize("play", [_undo_a_boarding_after_a_shot, _undo_armour_after_a_hit])
async def test_an_undoing_that_misses_a_dependant(script, monkeypatch, play):
    await play(script)
    assert script.world.step.notes == ["replayed"]
    await script.slash(script.gm, "foe add", foe="sentry")
    await script.slash(script.gm, "foe clear", fuel=0)
    monkeypatch.setattr(CampaignWork, "relies_on", lambda *_: None)

    with caught("after an undo"):
        await play(script)
