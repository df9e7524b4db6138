"""A server's league."""

from collections.abc import Callable

from bot.storage.database import Connection, Database
from bot.storage.preferences import Preferences
from bot.storage.results import Results


class League:
    def __init__(
        self, database: Database, preferences: Preferences, wall: Callable[[], float]
    ) -> None:
        self.database, self.preferences, self.wall = database, preferences, wall

    async def record(self, connection: Connection, results: Results) -> None:
        pass

    async def forget(self, user_id: int) -> None:
        pass

    async def erase_guild(self, guild_id: int) -> None:
        pass
