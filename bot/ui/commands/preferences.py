"""`/eights settings`: how each person likes to play, in every server."""

from typing import Literal, get_args

from bot.storage.preferences import Person
from bot.ui import kit
from bot.ui.kit import Accent, Json, Style
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.parts import Press
from bot.ui.screens.rules import slug
from bot.ui.words import Words

Preference = Literal["hands_by_dm", "turn_pings", "card_art", "pick_out"]


@command("settings")
async def settings(request: Request) -> None:
    person = await request.services.preferences.person(request.user_id)
    await request.show(_screen(person, request.words))


@on_press(Press.PREFERENCE)
async def switch(request: Request, preference: Preference, on: bool) -> None:
    preferences = request.services.preferences
    await preferences.set_person(request.user_id, **{preference: on})
    await request.update(_screen(await preferences.person(request.user_id), request.words))
    await request.publisher.redraw_for(request.user_id)


def _screen(person: Person, words: Words) -> Json:
    def line(preference: str) -> Json | None:
        on, key = getattr(person, preference), f"setting-{preference.replace('_', '-')}"
        id = kit.custom_id(Press.PREFERENCE, preference, int(not on))
        return kit.beside(
            kit.button(words(f"button-{slug(on)}"), id, Style.GOOD if on else Style.PLAIN),
            kit.text(f"**{words(key)}**", kit.small(words(f"{key}-about"))),
        )

    title = kit.text(f"### {words('settings-title')}")
    return kit.screen(title, *map(line, get_args(Preference)), accent=Accent.BLUE)
