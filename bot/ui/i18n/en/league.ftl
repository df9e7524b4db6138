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

## The league in public

command-league-standings = Keep live standings in this channel
command-league-role = Give each season's winner a role
league-share = Share
league-shared = Shared in this channel.
league-shared-by = Shared by { $name }
stats-share-rivals = Share head to head
stats-titles = { $count ->
        [one] Champion of season { $seasons }
       *[other] **{ $count } titles**: seasons { $seasons }
    }
stats-nights = { $count ->
        [one] { $count } card night won
       *[other] { $count } card nights won
    }
fame-title = Hall of fame
fame-nobody = Nobody qualified for the title.
fame-podium = See a season's podium
podium-picture = The podium of season { $season }. The names follow.
live-note = Live: updated at most once a minute
live-on = The standings are now kept live in this channel. Pin the message to keep it at hand.
live-off = Live standings are off.
champion-role-name = Crazy Eights champion
champion-role-on = { $role } goes to the winner of the last season, and moves on with each new one. You can rename it.
champion-role-off = The champion's role is off, and is taken from whoever I gave it to.
log-live-on = Put live standings in { $subject }
log-live-off = Switched live standings off
log-role-on = Switched the champion's role on
log-role-off = Switched the champion's role off
refused-cannot-share = You may not send messages in this channel, so you cannot share here.
refused-standings-elsewhere = Use `/eights leaderboard` in that server to see its standings.
refused-role-not-allowed = For the champion's role I need **Manage Roles**. [Grant it](<{ $link }>), and then try again.
refused-role-not-made = Discord would not let me make the role. The server may have 250 already, or require two-factor authentication of my owner.
refused-role-too-high = { $role } is above my own highest role, so I cannot give it. Move it lower in the server's settings.

## A fair league

command-league-decide = Choose what decides a season
command-league-hints = Let hosts allow hints in league matches, or rule them out
command-league-exclude = Take a player off the league's boards
command-league-readmit = Undo a player's exclusion
command-league-void-player = Void all of a player's matches
command-league-restore-player = Undo the voiding of all of a player's matches
option-decided-by = The figure that decides
option-minimum-rounds = Rounds needed in the season, for rating or win rate (20)
decided-by-points = Decided by points
decided-by-rating = { $count ->
        [one] Decided by rating, with at least { $count } round
       *[other] Decided by rating, with at least { $count } rounds
    }
decided-by-rate = { $count ->
        [one] Decided by win rate, with at least { $count } round
       *[other] Decided by win rate, with at least { $count } rounds
    }
league-decided = **{ $rule }**, from this season on. Past seasons keep their champions.
league-hints-off = From the next match on, league matches have no hints, whatever the host chooses.
league-hints-on = Hosts may switch hints on in league matches.
league-excluded = { $name } is off the league's boards and can win no title. They can still play, but a match against excluded players alone is practice. `/eights-admin readmit` undoes this.
league-readmitted = { $name } is back in the league, with their record.
stats-excluded = Excluded from this server's league
void-champion-maybe = This may change who won season { $season }.
void-player-ask = Void every match of { $name } (**{ $count }**), for everyone who played in them? Past champions may change. `/eights-admin restore-player` undoes this.
restore-player-ask = Restore the matches of { $name } that were voided together (**{ $count }**)? Past champions may change.
void-player-confirm = Void them all
restore-player-confirm = Restore them all
void-player-done = Matches voided: { $count }
restore-player-done = Matches restored: { $count }
log-decider = Changed the seasons: { $subject }
log-hints-off = Ruled out hints
log-hints-on = Let hosts allow hints
log-exclude = Excluded { $subject }
log-readmit = Readmitted { $subject }
log-void-player = Voided all matches of { $subject }
log-restore-player = Restored the matches of { $subject }
refused-already-excluded = { $name } is already excluded.
refused-not-excluded = { $name } is not excluded.
refused-nothing-to-void = That player has no match here that is not void.
refused-nothing-to-restore = That player's matches were not voided together. `/eights-admin restore` restores a single match.
refused-no-such-rules = This server has no rules called { $name }. Choose from the list.

## A round's end, in history

match-final-hands = Final hands
match-sum = The round is worth { $sum }
match-scoring-lowest-wins = The lowest score wins
match-scoring-countdown = Scores are levels, and 0 wins
refused-moves-gone = That round's moves are no longer kept.

## Stats and history in a DM

solo-title = You against the computers
solo-empty = You have not finished a round against a computer player yet. `/eights start` deals one.
solo-against = Against { $name }
solo-best-round = Best round: { $count }
solo-next = You keep beating { $beaten }. Try **{ $next }** next, with `/eights start`.
solo-kept = Practice in servers is included. A match stays in `/eights history` for { $matches } days, and this record for { $record } days after your last game.
refused-no-solo-match = You have no match { $match }. `/eights history` shows their numbers.
