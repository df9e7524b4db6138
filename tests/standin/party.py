"""People who play Classic at one table, going only by the messages that they can see."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass

from bot.ui.screens.parts import Press as Route
from engine.cards import BY_CODE, Card, Rank
from tests.standin.interactions import DEFERRED_UPDATE, UPDATE, Answer
from tests.standin.world import COMPONENTS_V2, Person

# In order of preference: nobody draws while holding a card that fits.
MOVES = (Route.SUIT, Route.CARD, Route.DRAW, Route.PASS)
_MOVE_BUTTON = re.compile(rf'"custom_id":"(?:{"|".join(MOVES)}):(\d+):(\d+)'.encode())
_CARDS = {str(card.value): card for card in BY_CODE.values()}
_BUSY_ANSWER = 2  # seconds, after which the bot may acknowledge a press that it has yet to act on


def buttons(message, route):
    return [each for each in message.controls if each["custom_id"].split(":")[0] == route]


def turn_offered(message):
    """The table and move number that a hand's buttons are for, if it has any."""
    found = _MOVE_BUTTON.search(message.layout)
    return found and (int(found[1]), int(found[2]))


@dataclass(slots=True)
class Press:
    person: Person
    custom_id: str
    answer: Answer | None = None

    @property
    def route(self):
        return self.custom_id.split(":")[0]

    @property
    def turn(self):
        return tuple(map(int, self.custom_id.split(":")[1:3]))

    @property
    def card(self) -> Card:
        return _CARDS[self.custom_id.split(":")[3]]

    @property
    def is_move(self):
        """An Eight's own button only asks for a suit."""
        return self.route in MOVES and not (
            self.route == Route.CARD and self.card.rank is Rank.EIGHT
        )

    @property
    def is_answered_move(self):
        kind = self.answer and self.answer.type
        in_earnest = kind == DEFERRED_UPDATE and self.answer.latency < _BUSY_ANSWER
        return self.is_move and (kind == UPDATE or in_earnest)


