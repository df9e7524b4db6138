"""The rating chart."""

import io

import pytest
from PIL import Image, ImageFont

from bot.league.trail import Point
from bot.ui.i18n import LANGUAGES, words_in
from bot.ui.screens.league import chart

GOLD = (0xF1, 0xC4, 0x0F)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_letter_of_the_labels(language):
    font, words = ImageFont.load_default(20), words_in(language)
    missing = bytes(font.getmask("\U0010ffff"))
    assert bytes(font.getmask("中")) == missing
    for letter in words("chart-rating") + words("chart-rounds"):
        assert bytes(font.getmask(letter)) != missing, letter


@pytest.mark.parametrize(("rounds", "rating"), [(1, 1009), (1, 1000), (70, 880), (999_999, 1700)])
def test_the_line_spans_the_picture_and_goes_the_way_the_rating_went(rounds, rating):
    picture = Image.open(io.BytesIO(chart.draw([Point(rounds, 0, rating)], "Rounds", "Rating")))
    width, height = picture.size
    line = [(x, y) for x in range(width) for y in range(height) if picture.getpixel((x, y)) == GOLD]
    (left, start), (right, end) = line[0], line[-1]
    assert 0 < left < width / 5 < width * 4 / 5 < right < width - 1
    assert (start - end > 50, end - start > 50) == (rating > 1000, rating < 1000)
