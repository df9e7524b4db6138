"""The ideas that a newcomer is taught, and which of them matter at a given moment."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from engine.actions import CALL_LAST_CARD, DRAW, cards_of
from engine.cards import Card
from engine.players.plays import plays_in
from engine.rules import Drawing, Effect, Eights, Scoring
from engine.view import PlayerView


class Idea(IntEnum):
    """Each value is the place of a stored bit, so keep them. The words are `tip-<name>`."""

    MATCH = 0
    DRAW_UNTIL = 1
    DRAW_ONE = 2
    DRAW_THREE = 3
    WILD = 4
    WILD_ON_SUIT = 5
    WILD_NO_NAMING = 6
    NAMED_SUIT = 7
    SKIP = 8
    REVERSE = 9
    PLAY_TWO = 10
    DRAW_TWO = 11
    DRAW_FIVE = 12
    LAST_CARD = 13
    SETS = 14
    TEAMS = 15
    WINNER_TAKES = 16
    LOWEST_WINS = 17
    COUNTDOWN = 18


class Tip(NamedTuple):
    idea: Idea
    card: Card  # the one that it is about, or else the top card


_DRAWING = {
    Drawing.UNTIL_PLAYABLE: Idea.DRAW_UNTIL,
    Drawing.ONE: Idea.DRAW_ONE,
    Drawing.UP_TO_THREE: Idea.DRAW_THREE,
}
_WILD = {
    Eights.WILD: Idea.WILD,
    Eights.ON_SUIT: Idea.WILD_ON_SUIT,
    Eights.NO_NAMING: Idea.WILD_NO_NAMING,
}
_EFFECTS = {
    Effect.SKIP: Idea.SKIP,
    Effect.REVERSE: Idea.REVERSE,
    Effect.PLAY_TWO: Idea.PLAY_TWO,
    Effect.DRAW_TWO: Idea.DRAW_TWO,
    Effect.DRAW_FIVE: Idea.DRAW_FIVE,
}
_SCORING = {
    Scoring.WINNER_TAKES: Idea.WINNER_TAKES,
    Scoring.LOWEST_WINS: Idea.LOWEST_WINS,
    Scoring.COUNTDOWN: Idea.COUNTDOWN,
}


def tips_for(view: PlayerView) -> Iterator[Tip]:
    """Every tip that is true of this moment, the most pressing first."""
    game, rules, top = view.table, view.table.rules, view.table.top
    if game.outcome and game.outcome.winners:
        yield Tip(_SCORING[rules.scoring], top)
    if not view.legal:
        return
    if CALL_LAST_CARD in view.legal:
        yield Tip(Idea.LAST_CARD, top)
    if game.owed:  # the usual rules do not hold, and the hand's own prompt says what does
        return
    playable = [cards_of(play)[0] for play in plays_in(view)]
    if top.suit is not game.suit:
        yield Tip(Idea.NAMED_SUIT, top)
    elif not view.must_play:
        yield Tip(Idea.MATCH, top)
    if not playable and DRAW in view.legal:
        yield Tip(_DRAWING[rules.drawing], top)
    if len(view.hand) > 1:  # a last card simply wins
        yield from _about_cards(view, playable)
    for card in view.next_in_set():
        yield Tip(Idea.SETS, card)
    if rules.teams:
        yield Tip(Idea.TEAMS, top)


def _about_cards(view: PlayerView, playable: list[Card]) -> Iterator[Tip]:
    is_duel = sum(map(bool, view.table.counts)) == 2
    for card in playable:
        effect = view.effect(card)
        if view.is_wild(card):
            yield Tip(_WILD[view.table.rules.eights], card)
        elif effect and not (effect is Effect.REVERSE and is_duel):
            yield Tip(_EFFECTS[effect], card)
