"""What players and GMs see of the bot's own limits and troubles."""

import pytest

from bot.campaign.setup.services import campaigns
from bot.core.cards.routes import Action
from bot.core.commands import admission
from bot.core.commands.admission import Admission
from tests.support.reading import actions, control, everything, number, refused, text


@pytest.mark.parametrize(
    ("language", "name", "use"),
    [("en", "Manage Webhooks", "portrait"), ("ru", "Управлять вебхуками", "портрет")],
)
async def test_missing_permissions_are_named_with_their_use(table, language, name, use):
    assert "❌" not in refused(await table.gm.slash("permissions"))
    table.deny_bot(manage_webhooks=True, create_private_threads=True)
    report = refused(await table.gm.at(table.channel).slash("permissions"))
    assert (report.count("❌"), name in report, use in report) == (2, True, True)
    assert refused(await table.gm.slash("permissions")).count("❌") == 1


async def test_a_parked_post_is_the_gms_to_see_and_send_again(table):
    table.env.inject_error("POST", "/webhooks/*", status=404, code=10003)
    table.env.inject_error("POST", "/channels/*/messages", status=404, code=10003)
    await table.anna.slash("say", text="Can anybody hear me?")
    desk = await table.gm.slash("desk")
    listed = await table.gm.click(desk, Action.UNDELIVERED)
    assert "Can anybody hear me?" in refused(listed)
    for action in (Action.RESEND, Action.GIVE_UP):
        stranger = await table.pyotr.press(table.board(), control(listed, action)["custom_id"])
        assert "GM" in refused(stranger)
    await table.gm.click(listed, Action.RESEND)
    await table.env.advance_time(60)
    assert everything(table.scene).count("Can anybody hear me?") == 1
    assert Action.UNDELIVERED not in actions(await table.gm.slash("desk"))


async def test_a_flood_from_one_person_is_refused_for_a_minute(server):
    server.simulator.bot.admission = Admission(user_rate=3)
    await server.env.advance_time(61 - server.env.now().second)
    for _ in range(3):
        await server.pyotr.slash("roll", dice="d6")
    refusal = refused(await server.pyotr.slash("roll", dice="d6", comment="My words"))
    assert "too many actions" in refusal
    assert "My words" in refusal
    assert number(await server.anna.slash("roll", dice="d6")) == 4
    await server.env.advance_time(60)
    assert number(await server.pyotr.slash("roll", dice="d6")) == 5


async def test_an_overloaded_bot_says_so_and_does_nothing(server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(admission, "MOST_AT_ONCE", 0)
        assert "too busy" in refused(await server.pyotr.slash("roll", dice="d6"))
    assert number(await server.pyotr.slash("roll", dice="d6")) == 1


async def test_a_server_has_only_so_many_campaigns(table, monkeypatch):
    monkeypatch.setattr(campaigns, "MAX_CAMPAIGNS", 1)
    elsewhere = table.gm.at(table.guild.create_text_channel("second"))
    assert "/campaign delete" in text(await elsewhere.slash("campaign start", name="One more"))
