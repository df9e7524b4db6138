"""Reading the bot's figures as plain data. When its internals move, only this file follows."""

import csv
import io
import re

from bot.league.tally import Sort
from tests.harness import CARD_LABEL, said, text_of, walk

FORMER = "Former player"
BOARDS = {"club": [0, 1, 2, 1_000_000], "pub": [0, 1, 1_000_000]}  # practice, seasons, all time
SORTS = ["points", "rounds", "matches", "rate", "rating"]
RULES = "deal drawing forced_play empty_stock eights queens aces twos last_card teams target"


def name_in(cast, name):
    return name if name in cast.people else FORMER


def tally_of(tally):
    def record(of):
        return {"played": of.played, "won": of.won, "streak": of.streak, "best": of.best_streak}

    return {
        "points": tally.points,
        "best_round": tally.best_round,
        "rounds": record(tally.rounds),
        "matches": record(tally.matches),
        "rating": tally.skill.rating,
        "rated_rounds": tally.skill.rounds,
        "trail": [[point.rounds, point.at, point.rating] for point in tally.trail],
    }


async def standings(world, cast, server):
    """Each board's tallies by name, and its places by sort and name."""
    boards, guild_id, found = world.bot.services.league.boards, cast.guilds[server].id, {}
    for board in BOARDS[server]:
        tallies, places = {}, {}
        for sort in SORTS:
            rows = (await boards.leaderboard(guild_id, 0, board, Sort(sort))).rows
            tallies |= {name_in(cast, row.name): tally_of(row.tally) for row in rows}
            places[sort] = {name_in(cast, row.name): row.place for row in rows}
        found[str(board)] = {"tallies": tallies, "places": places}
    return found


async def stats(world, cast, server):
    """By name, for those who have played."""
    boards, guild_id, found = world.bot.services.league.boards, cast.guilds[server].id, {}
    for name, person in cast.people.items():
        record = await boards.stats(guild_id, person.id, person.id)
        rows = {"season": record.season, "career": record.career, "practice": record.practice}
        if tallies := {board: tally_of(row.tally) for board, row in rows.items() if row}:
            rivals = {name_in(cast, r.name): [r.ahead, r.behind] for r in record.rivalries}
            found[name] = {"tallies": tallies, "rivals": rivals}
    return found


async def exports(world, cast, server):
    """Each file's text, by its name."""
    answer = await cast.administer(server, "export")
    files = [file for sent in (answer.response, *answer.followups) for file in sent.attachments]
    return {f.filename: world.env.backend.cdn.get(f.url).decode("utf-8-sig") for f in files}


def lines_of(export):
    return list(csv.DictReader(io.StringIO(export)))


async def sheet(cast, server, match):
    """A match's score sheet, and the first cards in the moves of its first round."""
    message = (await cast.slash(server, "history", match=int(match))).response
    text = text_of(message)
    menu = next(part for part in walk(message.components) if part["type"] == 3)
    await cast.admins[server].pick(message, menu["placeholder"], "1")
    cards = [found[0] for found in CARD_LABEL.finditer(text_of(message))]
    return {"text": text, "first_cards": cards[:8]}


async def admin_log(cast, server):
    """Who acted and when, the newest first."""
    text = said(await cast.administer(server, "log"))
    return {"who": re.findall(r"<@(\d+)>", text), "when": re.findall(r"<t:(\d+)", text)}


async def settings(world, person):
    chosen = await world.bot.services.preferences.person(person.id)
    names = ("hands_by_dm", "turn_pings", "card_art", "pick_out")
    return {name: getattr(chosen, name) for name in names}


def setup_of(table):
    """Spelled out, since a snapshot leaves out whatever is at its default."""
    rules = {name: getattr(table.setup.rules, name) for name in RULES.split()}
    return rules | {"timer": table.setup.timer, "hints": table.setup.hints}


def position_of(table):
    position = {"stage": table.stage, "seats": [seat.name for seat in table.seats]}
    if match := table.match:
        position |= {
            "round": match.number,
            "target": match.round.rules.target,
            "scores": list(match.scores),
            "turn": match.round.turn,
            "hands": [" ".join(card.code for card in hand) for hand in match.round.hands],
            "stock": " ".join(card.code for card in match.round.stock),
            "pile": " ".join(card.code for card in match.round.pile),
        }
    return position | setup_of(table)
