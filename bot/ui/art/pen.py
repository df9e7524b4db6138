"""Smooth shapes from SVG-style paths, as masks that ink is poured through."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

SIZE = 128
# Pillow draws hard edges, so masks are drawn large and averaged down.
ZOOM = 4
CURVE_STEPS = 16


class Box(NamedTuple):
    """Where a path's 100 × 100 grid lands on the picture."""

    left: float
    top: float
    width: float
    height: float


@cache
def fill(path: str, box: Box) -> Image.Image:
    """The area inside a path."""
    mask, draw = _blank()
    for line in _lines(path, box):
        draw.polygon(line, fill=255)
    return mask.reduce(ZOOM)


@cache
def stroke(path: str, box: Box, weight: float) -> Image.Image:
    """The mark of a round pen that follows a path."""
    mask, draw = _blank()
    for line in _lines(path, box):
        draw.line(line, fill=255, width=round(weight * ZOOM))
        for point in line:
            draw.circle(point, weight * ZOOM / 2 - 0.5, fill=255)
    return mask.reduce(ZOOM)


@cache
def rounded(box: Box, radius: float, inset: float = 0) -> Image.Image:
    """A rectangle with round corners, shrunk by `inset` on every side."""
    mask, draw = _blank()
    left, top = (box.left + inset) * ZOOM, (box.top + inset) * ZOOM
    right, bottom = (box.left + box.width - inset) * ZOOM, (box.top + box.height - inset) * ZOOM
    draw.rounded_rectangle((left, top, right - 1, bottom - 1), (radius - inset) * ZOOM, fill=255)
    return mask.reduce(ZOOM)


def _blank() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    mask = Image.new("L", (SIZE * ZOOM, SIZE * ZOOM))
    return mask, ImageDraw.Draw(mask)


def _lines(path: str, box: Box) -> Iterator[list[tuple[float, float]]]:
    """Flatten a path of M (move), L (line) and C (cubic curve) into one polyline per M."""
    for part in path.split("M")[1:]:
        line: list[complex] = []
        for command, pairs in re.findall(r"([LC])([^LC]+)", "L" + part):
            points = [complex(*map(float, pair.split(","))) for pair in pairs.split()]
            line += _curve(line[-1], *points) if command == "C" else points
        yield [
            (
                (box.left + point.real * box.width / 100) * ZOOM,
                (box.top + point.imag * box.height / 100) * ZOOM,
            )
            for point in line
        ]


def _curve(start: complex, leave: complex, arrive: complex, end: complex) -> list[complex]:
    steps = (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
    return [
        (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * leave + t * arrive) + t**3 * end
        for t in steps
    ]
