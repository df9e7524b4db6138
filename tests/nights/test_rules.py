"""Seating, points, start times and the size of screens, without the bot."""

from collections import Counter
from datetime import UTC, datetime
from itertools import combinations
from random import Random

import pytest

from bot.nights import entries, seating, stages, start_time
from bot.nights.change import Change, NightRefusal
from bot.nights.night import FIELD, Ending, Entrant, Night, Phase, Plan, Sitting
from bot.nights.standings import final_order, finishes, standings
from bot.refusal import Refused
from bot.tables.clock import Clock
from bot.tables.table import Setup
from bot.ui.i18n import LANGUAGES, words_in
from bot.ui.screens.nights import notices, organiser
from bot.ui.screens.nights.board import board_screen
from tests.harness import walk

SNOWFLAKE = 10**18


def signed_up(field, size, name="P"):
    change = Change(Night(1, SNOWFLAKE, 2, 3, "en", Plan(Setup(), size), "seed", 0), 0, 0)
    for number in range(field):
        entries.join(change, Entrant(f"{number}{name}", SNOWFLAKE + number), str(number))
    return change


def play_stage(change, random):
    stages.play(change)
    for table, sitting in enumerate(change.night.sittings):
        ranks = {player: random.randrange(5) for player in sitting.players}
        stages.finish_table(change, table, finishes(ranks, frozenset()))


def repeats(stages):
    met = Counter(pair for tables in stages for t in tables for pair in combinations(sorted(t), 2))
    return sum(met.values()) - len(met)


@pytest.mark.parametrize("size", range(2, 9))
def test_tables_are_as_even_and_as_few_as_can_be(size):
    for field in FIELD:
        sizes = seating.table_sizes(field, size)
        assert sum(sizes) == field
        assert max(sizes) - min(sizes) <= 1
        assert 2 <= min(sizes) <= max(sizes) <= max(size, 2 + field % 2)
        assert (len(sizes) - 1) * size < field


def test_every_field_plays_through_to_a_podium():
    for field in FIELD:
        random = Random(field)
        change = signed_up(field, random.randint(2, 8))
        stages.start(change)
        while not change.night.is_final:
            night = change.night
            tables = [sitting.players for sitting in night.sittings]
            assert sorted(player for table in tables for player in table) == list(range(field))
            earlier = [[each.players for each in stage] for stage in night.stages[:-1]]
            ranked = [row.player for row in standings(night)]
            by_standing_alone = seating.seat(ranked, night.plan.table_size, [])
            assert meetings(tables, earlier) <= meetings(by_standing_alone, earlier)
            play_stage(change, random)
        finalists, before = change.night.sittings[0].players, standings(change.night)
        assert finalists == tuple(row.player for row in before[: len(finalists)])
        play_stage(change, random)
        order = [row.player for row in final_order(change.night)]
        assert change.night.ending is Ending.FINISHED
        assert standings(change.night) == before
        assert set(order[: len(finalists)]) == set(finalists)
        assert len(order) == field


def meetings(tables, earlier):
    met = Counter(pair for stage in earlier for t in stage for pair in combinations(sorted(t), 2))
    return sum(met[pair] for table in tables for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize("field", [32, 64, 128])
def test_in_a_large_field_nobody_meets_twice(field):
    change, random = signed_up(field, 4), Random(field)
    stages.start(change)
    while not change.night.is_final:
        play_stage(change, random)
    assert repeats([[each.players for each in stage] for stage in change.night.stages[:-1]]) == 0


def test_strangers_sit_by_standing():
    assert seating.seat([5, 3, 1, 0, 2, 4], 3, []) == [(5, 3, 1), (0, 2, 4)]


@pytest.mark.parametrize("size", range(2, 9))
def test_points_average_fifty_at_any_table_and_follow_the_places(size):
    random = Random(size)
    for _ in range(200):
        ranks = {player: random.randrange(size) for player in range(size)}
        table = finishes(ranks, frozenset())
        assert sum(each.points for each in table) / size == pytest.approx(50, abs=0.5)
        for one, other in combinations(table, 2):
            assert (one.points > other.points) == (ranks[one.player] < ranks[other.player])
    clear = finishes({player: player for player in range(size)}, frozenset())
    assert (clear[0].points, clear[-1].points) == (100, 0)


def test_ties_go_by_tables_won_then_opponents_then_joining():
    def stage(*tables):
        return tuple(
            Sitting(t, finishes=finishes({p: t.index(p) for p in t}, frozenset())) for t in tables
        )

    change = signed_up(6, 3)
    change.set(stages=(stage((5, 0, 1), (2, 3, 4)), stage((2, 0, 5), (4, 3, 1))))
    # 4 and 5 have each won a table, and met equal opponents. 0 met stronger ones than 3 did.
    assert [(row.player, row.points) for row in standings(change.night)] == [
        (2, 200),
        (4, 100),
        (5, 100),
        (0, 100),
        (3, 100),
        (1, 0),
    ]


def test_the_129th_is_refused():
    with pytest.raises(Refused, match=NightRefusal.FULL):
        signed_up(129, 4)


@pytest.mark.parametrize("size", [2, 4, 8])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_field_fits_its_screens_with_every_table_listed(language, size):
    change, words, clock = signed_up(128, size, "*_" * 16), words_in(language), Clock(lambda: 0)
    assert "127" in str(board_screen(change.night, words, clock).to_components())
    stages.start(change)
    for table in range(tables := len(change.night.sittings)):
        stages.use_thread(change, table, SNOWFLAKE + table)
    play_stage(change, Random(0))
    night = change.night
    assert night.phase is Phase.BREAK
    board = board_screen(night, words, clock)
    assert str(board.to_components()).count("<#") == tables
    pages = [notices.standings_screen(night, words, 0, page) for page in range(7)]
    for screen in (board, organiser.choose_player(night, words), *pages):
        assert len(list(walk(screen.to_components()))) <= 40
        assert screen.content_length() <= 4000


def test_every_refusal_and_ending_has_words():
    keys = [f"refused-{each}" for each in NightRefusal] + [f"night-ended-{each}" for each in Ending]
    assert all(words_in("en")(key, most=1, least=1, count=1, days=1) for key in keys)


NOW = datetime(2027, 3, 27, 21, 0, tzinfo=UTC).timestamp()  # Europe's clocks change that night


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("45m", 45),
        ("in 1 hour 30 min", 90),
        ("2d", 2880),
        ("21:30 UTC", 30),
        ("8pm utc-5", 240),
        ("12am GMT", 180),
        ("3:00 UTC+5:30", 30),
        ("20:00 europe/berlin", 21 * 60),
        ("2027-03-29 20:00 America/New_York", 51 * 60),
        (f"<t:{NOW + 600:.0f}:t>", 10),
    ],
)
def test_start_times(typed, minutes):
    assert start_time.parse(typed, NOW) == NOW + 60 * minutes


@pytest.mark.parametrize(
    "typed",
    [
        "20:00",
        "8pm",
        "20",
        "8pm EST",
        "25:00 UTC",
        "13pm UTC",
        "8pm UTC+99",
        "8pm Mars/Base",
        "in ",
        "8pm ../../etc/passwd",
        "8pm America/Argentina",
        "0m",
        "15d",
        "<t:1>",
        "2020-01-01 8pm UTC",
    ],
)
def test_a_start_time_that_is_unclear_or_out_of_range_is_refused(typed):
    with pytest.raises(Refused):
        start_time.parse(typed, NOW)
