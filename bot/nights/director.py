"""Keeping a night and its tables in step.

It compares what is with what should be, and remembers nothing. So it can be run at any moment and
any number of times, which is how a night carries on after a kill.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict

from bot.nights import deadlines, results, stages
from bot.nights.change import Change
from bot.nights.night import Bell, Entrant, Night, Phase, Status
from bot.nights.service import Nights
from bot.refusal import Refused
from bot.tables import organised, seating
from bot.tables.change import Change as TableChange
from bot.tables.change import TableRefusal
from bot.tables.service import Tables
from bot.tables.table import Seat, Stage, Table


class Director:
    def __init__(self, nights: Nights, tables: Tables, new_seed: Callable[[], str]) -> None:
        self._nights, self._tables, self._new_seed = nights, tables, new_seed

    async def direct(self, night_id: int) -> Night:
        night = await self._nights.change(night_id, deadlines.meet)
        for number, sitting in enumerate(night.sittings):
            if not sitting.is_over:
                # Under the night's lock, nobody is dealt in just as they leave or are erased.
                async with self._nights.changing(night_id) as change:
                    await self._direct_table(change, number)
                await asyncio.sleep(0)
        return await self._nights.get(night_id)

    async def _direct_table(self, change: Change, number: int) -> None:
        night = change.night
        if night.phase is Phase.BREAK or number >= len(night.sittings):
            return
        sitting, table = night.sittings[number], None
        if sitting.is_over:
            return
        if sitting.is_called:
            table = await self._steer(night, number)
        if night.phase is Phase.CLOSED:
            return
        if table is None and (sitting.is_dealt or len(night.expected_at(number)) < 2):
            stages.finish_table(change, number, results.unplayed(night, number))
            return
        if table is None and sitting.is_called and not night.is_paused:
            table = await self._deal(change, number)
        if table is None:
            return
        if not sitting.is_dealt:
            stages.note_dealt(change, number)
        stages.note_absent(change, number, results.absent(night, number, table))
        if table.stage is Stage.CLOSED:
            stages.finish_table(change, number, results.places(night, number, table))

    async def _steer(self, night: Night, number: int) -> Table | None:
        """None if there is no such table, or it cannot be read."""
        try:
            return await self._tables.change(night.table_id(number), _follow, night, number)
        except Refused as refusal:
            if refusal.reason not in (TableRefusal.NO_TABLE, TableRefusal.UNREADABLE):
                raise
        return None

    async def _deal(self, change: Change, number: int) -> Table | None:
        night = change.night
        people = [night.entrants[player] for player in night.expected_at(number)]
        table = Table(
            1,
            night.table_id(number),
            night.guild_id,
            night.threads[number].id,
            night.locale,
            None,
            night.plan.setup,
            tuple(map(_seat, people)),
            night=night.id,
            **asdict(night.terms),
        )
        try:
            return await self._tables.open(table, partial(organised.deal, seed=self._new_seed()))
        except Refused as refusal:
            if refusal.reason is not TableRefusal.CHANNEL_BUSY:
                raise
        stages.give_up_thread(change, number)
        return None


def _seat(entrant: Entrant) -> Seat:
    return Seat(
        entrant.name,
        entrant.user_id,
        locale=entrant.locale,
        given_name=entrant.given_name,
        excluded=entrant.excluded,
    )


def _follow(change: TableChange, night: Night, number: int) -> None:
    """Bring a table into line with its night."""
    if night.phase is Phase.CLOSED or night.bell is Bell.STOP:
        organised.call_off(change)
    for player in night.sittings[number].players:
        entrant, table = night.entrants[player], change.table
        is_out = entrant.status is not Status.IN and table.stage is not Stage.CLOSED
        if is_out and entrant.user_id and table.is_in(entrant.user_id):
            seating.leave(change, entrant.user_id, removed=entrant.status is Status.DROPPED)
    if night.is_paused:
        organised.pause(change)
    else:
        organised.resume(change)
    if night.bell:
        organised.finish_round(change)
