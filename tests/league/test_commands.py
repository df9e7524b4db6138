"""The league's commands and buttons, through the bot."""

import re

import pytest

from tests.harness import buttons_of, said, text_of, walk
from tests.league.desk import USERS, administer, record, result

ADMIN_COMMANDS = {
    "new-season": {},
    "monthly": {"enabled": True},
    "rules": {"allowed": "party"},
    "void": {"match": 1},
    "restore": {"match": 1},
    "recount": {},
    "export": {},
    "log": {},
    "rule-sets": {},
    "standings": {"enabled": True},
    "role": {"enabled": True},
    "hints": {"enabled": False},
    "decide": {"decided_by": "rate"},
}


def public(world):
    return "\n".join(map(text_of, world.messages()))


async def test_an_empty_league_says_how_to_begin(ann):
    for name in ("leaderboard", "stats", "history"):
        assert "/eights start" in said(await ann.slash(name))
    assert "server" in said(await ann.slash_in_dm("leaderboard"))
    assert "no such season" in said(await ann.slash("leaderboard", season=2))
    assert "no match 7" in said(await ann.slash("history", match=7))


async def test_a_match_ends_by_showing_what_moved(world, played):
    assert re.search(r"10\d\d \(\+\d+\) · new at #1", text_of(world.table_message()))


async def test_stats_come_with_a_described_chart(played, ann, ben):
    message = (await ann.slash("stats", player=ben.member)).response
    assert text_of(message).startswith("## Ben")
    (gallery,) = [part for part in walk(message.components) if part["type"] == 12]
    assert "Line chart of rating" in gallery["items"][0]["description"]
    assert [file.filename for file in message.attachments] == ["rating.png"]


async def test_history_leads_to_a_finished_rounds_moves_and_no_further(world, ann, ben):
    await world.deal([ann, ben], target="1000")
    await world.play_round()
    await ann.press(ann.dm_hand, "Next round")
    message = (await ben.slash("history")).response
    assert "Unfinished" in text_of(message)
    await ben.pick(message, "score sheet", "1")
    assert f"**+{max((await world.table()).match.scores)}**" in text_of(message)
    assert "Void match" not in buttons_of(message)
    await ben.pick(message, "move by move", "1")
    assert "Ann played" in text_of(message)
    while "Final hands" not in text_of(message):
        await ben.press(message, "Next")
    scored = max((await world.table()).match.scores)
    assert re.search(rf"is worth \*\*{scored} points?\*\*", text_of(message))
    assert "not been finished" in said(await ben.press_id(message, "moves:0:0:1:2:0"))
    await ben.press(message, "Back")
    await ben.press(message, "Back")
    assert "Recent matches" in text_of(message)


async def test_the_longest_names_and_matches_fit_and_stay_text(world, boss):
    everyone = [*USERS[:7], boss.id]
    names = {user: "@*" * 15 + f"{n}" for n, user in enumerate(USERS)} | {boss.id: "_" * 32}
    await record(world, *(result(n, USERS[n : n + 8], ends=True, names=names) for n in range(1, 9)))
    await record(world, *(result(50, everyone, n, points=999, names=names) for n in range(1, 31)))

    board = (await boss.slash("leaderboard", sort="rating")).response
    assert "(you)" in text_of(board)
    assert "@*" not in text_of(board) + said(await boss.slash("history"))
    await boss.press(board, "Next")
    assert "(you)" in text_of(board)

    sheet, seen = (await boss.slash("history", match=9)).response, []
    while "30" not in seen:
        await boss.press(sheet, "Next") if seen else None
        seen += re.findall(r"Round (\d+)", text_of(sheet))
    assert seen == [str(number) for number in range(1, 31)]


