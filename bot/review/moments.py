"""The moments of a round in which a player's choice and June's differed most."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from bot.review.replay import Decision
from engine.actions import CALL_LAST_CARD, Action
from engine.players.hints import CLOSE, Hint, compare
from engine.view import PlayerView

MOST_MOMENTS = 3


class Moment(NamedTuple):
    turn: int  # the player's own, from 1
    view: PlayerView
    made: Action
    hint: Hint
    gap: float


class Findings(NamedTuple):
    choices: int  # moves for which there was an alternative
    same: int  # as June's
    moments: list[Moment]  # in the order of play; none if every difference was slight


def findings(decisions: Iterable[Decision]) -> Findings:
    """It runs June's network, so call it in a thread."""
    choices = same = 0
    turns: set[int] = set()
    worst: dict[object, Moment] = {}
    for view, made in decisions:
        turns.add(view.table.turns_taken)
        if len(view.legal) < 2 or made == CALL_LAST_CARD:
            continue
        comparison = compare(view, made)
        hint, gap = comparison.hint, math.inf if comparison.gap is None else comparison.gap
        choices += 1
        same += hint.action == made or (gap == 0 and hint.instead is None)
        if gap >= CLOSE:
            # A habit, such as drawing while able to play, is pointed out only once.
            lesson = hint.reason if comparison.gap is None else len(turns)
            worst.setdefault(lesson, Moment(len(turns), view, made, hint, gap))
    widest = sorted(worst.values(), key=lambda moment: -moment.gap)[:MOST_MOMENTS]
    return Findings(choices, same, sorted(widest, key=lambda moment: moment.turn))
