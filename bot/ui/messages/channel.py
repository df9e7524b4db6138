"""The two messages that a table keeps in its channel: the table itself, and the turn ping."""

import asyncio
import math
import time
from collections.abc import Hashable

from bot.tables import pausing, seating
from bot.tables.table import Closure, Stage, Table
from bot.ui import components as ui
from bot.ui.components import Screen
from bot.ui.delivery.errors import Code, code_of, is_temporary
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.reply import Token
from bot.ui.i18n import Words, words_in
from bot.ui.messages.live import LiveMessage, Owner
from bot.ui.screens import notices
from bot.ui.screens.league.movements import movement_lines
from bot.ui.screens.table import table_screen

# What a message was posted for: a round and a count of reposts, or a round and a turn.
Occasion = tuple[int, int]
_RESULT = -1  # in place of the count of reposts
_RISE_EVERY = 60  # seconds


async def league_lines(owner: Owner, table: Table, words: Words) -> list[str]:
    if table.is_league and table.stage is Stage.CLOSED:
        return movement_lines(words, await owner.deps.league.movements(table.id))
    return []


class ChannelMessage(LiveMessage):
    __slots__ = ("occasion",)

    def __init__(
        self, owner: Owner, channel_id: int, message_id: int | None, occasion: Occasion | None
    ) -> None:
        super().__init__(owner, channel_id, message_id)
        self.occasion = occasion

    async def recover(self, error: Exception) -> bool:
        code = code_of(error)
        if code in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD):
            transition = seating.lose_channel
        elif code in (Code.NO_ACCESS, Code.MISSING_PERMISSIONS, Code.THREAD_LOCKED):
            transition = pausing.lock_out
        else:
            return False
        before = await self.current()
        if await self.owner.deps.tables.change(before.id, transition) is before:
            self.assume_shown(before)  # the table knew already, so stop trying
        return True


