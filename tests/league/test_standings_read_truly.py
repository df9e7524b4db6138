"""What the league's screens say, through the bot."""

import csv
import io
import re
from functools import partial

from bot.ui.i18n import words_in
from bot.ui.screens.league.movements import movement_lines
from tests.harness import said, text_of
from tests.league.desk import USERS, administer, record, result

A, B, C, D = USERS[:4]


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def ranks(answer):
    return re.findall(r"^(\S+) \*\*(.+?)\*\*", said(answer), re.MULTILINE)


async def confirm(player, command, button, **options):
    run = player.slash if command in ("end", "leave", "forget-me") else partial(administer, player)
    return await player.press((await run(command, **options)).response, button)


async def leave(player):
    await confirm(player, "leave", "Leave the match")


async def exported(world, boss, name):
    answer = await administer(boss, "export")
    files = {
        f.filename: f for sent in (answer.response, *answer.followups) for f in sent.attachments
    }
    text = world.env.backend.cdn.get(files[name].url).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


async def test_a_row_says_what_it_means_and_does_not_break_inside_a_figure(world, ann):
    await record(
        world, *(result(1, [A, B] if n < 3 else [B, A], n, ends=n == 8) for n in range(1, 9))
    )
    text = said(await ann.slash("leaderboard"))
    assert "**Player 0** · 20 points\n-# won 2 of 8 rounds · won 0 of 1 match" in plain(text)
    assert "won\xa02\xa0of\xa08\xa0rounds" in text
    assert "?" not in text


async def test_provisional_figures_have_their_own_heading_and_no_medal(world, ann):
    await record(world, *(result(1, [A, B] if n % 4 else [B, A], n) for n in range(1, 51)))
    await record(world, result(2, [C, D]))
    for sort, figure in (("rate", r"wins (\d+)%"), ("rating", r"rating (\d+)")):
        text = plain(said(await ann.slash("leaderboard", sort=sort)))
        proven, provisional = text.split("### Provisional")
        assert "Player 1" in proven
        assert "3\\. **Player 2**" in provisional
        for part in (proven, provisional):
            one, other = map(int, re.findall(figure, part))
            assert one > other
    assert "Provisional" not in said(await ann.slash("leaderboard"))


async def test_a_zero_gets_no_medal_and_level_players_go_by_their_next_figure(world, ann):
    await record(world, result(1, [A, D], points=5), result(1, [A, D], 2, points=5))
    await record(world, result(2, [B, D], points=10), result(3, [C, D], points=10, ends=True))
    by_points = [("🥇", "Player 0"), ("🥇", "Player 2"), ("🥇", "Player 1"), ("4\\.", "Player 3")]
    assert ranks(await ann.slash("leaderboard")) == by_points
    by_matches = [("🥇", "Player 2"), *(("2\\.", f"Player {n}") for n in (0, 1, 3))]
    assert ranks(await ann.slash("leaderboard", sort="matches")) == by_matches


async def test_a_leaver_stays_in_the_history_and_the_export(world, ann, ben, cat, boss):
    await world.deal([ann, ben, cat], target="200")
    await world.play_round()
    await leave(cat)
    await ann.press(ann.dm_hand, "Next round")
    await world.play_round()
    assert re.search(r"Cat \*\*\d+\*\* \(left\)", plain(said(await ann.slash("history"))))
    table = await world.play_match()
    assert re.search(r"Cat \*\*\d+\*\* \(left\)", plain(said(await ann.slash("history"))))

    lines = await exported(world, boss, "results.csv")
    final = {line["name"]: line for line in lines if line["round"] == "match"}
    assert [final["Cat"][column] for column in ("left", "won", "place")] == ["1", "0", "3"]
    for index, seat in enumerate(table.seats):
        place = "1" if index in table.match.winners else "2"
        expected = [str(table.match.scores[index]), place, "0"]
        assert [final[seat.name][column] for column in ("score", "place", "left")] == expected


async def test_a_sheet_names_its_teams(world, ann, ben, cat, boss):
    await world.deal([ann, ben, cat, boss], teams="on", target="25")
    a, b, c, d = (seat.name for seat in (await world.play_match()).seats)
    assert f"Teams: {a} & {c} against {b} & {d}" in said(await ann.slash("history", match=1))


async def test_a_sheet_says_that_it_spans_two_seasons(world, ann, ben, boss):
    await world.deal([ann, ben], target="1000")
    await world.play_round()
    assert "Spans" not in said(await ann.slash("history", match=1))
    await confirm(boss, "new-season", "Start a new season")
    await ann.press(ann.dm_hand, "Next round")
    await world.play_round()
    sheet = plain(said(await ann.slash("history", match=1)))
    assert "Spans seasons 1–2" in sheet
    assert re.search(r"Round 1.*Season 1\n(?s:.*)Round 2.*Season 2\n", sheet)


