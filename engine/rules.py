"""The options that a table can choose, and the presets. `engine.house` says what each does."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

MIN_PLAYERS = 2
MAX_PLAYERS = 8
SINGLE_ROUND = 0
BY_SIDES = -1  # a target that the first deal fixes, at POINTS_A_SIDE for each side
POINTS_A_SIDE = 50
TARGETS = range(25, 1001)
LAST_CARD_PENALTIES = range(6)


class Deal(StrEnum):
    STANDARD = "standard"
    FIVE = "five"


class Drawing(StrEnum):
    UNTIL_PLAYABLE = "until-playable"
    ONE = "one"


class EmptyStock(StrEnum):
    RESHUFFLE = "reshuffle"
    PASS_THEN_RESHUFFLE = "pass-then-reshuffle"
    NO_RESHUFFLE = "no-reshuffle"


class Eights(StrEnum):
    WILD = "wild"
    ON_SUIT = "on-suit"
    NO_NAMING = "no-naming"


class Queens(StrEnum):
    PLAIN = "plain"
    SKIP = "skip"


class Aces(StrEnum):
    PLAIN = "plain"
    REVERSE = "reverse"


class Twos(StrEnum):
    PLAIN = "plain"
    PLAY_TWO = "play-two"
    DRAW_TWO = "draw-two"


class Rules(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Every combination is valid. The defaults are Classic, and saved games rely on them."""

    deal: Deal = Deal.STANDARD
    drawing: Drawing = Drawing.UNTIL_PLAYABLE
    forced_play: bool = False
    empty_stock: EmptyStock = EmptyStock.RESHUFFLE
    eights: Eights = Eights.WILD
    queens: Queens = Queens.PLAIN
    aces: Aces = Aces.PLAIN
    twos: Twos = Twos.PLAIN
    last_card: int = 0  # cards drawn for not calling; 0 switches the rule off
    teams: bool = False
    target: int = 100  # new tables start with BY_SIDES instead

    def __post_init__(self) -> None:
        if self.target not in (SINGLE_ROUND, BY_SIDES) and self.target not in TARGETS:
            raise ValueError(f"a target of {self.target} is out of range")
        if self.last_card not in LAST_CARD_PENALTIES:
            raise ValueError(f"a penalty of {self.last_card} cards is out of range")


RuleValue = StrEnum | bool | int

# What each house rule can be set to, Classic's value first.
OPTIONS: dict[str, tuple[RuleValue, ...]] = {
    "deal": tuple(Deal),
    "drawing": tuple(Drawing),
    "forced_play": (False, True),
    "empty_stock": tuple(EmptyStock),
    "eights": tuple(Eights),
    "queens": tuple(Queens),
    "aces": tuple(Aces),
    "twos": tuple(Twos),
    "last_card": tuple(LAST_CARD_PENALTIES),
    "teams": (False, True),
}

CLASSIC = Rules()
PRESETS = {
    "classic": CLASSIC,
    "five-card": Rules(deal=Deal.FIVE, empty_stock=EmptyStock.PASS_THEN_RESHUFFLE),
    "party": Rules(queens=Queens.SKIP, aces=Aces.REVERSE, twos=Twos.PLAY_TWO, last_card=2),
    "tournament": Rules(forced_play=True),
}


def preset_of(rules: Rules) -> str | None:
    """The preset that these rules play by, whatever the target and with or without teams."""
    play = replace(rules, target=CLASSIC.target, teams=False)
    return next((name for name, preset in PRESETS.items() if preset == play), None)
