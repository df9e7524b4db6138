"""What is typed and pressed to reach every command and button, and in which scene.

A step is "/command option=value" or a button's route, pressed where it was last seen. It may
end in a word: "guest" is a moderator with no seat, "plain" or "eight" picks a kind of card, and
"second" picks a menu's second option instead of its first.
"""

AT_A_TABLE = [
    (None, "/start"),
    (None, "/help, help, /settings, preference, /rules"),
    ("lobby", "rules, set, ask, numbers, default, join guest, leave guest, computer"),
    ("lobby", "computers"),
    ("lobby", "deal"),
    ("teams", "partner second"),
    ("june", "/hand, card plain"),
    ("turn", "hand, hint, /hint, card eight, page, card eight, suit"),
    ("turn", "/hand, card plain"),
    ("turn", "/play card=PLAIN"),
    ("turn", "/hand, draw"),
    ("turn", "/draw, /table, /rules"),
    ("turn", "pause, /resume"),
    ("turn", "/pause"),
    ("turn", "/leave, quit"),
    ("turn", "/remove player=RIVAL guest"),
    ("turn", "/end, end"),
    ("turn", "/forget-me, league-cancel, /forget-me, forget-me"),
    ("pair", "/hand, card plain, pair"),
    ("call", "/hand, call"),
    ("call", "/last-card"),
    ("pass", "/hand, pass"),
    ("pass", "/pass"),
    ("paused", "resume"),
    ("own vote", "withdraw"),
    ("rival's vote", "agree"),
    ("left alone", "stop"),
    ("scored", "next"),
    ("last card", "/hand, card plain, /history, history-match, sheet-round, moves, sheet"),
    (
        "last card",
        "/hand, card plain, rematch, /leaderboard, board-season, board-sort, board, board-me",
    ),
    (None, "/stats player=REGULAR, /history player=REGULAR, history"),
    *[(None, "/admin monthly enabled=NO, /admin rules allowed=any")] * 2,
    (None, "/admin log, league-log"),
]

# These leave heavy work running, or cannot be repeated, so each is timed once and last.
ONCE = [
    (None, "/admin new-season, new-season"),
    (None, "/admin void match=FIRST, void-confirm, /admin restore match=FIRST, void-confirm"),
    (None, "/history, history-match, void, /admin recount, /admin export"),
]
