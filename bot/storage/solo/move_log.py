"""Reading a match's log back for a replay."""

import msgspec
import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.schema import moves
from engine.events import Event

_EVENTS = msgspec.json.Decoder(list[Event])
_LOG = (
    sa.select(moves.c.events)
    .where(moves.c.table_id == sa.bindparam("table"), moves.c.version <= sa.bindparam("version"))
    .order_by(moves.c.version)
)


async def match_log(database: Database, table_id: int, version: int) -> list[Event]:
    """Every event up to this version. Unlike a round's record, this keeps draws apart."""
    rows = await database.rows(_LOG, table=table_id, version=version)
    return [event for row in rows for event in _EVENTS.decode(row.events)]
