"""How cards and suits appear in a message: as emojis once those are uploaded, else as text."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from bot.storage.preferences import Person
from bot.ui import components as ui
from bot.ui.art.catalogue import STAGES, Mark, Paper, Picture, large, small
from bot.ui.components import Component
from engine.cards import Card, Rank, Suit

NAMES = {picture: name for stage in STAGES for picture, name in stage.items()}
# An emoji takes some 35 of a message's 4,000 characters.
MOST_EMOJIS = 36
MOST_LARGE = 15
_LARGE_IN_A_ROW = 5  # any more would wrap on a phone, and the halves would part
_NOT_AN_EMOJI = "\N{WORD JOINER}"  # Discord enlarges a text that holds nothing but emojis


class Held(NamedTuple):
    """A card as it lies in a hand."""

    card: Card
    is_wild: bool
    is_dimmed: bool
    is_new: bool


class Faces:
    def __init__(self, emoji_ids: Mapping[str, int], *, four_colours: bool = False) -> None:
        """A stage of the art is used only once all of it is there, so that a hand looks alike."""
        ready = list(takewhile(lambda stage: emoji_ids.keys() >= set(stage.values()), STAGES))
        self.has_art = bool(ready)
        self._ids = {name: emoji_ids[name] for stage in ready for name in stage.values()}
        self._four_colours = four_colours and len(ready) == len(STAGES)
        self._halves = lru_cache(maxsize=None)(self._draw_halves)
        self.inline = lru_cache(maxsize=None)(self._inline)

    def chosen_by(self, person: Person) -> "Faces":
        if not person.card_art:
            return TEXT
        return self._in_four_colours if person.four_colours else self

    def spread(self, cards: Iterable[Card], wild: Rank | None = None) -> str:
        return " ".join([self.inline(card, card.rank is wild) for card in cards])

    def for_count(self, cards: int) -> "Faces":
        return self if cards <= MOST_EMOJIS else TEXT

    def mark(self, mark: Mark) -> str | None:
        return self._emoji(Picture(mark))

    def large(self, hand: Sequence[Held]) -> str | None:
        """Each card from four emojis, in even rows, if the hand is short and the art there."""
        if not 0 < len(hand) <= MOST_LARGE:
            return None
        cards = [halves for held in hand if (halves := self._halves(held))]
        if len(cards) < len(hand):
            return None
        rows = -(-len(cards) // _LARGE_IN_A_ROW)
        width = -(-len(cards) // rows)
        halves_by_row = (
            zip(*cards[at : at + width], strict=True) for at in range(0, len(cards), width)
        )
        return "\n\n".join("\n".join(map("".join, row)) for row in halves_by_row) + _NOT_AN_EMOJI

    def thumbnail(
        self, face: Card | Suit, description: str, *, wild: bool = False
    ) -> Component | None:
        emoji_id = self._ids.get(NAMES[self._small(face, wild)])
        return ui.thumbnail(emoji_url(emoji_id), description) if emoji_id else None

    @cached_property
    def _in_four_colours(self) -> "Faces":
        return Faces(self._ids, four_colours=True)

    def _inline(self, face: Card | Suit, wild: bool = False) -> str:
        return self._emoji(self._small(face, wild)) or f"`{label(face)}`"

    def _small(self, face: Card | Suit, wild: bool) -> Picture:
        return small(face, Paper.GOLD if wild else Paper.WHITE, self._four_colours)

    def _draw_halves(self, held: Held) -> tuple[str, str] | None:
        paper = Paper.GREY if held.is_dimmed else Paper.GOLD if held.is_wild else Paper.WHITE
        quarters = large(held.card, paper, self._four_colours, held.is_new)
        emojis = [emoji for quarter in quarters if (emoji := self._emoji(quarter))]
        return ("".join(emojis[:2]), "".join(emojis[2:])) if len(emojis) == len(quarters) else None

    def _emoji(self, picture: Picture) -> str | None:
        name = NAMES[picture]
        return f"<:{name}:{self._ids[name]}>" if name in self._ids else None


def label(face: Card | Suit) -> str:
    """Keep Discord, and then the phone, from making black emojis that vanish on a dark theme."""
    text = face.label if isinstance(face, Card) else face.sign
    return f"{text}\N{VARIATION SELECTOR-15}" if text[-1] in "♠♣" else text


def emoji_url(emoji_id: int | str) -> str:
    return f"https://cdn.discordapp.com/emojis/{emoji_id}.png"


TEXT = Faces({})
