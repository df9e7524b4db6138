"""Adding results to tallies. A new result and a recount both go through here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations

from bot.league import ratings
from bot.league.ratings import Skill
from bot.league.tally import ALL_TIME, Tally, read_tally
from bot.storage.database import Connection
from bot.storage.league import standings
from bot.storage.league.entries import PRACTICE, Entry, Placing, Who
from bot.storage.league.standings import Standing

Rate = Callable[[Sequence[Placing], Sequence[Skill]], list[Skill]]


class Ledger:
    def __init__(self, rate: Rate = ratings.rate) -> None:
        self.tallies: dict[tuple[int, int], Tally] = defaultdict(Tally)  # by player and board
        self._rate = rate

    def add(self, entry: Entry) -> dict[int, int]:
        """Count a result, and return how far it moved each rating."""
        careers: dict[Who, Tally] = {}
        counted: dict[Who, list[Tally]] = {}
        for player in _counted_in(entry):
            counted[player] = [self.tallies[player, board] for board in _boards(entry)]
            careers[player] = counted[player][-1]
        seats = entry.seats
        for seat in seats:
            for tally in counted.get(seat.who, ()):
                tally.add_round(seat)
        for finish in entry.finishes or ():
            if finish.won is not None:
                for tally in counted.get(finish.who, ()):
                    tally.matches.add(finish.won)
        moved = {}
        if seats and entry.season != PRACTICE:
            # A stand-in, or someone forgotten in mid-round, counts as an average player.
            before = [careers[seat.who].skill if seat.who in careers else Skill() for seat in seats]
            for seat, old, new in zip(seats, before, self._rate(seats, before), strict=True):
                if seat.who in careers:
                    careers[seat.who].move_to(new, entry.at)
                    moved[int(seat.who)] = new.rating - old.rating
        for who, tallies in counted.items():
            tallies[0].skill = careers[who].skill
        return moved

    def standings(self) -> Iterator[Standing]:
        return (tally.standing(*key) for key, tally in self.tallies.items())


async def post(
    connection: Connection, guild_id: int, generation: int, entry: Entry
) -> dict[int, int]:
    """Add a result to the saved standings, and return how far it moved each rating."""
    ledger = Ledger()
    saved = await standings.load(connection, generation, _counted_in(entry), _boards(entry))
    ledger.tallies.update((key, read_tally(tally)) for key, tally in saved.items())
    moved = ledger.add(entry)
    await standings.save(connection, guild_id, generation, ledger.standings())
    return moved


def meetings(entries: Iterable[Entry]) -> Counter[tuple[int, int]]:
    """For each pair of opponents, the league rounds in which the first placed above the second."""
    ahead: Counter[tuple[int, int]] = Counter()
    for entry in entries:
        if entry.season != PRACTICE:
            people = entry.people
            seats = [seat for seat in entry.seats if seat.who in people]
            ahead.update(
                (int(one.who), int(other.who))
                for one, other in permutations(seats, 2)
                if one.side != other.side and one.place < other.place
            )
    return ahead


def _boards(entry: Entry) -> tuple[int, ...]:
    return (PRACTICE,) if entry.season == PRACTICE else (entry.season, ALL_TIME)


def _counted_in(entry: Entry) -> list[int]:
    """A match that is called off between rounds puts nobody on a board, except its leavers."""
    seated = {seat.who for seat in entry.seats}
    decided = {finish.who for finish in entry.finishes or () if finish.won is not None}
    return [player for player in entry.people if player in seated or player in decided]
