"""The rules of a table, and which combinations are refused. `engine.house` says what each does."""

from enum import StrEnum

from msgspec import Struct

from engine.cards import Rank

MIN_PLAYERS = 2
MAX_PLAYERS = 8
SINGLE_ROUND = 0
BY_SIDES = -1  # a target that the first deal fixes, at POINTS_A_SIDE for each side
POINTS_A_SIDE = 50
LOWEST_WINS_TARGET = 100  # in place of BY_SIDES
TARGETS = range(25, 1001)
LAST_CARD_PENALTIES = range(6)
START_LEVELS = (8, 5, 3)
HAND_LIMIT = 9  # the one on offer; docs/computer-players.md says how it was chosen


class Deal(StrEnum):
    STANDARD = "standard"
    FIVE = "five"
    EIGHT = "eight"


class Drawing(StrEnum):
    UNTIL_PLAYABLE = "until-playable"
    ONE = "one"
    UP_TO_THREE = "up-to-three"


class EmptyStock(StrEnum):
    RESHUFFLE = "reshuffle"
    PASS_THEN_RESHUFFLE = "pass-then-reshuffle"
    NO_RESHUFFLE = "no-reshuffle"


class Eights(StrEnum):
    """How the wild rank plays, whichever it is."""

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


class QueenOfSpades(StrEnum):
    PLAIN = "plain"
    DRAW_FIVE = "draw-five"


class Scoring(StrEnum):
    WINNER_TAKES = "winner-takes"
    LOWEST_WINS = "lowest-wins"
    COUNTDOWN = "countdown"


class Effect(StrEnum):
    SKIP = "skip"
    REVERSE = "reverse"
    PLAY_TWO = "play-two"
    DRAW_TWO = "draw-two"
    DRAW_FIVE = "draw-five"


class Conflict(StrEnum):
    """Why some rules cannot be played together."""

    TWO_EFFECTS = "two-effects"
    WILD_EFFECT = "wild-effect"
    WILD_QUEEN = "wild-queen"
    COUNTDOWN_TEAMS = "countdown-teams"
    COUNTDOWN_TARGET = "countdown-target"
    COUNTDOWN_WILD = "countdown-wild"


class RulesConflictError(ValueError):
    def __init__(self, conflict: Conflict) -> None:
        super().__init__(conflict)
        self.conflict = conflict


class Rules(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """The defaults are Classic, and saved games rely on them.

    `queens`, `aces` and `twos` switch an effect on, and a `_rank` field says where it sits.
    """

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
    wild_rank: Rank = Rank.EIGHT
    skip_rank: Rank = Rank.QUEEN
    reverse_rank: Rank = Rank.ACE
    two_rank: Rank = Rank.TWO
    queen_of_spades: QueenOfSpades = QueenOfSpades.PLAIN
    sets: bool = False
    scoring: Scoring = Scoring.WINNER_TAKES
    start_level: int = 8  # in Countdown
    hand_limit: int = 0  # nobody draws by choice with this many cards; 0 switches the rule off

    def __post_init__(self) -> None:
        if self.target not in (SINGLE_ROUND, BY_SIDES) and self.target not in TARGETS:
            raise ValueError(f"a target of {self.target} is out of range")
        if self.last_card not in LAST_CARD_PENALTIES:
            raise ValueError(f"a penalty of {self.last_card} cards is out of range")
        if self.start_level not in START_LEVELS:
            raise ValueError(f"Countdown cannot start on level {self.start_level}")
        if self.hand_limit not in (0, HAND_LIMIT):
            raise ValueError(f"a hand limit of {self.hand_limit} is not on offer")
        if conflict := self._conflict():
            raise RulesConflictError(conflict)

    def ranked_effects(self) -> list[tuple[Rank, Effect]]:
        """The effects in force that sit on a whole rank."""
        switches = [
            (self.skip_rank, self.queens),
            (self.reverse_rank, self.aces),
            (self.two_rank, self.twos),
        ]
        return [(rank, Effect(kind.value)) for rank, kind in switches if kind != "plain"]

    def _conflict(self) -> Conflict | None:
        ranks = [rank for rank, _ in self.ranked_effects()]
        if len(set(ranks)) < len(ranks):
            return Conflict.TWO_EFFECTS
        if self.scoring is Scoring.COUNTDOWN:
            found = {
                Conflict.COUNTDOWN_TEAMS: self.teams,
                Conflict.COUNTDOWN_TARGET: self.target not in (BY_SIDES, 100),
                Conflict.COUNTDOWN_WILD: self.wild_rank is not Rank.EIGHT,
            }
        else:
            draws_five = self.queen_of_spades is QueenOfSpades.DRAW_FIVE
            found = {
                Conflict.WILD_EFFECT: self.wild_rank in ranks,
                Conflict.WILD_QUEEN: self.wild_rank is Rank.QUEEN and draws_five,
            }
        return next((conflict for conflict, applies in found.items() if applies), None)


RuleValue = StrEnum | bool | int

CLASSIC = Rules()
