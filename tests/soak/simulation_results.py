"""Whether the league, the table and the posted results agree with what was played."""

import csv
import re
from collections import Counter

from bot.league import export
from bot.storage.games import round_record
from bot.storage.league import results
from bot.tables.table import Presence, Stage
from engine.card_rules import points
from engine.events import Ending, RoundEnded
from tests.harness import text_of
from tests.soak.simulation_checks import require

_NAME = re.compile(r"\bP\d\b|Former player")
_FIGURE = re.compile(r"[🥇🥈🥉]|[+−]?\d+")


class ResultsAudit:
    def __init__(self, world, referee):
        self._world, self._referee = world, referee
        self._audited = None
        self._posted = {}  # the figures that each final result first showed, by message

    async def check(self):
        """After every step. The league is read again whenever a round or a match has ended."""
        tables = [table for table in self._referee.tables.values() if table.match]
        for table in tables:
            if table.stage is Stage.CLOSED:
                self._check_posted(table)
        progress = [(t.match.number, not t.match.outcome, t.closure) for t in tables]
        if progress != self._audited:
            self._audited = progress
            await self._check_league([table for table in tables if table.place.has_league])

    def _check_posted(self, table):
        for stored in self._world.env.backend.messages.get(table.channel_id, {}).values():
            text = text_of(self._world.message(table.channel_id, stored.id))
            before, is_final, scores = text.partition("Final scores")
            if not is_final or (table.place.is_dm and "<#" in text):
                continue
            figures = _FIGURE.findall(_NAME.sub("", scores))
            first = self._posted.setdefault(stored.id, figures)
            require(figures == first, f"a posted result changed from {first}:\n{text}")
            if all(seat.name for seat in table.seats):
                heading = before.partition("🏆")[2].partition("\n")[0]
                require(set(_NAME.findall(heading)) == winners_at(table), f"wrong winners:\n{text}")

    async def _check_league(self, tables):
        world, earned, wins = self._world, Counter(), Counter()
        exported = await self._exported_winners()
        for table in tables:
            for result in await results.of_table(world.bot.database, table.id):
                if result.round is not None:
                    record = await round_record(world.bot.database, table.id, result.round)
                    scored = points_earned(result, record)
                    earned.update(scored if table.is_league else {})
                    continue
                winners = winners_at(table)
                sheet = await world.bot.services.league.history.sheet(table.guild_id, result.match)
                in_history = {p.name for p in sheet.participants if p.won and not p.is_computer}
                require(in_history == winners, f"history names other winners: {in_history}")
                require(exported.get(result.match, set()) == winners, "the export names others")
                wins.update(winners if table.is_league else ())
        for player in world.players.values():
            career = (
                await world.bot.services.league.boards.stats(world.guild.id, player.id, 0)
            ).career
            shown = (career.tally.points, career.tally.matches.won) if career else (0, 0)
            due = (earned[player.name], wins[player.name])
            require(shown == due, f"the stats of {player.name} are {shown}, not {due}")

    async def _exported_winners(self):
        database, guild_id, winners = self._world.bot.database, self._world.guild.id, {}
        files = dict([file async for file in export.files(database, guild_id, 10**7, 5000)])
        for row in csv.DictReader(files["results.csv"].decode("utf-8-sig").splitlines()):
            if (row["round"], row["won"], row["computer"]) == ("match", "1", "0"):
                winners.setdefault(int(row["match"]), set()).add(row["name"])
        return winners


def winners_at(table):
    seats = (table.seats[index] for index in table.match.winners or ())
    return {seat.name for seat in seats if seat.presence is not Presence.GONE and not seat.computer}


def points_earned(result, record):
    """The points that a round gave, which its moves must bear out."""
    scored = {p.name: p.points for p in result.participants if p.points and result.counts}
    if not scored:
        return scored
    outcome = next(event.outcome for event in record if isinstance(event, RoundEnded))
    went_out = not any(outcome.hands[seat] for seat in outcome.winners)
    require(went_out or outcome.ending is Ending.BLOCKED, "points for a round not played out")
    losers = [seat for seat in range(len(outcome.hands)) if seat not in outcome.winners]
    worth = sum(points(outcome.hands[seat], result.wild_rank_of(seat)) for seat in losers)
    require(set(scored.values()) == {worth}, "points that the losers' cards do not add up to")
    return scored
