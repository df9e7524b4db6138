"""A first game teaches itself."""

from random import Random

import pytest
import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.revisions import LATEST, opened, upgrade
from bot.storage.solo import tips as stored
from bot.tutor.ideas import Idea, tips_for
from bot.tutor.service import KEPT_DAYS
from bot.ui.i18n import LANGUAGES, words_in
from bot.ui.screens.tips import tip_line
from engine import match as matches
from engine.players import cast
from engine.view import player_view
from tests.engine.random_rules import random_rules
from tests.harness import text_of
from tests.play.staging import stage
from tests.solo.days import today
from tests.tables.scenes import HOUR, forget


def tip_on(hand):
    return next((line for line in text_of(hand).splitlines() if "🎓" in line), None)


@pytest.fixture
async def solo(world, ann):
    """Ann has had the first tip, and perhaps no other."""
    await world.deal([ann], computers=1, target="1000")
    await world.bot.services.tutor.forget(ann.id)
    await stage(world, "7h 6h 5c", "3h 4h 5s", pile="9h")


async def test_each_idea_is_taught_once_when_it_first_matters(world, solo, ann):
    assert "empty your hand" in tip_on(ann.dm_hand)
    await ann.slash_in_dm("hand")
    assert "empty your hand" in tip_on(ann.dm_hand)
    for held, taught in [("7h 6h", None), ("7h 8s", "is wild"), ("7c 6c", "press **Draw**")]:
        await stage(world, held, "3h 4h 5s", pile="9h")
        assert taught in tip_on(ann.dm_hand) if taught else tip_on(ann.dm_hand) is None
    await world.restart()
    await stage(world, "7h 8s", "3h 4h 5s", pile="9h")
    assert tip_on(ann.dm_hand) is None
    await stage(world, "7h", "3h 4h 5s", pile="9h")
    await ann.press(ann.dm_hand, "7♥")
    assert "The winner scores" in tip_on(ann.dm_hand)


async def test_tips_can_be_switched_off(world, solo, ann):
    await world.bot.services.preferences.set_person(ann.id, tips=False)
    await stage(world, "7h 8s", "3h 4h 5s", pile="9h")
    assert tip_on(ann.dm_hand) is None


async def test_a_move_reads_nothing_for_a_tip(world, solo, ann, monkeypatch):
    monkeypatch.delattr(stored, "load")
    await stage(world, "7h 8s", "3h 4h 5s", pile="9h")
    assert "is wild" in tip_on(ann.dm_hand)


async def test_what_was_seen_is_erased_on_request_and_after_a_year(world, solo, ann):
    database = world.bot.database
    await stored.save(database, 1, 1, today(world) - KEPT_DAYS)
    await world.wait(2 * HOUR)
    assert await stored.load(database, 1) == (0, 0)
    assert await stored.load(database, ann.id) != (0, 0)
    await forget(ann)
    assert await stored.load(database, ann.id) == (0, 0)


async def test_whoever_played_before_tips_existed_gets_none(database_url):
    database = Database(database_url)
    async with opened(database) as connection:
        await connection.run_sync(upgrade, "0002")
        for row in (
            "people (id) VALUES (1)",
            "seats (user_id, table_id) VALUES (1, 9), (2, 9)",
            "league_players (guild_id, user_id, name) VALUES (9, 3, 'Cat'), (9, NULL, '')",
        ):
            await connection.execute(sa.text(f"INSERT INTO {row}"))
        await connection.run_sync(upgrade, LATEST)
        await connection.commit()
    seen = [(await stored.load(database, user_id))[0] for user_id in (1, 2, 3, 4)]
    await database.close()
    assert seen == [-1, -1, -1, 0]


def test_every_tip_comes_up_and_is_true_of_the_rules_in_force():
    rng, examples = Random(1), {}
    for game in range(60):
        rules = random_rules(rng)
        match, _ = matches.start(rules, 4 if rules.teams else rng.randint(2, 4), str(game))
        while True:
            view = player_view(match, match.round.turn)
            for tip in tips_for(view):
                examples[tip.idea] = (tip, view)
                if tip.idea.name.startswith("WILD"):
                    assert tip.card in view.hand
                    assert view.is_wild(tip.card)
                elif Idea.SKIP <= tip.idea <= Idea.DRAW_FIVE:
                    assert view.effect(tip.card).name == tip.idea.name
            if match.outcome:
                break
            match, _ = matches.apply(match, view.seat, cast.choose(cast.Character.ROSA, view))
    assert examples.keys() == set(Idea)
    for language in LANGUAGES:
        lines = {tip_line(tip, view, words_in(language)) for tip, view in examples.values()}
        assert len(lines) == len(Idea)
