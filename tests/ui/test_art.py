import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.ui.art.cards import PIP, RANK, RANK_WEIGHT, draw
from bot.ui.art.catalogue import BADGE_QUARTER, Paper, Picture
from bot.ui.art.faces import NAMES
from bot.ui.art.pen import fill, stroke
from bot.ui.art.shapes import PIPS, RANKS
from engine.cards import DECK, SUITS, Card, Rank, Suit

DARK, LIGHT = "#313338", "#ffffff"


@pytest.fixture(scope="module", params=[Paper.WHITE, Paper.GOLD])
def pack(request):
    return {face: draw(Picture(face, request.param)) for face in (*DECK, *SUITS)}


def inline(png, theme):
    """The picture in a line of text, to someone who sees no colour."""
    small = Image.open(BytesIO(png)).resize((22, 22), Image.Resampling.LANCZOS)
    return Image.alpha_composite(Image.new("RGBA", small.size, theme), small).convert("L")


def pixels_apart(one, other):
    return sum(ImageChops.difference(one, other).histogram()[64:])


def test_every_picture_is_a_valid_emoji_named_for_its_card():
    assert len(set(NAMES.values())) == len(NAMES) <= 2000
    for wanted, name in NAMES.items():
        assert re.fullmatch(r"\w{2,32}", name)
        if isinstance(wanted.face, Card):
            assert name.startswith(f"card_{wanted.face.code}_")
        picture = Image.open(BytesIO(draw(wanted)))
        assert picture.format == "PNG"
        assert picture.width == picture.height <= 128


def test_the_badges_quarter_is_the_same_in_both_decks():
    for card in DECK:
        quarter = Picture(card, quarter=BADGE_QUARTER)
        assert draw(quarter) == draw(quarter._replace(four_colours=True)), card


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
