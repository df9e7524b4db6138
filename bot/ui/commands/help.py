"""`/eights help`."""

from contextlib import suppress
from typing import Literal, get_args

from bot.refusal import Refused
from bot.storage.database import Unavailable
from bot.ui import components as ui
from bot.ui.commands.finding import table_here
from bot.ui.commands.setups import server_of
from bot.ui.components import Accent, Screen, Style
from bot.ui.i18n import Words
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.parts import Press, rank_name
from engine.rules import CLASSIC, Rules, Scoring

Topic = Literal["play", "scoring", "tips", "questions", "privacy"]


@command("help")
async def show_help(request: Request) -> None:
    await request.show(_screen("play", await _rules_here(request), request.words))


@on_press(Press.HELP)
async def turn_to(request: Request, topic: Topic) -> None:
    await request.update(_screen(topic, await _rules_here(request), request.words))


async def _rules_here(request: Request) -> Rules:
    """Help is still given while the database is out of reach."""
    with suppress(Unavailable):
        with suppress(Refused):
            return (await table_here(request)).setup.rules
        return (await server_of(request, request.guild_id)).default.rules
    return CLASSIC


def _screen(shown: Topic, rules: Rules, words: Words) -> Screen:
    rank = rank_name(rules.wild_rank, words)
    is_countdown = rules.scoring is Scoring.COUNTDOWN
    facts = {
        "wild": words("help-wild-level") if is_countdown else words("help-wild", rank=rank),
        "how": words(f"help-eights-{rules.eights}"),
        "scoring": words(f"help-{rules.scoring}"),
    }
    tabs = [
        ui.button(
            words(f"help-{topic}-title"),
            ui.custom_id(Press.HELP, topic),
            Style.PRIMARY if topic == shown else Style.PLAIN,
        )
        for topic in get_args(Topic)
    ]
    page = ui.text(f"### {words(f'help-{shown}-title')}", words(f"help-{shown}", **facts))
    return ui.screen(page, ui.row(*tabs), accent=Accent.BLUE)
