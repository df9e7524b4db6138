"""The three ways to score a match: winner takes, lowest wins and Countdown.

In Countdown a player's score is their level.
"""

from collections.abc import Sequence

from engine.card_rules import points
from engine.cards import Rank
from engine.events import Outcome
from engine.house.teams import Side, sides
from engine.rules import SINGLE_ROUND, Rules, Scoring
from engine.state import Round


def starting_score(rules: Rules, others: Sequence[int] = ()) -> int:
    """For a first deal, or for a latecomer among players with these scores."""
    if rules.scoring is Scoring.WINNER_TAKES:
        return 0
    return max(others, default=rules.start_level if rules.scoring is Scoring.COUNTDOWN else 0)


def levels(rules: Rules, scores: Sequence[int]) -> tuple[Rank, ...]:
    return tuple(map(Rank, scores)) if rules.scoring is Scoring.COUNTDOWN else ()


def changes(state: Round, outcome: Outcome) -> tuple[int, ...]:
    """What the round adds to each seat's score."""
    rules, seats = state.rules, range(len(state.hands))
    if rules.scoring is not Scoring.LOWEST_WINS:
        prize = -1 if rules.scoring is Scoring.COUNTDOWN else outcome.points
        return tuple([prize * (seat in outcome.winners) for seat in seats])
    lost = {
        seat: points([card for own in side for card in state.hands[own]], rules.wild_rank)
        for side in sides(rules, len(seats))
        for seat in side
        if outcome.winners and seat not in outcome.winners
    }
    return tuple([lost.get(seat, 0) for seat in seats])


def match_winners(
    state: Round, outcome: Outcome, scores: Sequence[int], playing: Sequence[Side]
) -> Side | None:
    """Who has won the match after this scored round, of the sides that have not left it."""
    rules = state.rules
    if rules.scoring is Scoring.COUNTDOWN:
        return tuple(seat for seat in outcome.winners if not scores[seat]) or None
    if rules.target == SINGLE_ROUND:
        return outcome.winners
    highest = best = max((scores[side[0]] for side in playing), default=0)
    if rules.scoring is Scoring.LOWEST_WINS:  # a stand-in cannot win by keeping a total low
        playing = [side for side in playing if not set(side) <= set(state.left)]
        best = min((scores[side[0]] for side in playing), default=0)
    leaders = [side for side in playing if scores[side[0]] == best]
    return leaders[0] if len(leaders) == 1 and highest >= rules.target else None
