"""A season of mixed matches, played by pressing buttons, against a recount from the move log."""

import re
from random import Random

from tests.harness import buttons_of, said, text_of
from tests.league.desk import administer
from tests.league.from_the_moves import Played, Recount, latest_run, longest_run

ROW = re.compile(r"^(\S+) \*\*(\w+)\*\*(.*)\n-# (.*)", re.MULTILINE)
MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}


class Season:
    def __init__(self, world):
        self.world, self.number, self.played, self.random = world, 1, [], Random(8)

    async def deal(self, players, target, practice=False, **options):
        await self.world.deal(players, target=str(target), **options)
        seats = (await self.world.table()).seats
        names = [None if seat.computer else seat.name for seat in seats]
        season = None if practice else self.number
        self.played.append(Played(self.world.table_id, names, season, target, "teams" in options))

    async def play(self, *players, **options):
        await self.deal(players, **options)
        await self.world.play_match(random=self.random)

    async def leave(self, player):
        question = (await player.slash("leave")).response
        await player.press(question, *buttons_of(question))

    async def recount(self, without=None):
        recount = Recount()
        for number, match in enumerate(self.played, 1):
            if number != without:
                await recount.add(self.world.bot.database, match)
        return recount


async def check_leaderboards(viewer, recount):
    message = (await viewer.slash("leaderboard")).response
    for board, value in {
        "Season 2": 2,
        "Season 1": 1,
        "All time": 1_000_000,
        "Practice": 0,
    }.items():
        await viewer.pick(message, "season", str(value))
        assert board in text_of(message)
        shown = {
            name: (MEDALS.get(place) or int(place[:-2]), re.findall(r"\d+", f"{lead} {rest}"))
            for place, name, lead, rest in ROW.findall(text_of(message).replace(",", ""))
        }
        totals = [sum(figures.points) for figures in recount.boards[board].values()]
        expected = {}
        for name, has in recount.boards[board].items():
            records = [(sum(wins), len(wins)) for wins in (has.rounds, has.matches) if wins]
            numbers = [sum(has.points), *(number for record in records for number in record)]
            place = 1 + sum(total > sum(has.points) for total in totals)
            expected[name] = (place, [str(number) for number in numbers])
        assert shown == expected


async def check_stats(player, recount):
    text = said(await player.slash("stats"))
    sections = {part.split(" · ")[0]: part for part in text.split("### ")[1:]}
    assert f"Rating **{recount.boards['All time'][player.name].rating}**" in text
    for board in ("Season 2", "All time", "Practice"):
        if has := recount.boards[board].get(player.name):
            shown = sections[board]
            assert (f"best round {max(has.points)}\n" in shown) == any(has.points)
            for unit, wins in (("Rounds", has.rounds), ("Matches", has.matches)):
                assert f"{unit} won: {sum(wins)} of {len(wins)}" in shown
                streaks = f"{unit} in a row: {latest_run(wins)} now, {longest_run(wins)} at best"
                assert (streaks in shown) == any(wins)
    met = {name for pair in recount.ahead if player.name in pair for name in pair} - {player.name}
    assert set(re.findall(r"\*\*(\d+)–(\d+)\*\* against (\w+)", text)) == {
        (str(recount.ahead[player.name, name]), str(recount.ahead[name, player.name]), name)
        for name in met
    }


async def test_every_figure_agrees_with_the_move_log(world, ann, ben, cat):
    dan, boss, season = world.player("Dan"), world.player("Boss", admin=True), Season(world)
    await season.play(ann, ben, target=30)
    await season.play(ann, ben, cat, target=60, preset="party")
    await season.play(ann, ben, cat, dan, target=25, teams="on")
    await season.play(cat, dan, target=25, computers=1, practice=True)
    await season.deal([ben, cat, dan], target=25)  # a leaver, whose seat the computer plays out
    await season.leave(dan)
    await world.play_match(random=season.random)
    await season.deal([ann, dan], target=100)  # cut short: only the leaver's record changes
    await season.leave(ann)
    await dan.press(dan.dm_hand, "Stop here")

    await boss.press((await administer(boss, "new-season")).response, "Start a new season")
    season.number = 2
    await world.restart()
    await season.deal([ann, cat], target=1000)  # called off, but its round still counts
    await world.play_round(random=season.random)
    await boss.press((await boss.slash("end")).response, "End the match")
    await administer(boss, "rules", allowed="tournament")
    await season.play(ann, dan, target=25, preset="classic", practice=True)
    await season.play(dan, ben, ann, target=30, preset="tournament")

    recount = await season.recount()
    await check_leaderboards(ann, recount)
    for player in (ann, ben, cat, dan):
        await check_stats(player, recount)

    await boss.press((await administer(boss, "void", match=2)).response, "Void match")
    await check_leaderboards(ann, await season.recount(without=2))
    await check_stats(cat, await season.recount(without=2))
    await boss.press((await administer(boss, "restore", match=2)).response, "Restore match")
    await check_leaderboards(ann, recount)
