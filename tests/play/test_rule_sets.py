"""The rules that a server saves under its own names."""

import pytest

from bot.storage import rule_sets
from engine.options import PRESETS
from tests.harness import said, text_of
from tests.tables.scenes import text_cards  # noqa: F401


@pytest.fixture
async def dee(world):
    dee = world.player("Dee", admin=True)
    await world.lobby([dee], preset="family", forced_play="on")
    return dee


async def save(admin, name):
    form = await admin.press((await admin.slash("rules")).response, "Save as a rule set")
    return await admin.member.submit_modal(form, {"name": name})


async def names(world):
    return [each.name for each in await rule_sets.of_guild(world.bot.database, world.guild.id)]


async def test_a_saved_set_is_chosen_by_name_or_from_the_menu(world, dee, ann):
    await save(dee, "Gran's *rules*: 1")
    rules, channel = (await world.table()).setup.rules, world.guild.create_text_channel("next")
    assert "No rule set" in said(await ann.slash("start", channel, rule_set="Grandad"))
    await world.lobby([ann], channel=channel, rule_set="gran's *RULES*: 1")
    assert r"**Gran's \*rules\*\: 1**" in text_of(world.table_message(channel))
    panel = (await ann.slash("rules", channel)).response
    await ann.pick(panel, "preset", "preset=party")
    assert "**Party**" in text_of(world.table_message(channel))
    await ann.pick(panel, "preset", "set:Gran's *rules*: 1")
    assert (await world.table()).setup.rules == rules


async def test_a_server_keeps_ten_and_only_admins_change_them(world, dee, ann):
    for place in range(10):
        new = rule_sets.RuleSet(place, f"Set {place}", PRESETS["party"])
        with world.env._bot_scope():
            await rule_sets.add(world.bot.database, world.guild.id, new, replacing=False)
    assert "keeps 10" in said(await save(dee, "One more"))
    assert "needs a name" in said(await save(dee, "  "))
    listing = (await save(dee, "set 3")).response
    assert "Manage Server" in said(await ann.press_id(world.table_message(), "drop-set:x"))
    await dee.pick(listing, "Delete", "set:Set 0")
    await dee.press(listing, "Delete it")
    assert (await names(world))[:3] == ["Set 1", "Set 2", "set 3"]


async def test_the_league_can_require_one(world, dee, ann, ben):
    listing = (await save(dee, "Ours")).response
    with world.env._bot_scope():
        await world.bot.services.preferences.set_guild(world.guild.id, league_preset="set:Ours")
    assert "requires **Ours**" in said(await save(dee, "ours"))
    assert "requires **Ours**" in said(await dee.pick(listing, "Delete", "set:Ours"))
    await dee.slash("end")
    await world.lobby([ann, ben], preset="family")
    assert "counts only Ours" in text_of(world.table_message())
    await ann.slash("end")
    await world.deal([ann, ben], target="300")
    table = await world.table()
    assert (table.is_league, table.setup.name) == (True, "Ours")
