"""Moves by people and by computers, and dealing the next round."""

from collections import Counter

from msgspec.structs import replace

from bot.refusal import Refused
from bot.tables import endings, lobby, seating
from bot.tables.change import Change, TableRefusal
from bot.tables.table import Presence, Seat, Vote
from engine import match as matches
from engine.actions import Action, AnyPlay, CallLastCard, Draw, Refusal, cards_of
from engine.cards import Cards
from engine.events import Drew, Events, Reshuffled, TimedOut
from engine.players import cast
from engine.players.cast import Character
from engine.state import DrewPlayable, with_item
from engine.view import player_view

TIMEOUTS_TO_LOSE_SEAT = 3


def move(
    change: Change,
    user_id: int,
    action: Action,
    drawn_for: int | None = None,
    *,
    play_drawn: bool = False,
) -> None:
    """Make a person's move. A button also says which move it was drawn for.

    With `play_drawn`, a draw goes on to play the card that it finds, if that leaves no choice.
    """
    seat = change.acting(user_id)
    change.require_playing()
    if drawn_for not in (None, change.table.move):
        raise Refused(TableRefusal.STALE)
    table = change.table
    if table.seats[seat].timeouts:
        seating.come_back(change, user_id)
    seating.mark_absences(change)
    if table.votes:  # otherwise a rival could wait until they were losing, and then agree
        change.set(votes=tuple(vote for vote in table.votes if vote != Vote(user_id, None)))
    if table.seats[seat].awaited or table.seats[seat].expected:
        change.set_seat(seat, awaited=False, expected=False)
    turns_taken, own_turns = change.match.round.turns_taken, table.seats[seat].own_turns
    _apply_own(change, seat, action)
    if play_drawn and isinstance(action, Draw):
        view = player_view(change.match, seat)
        if view.must_play and len(view.legal) == 1:
            _apply_own(change, seat, view.legal[0])
    if change.match.round.turns_taken != turns_taken and own_turns < endings.TURNS_TO_COUNT:
        change.set_seat(seat, own_turns=own_turns + 1)


def computer_move(change: Change) -> bool:
    """Make one move for a computer or a stand-in, unless every person is away."""
    table, turn = change.table, change.table.turn
    if turn is None or table.seats[turn].is_present or not table.is_attended:
        return False
    _play_for(change, turn)
    return True


def time_out(change: Change) -> None:
    """Walter plays the whole of this turn, and after too many of them keeps the seat."""
    seat, turns_taken = change.match.round.turn, change.match.round.turns_taken
    timeouts = change.table.seats[seat].timeouts + 1
    change.set_seat(seat, timeouts=timeouts)
    change.advance(matches.note(change.match, TimedOut(seat)))
    if timeouts >= TIMEOUTS_TO_LOSE_SEAT:
        change.set_seat(seat, presence=Presence.AWAY)
    while change.table.turn == seat and change.match.round.turns_taken == turns_taken:
        _play_for(change, seat)


def next_round(change: Change, user_id: int, after: int) -> None:
    if change.table.is_joining(user_id):
        change.set(active=change.now)
    else:
        change.acting(user_id)
    change.require_playing()
    if change.match.number != after or not change.match.outcome:
        raise Refused(TableRefusal.ALREADY_DEALT)
    deal_next(change)


def deal_next(change: Change) -> None:
    table = change.table
    kept = [table.seats[index] for index in matches.seats_kept(change.match)]
    newcomers = [replace(seat, unproven=True) for seat in table.joining]
    leavers = [
        replace(seat, final_score=score)
        for seat, score in zip(table.seats, change.match.scores, strict=True)
        if seat.has_left
    ]
    for index, seat in enumerate(kept):
        if seat.has_left:
            name = lobby.free_name(Character.WALTER, kept)
            kept[index] = Seat(
                name, computer=Character.WALTER, presence=Presence.GONE, unproven=True
            )
    change.set(
        seats=(*(replace(seat, own_turns=0) for seat in kept), *newcomers),
        departed=(*table.departed, *leavers),
        joining=(),
        uncounted=False,
        move=table.move + 1,
    )
    change.advance(matches.deal_next(change.match, newcomers=len(newcomers)))
    seating.mark_absences(change)


def _play_for(change: Change, seat: int) -> None:
    seating.mark_absences(change)
    character = change.table.seats[seat].computer or Character.WALTER
    _apply(change, seat, cast.choose(character, player_view(change.match, seat)))


def _apply_own(change: Change, seat: int, action: Action) -> None:
    """The cards that a turn brought stay marked as new until their holder's next turn is over."""
    before = change.match.round
    if isinstance(action, Draw) and not _has_just_drawn(change.match.record, seat):
        _mark_as_new(change, seat, ())
    _apply(change, seat, action)
    if isinstance(before.phase, DrewPlayable) and isinstance(action, AnyPlay):
        kept = Counter(before.just_drawn[seat]) - Counter(cards_of(action))
        _mark_as_new(change, seat, (*kept.elements(), *change.match.round.just_drawn[seat]))


def _has_just_drawn(record: Events, seat: int) -> bool:
    latest = next((event for event in reversed(record) if not isinstance(event, Reshuffled)), None)
    return isinstance(latest, Drew) and latest.seat == seat


def _mark_as_new(change: Change, seat: int, cards: Cards) -> None:
    state = change.match.round
    state = replace(state, just_drawn=with_item(state.just_drawn, seat, cards))
    change.set(match=replace(change.match, round=state))


def _apply(change: Change, seat: int, action: Action) -> None:
    step = matches.apply(change.match, seat, action)
    if isinstance(step, Refusal):
        raise Refused(step)
    endings.advance(change, step)
    if not isinstance(action, CallLastCard):  # a call leaves the other buttons as they were
        change.set(move=change.table.move + 1)
