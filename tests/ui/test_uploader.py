"""The card art is uploaded once, and the game does without it until then."""

import re

import pytest
import simcord

from bot.app import create_bot
from bot.settings import Settings
from bot.storage.preferences import Person
from bot.ui.art.catalogue import STAGES, USUAL_STAGES
from bot.ui.art.faces import NAMES, Faces, Held
from engine.cards import DECK
from tests.harness import text_of


def uploads(world):
    calls = world.env.http_requests
    return [call.json["name"] for call in calls if call.method == "POST" and "emojis" in call.path]


def lose(world, *names):
    emojis = world.env.backend.application_emojis
    for emoji in [emoji for emoji in emojis.values() if emoji.name in names]:
        del emojis[emoji.id]


@pytest.mark.parametrize("wish", ["four colours", "mau-mau"])
async def test_the_usual_art_is_uploaded_once_and_the_rest_when_wanted(world, ann, wish):
    world.env.backend.application_emojis.clear()
    await world.restart()
    await world.restart()
    assert uploads(world) == [name for stage in STAGES[:USUAL_STAGES] for name in stage.values()]
    if wish == "mau-mau":
        await ann.slash("start", preset=wish)
    else:
        await ann.press_id((await ann.slash("settings")).response, "preference:four_colours:1")
    assert uploads(world) == list(NAMES.values())


async def test_a_first_run_under_the_rate_limit_settles_with_small_cards(database_url):
    bot = create_bot(Settings(_env_file=None, database_url=database_url))
    try:
        async with simcord.run(bot, settle_timeout=20) as env:
            assert bot.art.faces.has_art
            assert len(env.backend.application_emojis) < len(STAGES[0]) + 10
    finally:
        await bot.release()


@pytest.mark.parametrize(("stage", "meanwhile"), [(0, "### `"), (2, "# <:card_")])
async def test_cards_are_text_and_then_small_until_the_art_is_there(
    world, ann, ben, stage, meanwhile
):
    lose(world, next(iter(STAGES[stage].values())))
    world.env.inject_error("POST", "/applications/*/emojis", status=503)
    await world.restart()
    await world.deal([ann, ben])
    assert meanwhile in text_of(ann.dm_hand)
    await world.wait(10)
    assert re.search(r"<:card_\w+3:", text_of((await ann.slash("hand")).response))
    assert len(uploads(world)) == 2


@pytest.mark.parametrize("stages", range(len(STAGES) + 1))
def test_any_card_can_be_shown_at_any_stage(stages):
    uploaded = {name: 1 for stage in STAGES[:stages] for name in stage.values()}
    faces = Faces(uploaded).chosen_by(Person(four_colours=True))
    for card in DECK:
        shown = faces.large([Held(card, True, False, True)]) or faces.inline(card, True)
        assert set(re.findall(r"<:(\w+):", shown)) <= uploaded.keys()
        assert f"card_{card.code}_" in shown or card.label in shown