async def test_only_admins_can_run_the_league(world, played, ann, boss):
    group = world.bot.tree.get_command("eights-admin")
    assert group.default_permissions.manage_guild
    about = {"player": ann.member}
    commands = dict.fromkeys(("exclude", "readmit", "void-player", "restore-player"), about)
    commands |= ADMIN_COMMANDS
    assert {each.name for each in group.commands} == commands.keys()
    # A server can show the commands to anyone, which must not let them be used.
    with world.env._bot_scope():
        (listed,) = [c for c in await world.bot.tree.fetch_commands() if c.name == group.name]
    world.guild.set_command_permissions(listed.id, {ann.member: True})
    for name, options in commands.items():
        assert "Manage Server" in said(await administer(ann, f"{name}", **options))
    message = (await ann.slash("history")).response
    for id in (
        "void:0:0:1:1",
        "void-confirm:0:0:1:1",
        "new-season:1",
        "league-log:0",
        "void-player:1:1",
    ):
        assert "Manage Server" in said(await ann.press_id(message, id))
    assert "Nothing has been changed" in said(await administer(boss, "log"))


async def test_voiding_from_the_score_sheet_is_on_record(played, boss):
    sheet = (await boss.slash("history", match=1)).response
    await boss.press(sheet, "Void match")
    await boss.press(sheet, "Cancel")
    assert "Ann" in said(await boss.slash("leaderboard"))
    await boss.press(sheet, "Void match")
    assert "Void match 1?" in text_of(sheet)
    assert "recount is done" in said(await boss.press(sheet, "Void match"))
    assert "No results yet" in said(await boss.slash("leaderboard"))
    assert "already void" in said(await boss.press_id(sheet, "void:0:0:1:1"))
    await boss.press(sheet, "Restore match")
    await boss.press(sheet, "Restore match")
    assert "Ann" in said(await boss.slash("leaderboard"))
    assert f"Voided match 1\n-# <@{boss.id}>" in said(await administer(boss, "log"))


async def test_a_new_season_announces_the_podium_once(world, played, boss):
    question = (await administer(boss, "new-season")).response
    confirm = buttons_of(question)["Start a new season"]
    await boss.press_id(question, confirm)
    assert "already ended" in said(await boss.press_id(question, confirm))
    assert public(world).count("Season 1 is over") == 1
    assert f"🥇 **{played.seats[played.match.winners[0]].name}**" in text_of(world.messages()[-1])


async def test_a_month_ends_by_itself_even_if_the_bot_was_down(world, played, boss):
    await administer(boss, "monthly", enabled=True)
    await world.restart(down_for=32 * 24 * 3600)
    await world.wait(2 * 3600)
    assert public(world).count("Season 1 is over") == 1
    assert "Season 2" in said(await boss.slash("leaderboard"))


async def test_an_export_arrives_privately(played, boss):
    answer = await administer(boss, "export")
    messages = [answer.response, *answer.followups]
    assert all(message.ephemeral for message in messages)
    files = [file.filename for message in messages for file in message.attachments]
    assert files == ["standings.csv", "results.csv"]


async def test_forgetting_needs_a_confirmation_and_reaches_a_match_in_play(world, played, ann, ben):
    await world.deal([ann, ben])
    await ann.press((await ann.slash("forget-me")).response, "Cancel")
    assert "Ann" in said(await ben.slash("leaderboard"))

    await ann.press((await ann.slash_in_dm("forget-me")).response, "Erase my data")
    shown = "".join([said(await ben.slash(name)) for name in ("leaderboard", "history", "stats")])
    assert "Ann" not in shown
    assert "Former player" in shown


@pytest.mark.parametrize("id", ["board:1:luck:0", f"sheet:0:0:{2**40}:0", "board-sort:1"])
async def test_a_button_that_makes_no_sense_is_refused(ann, id):
    message = (await ann.slash("leaderboard")).response
    assert "do not recognise that button" in said(await ann.press_id(message, id))


async def test_a_podium_that_cannot_be_posted_is_shown_to_the_admin(world, played, boss):
    question = (await administer(boss, "new-season")).response
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=2)
    answer = await boss.press(question, "Start a new season")
    assert "Season 1 is over" in text_of(question)
    assert "could not post" in said(answer)


async def test_a_round_against_someone_who_never_moved_counts_for_nobody(world, ann, ben):
    await world.deal([ann, ben], target="1000", timer="30")
    while player := await world.to_play():
        await (world.wait(31) if player is ben else ann.take_turn(ann.dm_hand))
    assert (await world.table()).seats[1].presence == "away"
    assert "Nothing that Ben has played" in said(await ben.slash("stats"))
    assert "No results yet" in said(await ann.slash("leaderboard"))
