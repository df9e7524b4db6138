"""The buttons on a hand."""

from bot.refusal import Refused
from bot.tables import play
from bot.tables.change import TableRefusal, require_seat
from bot.tables.table import Stage, Table
from bot.tables.view import table_view
from bot.ui.commands.finding import change, table_by_id
from bot.ui.request import Request, RequestRefusal
from bot.ui.routes import on_press
from bot.ui.screens import notices
from bot.ui.screens.controls import read_set, ways_to_play
from bot.ui.screens.hand import NO_FOCUS, Focus
from bot.ui.screens.parts import Press
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Action, Play, PlayPair, PlaySet, Refusal
from engine.cards import Card, Cards, Suit
from engine.match import Match
from engine.players.hints import hint
from engine.view import PlayerView, player_view


def view_of(request: Request, table: Table) -> PlayerView:
    return player_view(*_seat(request, table))


def _seat(request: Request, table: Table) -> tuple[Match, int]:
    seat = require_seat(table, request.user_id)
    if table.match is None:
        raise Refused(TableRefusal.NOT_DEALT)
    return table.match, seat


async def show_hand(
    request: Request, table: Table, focus: Focus = NO_FOCUS, *, at_bottom: bool = False
) -> None:
    _seat(request, table)
    messages = await request.publisher.messages(table)
    if request.message_id or not request.place.is_dm:
        await messages.show_hand(request, focus)
    else:
        at_bottom = at_bottom or focus.picked is not None  # there is another press to make
        line = focus.notice or request.words("hand-below" if at_bottom else "hand-updated")
        await messages.show_dm_hand(request, line, focus, at_bottom=at_bottom)


async def make_move(request: Request, table_id: int, action: Action, move: int | None) -> Table:
    user_id = request.user_id
    play_drawn = action == DRAW and (await request.services.preferences.person(user_id)).play_drawn
    table, _ = await change(
        request, table_id, play.move, user_id, action, move, play_drawn=play_drawn
    )
    request.made_a_move = True
    return table


def needs_second_press(view: PlayerView, card: Card) -> bool:
    ways = ways_to_play(view, card)
    return bool(ways) and Play(card) not in ways


async def hint_focus(request: Request, table: Table) -> Focus:
    view = view_of(request, table)
    if not table.hints_allowed:
        raise Refused(RequestRefusal.NO_HINTS)
    if table.stage is not Stage.PLAYING:
        raise Refused(TableRefusal.CLOSED if table.stage is Stage.CLOSED else TableRefusal.PAUSED)
    if view.table.outcome:
        raise Refused(Refusal.ROUND_OVER)
    if table.turn != view.seat:
        raise Refused(Refusal.NOT_YOUR_TURN)
    await request.tables.load_june()
    line = notices.hint_line(hint(view), table_view(table, request.tables.clock), request.words)
    return Focus(table.move, notice=line)


@on_press(Press.MY_HAND)
async def my_hand(request: Request, table_id: int) -> None:
    await show_hand(request, await table_by_id(request, table_id))


@on_press(Press.CARD)
async def press_card(request: Request, table_id: int, move: int, card: Card) -> None:
    table = await _table_at(request, table_id, move)
    if move == table.move and needs_second_press(view_of(request, table), card):
        await show_hand(request, table, Focus(move, picked=card))
    else:
        await _press(request, table_id, move, Play(card))


@on_press(Press.SUIT)
async def press_suit(request: Request, table_id: int, move: int, card: Card, suit: Suit) -> None:
    await _press(request, table_id, move, Play(card, suit))


@on_press(Press.PAIR)
async def press_pair(request: Request, table_id: int, move: int, first: Card, second: Card) -> None:
    await _press(request, table_id, move, PlayPair(first, second))


@on_press(Press.ADD_TO_SET)
async def press_add_to_set(request: Request, table_id: int, move: int, written: str) -> None:
    table, cards = await _table_at(request, table_id, move), _set_in(written)
    if move == table.move and view_of(request, table).next_in_set(cards):
        await show_hand(request, table, Focus(move, stacked=cards))
    else:
        await show_hand(request, table, _notice(request, table, Refused(TableRefusal.STALE)))


@on_press(Press.PLAY_SET)
async def press_set(request: Request, table_id: int, move: int, written: str) -> None:
    await _press(request, table_id, move, PlaySet(_set_in(written)))


@on_press(Press.DRAW)
async def press_draw(request: Request, table_id: int, move: int) -> None:
    await _press(request, table_id, move, DRAW)


@on_press(Press.PASS)
async def press_pass(request: Request, table_id: int, move: int) -> None:
    await _press(request, table_id, move, PASS)


@on_press(Press.CALL)
async def press_call(request: Request, table_id: int, move: int) -> None:
    await _press(request, table_id, move, CALL_LAST_CARD)


@on_press(Press.PAGE)
async def press_page(request: Request, table_id: int, move: int, page: int) -> None:
    await show_hand(request, await table_by_id(request, table_id), Focus(move, page=page))


@on_press(Press.HINT)
async def press_hint(request: Request, table_id: int, move: int) -> None:
    table = await _table_at(request, table_id, move)
    if move == table.move:
        await show_hand(request, table, await hint_focus(request, table))
    else:
        await show_hand(request, table, _notice(request, table, Refused(TableRefusal.STALE)))


async def _press(request: Request, table_id: int, move: int, action: Action) -> None:
    """A refused press shows the hand as it now is, with the reason under the cards."""
    await _table_at(request, table_id, move)
    try:
        table, focus = await make_move(request, table_id, action, move), NO_FOCUS
    except Refused as refusal:
        table = await request.tables.get(table_id)
        focus = _notice(request, table, refusal)
    await show_hand(request, table, focus)


def _set_in(written: str) -> Cards:
    try:
        return read_set(written)
    except KeyError:
        raise Refused(RequestRefusal.UNKNOWN_BUTTON) from None


async def _table_at(request: Request, table_id: int, move: int) -> Table:
    table = await table_by_id(request, table_id)
    if move > table.move:  # another process drew this button, so what is in memory is old
        request.tables.unload(table_id)
        table = await request.tables.get(table_id)
    return table


def _notice(request: Request, table: Table, refusal: Refused) -> Focus:
    if refusal.reason is TableRefusal.PAUSED:
        return NO_FOCUS  # the hand says so itself, and a notice would outlast the pause
    return Focus(table.move, notice=f"⚠️ {request.words.refusal(refusal)}")
