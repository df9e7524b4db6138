import pytest

from bot.storage.database import Database
from bot.storage.migrate import migrate
from tests.league.desk import Desk


@pytest.fixture
async def desk(database_url):
    database = Database(database_url)
    await migrate(database)
    yield Desk(database)
    await database.close()


@pytest.fixture
def boss(world):
    return world.player("Boss", admin=True)


@pytest.fixture
async def played(world, ann, ben):
    await world.deal([ann, ben], target="25")
    return await world.play_match()
