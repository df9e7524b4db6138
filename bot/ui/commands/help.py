"""`/eights help`."""

from typing import Literal, get_args

from bot.ui import components as ui
from bot.ui.components import Accent, Screen, Style
from bot.ui.i18n import Words
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.parts import Press

Topic = Literal["play", "scoring", "tips", "questions", "privacy"]


@command("help")
async def show_help(request: Request) -> None:
    await request.show(_screen("play", request.words))


@on_press(Press.HELP)
async def turn_to(request: Request, topic: Topic) -> None:
    await request.update(_screen(topic, request.words))


def _screen(shown: Topic, words: Words) -> Screen:
    tabs = [
        ui.button(
            words(f"help-{topic}-title"),
            ui.custom_id(Press.HELP, topic),
            Style.PRIMARY if topic == shown else Style.PLAIN,
        )
        for topic in get_args(Topic)
    ]
    page = ui.text(f"### {words(f'help-{shown}-title')}", words(f"help-{shown}"))
    return ui.screen(page, ui.row(*tabs), accent=Accent.BLUE)
