"""A player's hand, as an ephemeral message in the channel."""

from collections.abc import Hashable

from bot.tables.table import Table
from bot.ui import components as ui
from bot.ui.components import Screen
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.reply import Reply
from bot.ui.i18n import words_in
from bot.ui.messages import extras
from bot.ui.messages.channel import league_lines
from bot.ui.messages.live import LiveMessage, Owner
from bot.ui.screens import notices, recap
from bot.ui.screens.hand import NO_FOCUS, Focus, hand_screen
from engine.view import player_view


class Hand(LiveMessage):
    """It can be edited only as long as its token lives. Once replaced, it is deleted."""

    __slots__ = ("_answered_in", "_focus", "_is_retired", "user_id")
    priority = Priority.URGENT

    def __init__(
        self, owner: Owner, user_id: int, channel_id: int | None, message_id: int | None
    ) -> None:
        super().__init__(owner, channel_id, message_id)
        self.user_id = user_id
        self._answered_in: int | None = None  # the channel where it was last used
        self._focus = NO_FOCUS
        self._is_retired = False

    @property
    def is_retired(self) -> bool:
        return self._is_retired

    @property
    def is_reachable(self) -> bool:
        return not self._is_retired and (self.is_running or self.token_life > 0)

    def activate(self, focus: Focus = NO_FOCUS) -> None:
        self._focus, self._is_retired = focus, False

    def retire(self) -> None:
        """Another copy is the live one now."""
        if not self._is_retired:
            self._is_retired = True
            self.invalidate()
            self.start()

    def key(self, table: Table) -> Hashable:
        seat, match = table.seat_of(self.user_id), table.match
        if self._is_retired or seat is None or match is None:
            return (self._is_retired, seat)
        if table.turn in (seat, None):
            return (table.version, self._focus_in(table))
        # A waiting hand shows nothing that another player's move changes.
        company = tuple([(each.name, each.presence) for each in table.seats])
        state, played = match.round, recap.own_play(match.record, seat)
        hand = (state.hands[seat], state.just_drawn[seat], played, self._focus_in(table))
        return hash((match.number, hand, company, table.votes, table.setup, table.is_last_round))

    async def publish(self, table: Table) -> None:
        if self.token_life > 0:
            await (self.delete() if self._is_retired else self.edit(await self.render(table)))

    async def answer(self, reply: Reply) -> None:
        self._answered_in = reply.channel_id
        await super().answer(reply)

    async def answer_with(self, table: Table) -> Screen:
        return await self.render(table)

    async def open(self, reply: Reply) -> None:
        """Send this copy in answer to an interaction."""
        self._answered_in = reply.channel_id
        with self.exclusively():
            table = await self.current()
            key, body = self._key(table), await self.render(table)
            self.message_id = await reply.show(body)
            self.token, self._shown, self._digest = reply.token, key, ui.digest(body)
        self.refresh(await self.current())

    async def recover(self, error: Exception) -> bool:
        if is_gone := self.is_past_editing(error):
            self.token = None
        return is_gone

    async def render(self, table: Table) -> Screen:
        deps, me = self.owner.deps, table.find(self.user_id)
        words, seat = words_in(me.locale if me else table.locale), table.seat_of(self.user_id)
        if me and not table.place.has_table_message:  # so the hand must show how the game ended
            seat = table.seats.index(me)
        if seat is None or table.match is None:
            return notices.left(words)
        if self._is_retired:
            return notices.retired(table.id, words)
        person = await deps.preferences.person(self.user_id)
        if person.four_colours:  # in case a restart cut the upload short
            deps.art.want_all()
        view = player_view(table.match, seat)
        in_server = self.channel_id is None and not table.place.is_dm
        wants_tip = person.tips and table.turn in (seat, None)
        return hand_screen(
            self.owner.view(table),
            view,
            words,
            deps.art.faces.chosen_by(person),
            self._focus_in(table),
            pick_out=person.pick_out,
            is_beside_table=self._answered_in == table.channel_id,
            league=await league_lines(self.owner, table, words),
            tip=await extras.tip(deps.tutor, table, view, self.user_id, words)
            if wants_tip
            else None,
            closing=await extras.closing(
                deps.daily, table, self.user_id, words, in_server=in_server
            ),
        )

    def _focus_in(self, table: Table) -> Focus:
        return self._focus if self._focus.move == table.move else NO_FOCUS
