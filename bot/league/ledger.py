"""Adding results to tallies and head-to-head. A new result and a recount both go through here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import permutations

from bot.league import ratings, seasons
from bot.league.ratings import Skill
from bot.league.tally import ALL_TIME, BY_POINTS, Decider, Tally, read_tally
from bot.storage.database import Connection
from bot.storage.league import players, rivals, standings
from bot.storage.league.leagues import LeagueState
from bot.storage.league.rivals import Meetings
from bot.storage.league.standings import Standing
from bot.storage.results import PRACTICE, Participant, Result

Rate = Callable[[Sequence[Participant], Sequence[Skill]], list[Skill]]


class Ledger:
    def __init__(self, rate: Rate = ratings.rate) -> None:
        self.tallies: dict[tuple[int, int], Tally] = defaultdict(Tally)  # by player and board
        self._ahead: Counter[tuple[int, int]] = Counter()
        self._rate = rate

    def add(self, result: Result) -> dict[int, int]:
        """Count a result, and return how far it moved each rating."""
        is_rated = result.is_league and result.round is not None
        skills = self._skills_after(result) if is_rated else None
        moved = {}
        for seat, each in enumerate(result.participants):
            if each.player is None or not result.counts_for(each):
                continue
            tallies = [self.tallies[each.player, board] for board in _boards(result)]
            for tally in tallies:
                if result.round is None:
                    tally.matches.add(bool(each.won))
                else:
                    tally.add_round(result.counts and bool(each.won), result.counts * each.points)
            career = tallies[-1]
            if skills:
                moved[each.player] = skills[seat].rating - career.skill.rating
                career.move_to(skills[seat], int(result.at))
            tallies[0].skill = career.skill
        if is_rated and result.counts:
            self._ahead.update(
                (one.player, other.player)
                for one, other in permutations(result.participants, 2)
                if one.player and other.player
                if one.side != other.side and one.place < other.place
            )
        return moved

    def standings(
        self, deciders: Mapping[int, Decider], excluded: Collection[int]
    ) -> Iterator[Standing]:
        """Excluded players go on being counted, out of sight, so that it can be undone."""
        for (player, board), tally in self.tallies.items():
            shown_on = -board if player in excluded else board
            yield tally.standing(player, shown_on, deciders.get(board, BY_POINTS))

    def meetings(self) -> Iterator[Meetings]:
        """Each pair from both sides."""
        for (one, other), ahead in self._ahead.items():
            behind = self._ahead[other, one]
            yield Meetings(one, other, ahead, behind)
            if not behind:
                yield Meetings(other, one, 0, ahead)

    def _skills_after(self, result: Result) -> list[Skill]:
        # A computer, or someone erased in mid-round, is rated as an average player.
        careers = [self.tallies.get((each.player or 0, ALL_TIME)) for each in result.participants]
        before = [career.skill if career else Skill() for career in careers]
        rate = self._rate if result.counts else ratings.rate_leavers
        # Nobody gains by beating a side that only a stand-in ever played.
        sides = {each.side for each in result.participants if not (each.is_computer and each.left)}
        seats = [seat for seat, each in enumerate(result.participants) if each.side in sides]
        if len(sides) < 2:
            return before
        after = rate(
            [result.participants[seat] for seat in seats], [before[seat] for seat in seats]
        )
        rated = dict(zip(seats, after, strict=True))
        return [rated.get(seat, skill) for seat, skill in enumerate(before)]


async def post(
    connection: Connection, state: LeagueState, generation: int, result: Result
) -> dict[int, int]:
    """Add a result to the saved standings, and return how far it moved each rating."""
    if result.void:
        return {}
    ledger, ids = Ledger(), [each.player for each in result.participants if each.player]
    excluded = (
        await players.excluded(connection, state.guild_id, ids) if state.has_exclusions else ()
    )
    boards = [board * sign for board in _boards(result) for sign in (1, -1)]
    for (player, board), tally in (
        await standings.load(connection, generation, ids, boards)
    ).items():
        ledger.tallies[player, abs(board)] = read_tally(tally)
    moved = ledger.add(result)
    deciders = {result.season: await seasons.decider_of(connection, state, result.season)}
    rows = ledger.standings(deciders, excluded)
    await standings.save(connection, result.guild_id, generation, rows)
    await rivals.add_meetings(connection, result.guild_id, generation, ledger.meetings())
    return moved


def _boards(result: Result) -> tuple[int, ...]:
    return (result.season, ALL_TIME) if result.is_league else (PRACTICE,)
