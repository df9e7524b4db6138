### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

## Cards and players

title = Crazy Eights
suit-h = Hearts
suit-c = Clubs
suit-d = Diamonds
suit-s = Spades
rank-1 = Ace
rank-2 = Two
rank-3 = Three
rank-4 = Four
rank-5 = Five
rank-6 = Six
rank-7 = Seven
rank-8 = Eight
rank-9 = Nine
rank-10 = Ten
rank-11 = Jack
rank-12 = Queen
rank-13 = King
card-name = { $rank } of { $suit }
cards = { $count ->
        [0] out
        [one] 1 card
       *[other] { $count } cards
    }
points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
list-and = { $rest } and { $last }
forgotten = Former player
character-rosa = gentle
character-walter = sound and steady
character-june = sharp, counts cards

## Buttons (80 characters at most, and best under 16) and menus (100)

button-join = Join
button-leave = Leave
button-quit = Leave the match
button-end = End the match
button-computer = Add computer
button-rules = Rules
button-deal = Deal
button-ask = Other target or timer
button-default = Save as server default
button-hand = My hand
button-draw = Draw
button-take = Draw { $count }
button-pass = Pass
button-call = Last card!
button-hint = Hint
button-back = Back
button-more-cards = More cards ({ $page }/{ $pages })
button-pause = Pause
button-resume = Resume
button-next = Next round
button-rematch = Rematch
button-come-back = Take my seat back
button-go-to-table = Go to table
button-on = On
button-off = Off
choose-computers = Choose computer players
choose-partner = Choose your partner
choose-game = Choose a preset and a target
choose-rule = Change one rule
choose-timer = Choose a turn timer
computer-add = Add { $name }
computer-remove = Remove { $name }
# A form's title and labels: 45 characters at most.
numbers-title = Target and timer
numbers-target = Points to win the match
numbers-timer = Time for a turn

## The lobby

opened = Your table is open.
opened-dm = The cards are dealt. `/eights rules` explains the game, and `/eights end` stops it.
running-dm = A game is already running here, and your hand is below. `/eights end` stops it.
rematch-open = You are seated for the rematch in { $channel }. The others join with **Rematch** or **Join**.
lobby-seated = Players ({ $count }/{ $most })
lobby-host = host
lobby-needs = { $count ->
        [one] Waiting for one more player
       *[other] Waiting for { $count } more players
    }
lobby-hands = Hands come by DM, or with **My hand** here.
lobby-league = This match counts for the league.
lobby-practice = With a computer player, this match is practice.
lobby-other-rules = This match is practice: the league counts only { $name }.
default-saved = New tables in this server now start with { $rules }.

## Play

follow = Follow { $suit }
top-card = Top card: { $card }
top-card-named = Top card: { $card }, naming { $suit }
turn-of = { $name } to play
unattended = Everyone has timed out. Play waits until someone takes their seat back with **Join**.
# $time reads like "in 1 minute".
turn-ends = time is up { $time }
next-deal = The next round is dealt { $time }.
round = Round { $round }
stock = stock { $count }
direction-down = going down ↓
direction-up = going up ↑
owes-cards = { $name } must play a Two or draw { $count } cards.
owes-pair = { $name } must play two cards or draw two.
seat-away = away, Walter 🤖 is playing
seat-empty = away
seat-gone = left
note-joining = { $count ->
        [one] { $names } joins at the next deal.
       *[other] { $names } join at the next deal.
    }
note-votes-end = { $count ->
        [one] One player wants
       *[other] { $count } players want
    } to call the match off. Agree with `/eights end`.
note-votes-remove = { $count ->
        [one] One player wants
       *[other] { $count } players want
    } to remove { $name }. Agree with `/eights remove`.
ping = { $mention }, it is your turn at Crazy Eights.

your-turn = Your turn · follow { $suit }
hand-waiting = Your hand
hand-away = You timed out, so Walter 🤖 is playing your hand.
hand-unattended = Everyone has timed out. Play waits until someone takes their seat back.
hand-out = You are out. Your partner plays on.
hand-drawn = You drew { $cards }
hand-retired = Your hand is open somewhere else.
hand-updated = Done. Your hand is up to date.
hand-below = Your hand is below.
hand-left = You have left this table.
prompt-suit = **Name the suit** that follows your { $card }.
prompt-second = **Pick a second card** to go on your { $card }.
prompt-drawn = { $card } fits, so play it.
prompt-debt = Play a Two, or draw { $count } cards.
prompt-pair = Play two cards in a row (no Eights), or draw two.
prompt-pass = Nothing fits and there is nothing to draw.

