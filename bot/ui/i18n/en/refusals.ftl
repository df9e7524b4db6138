### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

## Refusals

refused-round-over = This round is over.
refused-not-your-turn = It is not your turn.
refused-not-in-hand = You do not hold that card.
refused-does-not-fit = That card does not fit. Match the suit to follow or the top card's rank.
refused-name-a-suit = Name a suit with your Eight.
refused-no-suit-to-name = That card does not name a suit.
refused-play-the-drawn-card = The card that you drew fits, so you must play it.
refused-answer-with-a-pair = After a Two, play two cards in a row (no Eights), or draw two.
refused-answer-with-a-two = Only another Two answers a Two. Otherwise, draw.
refused-one-card-only = Play one card at a time.
refused-must-play = You hold a card that fits, and this table has forced play.
refused-nothing-to-draw = There is nothing left to draw.
refused-cannot-pass = You can pass only when you can neither play nor draw.
refused-nothing-to-call = Call last card just before the play that leaves you one, at a table with that rule.
refused-no-table = There is no game here. `/eights start` opens one.
refused-unreadable = That game's saved data is damaged, so it cannot be played. It has been kept for whoever runs the bot to look at. `/eights start` opens another.
refused-channel-busy = A game is already running here. `/eights hand` shows your hand, `/eights table` finds the table, and a thread can hold another game.
refused-cannot-post = Discord would not let me post the table here, so I have closed it. Try another channel, or ask a moderator to check my permissions, AutoMod, and whether the thread is locked.
refused-stale = That button was out of date, so nothing changed.
refused-closed = That game is over.
refused-not-dealt = The cards have not been dealt yet.
refused-already-dealt = The cards have already been dealt.
refused-paused = The game is paused. Press **Resume** first.
refused-not-paused = You have no paused game here.
refused-no-pauses-left = You have used your { $count } pauses for this match. Another player can still pause.
refused-not-seated = You are not playing at this table.
refused-joining-next = { joining-next }
refused-they-are-not-seated = That person is not playing at this table.
refused-already-seated = You already have a seat.
refused-left-this-match = You left this match, so you can join only the next one.
refused-table-full = This table is full: it seats { $count }.
refused-host-only = Only the host, { $host }, can do that.
refused-too-few = It takes two to play. Wait for a friend, or press **Add computer**.
refused-not-a-partner = Choose one of the other three players.
refused-teams-need-four = Teams need exactly four players, and this table has { $count }.
refused-rival-is-playing = That player is not holding up the table, and removing them could spare you a league loss. A moderator who is not playing can do it.
refused-host-deals = The host, { $host }, deals. Once the host has been idle for two minutes, any player can.
refused-removed = You were removed from this table, so you cannot join it again.
refused-own-removal = That vote is about you. To go, use `/eights leave`.
refused-no-vote = That vote is no longer open.
refused-not-voted = You have not voted for that.
refused-rivals-remain = There are still opponents in this match. `/eights end` proposes to call it off.
refused-bad-target = A target is a number from { $least } to { $most }, 0 for a single round, or `auto` for 50 a side.
refused-bad-timer = A turn timer runs from 30 seconds to 24 hours, such as `90`, `10m` or `8h`; 0 switches it off.
refused-bad-card = I cannot read “{ $typed }” as a card. Try `qh`, `10♣` or `queen of hearts`.
refused-bad-suit = I cannot read “{ $typed }” as a suit. Try Hearts, Diamonds, Clubs or Spades.
refused-which-table = You are at several tables. Use the buttons on your hand, or this command in the table's channel.
refused-no-hints = Hints are off at this table.
refused-night-table = This table belongs to a card night. Its organiser seats the players, deals and pauses.
refused-daily-table = The daily deal is one try for one person, with no timer. `/eights start` opens an ordinary game.
refused-locked = This table is by invitation only. Its host, { $host }, can unlock it.
refused-sharing-channel = That is one person's game against the computer. `/eights table` finds the table that you can join.
