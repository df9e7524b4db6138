"""What must hold at every step of the simulation, judged from the database and from Discord."""

import logging
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import contextmanager
from unittest.mock import patch

import msgspec

from bot.tables.change import Change
from bot.tables.table import Stage, Table
from bot.ui.i18n import ENGLISH, words_in
from engine import match as matches
from engine.actions import Play, PlayPair, Refusal, cards_of
from engine.cards import BY_CODE, DECK, Card
from engine.events import Event, RoundEnded

WORDS = words_in(ENGLISH)
EMBLEM = BY_CODE["8s"]
SPELLINGS = (
    {card.label: card for card in DECK}
    | {f"card_{card.code}_": card for card in DECK}
    | {f"{WORDS(f'rank-{c.rank.value}')} of {WORDS(f'suit-{c.suit}')}": c for c in DECK}
)
_SPELLED = re.compile("|".join(SPELLINGS))
_IN_A_BUTTON = re.compile(r'"(?:card|suit|pair):\d+:\d+:(\d+)(?::(\d+))?')
_IN_A_SET = re.compile(r'"(?:stack|several):\d+:\d+:([\w.]+)')
_ROUND = re.compile(r"[Rr]ound (\d+)")
_TABLE = msgspec.json.Decoder(Table)
_EVENTS = msgspec.json.Decoder(list[Event])


class Violation(AssertionError):
    pass


def require(holds, problem):
    if not holds:
        raise Violation(problem)


def cards_named(text):
    text = re.sub(r"(?:[Tt]he|Plain) Queen of Spades", "", text)  # a house rule's name
    in_sets = {BY_CODE[code] for found in _IN_A_SET.findall(text) for code in found.split(".")}
    numbers = [number for found in _IN_A_BUTTON.findall(text) for number in found if number]
    return (
        in_sets
        | {SPELLINGS[found] for found in _SPELLED.findall(text)}
        | {Card(int(n)) for n in numbers}
    )


def cards_in(value):
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, (tuple, list)):
        return set().union(*map(cards_in, value))
    return {value} if isinstance(value, Card) else set()


