"""Writing a table's results into the league, inside the transaction of the move."""

from bot.league import ledger, seasons
from bot.storage.database import Connection
from bot.storage.league import entries, leagues, matches, players
from bot.storage.league.entries import NOBODY, PRACTICE, Entry, Finish, Placing, Round, Who
from bot.storage.league.matches import Match
from bot.storage.results import PlayerResult, Results, SeatResult
from engine.rules import preset_of


async def record(connection: Connection, results: Results) -> None:
    guild_id = results.guild_id
    state = await seasons.current(connection, guild_id, results.at)
    season = PRACTICE
    if results.is_league:
        season = await seasons.season_at(connection, state, results.at)
    entry = await _entry(connection, results, season)

    match = await matches.at_table(connection, results.table_id)
    if match is None:
        state.matches += 1
        match = Match(guild_id, state.matches, results.table_id, preset_of(results.rules))
    state.entries += 1
    state.played |= season == state.season
    match.last_entry = state.entries
    match.rounds += entry.round is not None
    await leagues.save(connection, state)
    await matches.save(connection, match)
    await entries.append(connection, guild_id, state.entries, match.number, entry)

    moved = dict.fromkeys(entry.people, 0)
    if not match.void:
        moved |= await ledger.post(connection, guild_id, state.generation, entry)
        await players.add_meetings(connection, ledger.meetings([entry]))
    await matches.add_rating_changes(connection, match.number, moved)


async def _entry(connection: Connection, results: Results, season: int) -> Entry:
    played, ended = results.round, results.match
    everyone: list[SeatResult | PlayerResult] = [*(played.seats if played else ()), *(ended or ())]
    names = {person.user_id: person.name for person in everyone if person.user_id}
    ids = await players.enrol(connection, results.guild_id, names)

    def who(person: SeatResult | PlayerResult) -> Who:
        if person.is_computer:
            return person.name
        return ids[person.user_id] if person.user_id else NOBODY

    def placing(seat: SeatResult) -> Placing:
        return Placing(
            who(seat), seat.side, seat.place, seat.won, seat.points, seat.score, seat.left
        )

    return Entry(
        int(results.at),
        season,
        Round(played.number, played.ending, tuple(map(placing, played.seats))) if played else None,
        None if ended is None else tuple(Finish(who(person), person.won) for person in ended),
    )
