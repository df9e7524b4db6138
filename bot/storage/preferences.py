"""What people and servers have chosen, and the bot's own notes."""

from typing import NamedTuple

import sqlalchemy as sa
from cachetools import LRUCache

from bot.storage.database import Database, Job
from bot.storage.schema import guilds, notes, people


class Person(NamedTuple):
    dm_channel: int | None = None
    hands_by_dm: bool = True
    turn_pings: bool = True
    card_art: bool = True
    pick_out: bool = True  # only playable cards are buttons
    four_colours: bool = False
    play_drawn: bool = True  # Draw goes on to play the card that it finds
    tips: bool = True


class Guild(NamedTuple):
    default_setup: bytes | None = None
    league_preset: str | None = None


_PERSON = sa.select(*people.c[Person._fields]).where(people.c.id == sa.bindparam("id"))
_GUILD = sa.select(*guilds.c[Guild._fields]).where(guilds.c.id == sa.bindparam("id"))


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._people: LRUCache[int, Person] = LRUCache(20_000)

    async def person(self, user_id: int) -> Person:
        if (person := self._people.get(user_id)) is None:
            rows = await self._database.rows(_PERSON, id=user_id)
            person = self._people.setdefault(user_id, Person(*rows[0]) if rows else Person())
        return person

    async def set_person(self, user_id: int, **choices: bool | int | None) -> None:
        await self._database.upsert(people, id=user_id, **choices)
        (row,) = await self._database.rows(_PERSON, id=user_id)
        self._people[user_id] = Person(*row)

    async def forget(self, user_id: int) -> None:
        await self._database.write((people.delete().where(people.c.id == user_id), {}))
        self._people.pop(user_id, None)

    async def guild(self, guild_id: int) -> Guild:
        rows = await self._database.rows(_GUILD, id=guild_id)
        return Guild(*rows[0]) if rows else Guild()

    async def set_guild(
        self, guild_id: int, job: Job | None = None, /, **choices: bytes | str | float | None
    ) -> None:
        await self._database.upsert(guilds, job, id=guild_id, **choices)


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, name: str) -> str | None:
        rows = await self._database.rows(sa.select(notes.c.value).where(notes.c.name == name))
        return rows[0].value if rows else None

    async def set(self, name: str, value: str) -> None:
        await self._database.upsert(notes, name=name, value=value)
