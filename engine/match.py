"""A match: rounds played to a target, by players who may come and go between deals."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine import round as rounds
from engine.actions import Action, Refusal
from engine.events import Dealt, Ending, Event, Events, Left, Outcome, RoundEnded, extended
from engine.house import dealing, teams
from engine.rules import SINGLE_ROUND, Rules
from engine.state import Over, Round


class Match(Struct, frozen=True, omit_defaults=True):
    seed: str
    number: int  # of the round, from 1
    dealer: int
    scores: tuple[int, ...]  # by seat; partners each carry the team's score
    round: Round
    record: Events  # everything public about this round so far
    gone: tuple[int, ...] = ()  # seats whose players left for good
    winners: tuple[int, ...] | None = None  # set when the match is over

    def __repr__(self) -> str:
        return f"<Match, round {self.number}>"  # the seed gives away every card

    @property
    def outcome(self) -> Outcome | None:
        phase = self.round.phase
        return phase.outcome if isinstance(phase, Over) else None


Step = tuple[Match, Sequence[Event]]


def start(rules: Rules, players: int, seed: str) -> Step:
    """Deal the first round. The seed decides every shuffle, so it must stay secret."""
    return _deal(rules, seed, 1, Random(seed).randrange(players), (0,) * players, ())


def deal_next(match: Match, newcomers: int = 0) -> Step:
    """Deal again. Empty seats are dropped, except in teams, and newcomers sit at the end."""
    if match.outcome is None or match.winners is not None:
        raise ValueError("cards are dealt only between the rounds of an unfinished match")
    rules, seats = match.round.rules, len(match.scores)
    kept = seats_kept(match)
    scores = tuple(match.scores[seat] for seat in kept) + (0,) * newcomers
    order = [*kept, *range(seats, seats + newcomers)]
    dealer = next((place for place, seat in enumerate(order) if seat > match.dealer), 0)
    gone = match.gone if rules.teams else ()
    return _deal(rules, match.seed, match.number + 1, dealer, scores, gone)


def seats_kept(match: Match) -> list[int]:
    teamed = match.round.rules.teams
    return [seat for seat in range(len(match.scores)) if teamed or seat not in match.gone]


def apply(match: Match, seat: int, action: Action) -> Step | Refusal:
    result = rounds.apply(match.round, seat, action)
    return result if isinstance(result, Refusal) else _advance(match, *result)


def note(match: Match, event: Event) -> Step:
    """Put on record something that changes no card, such as a timeout."""
    return _advance(match, match.round, [event])


def leave(match: Match, seat: int, *, for_good: bool) -> Step:
    """The seat places last in this round, and the last side left wins by forfeit."""
    if seat in match.gone:
        return match, []
    state = match.round
    if for_good:
        match = replace(match, gone=(*match.gone, seat))
    if match.outcome is None and seat not in state.left:
        state = replace(state, left=(*state.left, seat))
    match, events = _advance(match, state, [Left(seat, for_good)])
    if len(_sides_in(match)) > 1:
        return match, events
    match, ending = stop(match)
    return match, [*events, *ending]


def stop(match: Match, leavers: Sequence[int] = ()) -> Step:
    """End the match now, in favour of whoever stayed. A round in play is scored as it stands.

    The leavers go together, so that the last of them does not win by forfeit.
    """
    if match.winners is not None:
        return match, []
    match = replace(match, gone=(*match.gone, *leavers))
    events: list[Event] = []
    if match.outcome is None:
        state = replace(match.round, left=tuple(sorted({*match.round.left, *leavers})))
        events += [Left(seat, for_good=True) for seat in leavers]
        match, _ = _advance(match, rounds.finish(state, Ending.FORFEIT, events), events)
    return replace(match, winners=_seats(_leaders(match))), events


def _deal(
    rules: Rules, seed: str, number: int, dealer: int, scores: tuple[int, ...], gone: teams.Side
) -> Step:
    if len(scores) not in teams.table_sizes(rules):
        raise ValueError(f"these rules cannot seat {len(scores)}")
    state = replace(dealing.deal(rules, len(scores), dealer, f"{seed}/{number}"), left=gone)
    dealt = Dealt(dealer, state.pile[-1], len(state.hands[0]))
    return Match(seed, number, dealer, scores, state, (dealt,), gone), [dealt]


def _advance(match: Match, state: Round, events: list[Event]) -> Step:
    match = replace(match, round=state, record=extended(match.record, events))
    if isinstance(last := events[-1], RoundEnded):
        match = _score(match, last.outcome)
    return match, events


def _score(match: Match, outcome: Outcome) -> Match:
    scores = tuple(
        score + outcome.points * (seat in outcome.winners)
        for seat, score in enumerate(match.scores)
    )
    match = replace(match, scores=scores)
    target, leaders = match.round.rules.target, _leaders(match)
    if target == SINGLE_ROUND:
        best = [side for side in _sides_in(match) if 1 in (outcome.places[seat] for seat in side)]
        return replace(match, winners=_seats(best))
    if len(leaders) == 1 and scores[leaders[0][0]] >= target:
        return replace(match, winners=leaders[0])
    return match


def _sides_in(match: Match) -> list[teams.Side]:
    everyone = teams.sides(match.round.rules, len(match.scores))
    return [side for side in everyone if not all(seat in match.gone for seat in side)]


def _leaders(match: Match) -> list[teams.Side]:
    sides = _sides_in(match)
    best = max((match.scores[side[0]] for side in sides), default=0)
    return [side for side in sides if match.scores[side[0]] == best]


def _seats(sides: list[teams.Side]) -> tuple[int, ...]:
    return tuple(sorted(seat for side in sides for seat in side))
