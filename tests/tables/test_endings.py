"""Only a round played to its end scores, however the match ends."""

import pytest

from bot.tables import deadlines
from bot.tables.table import Closure, Presence, Stage
from engine.events import Ending
from tests.harness import buttons_of, said, text_of
from tests.play.staging import stage
from tests.tables.scenes import DAY, HOUR, career, end_match, quit_match, results, seat, won

HEARTS = ("5h 6h 7h 9h 8s", "jh qh kh 4h 3h 2c")


@pytest.fixture
def four(world, ann, ben, cat):
    return ann, ben, cat, world.player("Dan")


@pytest.fixture
def expires_soon(monkeypatch):
    """The simulator would take minutes over the housekeeping of 30 days."""
    monkeypatch.setattr(deadlines, "KEPT_ASIDE", HOUR)


async def go_out(world, player, *others):
    await stage(world, "5h", *others, pile="4h")
    await player.press(player.dm_hand, "5♥")


async def take_turns(first, second, count):
    for mine, theirs in list(zip(("5♥", "6♥", "7♥"), ("J♥", "Q♥", "K♥"), strict=True))[:count]:
        await first.press(first.dm_hand, mine)
        await second.press(second.dm_hand, theirs)


async def time_out_three_times(world, rival):
    for card in ("J♥", "Q♥", "K♥"):
        await world.wait(91)
        await rival.press(rival.dm_hand, card)


@pytest.mark.parametrize("target", ["auto", "0"])
@pytest.mark.parametrize("plays_out", [False, True])
async def test_a_rival_who_leaves_at_once_hands_over_nothing(world, ann, ben, plays_out, target):
    for _ in range(2):
        await seat(world, ann, ben, target=target)
        await quit_match(ben)
        assert "No opponent is left" in text_of(ann.dm_hand)
        await (go_out(world, ann, "8c 8d 8h") if plays_out else ann.press(ann.dm_hand, "Stop here"))
        shown = text_of(world.table_message())
        assert "Nobody wins it" in shown
        assert ("does not count for the league" if plays_out else "cut short") in shown
        assert await won(world) == {"Ann": None, "Ben": False}
    assert await career(world, ann) is None
    loser = await career(world, ben)
    assert (loser.rounds.played, loser.matches.played, loser.points) == (2, 2, 0)


@pytest.mark.parametrize(("turns", "points"), [(2, 0), (3, 10)])
async def test_a_round_against_a_stand_in_counts_after_three_turns(world, ann, ben, turns, points):
    await seat(world, ann, ben, hands=HEARTS)
    await take_turns(ann, ben, turns)
    await world.restart()
    await quit_match(ben)
    await go_out(world, ann, "kc")
    tally = await career(world, ann)
    assert (tally.points if tally else 0) == points
    assert await won(world) == {"Ann": True if points else None, "Ben": False}
    assert ("Ann wins the match" in text_of(world.table_message())) == bool(points)


async def test_a_rival_who_only_times_out_hands_over_nothing(world, ann, ben):
    await seat(world, ben, ann, hands=HEARTS, target="25")
    await time_out_three_times(world, ann)
    await stage(world, "8c", "5h", pile="4h", turn=1)
    await ann.press(ann.dm_hand, "5♥")
    assert (await world.table()).closure is Closure.NO_CONTEST
    assert await won(world) == {"Ann": None, "Ben": None}
    assert await career(world, ann) is None


@pytest.mark.parametrize("route", ["button", "leave", "end", "channel", "expiry"])
async def test_the_last_side_wins_however_it_stops(world, ann, ben, route, expires_soon):
    await seat(world, ann, ben)
    await go_out(world, ann, "kc")
    await ann.press(ann.dm_hand, "Next round")
    await stage(world, "5h 6h", "kc qc", pile="4h")
    await quit_match(ben)
    if route == "button":
        await ann.press(world.table_message(), "Stop here")
    elif route == "channel":
        world.env.backend.delete_channel(world.channel.id)
        await world.env.settle()
    elif route == "expiry":
        await world.wait(2 * HOUR)
    else:
        await ann.press((await ann.slash(route)).response, "End the match")
    assert await won(world) == {"Ann": True, "Ben": False}
    tally = await career(world, ann)
    assert (tally.points, tally.rounds.played, tally.matches.won) == (10, 1, 1)


