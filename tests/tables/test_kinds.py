"""Slow games, a card night's tables and daily deals, as transitions on a table."""

import pytest

from bot.refusal import Refused
from bot.tables import deadlines, displacing, lobby, organised, pausing, play, seating, votes
from bot.tables.change import Change, TableRefusal
from bot.tables.names import distinct_name
from bot.tables.table import Closure, Presence, Seat, Setup, Stage, Table
from engine.players import cast
from engine.players.cast import Character
from engine.rules import Rules
from engine.view import player_view

DAY = deadlines.DAY


def dealt(people=3, timer=90, **fields):
    seats = tuple(Seat(f"P{user}", user) for user in range(1, people + 1))
    seats += (Seat("Walter", computer=Character.WALTER),) * (people == 1)
    change = Change(
        Table(1, 9, 8, 7, "en", 1, Setup(Rules(target=1000), timer), seats, **fields), 0
    )
    (organised.deal if "night" in fields else lobby.start_match)(change, "seed")
    return change


def meet_deadline(change):
    change.now = deadlines.due(change.table)
    deadlines.meet(change)
    while play.computer_move(change):
        pass


def move(change):
    turn = change.table.turn
    action = cast.choose(Character.WALTER, player_view(change.match, turn))
    play.move(change, change.table.seats[turn].user_id, action)


def refusal(transition, *args):
    with pytest.raises(Refused) as refused:
        transition(*args)
    return refused.value.reason


def test_a_slow_turn_has_one_reminder():
    change = dealt(timer=DAY)
    turn = change.table.turn
    meet_deadline(change)
    assert (change.now, change.table.nudged, change.table.turn) == (DAY * 3 / 4, True, turn)
    meet_deadline(change)
    assert (change.now, change.table.nudged, change.table.seats[turn].timeouts) == (DAY, False, 1)


def test_no_timer_is_slow_only_among_several_people():
    assert [dealt(people, timer=0).table.is_slow for people in (1, 2)] == [False, True]


def test_the_timer_changes_when_everyone_agrees():
    change = dealt()
    votes.propose_timer(change, 1, 600)
    votes.propose_timer(change, 2, DAY)
    assert refusal(votes.agree_to_timer, change, 3, 600) is TableRefusal.NO_VOTE
    votes.agree_to_timer(change, 1, DAY)
    assert (change.table.setup.timer, change.table.voters(None)) == (90, set())
    change.now = 80
    votes.agree_to_timer(change, 3, DAY)
    assert (deadlines.countdown(change.table), change.table.votes) == (80 + DAY, ())


def test_a_shorter_timer_does_not_catch_out_whoever_agreed_long_ago():
    change = dealt(2, timer=DAY)
    asleep = change.table.turn + 1
    votes.propose_timer(change, asleep, 30)
    votes.agree_to_timer(change, 3 - asleep, 30)
    assert (change.table.setup.timer, change.table.turn_timer) == (30, 0)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [({"night": 5}, TableRefusal.NIGHT_TABLE), ({"daily": 5}, TableRefusal.DAILY_TABLE)],
)
def test_players_do_not_arrange_a_night_or_a_daily_deal(fields, reason):
    change = dealt(**fields)
    assert refusal(seating.join, change, Seat("New", 4), "print") is reason
    assert refusal(pausing.pause, change, 1) is reason
    assert refusal(votes.propose_timer, change, 1, 600) is reason


def test_only_its_night_resumes_a_table_and_it_never_gives_way():
    change = dealt(night=5)
    change.now = 10
    organised.pause(change)
    change.now += DAY
    deadlines.meet(change)
    assert not displacing.gives_way(change.table, change.now)
    assert refusal(pausing.resume, change, 1) is TableRefusal.NIGHT_TABLE
    organised.resume(change)
    assert deadlines.countdown(change.table) == change.now + 80


def test_a_night_finishes_the_round_in_hand_and_calls_the_match_off():
    change = dealt(night=5)
    organised.finish_round(change)
    while change.table.stage is Stage.PLAYING:
        move(change)
    assert (change.table.closure, change.match.number) == (Closure.CALLED_OFF, 1)
    assert change.match.outcome.winners


def test_a_no_show_is_dropped_and_the_walkover_is_no_contest():
    change = dealt(2, night=5)
    while change.table.stage is Stage.PLAYING:
        move(change) if change.table.turn == 0 else meet_deadline(change)
    came, absent = change.table.seats
    assert (came.expected, absent.expected, absent.presence) == (False, True, Presence.GONE)
    assert change.table.closure is Closure.NO_CONTEST


def test_a_daily_deal_holds_no_channel_and_waits_out_its_day():
    change = dealt(1, timer=0, daily=5, expires=DAY)
    assert (change.table.holds_channel, change.table.hints_allowed) == (False, False)
    meet_deadline(change)
    assert (change.now, change.table.closure) == (DAY, Closure.EXPIRED)


def test_a_name_is_distinct_however_it_is_imitated():
    seats = [Seat("Sam", 1), Seat("sam (sam2)", 2), Seat("Rosa", computer=Character.ROSA)]
    assert distinct_name("Rosa", "rosa1", seats) == "Rosa"
    assert distinct_name("S\u200bam", "other", seats) == "S\u200bam (other)"
    assert distinct_name("Sam", "sam2", seats) == "Sam (2)"
