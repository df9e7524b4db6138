"""The short messages around a game."""

from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import TEXT
from bot.ui.components import Accent, Notice, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens.parts import Press, action, listed, name_of, suit_name
from engine.actions import Action, CallLastCard, Draw, Play, PlayPair, PlaySet
from engine.players.hints import Hint


def ping(table_id: int, user_id: int, words: Words) -> Notice:
    my_hand = action(words, Press.MY_HAND, table_id, style=Style.PRIMARY)
    return ui.notice(words("ping", mention=f"<@{user_id}>"), my_hand, ping=user_id)


def retired(table_id: int, words: Words) -> Screen:
    line = ui.beside(action(words, Press.MY_HAND, table_id), ui.text(words("hand-retired")))
    return ui.screen(line, accent=Accent.GREY)


def left(words: Words) -> Screen:
    return ui.screen(ui.text(words("hand-left")), accent=Accent.GREY)


def hint_line(hint: Hint, table: TableView, words: Words) -> str:
    reason = words(
        f"hint-{hint.reason}",
        name="" if hint.seat is None else name_of(table.seats[hint.seat], words),
        suit=suit_name(hint.suit, words) if hint.suit else "",
        count=hint.count or 0,
    )
    return f"💡 **{advice(hint.action, words)}** {reason}"


def advice(move: Action, words: Words) -> str:
    match move:
        case Play(card, suit) if suit:
            return words("advice-name", card=TEXT.inline(card), suit=suit_name(suit, words))
        case Play(card):
            return words("advice-play", card=TEXT.inline(card))
        case PlayPair(first, second):
            return words("advice-pair", first=TEXT.inline(first), second=TEXT.inline(second))
        case PlaySet(cards):
            named = [TEXT.inline(card) for card in cards]
            return words("advice-set", cards=listed(named, words), top=named[-1])
        case Draw():
            return words("advice-draw")
        case CallLastCard():
            return words("advice-call")
        case _:
            return words("advice-pass")
