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
league-standings = Standings
league-kept = Nothing was changed.
league-page = page { $page } of { $pages }
league-recounting = The standings are being recounted from the results.
league-recounted = The recount is done. Standings, ratings and head-to-head are up to date.

figure-points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
figure-rounds = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
figure-rounds-won = { $played ->
        [one] won { $won } of { $played } round
       *[other] won { $won } of { $played } rounds
    }
figure-matches-won = { $played ->
        [one] won { $won } of { $played } match
       *[other] won { $won } of { $played } matches
    }
figure-rate = wins { $percent }% of rounds
figure-rating = rating { $rating }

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
board-provisional = Provisional
board-provisional-why = Fewer than { $count } rounds played
board-not-on = You are not on this board
sort-points = By points
sort-rounds = By rounds won
sort-matches = By matches won
sort-rate = By win rate
sort-rating = By rating

## At a match's end: a place in the season, by points

moved-title = Rating and league place
moved-provisional = A rating is provisional for its first { $count } rounds.
moved = #{ $before } → #{ $place }
moved-not = #{ $place }
moved-in = new at #{ $place }

## Stats

stats-newcomer = { $name } has not played in this server yet. `/eights start` opens a table.
stats-nothing-counted = Nothing that { $name } has played in this server counts so far. `/eights start` opens a table.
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
# Drawn in a font that has only ASCII.
chart-rating = Rating
chart-rounds = Rounds played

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
match-not-counted = not counted
match-teams = Teams: { $one } against { $other }
match-seasons = Spans seasons { $first }–{ $last }
match-left = { $player } (left)
match-void = Void match
match-restore = Restore match

## Forgetting

forget-ask =
    ### Erase everything stored about you?
    In every server, you leave your tables and lose your points, rating and settings. Your results and places stay, under “Former player”, so that nobody else's change. Older messages may still show your name. This cannot be undone.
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
void-ask =
    ### Void match { $match }?
    Standings and ratings are recounted without it. You can restore it later.
restore-ask =
    ### Restore match { $match }?
    Standings and ratings are recounted with it.
void-champion = This changes who won season { $season }.
match-voided-in-play = { $players } An admin has voided your match { $match }. You can play on, but none of it counts.
match-restored-in-play = { $players } An admin has restored your match { $match }. All of it counts again.
league-exporting = The files follow here as soon as they are ready.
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
refused-season-empty = Season { $season } has no counted result yet, so it can simply carry on.
refused-season-over = Season { $season } has already ended.
refused-already-void = Match { $match } is already void.
refused-not-void = Match { $match } is not void.
