import signal
import sqlite3
from contextlib import closing
from random import Random

from tests.soak.kill import run, soaking


async def test_a_killed_bot_loses_no_answered_move_and_heals_its_messages():
    assert await run(kills=2, random=Random(0), tables=6) == []


async def test_sigterm_under_play_publishes_every_move_and_exits(tmp_path):
    async with soaking(tmp_path, 6, Random(0)) as soak:
        assert await soak.interrupt_play(signal.SIGTERM) == 0
        assert soak.violations() == []
        assert soak.stale_messages() == []

        # The same checks do notice a move that is lost, unasked for or left out of the log.
        audit = soak.audit
        table_id, move = turn = max(audit.answered)
        audit.answered.add((table_id, move + 10))
        del audit.pressed[turn]
        assert [line.split()[2] for line in soak.violations()] == ["lost", "made"]
        with closing(sqlite3.connect(soak.file)) as connection, connection:
            connection.execute("DELETE FROM moves WHERE version = 2")
        assert any("different lengths" in line for line in soak.violations())
        soak.crowd[0].table.write({"components": []})
        assert len(soak.stale_messages()) == 1
