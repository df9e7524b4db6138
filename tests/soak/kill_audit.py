"""Holding a killed bot's database to the presses that were made."""

import shutil
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from bot.ui.screens.parts import Press as Route
from engine import match as matches
from engine.actions import DRAW, PASS, Play, Refusal
from engine.cards import Suit
from engine.events import Event, RoundEnded
from engine.view import player_view
from tests.standin.party import MOVES
from tests.standin.saved import ROUNDS_COUNTED, query, saved_tables


class Audit:
    def __init__(self):
        self.pressed = {}  # by table and move number: who chose what
        self.answered = set()

    def note(self, press):
        if press.route not in MOVES:
            return
        if press.is_move or press.turn not in self.pressed:
            self.pressed[press.turn] = press.person.id, _action(press)
        if press.is_answered_move:
            self.answered.add(press.turn)

    def violations(self, file):
        """Read from a copy, so that recovering the write-ahead log is still left to the bot."""
        with TemporaryDirectory() as folder:
            for part in (file, Path(f"{file}-wal")):
                if part.exists():
                    shutil.copy(part, folder)
            return [*self._violations(Path(folder) / file.name)]

    def _violations(self, file):
        if (report := query(file, "PRAGMA integrity_check")) != [("ok",)]:
            yield f"The database is damaged: {report}"
            return
        logs = defaultdict(list)
        for table_id, events in query(file, "SELECT table_id, events FROM moves ORDER BY version"):
            logs[table_id].append(msgspec.json.decode(events, type=list[Event]))
        tables = saved_tables(file)
        reached = {table.id: table.move for table in tables}
        for table_id, move in self.answered:
            if reached.get(table_id, 0) <= move:
                yield f"Table {table_id} lost move {move}, which was answered"
        for table in tables:
            if len(logs[table.id]) != table.version:
                yield f"Table {table.id} has a log and a snapshot of different lengths"
            elif table.match and (fault := self._replay(table, [*filter(None, logs[table.id])])):
                yield f"Table {table.id} {fault}"
        events = (event for log in logs.values() for entry in log for event in entry)
        ended = sum(isinstance(event, RoundEnded) for event in events)
        [(counted,)] = query(file, ROUNDS_COUNTED)
        if counted != ended:
            yield f"{ended} rounds ended, but the league counts {counted}"

    def _replay(self, table, log):
        """Each press, applied once to the same deal, must give the saved log and snapshot."""
        step = matches.start(table.setup.rules, len(table.seats), table.match.seed)
        move = 0
        for logged in log:
            events = []
            if move and step[0].outcome:
                step = matches.deal_next(step[0])
            elif move:
                if (table.id, move) not in self.pressed:
                    return f"made move {move}, which nobody pressed"
                user_id, action = self.pressed[table.id, move]
                seat = table.seat_of(user_id)
                step = matches.apply(step[0], seat, action)
                if action == DRAW and not isinstance(step, Refusal):
                    view = player_view(step[0], seat)
                    if view.must_play and len(view.legal) == 1:  # the same press plays it
                        events, move = list(step[1]), move + 1
                        step = matches.apply(step[0], seat, view.legal[0])
            if isinstance(step, Refusal) or [*events, *step[1]] != logged:
                return f"logged something other than what was pressed at move {move}"
            move += 1
        # Which cards are marked as new is the table's choice, and no part of the game.
        marked = replace(step[0].round, just_drawn=table.match.round.just_drawn)
        is_same = replace(step[0], round=marked) == table.match
        return None if is_same else "has a snapshot that its log does not lead to"


def _action(press):
    match press.route:
        case Route.DRAW:
            return DRAW
        case Route.PASS:
            return PASS
        case Route.SUIT:
            return Play(press.card, Suit(press.custom_id.split(":")[-1]))
    return Play(press.card)
