"""How a night ends."""

from bot.nights.night import Night
from bot.nights.standings import final_order
from bot.ui import components as ui
from bot.ui.art import podium
from bot.ui.components import Accent, Screen
from bot.ui.i18n import Words
from bot.ui.screens.nights.parts import name_of
from bot.ui.screens.parts import MEDALS

FILE = "podium.png"


def picture(night: Night, words: Words) -> bytes:
    """Its steps have no figures, as the final decides them and gives no points."""
    top = enumerate(_top(night), 1)
    steps = [podium.Step(place, night.entrants[player].name, "") for place, player in top]
    return podium.draw(words("night-title"), steps)


def podium_screen(night: Night, words: Words, *, has_picture: bool) -> Screen:
    names = [name_of(night, player, words) for player in _top(night)]
    lines = [f"{medal} {name}" for medal, name in zip(MEDALS, names, strict=False)]
    return ui.screen(
        ui.text(f"## {words('night-won', name=names[0])}", *lines),
        ui.picture(FILE, words("night-podium")) if has_picture else None,
        accent=Accent.GOLD,
    )


def _top(night: Night) -> list[int]:
    return [row.player for row in final_order(night)[: len(MEDALS)]]