async def test_a_season_with_no_counted_result_cannot_be_ended(world, played, ann, ben, boss):
    stale_question = (await administer(boss, "new-season")).response
    await confirm(boss, "void", "Void match", match=1)
    await world.deal([ann, ben])
    await confirm(boss, "end", "End the match")
    assert "no counted result" in said(await administer(boss, "new-season"))
    assert "no counted result" in said(await boss.press(stale_question, "Start a new season"))
    assert "No results yet" in said(await ann.slash("leaderboard"))
    assert "not counted" in plain(said(await ann.slash("history", match=2)))


async def test_voiding_warns_only_when_a_past_champion_would_change(world, boss):
    await record(world, result(1, [A, B], points=30), result(2, [C, B], points=20))
    await record(world, result(3, [A, C], points=5))
    warning = "changes who won season 1"
    assert warning not in said(await administer(boss, "void", match=1))  # not past yet
    await confirm(boss, "new-season", "Start a new season")
    warned = [warning in said(await administer(boss, "void", match=n)) for n in (1, 2, 3)]
    assert warned == [True, False, False]
    await confirm(boss, "void", "Void match", match=1)
    assert warning in said(await administer(boss, "restore", match=1))


async def test_the_players_of_a_running_match_are_told_that_it_is_void(
    world, played, ann, ben, boss
):
    def notices():
        return [text for text in map(text_of, world.messages()) if "An admin has" in text]

    await confirm(boss, "void", "Void match", match=1)
    assert notices() == []
    await world.deal([ann, ben], target="1000")
    await world.play_round()
    await confirm(boss, "void", "Void match", match=2)
    await confirm(boss, "restore", "Restore match", match=2)
    voided, restored = notices()
    assert all(part in voided for part in (f"<@{ann.id}>", f"<@{ben.id}>", "voided your match 2"))
    assert "restored your match 2" in restored


async def test_a_recount_says_when_it_is_done(played, boss):
    answer = await administer(boss, "recount")
    assert "being recounted" in text_of(answer.response)
    assert "recount is done" in text_of(answer.followups[-1])


async def test_a_recount_that_was_cut_short_is_finished_after_a_start(world, played, boss):
    await world.bot.services.league.admin(world.guild.id, boss.id).set_void(1, True)
    assert "being recounted" in said(await boss.slash("leaderboard"))
    await world.restart()
    await world.wait(5)
    assert "No results yet" in said(await boss.slash("leaderboard"))


async def test_a_newcomer_is_said_not_to_have_played(played, ann, cat):
    assert "Cat has not played" in said(await cat.slash("stats"))
    assert f"<@{cat.id}> has not played" in said(await ann.slash("history", player=cat.member))


async def test_erasing_a_champion_changes_only_their_name(world, played, ann, ben, boss):
    champion, other = (
        (ann, ben) if played.seats[played.match.winners[0]].name == "Ann" else (ben, ann)
    )
    await confirm(boss, "new-season", "Start a new season")

    async def everything():
        answers = [
            await other.slash("leaderboard", season=1),
            await other.slash("stats"),
            await other.slash("history"),
            await other.slash("history", match=1),
        ]
        files = [await exported(world, boss, name) for name in ("standings.csv", "results.csv")]
        return plain("\n".join([*map(said, answers), repr(files)]))

    before = await everything()
    assert f"🥇 **{champion.name}**" in before
    assert f"against {champion.name}" in before
    expected = before.replace(champion.name, "Former player").replace(f"<@{champion.id}>", "")
    await confirm(champion, "forget-me", "Erase my data")
    assert await everything() == expected
    await administer(boss, "recount")
    assert await everything() == expected


async def test_a_posted_result_keeps_its_rating_lines(world, played, ann, ben, boss):
    def lines():
        return text_of(world.message(posted.channel_id, posted.id)).split("Rating and league")[1]

    posted = world.table_message()
    before = lines()
    await record(
        world, result(5, [ben.id, ann.id], points=99, names={ann.id: "Ann", ben.id: "Ben"})
    )
    await confirm(boss, "void", "Void match", match=1)
    await confirm(ann, "forget-me", "Erase my data")
    await world.wait(10)
    assert "Ann" in before
    assert lines() == before
    redrawn = movement_lines(words_in("en"), await world.bot.services.league.movements(played.id))
    assert "\n".join(redrawn).endswith(before.replace("Ann", "Former player"))
