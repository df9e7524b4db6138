"""A thousand tables, each moving every 5 s, with no rate limits."""

from tests.bench import floor
from tests.bench.figures import Figure, milliseconds
from tests.bench.rig import go_round, playing
from tests.bench.traffic import Traffic

TABLES, EVERY = 1000, 5
SECONDS = 20


def targets(traffic):
    return [
        traffic.kept_up(),
        milliseconds("click to answer, median", traffic.answers, 50, at_most=5, aim=3),
        milliseconds("click to answer, p99", traffic.answers, 99, at_most=25, aim=10),
        Figure("clicks unanswered after 3 s", traffic.unanswered, at_most=0),
    ]


async def measure(rig):
    file = rig.empty_database()
    async with playing(file, rig.scaled(TABLES)) as (crowd, bot):
        await crowd.each(go_round)
        await Traffic(crowd, bot).play(EVERY, EVERY)  # to work off the rush of getting there
        traffic = await Traffic(crowd, bot).play(EVERY, SECONDS)
        workload = floor.Workload.of(traffic)
    return [
        *targets(traffic),
        milliseconds("click to the next player's hand, p99", traffic.next_hands, 99),
        Figure("presses a move, deals and suits included", len(traffic.answers) / traffic.moves),
        Figure("calls a move, likewise", (traffic.counted + traffic.exempt) / traffic.moves),
        Figure("of those, counted", workload.counted),
        *await floor.compare(file.parent, workload, traffic.cpu_a_move, EVERY, SECONDS / 2),
    ]
