"""A podium, as a picture: for a season, or for a card night."""

import io
import unicodedata
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

_WIDTH, _HEIGHT = 1200, 800
_FLOOR, _STEP_WIDTH, _STEP_GAP = 760, 356, 14
_ZOOM = 2  # Pillow draws hard edges, so the picture is drawn larger and then reduced
_NAMES_A_STEP = 3
_SMALLEST_TEXT = 34  # a phone shows the picture at a quarter of its size
_FELT, _SHADE, _WHITE, _INK = "#1f8b4c", "#072b19", "#ffffff", "#2b2110"
# By place: its column, its height, its colour and that of its top.
_STEPS = {
    1: (0, 330, "#f1c40f", "#ffe680"),
    2: (-1, 250, "#c3cad4", "#eef1f5"),
    3: (1, 195, "#d98c4a", "#f2bd8d"),
}
_CROWN = ((-58, 0), (-72, -72), (-32, -40), (0, -92), (32, -40), (72, -72), (58, 0))
# Pillow's own font has only ASCII, so accents are drawn: lines, in hundredths of the text's size.
_ACCENTS: dict[str, Sequence[Sequence[tuple[int, int]]]] = {
    "\N{COMBINING ACUTE ACCENT}": [((-5, 0), (9, -14))],
    "\N{COMBINING GRAVE ACCENT}": [((5, 0), (-9, -14))],
    "\N{COMBINING CIRCUMFLEX ACCENT}": [((-12, 0), (0, -13), (12, 0))],
    "\N{COMBINING CARON}": [((-12, -13), (0, 0), (12, -13))],
    "\N{COMBINING TILDE}": [((-16, -2), (-7, -10), (7, -2), (16, -10))],
    "\N{COMBINING DIAERESIS}": [((-11, 0), (-11, -10)), ((11, 0), (11, -10))],
}
_CEDILLA, _HOOK = "\N{COMBINING CEDILLA}", ((2, 0), (7, 13), (-7, 21))


class Step(NamedTuple):
    place: int  # 1 to 3; players who are level share one
    name: str
    figure: str


def drawable(text: str) -> str:
    """The text without its emojis, or nothing if the font lacks one of its letters."""
    text = unicodedata.normalize("NFKD", text.replace("ß", "ss").replace("’", "'"))
    known = [c for c in text if " " <= c <= "~" or c in _ACCENTS or c == _CEDILLA]
    lacking = set(text) - set(known) - set("\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}")
    if any(unicodedata.category(letter)[0] in "LMN" for letter in lacking):
        return ""
    return " ".join("".join(known).split())


def draw(title: str, steps: Sequence[Step]) -> bytes:
    """A PNG. It blocks, and it leaves off names that it cannot draw: list them in the message."""
    canvas = _Canvas()
    confetti = Random(title)
    for _ in range(90):
        x, y = confetti.uniform(0, _WIDTH), confetti.uniform(0, _FLOOR)
        size, colour = confetti.uniform(5, 13), confetti.choice(["#f1c40f50", "#ffffff38"])
        canvas.shape(x, y, ((0, -size), (size * 0.7, 0), (0, size), (-size * 0.7, 0)), colour)
    canvas.write(_WIDTH / 2, 104, title, 80, _WIDTH - 100, _WHITE)
    for place in _STEPS:
        _draw_step(canvas, place, [step for step in steps if step.place == place])
    canvas.box(0, _FLOOR, _WIDTH, _HEIGHT, _SHADE, 0)
    file = io.BytesIO()
    canvas.picture.reduce(_ZOOM).save(file, "PNG", compress_level=1)
    return file.getvalue()


