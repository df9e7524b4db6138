"""The rules that servers have saved under their own names."""

from typing import NamedTuple

import msgspec

from bot.storage.database import Database
from bot.storage.rule_sets.schema import rule_sets
from engine.rules import Rules

MOST = 10  # a server
LONGEST_NAME = 32
_PREFIX = "set:"


class RuleSet(NamedTuple):
    place: int
    name: str
    rules: Rules

    @property
    def key(self) -> str:
        """Stands wherever a preset's name can, such as in a server's `league_preset`."""
        return _PREFIX + self.name


def name_in(key: str) -> str | None:
    """None if this is the name of a preset."""
    return key.removeprefix(_PREFIX) if key.startswith(_PREFIX) else None


async def of_guild(database: Database, guild_id: int) -> list[RuleSet]:
    query = rule_sets.select().where(rule_sets.c.guild_id == guild_id).order_by(rule_sets.c.place)
    return [
        RuleSet(row.place, row.name, msgspec.json.decode(row.rules, type=Rules))
        for row in await database.rows(query)
    ]


async def add(database: Database, guild_id: int, new: RuleSet, *, replacing: bool) -> None:
    """Raises Conflict if its place is taken, unless it is meant to replace what is there."""
    row = new._asdict() | {"guild_id": guild_id, "rules": msgspec.json.encode(new.rules)}
    if replacing:
        await database.upsert(rule_sets, **row)
    else:
        await database.write((rule_sets.insert(), row))


async def delete(database: Database, guild_id: int, name: str) -> None:
    which = (rule_sets.c.guild_id == guild_id, rule_sets.c.name == name)
    await database.write((rule_sets.delete().where(*which), {}))


async def erase_guild(database: Database, guild_id: int) -> None:
    await database.write((rule_sets.delete().where(rule_sets.c.guild_id == guild_id), {}))
