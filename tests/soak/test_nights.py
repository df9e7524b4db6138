from unittest.mock import patch

import pytest

from bot.ui.messages.nights.threads import Threads
from tests.soak.nights import simulate


@pytest.mark.parametrize("seed", range(3))
async def test_a_night_with_faults_ends_and_makes_nothing_twice(seed):
    assert (await simulate(seed)).is_settled


async def test_the_simulation_notices_a_thread_made_twice():
    async def trusting(threads, night, channel):
        threads._is_in_doubt = False

    async def simulate_some():
        for seed in range(10):
            await simulate(seed)

    noticed = pytest.raises(AssertionError, match="a thread was made twice")
    with patch.object(Threads, "_adopt_unsaved", trusting), noticed:
        await simulate_some()