class Referee(logging.Handler):
    def __init__(self, world, wire):
        super().__init__()
        self.world, self.tables = world, {}
        self._seen = defaultdict(set)  # by seed, round and reader; None is everyone
        self._seeds = {}  # by channel, each of which holds one match
        self._latest = {}  # by seed, the number of the round in play
        self._logged = Counter()  # by table, the last version read from the move log
        self._rounds_ended = defaultdict(list)
        self._lost_answers, self._answered = set(), 0
        self._problems = []
        self._database = sqlite3.connect(world.bot.database.file)
        wire.watch = self._inspect

    @contextmanager
    def watching(self):
        """Learn who may know which card from the engine's states, not from its events or views."""
        advance, apply, log = Change.advance, matches.apply, logging.getLogger("bot")

        def watch_state(change, step):
            advance(change, step)
            match = change.match
            self._seeds[change.table.channel_id] = match.seed
            self._latest[match.seed] = match.number
            self._seen[match.seed, match.number, None].update(match.round.pile)
            for seat, hand in zip(change.table.seats, match.round.hands, strict=True):
                reader = None if match.outcome else seat.user_id or seat.name
                self._seen[match.seed, match.number, reader].update(hand)

        def watch_play(match, seat, action):  # a reshuffle can take a card straight off the pile
            step = apply(match, seat, action)
            if isinstance(action, (Play, PlayPair)) and not isinstance(step, Refusal):
                self._seen[match.seed, match.number, None].update(cards_of(action))
            return step

        with (
            patch.object(Change, "advance", watch_state),
            patch.object(matches, "apply", watch_play),
            patch.object(log, "handlers", [self]),
            patch.object(log, "propagate", False),
        ):
            level = log.level
            log.setLevel(logging.DEBUG)
            try:
                yield self
            finally:
                log.setLevel(level)
                self._database.close()

    def emit(self, record):
        line = self.format(record)
        secrets = [*self._seeds.values(), *self.world.env.backend.interaction_tokens]
        if cards_named(line) or any(secret in line for secret in secrets):
            self._problems.append(f"a card or a secret is in the log: {line}")
        elif "50035" in line or (record.levelno >= logging.ERROR and "simulated" not in line):
            self._problems.append(f"an error was logged: {line}")

    def _inspect(self, call, fault):
        if fault and call.kind == "answer":
            self._lost_answers.add(call.interaction_id)
        text = msgspec.json.encode(call.body).decode() if call.channel_id else ""
        if not (named := cards_named(text)):
            return
        mentioned = (seed for channel, seed in self._seeds.items() if f"<#{channel}>" in text)
        seed, number = (
            next(mentioned, None) or self._seeds.get(call.channel_id),
            _ROUND.search(text),
        )
        allowed = {EMBLEM} if '"deal:' in text else set()
        for reader in {None, call.reader} if number else ():
            allowed |= self._seen[seed, int(number[1]), reader]
        if call.reader and not number:  # a hint asked for in a DM names neither table nor round
            allowed = allowed.union(*(self._seen[*at, call.reader] for at in self._latest.items()))
        if hidden := named - allowed:
            self._problems.append(f"hidden cards {hidden} were sent to {call.reader}: {text}")

    def check(self):
        """After every step."""
        for problem in self._problems:
            raise Violation(problem)
        for table_id, version in self._rows("SELECT id, version FROM tables"):
            require(version >= self._logged[table_id], "a move was lost")
            if version > self._logged[table_id]:
                ((snapshot,),) = self._rows("SELECT snapshot FROM tables WHERE id = ?", table_id)
                table = self.tables[table_id] = _TABLE.decode(snapshot)
                self._check_cards(table)
                self._check_move_log(table)
                self._check_results(table)
        backend = self.world.env.backend
        for record in list(backend.interactions.values())[self._answered :]:
            is_answered = record.responded and not record.loading
            require(is_answered or record.id in self._lost_answers, f"no answer to {record}")
            self._answered += 1

    def saved_posts(self, table):
        return self._rows("SELECT posts FROM tables WHERE id = ?", table.id)[0][0]

    def _rows(self, query, *values):
        return self._database.execute(query, values).fetchall()

    def _check_cards(self, table):
        if table.match:
            state = table.match.round
            counts = Counter(sum(state.hands, state.stock + state.pile))
            decks = 2 if len(state.hands) > 4 else 1
            require(counts == Counter(DECK * decks), "a card has vanished or been copied")

    def _check_move_log(self, table):
        query = "SELECT version, round, events FROM moves WHERE table_id = ? AND version > ?"
        for version, number, encoded in self._rows(query, table.id, self._logged[table.id]):
            self._logged[table.id] += 1
            require(version == self._logged[table.id], "the move log has a gap")
            events, seed = _EVENTS.decode(encoded), self._seeds.get(table.channel_id)
            require(cards_in(events) <= self._seen[seed, number, None], "hidden cards are logged")
            self._rounds_ended[table.id] += [number for e in events if isinstance(e, RoundEnded)]
        require(self._logged[table.id] == table.version, "the move log is behind the game")

    def _check_results(self, table):
        rows = self._rows(
            "SELECT r.round FROM league_results r JOIN league_matches m"
            " ON m.guild_id = r.guild_id AND m.number = r.match"
            " WHERE m.table_id = ? ORDER BY r.number",
            table.id,
        )
        if not table.place.has_league:
            require(not rows, "a game in a DM was counted")
            return
        ended = (
            list(range(1, table.match.number + bool(table.match.outcome))) if table.match else []
        )
        counted = [number for (number,) in rows if number]
        require(counted == self._rounds_ended[table.id] == ended, f"rounds counted: {counted}")
        finishes = rows.count((None,))
        is_over = table.stage is Stage.CLOSED and table.match is not None
        require(finishes == is_over, f"the match was counted {finishes} times")
