"""Results as they are kept. They are saved as arrays, so add fields only at the end."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from bot.storage.database import Connection, Database
from bot.storage.league.schema import entries, matches
from engine.events import Ending

PRACTICE = 0  # in place of a season's number
NOBODY = 0  # in place of the id of someone who was forgotten before the result came in

Who = int | str  # a player's id, or a computer's name


class Placing(Struct, frozen=True, array_like=True, gc=False):
    who: Who
    side: int
    place: int
    won: bool
    points: int
    score: int
    left: bool


class Round(Struct, frozen=True, array_like=True, gc=False):
    number: int
    ending: Ending
    seats: tuple[Placing, ...]


class Finish(Struct, frozen=True, array_like=True, gc=False):
    who: Who
    won: bool | None  # None if the match was called off


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """The end of a round, of a match, or of both."""

    at: int
    season: int
    round: Round | None
    finishes: tuple[Finish, ...] | None

    @property
    def seats(self) -> tuple[Placing, ...]:
        return self.round.seats if self.round else ()

    @property
    def everyone(self) -> list[Who]:
        seated = [seat.who for seat in self.seats]
        return list(dict.fromkeys(seated + [finish.who for finish in self.finishes or ()]))

    @property
    def people(self) -> list[int]:
        return [who for who in self.everyone if isinstance(who, int) and who != NOBODY]


class Logged(NamedTuple):
    number: int
    match: int
    void: bool
    entry: Entry


encode = msgspec.msgpack.Encoder().encode
decode = msgspec.msgpack.Decoder(Entry).decode

_APPEND = entries.insert()
_READ_AT_ONCE = 5000


async def append(
    connection: Connection, guild_id: int, number: int, match: int, entry: Entry
) -> None:
    values = {"guild_id": guild_id, "number": number, "match": match, "entry": encode(entry)}
    await connection.execute(_APPEND, values)


async def of_match(connection: Connection, guild_id: int, match: int) -> list[Entry]:
    # Asked for directly, SQLite would walk the server's whole log to save itself a sort.
    ours = entries.c.guild_id == guild_id
    numbers = sa.select(entries.c.number).where(ours, entries.c.match == match).correlate(None)
    query = sa.select(entries.c.entry).where(ours, entries.c.number.in_(numbers))
    return [decode(entry) for entry in await connection.scalars(query.order_by(entries.c.number))]


async def between(connection: Connection, guild_id: int, after: int, last: int) -> list[Logged]:
    its_match = (matches.c.guild_id == entries.c.guild_id) & (matches.c.number == entries.c.match)
    query = (
        sa.select(entries.c.number, entries.c.match, matches.c.void, entries.c.entry)
        .join(matches, its_match)
        .where(entries.c.guild_id == guild_id, entries.c.number.between(after + 1, last))
        .order_by(entries.c.number)
    )
    rows = await connection.execute(query)
    return [Logged(number, match, void, decode(entry)) for number, match, void, entry in rows]


async def up_to(database: Database, guild_id: int, last: int) -> AsyncIterator[list[Logged]]:
    """The log in order. Each piece is its own read, as a long one would make SQLite's WAL grow."""
    for after in range(0, last, _READ_AT_ONCE):
        async with database.read() as connection:
            piece = await between(connection, guild_id, after, min(after + _READ_AT_ONCE, last))
        yield piece
