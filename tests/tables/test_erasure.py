"""Erasure removes a person from their tables, and changes nothing else."""

import pytest
import sqlalchemy as sa

from bot.storage.database import Conflict
from bot.storage.schema import tables
from bot.tables import lobby
from bot.tables.table import Stage
from tests.harness import text_of
from tests.tables.scenes import HOUR, end_match, forget, seat


@pytest.fixture
def zoe(world):
    return world.player("Zoe Quixley")


async def traces(world, player):
    """The columns in which their id, name or DM channel appears, as text or as packed bytes."""
    numbers = (player.id, player.user.dm_channel.id)
    needles = [str(each).encode() for each in (*numbers, player.name)]
    needles += [number.to_bytes(8, "big") for number in numbers]
    schema, found = sa.MetaData(), set()
    async with world.bot.database.read() as connection:
        await connection.run_sync(schema.reflect)
        for table in schema.tables.values():
            for row in await connection.execute(table.select()):
                for column, value in zip(table.c, row, strict=True):
                    data = value if isinstance(value, bytes) else str(value).encode()
                    if any(needle in data for needle in needles):
                        found.add(str(column))
    return found


async def test_no_column_or_blob_keeps_anything_of_theirs(world, zoe, ann, ben):
    rooms = [world.guild.create_text_channel(f"room-{number}") for number in range(4)]
    await zoe.slash_in_dm("start", computer="Walter")
    await zoe.press((await zoe.slash_in_dm("end")).response, "End the match")
    await zoe.slash_in_dm("start", computer="Walter")
    await seat(world, zoe, ann, hands=("5h", "jh"), target="0")
    await zoe.press(zoe.dm_hand, "5♥")
    await seat(world, zoe, ann, ben, channel=rooms[0])
    await zoe.slash("pause", rooms[0])
    await world.wait(HOUR)
    await seat(world, ann, ben, zoe, channel=rooms[1], computers=1)
    await ann.slash("remove", rooms[1], player=zoe.member)
    await zoe.slash("end", rooms[1])
    await seat(world, ann, ben, channel=rooms[2])
    await zoe.press(world.table_message(rooms[2]), "Join")
    await world.lobby([zoe, ann], channel=rooms[3])
    assert {"tables.snapshot", "tables.posts", "league_players.name"} <= await traces(world, zoe)
    await forget(zoe)
    await world.wait(60)
    assert await traces(world, zoe) == set()


async def test_a_finished_result_keeps_its_winner_and_figures(world, zoe, ann, ben):
    await seat(world, zoe, ann, ben, hands=("5h", "jh", "2c"), target="0")
    await zoe.press(zoe.dm_hand, "5♥")
    posted = text_of(world.table_message())
    assert "🥇 Zoe Quixley · **12**" in posted
    await forget(zoe)
    await world.restart()
    assert text_of(world.table_message()) in (posted, posted.replace(zoe.name, "Former player"))
    await ann.press_id(world.table_message(), f"hand:{world.table_id}")
    redrawn = text_of(ann.channel_hand).splitlines()[:-2]  # all but the hand's own two lines
    assert redrawn == posted.replace(zoe.name, "Former player").splitlines()


async def test_nothing_written_after_an_erasure_names_them(world, wire, zoe, ann):
    await seat(world, zoe, ann, hands=("5h", "jh"))
    await zoe.press(zoe.dm_hand, "5♥")
    wire.calls.clear()
    await forget(zoe)  # which ends the match
    assert "Ann wins the match" in text_of(world.table_message())
    assert not [call for call in wire.calls if zoe.name in str(call.body)]


async def test_a_conflict_is_tried_again_and_deletes_nothing(world, zoe, ann, ben, monkeypatch):
    await seat(world, ann, ben, zoe)
    store, conflicts = world.bot.tables.store, [Conflict(), Conflict()]

    async def commit(entry, commit=store.commit):
        if conflicts:
            raise conflicts.pop()
        await commit(entry)

    monkeypatch.setattr(store, "commit", commit)
    await forget(zoe)
    assert (conflicts, await traces(world, zoe)) == ([], set())
    await ann.press(ann.dm_hand, "5♥")
    table = await world.table()
    assert (table.stage, table.turn) == (Stage.PLAYING, 1)


async def test_an_unreadable_table_that_names_them_is_deleted(world, zoe, ann, caplog):
    await seat(world, zoe, ann)
    await world.bot.database.write((tables.update().values(snapshot=b"{Zoe Quixley"), {}))
    await world.restart()
    await forget(zoe)
    assert await traces(world, zoe) == set()
    caplog.clear()


async def test_a_rematch_that_they_never_joined_forgets_their_place(world, zoe, ann):
    await seat(world, ann, zoe, computers=2, teams="on")
    await end_match(world.player("Mod", moderator=True))
    await ann.press(world.table_message(), "Rematch")
    rematch, theirs = (
        await world.bot.tables.in_channel(world.channel.id),
        lobby.checksum(str(zoe.id)),
    )
    assert theirs in rematch.line_up
    await forget(zoe)
    assert theirs not in (await world.table(rematch.id)).line_up
