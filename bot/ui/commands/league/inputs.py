"""Numbers and choices as they come from commands, buttons and menus."""

from typing import Annotated, Any

import msgspec
from discord import app_commands

from bot.refusal import Refused
from bot.ui.request import Request, RequestRefusal

# A page, a season or a match. These bounds keep it within what a database column holds.
Number = Annotated[int, msgspec.Meta(ge=0, le=100_000_000)]
TypedNumber = app_commands.Range[int, 1, 100_000_000]


def picked(request: Request, kind: Any) -> Any:
    """The one value chosen in a menu."""
    try:
        return msgspec.convert(request.chosen, tuple[kind], strict=False)[0]
    except msgspec.ValidationError:
        raise Refused(RequestRefusal.UNKNOWN_BUTTON) from None
