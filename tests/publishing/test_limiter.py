"""The global limit on requests."""

from collections import Counter

from bot.ui.delivery.limiter import Priority, RateLimiter
from tests.harness import buttons_of, running, text_of
from tests.publishing.wire import wired


async def test_hands_go_first_and_no_priority_starves(world):
    limiter, served = RateLimiter(50), []
    with world.env._bot_scope():
        for priority in reversed(Priority):
            for _ in range(300):
                limiter.acquire(priority, lambda priority=priority: served.append(priority))
    await world.wait(4)
    shares = Counter(served[:170])
    assert shares == {
        Priority.URGENT: 120,
        Priority.HIGH: 20,
        Priority.NORMAL: 20,
        Priority.LOW: 10,
    }
    await world.wait(30)
    assert not len(limiter)


async def test_a_rush_stays_under_the_limit_and_a_noisy_table_delays_no_other(database_url):
    async with running(database_url, requests_per_second=10) as world:
        players = [world.player(f"P{n}") for n in range(8)]
        noisy, other = world.player("Noisy"), world.guild.create_text_channel("noise")
        with wired(world) as wire:
            await players[0].slash("start")
            await world.wait(1)
            for player, label in zip(players[::-1], ["Join"] * 7 + ["Deal"], strict=True):
                await player.press(world.table_message(), label)
            await noisy.slash("start", other)
            for _ in range(20):
                await noisy.slash("table", other)
            await world.wait(2.5)
        counted = [call.at for call in wire.calls if not call.by_token]
        assert max(sum(start <= at <= start + 1 for at in counted) for start in counted) <= 10
        assert all("Round 1" in text_of(player.dm_hand) for player in players)
        assert "Join" in buttons_of(*world.messages(other))
        assert wire.count(lambda call: call.channel_id == other.id and not call.by_token) <= 3


async def test_a_new_table_goes_ahead_of_routine_edits(database_url):
    async with running(database_url, requests_per_second=10) as world:
        with world.env._bot_scope():
            for _ in range(200):
                world.bot.transport.limiter.acquire(Priority.NORMAL, lambda: None)
        await world.player("Ann").slash("start")
        await world.wait(1)
        assert "Join" in buttons_of(world.table_message())
