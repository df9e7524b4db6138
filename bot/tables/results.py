"""Reading the league's results off a change."""

from functools import partial

from bot.storage.results import IN_DM, Participant, Result, Results
from bot.storage.rule_sets import RuleSet
from bot.tables.change import Change
from bot.tables.table import Presence, Seat, Stage, Table
from engine.events import Outcome, RoundEnded
from engine.match import Match
from engine.options import preset_of
from engine.players.cast import Character


def results_of(before: Table, change: Change, at: float) -> Results:
    """A round ends once and a table closes once, so each result is read exactly once."""
    table, match = change.table, change.table.match
    if match is None or table.daily is not None:
        return ()
    if table.night is not None and sum(not seat.expected for seat in table.everyone) < 2:
        return ()  # a walkover
    ended = next((event for event in change.events if isinstance(event, RoundEnded)), None)
    closed = table.stage is Stage.CLOSED and before.stage is not Stage.CLOSED
    if not (ended or closed):
        return ()
    name, rules = table.setup.name, table.setup.rules
    result = partial(
        Result,
        table_id=table.id,
        guild_id=table.guild_id if table.guild_id and table.place.has_league else IN_DM,
        is_league=table.is_league,
        preset=RuleSet(0, name, rules).key if name else preset_of(rules),
        scoring=rules.scoring,
        wild_rank=rules.wild_rank,
        at=at,
    )
    results = []
    if ended:
        seats = _in_round(table, match, ended.outcome)
        ending, counts = ended.outcome.ending, not table.uncounted
        results.append(result(participants=seats, round=match.number, ending=ending, counts=counts))
    if closed:
        results.append(result(participants=_in_match(table, match)))
    return results


def _in_round(table: Table, match: Match, outcome: Outcome) -> tuple[Participant, ...]:
    def participant(index: int, seat: Seat) -> Participant:
        if seat.expected:  # a no-show is not rated, but the move log still needs the seat
            seat = Seat(Character.WALTER.value, computer=Character.WALTER, presence=Presence.GONE)
        left = seat.presence is Presence.GONE
        won = index in outcome.winners and index not in match.round.left
        return Participant(
            seat.user_id,
            seat.given_name or seat.name,
            is_computer=seat.computer is not None,
            side=table.side_of(index),
            place=outcome.places[index],
            won=won,
            points=outcome.points * won,
            score=match.scores[index],
            left=left,
        )

    return tuple(participant(index, seat) for index, seat in enumerate(table.seats))


def _in_match(table: Table, match: Match) -> tuple[Participant, ...]:
    scores = match.scores + tuple(seat.final_score for seat in table.departed)
    winners = match.winners or ()
    ranks = {
        index: (seat.presence is Presence.GONE, index not in winners, table.standing(scores[index]))
        for index, seat in enumerate(table.seats + table.departed)
        if not (seat.computer and seat.presence is Presence.GONE)  # a stand-in took no part
        if not seat.expected
    }

    def participant(index: int) -> Participant:
        seat = (table.seats + table.departed)[index]
        left = seat.presence is Presence.GONE
        return Participant(
            seat.user_id,
            seat.given_name or seat.name,
            is_computer=seat.computer is not None,
            side=table.side_of(index),
            place=1 + sum(rank < ranks[index] for rank in ranks.values()),
            won=False if left else None if match.winners is None else index in match.winners,
            points=0,
            score=scores[index],
            left=left,
        )

    return tuple(map(participant, ranks))
