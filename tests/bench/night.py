"""A card night of 128 people under Discord's limits, beside 200 busy tables in other servers."""

import asyncio
import time
from math import ceil, inf

from bot.nights.night import FIELD
from bot.ui.screens.parts import Press
from tests.bench.figures import Figure, milliseconds
from tests.bench.limited import LATENCY, LONGEST_WAIT, PROMPT_ANSWER, PROMPT_HAND, TableWaits
from tests.bench.load import EVERY
from tests.bench.rig import checked, playing
from tests.bench.traffic import Traffic
from tests.standin.limits import CHANNEL_RATE, GLOBAL_RATE, Limiter
from tests.standin.party import buttons
from tests.standin.process import Eights
from tests.standin.world import COMPONENTS_V2, MODERATOR

OTHER_TABLES, TABLE_SIZE = 200, 4
WARM_UP, DEALT_WITHIN, GIVE_UP = 45, 60, 180


class Field:
    """The night's players, who each press My hand as soon as their table appears."""

    def __init__(self, discord, channel, size):
        self.discord, self.channel = discord, channel
        self.organiser = discord.add_person("Organiser", permissions=MODERATOR)
        self.people = [discord.add_person(f"Entrant {number}") for number in range(size)]
        self.dealt, self.in_hand, self.by_dm = {}, {}, {}  # seconds from the start
        self._began, self._presses = 0.0, []
        discord.watch(self._see)

    async def sign_up(self):
        await self.discord.command(self.organiser, self.channel, "eights night")
        public = await self.discord.until(lambda: self.channel.seen_by(None))
        self.sheet = public[0]
        for person in self.people:
            await self.discord.click(person, self.sheet, "Join")

    async def start(self):
        self._began = time.monotonic()
        await self.discord.click(self.organiser, self.sheet, "Start now")
        while time.monotonic() - self._began < GIVE_UP:
            if len(self.in_hand) == len(self.by_dm) == len(self.people):
                break
            await asyncio.sleep(0.5)
        await asyncio.gather(*self._presses)

    def _see(self, message):
        place, now = message.channel, time.monotonic() - self._began
        if place.person in self.people:
            self.by_dm.setdefault(place.person, now)
        elif place.parent is not self.channel or not message.flags & COMPONENTS_V2:
            return
        elif message.owner:
            self.in_hand.setdefault(message.owner, now)
        elif place not in self.dealt and (found := buttons(message, Press.MY_HAND)):
            self.dealt[place] = now
            called = "".join(each.content for each in place.messages.values())
            for person in self.people:
                if f"<@{person.id}>" in called:
                    press = self.discord.click(person, message, found[0])
                    self._presses.append(asyncio.create_task(press))


def _last(times, expected):
    return max(times.values()) if len(times) == expected else inf


async def measure(rig):
    file, size = rig.empty_database(), max(FIELD[0], rig.scaled(FIELD[-1]))
    async with playing(file, rig.scaled(OTHER_TABLES)) as (crowd, bot):
        discord, rest = crowd.discord, crowd.discord.rest
        await bot.stop()
        field = Field(discord, discord.add_channel(), size)
        rest.latency = LATENCY
        rest.global_limit = Limiter(GLOBAL_RATE, is_global=True)
        rest.channel_limit = Limiter(CHANNEL_RATE)
        async with checked(Eights(discord, file, paced=True)) as bot:
            for party in crowd:
                party.lose_hands()
            await asyncio.gather(
                field.sign_up(), Traffic(crowd, bot).play(EVERY, rig.scaled(WARM_UP))
            )
            others = TableWaits(crowd)
            (traffic, longest), _ = await asyncio.gather(
                _play(Traffic(crowd, bot, others.moving), rig.scaled(DEALT_WITHIN), others),
                field.start(),
            )
    tables, threads = ceil(size / TABLE_SIZE), len(field.channel.guild.channels) - 1
    return [
        Figure(
            f"Start now until all {tables} tables are posted",
            _last(field.dealt, tables),
            "s",
            DEALT_WITHIN,
        ),
        Figure(
            f"Start now until My hand has served all {size}",
            _last(field.in_hand, size),
            "s",
            DEALT_WITHIN,
        ),
        Figure("Start now until the last DM", _last(field.by_dm, size), "s"),
        Figure("threads made", threads, at_most=tables),
        traffic.kept_up(),
        milliseconds("other tables: click to answer, p99", traffic.answers, 99, PROMPT_ANSWER),
        milliseconds(
            "other tables: click to the next hand, p99", traffic.next_hands, 99, PROMPT_HAND
        ),
        Figure("other tables: clicks unanswered after 3 s", traffic.unanswered, at_most=0),
        Figure("other tables: longest wait for an edit", longest, "s", LONGEST_WAIT),
    ]


async def _play(traffic, seconds, waits):
    return await traffic.play(EVERY, seconds), waits.longest()
