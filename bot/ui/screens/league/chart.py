"""A rating over time, as a picture. It is drawn in a worker, which alone imports matplotlib."""

import io
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime

from bot.league.trail import Point

# The picture brings its own background, so it reads the same on every theme.
_PAPER, _INK, _GRID, _LINE = "#1e1f22", "#dbdee1", "#3f4147", "#f1c40f"


async def draw(trail: Sequence[Point], start: int) -> AsyncIterator[bytes]:
    """Time runs by rounds played, as a league's evenings would otherwise be vertical lines."""
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    points = [Point(0, trail[0].at, start), *trail]
    last = points[-1]
    with matplotlib.rc_context({"text.parse_math": False, "font.size": 17}):
        figure = Figure(figsize=(6, 3.2), dpi=140, facecolor=_PAPER, layout="constrained")
        axes = figure.add_subplot(facecolor=_PAPER)
        axes.axhline(start, color=_INK, linewidth=1, linestyle=":")
        axes.plot([p.rounds for p in points], [p.rating for p in points], color=_LINE, linewidth=3)
        axes.plot(last.rounds, last.rating, "o", color=_LINE, markersize=9)
        axes.set_xticks(*zip(*_dates(points).items(), strict=True))
        labels = axes.get_xticklabels()
        labels[0].set_horizontalalignment("left")
        labels[-1].set_horizontalalignment("right")
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
        axes.ticklabel_format(axis="y", useOffset=False)
        axes.tick_params(colors=_INK, length=0, pad=8)
        axes.margins(0.03, 0.12)
        axes.grid(axis="y", color=_GRID)
        axes.spines[:].set_visible(False)
        picture = io.BytesIO()
        figure.savefig(picture, format="png")
    yield picture.getvalue()


def _dates(points: Sequence[Point]) -> dict[int, str]:
    """Labels for both ends, and for the middle when it has room and falls on another day."""

    def day(point: Point) -> str:
        return f"{datetime.fromtimestamp(point.at, UTC):%Y-%m-%d}"

    first, last = points[0], points[-1]
    middle = min(points, key=lambda point: abs(point.rounds - last.rounds / 2))
    wanted = len(points) > 8 and day(middle) not in (day(first), day(last))
    return {p.rounds: day(p) for p in ((first, middle, last) if wanted else (first, last))}
