"""The champion's role when Discord is not well."""

from bot.storage.league import showcase
from tests.league.desk import administer, record, won_by
from tests.league.test_in_public import new_season


async def test_a_servers_outage_does_not_make_the_bot_forget_who_has_it(
    world, boss, ann, ben, monkeypatch
):
    await administer(boss, "role", enabled=True)
    await record(world, won_by(1, ann, ben))
    await new_season(boss)
    await record(world, won_by(2, ben, ann))
    with monkeypatch.context() as patch:
        patch.setattr(world.bot, "get_guild", lambda guild_id: None)
        await new_season(boss)
    assert await showcase.holders(world.bot.database, world.guild.id) == {ann.id}
    await world.restart()
    assert await showcase.holders(world.bot.database, world.guild.id) == {ben.id}
