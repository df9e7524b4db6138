"""The two messages that a table keeps in its channel: the table itself, and the turn ping."""

from collections.abc import Hashable

from bot.tables import deadlines, pausing, seating
from bot.tables.table import Closure, Stage, Table
from bot.ui import components as ui
from bot.ui.components import Json
from bot.ui.i18n import Words, words_in
from bot.ui.publishing.budget import Lane
from bot.ui.publishing.errand import is_passing
from bot.ui.publishing.post import Leftover, Owner, Post
from bot.ui.rest import Code, code_of
from bot.ui.screens import notices
from bot.ui.screens.league.movements import match_lines
from bot.ui.screens.table import table_screen

Occasion = tuple[int, int]


async def league_lines(board: Owner, table: Table, words: Words) -> list[str]:
    if table.is_league and table.closure is Closure.FINISHED:
        return await match_lines(board.studio.league, table.id, words)
    return []


class ChannelPost(Post):
    __slots__ = ("occasion",)
    lane = Lane.TABLES

    def __init__(
        self, board: Owner, channel_id: int, message_id: int | None, occasion: Occasion | None
    ) -> None:
        super().__init__(board, channel_id, message_id)
        self.occasion = occasion  # what the present message was posted for

    async def recover(self, error: Exception) -> bool:
        code, tables = code_of(error), self.board.studio.tables
        if code in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD):
            transition = seating.lose_channel
        elif code in (Code.NO_ACCESS, Code.MISSING_PERMISSIONS, Code.THREAD_LOCKED):
            transition = pausing.lock_out
        else:
            return False
        before = await self.current()
        if await tables.change(before.id, transition) is before:  # known already, so stop trying
            self.shown = self.key(before)
        return True


class TablePost(ChannelPost):
    __slots__ = ("_lost", "_refused", "lane")

    def __init__(
        self, board: Owner, channel_id: int, message_id: int | None, occasion: Occasion | None
    ) -> None:
        super().__init__(board, channel_id, message_id, occasion)
        self._lost = self._refused = False

    @property
    def is_refused(self) -> bool:
        """Discord has turned down the table's first message."""
        return self._refused and self.message_id is None

    def key(self, table: Table) -> Hashable:
        return table.version

    async def answer_with(self, table: Table) -> Json | None:
        self._lost = False  # somebody has just clicked on it
        return await self._render(table) if self.occasion == _occasion(table) else None

    async def show(self, table: Table) -> None:
        if table.closure is Closure.CHANNEL_GONE:
            return
        body, occasion = await self._render(table), _occasion(table)
        is_there = self.message_id and not self._lost
        is_news = table.holds_channel or (table.match and table.closure is not Closure.EXPIRED)
        may_post = is_news and not table.locked_out
        is_routine = is_there and self.occasion == occasion and table.turn is not None
        self.lane = Lane.TABLES if is_routine else Lane.NEWS
        if is_there and (self.occasion == occasion or not may_post):
            await self.edit(body)
        elif may_post:
            old = Leftover(self, await self._last_look(occasion))
            await self.send(body, "table", occasion, self.message_id)
            self.occasion, self._lost = occasion, False
            await self.board.save()
            old.start()
            await self.confirm(body)

    async def recover(self, error: Exception) -> bool:
        if not self._lost and self.is_past_editing(error):
            self._lost = True
            return True
        self._refused |= self.message_id is None and not is_passing(error)
        if await super().recover(error):
            return True
        if self.is_refused:
            table = await self.current()
            if table.stage is Stage.LOBBY:  # nobody can see it, so it must not hold the channel
                await self.board.studio.tables.change(table.id, pausing.lock_out)
        return False

    async def _last_look(self, occasion: Occasion) -> Json | None:
        """A finished round stays in the channel as its record."""
        finished = self.board.finished
        if finished and self.occasion == _occasion(finished) and self.occasion[0] != occasion[0]:
            return ui.without_buttons(await self._render(finished))
        return None

    async def _render(self, table: Table) -> Json:
        studio, words = self.board.studio, words_in(table.locale)
        league = await league_lines(self.board, table, words)
        return table_screen(self.board.view(table), words, studio.art.faces, league)


class Ping(ChannelPost):
    """Edits notify nobody, so a player who keeps the table waiting gets a message of their own."""

    __slots__ = ()

    def key(self, table: Table) -> Hashable:
        return _turn(table) if deadlines.to_ping(table) else ()

    async def show(self, table: Table) -> None:
        user_id = deadlines.to_ping(table)
        if user_id and self.occasion == _turn(table):
            return
        if self.message_id:
            Leftover(self).start()
            self.message_id = self.occasion = None
            await self.board.save()
        if user_id and (await self.board.studio.preferences.person(user_id)).turn_pings:
            words = words_in(table.locale)
            await self.send(
                notices.ping(table.id, user_id, words), "ping", _turn(table), table.since
            )
            self.occasion = _turn(table)
            await self.board.save()


def _occasion(table: Table) -> Occasion:
    """The lobby's message becomes the first round's. Each later round has a new one."""
    return (table.match.number if table.match else 1, table.reposts)


def _turn(table: Table) -> Occasion:
    assert table.match
    return (table.match.number, table.match.round.turns_taken)
