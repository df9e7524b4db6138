"""Opening a table and choosing its rules."""

import discord
import pytest

from bot.tables.table import Setup
from bot.ui.screens.rules import slug
from engine.rules import BY_SIDES, OPTIONS, Queens, Rules, Twos
from tests.harness import buttons_of, said, text_of


async def rules_panel(world, player):
    return (await player.press(world.table_message(), "Rules")).response


async def test_missing_permissions_are_named(world, ann):
    closed = {world.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("quiet", overwrites=closed)
    assert "I need **Send Messages** in" in said(await ann.slash("start", channel))
    monthly = await world.player("Dee", admin=True).slash("league monthly", channel, enabled=True)
    assert "I need **Send Messages** in" in said(monthly)
    assert await world.bot.tables.in_channel(channel.id) is None


async def test_every_rule_can_be_set_from_the_lobby(world, ann):
    await world.lobby([ann])
    panel = await rules_panel(world, ann)
    for option, values in OPTIONS.items():
        for value in reversed(values):
            await ann.pick(panel, "one rule", f"{option}={slug(value)}")
            assert getattr((await world.table()).setup.rules, option) == value


async def test_every_rule_is_an_option_of_start(world, ann):
    chosen = {option: values[-1] for option, values in OPTIONS.items()}
    typed = {option: slug(value) for option, value in chosen.items()}
    await world.lobby([ann], target="1,000", timer="2 hours", hints="off", **typed)
    assert (await world.table()).setup == Setup(Rules(**chosen, target=1000), 7200, hints=False)


async def test_a_preset_and_a_target_are_one_step(world, ann):
    await world.lobby([ann])
    await ann.pick(await rules_panel(world, ann), "preset", "preset=party target=300")
    assert "**Party** · Queens skip" in text_of(world.table_message())
    assert "first to 300" in text_of(world.table_message())


async def test_a_single_rule_overrides_the_preset(world, ann):
    await world.lobby([ann], preset="party", twos="plain")
    rules = (await world.table()).setup.rules
    assert (rules.queens, rules.twos) == (Queens.SKIP, Twos.PLAIN)


async def test_any_target_and_timer_can_be_typed_in_the_form(world, ann):
    await world.lobby([ann])
    form = await ann.press(await rules_panel(world, ann), "Other target or timer")
    await ann.member.submit_modal(form, {"target": " 250", "timer": "45s"})
    assert (await world.table()).setup == Setup(Rules(target=250), timer=45)


@pytest.mark.parametrize(
    ("option", "typed", "reason"),
    [
        *(("target", typed, "25 to 1,000") for typed in ("24", "1001", "-5", "lots", "2.5")),
        *(("timer", typed, "30 seconds to 24") for typed in ("29", "25h", "soon", "90 mangoes")),
    ],
)
async def test_a_number_out_of_range_opens_no_table(world, ann, option, typed, reason):
    assert reason in said(await ann.slash("start", **{option: typed}))
    assert not world.messages()


async def test_only_the_host_changes_the_rules_or_deals(world, ann, ben):
    await world.lobby([ann, ben])
    assert not buttons_of(await rules_panel(world, ben))
    assert f"<@{ann.id}>, deals" in said(await ben.press(world.table_message(), "Deal"))


async def test_teams_need_four(world, ann, ben, cat):
    await world.lobby([ann, ben, cat], teams="on")
    assert "exactly four players" in said(await ann.press(world.table_message(), "Deal"))
    await ann.press(world.table_message(), "Add computer")
    assert "seats 4" in said(await ann.press(world.table_message(), "Add computer"))
    panel = await rules_panel(world, ann)
    await ann.pick(panel, "one rule", "teams=off")
    await ann.press(world.table_message(), "Add computer")
    assert "this table has 5" in said(await ann.pick(panel, "one rule", "teams=on"))


async def test_computers_are_seated_in_turn_or_by_name(world, ann):
    await world.lobby([ann], computers=4)
    await ann.pick(world.table_message(), "computer", "-Walter")
    await ann.pick(world.table_message(), "computer", "+June")
    names = [seat.name for seat in (await world.table()).seats]
    assert names == ["Ann", "Rosa", "June", "Rosa 2", "June 2"]


async def test_an_admin_saves_the_servers_default(world, ann):
    admin = world.player("Dee", admin=True)
    await world.lobby([ann], preset="tournament")
    panel = await rules_panel(world, admin)
    save = buttons_of(panel)["Save as server default"]
    assert "Manage Server" in said(await ann.press_id(world.table_message(), save))
    await admin.press(panel, "Save as server default")
    await world.lobby([ann], channel=world.guild.create_text_channel("next"))
    assert (await world.table()).setup.rules == Rules(forced_play=True, target=BY_SIDES)


async def test_a_running_table_explains_its_own_rules(world, ann, ben):
    await world.deal([ann, ben], queens="skip")
    for shown in (await ben.slash("rules"), await ben.press(world.table_message(), "Rules")):
        assert "**Queens skip**" in said(shown)
        assert "Aces reverse" not in said(shown)
