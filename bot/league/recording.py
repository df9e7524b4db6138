"""Writing a table's results into the league, inside the transaction of the move."""

from collections import Counter

from msgspec.structs import replace

from bot.league import ledger, seasons
from bot.league.history import ScoreSheet
from bot.league.tally import Sort, read_tally
from bot.storage.database import Connection
from bot.storage.league import leagues, matches, players, results
from bot.storage.league.matches import MatchRow, Movement
from bot.storage.league.standings import Ranking
from bot.storage.results import PRACTICE, Result


async def record(connection: Connection, result: Result) -> None:
    guild_id = result.guild_id
    state = await seasons.current(connection, guild_id, result.at)
    match = await matches.at_table(connection, result.table_id)
    if match is None:
        state.matches += 1
        match = MatchRow(guild_id, state.matches, result.table_id, result.preset)
        await matches.save(connection, match)
    state.results += 1
    await leagues.save(connection, state)

    names = {each.user_id: each.name for each in result.participants if each.user_id}
    ids = await players.enrol(connection, guild_id, names)
    season = await seasons.season_at(connection, state, result.at) if result.is_league else PRACTICE
    enrolled = tuple(replace(p, player=ids.get(p.user_id or 0)) for p in result.participants)
    result = replace(
        result, participants=enrolled, season=season, match=match.number, void=match.void
    )
    await results.add(connection, state.results, result)

    moved = dict.fromkeys(ids.values(), 0) | await ledger.post(connection, state.generation, result)
    await matches.add_rating_changes(connection, match.number, moved)
    if result.round is None and result.is_league and not match.void:
        sheet = ScoreSheet(await results.of_matches(connection, guild_id, [match.number]))
        await matches.save_movements(connection, match.table_id, await _moved(connection, sheet))


async def _moved(connection: Connection, sheet: ScoreSheet) -> list[Movement]:
    """Where a match's players stand now, against where they would stand without it."""
    if not sheet.rounds:
        return []
    last = sheet.rounds[-1]
    counted = sheet.counted_in(last.season)
    played = Counter(each.player for each in counted if each.player)
    scored = sheet.points_in(last.season)
    changes = await matches.rating_changes(connection, last.match, played)
    ranking = Ranking(connection, last.guild_id, last.season, Sort.POINTS)
    rows = await ranking.rows_of(played)
    before = {row.player: row.key - scored[row.player] for row in rows}
    places = await ranking.places([*before.values(), *(row.key for row in rows)])

    moved = []
    for player, user_id, name, points, saved in rows:
        tally, had = read_tally(saved), before[player]
        passed_since = sum(before[row.player] <= had < row.key for row in rows)
        was = places[had] - passed_since if tally.rounds.played > played[player] else None
        rating = (changes[player], tally.skill.rating, tally.skill.is_provisional)
        moved.append(Movement(player, user_id, name, *rating, places[points], was))
    return moved
