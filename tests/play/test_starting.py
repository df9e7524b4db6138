"""What `/eights start` asks and does: guests, threads, opponents, saved games and busy channels."""

import discord
import pytest

from bot.tables.table import Closure, Stage
from tests.harness import buttons_of, said, text_of
from tests.play.staging import stage
from tests.tables.scenes import DAY, MINUTE, end_match, forget, seat, text_cards  # noqa: F401


async def holder(world, channel_id=None):
    return await world.bot.tables.in_channel(channel_id or world.channel.id)


async def test_guests_are_pinged_once_and_nobody_else_gets_in(world, ann, ben, cat):
    await world.lobby([ann], invite=f"<@{ben.id}> <@{ben.id}> <@{ann.id}>", invite_only=True)
    assert "invitation only" in said(await cat.press(world.table_message(), "Join"))
    await ben.press(world.table_message(), "Join")
    await world.restart()
    (ping,) = [message.content for message in world.messages() if message.content]
    assert ping.startswith(f"<@{ben.id}>: Ann invites you")
    await ann.press(world.table_message(), "Unlock")
    await cat.press(world.table_message(), "Join")
    assert len((await world.table()).seats) == 3


async def test_only_people_can_be_invited(world, ann, ben):
    crowd = " ".join(f"<@{number}>" for number in range(1, 9))
    for typed in ("Ben", "@everyone", f"<@{ben.id}> <@&5>", crowd):
        assert "Invite 1 to 7" in said(await ann.slash("start", invite=typed))
    assert not world.messages()


async def test_a_table_locked_in_play_stays_locked_for_its_rematch(world, ann, ben, cat):
    await world.deal([ann, ben])
    assert "Lock" not in buttons_of((await ben.slash("rules")).response)
    await ann.press((await ann.slash("rules")).response, "Lock")
    join = f"join:{world.table_id}"
    assert "invitation only" in said(await cat.press_id(world.table_message(), join))
    await end_match(world.player("Dee", moderator=True))
    await ben.press(world.table_message(), "Rematch")
    assert "invitation only" in said(await cat.press(world.table_message(), "Join"))
    await ann.press(world.table_message(), "Join")
    assert [each.name for each in (await holder(world)).seats] == ["Ben", "Ann"]


async def test_a_busy_channel_offers_a_thread_and_keeps_every_choice(world, ann, ben, cat):
    await world.deal([ann, ben])
    options = {"preset": "family", "timer": "1d", "hints": "on", "invite_only": True}
    offer = (await cat.slash("start", invite=f"<@{ann.id}>", **options)).response
    await cat.press(offer, "Open in a thread")
    (table,) = await world.bot.tables.of_person(cat.id)
    assert f"<#{table.channel_id}>" in text_of(offer)
    assert world.bot.get_channel(table.channel_id).parent_id == world.channel.id
    assert (table.setup.rules.sets, table.setup.timer, table.setup.hints) == (True, DAY, True)
    assert table.is_locked
    assert world.bot.tables.fingerprint(ann.id) in table.invited


async def test_an_untimed_game_waits_and_gives_way_only_when_idle(world, ann, ben, cat):
    await seat(world, ann, ben, timer="0", computers=1)
    await world.wait(39 * MINUTE)
    assert "already running" in said(await cat.slash("start"))
    await world.wait(3 * DAY)
    assert await world.to_play() is ann
    assert "put aside" in said(await cat.slash("start"))
    assert (await world.table()).stage is Stage.ASIDE
    assert "already running" in said(await ann.slash("resume"))
    await cat.slash("end")
    await ann.press((await ann.slash("start")).response, "Resume")
    assert await world.to_play() is ann


async def test_a_loser_cannot_keep_a_league_match_from_its_channel(world, ann, ben, cat):
    match = await seat(world, ann, ben, hands=("5h", "jh"), timer="1d", target="0")
    await ben.slash("pause")
    await world.wait(41 * MINUTE)
    blocker = await world.deal([cat, ben], timer="7d")
    await ann.slash("resume")
    await ann.slash("play", card="5h")
    assert (await world.table(match)).match.winners == (0,)
    assert any("Ann wins the match" in text_of(message) for message in world.messages())
    assert (await holder(world)).id == blocker


async def test_the_bot_makes_no_thread_for_someone_who_may_not(world, ann, ben, cat):
    denied = {cat.member: discord.PermissionOverwrite(create_public_threads=False)}
    channel = world.guild.create_text_channel("strict", overwrites=denied)
    await world.deal([ann, ben], channel=channel)
    offer = (await cat.slash("start", channel)).response
    assert "could not open a thread" in said(await cat.press(offer, "Open in a thread"))
    assert not channel.threads


@pytest.mark.parametrize(("minutes", "timeouts"), [(1, 1), (60, 0)])
async def test_a_slow_lobby_is_not_sped_up_on_a_sleeper(world, ann, ben, minutes, timeouts):
    await world.lobby([ann, ben], timer="1d")
    await world.wait(minutes * MINUTE)
    await ann.pick(world.table_message(), "pace", "timer=90")
    await ann.press(world.table_message(), "Deal")
    await stage(world, "5h 6h 7h", "jh qh kh", pile="4h", turn=1)
    await world.wait(100)
    assert (await world.table()).seats[1].timeouts == timeouts