async def test_a_latecomer_who_has_played_no_round_cannot_inherit_the_match(world, ann, ben, cat):
    await seat(world, ann, ben)
    await cat.press(world.table_message(), "Join")
    await go_out(world, ann, "kc")
    await ann.press(ann.dm_hand, "Next round")
    await stage(world, "5h 6h", "kc qc", "2h 3h", pile="4h", turn=2)
    await quit_match(ann)
    await quit_match(ben)
    await cat.press(cat.dm_hand, "Stop here")
    final = (await results(world))[-1].participants
    assert [(p.name, p.won, p.place) for p in final] == [
        ("Ann", False, 2),
        ("Ben", False, 3),
        ("Cat", None, 1),
    ]


async def test_an_earlier_leaver_keeps_their_score_in_the_result(world, ann, ben, cat):
    await seat(world, ann, ben, cat)
    await go_out(world, ann, "kc", "2c")
    await quit_match(ann)
    await ben.press(ben.dm_hand, "Next round")
    await end_match(world.player("Mod", moderator=True))
    final = (await results(world))[-1].participants
    assert [(p.name, p.score, p.left, p.place) for p in final][-1] == ("Ann", 12, True, 3)


async def test_stopping_needs_every_opponent_gone(world, ann, ben):
    await seat(world, ann, ben)
    await ann.press_id(ann.dm_hand, f"stop:{world.table_id}")
    assert (await world.table()).stage is Stage.PLAYING


@pytest.mark.parametrize("pauser", [0, 1])
async def test_a_paused_match_that_expires_is_unscored(world, four, pauser, expires_soon):
    await seat(world, *four)
    await four[pauser].slash("pause")
    assert f"{four[pauser].name} paused" in text_of(world.table_message())
    await world.wait(2 * HOUR)
    table = await world.table()
    assert (table.closure, table.match.scores) == (Closure.EXPIRED, (0, 0, 0, 0))
    assert set((await won(world)).values()) == {None}
    assert [await career(world, player) for player in four] == [None] * 4


async def test_whoever_keeps_a_willing_player_waiting_is_a_leaver(
    world, ann, ben, expires_soon, monkeypatch
):
    monkeypatch.setattr("bot.tables.deadlines.SLOW_IDLE", HOUR / 2)
    await seat(world, ann, ben, timer="0")
    await go_out(world, ann, "kc")
    await ann.press(ann.dm_hand, "Next round")
    await stage(world, "5h 6h", "kc qc", pile="4h", turn=1)
    await world.wait(HOUR)
    await ann.slash("resume")
    await world.wait(2 * HOUR)
    assert await won(world) == {"Ann": True, "Ben": False}
    assert (await career(world, ann)).points == 10


async def test_someone_who_resumes_and_pauses_again_is_not_waiting(world, ann, ben, expires_soon):
    await seat(world, ann, ben)
    for command in ("pause", "resume", "pause"):
        await ben.slash(command)
    await world.wait(2 * HOUR)
    assert await won(world) == {"Ann": None, "Ben": None}


async def test_a_player_with_no_timer_can_be_removed_after_a_day(world, ann, ben):
    await seat(world, ann, ben, timer="0")
    await world.wait(DAY - HOUR)
    await ann.slash("resume")  # which does not start her day again
    assert "not holding up" in said(await ben.slash("remove", player=ann.member))
    await world.wait(2 * HOUR)
    assert "has been removed" in said(await ben.slash("remove", player=ann.member))


async def test_a_rivals_pause_is_not_stalling(world, ann, ben, monkeypatch):
    monkeypatch.setattr("bot.tables.votes.STALLING", HOUR)
    await seat(world, ann, ben, timer="0")
    await ben.slash("pause")
    await world.wait(2 * HOUR)
    assert "not holding up" in said(await ben.slash("remove", player=ann.member))
    await ben.slash("resume")
    assert "not holding up" in said(await ben.slash("remove", player=ann.member))


