"""What may be seen. Views are built from permitted fields, so none can hold a hidden card."""

from collections import Counter

from msgspec import Struct

from engine import card_rules
from engine.actions import Action, Play, PlaySet
from engine.cards import Card, Cards, Rank, Suit
from engine.events import Events, Outcome
from engine.house import totals
from engine.legal import legal_actions
from engine.match import Match
from engine.rules import Effect, Rules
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
    levels: tuple[Rank, ...]  # by seat, in Countdown: as this round was dealt
    changes: tuple[int, ...]  # by seat, once the round is over: what it added to each score

    @property
    def top(self) -> Card:
        return self.pile[-1]

    def wild_rank(self, seat: int) -> Rank:
        return self.levels[seat] if self.levels else self.rules.wild_rank

    def points(self, seat: int, cards: Cards) -> int:
        """What these cards are worth in this seat's hand."""
        return card_rules.points(cards, self.wild_rank(seat))


class PlayerView(Struct, frozen=True):
    table: PublicView
    seat: int
    hand: Cards
    just_drawn: Cards
    must_play: Card | None  # a drawn card that fits
    legal: tuple[Action, ...]  # empty unless it is this player's turn

    @property
    def wild_rank(self) -> Rank:
        return self.table.wild_rank(self.seat)

    def is_wild(self, card: Card) -> bool:
        return card.rank is self.wild_rank

    def effect(self, card: Card) -> Effect | None:
        return card_rules.effects(self.table.rules, self.wild_rank).get(card)

    def next_in_set(self, picked: Cards = ()) -> Cards:
        """The cards that can come next in a set begun with those picked, or that can lead one."""
        ranks = {play.cards[0].rank for play in self.legal if isinstance(play, PlaySet)}
        alike = [card for card in self.hand if card.rank in ranks]
        leads = tuple(card for card in dict.fromkeys(alike) if Play(card) in self.legal)
        if not picked:
            return leads
        rest = Counter(card for card in alike if card.rank is picked[0].rank)
        return (
            tuple(rest - Counter(picked)) if picked[0] in leads and Counter(picked) <= rest else ()
        )


def public_view(match: Match) -> PublicView:
    state, outcome = match.round, match.outcome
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
        outcome=outcome,
        winners=match.winners,
        levels=state.levels,
        changes=totals.changes(state, outcome) if outcome else (),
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
