"""Hourly maintenance: seasons, retention limits and checkpoints."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.storage import backups, servers
from bot.storage.database import Database
from bot.tables.timers import Timers
from bot.ui.commands.league.seasons import turn_months
from bot.ui.request import Services

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = 30 * 24 * 3600


async def keep_house(
    services: Services, timers: Timers, database: Database, is_in: Callable[[int], bool]
) -> None:
    """`is_in` says whether the bot is in a server at this moment."""
    now = services.tables.clock.wall()
    steps: dict[str, Callable[[], Awaitable[object]]] = {
        "discard old tables": services.tables.discard_old,
        "discard old nights": services.nights.discard_old,
        "discard old daily results": services.daily.discard_old,
        "discard old tips": services.tutor.discard_old,
        "erase former servers": lambda: _erase_former_servers(services, database, is_in),
        "discard old backups": lambda: asyncio.to_thread(backups.discard_old, database, now),
        "note what is published": services.publisher.checkpoint,
        "save the clock": timers.save_clock,  # which old tables are aged by
        "turn the seasons": lambda: turn_months(services),  # last, as a recount can take minutes
    }
    for name, step in steps.items():
        try:
            await step()
        except Exception:
            log.exception("Could not %s; trying again in an hour", name)


async def _erase_former_servers(
    services: Services, database: Database, is_in: Callable[[int], bool]
) -> None:
    now, erased = services.tables.clock.wall(), []
    for guild_id, removed_at in (await servers.removal_times(database)).items():
        # Discord does not tell of a removal or a return that happened while the bot was offline.
        if is_in(guild_id) != (removed_at is None):
            removed_at = None if is_in(guild_id) else now
            await services.preferences.set_guild(guild_id, removed_at=removed_at)
        elif removed_at is not None and removed_at <= now - KEPT_AFTER_REMOVAL:
            await _erase_games(services, database, guild_id)
            erased.append(guild_id)
    if erased:
        await servers.erase_stray_moves(database)
    for guild_id in erased:  # last, as the settings hold the date: what is cut short is resumed
        await servers.erase_settings(database, guild_id)
        log.info("Erased the data of server %d, which removed the bot", guild_id)


async def _erase_games(services: Services, database: Database, guild_id: int) -> None:
    tables = services.tables
    await services.nights.erase_guild(guild_id)
    for table_id in await servers.table_ids(database, guild_id):
        await tables.store.discard([table_id])
        tables.unload(table_id)
    await services.daily.erase_guild(guild_id)
    await services.league.erase_guild(guild_id)
