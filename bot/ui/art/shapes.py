"""The pack's lettering, pips and ornaments, as paths on a 100 × 100 grid."""

from engine.cards import Rank, Suit


def _oval(x: float, y: float, across: float, down: float) -> str:
    """An ellipse around (x, y), from four curves."""
    left, right, top, bottom = x - across, x + across, y - down, y + down
    pull_x, pull_y = across * 0.56, down * 0.56
    return (
        f"M{x},{top} C{x + pull_x},{top} {right},{y - pull_y} {right},{y} "
        f"C{right},{y + pull_y} {x + pull_x},{bottom} {x},{bottom} "
        f"C{x - pull_x},{bottom} {left},{y + pull_y} {left},{y} "
        f"C{left},{y - pull_y} {x - pull_x},{top} {x},{top} "
    )


# The centre lines of pen strokes. Wide ranks spill over the right of the grid.
RANKS = {
    Rank.ACE: "M-2,100 L55,0 112,100 M16,73 L94,73",
    Rank.TWO: "M4,22 C14,-8 94,-9 94,28 C94,52 40,68 4,100 L100,100",
    Rank.THREE: "M6,13 C30,-8 92,-4 92,24 C92,40 70,48 44,48 C76,48 98,56 98,73 "
    "C98,104 26,108 2,85",
    Rank.FOUR: "M80,100 L80,0 74,0 -2,72 106,72",
    Rank.FIVE: "M90,0 L16,0 9,46 C44,29 98,38 98,68 C98,104 28,108 3,87",
    Rank.SIX: "M66,0 C40,18 0,44 0,70 " + _oval(50, 70, 50, 30),
    Rank.SEVEN: "M0,0 L100,0 C68,30 44,62 36,100",
    Rank.EIGHT: _oval(52, 22.5, 44, 23.5) + _oval(52, 73.5, 52, 27.5),
    Rank.NINE: "M34,100 C60,82 100,56 100,30 " + _oval(50, 30, 50, 30),
    Rank.TEN: "M-4,14 L20,0 20,100 M114,0 C144,0 156,22 156,50 C156,78 144,100 114,100 "
    "C84,100 72,78 72,50 C72,22 84,0 114,0",
    Rank.JACK: "M40,0 L88,0 88,68 C88,108 8,110 2,74",
    Rank.QUEEN: _oval(56, 49, 58, 50) + "M64,66 L112,100",
    Rank.KING: "M4,0 L4,100 M96,0 L4,62 M40,42 L102,100",
}

# At 22 pixels only the outline tells: the spade is one sharp mass, the club three parted balls.
PIPS = {
    Suit.HEARTS: "M50,98 C36,78 0,58 0,30 C0,-2 40,-6 50,24 C60,-6 100,-2 100,30 "
    "C100,58 64,78 50,98",
    Suit.DIAMONDS: "M50,-3 C62,16 78,35 95,50 C78,65 62,84 50,103 C38,84 22,65 5,50 "
    "C22,35 38,16 50,-3",
    Suit.SPADES: "M50,-3 C62,20 96,36 96,61 C96,84 66,89 54,71 C55,85 60,94 69,100 L31,100 "
    "C40,94 45,85 46,71 C34,89 4,84 4,61 C4,36 38,20 50,-3",
    Suit.CLUBS: _oval(50, 21, 22, 22)
    + _oval(20, 61, 22, 22)
    + _oval(80, 61, 22, 22)
    + "M43,36 L57,36 56,48 66,52 66,68 54,64 C54,82 59,94 69,100 L31,100 "
    "C41,94 46,82 46,64 L34,68 34,52 44,48",
}

SPARKLE = "M50,0 C55,34 66,45 100,50 C66,55 55,66 50,100 C45,66 34,55 0,50 C34,45 45,34 50,0"
PLUS = "M26,50 L74,50 M50,26 L50,74"

CROWNS = {
    Rank.JACK: "M12,76 L12,40 31,56 50,26 69,56 88,40 88,76 M12,84 L88,84 88,100 12,100",
    Rank.QUEEN: "M14,76 L4,34 C22,58 42,54 50,18 C58,54 78,58 96,34 L86,76 "
    "M14,84 L86,84 86,100 14,100 "
    + _oval(6, 28, 9, 10)
    + _oval(50, 12, 10, 11)
    + _oval(94, 28, 9, 10),
    Rank.KING: "M10,76 L0,14 29,42 50,0 71,42 100,14 90,76 M10,84 L90,84 90,100 10,100",
}
