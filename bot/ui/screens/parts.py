"""Pieces that several screens share."""

from collections.abc import Sequence
from enum import StrEnum

from bot.tables.table import Seat
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import TEXT, Faces
from bot.ui.components import Component, Style
from bot.ui.i18n import Words
from engine.cards import Card, Rank, Suit
from engine.events import Played
from engine.house import teams
from engine.rules import SINGLE_ROUND, Scoring
from engine.state import OwesCards
from engine.view import PublicView

TEAM_MARKS = ("🔵", "🟠")
MEDALS = ("🥇", "🥈", "🥉")
LONGEST_SUM = 8  # cards; a longer hand shows only its total


class Press(StrEnum):
    """The routes of the game's buttons. Messages outlive releases, so keep the values."""

    JOIN = "join"
    LEAVE = "leave"
    QUIT = "quit"
    END = "end"
    STOP = "stop"
    AGREE = "agree"
    WITHDRAW = "withdraw"
    ADD_COMPUTER = "computer"
    COMPUTERS = "computers"
    PARTNER = "partner"
    DEAL = "deal"
    RULES = "rules"
    SET_RULE = "set"
    ASK_NUMBERS = "ask"
    SET_NUMBERS = "numbers"
    SAVE_DEFAULT = "default"
    MY_HAND = "hand"
    CARD = "card"
    SUIT = "suit"
    PAIR = "pair"
    ADD_TO_SET = "stack"
    PLAY_SET = "several"
    DRAW = "draw"
    PASS = "pass"
    CALL = "call"
    PAGE = "page"
    HINT = "hint"
    PAUSE = "pause"
    RESUME = "resume"
    NEXT_ROUND = "next"
    REMATCH = "rematch"
    HELP = "help"
    PREFERENCE = "preference"


def action(words: Words, press: Press, *arguments: object, style: Style = Style.PLAIN) -> Component:
    """A button whose label is the words `button-<route>`."""
    return ui.button(words(f"button-{press}"), ui.custom_id(press, *arguments), style)


def name_of(seat: Seat, words: Words) -> str:
    if seat.computer:
        return f"{seat.name} 🤖"
    return ui.escaped(seat.name) or words("forgotten")


def label_of(seat: Seat, words: Words) -> str:
    return f"{seat.name} 🤖" if seat.computer else ui.plain(seat.name) or words("forgotten")


def names_at(table: TableView, words: Words) -> list[str]:
    return [name_of(seat, words) for seat in table.seats]


def listed(names: Sequence[str], words: Words) -> str:
    if len(names) < 2:
        return "".join(names)
    return words("list-and", rest=", ".join(names[:-1]), last=names[-1])


def added_up(terms: Sequence[int], total: str) -> str:
    return f"{' + '.join(map(str, terms))} = {total}" if len(terms) > 1 else total


def team_mark(table: TableView, seat: int) -> str:
    rules = table.setup.rules
    if not rules.teams:
        return ""
    sides = teams.sides(rules, len(table.seats))
    return next(f"{mark} " for mark, side in zip(TEAM_MARKS, sides, strict=True) if seat in side)


def score(game: PublicView, seat: int, words: Words) -> str:
    return words("level" if game.levels else "points", count=game.scores[seat])


def goal(table: TableView, words: Words) -> str:
    rules = table.setup.rules
    if table.is_last_round:
        return words("goal-last-round")
    if rules.scoring is Scoring.COUNTDOWN:
        return words("goal-countdown")
    if rules.target == SINGLE_ROUND:
        return words("goal-one-round")
    return words(f"goal-{rules.scoring}", count=rules.target)


def team_scores(table: TableView, game: PublicView, names: list[str], words: Words) -> list[str]:
    return [
        f"{team_mark(table, side[0])}{listed([names[seat] for seat in side], words)}"
        f" · **{ui.unbroken(score(game, side[0], words))}**"
        for side in teams.sides(game.rules, len(names))
    ]


def suit_name(suit: Suit, words: Words) -> str:
    return words(f"suit-{suit}")


def rank_name(rank: Rank, words: Words) -> str:
    return words(f"rank-{rank.value}")


def card_name(card: Card, words: Words) -> str:
    return words("card-name", rank=rank_name(card.rank, words), suit=suit_name(card.suit, words))


def follow(game: PublicView, words: Words, faces: Faces) -> str:
    return f"{faces.inline(game.suit)} {suit_name(game.suit, words)}"


def pile(
    game: PublicView, words: Words, faces: Faces, heading: str, *lines: str | None
) -> Component | None:
    """The head of the table and of a hand: what to follow, as a picture and in words."""
    is_named = game.top.suit is not game.suit
    key = "top-card-named" if is_named else "top-card"
    top = words(key, card=TEXT.inline(game.top), suit=suit_name(game.suit, words))
    if is_named:
        picture = faces.thumbnail(game.suit, suit_name(game.suit, words), wild=True)
    else:
        last = next((event for event in reversed(game.record) if type(event) is Played), None)
        wild = last is not None and game.top.rank is game.wild_rank(last.seat)
        picture = faces.thumbnail(game.top, card_name(game.top, words), wild=wild)
    return ui.beside(picture, ui.text(heading, top, *lines))


def owed(game: PublicView, name: str, words: Words) -> str | None:
    """What the top card demands of the player whose turn it is."""
    if game.owed is None:
        return None
    if isinstance(game.owed, OwesCards):
        rank = rank_name(game.rules.two_rank, words)
        return "⚠️ " + words("owes-cards", name=name, rank=rank, count=game.owed.count)
    return "⚠️ " + words("owes-pair", name=name)


def in_order(game: PublicView, first: int) -> list[int]:
    """Every seat, from this one round in the direction of play."""
    seats = len(game.counts)
    return [(first + step * game.direction) % seats for step in range(seats)]


def table_link(table: TableView, words: Words) -> Component | None:
    if not table.place.has_table_message:
        return None
    return ui.link(words("button-go-to-table"), table.place.url)


def absence(seat: Seat, words: Words) -> str:
    return words("seat-removed" if seat.removed else f"seat-{seat.presence}")


def stop(table: TableView, words: Words) -> Component | None:
    if not table.has_one_side_left:
        return None
    return action(words, Press.STOP, table.id, style=Style.DANGER)


def pause(table: TableView, words: Words) -> Component | None:
    """A card night sets its own pace, and a daily deal has no timer to stop."""
    is_players_own = table.night is None and table.daily is None
    return action(words, Press.PAUSE, table.id) if is_players_own else None
