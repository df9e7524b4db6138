"""Everything sent fits Discord's published schema, and the worst cases fit its limits."""

import json
import os
import re
from pathlib import Path

import jsonschema
import pytest
from msgspec.structs import replace

from bot.tables.clock import Clock
from bot.tables.table import Closure, Presence, Seat, Setup, Stage, Table, Vote
from bot.tables.view import table_view
from bot.ui.art.faces import MOST_EMOJIS, MOST_LARGE, NAMES, Faces
from bot.ui.i18n import LANGUAGES, words_in
from bot.ui.screens.hand import Focus, hand_screen
from bot.ui.screens.table import table_screen
from engine import match as matches
from engine.cards import DECK, Suit
from engine.events import Played
from engine.options import PRESETS
from engine.view import player_view
from tests.harness import walk

SCHEMA = os.environ.get("DISCORD_OPENAPI")


def request_schema(spec, method, path):
    """Of the documented routes that match, the one with the fewest variable parts."""
    routes = [r for r in spec["paths"] if re.fullmatch(re.sub(r"{\w+}", "[^/]+", r), path)]
    route = min(routes, key=lambda route: route.count("{"))
    body = spec["paths"][route][method.lower()]["requestBody"]["content"]["application/json"]
    return body["schema"] | {"components": spec["components"]}


@pytest.mark.skipif(not SCHEMA, reason="DISCORD_OPENAPI does not name Discord's openapi.json")
async def test_every_request_validates(world, ben):
    ann = world.player("Ann", admin=True)
    await world.lobby([ann, ben], computers=2, preset="party", teams="on", target="0")
    panel = (await ann.press(world.table_message(), "Rules")).response
    await ann.press(panel, "Other target or timer")
    await ann.press(world.table_message(), "Deal")
    await world.wait(31)
    player = await world.to_play()
    await player.member.autocomplete(world.channel, "eights play", "card", "")
    for command in ("hint", "help", "settings", "pause", "resume", "table", "start"):
        await player.slash(command)
    await ben.slash("end")
    await player.press(player.dm_hand, "My hand")
    await world.play_match()
    await world.deal([ann, ben], target="0")
    await world.play_match()
    for command in ("leaderboard", "stats", "history", "forget-me"):
        await ann.slash(command)
    spec = json.loads(Path(SCHEMA).read_text())  # noqa: ASYNC240
    sent = [call for call in world.env.http_requests if call.json is not None]
    assert len(sent) > 100
    for call in sent:
        schema = request_schema(spec, call.method, call.path)
        # Discord takes an id as a number too, though its schema has them all as strings.
        body = json.loads(json.dumps(call.json), parse_int=lambda n: n if n[15:] else int(n))
        for attachment in (
            body.get("data", body).get("attachments", ()) if type(body) is dict else ()
        ):
            attachment["id"] = str(attachment["id"])
        assert jsonschema.Draft202012Validator(schema).is_valid(body), json.dumps(body)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("held", [MOST_EMOJIS // 8, 10, MOST_LARGE, 19, MOST_EMOJIS, 96])
@pytest.mark.parametrize("preset", ["party", "family"])
@pytest.mark.parametrize("ended", [False, True])
def test_the_fullest_screens_fit(language, held, preset, ended):
    words = words_in(language)
    faces = Faces(dict.fromkeys(NAMES.values(), 2**63))
    seats = tuple(Seat("*" * 31 + str(n), n + 1, presence=Presence.AWAY) for n in range(8))
    seats = (replace(seats[0], presence=Presence.HERE), *seats[1:])
    match, _ = matches.start(PRESETS[preset], 8, "seed")
    others = (DECK[: held if held * 8 <= MOST_EMOJIS else 1],) * 7
    state = replace(match.round, turn=0, hands=((DECK * 2)[:held], *others), just_drawn=(DECK,) * 8)
    match = replace(match, round=state, record=(Played(1, DECK[7:8], Suit.DIAMONDS, 1),) * 30)
    votes = tuple(Vote(voter, target) for voter in range(1, 9) for target in (None, voter % 8 + 1))
    table = Table(1, 2**63, 2**63, 2**63, language, 1, Setup(), seats, None, Stage.PLAYING, match)
    table = replace(table, votes=votes, since=1e9)
    if ended:
        match, _ = matches.cut_short(match)
        table = replace(table, match=match, stage=Stage.CLOSED, closure=Closure.FINISHED, votes=())
    view, league = table_view(table, Clock(lambda: 1e9)), ["x" * 110] * 8
    focus = Focus(0, notice="x" * 200)
    for body in (
        table_screen(view, words, faces, league),
        hand_screen(
            view, player_view(match, 0), words, faces, focus, pick_out=False, league=league
        ),
    ):
        parts = list(walk(body.to_components()))
        assert len(parts) <= 40
        assert sum(len(part.get("content", "")) for part in parts) <= 4000
