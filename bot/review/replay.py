"""Rebuilding a finished round from its match's seed and move log."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import add
from typing import NamedTuple

from msgspec.structs import replace

from bot.tables.table import Seat, Table
from engine import match as matches
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Action, Play, PlayPair, PlaySet, Refusal
from engine.events import (
    CalledLastCard,
    CameBack,
    Dealt,
    Event,
    Left,
    Outcome,
    Passed,
    Played,
    RoundEnded,
    TimedOut,
)
from engine.house import totals
from engine.match import Match, Step
from engine.state import Over, OwesPair
from engine.view import PlayerView, player_view

Log = Sequence[Event]


class ReplayError(Exception):
    """The log does not follow from the seed, as when the rules have changed since."""


class PastRound(NamedTuple):
    dealt: Match
    log: Log  # from the deal on
    seats: list[Seat]  # who sat where in this round


class Decision(NamedTuple):
    view: PlayerView
    made: Action


def finished_rounds(table: Table, log: Log) -> list[PastRound]:
    """The log must end where the table stands. Rounds are dealt again, but not played through."""
    assert table.match
    starts = [index for index, event in enumerate(log) if isinstance(event, Dealt)]
    logs = [log[start:end] for start, end in pairwise([*starts, len(log)])]
    if len(logs) != table.match.number:
        raise ReplayError
    outcomes = [_outcome(each) for each in logs]
    sizes = [len(outcome.hands) if outcome else len(table.seats) for outcome in outcomes]
    deals = [matches.start(table.match.round.rules, sizes[0], table.match.seed)[0]]
    ends: list[Match] = []
    for events, outcome, size in zip(logs, outcomes, sizes[1:], strict=False):
        assert outcome  # or there would have been no next deal
        ends.append(end := _skip_to_end(deals[-1], events, outcome))
        deals.append(matches.deal_next(end, size - len(matches.seats_kept(end)))[0])
    rounds = zip(deals, logs, _line_ups(table, deals, ends), strict=True)
    return [PastRound(*each) for each, outcome in zip(rounds, outcomes, strict=True) if outcome]


def decisions(past: PastRound, seat: int) -> Iterator[Decision]:
    """What this player saw before each move of their own. A stand-in's moves are left out."""
    match, log, done = past.dealt, past.log, 1
    if match.record[0] != log[0]:
        raise ReplayError
    timed_out_at = None
    while match.outcome is None and not isinstance(event := log[done], RoundEnded):
        state = match.round
        step: Step | Refusal
        if isinstance(event, TimedOut):
            step, timed_out_at = matches.note(match, event), state.turns_taken
        elif isinstance(event, Left):
            step = matches.leave(match, event.seat, for_good=event.for_good, removed=event.removed)
        elif isinstance(event, CameBack):
            step = matches.come_back(match, event.seat)
        else:
            action = _action(match, event)
            if state.turn == seat and seat not in state.left and timed_out_at != state.turns_taken:
                yield Decision(player_view(match, seat), action)
            step = matches.apply(match, state.turn, action)
        if isinstance(step, Refusal):
            raise ReplayError
        match, events = step
        if not events or list(events) != list(log[done : done + len(events)]):
            raise ReplayError
        done += len(events)


def _action(match: Match, first: Event) -> Action:
    """The action whose events begin with this one."""
    match first:
        case Played(cards=(card,), named=suit):
            return Play(card, suit)
        case Played(cards=cards):
            return PlayPair(*cards) if isinstance(match.round.phase, OwesPair) else PlaySet(cards)
        case Passed():
            return PASS
        case CalledLastCard():
            return CALL_LAST_CARD
        case _:
            return DRAW


def _outcome(log: Log) -> Outcome | None:
    return next((event.outcome for event in reversed(log) if isinstance(event, RoundEnded)), None)


def _skip_to_end(dealt: Match, log: Log, outcome: Outcome) -> Match:
    """As much of a round's end as the next deal depends on."""
    state = replace(dealt.round, hands=outcome.hands, phase=Over(outcome))
    scores = tuple(map(add, dealt.scores, totals.changes(state, outcome)))
    leavers = [event.seat for event in log if isinstance(event, Left) and event.for_good]
    return replace(dealt, round=state, scores=scores, gone=(*dealt.gone, *leavers))


def _line_ups(table: Table, deals: list[Match], ends: list[Match]) -> list[list[Seat]]:
    """Undo each deal in turn, putting those who left before it back in their seats."""
    line_ups, departed = [list(table.seats)], list(table.departed)
    for dealt, end in reversed(list(zip(deals, ends, strict=False))):
        seats = dict(zip(matches.seats_kept(end), line_ups[0], strict=False))
        for seat in sorted(set(end.gone) - set(dealt.gone), reverse=True):
            if not departed:
                raise ReplayError
            seats[seat] = departed.pop()
        line_ups.insert(0, [seats[seat] for seat in sorted(seats)])
    return line_ups
