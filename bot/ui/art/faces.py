"""How cards and suits appear in a message: as emojis once those are uploaded, else as text."""

from collections.abc import Iterable, Mapping

from bot.ui import components as ui
from bot.ui.components import Component, Emoji
from engine.cards import DECK, SUITS, Card, Suit

VERSION = 1  # raise it when the drawing changes, and the new art is uploaded
NAMES: dict[Card | Suit, str] = {card: f"card_{card.code}_{VERSION}" for card in DECK} | {
    suit: f"suit_{suit.name.lower()}_{VERSION}" for suit in SUITS
}
# An emoji takes some 35 of a message's 4,000 characters.
MOST_EMOJIS = 36


class Faces:
    def __init__(self, emoji_ids: Mapping[str, int]) -> None:
        """Give an id for every name in `NAMES`, or none at all for text."""
        self.has_art = bool(emoji_ids)
        self._emojis: dict[Card | Suit, Emoji] = {
            face: Emoji(name=name, id=emoji_ids[name])
            for face, name in NAMES.items()
            if self.has_art
        }
        self._inline: dict[Card | Suit, str] = {card: _as_text(card.label) for card in DECK}
        self._inline |= {suit: _as_text(suit.sign) for suit in SUITS}
        self._inline |= {face: str(emoji) for face, emoji in self._emojis.items()}

    def inline(self, face: Card | Suit) -> str:
        return self._inline[face]

    def spread(self, cards: Iterable[Card]) -> str:
        return " ".join([self._inline[card] for card in cards])

    def for_count(self, cards: int) -> "Faces":
        return self if cards <= MOST_EMOJIS else TEXT

    def emoji(self, face: Card | Suit) -> Emoji | None:
        return self._emojis.get(face)

    def thumbnail(self, card: Card, description: str) -> Component | None:
        if emoji := self._emojis.get(card):
            return ui.thumbnail(emoji.url, description)
        return None


def _as_text(label: str) -> str:
    """Keep Discord, and then the phone, from making black emojis that vanish on a dark theme."""
    return f"`{label}\N{VARIATION SELECTOR-15}`" if label[-1] in "♠♣" else f"`{label}`"


def emoji_url(emoji_id: int | str) -> str:
    return f"https://cdn.discordapp.com/emojis/{emoji_id}.png"


TEXT = Faces({})
