import os
import shutil
import time
from types import SimpleNamespace

import pytest

from bot.storage import backups
from bot.storage.backups import DAY
from bot.storage.daily_backups import back_up_if_due
from bot.storage.database import Database
from bot.storage.errors import Damaged, UnusableDatabase
from bot.storage.migrate import migrate


@pytest.fixture
async def database(tmp_path):
    await migrate(database := Database(f"sqlite:///{tmp_path / 'eights.db'}"))
    await database.close()
    return database


def dailies(database):
    return sorted(backups.folder_for(database).glob("eights-daily-*"))


async def after(database, seconds, days=7):
    for file in dailies(database):
        os.utime(file, (file.stat().st_mtime - seconds,) * 2)
    await back_up_if_due(database, days, time.time())
    return dailies(database)


async def test_one_is_taken_a_day_and_kept_a_week(database):
    await backups.back_up(database, by_hand := backups.new_file(database))
    counts = [len(await after(database, DAY / 2)) for _ in range(18)]
    assert counts == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7, 7, 7]
    assert await after(database, DAY, days=0) == []
    assert by_hand.exists()


async def test_old_ones_make_room_but_the_last_is_kept(database, monkeypatch):
    for _ in range(5):
        before = await after(database, DAY)
    room_for = 3
    monkeypatch.setattr(
        shutil,
        "disk_usage",
        lambda _: SimpleNamespace(free=10**9 * (room_for - len(dailies(database)))),
    )
    kept = await after(database, DAY)
    assert (kept[:2], len(kept)) == (before[3:], 3)
    room_for = 0
    with pytest.raises(UnusableDatabase, match="MB free"):
        await after(database, DAY)
    assert dailies(database) == kept[-1:]


async def test_damage_does_not_cost_the_last_good_backup(database):
    good = await after(database, 0)
    database.file.write_text("damaged " * 99)
    with pytest.raises(Damaged):
        await after(database, 10 * DAY)
    assert dailies(database) == good


async def test_what_a_killed_backup_left_is_cleared_away(database):
    drafts = {".draft-old": DAY, "eights-unfinished-old": DAY, "eights-unfinished-busy": 0}
    for name, age in drafts.items():
        (draft := backups.folder_for(database) / name).mkdir(parents=True)
        (draft / "copy.db").touch()
        os.utime(draft / "copy.db", (time.time() - age,) * 2)
        os.utime(draft, (0, 0))
    backups.discard_old(database, time.time())
    assert list(backups.folder_for(database).iterdir()) == [draft]
