"""`/eights help`."""

from typing import Literal, get_args

from bot.ui import kit
from bot.ui.kit import Accent, Json, Style
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.parts import Press
from bot.ui.words import Words

Topic = Literal["play", "scoring", "tips", "questions", "privacy"]


@command("help")
async def show_help(request: Request) -> None:
    await request.show(_screen("play", request.words))


@on_press(Press.HELP)
async def turn_to(request: Request, topic: Topic) -> None:
    await request.update(_screen(topic, request.words))


def _screen(shown: Topic, words: Words) -> Json:
    tabs = [
        kit.button(
            words(f"help-{topic}-title"),
            kit.custom_id(Press.HELP, topic),
            Style.PRIMARY if topic == shown else Style.PLAIN,
        )
        for topic in get_args(Topic)
    ]
    page = kit.text(f"### {words(f'help-{shown}-title')}", words(f"help-{shown}"))
    return kit.screen(page, kit.row(*tabs), accent=Accent.BLUE)
