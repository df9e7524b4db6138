"""Share, live standings, the hall of fame, the podium and the champion's role."""

import io
from functools import partial

import discord
import pytest
from PIL import Image

from bot.storage.league import honours, showcase
from bot.ui.art.podium import Step, draw, drawable
from tests.harness import buttons_of, said, text_of
from tests.league.desk import administer, record, result, won_by


async def new_season(boss):
    await boss.press((await administer(boss, "new-season")).response, "Start a new season")


@pytest.mark.parametrize(
    ("command", "options", "button", "expected"),
    [
        ("leaderboard", {}, "Share", "Decided by points"),
        ("stats", {}, "Share", "Rounds won: 1 of 1"),
        ("stats", {}, "Share head to head", "**1–0** against Ben"),
        ("history", {"match": 1}, "Share", "Round 1"),
    ],
)
async def test_share_posts_a_screen_without_its_controls(
    world, ann, ben, command, options, button, expected
):
    await record(world, won_by(1, ann, ben))
    private = (await ann.slash(command, **options)).response
    await ann.press(private, button)
    (posted,) = world.messages()
    assert expected in text_of(posted)
    assert f"Shared by <@{ann.id}>" in text_of(posted)
    assert "(you)" not in text_of(posted)
    assert buttons_of(posted).keys() <= {"Standings"}
    assert not buttons_of(private)


async def test_someone_who_may_not_write_cannot_share(world, ann, ben):
    await record(world, won_by(1, ann, ben))
    muted = {ann.member: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("news", overwrites=muted)
    private = (await ann.slash("leaderboard", channel)).response
    assert "cannot share" in said(await ann.press(private, "Share"))
    assert not world.messages(channel)


async def test_a_result_leads_to_the_standings_also_from_a_dm(world, played, ann):
    assert "(you)" in said(await ann.press(world.table_message(), "Standings"))
    id = f"standings:{world.guild.id}"
    assert "Season 1" in said(await ann.press_id(ann.dm_hand, id))
    assert "in that server" in said(await ann.press_id(ann.dm_hand, "standings:5"))
    world.guild.remove_member(ann.member)
    assert "in that server" in said(await ann.press_id(ann.dm_hand, id))


async def test_a_hand_opened_in_another_server_leads_to_its_own_standings(world, played, ann):
    elsewhere = world.env.create_guild()
    channel, ann.member = elsewhere.create_text_channel("far"), elsewhere.add_member(ann.user)
    private = (await ann.slash("games", channel)).response
    assert "Ben" in said(await ann.press_id(private, f"standings:{world.guild.id}"))


async def test_live_standings_are_one_message_edited_at_most_once_a_minute(world, boss, ann, ben):
    channel = world.guild.create_text_channel("standings")
    await administer(boss, "standings", channel, enabled=True)
    (live,) = world.messages(channel)
    await world.deal([ann, ben], target="25")
    await world.play_match()
    await world.wait(50)
    assert "No results yet" in text_of(live)
    await world.restart()
    assert "No results yet" in text_of(live)
    await world.wait(11)
    assert "Ann" in text_of(live)
    assert [each.id for each in world.messages(channel)] == [live.id]

    world.env.backend.delete_message(channel.id, live.id)
    await world.wait(61)
    await world.deal([ann, ben], target="25")
    await world.play_match()
    (again,) = world.messages(channel)
    assert "Ann" in text_of(again)

    await ann.press((await ann.slash("forget-me")).response, "Erase my data")
    await world.wait(61)
    assert "Ann" not in text_of(again)

    await administer(boss, "standings", enabled=True)
    assert not world.messages(channel)
    assert "Live:" in text_of(world.messages()[-1])
    await administer(boss, "standings", enabled=False)
    assert "Live:" not in text_of(world.messages()[-1])


async def test_titles_and_nights_show_in_stats_the_hall_and_the_export(world, boss, ann, ben):
    for table, order in enumerate([(ann, ben), (ben, ann), (ann, ben)], 1):
        await record(world, won_by(table, *order))
        await new_season(boss)
    assert [file.filename for file in world.messages()[-1].attachments] == ["podium.png"]
    night = {"guild_id": world.guild.id, "night_id": 7, "at": 0, "winners": {ann.id: "Ann"}}
    for _ in range(2):
        await world.bot.database.write(job=partial(honours.record_night, **night))
    stats = said(await ann.slash("stats"))
    assert "**2 titles**: seasons 1, 3" in stats
    assert "1 card night won" in stats

    await boss.press((await administer(boss, "void", match=3)).response, "Void match")
    assert "Champion of season 1" in said(await ann.slash("stats"))
    hall = (await ben.slash("leaderboard")).response
    await ben.press(hall, "Hall of fame")
    shown = text_of(hall)
    assert shown.index("Nobody qualified") < shown.index("👑 **Ben**") < shown.index("👑 **Ann**")
    await ben.press((await ben.pick(hall, "podium", "2")).response, "Share")
    assert "🥇 **Ben**" in text_of(world.messages()[-1])

    *_, last = (await administer(boss, "export")).followups
    lines = world.env.backend.cdn.get(last.attachments[0].url).decode().splitlines()[1:]
    assert [line.split(",")[::3] for line in lines] == [
        ["title", "Ann"],
        ["title", "Ben"],
        ["night", "Ann"],
    ]


async def test_without_attach_files_the_podium_is_text(world, boss, ann, ben):
    await record(world, won_by(1, ann, ben))
    question = (await administer(boss, "new-season")).response
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=1)
    await boss.press(question, "Start a new season")
    (posted,) = world.messages()
    assert "🥇 **Ann**" in text_of(posted)
    assert not posted.attachments


