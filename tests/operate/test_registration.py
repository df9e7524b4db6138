import shutil
from types import SimpleNamespace

import discord
import pytest
from discord.app_commands import CommandTree

from bot.ui import i18n, registration, routes


@pytest.fixture
def calls(world, monkeypatch):
    """Notes each translation of the commands and each sync. A sync meets the next of `errors`."""
    seen = SimpleNamespace(made=[], errors=[])
    definition, sync = registration.definition, CommandTree.sync

    async def noted_definition(*arguments):
        seen.made.append("translate")
        return await definition(*arguments)

    async def noted_sync(tree):
        seen.made.append("sync")
        if seen.errors:
            raise discord.HTTPException(SimpleNamespace(status=seen.errors.pop(), reason="No"), "")
        return await sync(tree)

    monkeypatch.setattr(registration, "definition", noted_definition)
    monkeypatch.setattr(CommandTree, "sync", noted_sync)
    return seen


async def test_unchanged_commands_are_neither_translated_nor_synced(world, calls):
    await world.restart()
    assert world.bot.registration.is_done
    assert not calls.made


async def test_other_words_changing_is_checked_once(world, calls, monkeypatch, tmp_path):
    folder = shutil.copytree(i18n.FOLDER, tmp_path / "words")
    (folder / "en" / "more.ftl").write_text("more = More")
    monkeypatch.setattr(i18n, "FOLDER", folder)
    await world.restart()
    await world.restart()
    assert calls.made == ["translate"]


async def test_commands_wiped_on_discord_are_put_back(world, calls):
    with world.env._bot_scope():
        await world.bot.http.bulk_upsert_global_commands(world.bot.application_id, [])
    await world.restart()
    assert calls.made.count("sync") == 1


@pytest.mark.parametrize(("status", "seconds"), [(503, 3), (403, 3700)])
async def test_a_failed_change_is_loud_and_tried_again(
    world, calls, monkeypatch, caplog, status, seconds
):
    monkeypatch.setattr(routes.EIGHTS, "description", "Changed")
    calls.errors.append(status)
    await world.restart()
    assert f"Registering /eights failed, and will be tried again: {status}" in caplog.text
    await world.wait(seconds)
    assert world.bot.registration.is_done
    assert not calls.errors
    caplog.clear()
