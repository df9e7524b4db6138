"""The same moves by slash command."""

import pytest

from bot.ui.commands.typed import read_cards
from bot.ui.i18n import LANGUAGES, words_in
from bot.ui.screens.parts import card_name
from engine.cards import DECK, cards
from tests.harness import buttons_of, said, text_of
from tests.play.staging import held_by, stage


@pytest.fixture
async def duel(world, ann, ben):
    await world.deal([ann, ben], twos="play-two", last_card="2")
    await stage(world, "2h qh 8s kc", "3h 3d 5s", pile="9h")


async def offered(world, player, option, typed="", **filled):
    choices = await player.member.autocomplete(
        world.channel, "eights play", option, typed, **filled
    )
    return [choice["value"] for choice in choices]


@pytest.mark.parametrize(
    "typed",
    ["qh", "QH", "Q♥", "Q♥️", "♥Q", "q ♡", " Queen of Hearts ", "queen heart", "Q-H",
     "Q♥ · Queen of Hearts"],
)  # fmt: skip
def test_cards_are_read_as_people_type_them(typed):
    assert read_cards(typed, words_in("en")) == cards("qh")


@pytest.mark.parametrize(
    ("language", "typed"), [("fr", "dame de coeur"), ("es", "Q corazon"), ("de", "Herz Dame")]
)
def test_cards_are_read_in_the_players_language(language, typed):
    assert read_cards(typed, words_in(language)) == cards("qh")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_spelling_is_taken_for_another_card(language):
    words = words_in(language)
    for card in DECK:
        spellings = [card.code, card.label, card_name(card, words), card_name(card, words_in("en"))]
        assert {read_cards(typed, words) for typed in spellings} == {(card,)}


async def test_play_answers_with_the_hand(world, duel, ann):
    assert "card_kc" in said(await ann.slash("play", card="queen of hearts"))
    assert await held_by(world, ann) == "2h kc 8s"


async def test_autocomplete_offers_only_what_is_legal(world, duel, ann, ben, cat):
    assert await offered(world, ann, "card") == ["2h", "qh", "8s"]
    assert await offered(world, ann, "card", "que") == ["qh"]
    assert await offered(world, ann, "suit", card="8s") == ["h", "c", "d", "s"]
    assert await offered(world, ann, "suit", card="qh") == []
    assert await offered(world, ben, "card") == await offered(world, cat, "card") == []


async def test_an_eight_without_a_suit_opens_the_suit_buttons(world, duel, ann):
    assert "Back" in buttons_of((await ann.slash("play", card="8s")).response)
    await ann.slash("play", card="8s", suit="Clubs")
    assert "chose **Clubs**" in text_of(world.table_message())


async def test_a_pair_a_call_and_a_draw(world, duel, ann, ben):
    await ann.slash("play", card="2h")
    assert await offered(world, ben, "then", card="3h") == ["3d"]
    await ben.slash("last-card")
    await ben.slash("play", card="3h", then="3d")
    assert await held_by(world, ben) == "5s"
    await ann.slash("draw")
    assert await held_by(world, ann) == "qh 2c kc 8s"


async def test_pass(world, duel, ann, ben):
    assert "only when" in said(await ann.slash("pass"))
    await stage(world, "kc", "3h", pile="9h", stock="")
    await ann.slash("pass")
    assert await world.to_play() is ben


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"card": "**zz @everyone"}, r"read “\*\*zz \@everyone” as a card"),
        ({"card": "8s", "suit": "stars"}, "“stars” as a suit"),
        ({"card": "ah"}, "do not hold"),
        ({"card": "kc"}, "does not fit"),
        ({"card": "qh", "suit": "clubs"}, "does not name a suit"),
        ({"card": "qh", "then": "2h"}, "one card at a time"),
    ],
)
async def test_a_bad_play_is_refused_with_its_cause(world, duel, ann, options, reason):
    before = await world.table()
    assert reason in said(await ann.slash("play", **options))
    assert await world.table() == before


async def test_in_a_dm_the_command_finds_the_table_that_is_waiting(world, duel, ann, ben):
    first = world.table_id
    await world.deal([ann, ben], channel=world.guild.create_text_channel("second"))
    await stage(world, "qh 5d", "3h", pile="9h")
    assert "several tables" in said(await ann.slash_in_dm("play", card="qh"))
    await ann.press(ann.dm_hand, "Q♥")
    await ann.slash_in_dm("play", card="qh")
    assert await world.to_play(first) is ben
