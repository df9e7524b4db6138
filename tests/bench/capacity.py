"""How many busy tables one process carries: the most at which every target of `load` is met."""

from functools import partial

from tests.bench.figures import Figure
from tests.bench.load import EVERY, SECONDS, targets
from tests.bench.rig import go_round, playing, sit_down
from tests.bench.traffic import Traffic
from tests.standin import payloads
from tests.standin.seeding import seeder

STEPS = (250, 500, 750, *range(2000, 6001, 500))
ALWAYS_RUN = 2000  # past this, the first failure ends the run


async def measure(rig):
    """Some step is meant to fail, so the figures are shown without their bounds."""
    file, figures, carried, seated = rig.empty_database(), [], 0, 0
    async with playing(file, rig.scaled(STEPS[0])) as (crowd, bot), seeder(file) as dealer:
        for step in STEPS:
            if seated:
                await _grow(crowd, rig.scaled(step) - seated, dealer)
            await crowd.each(go_round, start=seated)
            seated = len(crowd)
            await Traffic(crowd, bot).play(EVERY, EVERY)  # to work off the rush of getting there
            traffic = await Traffic(crowd, bot).play(EVERY, SECONDS)
            found = [*targets(traffic), *traffic.core_shares()]
            for each in found:
                label = f"{seated:,} tables: {each.label}" + " (failed)" * each.is_missed
                figures.append(Figure(label, each.value, each.unit))
            if not any(each.is_missed for each in found):
                carried = seated
            elif step >= ALWAYS_RUN:
                break
    return [*figures, Figure("the most of those tables that met every target", carried)]


async def _grow(crowd, tables, dealer):
    seated = len(crowd)
    crowd.grow(tables)
    for guild in {party.channel.guild for party in crowd[seated:]}:
        await crowd.discord.gateway.dispatch(guild, "GUILD_CREATE", payloads.guild(guild))
    await crowd.each(partial(sit_down, dealer), start=seated)
