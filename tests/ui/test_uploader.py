"""The card art is uploaded once, and the game does without it until then."""

from bot.ui.art.faces import NAMES
from tests.harness import text_of


def uploads(world):
    calls = world.env.http_requests
    return [call.json["name"] for call in calls if call.method == "POST" and "emojis" in call.path]


async def test_a_restart_uploads_nothing(world):
    await world.restart()
    assert sorted(uploads(world)) == sorted(NAMES.values())
    assert world.bot.art.faces.has_art


async def test_cards_are_text_until_the_art_is_there(world, ann, ben):
    world.env.backend.application_emojis.popitem()
    world.env.inject_error("POST", "/applications/*/emojis", status=503)
    await world.restart()
    await world.deal([ann, ben])
    assert "<:" not in text_of(ann.dm_hand)
    await world.wait(10)
    assert "<:card_" in text_of((await ann.slash("hand")).response)
    assert len(uploads(world)) == len(NAMES) + 2
