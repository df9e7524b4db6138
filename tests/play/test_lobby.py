"""Opening a table and choosing its rules."""

import discord
import pytest

from bot.tables.table import Setup
from bot.ui.commands.start import RULE_OPTIONS
from bot.ui.i18n import LANGUAGES, words_in
from bot.ui.screens.rule_menus import GROUPS
from bot.ui.screens.rules import RANK_OF, rule_words, slug
from engine.cards import Rank
from engine.options import OPTIONS
from engine.rules import BY_SIDES, Queens, Rules, Twos
from tests.harness import buttons_of, said, text_of, walk
from tests.play.staging import stage


async def rules_panel(world, player):
    return (await player.press(world.table_message(), "Rules")).response


async def test_missing_permissions_are_named(world, ann):
    closed = {world.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("quiet", overwrites=closed)
    assert "I need **Send Messages** in" in said(await ann.slash("start", channel))
    admin = world.player("Dee", admin=True).member
    monthly = await admin.slash(channel, "eights-admin monthly", enabled=True)
    assert "I need **Send Messages** in" in said(monthly)
    assert await world.bot.tables.in_channel(channel.id) is None


def offered(message):
    """Every option of every menu, with its menu's id."""
    menus = [part for part in walk(message.components) if part["type"] == 3]
    return [(menu["custom_id"], option) for menu in menus for option in menu["options"]]


async def choose(player, panel, pair):
    """Open the group that holds a rule, choose `option=value` there, and go back."""
    pair = {"queens=skip": "skip_rank=12", "aces=reverse": "reverse_rank=1"}.get(pair, pair)
    option = pair.partition("=")[0]
    held = RANK_OF[option] if option in ("queens", "aces") else option
    await player.pick(
        panel, "one rule", next(g for g, options in GROUPS.items() if held in options)
    )
    id, found = next((id, o) for id, o in offered(panel) if pair == o["value"])
    assert all(o["description"] for _, o in offered(panel))
    result = await player.member.select(panel, [found["value"]], custom_id=id)
    await player.press(panel, "Back")
    return result


async def test_every_rule_can_be_set_from_the_lobby(world, ann):
    await world.lobby([ann])
    panel = await rules_panel(world, ann)
    for option, values in OPTIONS.items():
        if option == "start_level":
            await ann.pick(panel, "preset", "preset=countdown")
        for value in (values[-1], values[0]):
            await choose(ann, panel, f"{option}={slug(value)}")
            assert getattr((await world.table()).setup.rules, option) == value


async def test_every_rule_is_an_option_of_start(world, ann):
    chosen = {option: OPTIONS[option][1] for option in RULE_OPTIONS}
    chosen |= {"skip_rank": Rank.JACK, "reverse_rank": Rank.NINE, "two_rank": Rank.SEVEN}
    typed = {option: slug(value) for option, value in chosen.items()}
    await world.lobby([ann], target="1,000", timer="2 hours", hints="off", **typed)
    assert (await world.table()).setup == Setup(Rules(**chosen, target=1000), 7200, hints=False)


async def test_the_lobby_offers_a_preset_with_its_line_and_a_pace(world, ann, ben):
    await world.lobby([ann, ben])
    lobby = world.table_message()
    assert "Only the host" in said(await ben.pick(lobby, "preset", "preset=party"))
    await ann.pick(lobby, "preset", "preset=mau-mau")
    await ann.pick(lobby, "pace", "timer=86400")
    await ann.pick(await rules_panel(world, ann), "target", "target=300")
    assert "**Mau-Mau** · first to 300 · 24 hours a turn\n-# Jacks are wild" in text_of(lobby)


async def test_a_refused_combination_says_why_and_changes_nothing(world, ann):
    assert "no target" in said(await ann.slash("start", preset="countdown", target="300"))
    await world.lobby([ann], preset="family")
    before = await world.table()
    refused = await choose(ann, await rules_panel(world, ann), "wild_rank=11")
    assert "wild rank cannot have another effect" in said(refused)
    assert (await world.table()).setup == before.setup


async def test_rules_are_told_on_the_ranks_in_force(world, ann):
    await world.lobby([ann], wild_rank="11", skip_rank="3", twos="draw-two", two_rank="7")
    told = said(await ann.slash("rules"))
    assert all(f"⭐ **{x}**" in told for x in ("Jacks are wild", "Threes skip", "Sevens: draw two"))
    assert not any(rank in told for rank in ("Eights", "Queens", "Twos"))
    assert "Jacks are wild · Threes skip" in text_of(world.table_message())


async def test_one_person_against_computers_is_told_of_no_timer(world, ann, ben):
    await world.lobby([ann], computers=1)
    for shown in (world.table_message(), await rules_panel(world, ann)):
        assert "seconds" not in str(shown.components)
    await ben.press(world.table_message(), "Join")
    assert "90 seconds a turn" in text_of(world.table_message())


async def test_the_deal_command_deals_the_first_round_and_the_next(world, ann, ben):
    await world.lobby([ann, ben], target="1000")
    assert "deals" in said(await ben.slash("deal"))
    assert "Round 1" in said(await ann.slash("deal"))
    assert "already been dealt" in said(await ann.slash("deal"))
    await stage(world, "7h", "3h 4h", pile="9h")
    await ann.slash("play", card="7h")
    await ben.slash_in_dm("deal")
    assert (await world.table()).match.number == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_a_description_that_fits_a_menu(language):
    for option in OPTIONS.keys() - RANK_OF.values():
        for value in OPTIONS[option]:
            assert len(rule_words("explain", option, value, words_in(language))) <= 100, value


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
        *(("timer", typed, "30 seconds to 7 days") for typed in ("29", "8d", "soon", "90 mangoes")),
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
    await choose(ann, panel, "teams=off")
    await ann.press(world.table_message(), "Add computer")
    assert "this table has 5" in said(await choose(ann, panel, "teams=on"))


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
