"""Fixtures and set pieces for the tests of tables and of their messages."""

import os
from collections import Counter

import pytest
from msgspec.structs import replace

from bot.storage.league.results import of_table
from bot.ui.art.uploader import ArtUploader
from engine.cards import DECK, cards
from tests.harness import buttons_of
from tests.publishing.wire import wired

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600

sqlite_only = pytest.mark.skipif(bool(os.environ.get("TEST_DATABASE_URL")), reason="needs SQLite")


@pytest.fixture
def wire(world):
    with wired(world) as wire:
        yield wire


@pytest.fixture(autouse=True)
def text_cards(monkeypatch):
    """Uploading the art is much of what a short test would cost."""
    monkeypatch.setattr(ArtUploader, "start", lambda gallery: None)


async def seat(
    world, *players, hands=("5h 6h 7h 9h 8s", "jh qh kh 4h 3h", "2h ah 10h 2c 3c"), **how
):
    """Deal, and then arrange that the first player is to play, with Hearts to follow."""
    table_id = await world.deal(players, **how)

    def arrange(change):
        state, top = change.match.round, cards("4d")
        held = [cards(codes) for codes in hands[: len(state.hands)]]
        rest = [card for card in DECK if card not in sum(held, top)]
        held += [(rest.pop(), rest.pop(), rest.pop()) for _ in state.hands[len(held) :]]
        state = replace(
            state,
            hands=tuple(tuple(sorted(hand)) for hand in held),
            stock=tuple(rest),
            pile=top,
            suit=cards("4h")[0].suit,
            turn=0,
        )
        change.set(match=replace(change.match, round=state), move=change.table.move + 1)

    await world.rig(arrange, table_id)
    return table_id


def every_card_exists_once(state):
    counts = Counter(sum(state.hands, state.stock + state.pile))
    return counts == Counter(DECK * (2 if len(state.hands) > 4 else 1))


async def quit_match(player, channel=None):
    return await player.press((await player.slash("leave", channel)).response, "Leave the match")


async def end_match(player, channel=None):
    return await player.press((await player.slash("end", channel)).response, "End the match")


async def forget(player):
    return await player.press((await player.slash("forget-me")).response, "Erase my data")


def pings(world, channel=None):
    return [m for m in world.messages(channel) if "your turn" in m.content and buttons_of(m)]


async def results(world):
    """The last table's rounds, and then its match."""
    return await of_table(world.bot.database, world.table_id)


async def won(world):
    *_, match = await results(world)
    assert match.round is None, "the match is not over"
    return {each.name: each.won for each in match.participants}


async def career(world, player):
    row = (
        await world.bot.services.league.boards.stats(world.guild.id, player.id, player.id)
    ).career
    return row and row.tally