recap-dealt = { $name } dealt and turned up { $card }
recap-played = { $name } played { $card }
recap-named = { $name } played { $card } and chose **{ $suit }**
recap-drew = { $name } drew { $count ->
        [one] a card
       *[other] { $count } cards
    }
recap-passed = { $name } passed
recap-reshuffled = The pile was shuffled into a new stock
recap-skipped = The Queen skips { $name }
recap-reversed = The Ace reverses the direction
recap-took = { $name } { $count ->
        [0] had nothing left to draw
        [one] drew a card
       *[other] drew { $count } cards
    } for the Two
recap-called = { $name } called **last card!**
recap-forgot = { $name } forgot to call last card{ $count ->
        [0] , but there was nothing to draw
        [one] {" "}and drew a card
       *[other] {" "}and drew { $count } cards
    }
recap-timed-out = { $name } ran out of time, so Walter 🤖 took the turn
recap-away = Walter 🤖 is keeping the seat of { $name }
recap-left = { $name } left the match

advice-play = Play { $card }.
advice-name = Play { $card } and name { $suit }.
advice-pair = Play { $first }, then { $second }.
advice-draw = Draw.
advice-pass = Pass.
advice-call = Call last card.

## Endings and pauses

round-won = { $count ->
        [0] Nobody wins round { $round }
        [one] { $names } wins round { $round }
       *[other] { $names } win round { $round }
    }
round-scored = { $count ->
        [one] { $names } scores { $sum }
       *[other] { $names } score { $sum }
    }
match-won = { $count ->
        [0] The match is over
        [one] { $names } wins the match
       *[other] { $names } win the match
    }
ending-blocked = The round is blocked, so the fewest cards win.
ending-forfeit = The round is won by forfeit.
scores = Scores
scores-final = Final scores
stopped-paused = Paused
stopped-aside = Put aside
stopped-closed = The match has ended
about-paused = The game is paused. Any player can press **Resume**.
about-aside = This game has freed its channel. For 30 days, any of its players can pick it up where it stood with **Resume** or `/eights resume`.
about-locked-out = I can no longer post in the table's channel. Ask a moderator to restore my permissions or unlock the thread, then press **Resume**.
closed-called-off = It was called off. Finished rounds still count.
closed-deserted = Everyone left the table.
closed-expired = Nobody came back to it.
closed-channel-gone = Its channel is gone. Finished rounds still count.
closed-lobby-called-off = This table was closed. `/eights start` opens another.
closed-lobby-deserted = Everyone left this table. `/eights start` opens another.
closed-lobby-expired = This table was never dealt, so it has closed. `/eights start` opens another.
closed-lobby-channel-gone = This table has closed.
joining-next = You are in from the next deal.
leave-confirm = Leaving puts you last in this round and loses the match. You cannot rejoin it.
ended = The table is closed.
end-confirm = You played in this league match, so ending it puts you last in this round and loses the match. If every player uses `/eights end`, it is called off unscored instead.
end-proposed = Votes to call the match off, unscored: { $count } of { $all }. The others can agree with `/eights end`. To stop now you can leave, which puts you last in this round and loses the match. Your next move withdraws your vote.
removed = { $name } has been removed.
remove-proposed = { $name } is removed once everyone else agrees with `/eights remove`.
table-moved = The table is now at the bottom of the channel.

## Rules. `rule-` names are also command choices: 100 characters at most, and the shorter the better.

preset-classic = Classic
preset-five-card = Five-card
preset-party = Party
preset-tournament = Tournament
preset-custom = House rules
preset-classic-about = Eights are wild and nothing else is special
preset-five-card-about = Five cards each; pass when the stock runs out
preset-party-about = Queens skip, Aces reverse, Twos bite, call your last card
preset-tournament-about = No drawing while you can play
target = { $count ->
        [0] single round
       *[other] first to { $count }
    }
timer-seconds = { $count ->
        [0] no turn timer
       *[other] { $count } seconds a turn
    }
timer-minutes = { $count } minutes a turn
timer-hours = { $count ->
        [one] an hour a turn
       *[other] { $count } hours a turn
    }
hints-on = Hints on
hints-off = Hints off
rule-deal-standard = Standard deal
rule-deal-five = Five cards each
rule-drawing-until-playable = Draw until a card fits
rule-drawing-one = Draw one card
rule-forced-play-off = Draw at will
rule-forced-play-on = Forced play
rule-empty-stock-reshuffle = Reshuffle an empty stock
rule-empty-stock-pass-then-reshuffle = Pass, then reshuffle
rule-empty-stock-no-reshuffle = No reshuffle
rule-eights-wild = Eights are wild
rule-eights-on-suit = Eights only on suit
rule-eights-no-naming = Eights name no suit
rule-queens-plain = Queens are plain
rule-queens-skip = Queens skip
rule-aces-plain = Aces are plain
rule-aces-reverse = Aces reverse
rule-twos-plain = Twos are plain
rule-twos-play-two = Twos: play two
rule-twos-draw-two = Twos: draw two
rule-last-card = { $count ->
        [0] No last-card call
       *[other] Call last card or draw { $count }
    }
