"""The cards as 128 × 128 PNG emojis, laid out to be read at 22 pixels on any theme."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.ui.art.pen import SIZE, Box, fill, rounded, stroke
from bot.ui.art.shapes import CROWNS, PIPS, RANKS, SPARKLE
from engine.cards import Card, Suit


class Paper(NamedTuple):
    edge: str
    top: str
    bottom: str


WHITE = Paper(edge="#858c9a", top="#ffffff", bottom="#f1efe9")
GOLD = Paper(edge="#b57d0c", top="#ffefa6", bottom="#ffc940")
RED, BLACK, GILT = "#d4122c", "#15171f", "#dfa013"
INKS = {Suit.HEARTS: RED, Suit.DIAMONDS: RED, Suit.CLUBS: BLACK, Suit.SPADES: BLACK}

CARD, CORNER, EDGE = Box(6, 0, 116, 128), 15, 2.5
DISC = Box(0, 0, SIZE, SIZE)
RANK, RANK_WEIGHT = Box(21.5, 16, 32, 44), 12
PIP = Box(58, 65, 55, 55)


def draw_card(card: Card) -> bytes:
    picture = _sheet(GOLD if card.is_eight else WHITE, CARD, CORNER).copy()
    picture.paste(INKS[card.suit], mask=stroke(RANKS[card.rank], RANK, RANK_WEIGHT))
    picture.paste(INKS[card.suit], mask=fill(PIPS[card.suit], PIP))
    if card.is_eight:
        for box in Box(78, 12, 32, 36), Box(19, 88, 24, 27):
            picture.paste(WHITE.top, mask=fill(SPARKLE, box))
    elif card.rank in CROWNS:
        picture.paste(GILT, mask=fill(CROWNS[card.rank], Box(81, 13, 30, 27)))
    return _png(picture)


def draw_suit(suit: Suit) -> bytes:
    """A pip on a light disc, because a bare black one is lost on the dark theme."""
    picture = _sheet(WHITE, DISC, SIZE / 2).copy()
    # Each pip sits by its weight: a heart's is high, a club's and a spade's low.
    top = {Suit.HEARTS: 27, Suit.DIAMONDS: 21}.get(suit, 17)
    picture.paste(INKS[suit], mask=fill(PIPS[suit], Box(21, top, 86, 86)))
    return _png(picture)


@cache
def _sheet(paper: Paper, box: Box, corner: float) -> Image.Image:
    """Blank paper. Its clear surround has the edge's colour, so scaling leaves no dark fringe."""
    sheet = Image.new("RGB", (SIZE, SIZE), paper.edge)
    sheet.paste(_shading(paper), mask=rounded(box, corner, inset=EDGE))
    sheet.putalpha(rounded(box, corner))
    return sheet


def _shading(paper: Paper) -> Image.Image:
    ramp = Image.linear_gradient("L").resize((SIZE, SIZE))
    return ImageOps.colorize(ramp, paper.top, paper.bottom)


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
