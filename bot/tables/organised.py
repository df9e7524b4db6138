"""What a card night does to its tables. Each of these is harmless to repeat."""

from msgspec.structs import replace

from bot.tables import endings, lobby, pausing
from bot.tables.change import Change
from bot.tables.table import Closure, Stage


def deal(change: Change, seed: str) -> None:
    if change.table.stage is Stage.LOBBY:
        change.set(seats=tuple(replace(seat, expected=True) for seat in change.table.seats))
        lobby.start_match(change, seed)


def pause(change: Change) -> None:
    if change.table.stage is Stage.PLAYING:
        pausing.halt(change, None)


def resume(change: Change) -> None:
    if change.table.stage is Stage.PAUSED:
        change.set(active=change.now)
        pausing.carry_on(change)


def finish_round(change: Change) -> None:
    """Let the round in hand be played out, and then call the match off."""
    table = change.table
    if not table.match or table.match.outcome or not table.is_attended:
        call_off(change)
    elif not table.is_last_round:
        change.set(is_last_round=True)


def call_off(change: Change) -> None:
    endings.close(change, Closure.CALLED_OFF)
