import pytest

from tests.nights.evening import Evening
from tests.soak.simulation_rig import repeatable_and_quick
from tests.tables.scenes import wire  # noqa: F401


@pytest.fixture(autouse=True)
def quick():
    with repeatable_and_quick(art=False):
        yield


@pytest.fixture
def evening(world, wire):  # noqa: F811
    return Evening(world)
