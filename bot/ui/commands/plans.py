"""A table that someone has asked for, which a button carries while they answer a question."""

import re
from typing import NamedTuple

from bot.refusal import Refused
from bot.tables.table import Setup
from bot.ui.commands import setups
from bot.ui.commands.setups import LobbyRefusal, Server
from bot.ui.request import Request, RequestRefusal
from bot.ui.screens.rules import slug, target_slug
from engine.options import OPTIONS
from engine.players.cast import Character
from engine.rules import MAX_PLAYERS

_MENTION = re.compile(r"<@!?([1-9]\d{0,18})>")
_HINTS = (None, False, True)


class Plan(NamedTuple):
    setup: Setup
    computers: tuple[Character, ...] = ()
    is_locked: bool = False
    guests: tuple[int, ...] = ()

    @property
    def code(self) -> str:
        """All but the guests, who would not fit in an id. The question's text mentions them."""
        setup = self.setup
        places = (values.index(getattr(setup.rules, name)) for name, values in OPTIONS.items())
        rules = "".join(f"{place:x}" for place in places)
        flags = [str(_HINTS.index(setup.hints)), str(int(self.is_locked))]
        numbers = [target_slug(setup.rules.target), str(setup.timer)]
        return ".".join([rules, *numbers, *flags, *self.computers])


def from_button(request: Request, code: str) -> Plan:
    """An id comes back from the client, so it is checked just as a command's options are."""
    try:
        rules, target, timer, hints, is_locked, *computers = code.split(".")
        choices = {
            name: slug(values[int(place, 16)])
            for (name, values), place in zip(OPTIONS.items(), rules, strict=True)
        }
        start = Setup(hints=_HINTS[int(hints)])
        cast = tuple(map(Character, computers))
    except (ValueError, IndexError):
        raise Refused(RequestRefusal.UNKNOWN_BUTTON) from None
    setup = setups.with_choices(start, choices | {"target": target, "timer": timer}, Server())
    return Plan(setup, cast, is_locked == "1", _mentioned(_question(request), request.user_id))


def read_guests(typed: str, host: int) -> tuple[int, ...]:
    guests = _mentioned(typed, host)
    if not guests or len(guests) >= MAX_PLAYERS or "@" in _MENTION.sub("", typed):
        raise Refused(LobbyRefusal.BAD_INVITE, count=MAX_PLAYERS - 1)
    return guests


def _mentioned(text: str, host: int) -> tuple[int, ...]:
    return tuple(user for user in dict.fromkeys(map(int, _MENTION.findall(text))) if user != host)


def _question(request: Request) -> str:
    message = request.interaction.message
    boxes = message.components if message and request.is_on_ephemeral_message else ()
    parts = (part for box in boxes for part in getattr(box, "children", ()))
    return "\n".join(getattr(part, "content", "") for part in parts)
