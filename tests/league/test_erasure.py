"""Forgetting a person, and erasing a server."""

from bot.league.tally import ALL_TIME
from bot.storage.league import schema
from bot.storage.schema import metadata, moves
from tests.league.desk import GUILD, OTHER_GUILD, USERS, name_of, random_results, result

A, B = USERS[:2]


async def dump(database):
    return {
        name: sorted(map(repr, await database.rows(table.select())))
        for name, table in metadata.tables.items()
    }


async def tallies(desk):
    return {row.name: row.tally for row in (await desk.board(ALL_TIME)).rows}


async def test_a_person_is_erased_everywhere_and_the_others_stay_whole(desk):
    await desk.record(*random_results(3, range(1, 10)), result(50, [A, B], guild_id=OTHER_GUILD))
    await desk.league.admin(GUILD, A).restrict("tournament")
    others = await tallies(desk)
    others[""] = others.pop(name_of(A))
    assert str(A) in str(await dump(desk.database))

    await desk.league.forget(A)
    stored = str(await dump(desk.database))
    assert str(A) not in stored
    assert name_of(A) not in stored
    assert await tallies(desk) == others

    await desk.admin.mark_stale()
    await desk.league.recount(GUILD)
    assert await tallies(desk) == others

    await desk.record(result(60, [A, B]))
    assert (await tallies(desk))[name_of(A)].rounds.played == 1


async def test_erasing_a_server_leaves_exactly_the_other_servers(desk):
    def log(table):
        rows = [{"table_id": table, "version": n, "round": 1, "events": b"[]"} for n in range(150)]
        return [(moves.insert(), row) for row in rows]

    await desk.record(result(500, [A, B], guild_id=OTHER_GUILD))
    await desk.database.write(*log(500))
    before = await dump(desk.database)

    await desk.record(*random_results(4, range(1, 60), USERS))
    await desk.database.write(*log(1), *log(59))
    await desk.admin.end_season(1)
    assert len(await desk.database.rows(schema.results.select())) == 1 + 59 * 4
    await desk.league.erase_guild(GUILD)
    assert await dump(desk.database) == before
