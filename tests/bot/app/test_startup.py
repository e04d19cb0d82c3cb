"""What the bot asks of Discord on starting."""


async def test_commands_are_synced_only_when_they_have_changed(server):
    def syncs():
        return sum(request.method == "PUT" for request in server.env.http_requests)

    await server.simulator.restart()
    assert syncs() == 1
    await server.simulator.bot.store.remember(
        f"commands:{server.env.backend.application_id}", "old"
    )
    await server.simulator.restart()
    assert syncs() == 2


async def test_no_privileged_intent_is_needed(server):
    intents = server.simulator.bot.intents
    assert [intents.members, intents.presences, intents.message_content] == [False] * 3
