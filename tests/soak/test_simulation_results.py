"""Proof that the simulation's checks of results can fail."""

import pytest
from msgspec.structs import replace

from bot.tables import service
from tests.harness import walk
from tests.soak.simulation import simulate
from tests.soak.simulation_checks import Violation


def pay_for_every_round(result):
    if result.round is None:
        return result
    paid = tuple(replace(each, points=each.points + 1) for each in result.participants)
    return replace(result, participants=paid, counts=True)


def let_everyone_win(result):
    if result.round is not None:
        return result
    return replace(result, participants=tuple(replace(p, won=True) for p in result.participants))


@pytest.mark.parametrize(
    ("spoil", "complaint"), [(pay_for_every_round, "^points"), (let_everyone_win, "other winners")]
)
async def test_a_wrong_result_is_caught(monkeypatch, spoil, complaint):
    def spoiled(*arguments, honest=service.results_of):
        return [spoil(result) for result in honest(*arguments)]

    monkeypatch.setattr(service, "results_of", spoiled)
    with pytest.raises(Violation, match=complaint):
        await simulate(1)


async def test_a_posted_result_that_changes_is_caught():
    def tamper(deed, simulation):
        for messages in simulation.world.env.backend.messages.values():
            for message in messages.values():
                for part in walk(message.components):
                    if "Final scores" in part.get("content", ""):
                        part["content"] += "\n1"

    with pytest.raises(Violation, match="a posted result changed"):
        await simulate(1, tamper)
