## The command

command-night = Run a card night
option-start = Such as 30m or 20:00 Europe/London
option-table-size = Most players at a table (4)
option-stages = Stages before the final
option-minutes = A stage's length (15)
option-turn-timer = Time for a turn (45s)
permission-create-public-threads = Create Public Threads

## Buttons

button-night-join = Join
button-night-leave = Leave
button-night-start = Start now
button-night-table = My table
button-night-next = What next?
button-night-standings = Standings
button-night-organise = Organise
button-night-pause = Pause
button-night-resume = Resume
button-night-skip = Skip to the final
button-night-call-off = Call it off
button-night-choose = Drop a player
button-night-drop = Drop them

## The live message

night-title = Card night
night-thread = Night table { $table }
night-table = **Table { $table }**
night-stage = Stage { $stage } of { $stages }
night-final = The final
night-starts-by-hand = It begins when an organiser presses **Start now**.
night-starts-at = Begins { $at } your time ({ $soon }).
night-shape = { $count ->
        [one] One stage
       *[other] { $count } stages
    } of { $minutes } minutes and a final, at tables of up to { $size }.
night-field = **Signed up: { $count }** (it takes { $least } to { $most })
night-dealing = Dealing. You will be mentioned at your table.
night-playing = { $count ->
        [one] One table is
       *[other] { $count } tables are
    } playing. Last round is called { $when }.
night-last-round = **Last round** at { $count ->
        [one] one table
       *[other] { $count } tables
    }. Play stops { $when } at the latest.
night-stopping = Time is up.
night-break = A short break. These tables are dealt { $when }.
night-paused = ⏸️ Paused by an organiser. No clock is running.
night-blocked = ⏸️ Paused, because Discord refused me a thread. I need **Create Public Threads** and **Send Messages in Threads** here, and the server needs room for more threads. Then press **Organise** and **Resume**.
night-finalist = finalist
night-out = out
night-ended-finished = That was the night. Thank you all for playing.
night-ended-called-off = An organiser called it off. Finished rounds still count.
night-ended-deserted = It ended because nobody came to play.
night-ended-expired = It closed after waiting a day for an organiser.
night-ended-channel-gone = It ended because I cannot post in its channel.
night-won = { $name } wins the night
night-podium = The night's podium

## To a player

night-call = **{ $stage }** · { $names }, this is your table.
night-joined = You are in. I will mention you at your table when it begins.
night-joined-late = You are in from the next stage. I will mention you at your table.
night-ask-leave = Leave the night? You would lose the match at your table, and get no points for this stage.
night-left = You have left the night.
night-your-table = Your table is { $table }.
night-next-table = Your next table is { $table }.
night-come-back = You are out of the night. To come back with your points, press **Join** in { $channel }.
night-wait = The next stage is seated once every table has finished. I will mention you then.
night-not-a-finalist = You are not in the final, but you can watch it at { $table }.
night-scoring = A table gives 100 points for first and 0 for last, evenly spaced. Ties go by tables won, then opponents' points, then who joined first. The final decides the top places.

## To an organiser

night-opened = The sign-up sheet is open. Press **Join** on it if you are playing too.
night-started = The night has begun.
night-ask-skip = Skip to the final? Tables in play finish their round first, and then the leaders go through.
night-skipped = The final is next.
night-ask-call-off = Call the night off? Every table stops at once, and nobody wins it.
night-choose = Whom do you want to drop?
night-ask-drop = Drop { $name }? They lose any match in play, and cannot join this night again.
night-dropped = { $name } is out of the night.

## Refusals

refused-no-night = I no longer have that card night.
refused-night-running = This channel already has a card night.
refused-night-over = This card night is over.
refused-night-full = This card night is full: it takes { $most } people.
refused-night-too-few = A card night needs { $least } people. Signed up so far: { $count }.
refused-night-too-late = Only the final is left, so it is too late to join.
refused-night-already-in = You are in already.
refused-night-not-in = You are not in this card night.
refused-night-they-are-not-in = They are not in this card night.
refused-night-dropped = An organiser dropped you from this card night.
refused-night-started = The night has begun already.
refused-night-not-started = The night has not begun yet.
refused-night-already-final = This is the final already.
refused-night-organiser-only = That needs the **Manage Events** or **Manage Server** permission.
refused-night-text-channel-only = A card night makes a thread for each table, so open it in an ordinary text channel.
refused-night-bad-start = I cannot read that start time. Give a delay such as `45m` or `1h 30m`, or a time with its zone, such as `20:00 Europe/London` or `8pm UTC-5`. Discord does not tell me your time zone.
refused-night-start-out-of-range = The start must be in the next { $days } days.
