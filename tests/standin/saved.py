"""What the bot's database holds, and whether the messages on show agree with it."""

import re
import sqlite3
import time
from contextlib import closing
from itertools import product

import msgspec

from bot.tables.clock import Clock
from bot.tables.table import Table
from bot.tables.view import table_view
from bot.ui.art.faces import TEXT, Faces
from bot.ui.i18n import words_in
from bot.ui.screens.hand import NO_FOCUS, hand_screen
from bot.ui.screens.table import table_screen
from engine.view import player_view
from tests.standin.world import Message

ROUNDS_COUNTED = "SELECT count(*) FROM league_results WHERE round IS NOT NULL"


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql).fetchall()


def saved_tables(file):
    rows = query(file, "SELECT snapshot FROM tables ORDER BY id")
    return [msgspec.json.decode(snapshot, type=Table) for (snapshot,) in rows]


def latest_tables(file):
    return {table.channel_id: table for table in saved_tables(file)}


def table_is_current(party, table):
    view, words = table_view(table, Clock(time.time)), words_in(table.locale)
    return any(_shows(party.table, table_screen(view, words, faces, ())) for faces in _looks(party))


def dm_is_current(party, table, person):
    """Only a hand by DM outlives a restart: one in the channel is lost with its token."""
    view, words = table_view(table, Clock(time.time)), words_in(table.locale)
    mine = player_view(table.match, table.seat_of(person.id))
    hands = (message for message in person.dm.messages.values() if not message.ephemeral)
    newest = max(hands, key=lambda message: message.id, default=None)
    # Someone who had pressed an Eight may still be looking at the suits.
    eights = [NO_FOCUS._replace(picked=card) for card in mine.hand if mine.is_wild(card)]
    return any(
        _shows(newest, hand_screen(view, mine, words, faces, focus, pick_out=True, league=()))
        for focus, faces in product((NO_FOCUS, *eights), _looks(party))
    )


def _looks(party):
    """A bot that has just started draws cards as text, until it has listed its art."""
    art = {emoji["name"]: int(emoji["id"]) for emoji in party.discord.rest.emojis.values()}
    return Faces(art), TEXT


def _shows(message, screen):
    """Countdowns aside. The message may have more lines, such as a notice or the league's."""
    if message is None:
        return False
    wanted = Message(message.channel)
    wanted.write({"components": screen.to_components()})
    return _ids(wanted) == _ids(message) and _lines(wanted) <= _lines(message)


def _ids(message):
    return [
        control["custom_id"]
        for control in message.controls
        if not control["custom_id"].startswith("review:")
    ]


def _lines(message):
    return set(re.sub(r"<t:\d+", "", message.text).splitlines())
