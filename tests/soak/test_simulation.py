"""A quick sample of the simulation, and proof that each of its checks can fail."""

import logging

import pytest
from msgspec.structs import replace

from bot.tables import deadlines, play, service
from bot.ui import components as ui
from bot.ui.delivery.reply import Reply
from bot.ui.messages.channel import TableMessage
from bot.ui.messages.hands import Hand
from engine.events import Played
from engine.view import player_view
from tests.soak.simulation import simulate
from tests.soak.simulation_checks import Violation


@pytest.mark.parametrize("seed", [8, 9, 10])
async def test_unruly_matches_break_nothing(seed):
    tally = await simulate(seed)
    assert tally["play"] > 50


async def test_a_seed_always_takes_the_same_course():
    class Enough(Exception):
        pass

    async def course():
        steps = []

        def note(deed, simulation):
            steps.append((deed.__name__, [call.kind for call in simulation.wire.calls]))
            if len(steps) == 40:
                raise Enough

        with pytest.raises(Enough, match="--seed 1"):
            await simulate(1, note)
        return steps

    assert await course() == await course()


def after_each_move(spoil):
    def sabotage(monkeypatch):
        move = play.move

        def spoiled(change, *arguments, **options):
            move(change, *arguments, **options)
            spoil(change)

        monkeypatch.setattr(play, "move", spoiled)

    return sabotage


@after_each_move
def lose_a_card(change):
    state = change.match.round
    change.set(match=replace(change.match, round=replace(state, stock=state.stock[1:])))


@after_each_move
def log_a_hand(change):
    logging.getLogger("bot.tables").debug("Holding %s", change.match.round.hands[0])


@after_each_move
def record_the_stock(change):
    change.events.append(Played(0, change.match.round.stock, None, 0))


def show_the_table_a_hand(monkeypatch):
    async def render(post, table, honest=TableMessage._render):
        body, hand = await honest(post, table), table.match and table.match.round.hands[0]
        return body.add_item(ui.text(str(hand)))

    monkeypatch.setattr(TableMessage, "_render", render)


def swap_hands(monkeypatch):
    def neighbours(match, seat):
        return player_view(match, (seat + 1) % len(match.scores))

    monkeypatch.setattr("bot.ui.messages.hands.player_view", neighbours)


def say_nothing(monkeypatch):
    async def say(*_):
        pass

    monkeypatch.setattr(Reply, "say", say)


def count_twice(monkeypatch):
    async def twice(store, *arguments, once=service.GameStore._write_results):
        await once(store, *arguments)
        await once(store, *arguments)

    monkeypatch.setattr(service.GameStore, "_write_results", twice)


def neglect_hands(monkeypatch):
    monkeypatch.setattr(Hand, "key", lambda post, table: True)


def never_time_out(monkeypatch):
    monkeypatch.setattr(deadlines, "_time_out", lambda change: change.set(since=change.now))


@pytest.mark.parametrize(
    ("sabotage", "complaint"),
    [
        (lose_a_card, "vanished"),
        (log_a_hand, "in the log"),
        (record_the_stock, "hidden cards are logged"),
        (show_the_table_a_hand, "were sent to None"),
        (swap_hands, r"were sent to \d"),
        (say_nothing, "no answer"),
        (count_twice, "counted"),
        (neglect_hands, "hand is behind"),
        (never_time_out, "never freed"),
    ],
)
async def test_the_checks_catch_a_sabotaged_bot(monkeypatch, sabotage, complaint):
    sabotage(monkeypatch)
    with pytest.raises(Violation, match=complaint):
        await simulate(1)