class Party:
    def __init__(self, discord, channel, people, *, by_dm):
        self.discord, self.channel, self.people, self.by_dm = discord, channel, people, by_dm
        self.table = None
        self.minds_the_table = True  # or they press nothing but their hands
        self.on_press = lambda press: None  # called when a press is over, answered or not
        self.on_turn = lambda seconds: None  # from a move's press until the next hand is live
        self._hands = {}  # the messages that offer a move
        self._opened_under = {}  # by person: the table message on which they pressed My hand
        self._moved_on_from = None  # the last finished table message that was pressed
        self._played, self._pressed_at = (0, 0), None
        self._changed = asyncio.Event()

    def see(self, message):
        if message.owner:
            self._hands.pop(message.id, None)
            if not message.deleted and (turn := turn_offered(message)):
                self._hands[message.id] = message
                if self._pressed_at and turn > self._pressed_at[0]:
                    self.on_turn(time.perf_counter() - self._pressed_at[1])
                    self._pressed_at = None
        elif message.flags & COMPONENTS_V2 and (not self.table or message.id >= self.table.id):
            self.table = message
            if not self.is_under_way:
                self._pressed_at = None
        self._changed.set()

    @property
    def is_under_way(self):
        return bool(self.table) and f'"{Route.MY_HAND}:'.encode() in self.table.layout

    @property
    def live_hand(self):
        newest = max(self._hands.values(), key=lambda m: (turn_offered(m), m.id), default=None)
        return newest if newest and turn_offered(newest) > self._played else None

    def lose_hands(self):
        """A restart leaves hands in the channel frozen, so their owners press My hand again."""
        self._opened_under.clear()
        self._pressed_at = None

    async def arrive(self, seconds=60):
        """Have the bot post the party's saved table, and wait until somebody can move."""
        async with asyncio.timeout(seconds):
            while not self.table:
                with suppress(TimeoutError):
                    await self.discord.command(self.people[0], self.channel, "eights start")
                    await self._wait(10, lambda: self.table)
            while True:
                with suppress(TimeoutError):  # a press that goes unanswered is made again
                    return await self._wait(seconds, lambda: self.live_hand, prepare=True)

    async def move(self, patience=10, *, twice=False):
        """Make one move, and any presses that lead up to it. None if none could be made in time."""
        with suppress(TimeoutError):
            while True:
                await self._wait(patience, lambda: self.live_hand, prepare=True)
                press = await self._choose(self.live_hand, twice)
                if press.is_answered_move:
                    self._played = press.turn
                    return press
                if press.is_move:
                    return None
                if press.answer.type != UPDATE:  # the suits, or a refusal, are on their way
                    await asyncio.sleep(0.05)
        self._opened_under.clear()  # whoever has no hand to play from presses My hand again
        return None

    async def _choose(self, hand, twice):
        """The same turn always gets the same choice, so a repeated press is a true repeat."""
        turn, controls = turn_offered(hand), hand.controls
        for route in MOVES:
            if choices := [each for each in controls if each["custom_id"].startswith(route + ":")]:
                break
        choice = choices[hash(turn) % len(choices)]
        self._pressed_at = turn, time.perf_counter()
        if not twice:
            return await self._press(hand.owner, hand, choice)
        both = [self._press(hand.owner, hand, choice) for _ in range(2)]
        return (await asyncio.gather(*both))[0]

    async def _wait(self, seconds, condition, *, prepare=False):
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            self._changed.clear()
            if prepare and self.minds_the_table:
                await self._prepare()
            if condition():
                return
            async with asyncio.timeout_at(deadline):
                await self._changed.wait()

    async def _prepare(self):
        """Whatever the table asks for before the next move: a hand, a deal or a rematch."""
        table, host = self.table, self.people[0]
        if self.is_under_way:
            for person in () if self.by_dm else self.people:
                if self._opened_under.get(person) != table.id:
                    await self._press_on_table(person, Route.MY_HAND)
                    self._opened_under[person] = table.id
        elif table and buttons(table, Route.DEAL):
            for person in self.people:
                if person.name not in table.text:
                    await self._press_on_table(person, Route.JOIN)
            await self._press_on_table(host, Route.DEAL)
        elif table and self._moved_on_from != table.id:
            await self._press_on_table(host, Route.NEXT_ROUND)
            await self._press_on_table(host, Route.REMATCH)
            self._moved_on_from = table.id

    async def _press_on_table(self, person, route):
        for button in buttons(self.table, route):
            await self._press(person, self.table, button)

    async def _press(self, person, message, button):
        press = Press(person, button["custom_id"])
        try:
            press.answer = await self.discord.click(person, message, button)
        finally:
            self.on_press(press)
        return press


class Crowd(list):
    """Parties of two to eight, five to a server. Every other one takes its hands by DM."""

    TABLES_A_SERVER = 5

    def __init__(self, discord, tables=0):
        self.discord, self._by_channel = discord, {}
        discord.watch(self._see)
        self.grow(tables)

    def grow(self, tables):
        for number in range(len(self), len(self) + tables):
            self.add(seats=2 + number % 7, by_dm=number % 2 == 0)

    def add(self, seats, by_dm, guild=None, name="Player", **traits):
        if not guild and len(self) % self.TABLES_A_SERVER:
            guild = self[-1].channel.guild
        channel = self.discord.add_channel(guild)
        people = [self.discord.add_person(f"{name} {n + 1}", **traits) for n in range(seats)]
        self.append(party := Party(self.discord, channel, people, by_dm=by_dm))
        for place in (channel, *(person.dm for person in people)):
            self._by_channel[place.id] = party
        return party

    def _see(self, message):
        if party := self._by_channel.get(message.channel.id):
            party.see(message)

    async def each(self, work, at_once=20, start=0):
        """Run `work(party)` for every party from `start` on, a few at a time."""
        waiting = iter(self[start:])

        async def worker():
            for party in waiting:
                await work(party)

        await asyncio.gather(*(worker() for _ in range(at_once)))
