"""Every picture that is uploaded as an emoji, with its name, in the order of upload."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from engine.cards import DECK, SUITS, Card, Rank, Suit

# Raise it when the drawing changes, and the new art is uploaded. An application holds 2,000
# emojis, which is not enough for two versions of the large cards.
VERSION = 2
QUARTERS = range(4)  # of a large card, in reading order
BADGE_QUARTER = 2  # it holds no ink, so both decks share it
RECOLOURED = (Suit.CLUBS, Suit.DIAMONDS)  # in the four-colour deck


class Paper(StrEnum):
    WHITE = "w"
    GOLD = "g"  # a wild card
    GREY = "d"  # a card that cannot be played now


class Mark(StrEnum):
    BACK = "back"
    BLANK = "blank"


class Picture(NamedTuple):
    face: Card | Suit | Mark
    paper: Paper = Paper.WHITE
    four_colours: bool = False
    quarter: int | None = None
    is_new: bool = False

    @property
    def name(self) -> str:
        if isinstance(self.face, Mark):
            return f"mark_{self.face}_{VERSION}"
        face = self.face
        subject = f"card_{face.code}" if isinstance(face, Card) else f"suit_{face.name.lower()}"
        quarter = "" if self.quarter is None else self.quarter
        look = f"{self.paper}{'c' * self.four_colours}{quarter}{'n' * self.is_new}"
        return f"{subject}_{VERSION}{look}"


def small(face: Card | Suit, paper: Paper, four_colours: bool) -> Picture:
    suit = face.suit if isinstance(face, Card) else face
    return Picture(face, paper, four_colours and suit in RECOLOURED)


def large(card: Card, paper: Paper, four_colours: bool, is_new: bool) -> list[Picture]:
    recoloured = four_colours and card.suit in RECOLOURED
    return [
        Picture(card, paper, False, quarter, is_new)
        if quarter == BADGE_QUARTER
        else Picture(card, paper, recoloured, quarter)
        for quarter in QUARTERS
    ]


def _pictures(*, any_wild: bool, with_large: bool, four_colours: bool = False) -> Iterator[Picture]:
    yield from map(Picture, Mark)
    for suit in SUITS:
        yield from (small(suit, paper, four_colours) for paper in (Paper.WHITE, Paper.GOLD))
    for card in DECK:
        in_classic = Paper.GOLD if card.rank is Rank.EIGHT else Paper.WHITE
        papers = [Paper.WHITE, Paper.GOLD] if any_wild else [in_classic]
        yield from (small(card, paper, four_colours) for paper in papers)
        for paper in (*papers, Paper.GREY) if with_large else ():
            for is_new in (False, True):
                yield from large(card, paper, four_colours, is_new)


def _stages() -> Iterator[dict[Picture, str]]:
    """Discord takes uploads slowly, so what most games need goes first."""
    earlier: set[Picture] = set()
    for pictures in (
        _pictures(any_wild=False, with_large=False),
        _pictures(any_wild=True, with_large=False),
        _pictures(any_wild=False, with_large=True),
        _pictures(any_wild=True, with_large=True),
        _pictures(any_wild=True, with_large=True, four_colours=True),
    ):
        stage = {picture: picture.name for picture in pictures if picture not in earlier}
        earlier.update(stage)
        yield stage


STAGES = list(_stages())
USUAL_STAGES = 3  # the rest are uploaded when they are first wanted
