"""Every slash command and button, from the interaction to its first answer.

Small is two seats and a league of a few hundred rounds. Large is eight seats with long names,
a hand of some sixty cards and a league of a million rounds.
"""

import asyncio
import re
from collections import defaultdict
from functools import cache, partial
from pathlib import Path
from statistics import median

from discord import app_commands

import bot.app  # noqa: F401  (it registers every handler)
from bot.ui import i18n as wording
from bot.ui import routes
from engine.cards import Rank
from tests.bench import league_speed
from tests.bench.figures import Figure
from tests.bench.rig import checked
from tests.bench.scenes import SCENES, plain_cards
from tests.bench.scripts import AT_A_TABLE, ONCE
from tests.standin.interactions import MODAL
from tests.standin.party import Crowd, Press, buttons
from tests.standin.process import Eights
from tests.standin.seeding import seeder
from tests.standin.server import StandIn
from tests.standin.world import MODERATOR, Guild

REPEATS = 5
LIMIT = 50  # ms, for the median
_LONG_NAME = "Wolfe_Schlegel*Steinhausen ñ 🂨"
_BETWEEN_STEPS = 0.02


class Visit:
    """One script, acted out at a table of its own."""

    def __init__(self, party, table, cast):
        self.party, self.discord, self.table = party, party.discord, table
        self.values = cast | {"RIVAL": party.people[1], "NO": False, "FIRST": 1}
        self._form = None

    async def take(self, step):
        """Return what was timed and its answer. None if this table shows no such button."""
        words = step.split()
        person = self.values["GUEST"] if words[-1] == "guest" else self.party.people[0]
        if step.startswith("/"):
            name = " ".join(word for word in words if "=" not in word and word != "guest")
            options = dict(self._option(word) for word in words if "=" in word)
            path = f"eights {name[1:]}".replace("eights admin", "eights-admin")
            return name, await self.discord.command(person, self.party.channel, path, **options)
        if self._form:
            form, self._form = self._form, None
            return words[0], await self.discord.submit(person, *form)
        for message in reversed(self.party.channel.seen_by(person)):
            for button in buttons(message, words[0]):
                if words[0] != "card" or _is_eight(button) == (words[-1] == "eight"):
                    values = [option["value"] for option in button.get("options", ())]
                    picked = values[1:2] if words[-1] == "second" else values[:1]
                    answer = await self.discord.click(person, message, button, *picked)
                    self._form = (message, answer.data) if answer.type == MODAL else None
                    return words[0], answer
        return None

    def _option(self, written):
        name, value = written.split("=")
        if value == "PLAIN":
            return name, plain_cards(self.table)[0].code
        return name, self.values.get(value, value)


def _is_eight(button):
    return Press(None, button["custom_id"]).card.rank is Rank.EIGHT


async def measure(rig):
    small = rig.empty_database()
    await league_speed.fill(f"sqlite:///{small}", rounds=300, players=30)
    sizes = [
        await _time_all(small, is_large=False),
        await _time_all(await rig.large_database(), is_large=True),
    ]
    timed, figures = sorted(sizes[0].keys() & sizes[1].keys()), []
    for name in timed:
        few, many = (median(times[name]) * 1000 for times in sizes)
        label = f"{name:24} small {few:7.1f}, large {many:7.1f}; the slower"
        figures.append(Figure(label, max(few, many), "ms", at_most=LIMIT))
    untimed = _everything() - set(timed)
    return [*figures, Figure(f"not timed: {', '.join(sorted(untimed))}", len(untimed), at_most=0)]


async def _time_all(file, is_large):
    times = defaultdict(list)
    async with StandIn() as discord, seeder(file) as tables, checked(Eights(discord, file)):
        crowd, guild = Crowd(discord), Guild(league_speed.GUILD)
        regular = discord.add_person("Regular", id=league_speed.FIRST_USER + league_speed.REGULAR)
        seats, name = (8, _LONG_NAME) if is_large else (2, "Player")
        for scene, script in AT_A_TABLE * REPEATS + ONCE:
            party, table = crowd.add(seats, False, guild, name, permissions=MODERATOR), None
            if scene:
                setup, prepare = SCENES[scene]
                table = await tables.open(party, partial(prepare, is_large=is_large), setup)
                await _put_on_show(party)
            guest = crowd.add(1, False, guild, "Guest", permissions=MODERATOR).people[0]
            visit = Visit(party, table, {"REGULAR": regular, "GUEST": guest})
            for step in script.split(", "):
                await asyncio.sleep(_BETWEEN_STEPS)
                if taken := await visit.take(step):
                    what, answer = taken
                    _require_success(step, answer)
                    against = " against June" * (scene == "june" and what == "card")
                    times[what + against].append(answer.latency)
    return times


async def _put_on_show(party):
    """Asking for a new table where there is one makes the bot post it."""
    await party.discord.command(party.people[0], party.channel, "eights start")
    await party.discord.until(lambda: party.table)


def _require_success(step, answer):
    """A refusal is quick, and says nothing about the work that was meant to be timed."""
    shown = answer.message.text if answer.message else ""
    if refusal := next((text for text in _refusals() if text in shown), None):
        raise RuntimeError(f"{step} was refused: {refusal}")


@cache
def _refusals():
    """The longest fixed run of words in each refusal."""
    texts = (file.read_text() for file in Path(wording.__file__).parent.glob("en/*.ftl"))
    lines = re.findall(r"^refused-[\w-]+ = (.+)", "\n".join(texts), re.MULTILINE)
    runs = (max(re.split(r"\{.*\}", line), key=len) for line in lines)
    assert lines, "the refusals have moved"
    return [run for run in runs if len(run) > 12]


def _everything():
    everything = (each for group in routes.GROUPS for each in group.walk_commands())
    commands = (each for each in everything if isinstance(each, app_commands.Command))
    return {"/" + c.qualified_name[len("eights ") :] for c in commands} | {*routes._BUTTONS}
