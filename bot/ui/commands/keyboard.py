"""The same moves as the buttons make, by slash command."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.refusal import Refused
from bot.storage.database import Unavailable
from bot.tables.table import Table
from bot.ui.commands import moves, typed
from bot.ui.commands.finding import table_here
from bot.ui.request import Request
from bot.ui.routes import command
from bot.ui.screens.hand import Focus
from bot.ui.screens.parts import card_name, suit_name
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Action, Play, PlayPair
from engine.cards import Card, Suit
from engine.players.plays import AnyPlay, cards_of, plays_in


def _suggest(part: Callable[[AnyPlay], Card | Suit | None], *, of_card: bool = True) -> Any:
    """Offer one part of each legal play, narrowed to the card already given if there is one."""

    async def suggestions(interaction: discord.Interaction[Any], so_far: str) -> list[Choice[str]]:
        request: Request | None = interaction.client.dispatcher.admit_keystroke(interaction)
        if request is None:
            return []
        words = request.words
        plays: Iterable[AnyPlay] = ()
        with suppress(Refused, Unavailable):
            plays = plays_in(moves.view_of(request, await table_here(request)))
            if of_card:
                first = typed.read_card(interaction.namespace.card or "", words)
                plays = [play for play in plays if cards_of(play)[0] is first]
        return [
            Choice(name=f"{face.label} · {card_name(face, words)}", value=face.code)
            if isinstance(face, Card)
            else Choice(name=f"{face.sign} {suit_name(face, words)}", value=face.value)
            for face in dict.fromkeys(map(part, plays))
            if face and typed.could_be(so_far, face, words)
        ]

    return suggestions


@command("play")
@app_commands.autocomplete(
    card=_suggest(lambda play: cards_of(play)[0], of_card=False),
    suit=_suggest(lambda play: play.suit if isinstance(play, Play) else None),
    then=_suggest(lambda play: play.second if isinstance(play, PlayPair) else None),
)
async def play(
    request: Request, card: str, suit: str | None = None, then: str | None = None
) -> None:
    table, words = await table_here(request), request.words
    first = typed.read_card(card, words)
    named = typed.read_suit(suit, words) if suit else None
    view = moves.view_of(request, table)
    if then:
        await _move(request, table, PlayPair(first, typed.read_card(then, words)))
    elif first.is_eight and Play(first) in view.legal:  # it names no suit here, so ignore any
        await _move(request, table, Play(first))
    elif named is None and moves.needs_second_press(view, first):
        await moves.show_hand(request, table, Focus(table.move, picked=first))
    else:
        await _move(request, table, Play(first, named))


@command("draw")
async def draw(request: Request) -> None:
    await _move(request, await table_here(request), DRAW)


@command("pass")
async def pass_turn(request: Request) -> None:
    await _move(request, await table_here(request), PASS)


@command("last-card")
async def last_card(request: Request) -> None:
    await _move(request, await table_here(request), CALL_LAST_CARD)


@command("hand")
async def hand(request: Request) -> None:
    await moves.show_hand(request, await table_here(request), at_bottom=True)


@command("hint")
async def hint(request: Request) -> None:
    table = await table_here(request)
    await moves.show_hand(request, table, await moves.hint_focus(request, table))


async def _move(request: Request, table: Table, action: Action) -> None:
    await moves.show_hand(request, await moves.make_move(request, table.id, action, None))
