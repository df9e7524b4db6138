"""Measure the real `eights run` process against its targets, and exit non-zero on a miss."""

import argparse
import asyncio
import os
import platform
import sys
import time
import traceback
from tempfile import TemporaryDirectory

from tests.bench import (
    calls,
    capacity,
    commands,
    engine_speed,
    league_speed,
    limited,
    load,
    matches,
    memory,
    night,
    quiet,
    start,
    storage,
)
from tests.bench.figures import Figure
from tests.bench.rig import Rig


async def engine(rig):
    label = "decisions a second against RLCard's UNO"
    return [Figure(label, engine_speed.measure(), "×", at_least=engine_speed.REQUIRED_RATIO)]


async def league(rig):
    rows = await league_speed.measure(f"sqlite:///{await rig.large_database()}")
    return [Figure(label, value, "ms", at_most=limit) for label, value, limit in rows]


SPEED = {
    "quiet": quiet.measure,
    "load": load.measure,
    "matches": matches.measure,
    "limited": limited.measure,
    "memory": memory.measure,
    "capacity": capacity.measure,
}
SECTIONS = SPEED | {
    "calls": calls.measure,
    "night": night.measure,
    "leaks": memory.measure_leaks,
    "start": start.measure,
    "storage": storage.measure,
    "commands": commands.measure,
    "league": league,
    "engine": engine,
}


def run(names, rig):
    missed = 0
    for name in names:
        print(f"\n{name}", flush=True)
        began = time.monotonic()
        try:
            figures = asyncio.run(SECTIONS[name](rig))
        except Exception:  # the other sections are still worth having
            traceback.print_exc()
            figures = [Figure("sections that broke", 1, at_most=0)]
        print(*figures, sep="\n")
        missed += sum(figure.is_missed for figure in figures)
        print(f"  ({time.monotonic() - began:.0f} s)", flush=True)
    return missed


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all by default")
    parser.add_argument("--speed", action="store_true", help=f"run {', '.join(SPEED)}")
    parser.add_argument("--scale", type=float, default=1, help="shrink the workloads for a trial")
    parser.add_argument("--folder", help="where to keep the databases: a real disk, not a tmpfs")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section called {', '.join(sorted(unknown))}")
    names = [*(SPEED if arguments.speed else ()), *arguments.sections]
    machine = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    print(f"Python {platform.python_version()}, {machine}, workloads at {arguments.scale:.0%}")
    with TemporaryDirectory(dir=arguments.folder) as folder:
        missed = run(names or SECTIONS, Rig(folder, arguments.scale))
    print(f"\nTargets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
