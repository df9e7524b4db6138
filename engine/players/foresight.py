"""Who faces a play, and what they owe. The engine answers, on a table of stand-in cards."""

from functools import lru_cache

from msgspec import Struct

from engine import round as rounds
from engine.actions import Refusal
from engine.cards import Card
from engine.events import Reversed, Skipped
from engine.legal import legal_actions
from engine.players.plays import AnyPlay, cards_of
from engine.rules import Rules
from engine.state import Open, Round
from engine.view import PlayerView


class Sequel(Struct, frozen=True):
    facing: int  # who moves next, which may be this player again
    order: tuple[int, ...]  # who moves before this player's next turn, if nothing intervenes
    skipped: int | None
    reverses: bool
    demands: bool  # the first in order must answer a Two


def sequel(view: PlayerView, play: AnyPlay) -> Sequel:
    """What follows a play that does not end the round."""
    table = view.table
    holding = tuple(map(bool, table.counts))
    return _sequel(table.rules, holding, view.seat, table.direction, cards_of(play)[-1].rank)


@lru_cache(maxsize=4096)
def _sequel(
    rules: Rules, holding: tuple[bool, ...], seat: int, direction: int, rank: int
) -> Sequel:
    card = Card(rank)
    hands = tuple((card,) * 3 * holds for holds in holding)
    before = Round(rules, "", hands, (card,), (card,), card.suit, seat, hands, direction=direction)
    result = rounds.apply(before, seat, legal_actions(before)[0])
    assert not isinstance(result, Refusal)
    after, events = result
    order, turn = [], after.turn
    while turn != seat:
        order.append(turn)
        turn = after.seat_after(turn)
    skipped = next((event.seat for event in events if isinstance(event, Skipped)), None)
    demands = not isinstance(after.phase, Open)
    return Sequel(after.turn, tuple(order), skipped, Reversed() in events, demands)
