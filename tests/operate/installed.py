"""Install the bot as a user would, in a new environment, and play a round from an empty folder.

python -m tests.operate.installed wheel|git [PYTHON]
"""

import argparse
import asyncio
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import CARD_LABEL, SUIT_LABEL
from tests.standin.payloads import TOKEN
from tests.standin.process import ROOT
from tests.standin.server import StandIn

LAUNCHER = ROOT / "tests/standin/launch.py"
MOST_PRESSES = 500


def install(source, python, scratch):
    subprocess.run([python, "-m", "venv", scratch / "venv"], check=True)
    programs = scratch / "venv/bin"
    pip = [programs / "pip", "--quiet", "--disable-pip-version-check"]
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
        (package,) = scratch.glob("*.whl")
    subprocess.run([*pip, "install", "-c", ROOT / "requirements.txt", package], check=True)
    return programs


async def play_round(discord, player):
    """June is the opponent because her network is a data file that the package must carry."""
    await discord.command(player, player.dm, "eights start", computer="June", target="1000")
    for presses in range(MOST_PRESSES):
        hands = await discord.until(lambda: [m for m in player.dm.seen_by(player) if m.controls])
        labels = [control.get("label", "") for control in hands[-1].controls]
        if "Next round" in labels:
            return presses
        moves = [x for x in labels if CARD_LABEL.fullmatch(x) or SUIT_LABEL.search(x)]
        moves += [x for x in labels if x.startswith(("Draw", "Pass"))]
        await discord.click(player, hands[-1], moves[0])
    raise AssertionError("The round did not end")


async def check(programs, folder):
    place = {"cwd": folder, "env": {"HOME": str(folder), "DISCORD_TOKEN": TOKEN}}
    async with StandIn(answer_seconds=30) as discord:
        player = discord.add_person("Player")
        # -I keeps the checkout off the path, so that only what was installed can be imported.
        launch = (programs / "python", "-I", LAUNCHER, str(discord.port))
        bot = await asyncio.create_subprocess_exec(*launch, "run", **place)
        try:
            await asyncio.wait_for(discord.gateway.connected.wait(), 60)
            presses = await play_round(discord, player)
            backup = await asyncio.create_subprocess_exec(programs / "eights", "backup", **place)
            assert await backup.wait() == 0
        finally:
            if bot.returncode is None:
                bot.terminate()
            status = await bot.wait()
        assert status == 0
        assert discord.rest.commands
        assert discord.rest.emojis
    print(f"The installed bot migrated its database and played a round in {presses} presses.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["wheel", "git"])
    parser.add_argument("python", nargs="?", default=sys.executable)
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch, TemporaryDirectory() as empty:
        asyncio.run(check(install(arguments.source, arguments.python, Path(scratch)), empty))


if __name__ == "__main__":
    main()
