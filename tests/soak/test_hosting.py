"""Each of the soak's faults once, at a few tables. TEST_DATABASE_URL chooses the database."""

import os
from random import Random

import pytest

from tests.soak import hosting

SERVER = os.environ.get("TEST_DATABASE_URL")
# These two wait 20 seconds for the server to free a lock.
SLOW = (hosting.server_silent, hosting.lock_lost_while_asleep)


@pytest.mark.parametrize(
    "fault", [each for each in (hosting.POSTGRES if SERVER else hosting.SQLITE) if each not in SLOW]
)
async def test_no_answered_move_is_lost(fault, tmp_path):
    async with hosting.hosted(tmp_path, 3, Random(0), SERVER) as host:
        await fault(host)
        await host.moves()
        assert await host.violations() == []
