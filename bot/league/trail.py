"""The course of a rating, kept short however long the career."""

from msgspec import Struct

_BITS = 6  # a trail keeps at most 64 points


class Point(Struct, frozen=True, array_like=True, gc=False):
    rounds: int
    at: int
    rating: int


def extended(trail: list[Point], latest: Point) -> list[Point]:
    """The latest point, after evenly spaced ones from further back."""
    stride = 1 << max(0, (latest.rounds - 1).bit_length() - _BITS)
    kept = trail if stride == 1 else [point for point in trail if point.rounds % stride == 0]
    return [*kept, latest]