def _draw_step(canvas: "_Canvas", place: int, standing: Sequence[Step]) -> None:
    column, height, colour, edge = _STEPS[place]
    x, top = _WIDTH / 2 + column * (_STEP_WIDTH + _STEP_GAP), _FLOOR - height
    left, right, room = x - _STEP_WIDTH / 2, x + _STEP_WIDTH / 2, _STEP_WIDTH - 24
    canvas.box(left, top, right, _FLOOR + 20, edge, 18)
    canvas.box(left, top + 18, right, _FLOOR + 20, colour, 0)
    numeral = height * 0.52
    canvas.write(x, top + 30 + numeral * 0.8, str(place), numeral, room, _INK)
    if not standing:
        return
    canvas.write(x, _FLOOR - 26, standing[0].figure, 46, room, _INK)

    names = [name for step in standing if (name := drawable(step.name))]
    if len(standing) > _NAMES_A_STEP:
        names = names[: _NAMES_A_STEP - 1]
    if names and len(names) < len(standing):
        names.append(f"+{len(standing) - len(names)}")
    size, baseline = 72 if len(names) == 1 else 50, top - 26.0
    for name in reversed(names):
        canvas.write(x, baseline, name, size, room, _WHITE)
        baseline -= size * 1.12
    if place == 1:
        canvas.shape(x, baseline - 10, _CROWN, colour)
        canvas.box(x - 58, baseline - 3, x + 58, baseline + 11, edge, 4)


class _Canvas:
    def __init__(self) -> None:
        from PIL import Image, ImageDraw, ImageOps  # not kept in memory until a picture is wanted

        glow = ImageOps.colorize(Image.radial_gradient("L"), _FELT, _SHADE)
        size = (_WIDTH * _ZOOM, _HEIGHT * _ZOOM)
        self.picture = glow.resize(size, Image.Resampling.NEAREST)
        self._pen = ImageDraw.Draw(self.picture, "RGBA")

    def box(
        self, left: float, top: float, right: float, end: float, fill: str, radius: int
    ) -> None:
        corners = [side * _ZOOM for side in (left, top, right, end)]
        self._pen.rounded_rectangle(corners, radius * _ZOOM, fill)

    def shape(self, x: float, y: float, points: Sequence[tuple[float, float]], fill: str) -> None:
        self._pen.polygon([((x + dx) * _ZOOM, (y + dy) * _ZOOM) for dx, dy in points], fill)

    def write(self, x: float, y: float, text: str, size: float, room: float, fill: str) -> None:
        """Centred on `x` with its baseline at `y`, and shrunk and then cut to fit."""
        from PIL import ImageFont

        def bare(text: str) -> str:
            return text.encode("ascii", "ignore").decode()

        text = drawable(text)
        width = ImageFont.load_default(size).getlength(bare(text))
        size = _ZOOM * max(_SMALLEST_TEXT, size * min(1, 0.98 * room / (width or 1)))
        font, weight = ImageFont.load_default(size), round(size / 55)
        while font.getlength(bare(text)) > room * _ZOOM:
            text = text.removesuffix("...")[:-1] + "..."
        left, y = x * _ZOOM - font.getlength(bare(text)) / 2, y * _ZOOM

        letters = ""
        for at, letter in enumerate(text):
            if letter.isascii():
                # The accent takes the place of an i's dot, so a short upright is drawn for it.
                is_dotless = letter == "i" and text[at + 1 : at + 2] in _ACCENTS
                letters += letter
                start = left + font.getlength(letters) - font.getlength(letter)
                middle = start + font.getlength(letter) / 2
                if is_dotless:
                    self._pen.line((middle, y, middle, y - size * 0.53), fill, round(size * 0.12))
                else:
                    self._pen.text((start, y), letter, fill, font, "ls", stroke_width=weight)
            elif letters:
                rise = 0 if letter == _CEDILLA else 0.82 if letters[-1].isupper() else 0.64
                for line in _ACCENTS.get(letter, [_HOOK]):
                    path = [(middle + a * size / 100, y + (b / 100 - rise) * size) for a, b in line]
                    self._pen.line(path, fill, round(size * 0.09), "curve")
