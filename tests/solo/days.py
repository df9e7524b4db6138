"""The simulator's date, which only the bot's own tasks see."""

from bot.storage.solo.schema import DAY, day_of


def now(world):
    with world.env._bot_scope():
        return world.bot.tables.clock.wall()


def today(world):
    return day_of(now(world))


async def until(world, time_of_day):
    await world.wait((time_of_day - now(world)) % DAY)
