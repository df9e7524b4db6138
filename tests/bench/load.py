"""A thousand tables, each moving every 5 s and then twice as often, with no rate limits."""

from tests.bench import floor
from tests.bench.figures import Figure, milliseconds
from tests.bench.rig import go_round, playing
from tests.bench.traffic import Traffic

TABLES, EVERY = 1000, 5
SECONDS = 30


async def measure(rig):
    """The bot's CPU is all that it used, deals and results included, divided by the moves."""
    file, tables = rig.empty_database(), rig.scaled(TABLES)
    async with playing(file, tables) as (crowd, bot):
        await crowd.each(go_round)
        before = bot.cpu_seconds()
        usual = await Traffic(crowd).play(EVERY, SECONDS)
        cpu = (bot.cpu_seconds() - before) / usual.moves
        calls = crowd.discord.calls.counted.total() + crowd.discord.calls.exempt.total()
        layouts = floor.typical_layouts(crowd)
        doubled = await Traffic(crowd).play(EVERY / 2, SECONDS / 2)
    floor_cpu, floor_waits = await floor.measure(file.parent, layouts, tables, EVERY, SECONDS / 2)
    return [
        usual.kept_up("", EVERY),
        Figure("presses a move, deals and suits included", len(usual.answers) / usual.moves),
        Figure("calls a move, likewise", calls / usual.moves),
        Figure("bot CPU a move, commit included", cpu * 1000, "ms"),
        Figure(f"floor CPU a click, sending {sum(map(len, layouts)):,} B", floor_cpu * 1000, "ms"),
        Figure("bot CPU against the floor", cpu / floor_cpu, "×", at_most=1.5),
        Figure("the same, a press", cpu * usual.moves / len(usual.answers) / floor_cpu, "×"),
        milliseconds("click to answer, median", usual.answers, 50),
        milliseconds("click to answer, p99", usual.answers, 99, at_most=50),
        milliseconds("click to the next player's hand, p99", usual.next_hands, 99),
        milliseconds("the floor's click to answer, p99", floor_waits, 99),
        doubled.kept_up("twice the load: ", EVERY / 2),
        milliseconds("twice the load: click to answer, p99", doubled.answers, 99),
        Figure("twice the load: clicks unanswered after 3 s", doubled.unanswered, at_most=0),
    ]
