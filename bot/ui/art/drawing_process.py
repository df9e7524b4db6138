"""Drawing the cards in a short-lived process, so that the bot keeps none of the memory it takes."""

import asyncio
import os
import pickle
import sys

from bot.ui.art.catalogue import Picture


async def draw_all(pictures: list[Picture]) -> dict[str, bytes]:
    """Each picture's PNG, by its name."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    output, _ = await process.communicate(pickle.dumps(pictures))
    if process.returncode:
        raise ChildProcessError(f"drawing the cards ended with status {process.returncode}")
    drawn: dict[str, bytes] = pickle.loads(output)
    return drawn


if __name__ == "__main__":
    from bot.ui.art.cards import draw

    wanted = pickle.load(sys.stdin.buffer)
    pickle.dump({picture.name: draw(picture) for picture in wanted}, sys.stdout.buffer)
