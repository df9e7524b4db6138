"""A person's record against the computer players, in DMs and in servers alike."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.league.history import PAGE_MATCHES, RecentMatches, ScoreSheet
from bot.league.refusals import LeagueRefusal
from bot.league.tally import Record
from bot.refusal import Refused
from bot.storage.database import Connection, Database
from bot.storage.league import results, solo
from bot.storage.league.solo import MatchRow, RecordRow
from bot.storage.results import IN_DM, Participant, Result
from engine.players.cast import Character

DAYS_OF_MATCHES = 90
DAYS_OF_RECORD = 365  # from the latest result
OVERALL = ""  # in place of an opponent's name

_DAY = 24 * 3600
_ROUNDS_TO_MOVE_UP, _MATCHES_TO_MOVE_UP = 5, 3  # won in a row


class SoloTally(Struct, array_like=True, gc=False):
    """Saved as an array: add fields only at the end."""

    rounds: Record = msgspec.field(default_factory=Record)
    matches: Record = msgspec.field(default_factory=Record)
    best_round: int = 0


SoloRecord = dict[str, SoloTally]  # by opponent, the one met last coming last

_read_record = msgspec.msgpack.Decoder(SoloRecord).decode
_read_results = msgspec.msgpack.Decoder(list[Result]).decode


def next_opponent(record: SoloRecord) -> tuple[Character, Character] | None:
    """Whom they keep beating, and who is next in strength, if they have not moved on already."""
    cast = list(Character)
    met = [name for name in record if name != OVERALL]
    if not met or met[-1] == cast[-1]:
        return None
    latest, tally = Character(met[-1]), record[met[-1]]
    if tally.rounds.streak >= _ROUNDS_TO_MOVE_UP or tally.matches.streak >= _MATCHES_TO_MOVE_UP:
        return latest, cast[cast.index(latest) + 1]
    return None


async def record(connection: Connection, result: Result) -> None:
    computers = [each for each in result.participants if each.is_computer and not each.left]
    for person in result.participants:
        opponents = [each for each in computers if each.side != person.side]
        if person.user_id and opponents:
            await _record_for(connection, person.user_id, result, person, opponents)


async def _record_for(
    connection: Connection,
    user_id: int,
    result: Result,
    person: Participant,
    opponents: list[Participant],
) -> None:
    saved = await solo.record_of(connection, user_id)
    tallies = _read_record(saved.record) if saved else {}
    if result.counts_for(person):
        for name, beaten in _beaten(person, opponents).items():
            tally = tallies[name] = tallies.pop(name, SoloTally())
            (tally.rounds if result.round else tally.matches).add(beaten and not person.left)
            tally.best_round = max(tally.best_round, person.points * result.counts)

    count = saved.matches if saved else 0
    match = await solo.match_of(connection, user_id, table_id=result.table_id)
    match = match or MatchRow(user_id, count + 1, result.table_id, result.guild_id or None, 0, None)
    if result.guild_id == IN_DM:
        earlier = _read_results(match.results) if match.results else []
        match = match._replace(results=msgspec.msgpack.encode([*earlier, result]))
    row = RecordRow(user_id, result.at, max(count, match.number), msgspec.msgpack.encode(tallies))
    await solo.save(connection, row, match._replace(at=result.at))


def _beaten(person: Participant, opponents: list[Participant]) -> dict[str, bool]:
    """Whether they won, and whether they placed above each character, the strongest last."""
    beaten = {OVERALL: bool(person.won)}
    for character in Character:
        if places := [each.place for each in opponents if each.name.startswith(character)]:
            beaten[character.value] = person.place < min(places)
    return beaten


class Solo:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def record_of(self, user_id: int) -> SoloRecord:
        async with self._database.read() as connection:
            saved = await solo.record_of(connection, user_id)
        return _read_record(saved.record) if saved else {}

    async def recent(self, user_id: int, page: int = 0) -> RecentMatches:
        async with self._database.read() as connection:
            rows = await solo.matches_of(connection, user_id, page * PAGE_MATCHES, PAGE_MATCHES + 1)
        sheets = [await self._sheet(row) for row in rows[:PAGE_MATCHES]]
        return RecentMatches([each for each in sheets if each], page, len(rows) > PAGE_MATCHES)

    async def sheet(self, user_id: int, number: int) -> ScoreSheet:
        async with self._database.read() as connection:
            row = await solo.match_of(connection, user_id, number=number)
        if sheet := row and await self._sheet(row):
            return sheet
        raise Refused(LeagueRefusal.NO_SOLO_MATCH, match=str(number))

    async def discard_old(self, now: float) -> None:
        await solo.discard(
            self._database, now - DAYS_OF_MATCHES * _DAY, now - DAYS_OF_RECORD * _DAY
        )

    async def _sheet(self, row: MatchRow) -> ScoreSheet | None:
        """None while the match's server is being erased."""
        if row.results:
            found = _read_results(row.results)
        else:
            found = await results.of_table(self._database, row.table_id)
        numbered = [replace(result, match=row.number, void=False) for result in found]
        return ScoreSheet(numbered) if found else None