async def test_a_seated_moderator_who_ends_the_match_only_leaves_it(world, ann, ben):
    mod = world.player("Mod", moderator=True)
    await seat(world, ann, ben, mod)
    asked = await mod.slash("end")
    assert "only you leave" in said(asked)
    await mod.press(asked.response, "End the match")
    table = await world.table()
    assert (table.stage, table.seats[2].presence) == (Stage.PLAYING, Presence.GONE)
    assert "not playing" in said(await mod.slash("end"))
    await go_out(world, ann, "kc", "2c")
    await ann.press(ann.dm_hand, "Next round")
    assert "not playing" in said(await mod.slash("end"))
    assert (await career(world, ann)).points == 12


async def test_a_player_who_takes_the_seat_back_wins_and_scores(world, ann, ben):
    await seat(world, ann, ben, hands=("5h 6h 7h 9h 10h", "jh qh kh 4h 2c"))
    await time_out_three_times(world, ben)
    await ann.press(ann.dm_hand, "Take my seat back")
    await ben.press(ben.dm_hand, "4♥")
    await ann.take_turn(ann.dm_hand)
    assert "Ann wins round 1" in text_of(world.table_message())
    assert (await career(world, ann)).points == 2


async def test_play_goes_on_when_a_stand_in_goes_out(world, ann, ben, cat):
    await seat(world, ann, ben, cat, hands=("5h", "jh", "2c 3c"))
    await quit_match(ann)
    assert "Ann · out" in text_of(world.table_message())
    await ben.press(ben.dm_hand, "J♥")
    assert "Ben wins round 1" in text_of(world.table_message())
    ((*seats,),) = [result.participants for result in await results(world)]
    assert [(p.place, p.points, p.left) for p in seats] == [
        (3, 0, True),
        (1, 5, False),
        (2, 0, False),
    ]


async def test_at_two_seats_a_stand_in_going_out_is_unscored_and_says_why(world, ann, ben):
    await seat(world, ann, ben, hands=("5h 6h 7h", "jh qh kh 4h"), target="0")
    for card in ("J♥", "Q♥"):
        await world.wait(91)
        await ben.press(ben.dm_hand, card)
    await world.wait(91)
    for message in (world.table_message(), ben.dm_hand):
        assert "Round 1 is unscored" in text_of(message)
        assert "a stand-in cannot win" in text_of(message)
    assert [await career(world, player) for player in (ann, ben)] == [None, None]
    await ben.press(ben.dm_hand, "Next round")
    assert (await world.table()).match.round.left == (0,)


async def test_in_teams_the_stand_in_plays_for_the_partner_who_stayed(world, four):
    await seat(world, *four, teams="on")
    await stage(world, "5h", "jh kc", "6h", "2c", pile="4h")
    await quit_match(four[0])
    for player in four[1:3]:
        await player.take_turn(player.dm_hand)
    assert "Cat wins round 1" in text_of(world.table_message())
    assert [p.points for p in (await results(world))[0].participants] == [0, 0, 12, 0]


async def test_ending_alone_is_asked_first_and_then_called_off(world, ann):
    await seat(world, ann, computers=1)
    asked = await ann.slash("end")
    assert (await world.table()).stage is Stage.PLAYING
    await ann.press(asked.response, "End the match")
    assert "called off" in text_of(world.table_message())
    assert (await world.table()).match.scores == (0, 0)
    assert await won(world) == {"Ann": None, "Rosa": None}


async def test_a_match_that_everyone_abandons_is_called_off(world, four):
    await seat(world, *four)
    await world.wait(HOUR)
    assert "Everyone stopped answering" in text_of(world.table_message())
    assert (await results(world))[0].ending is Ending.CUT_SHORT
    assert set((await won(world)).values()) == {None}
    assert (
        await world.bot.services.league.boards.leaderboard(world.guild.id, four[0].id)
    ).rows == []


async def test_the_target_grows_in_the_lobby_and_is_fixed_by_the_deal(world, four):
    ann, ben, cat, dan = four
    await world.lobby([ann, ben])
    assert "first to 100 (50 a side)" in text_of(world.table_message())
    await cat.press(world.table_message(), "Join")
    assert "first to 150 (50 a side)" in text_of(world.table_message())
    await ann.press(world.table_message(), "Deal")
    await dan.press(world.table_message(), "Join")
    await go_out(world, ann, "kc", "2c")
    await ann.press(ann.dm_hand, "Next round")
    assert "first to 150" in text_of(world.table_message())
    assert "first to 150 points" in said(await dan.slash("rules"))
    assert "Stop here" not in buttons_of(world.table_message())