rule-teams-off = No teams
rule-teams-on = Teams

rules-title = Rules: { $name }
explain-play = Play a card of the suit to follow, or of the top card's rank. The first player with no cards wins the round.
explain-deal-standard = Two players get seven cards each, and more get five. Five or more use two decks.
explain-deal-five = Everyone gets five cards. Five or more players use two decks.
explain-drawing-until-playable = If you cannot play, draw until a card fits, and play that card.
explain-drawing-one = If you cannot play, draw one card. Play it if it fits; otherwise your turn ends.
explain-forced-play-off = You may draw even when you could play, but a drawn card that fits must be played.
explain-forced-play-on = **Forced play.** You may not draw while you hold a card that fits.
explain-empty-stock-reshuffle = When the stock runs out, the pile is shuffled into a new one.
explain-empty-stock-pass-then-reshuffle = If you must draw and the stock is empty, you pass, and then the pile is shuffled into a new stock.
explain-empty-stock-no-reshuffle = When the stock runs out it stays empty, and whoever cannot play passes.
explain-eights-wild = An Eight goes on anything, and you name the suit to follow.
explain-eights-on-suit = An Eight goes only on the suit to follow or on another Eight. You still name a suit.
explain-eights-no-naming = An Eight goes on anything, but its own suit is followed.
explain-queens-skip = **Queens skip** the next player.
explain-aces-reverse = **Aces reverse** the direction of play, unless only two are playing.
explain-twos-play-two = **After a Two**, the next player plays two cards in a row (no Eights), or draws two and ends the turn.
explain-twos-draw-two = **After a Two**, the next player draws two and ends the turn, or plays another Two, which adds two and passes the debt on.
explain-last-card = Press **Last card!** before the play that leaves you one card, or draw { $count }.
explain-teams-on = **Teams.** Partners sit opposite, and win when both are out.
explain-scoring = The winner scores the cards left in the losers' hands: Eights 50, court cards 10, Aces 1, the rest their number.
explain-target = { $count ->
        [0] One round decides the match.
       *[other] The first to { $count } points wins the match.
    }

## Settings and help

settings-title = Your settings
setting-hands-by-dm = Hands by DM
setting-hands-by-dm-about = Off: your hand is only in the channel, behind My hand.
setting-turn-pings = Turn pings
setting-turn-pings-about = One mention when the table is waiting for you.
setting-card-art = Card art
setting-card-art-about = Off: your cards are text, which suits screen readers.
setting-pick-out = Pick out playable cards
setting-pick-out-about = Off: every card is a button, and spotting the play is up to you.

help-play-title = How to play
help-play =
    Be the first to get rid of your cards.
    1. `/eights start` opens a table. Friends press **Join**, or **Add computer** finds you an opponent. Then press **Deal**.
    2. Your hand comes by DM, and **My hand** opens it in the channel.
    3. On your turn, press a card of the suit to follow or of the top card's rank.
    4. **Eights are wild**: play one on anything and name the next suit.
    5. If nothing fits, press **Draw**.
    -# By keyboard: `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` gives this table's house rules.
help-scoring-title = Scoring
help-scoring =
    The winner of a round scores every card left in the other hands.
    - Eight: **50**
    - King, Queen, Jack and Ten: **10**
    - Ace: **1**
    - Any other card: its number
    If nobody can move, the fewest cards win. The first to the target, usually 100, wins the match.
    Matches among people count for the server's league: see `/eights leaderboard`. Matches with a computer player are practice.
help-tips-title = Tips
help-tips =
    - Play when you can, and save Eights for when nothing else fits.
    - Leave the suit that you hold most of.
    - When someone is down to one card, steer away from the suit that they last played.
    - Shed high cards first: they count against you.
    - Notice which suits make the others draw.
    - In practice games, **Hint** shows what June 🤖 would do, and why.
