"""A table and its league agree on what a match with an excluded player is worth."""

import pytest

from tests.harness import buttons_of, text_of
from tests.league.desk import administer
from tests.play.staging import stage
from tests.tables.scenes import career, quit_match, results, seat, text_cards  # noqa: F401


async def test_the_lobby_says_whether_the_match_will_count(world, boss, ann, ben, cat):
    await administer(boss, "exclude", player=ann.member)
    await world.lobby([ann, ben])
    assert "This match is practice" in text_of(world.table_message())
    await cat.press(world.table_message(), "Join")
    assert "counts for the league" in text_of(world.table_message())
    await administer(boss, "exclude", player=cat.member)
    assert "This match is practice" in text_of(world.table_message())
    await administer(boss, "readmit", player=ann.member)
    assert "counts for the league" in text_of(world.table_message())


@pytest.mark.parametrize("after_the_deal", [False, True])
async def test_a_match_against_them_alone_is_practice(world, boss, ann, ben, after_the_deal):
    if not after_the_deal:
        await administer(boss, "exclude", player=ben.member)
    await seat(world, ann, ben, hands=("5h", "kc"), target="0")
    if after_the_deal:
        await administer(boss, "exclude", player=ben.member)
    await ann.press(ann.dm_hand, "5♥")
    assert "Ann wins the match" in text_of(world.table_message())
    assert "Standings" not in buttons_of(world.table_message())
    assert [result.is_league for result in await results(world)] == [False, False]


@pytest.mark.parametrize("joins_late", [False, True])
async def test_they_feed_nobody_once_the_real_rival_has_gone(
    world, boss, ann, ben, cat, joins_late
):
    await administer(boss, "exclude", player=cat.member)
    players = [ann, ben] if joins_late else [ann, ben, cat]
    await seat(world, *players, hands=("5h", "7c", "3c"), target="1000")
    if joins_late:
        await cat.press(world.table_message(), "Join")
    await ann.press(ann.dm_hand, "5♥")
    earned = (await career(world, ann)).points
    await ann.press(ann.dm_hand, "Next round")
    await stage(world, "5h", "kc qc", "8c 8d", pile="4h")
    await quit_match(ben)
    await ann.press(ann.dm_hand, "5♥")
    assert "does not count for the league" in text_of(world.table_message())
    assert (await career(world, ann)).points == earned == (7 if joins_late else 10)