class TableMessage(ChannelMessage):
    __slots__ = (
        "_is_lost",
        "_last_round",
        "_next_rise",
        "_risen_at_version",
        "_spare_token",
        "_was_refused",
        "priority",
    )

    def __init__(
        self, owner: Owner, channel_id: int, message_id: int | None, occasion: Occasion | None
    ) -> None:
        super().__init__(owner, channel_id, message_id, occasion)
        self._is_lost = self._was_refused = False
        self._next_rise, self._risen_at_version = -math.inf, 0
        self._last_round: Table | None = None
        self._spare_token: Token | None = None

    @property
    def is_refused(self) -> bool:
        """Discord has turned down the table's first message."""
        return self._was_refused and self.message_id is None

    def offer(self, token: Token) -> None:
        """Any token from this channel can post the next table, and then edit it."""
        self._spare_token = token

    def remember_round(self, table: Table | None) -> None:
        """A finished round stays in the channel as its record, however soon the next is dealt."""
        self._last_round = table

    def on_chat(self) -> None:
        """What it shows is its table's version, unless that has closed or is being published."""
        has_news = isinstance(self._shown, int) and self._shown > self._risen_at_version
        if has_news and self._is_buried and time.monotonic() >= self._next_rise:
            self._shown = None
            self.start()

    def key(self, table: Table) -> Hashable:
        return table.version

    async def answer_with(self, table: Table) -> Screen | None:
        self._is_lost = False  # somebody has just clicked on it
        return await self._render(table) if self.occasion == _occasion(table) else None

    async def publish(self, table: Table) -> None:
        if table.closure is Closure.CHANNEL_GONE:
            return
        is_there = self.message_id and not self._is_lost
        is_in_place = is_there and self.occasion == _occasion(table)
        has_result = table.match and (table.match.winners or table.closure is not Closure.EXPIRED)
        is_news = table.is_running or has_result
        may_post = is_news and not table.locked_out
        self.priority = Priority.NORMAL if is_in_place and table.turn is not None else Priority.HIGH
        if may_post and self._should_rise(table):
            await self._repost(table)
            self._next_rise, self._risen_at_version = time.monotonic() + _RISE_EVERY, table.version
            asyncio.get_running_loop().call_later(_RISE_EVERY + 0.001, self.on_chat)
        elif is_in_place or (is_there and not may_post):
            await self.edit(await self._render(table))
        elif may_post:
            await self._repost(table)

    async def recover(self, error: Exception) -> bool:
        if not self._is_lost and self.is_past_editing(error):
            self._is_lost = True
            return True
        self._was_refused |= not is_temporary(error)
        if await super().recover(error):
            return True
        if self.is_refused:
            table = await self.current()
            if table.stage is Stage.LOBBY:  # nobody can see it, so it must not hold the channel
                await self.owner.deps.tables.change(table.id, pausing.lock_out)
        return False

    @property
    def _is_buried(self) -> bool:
        assert self.channel_id
        return bool(
            self.message_id and self.owner.chat.has_buried(self.channel_id, self.message_id)
        )

    def _should_rise(self, table: Table) -> bool:
        """A table where nothing happens comes back once, and then lets the chat be."""
        is_news = table.holds_channel and table.version > self._risen_at_version
        return is_news and self._is_buried and time.monotonic() >= self._next_rise

    async def _repost(self, table: Table) -> None:
        body, occasion = await self._render(table), _occasion(table)
        cleanup = self.cleanup(await self._record(occasion))
        # A token needs no permission, so only a plain send finds out whether the bot may post.
        may_post = self.message_id and not self._was_refused
        tokens = filter(None, (self.token, self._spare_token)) if may_post else ()
        token = max(tokens, key=lambda token: token.expires, default=None)
        await self.send(body, self.nonce("table", occasion, self.message_id), token)
        self.occasion, self._last_round = occasion, None
        self._is_lost = self._was_refused = False
        await self.owner.save()
        cleanup.start()
        await self.correct_repeat(body)

    async def _record(self, occasion: Occasion) -> Screen | None:
        last = self._last_round
        if last and self.occasion == _occasion(last) and self.occasion[0] != occasion[0]:
            return ui.without_buttons(await self._render(last))
        return None

    async def _render(self, table: Table) -> Screen:
        words = words_in(table.locale)
        league = await league_lines(self.owner, table, words)
        return table_screen(self.owner.view(table), words, self.owner.deps.art.faces, league)


class TurnPing(ChannelMessage):
    """Edits notify nobody, so a player who keeps the table waiting gets a message of their own."""

    __slots__ = ()

    def key(self, table: Table) -> Hashable:
        user_id = _to_ping(table)
        return (_turn(table), self.owner.takes_dms(user_id)) if user_id else ()

    async def publish(self, table: Table) -> None:
        user_id = _to_ping(table)
        if user_id and self.occasion == _turn(table):
            return
        if self.message_id:
            self.cleanup().start()
            self.message_id = self.occasion = None
            await self.owner.save()
        if user_id is None:
            return
        person = await self.owner.deps.preferences.person(user_id)
        is_told_by_dm = table.is_slow and person.hands_by_dm and self.owner.takes_dms(user_id)
        if person.turn_pings and not is_told_by_dm:
            ping = notices.ping(table.id, user_id, words_in(table.locale))
            await self.send(ping, self.nonce("ping", _turn(table), table.since))
            self.occasion = _turn(table)
            await self.owner.save()


def _occasion(table: Table) -> Occasion:
    """The lobby's message becomes the first round's. Later rounds and the result get new ones."""
    if table.match is None:
        return (1, table.reposts)
    return (table.match.number, _RESULT if table.stage is Stage.CLOSED else table.reposts)


def _turn(table: Table) -> Occasion:
    """A slow game's reminder is an occasion of its own, marked by its sign."""
    assert table.match
    sign = -1 if table.is_slow and table.nudged and table.turn_timer else 1
    return (sign * table.match.number, table.match.round.turns_taken)


def _to_ping(table: Table) -> int | None:
    if not (table.nudged or table.is_slow) or table.turn is None or table.is_solo:
        return None
    seat = table.seats[table.turn]
    return seat.user_id if seat.is_present else None
