"""A rating over the rounds played, as a picture."""

import io
from collections.abc import Sequence

from bot.league.ratings import START
from bot.league.trail import Point

_WIDTH, _HEIGHT = 720, 400
_LEFT, _TOP, _RIGHT, _BOTTOM = 108, 72, _WIDTH - 56, _HEIGHT - 96  # of the plot
_TEXT_SIZE = 32  # a phone shows the picture at a third of its size
_SMOOTHING = 2  # Pillow's lines are jagged, so the curve is drawn larger and then reduced
# The picture brings its own background, so it reads the same on every theme.
_PAPER, _INK, _GRID, _LINE = "#1e1f22", "#dbdee1", "#3f4147", "#f1c40f"


def draw(trail: Sequence[Point], x_label: str, y_label: str) -> bytes:
    """The labels must be ASCII, as Pillow's own font has no accented letters."""
    from PIL import Image, ImageDraw, ImageFont  # not kept in memory until a chart is wanted

    points = [(0, START), *((point.rounds, point.rating) for point in trail)]
    played, ratings = points[-1][0], [rating for _, rating in points]
    step = _step(max(ratings) - min(ratings))
    low, high = min(ratings) // step * step, (max(ratings) // step + 1) * step

    def x(rounds: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * rounds / played

    def y(rating: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - low) / (high - low)

    picture = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(_TEXT_SIZE)
    pen.text((20, 14), y_label, _INK, font)
    pen.text(((_LEFT + _RIGHT) / 2, _HEIGHT - 14), x_label, _INK, font, "md")
    for rating in range(low, high + 1, step):
        pen.line((_LEFT, y(rating), _RIGHT, y(rating)), _GRID, 2)
        pen.text((_LEFT - 14, y(rating)), str(rating), _INK, font, "rm")
    for rounds in range(0, played + 1, _step(played)):
        pen.text((x(rounds), _BOTTOM + 14), str(rounds), _INK, font, "mt")

    curve = Image.new("L", (_WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING))
    path = [(x(rounds) * _SMOOTHING, y(rating) * _SMOOTHING) for rounds, rating in points]
    curve_pen = ImageDraw.Draw(curve)
    curve_pen.line(path, 255, 5 * _SMOOTHING, joint="curve")
    curve_pen.circle(path[-1], 9 * _SMOOTHING, 255)
    picture.paste(_LINE, mask=curve.reduce(_SMOOTHING))

    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _step(span: int) -> int:
    """A round distance between an axis's numbers, which gives it about four."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= 4 * step))
