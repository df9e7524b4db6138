"""What may be seen. Views are built from permitted fields, so none can hold a hidden card."""

from msgspec import Struct

from engine.actions import Action
from engine.cards import Card, Cards, Suit
from engine.events import Events, Outcome
from engine.legal import legal_actions
from engine.match import Match
from engine.rules import Rules
from engine.state import DrewPlayable, OwesCards, OwesPair


class PublicView(Struct, frozen=True):
    rules: Rules
    number: int
    scores: tuple[int, ...]
    counts: tuple[int, ...]
    stock: int
    pile: Cards  # every card in it was played face up
    suit: Suit
    turn: int
    direction: int
    owed: OwesPair | OwesCards | None
    turns_taken: int
    left: tuple[int, ...]
    record: Events
    outcome: Outcome | None
    winners: tuple[int, ...] | None  # of the match

    @property
    def top(self) -> Card:
        return self.pile[-1]


class PlayerView(Struct, frozen=True):
    table: PublicView
    seat: int
    hand: Cards
    just_drawn: Cards
    must_play: Card | None  # a drawn card that fits
    legal: tuple[Action, ...]  # empty unless it is this player's turn


def public_view(match: Match) -> PublicView:
    state = match.round
    return PublicView(
        rules=state.rules,
        number=match.number,
        scores=match.scores,
        counts=tuple(map(len, state.hands)),
        stock=len(state.stock),
        pile=state.pile,
        suit=state.suit,
        turn=state.turn,
        direction=state.direction,
        owed=state.phase if isinstance(state.phase, (OwesPair, OwesCards)) else None,
        turns_taken=state.turns_taken,
        left=state.left,
        record=match.record,
        outcome=match.outcome,
        winners=match.winners,
    )


def player_view(match: Match, seat: int) -> PlayerView:
    state = match.round
    on_turn = seat == state.turn
    return PlayerView(
        table=public_view(match),
        seat=seat,
        hand=state.hands[seat],
        just_drawn=state.just_drawn[seat],
        must_play=state.phase.card if on_turn and isinstance(state.phase, DrewPlayable) else None,
        legal=tuple(legal_actions(state)) if on_turn else (),
    )
