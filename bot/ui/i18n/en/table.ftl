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
level = level { $count }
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
button-stop = Stop here
button-agree = Agree
button-withdraw = Withdraw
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
goal-winner-takes = first to { $count }
goal-lowest-wins = lowest wins at { $count }
goal-countdown = a win at level 1 ends it
goal-one-round = single round
goal-last-round = last round
stock = stock { $count }
direction-down = going down ↓
direction-up = going up ↑
does-wild = wild
does-skip = skips
does-reverse = reverses
does-play-two = play two
does-draw-two = draw two
does-draw-five = draw five
owes-cards = { $name } must play another { $rank } or draw { $count } cards.
owes-pair = { $name } must play two cards or draw two.
seat-away = away, Walter 🤖 is playing
seat-empty = away
seat-gone = left
seat-removed = removed
note-joining = { $count ->
        [one] { $names } joins at the next deal.
       *[other] { $names } join at the next deal.
    }
vote-end = **Call the match off?**
vote-remove = **Remove { $name }?**
vote-in-favour = In favour: { $names }
vote-missing = Yet to agree: { $names }
last-side = No opponent is left. Play the round out against Walter 🤖, or press **Stop here**.
ping = { $mention }, it is your turn at Crazy Eights.

your-turn = Your turn · follow { $suit }
hand-waiting = Your hand · not your turn
hand-played = { $count ->
        [0] You played { $cards }
        [one] You drew { $cards } and played it
       *[other] You drew { $count } cards and played { $cards }
    }
hand-played-for-you = You ran out of time, so Walter 🤖 played { $cards }
hand-away = You timed out, so Walter 🤖 is playing your hand.
hand-unattended = Everyone has timed out. Play waits until someone takes their seat back.
hand-out = You are out. Your partner plays on.
hand-played-out = Walter 🤖 played your last card, so you are out of this round.
hand-drawn = New in your hand: { $cards }
hand-retired = Your hand is open somewhere else.
hand-updated = Done. Your hand is up to date.
hand-below = Your hand is below.
hand-left = You have left this table.
prompt-suit = **Name the suit** that follows your { $card }.
prompt-only-wild = To play your wild { $card }, **name the suit** that follows.
prompt-suit-counts = In brackets: how many you hold, wild cards aside.
prompt-sets = A button with **+** starts a set of one rank.
prompt-set = **Pick the card to go on top** of { $cards }. With **+**, another follows it.
prompt-second = **Pick a second card** to go on your { $card }.
prompt-drawn = { $card } fits, so play it.
prompt-drawn-call = { $card } fits and leaves you one card. Press **Last card!** first, then play it.
prompt-call = This leaves you one card, so press **Last card!** first.
prompt-debt = Play another { $rank }, or draw { $count } cards.
prompt-pair = Play two cards in a row (no wild cards), or draw two.
prompt-only-card = Your one card is answer enough: play it to go out.
prompt-no-answer = Your one card is no answer to that, so draw two.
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
recap-skipped = { $name } misses a turn
recap-reversed = The direction is reversed
recap-took = { $count ->
        [0] { $name } had nothing left to take
        [one] { $name } had to take a card
       *[other] { $name } had to take { $count } cards
    }
recap-called = { $name } called **last card!**
recap-forgot = { $name } forgot to call last card{ $count ->
        [0] , but there was nothing to draw
        [one] {" "}and drew a card
       *[other] {" "}and drew { $count } cards
    }
recap-timed-out = { $name } ran out of time, so Walter 🤖 took the turn
recap-away = Walter 🤖 is keeping the seat of { $name }
recap-back = { $name } is back
recap-left = { $name } left the match
recap-removed = { $name } was removed

## Endings and pauses

round-won = { $count ->
        [0] Nobody wins round { $round }
        [one] { $names } wins round { $round }
       *[other] { $names } win round { $round }
    }
round-unscored = Round { $round } is unscored
round-cut-short = Round { $round } was cut short, so it is unscored.
round-uncounted = This round does not count for the league: no league opponent took three turns in it.
scored-winner-takes = { $count ->
        [one] { $names } scores { $sum }
       *[other] { $names } score { $sum }
    }
scored-lowest-wins = { $count ->
        [one] { $names } adds nothing. The others add their own cards.
       *[other] { $names } add nothing. The others add their own cards.
    }
scored-countdown = { $count ->
        [one] { $names } goes down a level.
       *[other] { $names } go down a level.
    }
match-won = { $count ->
        [0] The match is over
        [one] { $names } wins the match
       *[other] { $names } win the match
    }
won-as-last-side = Every opponent has left.
ending-blocked = The round is blocked, so the fewest cards win.
ending-stand-in-out = Walter 🤖 went out for an absent player, and a stand-in cannot win.
ending-forfeit = The round is won by forfeit.
scores = Scores
levels = Levels
scores-final = Final scores
stopped-paused = Paused
stopped-aside = Put aside
stopped-closed = The match has ended
about-paused = The game is paused. Any player can press **Resume**.
about-paused-by = { $name } paused the game. Any player can press **Resume**.
about-night-paused = The card night is paused. Play goes on when an organiser resumes it.
about-aside = This game has freed its channel. For 30 days, any of its players can pick it up where it stood with **Resume** or `/eights resume`.
about-locked-out = I can no longer post in the table's channel. Ask a moderator to restore my permissions or unlock the thread, then press **Resume**.
closed-called-off = It was called off. Finished rounds still count.
closed-stage-over = The card night has called time. Finished rounds still count.
closed-by-moderator = A moderator called it off. Finished rounds still count.
closed-no-contest = Nobody wins it: a winner must have played in a round that counted.
closed-deserted = Everyone left the table.
closed-abandoned = Everyone stopped answering, so it was called off. Finished rounds still count.
closed-expired = Nobody came back to it.
closed-channel-gone = Its channel is gone. Finished rounds still count.
closed-lobby-called-off = This table was closed. `/eights start` opens another.
closed-lobby-deserted = Everyone left this table. `/eights start` opens another.
closed-lobby-expired = This table was never dealt, so it has closed. `/eights start` opens another.
closed-lobby-channel-gone = This table has closed.
joining-next = You are in from the next deal.
leave-confirm = Leaving puts you last in this round and loses the match. You cannot rejoin it.
ended = The table is closed.
end-confirm = Call the match off? Nobody wins or loses it, and a round in play is unscored.
end-own-confirm = You play in this league match, so you have voted to call it off, like any player. If you end it without the others, only you leave: that loses the match, and they may play on.
stop-confirm = Only one side is left. Stopping leaves this round unscored, and that side wins the match if it played in a round that counted.
end-proposed = Votes to call the match off, unscored: { $count } of { $all }. The others can agree with `/eights end`. To stop now you can leave, which puts you last in this round and loses the match. Your next move withdraws your vote.
removed = { $name } has been removed.
remove-proposed = { $name } is removed once everyone else agrees with `/eights remove`.
table-moved = The table is now at the bottom of the channel.
