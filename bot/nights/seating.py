"""Who sits with whom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, permutations, product

_REACH = 3  # how many tables away from their standing someone is moved in one swap


def table_sizes(players: int, most: int) -> list[int]:
    """As even as can be. Nobody sits alone, so an odd field in pairs has one table of three."""
    tables = max(1, min(-(-players // most), players // 2))
    size, larger = divmod(players, tables)
    return [size + (table < larger) for table in range(tables)]


def default_stages(players: int) -> int:
    return 1 if players < 7 else 2 if players < 12 else 3


def finalists(players: int, table_size: int) -> int:
    """A table's worth, but no more than half of a small field."""
    return min(table_size, max(2, -(-players // 2)))


def seat(
    ranked: Sequence[int], most: int, earlier: Iterable[Sequence[int]]
) -> list[tuple[int, ...]]:
    """Fill tables in order of standing, then swap neighbours while that saves repeat meetings."""
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    queue = iter(ranked)
    tables = [list(islice(queue, size)) for size in table_sizes(len(ranked), most)]
    gaps = range(1, _REACH + 1)
    pairs = [pair for gap in gaps for pair in zip(tables, tables[gap:], strict=False)]
    while sum(_swap(upper, lower, met) for upper, lower in pairs):
        pass
    return [tuple(table) for table in tables]


def _swap(upper: list[int], lower: list[int], met: Counter[tuple[int, int]]) -> bool:
    """Make the swap that saves most. Of equals, take the two who are nearest in standing."""

    def repeats(player: int, table: list[int]) -> int:
        return sum(met.get((player, other), 0) for other in table)

    down = {player: repeats(player, upper) - repeats(player, lower) for player in upper}
    up = {player: repeats(player, lower) - repeats(player, upper) for player in lower}

    def saved(pair: tuple[int, int]) -> int:
        return down[pair[0]] + up[pair[1]] + 2 * met.get(pair, 0)

    high, low = best = max(product(reversed(upper), lower), key=saved)
    if saved(best) <= 0:
        return False
    upper[upper.index(high)], lower[lower.index(low)] = low, high
    return True
