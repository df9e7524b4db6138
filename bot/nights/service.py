"""The one path that every change to a night takes: lock, change, commit, announce."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

import msgspec

from bot.nights import entries, stages
from bot.nights.change import Change, NightRefusal
from bot.nights.night import Ending, Night, Phase
from bot.nights.standings import champion, final_order
from bot.refusal import Refused
from bot.storage.database import Conflict, Unavailable
from bot.storage.nights.store import Commit, NightStore, Player
from bot.tables.clock import Clock

log = logging.getLogger(__name__)

P = ParamSpec("P")

KEPT_CLOSED = 7 * 24 * 3600
_LOOK_AGAIN = 5  # seconds after a commit that got no answer, and so may have been made
_DECODER = msgspec.json.Decoder(Night)


class Nights:
    def __init__(self, store: NightStore, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        # They get the id of a night that has changed, or may have.
        self.listeners: list[Callable[[int], object]] = []
        self._cache: dict[int, Night] = {}  # of those that are not settled
        self._in_doubt: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, night_id: int) -> Night:
        if night := self._cache.get(night_id):
            return night
        async with self._lock(night_id):
            return await self._load(night_id)

    async def in_channel(self, channel_id: int) -> Night | None:
        night_id = await self.store.in_channel(channel_id)
        return await self.get(night_id) if night_id else None

    async def open(self, night: Night) -> Night:
        async with self._lock(night.id):
            return await self._commit(night, night)

    @asynccontextmanager
    async def changing(self, night_id: int) -> AsyncIterator[Change]:
        """Commit what the block does to the night. If it raises, the night stays as it was."""
        async with self._lock(night_id):
            before = await self._load(night_id)
            yield (change := Change(before, self.clock.now(), self.clock.wall()))
            if change.night != before:
                change.night = await self._commit(before, change.night)

    async def change(
        self,
        night_id: int,
        transition: Callable[Concatenate[Change, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Night:
        async with self.changing(night_id) as change:
            transition(change, *args, **kwargs)
        return change.night

    async def forget(self, user_id: int) -> None:
        """Call before erasing them from tables, so that no night seats them afterwards."""
        for night_id in await self.store.naming(user_id):
            with suppress(Refused):
                await self.change(night_id, entries.forget, user_id)

    async def lose_channel(self, guild_id: int, channel_id: int | None = None) -> None:
        for night_id in await self.store.in_guild(guild_id, channel_id):
            with suppress(Refused):
                await self.change(night_id, stages.close, Ending.CHANNEL_GONE)

    async def erase_guild(self, guild_id: int) -> None:
        for night_id in await self.store.in_guild(guild_id):
            async with self._lock(night_id):
                self._cache.pop(night_id, None)
                await self.store.discard(night_id)

    async def discard_old(self) -> None:
        for night_id in await self.store.settled_before(self.clock.wall() - KEPT_CLOSED):
            await self.store.discard(night_id)

    async def _commit(self, before: Night, after: Night) -> Night:
        night = msgspec.structs.replace(after, version=before.version + 1)
        players, winner = _players(night), None if before.ending else champion(night)
        commit = Commit(
            night.id,
            night.guild_id,
            None if night.phase is Phase.CLOSED else night.channel_id,
            night.version,
            night.is_settled,
            self.clock.wall(),
            msgspec.json.encode(night),
            players if players != _players(before) else None,
            {} if winner is None else _named(night, winner),
        )
        try:
            await self.store.commit(commit)
        except BaseException as error:
            self._cache.pop(night.id, None)  # only the database knows what stands now
            if isinstance(error, Unavailable) and night.id not in self._in_doubt:
                self._in_doubt.add(night.id)
                asyncio.get_running_loop().call_later(_LOOK_AGAIN, self._announce, night.id)
            if isinstance(error, Conflict):
                raise Refused(NightRefusal.CHANNEL_BUSY) from None
            raise
        self._keep(night)
        self._announce(night.id)
        return night

    async def _load(self, night_id: int) -> Night:
        if night := self._cache.get(night_id):
            return night
        if (snapshot := await self.store.snapshot(night_id)) is None:
            raise Refused(NightRefusal.NO_NIGHT)
        try:
            night = _DECODER.decode(snapshot)
        except (msgspec.MsgspecError, UnicodeError):
            log.error("The saved night %d cannot be read, and has given up its channel", night_id)
            await self.store.quarantine(night_id)
            raise Refused(NightRefusal.NO_NIGHT) from None
        self._keep(night)
        return night

    def _keep(self, night: Night) -> None:
        self._cache[night.id] = night
        if night.is_settled:
            del self._cache[night.id]

    def _announce(self, night_id: int) -> None:
        self._in_doubt.discard(night_id)
        for listener in self.listeners:
            listener(night_id)

    def _lock(self, night_id: int) -> asyncio.Lock:
        return self._locks.setdefault(night_id, asyncio.Lock())


def _players(night: Night) -> frozenset[Player]:
    order = final_order(night) if night.ending is Ending.FINISHED else []
    results = {row.player: (place, row.points) for place, row in enumerate(order, 1)}
    return frozenset(
        Player(entrant.user_id, *results.get(index, ()))
        for index, entrant in enumerate(night.entrants)
        if entrant.user_id
    )


def _named(night: Night, player: int) -> dict[int, str]:
    entrant = night.entrants[player]
    return {entrant.user_id: entrant.given_name or entrant.name} if entrant.user_id else {}
