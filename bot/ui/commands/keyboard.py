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
from bot.ui.i18n import Words
from bot.ui.request import Request
from bot.ui.routes import command
from bot.ui.screens.controls import ways_to_play
from bot.ui.screens.hand import Focus
from bot.ui.screens.parts import card_name, suit_name
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Action, Play, PlayPair, PlaySet, cards_of
from engine.cards import Cards, Suit
from engine.players.plays import plays_in
from engine.state import OwesPair
from engine.view import PlayerView

_MOST_SUGGESTIONS = 25


def _suggest(
    offers: Callable[[PlayerView, Cards], Iterable[Cards | Suit]], *, first: bool = False
) -> Any:
    """Autocomplete from what is legal, given the cards in the first option."""

    async def suggestions(interaction: discord.Interaction[Any], so_far: str) -> list[Choice[str]]:
        request: Request | None = interaction.client.dispatcher.admit_keystroke(interaction)
        if request is None:
            return []
        words = request.words
        with suppress(Refused, Unavailable):
            view = moves.view_of(request, await table_here(request))
            given = () if first else typed.read_cards(interaction.namespace.card or "", words)
            offered = dict.fromkeys(offers(view, given))
            matching = [offer for offer in offered if typed.could_be(so_far, offer, words)]
            return [_choice(offer, words) for offer in matching[:_MOST_SUGGESTIONS]]
        return []

    return suggestions


def _choice(offer: Cards | Suit, words: Words) -> Choice[str]:
    if isinstance(offer, Suit):
        return Choice(name=f"{offer.sign} {suit_name(offer, words)}", value=offer.value)
    name = " ".join(card.label for card in offer)
    if len(offer) == 1:
        name += f" · {card_name(offer[0], words)}"
    return Choice(name=name, value=" ".join(card.code for card in offer))


def _openings(view: PlayerView, _: Cards) -> list[Cards]:
    return [
        play.cards if isinstance(play, PlaySet) else cards_of(play)[:1] for play in plays_in(view)
    ]


def _suits(view: PlayerView, given: Cards) -> list[Suit]:
    ways = ways_to_play(view, given[0])
    return [play.suit for play in ways if isinstance(play, Play) and play.suit]


def _next_cards(view: PlayerView, given: Cards) -> list[Cards]:
    seconds = [play.second for play in ways_to_play(view, given[0]) if isinstance(play, PlayPair)]
    return [(card,) for card in (*seconds, *view.next_in_set(given))]


@command("play")
@app_commands.autocomplete(
    card=_suggest(_openings, first=True), suit=_suggest(_suits), then=_suggest(_next_cards)
)
async def play(
    request: Request, card: str, suit: str | None = None, then: str | None = None
) -> None:
    table, words = await table_here(request), request.words
    first, *rest = typed.read_cards(card, words) + (typed.read_cards(then, words) if then else ())
    named = typed.read_suit(suit, words) if suit else None
    view = moves.view_of(request, table)
    if len(rest) == 1 and isinstance(view.table.owed, OwesPair):
        await _move(request, table, PlayPair(first, rest[0]))
    elif rest:
        await _move(request, table, PlaySet((first, *rest)))
    elif view.is_wild(first) and Play(first) in view.legal:  # it names no suit here, so ignore any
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