async def test_the_role_has_no_permissions_and_follows_the_title(world, boss, ann, ben):
    stored = world.env.backend.guilds[world.guild.id]

    def holders():
        return {p.name for p in (ann, ben) if role_id in stored.members[p.id].role_ids}

    await administer(boss, "role", enabled=True)
    role_id = (await showcase.role(world.bot.database, world.guild.id)).role_id
    assert stored.roles[role_id].permissions == 0
    for table, order in enumerate([(ann, ben), (ben, ann)], 1):
        await record(world, won_by(table, *order))
        await new_season(boss)
        assert holders() == {order[0].name}
    for command, options, expected in [
        ("exclude", {"player": ben.member}, set()),
        ("readmit", {"player": ben.member}, {"Ben"}),
        ("role", {"enabled": False}, set()),
        ("role", {"enabled": True}, {"Ben"}),
    ]:
        await administer(boss, command, **options)
        assert holders() == expected
    await ben.press((await ben.slash("forget-me")).response, "Erase my data")
    assert holders() == set()


async def test_manage_roles_is_asked_for_when_the_role_is_switched_on(world, boss):
    backend = world.env.backend
    for role_id in backend.guilds[world.guild.id].members[world.bot.user.id].role_ids:
        backend.edit_role(world.guild.id, role_id, {"permissions": 0})
    await world.env.settle()
    assert "**Manage Roles**" in said(await administer(boss, "role", enabled=True))
    assert await showcase.role(world.bot.database, world.guild.id) is None


async def test_namesakes_are_told_apart_everywhere(world, ann, ben):
    cat = world.player("Cat")
    names = {ann.id: "Sam", ben.id: "Sam", cat.id: "Sam (2)"}
    await record(world, *(result(n, list(names), ends=True, names=names) for n in (1, 2)))
    for command, options in (
        ("leaderboard", {}),
        ("history", {}),
        ("history", {"match": 2}),
        ("stats", {}),
    ):
        shown = said(await ann.slash(command, **options))
        assert shown.count("Sam \\(2\\)") == 2 * shown.count("Sam \\(2\\) \\(2\\)") > 0


def test_a_name_that_the_font_lacks_is_left_off_the_picture():
    assert [drawable(name) for name in ("Ann 🎉", "山田", "Søren", "Аня", "𝓐nn")] == [
        "Ann",
        "",
        "",
        "",
        "Ann",
    ]

    def picture(name):
        return draw("Season 1", [Step(1, name, "9 points")])

    assert picture("山田") == picture("") != picture("Jose") != picture("José")
    crowded = [Step(place, "\N{COMBINING TILDE}W" * 32, "") for place in (1, 3) * 5]
    assert Image.open(io.BytesIO(draw("", crowded))).size == (1200, 800)
