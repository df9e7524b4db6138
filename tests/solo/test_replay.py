"""A replay gives back exactly what each player saw and did, whatever the rules and the seating."""

from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from bot.refusal import Refused
from bot.review import replay
from bot.review.moments import MOST_MOMENTS, findings
from bot.review.service import Review
from bot.tables import lobby, play, seating
from bot.tables.change import Change
from bot.tables.clock import Clock
from bot.tables.table import Presence, Seat, Setup, Stage, Table
from bot.tables.view import table_view
from bot.ui.i18n import LANGUAGES, words_in
from bot.ui.screens.review import review_screen
from engine.actions import DRAW
from engine.players import cast
from engine.players.cast import Character
from engine.rules import CLASSIC
from engine.view import player_view
from tests.engine.random_rules import random_rules


def dealt(rules, people, seed):
    seats = tuple(Seat(f"P{user}", user) for user in range(1, people + 1))
    change = Change(Table(1, 1, 1, 1, "en", 1, Setup(rules), seats), 0)
    lobby.deal(change, 1, seed, None)
    return change


def unmarked(view):
    """The table keeps its own marks of which cards are new. Neither June nor Review reads them."""
    return replace(view, just_drawn=())


def eventful_match(rng):
    """People join, leave, time out and come back. Also gives their moves by round and user."""
    rules = random_rules(rng, rng.choice([0.3, 1]))
    change = dealt(rules, 4 if rules.teams else rng.randint(2, 6), str(rng.random()))
    made, newcomers = defaultdict(list), iter(range(100, 1000))
    while (table := change.table).stage is not Stage.CLOSED:
        match, chance = table.match, rng.random()
        someone = rng.choice(table.people)
        if chance < 0.012:
            seating.leave(change, someone.user_id)
        elif chance < 0.03:
            with suppress(Refused):
                seating.join(change, Seat("New", next(newcomers)), "")
        elif someone.presence is Presence.AWAY and chance < 0.2:
            seating.come_back(change, someone.user_id)
        elif match.outcome:
            if match.number == 4:
                break
            play.deal_next(change)
        elif not table.seats[table.turn].is_present:
            play.computer_move(change)
        elif chance > (0.4 if table.turn == 1 else 0.97):
            play.time_out(change)
        else:
            view, user_id = player_view(match, table.turn), table.seats[table.turn].user_id
            if table.seats[table.turn].timeouts:
                seating.come_back(change, user_id)
            seating.mark_absences(change)
            view = player_view(change.match, view.seat)
            walters = cast.choose(Character.WALTER, view)
            action = rng.choice(view.legal) if rng.random() < 0.3 else walters
            if view.seat not in view.table.left:
                made[match.number, user_id].append((unmarked(view), action))
            play.move(change, user_id, action)
    return change, made


@pytest.mark.parametrize("seed", range(40))
def test_a_replay_gives_each_player_their_own_views_and_moves(seed):
    change, made = eventful_match(rng := Random(seed))
    rounds = replay.finished_rounds(change.table, change.events)
    assert len(rounds) == change.match.number
    replayed = {
        (past.dealt.number, seat.user_id): decisions
        for past in rounds
        for index, seat in enumerate(past.seats)
        if (decisions := list(replay.decisions(past, index)))
    }
    assert made == {
        key: [(unmarked(view), action) for view, action in decisions]
        for key, decisions in replayed.items()
    }
    for (number, _), decisions in rng.sample(list(replayed.items()), min(2, len(replayed))):
        found, seats = findings(decisions), rounds[number - 1].seats
        assert len(found.moments) <= min(MOST_MOMENTS, found.choices - found.same)
        assert all(moment.hint.action != moment.made for moment in found.moments)
        table = replace(table_view(change.table, Clock(lambda: 0)), seats=tuple(seats))
        review = Review(1, number, seats, found, [number])
        assert review_screen(review, table, words_in(rng.choice(LANGUAGES))).content_length() < 4000


def first_round(choose):
    change = dealt(CLASSIC, 2, "a seed")
    while (turn := change.table.turn) is not None:
        play.move(change, turn + 1, choose(player_view(change.match, turn)))
    return change


def findings_of(change):
    (past,) = replay.finished_rounds(change.table, change.events)
    return findings(replay.decisions(past, 0))


def test_june_finds_no_fault_with_her_own_play():
    found = findings_of(first_round(lambda view: cast.choose(Character.JUNE, view)))
    assert found.same == found.choices > 0
    assert not found.moments


def test_a_habit_is_pointed_out_once():
    def hoard_at_first(view):
        hoards = view.table.turns_taken < 8 and DRAW in view.legal
        return DRAW if hoards else cast.choose(Character.JUNE, view)

    found = findings_of(first_round(hoard_at_first))
    assert found.choices - found.same > 1
    assert [moment.made for moment in found.moments] == [DRAW]


def test_a_log_that_does_not_follow_from_the_seed_is_noticed():
    change = first_round(lambda view: view.legal[0])
    change.set(match=replace(change.match, seed="another"))
    with pytest.raises(replay.ReplayError):
        findings_of(change)
