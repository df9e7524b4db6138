"""Where a table's messages are, as saved. Tokens are secrets, and stay in memory."""

from contextlib import suppress

import msgspec

from bot.ui.messages.alerts import Due


class DmLocation(msgspec.Struct, array_like=True):
    round: int
    channel_id: int | None = None
    message_id: int | None = None
    retired: bool = False
    refused: bool = False
    alert: Due | None = None  # the last that was sent
    alert_id: int | None = None


class Locations(msgspec.Struct):
    table: tuple[int | None, tuple[int, int] | None] = (None, None)
    ping: tuple[int | None, tuple[int, int] | None] = (None, None)
    dms: dict[int, DmLocation] = {}


def read_locations(saved: bytes | None) -> Locations:
    with suppress(msgspec.MsgspecError):  # the messages can always be posted again
        return msgspec.json.decode(saved or b"{}", type=Locations)
    return Locations()
