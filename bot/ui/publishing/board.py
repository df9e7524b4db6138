"""Every message of one table, and which of them an interaction should be answered through."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from bot.storage.database import Unavailable
from bot.tables.table import Stage, Table
from bot.tables.view import TableView, table_view
from bot.ui import components as ui
from bot.ui.publishing.channel import Occasion, Ping, TablePost
from bot.ui.publishing.errand import Chore
from bot.ui.publishing.hands import DmPost, HandPost
from bot.ui.publishing.post import TOKEN_LIFE, Post, Studio
from bot.ui.reply import Reply
from bot.ui.screens.hand import NO_FOCUS, Focus


class _DmPlace(msgspec.Struct, array_like=True):
    round: int
    channel_id: int | None
    message_id: int | None
    retired: bool
    refused: bool


class _Places(msgspec.Struct):
    """Where the messages are, as saved. Tokens are secrets, and stay in memory."""

    table: tuple[int | None, Occasion | None] = (None, None)
    ping: tuple[int | None, Occasion | None] = (None, None)
    dms: dict[int, _DmPlace] = {}


class Board:
    def __init__(
        self,
        studio: Studio,
        table: Table,
        saved: bytes | None,
        on_rest: Callable[["Board"], None],
    ) -> None:
        self.studio = studio
        self.table_id = table.id
        self._version: int | None = None  # the last that the posts were told of
        self.finished: Table | None = None  # the end of the last round, until it is replaced
        self.is_healing = False
        self.is_closed = table.stage is Stage.CLOSED
        self._on_rest = on_rest
        self._resaving: Chore | None = None
        self._viewed: tuple[Table, TableView] | None = None
        places = _read(saved)
        in_server = table.guild_id is not None
        self._table = TablePost(self, table.channel_id, *places.table) if in_server else None
        self._ping = Ping(self, table.channel_id, *places.ping) if in_server else None
        self._opened: dict[int, HandPost] = {}
        self._dms: dict[int, DmPost] = {}
        for user_id, place in places.dms.items():
            dm = DmPost(self, user_id, place.round, place.channel_id, place.message_id)
            dm.retired, dm.refused = place.retired, place.refused
            self._dms[user_id] = dm

    @property
    def is_idle(self) -> bool:
        is_saved = self._resaving is None or self._resaving.is_idle
        # Backwards, as the table is usually the last to finish.
        return is_saved and all(post.is_idle for post in reversed(self._posts()))

    @property
    def version_shown(self) -> int | None:
        """None while any message is being, or could not be, brought up to date."""
        is_shown = self.is_idle and all(post.shown is not None for post in self._posts())
        return self._version if is_shown else None

    @property
    def message_id(self) -> int | None:
        return self._table.message_id if self._table else None

    def view(self, table: Table) -> TableView:
        """The messages that follow one change share its view."""
        if self._viewed is None or self._viewed[0] is not table:
            self._viewed = (table, table_view(table, self.studio.tables.clock))
        return self._viewed[1]

    def assume_shown(self, table: Table) -> None:
        for post in self._posts():
            post.shown = post.key(table)

    def refresh(self, table: Table) -> None:
        self._version, self.is_closed = table.version, table.stage is Stage.CLOSED
        if match := table.match:
            for seat in table.seats:
                if seat.user_id and seat.is_person:
                    self._deal_to(seat.user_id, match.number)
        for post in self._posts():
            post.refresh(table)
        self.rested()

    def redraw(self, table: Table, only_for: int | None = None) -> None:
        """Edit every message, or one person's, whatever it is thought to show."""
        self._viewed = None
        for post in self._posts():
            if only_for is None or (isinstance(post, HandPost) and post.user_id == only_for):
                post.shown = post.digest = None
        self.refresh(table)

    def check(self, table: Table) -> None:
        """Edit the table's message, which is the way to find out that it has been deleted."""
        if self._table:
            self._table.shown = self._table.digest = None
        self.refresh(table)

    def dismiss(self) -> None:
        """Its posts point back at it, which would keep them all until a full collection."""
        self._table = self._ping = None
        self._opened, self._dms = {}, {}

    def rested(self) -> None:
        if self.is_idle:
            self.is_healing, self.finished, self._viewed = False, None, None
            self._on_rest(self)

    async def answer(self, reply: Reply, focus: Focus = NO_FOCUS) -> None:
        """Answer a click with the new look of whichever message it was on."""
        if reply.is_on_private_message:
            await self.show_hand(reply, focus)
        elif self._table and reply.message_id == self._table.message_id:
            await self._table.answer(reply)
        else:
            await reply.defer()

    async def show_hand(self, reply: Reply, focus: Focus = NO_FOCUS) -> None:
        """Put the hand in the private message that was clicked, or else in a new one."""
        if reply.is_on_private_message:
            await self._make_live(await self._clicked(reply), focus).answer(reply)
        else:
            await self._open_hand(reply, focus)

    async def show_dm_hand(
        self, reply: Reply, line: str, focus: Focus = NO_FOCUS, *, at_bottom: bool = False
    ) -> None:
        """Answer a command in a DM with a line. A hand in the answer would freeze in time."""
        match = (await self.studio.tables.get(self.table_id)).match
        assert match
        self._deal_to(reply.user_id, match.number)
        dm = self._dms[reply.user_id]
        dm.channel_id = reply.channel_id
        self._make_live(dm, focus)
        try:
            await reply.say(line)
        finally:
            dm.ask_for(at_bottom=at_bottom)
        await dm.settled()
        if dm.refused:
            await self._open_hand(reply, focus)

    async def cannot_post(self) -> bool:
        """Wait a moment for a new table's message. True if Discord has refused it."""
        if self._table is None:
            return False
        self.refresh(await self._table.current())
        await self._table.settled()
        return self._table.is_refused

    async def _open_hand(self, reply: Reply, focus: Focus = NO_FOCUS) -> None:
        table = self._table
        on_table = table and reply.message_id and reply.message_id == table.message_id
        if table and on_table and not reply.answered and table.token_life() < TOKEN_LIFE / 2:
            await table.answer(reply)  # one token then edits both the table and the hand
        post = self._make_live(HandPost(self, reply.user_id, None, None), focus)
        await post.open(reply)
        post.refresh(await post.current())

    async def answer_deal(self, reply: Reply) -> None:
        """Answer the click that dealt. Someone who plays in the channel gets their hand there."""
        user_id = reply.user_id
        dm, finished = self._dms.get(user_id), self.finished
        person = await self.studio.preferences.person(user_id)
        in_channel = not person.hands_by_dm or user_id in self._opened or bool(dm and dm.refused)
        if not reply.is_on_private_message:
            await self.answer(reply)
        elif finished and reply.guild_id is None:
            last_look = await HandPost(self, user_id, None, None).render(finished)
            await reply.update(ui.without_buttons(last_look))
        else:
            await reply.defer()
        if in_channel and reply.guild_id and self._table:
            await self._table.settled()  # so that the hand comes below the table
            await self._open_hand(reply)

    async def forget(self, user_id: int) -> None:
        for post in (self._dms.pop(user_id, None), self._opened.pop(user_id, None)):
            if post:
                post.start()  # one last time, to say that they have left
        self.finished = None
        await self.save()

    async def save(self) -> None:
        try:
            await self._save()
        except Unavailable:  # the game goes on meanwhile
            self._resaving = self._resaving or Chore(self.studio.outbox, self._save)
            self._resaving.start()

    async def _save(self) -> None:
        places = _Places()
        if self._table and self._ping:
            places.table = (self._table.message_id, self._table.occasion)
            places.ping = (self._ping.message_id, self._ping.occasion)
        for user_id, dm in self._dms.items():
            places.dms[user_id] = _DmPlace(
                dm.round, dm.channel_id, dm.message_id, dm.retired, dm.refused
            )
        await self.studio.tables.store.save_posts(self.table_id, msgspec.json.encode(places))

    def _posts(self) -> list[Post]:
        """In the order that they are published."""
        public = (self._table, self._ping) if self._table and self._ping else ()
        return [*self._opened.values(), *self._dms.values(), *public]

    def _deal_to(self, user_id: int, round: int) -> None:
        old = self._dms.get(user_id)
        if old is None or old.round < round:
            dm = self._dms[user_id] = DmPost(self, user_id, round, old.channel_id if old else None)
            if old:  # an edit that it still owes must not make it a second copy of the new hand
                dm.refused, old.retired = old.refused, True
        elif old.retired and not self._has_hand_open(user_id):
            old.retired = False
            self.studio.outbox.background.spawn(self.save())

    def _has_hand_open(self, user_id: int) -> bool:
        """Whether their copy in the channel can still be edited."""
        opened = self._opened.get(user_id)
        return opened is not None and (opened.busy or opened.token_life() > 0)

    async def _clicked(self, reply: Reply) -> HandPost:
        user_id = reply.user_id
        for post in (self._opened.get(user_id), self._dms.get(user_id)):
            if post and post.message_id == reply.message_id:
                return post
        if reply.is_on_ephemeral_message:
            return HandPost(self, user_id, None, reply.message_id)
        match = (await self.studio.tables.get(self.table_id)).match
        number = match.number if match else 0
        return DmPost(self, user_id, number, reply.channel_id, reply.message_id)

    def _make_live(self, post: HandPost, focus: Focus) -> HandPost:
        """The copy that a player used last is the live one. Any other is retired."""
        user_id = post.user_id
        opened, dm = self._opened.pop(user_id, None), self._dms.get(user_id)
        if isinstance(post, DmPost):
            dm_changed = post is not dm or post.retired
            self._dms[user_id] = post
        else:
            dm_changed = bool(dm and not dm.retired)
            self._opened[user_id] = post
        for other in (opened, dm):
            if other and other is not post and not other.retired:
                other.retired = True
                other.start()
        post.focus, post.retired = focus, False
        if dm_changed:
            self.studio.outbox.background.spawn(self.save())
        return post


def _read(saved: bytes | None) -> _Places:
    with suppress(msgspec.MsgspecError):  # the messages can always be posted again
        return msgspec.json.decode(saved or b"{}", type=_Places)
    return _Places()
