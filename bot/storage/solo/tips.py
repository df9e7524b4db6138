"""Which tips each player has seen."""

import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.league.sql import purge
from bot.storage.solo.schema import tips_seen

_SEEN = sa.select(tips_seen.c.ideas, tips_seen.c.day).where(
    tips_seen.c.user_id == sa.bindparam("user")
)


async def load(database: Database, user_id: int) -> tuple[int, int]:
    """The ideas, and the day when they were saved."""
    rows = await database.rows(_SEEN, user=user_id)
    return (rows[0].ideas, rows[0].day) if rows else (0, 0)


async def save(database: Database, user_id: int, ideas: int, day: int) -> None:
    await database.upsert(tips_seen, user_id=user_id, ideas=ideas, day=day)


async def forget(database: Database, user_id: int) -> None:
    await purge(database, tips_seen, tips_seen.c.user_id == user_id)


async def discard_before(database: Database, day: int) -> None:
    await purge(database, tips_seen, tips_seen.c.day < day)
