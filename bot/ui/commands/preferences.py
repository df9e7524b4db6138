"""`/eights settings`: how each person likes to play, in every server."""

from typing import Literal, get_args

from bot.storage.preferences import Person
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.i18n import Words
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.parts import Press
from bot.ui.screens.rules import slug

Preference = Literal[
    "hands_by_dm", "turn_pings", "card_art", "four_colours", "pick_out", "play_drawn", "tips"
]


@command("settings")
async def settings(request: Request) -> None:
    person = await request.services.preferences.person(request.user_id)
    await request.show(_screen(person, request.words))


@on_press(Press.PREFERENCE)
async def switch(request: Request, preference: Preference, on: bool) -> None:
    preferences = request.services.preferences
    await preferences.set_person(request.user_id, **{preference: on})
    await request.update(_screen(await preferences.person(request.user_id), request.words))
    if preference == "four_colours":
        request.publisher.art.want_all()
    await request.publisher.redraw_for(request.user_id)


def _screen(person: Person, words: Words) -> Screen:
    def line(preference: str) -> Component | None:
        on, key = getattr(person, preference), f"setting-{preference.replace('_', '-')}"
        id = ui.custom_id(Press.PREFERENCE, preference, int(not on))
        return ui.beside(
            ui.button(words(f"button-{slug(on)}"), id, Style.GOOD if on else Style.PLAIN),
            ui.text(f"**{words(key)}**", ui.small(words(f"{key}-{slug(on)}"))),
        )

    title = ui.text(f"### {words('settings-title')}")
    return ui.screen(title, *map(line, get_args(Preference)), accent=Accent.BLUE)
