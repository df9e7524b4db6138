"""A copy never replaces anything that somebody made."""

import pytest

from bot.storage import copying, rule_sets
from bot.storage.database import Database
from bot.storage.errors import UnusableDatabase
from bot.storage.migrate import migrate
from engine.rules import CLASSIC


async def test_a_database_that_holds_only_a_rule_set_is_in_use(database_url, tmp_path):
    source, target = Database(f"sqlite:///{tmp_path / 'old.db'}"), Database(database_url)
    saved = rule_sets.RuleSet(0, "Ours", CLASSIC)
    try:
        await migrate(source)
        await migrate(target)
        await rule_sets.add(target, 1, saved, replacing=False)
        with pytest.raises(UnusableDatabase, match="already in use"):
            await copying.copy(source, target)
        assert await rule_sets.of_guild(target, 1) == [saved]
    finally:
        await source.close()
        await target.close()