help-questions-title = Questions
help-questions =
    {"**"}No DM?** Press **My hand** on the table, or use `/eights hand`.
    {"**"}Table buried by chat?** `/eights table` brings it down.
    {"**"}Someone is not playing?** When their time is up, Walter 🤖 takes the turn, and after three he keeps the seat. `/eights remove` removes them if everyone else agrees.
    {"**"}Need a break?** Press **Pause**. A game left paused is put aside for `/eights resume`.
    {"**"}Want to stop?** `/eights end` calls the match off if everyone agrees or a moderator asks. Leaving counts as a loss.
    {"**"}Fewer pings, or text cards?** See `/eights settings`.
    {"**"}Do the computers cheat?** No. They see only what a player in their seat would.
help-privacy-title = Privacy
help-privacy =
    I keep your Discord id, your display name and language, your settings, your games' moves and your results, only to run games and the league. I cannot read your messages, and I share nothing outside the server that you played in.
    `/eights forget-me` erases your data everywhere. A server's data is deleted 30 days after I am removed from it.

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
refused-unreadable = That game's saved data is damaged, so it has been closed. `/eights start` opens another.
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
refused-admin-only = That needs the **Manage Server** permission.
refused-server-only = That works only in a server.
refused-unknown-button = I do not recognise that button. `/eights hand` or `/eights table` gives you fresh ones.
refused-flood = That is more than { $count } presses and commands in { $seconds } seconds. Wait a moment, then try again.
refused-database = I could not reach or write to my database, so nothing changed. Try again in a moment; if it goes on, tell whoever runs this bot that its disk may be full or its database locked.
refused-unexpected = Something went wrong on my side, and it has been logged. Your game is safe; try again.
refused-stopping = I am restarting. Your game is saved, so try again in a moment.
refused-missing-permissions = I need { $names } in this channel. Ask a moderator to allow it.
refused-bad-target = A target is a number from { $least } to { $most }, or 0 for a single round.
refused-bad-timer = A turn timer runs from 30 seconds to 24 hours, such as `90`, `10m` or `8h`; 0 switches it off.
refused-bad-card = I cannot read “{ $typed }” as a card. Try `qh`, `10♣` or `queen of hearts`.
refused-bad-suit = I cannot read “{ $typed }” as a suit. Try Hearts, Diamonds, Clubs or Spades.
refused-which-table = You are at several tables. Use the buttons on your hand, or this command in the table's channel.
refused-no-hints = Hints are off at this table.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Play Crazy Eights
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
command-remove = Remove a player, as a moderator or by agreement
command-end = End the game
command-settings = Choose how your hands look and reach you
command-help = How to play, scoring, tips and questions
option-preset = A ready-made set of rules
option-target = 25 to 1000 points, or 0 for a single round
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

## Hints. Each sentence follows the move itself, such as "Play 7♥."
## $name is an opponent, and $suit is a suit in the plural, such as "Clubs".

