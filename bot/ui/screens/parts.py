"""Pieces that several screens share."""

from collections.abc import Sequence
from enum import StrEnum

from bot.tables.table import Seat
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import TEXT, Faces
from bot.ui.components import Component, Style
from bot.ui.i18n import Words
from engine.cards import Card, Suit
from engine.house import teams
from engine.state import OwesCards
from engine.view import PublicView

TEAM_MARKS = ("🔵", "🟠")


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


def team_mark(table: TableView, seat: int) -> str:
    rules = table.setup.rules
    if not rules.teams:
        return ""
    sides = teams.sides(rules, len(table.seats))
    return next(f"{mark} " for mark, side in zip(TEAM_MARKS, sides, strict=True) if seat in side)


def team_scores(table: TableView, game: PublicView, names: list[str], words: Words) -> list[str]:
    return [
        f"{team_mark(table, side[0])}{listed([names[seat] for seat in side], words)}"
        f" · **{ui.unbroken(words('points', count=game.scores[side[0]]))}**"
        for side in teams.sides(game.rules, len(names))
    ]


def suit_name(suit: Suit, words: Words) -> str:
    return words(f"suit-{suit}")


def card_name(card: Card, words: Words) -> str:
    rank = words(f"rank-{card.rank.value}")
    return words("card-name", rank=rank, suit=suit_name(card.suit, words))


def follow(game: PublicView, words: Words, faces: Faces) -> str:
    return f"{faces.inline(game.suit)} {suit_name(game.suit, words)}"


def pile(
    game: PublicView, words: Words, faces: Faces, heading: str, *lines: str | None
) -> Component | None:
    """The head of the table and of a hand: the top card, as a picture and in words."""
    key = "top-card" if game.top.suit is game.suit else "top-card-named"
    top = words(key, card=TEXT.inline(game.top), suit=suit_name(game.suit, words))
    picture = faces.thumbnail(game.top, card_name(game.top, words))
    return ui.beside(picture, ui.text(heading, top, *lines))


def owed(game: PublicView, name: str, words: Words) -> str | None:
    """What a Two asks of the player whose turn it is."""
    if game.owed is None:
        return None
    if isinstance(game.owed, OwesCards):
        return "⚠️ " + words("owes-cards", name=name, count=game.owed.count)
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


def rematch(table: TableView, words: Words) -> Component:
    return action(words, Press.REMATCH, table.id, style=Style.PRIMARY)
