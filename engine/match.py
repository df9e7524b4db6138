"""A match: rounds played to a target, by players who may come and go between deals."""

from collections.abc import Sequence
from operator import add
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine import round as rounds
from engine.actions import Action, Refusal
from engine.events import (
    CameBack,
    Dealt,
    Ending,
    Event,
    Events,
    Left,
    Outcome,
    RoundEnded,
    extended,
)
from engine.house import dealing, teams, totals
from engine.rules import BY_SIDES, LOWEST_WINS_TARGET, MIN_PLAYERS, POINTS_A_SIDE, Rules, Scoring
from engine.state import Over, Round


class Match(Struct, frozen=True, omit_defaults=True):
    seed: str
    number: int  # of the round, from 1
    dealer: int
    scores: tuple[int, ...]  # by seat; partners each carry the team's; in Countdown, levels
    round: Round
    record: Events  # everything public about this round so far
    gone: tuple[int, ...] = ()  # seats whose players left for good
    winners: tuple[int, ...] | None = None  # set when the match has been won

    def __repr__(self) -> str:
        return f"<Match, round {self.number}>"  # the seed gives away every card

    @property
    def outcome(self) -> Outcome | None:
        phase = self.round.phase
        return phase.outcome if isinstance(phase, Over) else None


Step = tuple[Match, Sequence[Event]]


def start(rules: Rules, players: int, seed: str) -> Step:
    """Deal the first round. The seed decides every shuffle, so it must stay secret."""
    rules = replace(rules, target=target_for(rules, players))
    scores = (totals.starting_score(rules),) * players
    return _deal(rules, seed, 1, Random(seed).randrange(players), scores, ())


def target_for(rules: Rules, players: int) -> int:
    """The target that a first deal to this many players would fix."""
    if rules.target != BY_SIDES or rules.scoring is Scoring.COUNTDOWN:
        return rules.target
    if rules.scoring is Scoring.LOWEST_WINS:
        return LOWEST_WINS_TARGET
    return POINTS_A_SIDE * len(teams.sides(rules, max(players, MIN_PLAYERS)))


def deal_next(match: Match, newcomers: int = 0) -> Step:
    """Deal again. Empty seats are dropped, except in teams, and newcomers sit at the end."""
    if match.outcome is None or match.winners is not None:
        raise ValueError("cards are dealt only between the rounds of an unfinished match")
    rules, seats = match.round.rules, len(match.scores)
    kept = seats_kept(match)
    scores = tuple(match.scores[seat] for seat in kept)
    scores += (totals.starting_score(rules, scores),) * newcomers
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


def leave(match: Match, seat: int, *, for_good: bool, removed: bool = False) -> Step:
    """Hand the seat to a stand-in. Its cards stay in play, however few players are left."""
    if seat in match.gone:
        return match, []
    state = match.round
    if for_good:
        match = replace(match, gone=(*match.gone, seat))
    if match.outcome is None and seat not in state.left:
        state = replace(state, left=(*state.left, seat))
    return _advance(match, state, [Left(seat, for_good, removed)])


def come_back(match: Match, seat: int) -> Step:
    """Take a seat back from its stand-in. One that he played out stays out of this round."""
    state = match.round
    if match.outcome or seat in match.gone or seat not in state.left or not state.hands[seat]:
        return match, []
    state = replace(state, left=tuple(other for other in state.left if other != seat))
    return _advance(match, state, [CameBack(seat)])


def cut_short(match: Match) -> Step:
    """End the round in play, if there is one, with no winner and no points."""
    if match.outcome:
        return match, []
    events: list[Event] = []
    return _advance(match, rounds.finish(match.round, Ending.CUT_SHORT, events), events)


def sides_left(match: Match) -> list[teams.Side]:
    """The sides with a player who has not left for good."""
    everyone = teams.sides(match.round.rules, len(match.scores))
    return [side for side in everyone if not all(seat in match.gone for seat in side)]


def _deal(
    rules: Rules, seed: str, number: int, dealer: int, scores: tuple[int, ...], gone: teams.Side
) -> Step:
    if len(scores) not in teams.table_sizes(rules):
        raise ValueError(f"these rules cannot seat {len(scores)}")
    levels = totals.levels(rules, scores)
    state = replace(dealing.deal(rules, len(scores), dealer, f"{seed}/{number}", levels), left=gone)
    dealt = Dealt(dealer, state.pile[-1], len(state.hands[0]))
    return Match(seed, number, dealer, scores, state, (dealt,), gone), [dealt]


def _advance(match: Match, state: Round, events: list[Event]) -> Step:
    match = replace(match, round=state, record=extended(match.record, events))
    if isinstance(last := events[-1], RoundEnded) and last.outcome.winners:
        match = _score(match, last.outcome)
    return match, events


def _score(match: Match, outcome: Outcome) -> Match:
    scores = tuple(map(add, match.scores, totals.changes(match.round, outcome)))
    winners = totals.match_winners(match.round, outcome, scores, sides_left(match))
    return replace(match, scores=scores, winners=winners)
