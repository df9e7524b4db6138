"""The copies of a player's hand: one by DM for each deal, and any opened in the channel."""

from collections.abc import Hashable

from bot.tables.table import Stage, Table
from bot.ui.art.faces import TEXT
from bot.ui.components import Json
from bot.ui.i18n import words_in
from bot.ui.publishing.budget import Lane
from bot.ui.publishing.channel import league_lines
from bot.ui.publishing.post import Leftover, Owner, Post
from bot.ui.reply import Reply
from bot.ui.rest import ORIGINAL, Code, code_of
from bot.ui.screens import notices
from bot.ui.screens.hand import NO_FOCUS, Focus, hand_screen
from engine.view import player_view


class HandPost(Post):
    """As it stands this is an ephemeral copy, which lasts only as long as its token."""

    __slots__ = ("focus", "retired", "user_id")
    lane = Lane.HANDS

    def __init__(
        self, board: Owner, user_id: int, channel_id: int | None, message_id: int | None
    ) -> None:
        super().__init__(board, channel_id, message_id)
        self.user_id = user_id
        self.focus = NO_FOCUS
        self.retired = False

    def key(self, table: Table) -> Hashable:
        seat, match = table.seat_of(self.user_id), table.match
        if self.retired or seat is None or match is None:
            return (self.retired, seat)
        shows_others = table.turn in (seat, None)
        others = shows_others and (table.move, len(match.record), table.since, table.seats)
        is_here = table.seats[seat].is_present
        play_goes_on = is_here or table.is_attended
        standing = (table.stage, is_here, play_goes_on, match.number, not match.outcome)
        # As a hash, because a thousand tables' worth of old hands is a lot to keep.
        return hash((match.round.hands[seat], others, standing, self._focus(table)))

    async def show(self, table: Table) -> None:
        if self.channel_id or self.token_life() > 0:
            await self.edit(await self.render(table))

    async def answer_with(self, table: Table) -> Json:
        return await self.render(table)

    async def open(self, reply: Reply) -> None:
        """Send this copy in answer to an interaction."""
        self.busy = True
        try:
            table = await self.current()
            key = self.key(table)
            self.message_id = await reply.show(await self.render(table))
            # After a deferral the original is the message that was clicked, which may be public.
            is_original = self.message_id == reply.original_id
            self.keep_token(reply, ORIGINAL if is_original else self.message_id)
            self.shown = key
        finally:
            self.release()

    async def recover(self, error: Exception) -> bool:
        if gone := self.is_past_editing(error):
            self.token = None
        return gone

    async def render(self, table: Table) -> Json:
        studio = self.board.studio
        me = table.find(self.user_id)
        words, seat = words_in(me.locale if me else table.locale), table.seat_of(self.user_id)
        if me and table.guild_id is None:  # a DM has no table to show how the game ended
            seat = table.seats.index(me)
        if seat is None or table.match is None:
            return notices.left(words)
        if self.retired:
            return notices.retired(table.id, words)
        person = await studio.preferences.person(self.user_id)
        return hand_screen(
            self.board.view(table),
            player_view(table.match, seat),
            words,
            studio.art.faces if person.card_art else TEXT,
            self._focus(table),
            pick_out=person.pick_out,
            league=await league_lines(self.board, table, words),
        )

    def _focus(self, table: Table) -> Focus:
        return self.focus if self.focus.move == table.move else NO_FOCUS


class DmPost(HandPost):
    __slots__ = ("_is_asked_for", "_replaces", "refused", "round")

    def __init__(
        self,
        board: Owner,
        user_id: int,
        round: int,
        channel_id: int | None = None,
        message_id: int | None = None,
    ) -> None:
        super().__init__(board, user_id, channel_id, message_id)
        self.round = round
        self.refused = False  # their DMs are closed, so stop knocking for this match
        self._replaces: int | None = None
        self._is_asked_for = False  # as a new message, whatever their settings say

    def ask_for(self, *, at_bottom: bool) -> None:
        self._is_asked_for |= at_bottom or self.message_id is None
        self.shown, self.refused = None, False
        self.start()

    async def show(self, table: Table) -> None:
        if self.message_id and not self._is_asked_for:
            await self.edit(await self.render(table))
            return
        preferences = self.board.studio.preferences
        person = await preferences.person(self.user_id)
        wanted = person.hands_by_dm or table.guild_id is None
        seated = table.seat_of(self.user_id) is not None and table.stage is not Stage.CLOSED
        is_over = table.match is not None and self.round < table.match.number
        is_due = wanted and seated and not (self.retired and self._replaces)
        if self.refused or is_over or not (is_due or self._is_asked_for):
            return
        self.channel_id = self.channel_id or (
            person.dm_channel if table.guild_id else table.channel_id
        )
        if self.channel_id is None:
            self.spend()
            self.channel_id = await self.outbox.rest.open_dm(self.user_id)
            await preferences.set_person(self.user_id, dm_channel=self.channel_id)
        body, old = await self.render(table), Leftover(self)
        await self.send(body, self.user_id, self.round, self.message_id or self._replaces)
        self._is_asked_for = False
        await self.board.save()
        if old.message_id:
            old.start()
        await self.confirm(body)

    async def recover(self, error: Exception) -> bool:
        code = code_of(error)
        if code in (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.UNKNOWN_USER, Code.NO_ACCESS):
            self.refused = True
        elif code == Code.UNKNOWN_CHANNEL:
            await self.board.studio.preferences.set_person(self.user_id, dm_channel=None)
            self.channel_id = None
        elif not self.is_past_editing(error):
            return False
        self._replaces, self.message_id, self.token = self.message_id, None, None
        await self.board.save()
        return True
