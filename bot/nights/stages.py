"""From the start to the podium: seating a stage, taking its results, and the organiser's say."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from bot.nights import seating
from bot.nights.change import Change, NightRefusal
from bot.nights.night import FIELD, Bell, Ending, Finish, Phase, Sitting, Status, Thread
from bot.nights.standings import final_order, standings
from bot.refusal import Refused


def start(change: Change) -> None:
    change.require_open()
    night, field = change.night, len(change.night.entrants)
    if night.phase is not Phase.SIGN_UP:
        raise Refused(NightRefusal.STARTED)
    if field < FIELD[0]:
        raise Refused(NightRefusal.TOO_FEW, least=FIELD[0], count=field)
    change.set(plan=replace(night.plan, stages=night.plan.stages or seating.default_stages(field)))
    _seat_next(change)
    play(change)


def play(change: Change) -> None:
    change.set(phase=Phase.PLAYING)
    change.begin_wait()


def reseat(change: Change) -> None:
    """The field or the plan has changed. A stage that is not yet dealt takes that in."""
    if change.night.phase is Phase.BREAK:
        change.set(stages=change.night.stages[:-1])
        _seat_next(change)


def use_thread(change: Change, table: int, thread_id: int) -> None:
    change.set(threads=change.night.threads | {table: Thread(thread_id)})


def give_up_thread(change: Change, table: int) -> None:
    """It has been deleted or locked, or another game has taken it."""
    threads = change.night.threads
    change.set(threads=threads | {table: replace(threads[table], is_usable=False)})
    if table < len(change.night.sittings):
        change.set_sitting(table, is_called=False)


def note_called(change: Change, stage: int, table: int) -> None:
    if stage == len(change.night.stages):
        change.set_sitting(table, is_called=True)


def note_dealt(change: Change, table: int) -> None:
    """The stage's time runs from its last deal."""
    change.set_sitting(table, is_dealt=True)
    change.begin_wait()


def note_absent(change: Change, table: int, players: Iterable[int]) -> None:
    """Whoever goes from their table is out of the night, until they join again."""
    noted = change.night.sittings[table].absent
    gone = [player for player in players if player not in noted]
    change.set_sitting(table, absent=(*noted, *gone))
    for player in gone:
        if change.night.entrants[player].status is Status.IN:
            change.set_entrant(player, status=Status.OUT)


def finish_table(change: Change, table: int, finishes: tuple[Finish, ...]) -> None:
    change.set_sitting(table, finishes=finishes)
    if not all(sitting.is_over for sitting in change.night.sittings):
        return
    if change.night.is_final:
        _conclude(change)
    else:
        change.set(phase=Phase.BREAK, bell=Bell.NONE)
        change.begin_wait()
        _seat_next(change)


def pause(change: Change) -> None:
    change.require_started()
    if not change.night.is_paused:
        change.set(paused_at=change.now)


def block(change: Change) -> None:
    """The bot cannot make or use the threads, and waits for the organiser to mend that."""
    pause(change)
    change.set(is_blocked=True)


def resume(change: Change) -> None:
    change.require_started()
    if (paused_at := change.night.paused_at) is not None:
        since = change.night.since + change.now - paused_at
        change.set(since=since, paused_at=None, is_blocked=False)


def skip_to_final(change: Change) -> None:
    """Tables in play finish their round first. The first stage cannot be skipped."""
    change.require_started()
    night = change.night
    if night.is_final:
        raise Refused(NightRefusal.ALREADY_FINAL)
    change.set(plan=replace(night.plan, stages=len(night.stages) - (night.phase is Phase.BREAK)))
    reseat(change)
    if night.phase is Phase.PLAYING and night.bell is Bell.NONE:
        ring(change)


def ring(change: Change) -> None:
    change.set(bell=Bell(change.night.bell + 1))
    change.begin_wait()


def call_off(change: Change) -> None:
    change.require_open()
    close(change, Ending.CALLED_OFF)


def close(change: Change, ending: Ending) -> None:
    if change.night.phase is not Phase.CLOSED:
        change.set(phase=Phase.CLOSED, ending=ending, paused_at=None, is_blocked=False, barred=())


def _seat_next(change: Change) -> None:
    night, active = change.night, set(change.night.active)
    ranked = [row.player for row in standings(night) if row.player in active]
    if len(ranked) < 2:
        _conclude(change)
        return
    if not night.stages:
        Random(night.seed).shuffle(ranked)
    if len(night.stages) == night.plan.stages:
        tables = [tuple(ranked[: seating.finalists(len(ranked), night.plan.table_size)])]
    else:
        played = [each.finishes or () for stage in night.stages for each in stage]
        earlier = [[finish.player for finish in table] for table in played]
        tables = seating.seat(ranked, night.plan.table_size, earlier)
    change.set(stages=(*night.stages, tuple(map(Sitting, tables))))


def _conclude(change: Change) -> None:
    close(change, Ending.FINISHED if final_order(change.night) else Ending.DESERTED)
