from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.ui.art.cards import PIP, RANK, RANK_WEIGHT, draw_card, draw_suit
from bot.ui.art.pen import fill, stroke
from bot.ui.art.shapes import PIPS, RANKS
from engine.cards import Card, Rank, Suit

DARK, LIGHT = "#313338", "#ffffff"


@pytest.fixture(scope="module")
def pack():
    return {card.label: draw_card(card) for card in Card} | {
        suit.sign: draw_suit(suit) for suit in Suit
    }


def inline(png, theme):
    """The picture in a line of text, to someone who sees no colour."""
    small = Image.open(BytesIO(png)).resize((22, 22), Image.Resampling.LANCZOS)
    return Image.alpha_composite(Image.new("RGBA", small.size, theme), small).convert("L")


def pixels_apart(one, other):
    return sum(ImageChops.difference(one, other).histogram()[64:])


def test_every_picture_is_a_valid_emoji(pack):
    for png in pack.values():
        picture = Image.open(BytesIO(png))
        assert (picture.format, picture.size) == ("PNG", (128, 128))
        assert picture.getchannel("A").getpixel((0, 0)) == 0
        assert len(png) < 256 * 1024


@pytest.mark.parametrize("theme", [DARK, LIGHT])
def test_pictures_stand_out_and_differ_at_inline_size_without_colour(pack, theme):
    seen = {name: inline(png, theme) for name, png in pack.items()}
    background = Image.new("RGB", (22, 22), theme).convert("L")
    for name, picture in seen.items():
        assert pixels_apart(picture, background) >= 50, name
    for one, other in combinations(seen, 2):
        assert pixels_apart(seen[one], seen[other]) >= 8, (one, other)


@pytest.mark.parametrize("rank", Rank)
def test_a_rank_keeps_clear_of_every_pip(rank):
    with_margin = stroke(RANKS[rank], RANK, RANK_WEIGHT + 4)
    for suit in Suit:
        assert ImageChops.darker(with_margin, fill(PIPS[suit], PIP)).getbbox() is None, suit
