"""Writing a table's results into the league, inside the transaction of the move."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from bot.league import ledger, seasons
from bot.league.history import ScoreSheet
from bot.league.tally import Record, Tally, read_tally
from bot.storage.database import Connection
from bot.storage.league import leagues, matches, players, results
from bot.storage.league.leagues import LeagueState
from bot.storage.league.matches import MatchRow, Movement
from bot.storage.league.standings import Ranking
from bot.storage.results import PRACTICE, Result

Fingerprint = Callable[[int], str]


async def record(connection: Connection, result: Result, fingerprint: Fingerprint) -> None:
    guild_id = result.guild_id
    state = await seasons.current(connection, guild_id, result.at)
    names = {each.user_id: each.name for each in result.participants if each.user_id}
    ids = await players.enrol(connection, guild_id, names)
    excluded = set()
    for user_id, player in ids.items() if state.has_exclusions else ():
        if await players.is_barred(connection, guild_id, fingerprint(user_id)):
            excluded.add(user_id)
            await players.set_excluded(connection, player, True)  # after an erasure they are new

    match = await matches.at_table(connection, result.table_id)
    if match is None:
        state.matches += 1
        match = _new_match(state.matches, result, excluded)
        await matches.save(connection, match)
    state.results += 1
    await leagues.save(connection, state)

    is_league = result.is_league and not match.demoted
    result = replace(
        result,
        participants=tuple(replace(p, player=ids.get(p.user_id or 0)) for p in result.participants),
        is_league=is_league,
        season=await seasons.season_at(connection, state, result.at) if is_league else PRACTICE,
        match=match.number,
        void=match.void,
    )
    await results.add(connection, state.results, result)

    changes = await ledger.post(connection, state, state.generation, result)
    await matches.add_rating_changes(
        connection, match.number, dict.fromkeys(ids.values(), 0) | changes
    )
    if result.round is None and is_league and not match.void:
        sheet = ScoreSheet(await results.of_matches(connection, guild_id, [match.number]))
        moved = await _moved(connection, state, sheet)
        await matches.save_movements(connection, match.table_id, moved)


def _new_match(number: int, first: Result, excluded: set[int]) -> MatchRow:
    """Against excluded players alone it is practice, even if its table had not heard of them."""
    came = (each for each in first.participants if not (each.is_computer and each.left))
    sides = {each.side for each in came if each.user_id not in excluded}
    return MatchRow(
        *(first.guild_id, number, first.table_id, first.preset),
        scoring=first.scoring.value,
        wild_rank=first.wild_rank.value,
        demoted=bool(excluded) and len(sides) < 2,
    )


async def _moved(connection: Connection, state: LeagueState, sheet: ScoreSheet) -> list[Movement]:
    """Where a match's players stand now, against where they would stand without it."""
    if not sheet.rounds:
        return []
    last = sheet.rounds[-1]
    counted = sheet.counted_in(last.season)
    played = Counter(each.player for each in counted if each.player)
    won = Counter(each.player for each in counted if each.won and not each.left)
    scored = sheet.points_in(last.season)
    changes = await matches.rating_changes(connection, last.match, played)
    decider = await seasons.decider_of(connection, state, last.season)

    def key_before(player: int, now: Tally) -> int:
        then = Tally(
            Record(now.rounds.played - played[player], now.rounds.won - won[player]),
            points=now.points - scored[player],
            skill=replace(now.skill, mu=now.skill.mu - changes[player]),
        )
        return then.key(decider.by, decider)

    ranking = Ranking(connection, last.guild_id, last.season, decider.by)
    rows = await ranking.rows_of(played)
    before = {row.player: key_before(row.player, read_tally(row.tally)) for row in rows}
    places = await ranking.places([*before.values(), *(row.key for row in rows)])

    moved = []
    for player, user_id, name, key, saved in rows:
        tally, had = read_tally(saved), before[player]
        passed_since = sum((row.key > had) - (before[row.player] > had) for row in rows)
        was = places[had] - passed_since if tally.rounds.played > played[player] else None
        rating = (changes[player], tally.skill.rating, tally.skill.is_provisional)
        moved.append(Movement(player, user_id, name, *rating, places[key], was))
    return moved
