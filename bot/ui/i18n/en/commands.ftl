### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

command-start = Open a table here, or play the computer in a DM
command-play = Play a card
command-draw = Draw from the stock
command-pass = Pass, when you can neither play nor draw
command-last-card = Call "last card"
command-hand = Show your hand, only to you
command-hint = Get advice on your move
command-table = Bring the table to the bottom of the channel
command-rules = Explain this table's rules
command-pause = Pause the game
command-resume = Resume a game that was paused or put aside
command-leave = Leave the table
command-remove = Remove a player: by vote, as a lobby's host or as a moderator
command-end = End the game
command-settings = Choose how your hands look and reach you
command-help = How to play, scoring, tips and questions
option-preset = A ready-made set of rules
option-target = 25 to 1000 points, 0 for a single round, or auto for 50 a side
option-timer = 30s to 24h, or 0 for no timer
option-computer = Seat a computer player
option-hints = Whether players can ask for hints
option-deal = How many cards are dealt
option-drawing = How many cards to draw when stuck
option-forced-play = Whether you must play when you can
option-empty-stock = What happens when the stock runs out
option-eights = What Eights do
option-queens = What Queens do
option-aces = What Aces do
option-twos = What Twos do
option-last-card = The penalty for not calling your last card
option-teams = Two against two
option-card = Such as qh, 10♣ or queen of hearts
option-suit = The suit to name with an Eight
option-then = The second card of a pair, after a Two
option-player = Which player