async def test_a_running_timer_never_gives_way(world, ann, ben, cat):
    await seat(world, ann, ben, timer="1d")
    await world.wait(60 * MINUTE)
    assert "already running" in said(await cat.slash("start"))


async def test_an_untimed_lobby_waits_too(world, ann, cat):
    await world.lobby([ann], timer="0")
    await world.wait(2 * DAY)
    assert (await world.table()).stage is Stage.LOBBY
    await cat.slash("start")
    assert ((await world.table()).closure, (await holder(world)).host) == (Closure.EXPIRED, cat.id)


async def test_a_solo_game_carries_on_beside_people_who_play_together(world, ann, ben, cat):
    solo = await seat(world, ann, computers=1)
    together = await seat(world, ben, cat)
    await ann.slash("play", card="5h")
    assert len((await world.table(solo)).match.round.hands[0]) == 4
    await world.wait(41 * MINUTE)
    await world.lobby([ben])
    await ann.slash("resume")
    assert await world.to_play(solo) is ann
    assert (await holder(world)).id not in (solo, together)


@pytest.mark.parametrize(
    ("answer", "opponents"),
    [("June", "June"), ("All three", "Rosa Walter June"), (["Rosa", "June"], "Rosa June")],
)
async def test_a_dm_asks_for_opponents(world, ann, answer, opponents):
    question = (await ann.slash_in_dm("start", preset="mau-mau")).response
    assert "seconds" not in text_of(question)
    if isinstance(answer, str):
        await ann.press(question, answer)
    else:
        menu = buttons_of(question)["June"].removesuffix(".June")
        await ann.user.select(question, answer, custom_id=menu)
    (table,) = await world.bot.tables.of_person(ann.id)
    assert [each.name for each in table.seats[1:]] == opponents.split()
    assert table.setup.rules.wild_rank == 11
    assert not buttons_of(question)
    assert "Your turn" in text_of(ann.dm_hand)


async def test_a_saved_game_is_offered_first_and_can_be_taken_up_at_any_time(world, ann):
    await ann.slash_in_dm("start", computer="Rosa")
    (saved,) = await world.bot.tables.of_person(ann.id)
    await world.wait(DAY)
    first, second = [(await ann.slash_in_dm("start")).response for _ in range(2)]
    assert "With Rosa" in text_of(first)
    await ann.press(first, "New game")
    await ann.press(first, "June")
    await ann.press(second, "Resume")
    resumed, new = await world.bot.tables.of_person(ann.id)
    assert {resumed.id: resumed.stage, new.id: new.stage}[saved.id] is Stage.PLAYING
    assert {resumed.stage, new.stage} == {Stage.PLAYING, Stage.ASIDE}
    assert "Rosa" in text_of(ann.dm_hand)


async def test_games_lists_every_server_with_those_waiting_first(world, ann, ben):
    await seat(world, ann, ben, timer="1d")
    waiting, other = world.table_id, world.guild.create_text_channel("other")
    await seat(world, ben, ann, timer="1d", channel=other)
    elsewhere = world.env.create_guild()
    channel, member = elsewhere.create_text_channel("far"), elsewhere.add_member(ann.user)
    listing = (await member.slash(channel, "eights games")).response
    text = text_of(listing)
    assert text.index("Your turn") < text.index(str(world.channel.id)) < text.index(str(other.id))
    await member.click(listing, custom_id=f"hand:{waiting}")
    await member.click(listing, custom_id=buttons_of(listing)["5♥"])
    assert await world.to_play(waiting) is ben


async def test_namesakes_are_told_apart_and_erased_without_trace(world, ann):
    twin = world.player("ann_2")
    world.env.backend.get_member(world.guild.id, twin.id).nick = "ANN"
    await world.deal([ann, twin], computers=1)
    assert [each.name for each in (await world.table()).people] == ["Ann", "ANN (ann_2)"]
    await world.play_round()
    sheet = said(await ann.slash("history", match=1))
    assert ("ANN" in sheet, "ann\\_2" in sheet) == (True, False)
    await forget(twin)
    snapshot = await world.bot.tables.store.snapshot(world.table_id)
    assert (b"ANN" in snapshot, b"ann_2" in snapshot) == (False, False)


async def test_a_move_typed_by_dm_is_not_guessed_between_a_daily_deal_and_a_match(world, ann, ben):
    await seat(world, ann, ben)
    await ann.slash("daily", world.guild.create_text_channel("other"))
    assert "several tables" in said(await ann.slash_in_dm("draw"))


@pytest.mark.parametrize("command", ["leave", "end"])
async def test_giving_up_a_daily_deal_says_what_it_costs(ann, command):
    await ann.slash("daily")
    assert "one try" in said(await ann.slash(command))