hint-last-card = Your next play leaves you one card, and the penalty for not calling is { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
hint-nothing-fits = Nothing in your hand fits.
hint-cannot-answer = You cannot answer the Two.
hint-goes-out = That empties your hand.
hint-only-play = You can play nothing else.
hint-delays = { $name } holds { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } and would otherwise go next.
hint-two = { $name } holds { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } and will have to answer your Two or draw.
hint-had-to-draw = { $count ->
        [0] { $name } had to draw on { $suit }, and may still have none.
       *[other] { $name } had to draw on { $suit }, and you hold { $count } more.
    }
# Without forced play, nobody can tell whether a draw was by choice.
hint-drew = { $count ->
        [0] { $name } drew on { $suit }, and may have none.
       *[other] { $name } drew on { $suit }, and you hold { $count } more.
    }
hint-avoids-named = { $name } named { $suit }, so leave another suit.
hint-saves-eight = Only an Eight would fit instead, and it is worth saving.
hint-long-suit = It leaves { $suit } to follow, and you hold { $count } more.
hint-scarce-suit = { $count ->
        [0] Nobody else holds any { $suit }, and none are in the stock.
        [one] Of the { $suit }, { $count } is in another hand or the stock.
       *[other] Of the { $suit }, { $count } are in other hands or the stock.
    }
hint-keeps-cover = Eights aside, what you keep can follow { $count } of the cards that you cannot see.
hint-sheds-points = It sheds { $count ->
        [one] { $count } point
       *[other] { $count } points
    } that an opponent could score.

## The league's commands

command-leaderboard = See this server's standings
command-stats = See a player's record and rating
command-history = See past matches, round by round
command-forget-me = Erase everything stored about you
command-league = Run this server's league (Manage Server)
command-league-new-season = End this season and announce its podium
command-league-monthly = Start a new season every month
command-league-rules = Choose which rules count for the league
command-league-void = Take a match out of the standings
command-league-restore = Put a void match back
command-league-recount = Rebuild the standings from the results
command-league-export = Download standings and results as CSV
command-league-log = See who changed what
option-sort = What to rank by
option-season = A past season's number
option-match = The match's number in the history
option-enabled = On or off
option-allowed = The rules that count

## Shared by the league's screens

league-previous = Previous
league-next = Next
league-back = Back
league-cancel = Cancel
league-kept = Nothing was changed.
league-page = page { $page } of { $pages }
league-recounting = The standings are being recounted from the results.

figure-points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
figure-rounds = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
figure-matches = { $count ->
        [one] 1 match
       *[other] { $count } matches
    }
figure-rate = { $percent }%

## The leaderboard

board-season = Season { $season }
board-all-time = All time
board-practice = Practice
board-choose = Choose a season
board-find-me = Find me
board-you = { $name } (you)
board-ends = Ends { $when }
board-unrated = Not rated
board-players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
board-empty = No results yet. Start a table with `/eights start`: every round among people counts.
board-empty-practice = No results yet. Rounds with a computer player are kept here, apart from the league.
board-legend = Rounds and matches won · ★ rating
board-legend-practice = Rounds and matches won
board-provisional = ? marks a provisional figure
board-not-on = You are not on this board
sort-points = By points
sort-rounds = By rounds won
sort-matches = By matches won
sort-rate = By win rate
sort-rating = By rating

## At a match's end: a place in the season, by points

moved-title = Rating and league place
moved = #{ $before } → #{ $place }
moved-not = #{ $place }
moved-in = new at #{ $place }

## Stats

stats-empty = No results in this server yet. Start a table with `/eights start`.
stats-rating = Rating **{ $rating }**
stats-provisional = Provisional for { $count ->
        [one] 1 more round
       *[other] { $count } more rounds
    }
stats-best-round = best round { $count }
stats-rounds = Rounds won: { $won } of { $played } ({ $percent }%)
stats-matches = Matches won: { $won } of { $played }
stats-round-streak = Rounds in a row: { $now } now, { $best } at best
stats-match-streak = Matches in a row: { $now } now, { $best } at best
stats-rivals = Head to head, in rounds
stats-rival = **{ $ahead }–{ $behind }** against { $name }
stats-chart = Line chart of rating over { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }: from { $start } to { $now }, between a low of { $low } and a high of { $high }.

## History

history-title = Recent matches
history-empty = No matches yet. Start a table with `/eights start`.
match-title = Match { $match }
match-title-void = Match { $match } (void)
match-round = Round { $round }
match-open = See a match's score sheet
match-moves = See a round move by move
match-unfinished = Unfinished
match-called-off = Called off
match-no-winner = No winner
match-blocked = blocked
match-forfeit = forfeit
match-left = { $player } (left)
match-void = Void match
match-restore = Restore match

## Forgetting

forget-ask =
    ### Erase everything stored about you?
    In every server, you leave your tables and lose your points, rating and settings. Other players keep their results, with your seat left nameless. Messages already posted stay. This cannot be undone.
forget-confirm = Erase my data
forget-done = Your data has been erased. If you play again, you start afresh.

## For admins

season-ask =
    ### End season { $season }?
    Its podium is announced in this channel and its standings are kept. This cannot be undone.
season-confirm = Start a new season
season-over = Season { $season } is over
season-begun = Season { $season } has begun. Points start from zero, and ratings carry over.
season-unannounced = I could not post the podium in this channel, so only you can see it.
monthly-on = A new season starts every month, next on { $when }. Podiums are announced in this channel.
monthly-off = Seasons now last until an admin starts a new one.
league-any-rules = Any rules
league-restricted = From now on, only matches dealt with { $preset } rules count for the league. The rest are practice.
league-unrestricted = From now on, matches count for the league whatever their rules.
league-voided = Match { $match } is void. Standings and ratings are being recounted without it.
league-restored = Match { $match } is restored. Standings and ratings are being recounted with it.
log-title = League log
log-empty = Nothing has been changed yet.
log-new-season = Started season { $subject }
log-monthly-on = Switched monthly seasons on
log-monthly-off = Switched monthly seasons off
log-rules = Restricted the league to { $subject }
log-any-rules = Opened the league to any rules
log-void = Voided match { $subject }
log-restore = Restored match { $subject }
log-recount = Recounted the standings

refused-no-season = There is no such season. This server is in season { $latest }.
refused-no-match = This server has no match { $match }. `/eights history` shows their numbers.
refused-no-round = That round has not been finished.
refused-season-empty = Nobody has played in season { $season } yet, so it can simply carry on.
refused-season-over = Season { $season } has already ended.
refused-already-void = Match { $match } is already void.
refused-not-void = Match { $match } is not void.
