"""Whether the messages on Discord show the game as it is."""

import re

from bot.tables.table import Stage
from bot.tables.view import table_view
from bot.ui.art.faces import TEXT
from bot.ui.messages.locations import read_locations
from bot.ui.messages.table_messages import TableMessages
from bot.ui.screens import review
from bot.ui.screens.hand import NO_FOCUS, hand_screen
from bot.ui.screens.table import table_screen
from engine.view import player_view
from tests.harness import buttons_of, text_of, walk
from tests.soak.simulation_checks import WORDS, require

_PAPER = re.compile(r"(<:card_[^_]+)_\w+:\d+>")
_TIMESTAMP = re.compile(r"<t:\d+:R>")


def is_publishing(world, table):
    publisher = world.bot.publisher
    messages = publisher.loaded(table.id)
    return bool(publisher._behind or (messages and not messages.is_idle))


def check_messages(world, table, saved_posts, *, dms_closed, may_be_deleted):
    """The table, and every hand that is live and within the bot's reach."""
    publisher, view = world.bot.publisher, table_view(table, world.bot.tables.clock)
    messages = publisher.loaded(table.id) or TableMessages(
        publisher._deps, publisher._chat, table, read_locations(saved_posts), 0, None
    )
    art = (world.bot.art.faces, TEXT)
    message = world.message(table.channel_id, messages.message_id)
    if (
        table.place.has_table_message
        and not table.locked_out
        and (message or (table.holds_channel and not may_be_deleted))
    ):
        _require_shown("the table", message, (table_screen(view, WORDS, f, ()) for f in art))
    for index, seat in enumerate(table.seats if table.match else ()):
        if not seat.is_person:
            continue
        dm, opened = messages._dms.get(seat.user_id), messages._opened.get(seat.user_id)
        if table.stage is Stage.PLAYING and seat.user_id not in dms_closed:
            require(dm and (dm.message_id or dm.is_retired), f"{seat.name} was sent no hand")
        live = [dm and not dm.is_retired and world.message(dm.channel_id, dm.message_id)]
        with world.env._bot_scope():  # elsewhere, the monotonic clock is the real one
            is_editable = opened and opened.token_life > 0
        if is_editable:
            live.append(world.message(table.channel_id, opened.message_id))
        for hand in filter(None, live):
            own = player_view(table.match, index)
            looks = (
                hand_screen(
                    view, own, WORDS, f, NO_FOCUS, pick_out=True, league=(), closing=_closing(table)
                )
                for f in art
            )
            _require_shown(f"{seat.name}'s hand", hand, looks)


def _closing(table):
    return [review.offer(WORDS, table.id, table.match.number)] if table.match.outcome else []


def _require_shown(name, message, looks):
    """It may say more: a notice, or the league's news.

    In mid-choice it has other buttons and another prompt, and picks out other cards.
    """
    require(message, f"{name} is missing")
    buttons = buttons_of(message)
    is_choosing = "Back" in buttons
    lines = _lines(message.components, is_choosing)
    for look in looks:
        missing = [line for line in _lines(look.to_components(), is_choosing) if line not in lines]
        parts = walk(look.to_components())
        ids = {part["custom_id"] for part in parts if part["type"] == 2 and "url" not in part}
        if len(missing) <= is_choosing and (is_choosing or ids == set(buttons.values())):
            return
    require(False, f"{name} is behind. It lacks {missing} or {ids}:\n{text_of(message)}\n{buttons}")


def _lines(components, is_choosing):
    texts = [part["content"] for part in walk(components) if part["type"] == 10]
    text = _TIMESTAMP.sub("<time>", "\n".join(texts))
    return (_PAPER.sub(r"\1", text) if is_choosing else text).splitlines()
