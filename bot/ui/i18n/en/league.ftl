### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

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
