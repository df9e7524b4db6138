import os

import pytest

from bot import housekeeping
from bot.storage import backups
from tests.operate.contents import contents

DAY = 24 * 3600


async def after(world, days):
    await world.restart(down_for=days * DAY)
    await world.wait(5)  # the first chores follow the list of servers
    return await contents(world.settings.database_url)


def remove_bot(world, *, unseen):
    guild = world.env.backend.guilds.pop(world.guild.id)
    if not unseen:
        world.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    return guild


@pytest.fixture
async def played(world, ann, ben):
    """A round in the league, and the next one under way."""
    await world.deal([ann, ben], target="1000")
    await world.play_round()
    await ann.press(ann.dm_hand, "Next round")
    await world.bot.services.preferences.set_guild(world.guild.id, league_preset="classic")


@pytest.mark.parametrize("unseen", [False, True], ids=["online", "offline"])
async def test_a_server_is_erased_thirty_days_after_removal(world, ann, ben, unseen):
    ours, other = world.guild, world.env.create_guild()
    neighbours = [world.player(name, guild=other) for name in "CD"]
    await world.deal(neighbours, channel=other.create_text_channel("cards"), target="1000")
    await world.play_round()
    theirs = await contents(world.settings.database_url)
    await world.deal([ann, ben], target="1000")
    await world.play_round()
    await world.lobby([ann], channel=ours.create_text_channel("more"))

    remove_bot(world, unseen=unseen)
    await world.env.settle()
    if unseen:
        await after(world, days=100)  # the thirty days begin when the bot finds out
    assert len((await after(world, days=29))["leagues"]) == 2
    left = await after(world, days=1)
    for name in left.keys() - {"people", "tips_seen", "notes", "tables", "moves"}:
        assert left[name] == theirs[name], name
    for name in ("tables", "moves"):
        assert {row[0] for row in left[name]} == {row[0] for row in theirs[name]}


async def test_the_moves_of_a_match_without_a_result_go_too(world, ann, ben):
    await world.deal([ann, ben])
    remove_bot(world, unseen=True)
    assert (await after(world, days=0))["moves"]
    left = await after(world, days=30)
    assert {name for name, rows in left.items() if rows} == {
        "alembic_version",
        "notes",
        "people",
        "tips_seen",
    }


@pytest.mark.usefixtures("played")
async def test_a_server_that_takes_the_bot_back_keeps_everything(world):
    guild = remove_bot(world, unseen=False)
    await after(world, days=29)
    world.env.backend.guilds[guild.id] = guild
    left = await after(world, days=60)
    assert left["league_standings"]
    assert left["guilds"] == {(guild.id, None, "classic", None)}


async def test_old_automatic_backups_go_even_if_another_step_fails(world, monkeypatch, caplog):
    async def fail(services):
        raise RuntimeError

    monkeypatch.setattr(housekeeping, "turn_months", fail)
    database, now = world.bot.database, world.env.now().timestamp()
    ages = {("before-0002", 31): False, ("before-restore", 29): True, ("backup", 400): True}
    kept = {}
    for (occasion, days), stays in ages.items():
        await backups.back_up(database, file := backups.new_file(database, occasion))
        os.utime(file, (now - days * DAY,) * 2)
        kept[file] = stays
    await world.wait(3600)
    assert {file: file.exists() for file in kept} == kept
    assert "Could not turn the seasons" in caplog.text
    caplog.clear()
