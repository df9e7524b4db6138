"""The cards as PNG emojis, laid out to be read at 22 pixels on any theme.

A large card is a small one cut in four, so nothing that matters lies across its middle.
"""

from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.ui.art.catalogue import Mark, Paper, Picture
from bot.ui.art.pen import SIZE, Box, fill, rounded, stroke
from bot.ui.art.shapes import CROWNS, PIPS, PLUS, RANKS, SPARKLE
from engine.cards import Card, Suit


class Tones(NamedTuple):
    edge: str
    top: str
    bottom: str


TONES = {
    Paper.WHITE: Tones(edge="#858c9a", top="#ffffff", bottom="#f1efe9"),
    Paper.GOLD: Tones(edge="#b57d0c", top="#ffefa6", bottom="#ffc940"),
    Paper.GREY: Tones(edge="#6d727d", top="#a9adb6", bottom="#a0a4ad"),
}
BACK = Tones(edge="#e9ebf0", top="#5865f2", bottom="#3c47c4")
RED, BLACK, GREEN, BLUE = "#d4122c", "#15171f", "#08752f", "#1253d6"
WHITE, GILT, BADGE_BLUE = "#ffffff", "#dfa013", "#5865f2"
INKS = {Suit.HEARTS: RED, Suit.DIAMONDS: RED, Suit.CLUBS: BLACK, Suit.SPADES: BLACK}
FOUR_INKS = INKS | {Suit.DIAMONDS: BLUE, Suit.CLUBS: GREEN}

CARD, CORNER, EDGE = Box(7, 0, 114, 128), 14, 2.5
DISC = Box(0, 0, SIZE, SIZE)
RANK, RANK_WEIGHT = Box(22, 14, 32, 42), 11.5
PIP = Box(65.5, 68, 51, 52)
BADGE = Box(16, 82, 36, 36)
SHRUNK = 108  # pixels: a card that cannot be played is smaller, for those who see no shades


def draw(picture: Picture) -> bytes:
    face, inks = picture.face, FOUR_INKS if picture.four_colours else INKS
    if isinstance(face, Mark):
        image = _back() if face is Mark.BACK else Image.new("RGBA", (SIZE, SIZE))
    elif isinstance(face, Suit):
        image = _suit(face, picture.paper, inks[face])
    else:
        image = _card(face, picture.paper, inks[face.suit], picture.is_new)
    if picture.quarter is not None:
        half = SIZE // 2
        top, left = (half * step for step in divmod(picture.quarter, 2))
        image = image.crop((left, top, left + half, top + half))
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


@lru_cache(maxsize=2)  # a card's quarters are drawn one after another
def _card(card: Card, paper: Paper, ink: str, is_new: bool) -> Image.Image:
    image = _sheet(TONES[paper], CARD, CORNER).copy()
    image.paste(ink, mask=stroke(RANKS[card.rank], RANK, RANK_WEIGHT))
    image.paste(ink, mask=fill(PIPS[card.suit], PIP))
    if paper is Paper.GOLD:
        image.paste(WHITE, mask=fill(SPARKLE, Box(80, 12, 32, 36)))
        image.paste(WHITE, mask=fill(SPARKLE, Box(22, 87, 24, 27)))
    elif card.rank in CROWNS:
        crown = fill(CROWNS[card.rank], Box(80, 14, 30, 27))
        image.paste(GILT if paper is Paper.WHITE else TONES[paper].edge, mask=crown)
    if is_new:
        image.paste(BADGE_BLUE, mask=rounded(BADGE, BADGE.width / 2))
        image.paste(WHITE, mask=stroke(PLUS, BADGE, 6))
    if paper is Paper.GREY:
        shrunk = image.resize((SHRUNK, SHRUNK), Image.Resampling.LANCZOS)
        return ImageOps.expand(shrunk, (SIZE - SHRUNK) // 2)
    return image


def _suit(suit: Suit, paper: Paper, ink: str) -> Image.Image:
    """A pip on a light disc, as a bare black one is lost on the dark theme, or on a wild card."""
    shape = (CARD, CORNER) if paper is Paper.GOLD else (DISC, SIZE / 2)
    image = _sheet(TONES[paper], *shape).copy()
    # Each pip sits by its weight: a heart's is high, a club's and a spade's low.
    top = {Suit.HEARTS: 27, Suit.DIAMONDS: 21}.get(suit, 17)
    image.paste(ink, mask=fill(PIPS[suit], Box(21, top, 86, 86)))
    return image


def _back() -> Image.Image:
    image = _sheet(BACK, CARD, CORNER).copy()
    image.paste(WHITE, mask=fill(SPARKLE, Box(32, 28, 64, 72)))
    return image


@cache
def _sheet(tones: Tones, box: Box, corner: float) -> Image.Image:
    """Blank paper. Its clear surround has the edge's colour, so scaling leaves no dark fringe."""
    ramp = Image.linear_gradient("L").resize((SIZE, SIZE))
    sheet = Image.new("RGB", (SIZE, SIZE), tones.edge)
    sheet.paste(ImageOps.colorize(ramp, tones.top, tones.bottom), mask=rounded(box, corner, EDGE))
    sheet.putalpha(rounded(box, corner))
    return sheet
