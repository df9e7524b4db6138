"""Publishing follows every commit. It never delays a move, and a failure never undoes one."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from bot.refusal import Refused
from bot.storage.database import Unavailable
from bot.storage.games import Pending
from bot.tables import deadlines, seating
from bot.tables.table import Table
from bot.ui.components import Json
from bot.ui.publishing.board import Board
from bot.ui.publishing.errand import Chore
from bot.ui.publishing.post import TOKEN_LIFE, Studio
from bot.ui.rest import FAILURES, describe

log = logging.getLogger(__name__)

TableMessages = Board

_CHECKPOINT_EVERY = 10  # seconds of play; after a crash, tables that changed since are redrawn
_KEPT_CLOSED = 30  # seconds
_HEALING_PACE = 0.25  # seconds a table


class Publisher:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._tables = studio.tables
        self._background = studio.outbox.background
        # Each with the time of its last use. It is kept for as long as it may hold a live token.
        self._boards: dict[int, tuple[float, Board]] = {}
        self._rested_boards: set[Board] = set()  # since the last checkpoint
        self._to_heal: deque[Pending] = deque()
        self._checkpoint_at = 0.0
        self._tables.on_change = self._changed

    async def messages(self, table: Table) -> Board:
        """Get it before changing the table, so that the answer can be the first thing sent."""
        if (board := self._loaded(table)) is None:
            saved, shown = await self._tables.store.posts(table.id)
            if (board := self._loaded(table)) is None:
                board = Board(self._studio, table, saved, self._rested)
                if 0 < table.version <= shown:
                    board.assume_shown(table)
                board.is_healing = table.version > max(shown, 1)
        self._keep(board, table)
        return board

    async def heal(self, behind: Sequence[Pending]) -> None:
        """Catch up on what the last run may have left unpublished, without a burst."""
        self._to_heal.extend(behind)
        await self._studio.art.settled()  # or the first would be redrawn with text cards
        while self._to_heal:
            pending = self._to_heal.popleft()
            # Play has redrawn it already, and those behind it may be waiting for a lost hand.
            is_played = pending.unpublished and pending.id in self._boards
            self._see_to(partial(self._heal, pending))
            await asyncio.sleep(_HEALING_PACE if self._to_heal and not is_played else 0)

    def stop_healing(self) -> None:
        self._to_heal.clear()

    async def redraw_for(self, user_id: int) -> None:
        for table in await self._tables.of_person(user_id):
            board = await self.messages(table)
            board.redraw(await self._tables.get(table.id), only_for=user_id)

    async def announce(self, channel_id: int, body: Json) -> bool:
        try:
            await self._studio.outbox.rest.send(channel_id, body)
        except FAILURES as error:
            log.warning("An announcement in channel %d failed: %s", channel_id, describe(error))
            return False
        return True

    async def forget(self, user_id: int) -> None:
        """Take a person out of every table, open or closed, and erase their settings."""
        for table_id in await self._tables.store.naming(user_id, closed_too=True):
            try:
                table = await self._tables.change(table_id, seating.forget, user_id)
            except Refused:  # it cannot be read, so the only way to erase them is to erase it
                await self._tables.store.discard([table_id])
            else:
                await (await self.messages(table)).forget(user_id)
        await self._studio.preferences.forget(user_id)

    async def checkpoint(self) -> None:
        """Record which tables are up to date on Discord, and let go of idle boards."""
        rested, self._rested_boards = self._rested_boards, set()
        await self._mark_shown(rested)
        now = self._tables.clock.wall()
        for used, board in list(self._boards.values()):
            if now - used > (_KEPT_CLOSED if board.is_closed else TOKEN_LIFE) and board.is_idle:
                del self._boards[board.table_id]
                board.dismiss()
                self._tables.unload(board.table_id)

    async def _mark_shown(self, boards: Iterable[Board]) -> None:
        if shown := {b.table_id: version for b in boards if (version := b.version_shown)}:
            with suppress(Unavailable):
                await self._tables.store.mark_shown(shown)

    def _loaded(self, table: Table) -> Board | None:
        kept = self._boards.get(table.id)
        return kept[1] if kept else None

    def _keep(self, board: Board, table: Table) -> None:
        if table.match and table.match.outcome:
            board.finished = table
        now = self._tables.clock.wall()
        self._boards[table.id] = (now, board)
        if now >= self._checkpoint_at:
            self._checkpoint_at = now + _CHECKPOINT_EVERY
            self._background.spawn(self.checkpoint())

    def _changed(self, before: Table, after: Table) -> None:
        if board := self._loaded(after):
            self._keep(board, before)
            # Not at once: the press that made the change is about to answer through its message.
            asyncio.get_running_loop().call_soon(board.refresh, after)
        else:
            self._see_to(partial(self._publish, before))

    def _see_to(self, work: Callable[[], Awaitable[None]]) -> None:
        Chore(self._studio.outbox, work).start()

    async def _heal(self, pending: Pending) -> None:
        board = await self.messages(await self._tables.get(pending.id))
        board.refresh(table := await self._tables.get(pending.id))
        if not pending.unpublished and deadlines.countdown(table):
            board.redraw(table)

    async def _publish(self, before: Table) -> None:
        board = await self.messages(before)
        board.refresh(await self._tables.get(before.id))

    def _rested(self, board: Board) -> None:
        if board.is_closed:  # at once, or in a run of crashes these would pile up to be healed
            self._background.spawn(self._mark_shown([board]))
        else:
            self._rested_boards.add(board)
