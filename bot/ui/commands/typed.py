"""Reading cards and suits as people type them: `qh`, `Q♥`, `queen of hearts`."""

import re
import unicodedata
from functools import cache

from bot.refusal import Refused
from bot.ui import components as ui
from bot.ui.i18n import ENGLISH, Words, words_in
from bot.ui.request import RequestRefusal
from bot.ui.screens.parts import card_name, suit_name
from engine.cards import DECK, SUITS, Card, Cards, Rank, Suit

_MOST_WORDS = 3  # in the name of a card
_VARIANTS = str.maketrans({"♡": "♥", "❤": "♥", "♧": "♣", "♢": "♦", "♤": "♠", "œ": "oe"})


def read_cards(typed: str, words: Words) -> Cards:
    """One card, or several in a row, such as `9c 9s` or `nine of clubs, 9♠`."""
    # Some clients send a suggestion's label, "Q♥ · Queen of Hearts", in place of its value.
    pieces = list(filter(None, map(_folded, re.split(r"[\s,+]+", typed.partition("·")[0]))))
    spellings, cards = _cards(words), []
    while lengths := [n for n in range(1, _MOST_WORDS + 1) if "".join(pieces[:n]) in spellings]:
        cards.append(spellings["".join(pieces[: lengths[-1]])])
        del pieces[: lengths[-1]]
    if cards and not pieces:
        return tuple(cards)
    raise Refused(RequestRefusal.BAD_CARD, typed=ui.escaped(typed[:40]))


def read_suit(typed: str, words: Words) -> Suit:
    if suit := _suits(words).get(_folded(typed)):
        return suit
    raise Refused(RequestRefusal.BAD_SUIT, typed=ui.escaped(typed[:40]))


def could_be(typed: str, offer: Cards | Suit, words: Words) -> bool:
    """Whether what has been typed so far begins some way to write these cards or this suit."""
    start = _folded(typed)
    if isinstance(offer, Suit):
        return any(suit is offer and text.startswith(start) for text, suit in _suits(words).items())
    spellings = [text for text, card in _cards(words).items() if card is offer[0]]
    spellings += ["".join(card.code for card in offer), _folded("".join(map(str, offer)))]
    return any(text.startswith(start) for text in spellings)


def _folded(typed: str) -> str:
    """Without case, accents, spaces, punctuation or emoji selectors."""
    letters = unicodedata.normalize("NFKD", typed.casefold().translate(_VARIANTS))
    return re.sub(r"[^a-z0-9♥♣♦♠]", "", letters)


@cache
def _suits(words: Words) -> dict[str, Suit]:
    spellings: dict[str, Suit] = {}
    for suit in SUITS:
        names = [_folded(suit_name(suit, language)) for language in (words, words_in(ENGLISH))]
        singular = [name.removesuffix(plural) for name in names for plural in ("s", "es")]
        labelled = suit.sign + names[0]
        spellings |= dict.fromkeys([suit.value, suit.sign, labelled, *names, *singular], suit)
    return spellings


@cache
def _cards(words: Words) -> dict[str, Card]:
    spellings: dict[str, Card] = {}
    for card in DECK:
        names = [language(f"rank-{card.rank.value}") for language in (words, words_in(ENGLISH))]
        ranks = [card.rank.label, *names, *["t"] * (card.rank is Rank.TEN)]
        suits = [text for text, suit in _suits(words).items() if suit is card.suit]
        for rank in map(_folded, ranks):
            for suit in suits:
                spellings |= dict.fromkeys([rank + suit, f"{rank}of{suit}", suit + rank], card)
        spellings[_folded(card_name(card, words))] = card
    return spellings
