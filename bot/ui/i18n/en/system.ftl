### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

refused-admin-only = That needs the **Manage Server** permission.
refused-server-only = That works only in a server.
refused-unknown-button = I do not recognise that button. `/eights hand` or `/eights table` gives you fresh ones.
refused-flood = That is more than { $count } presses and commands in { $seconds } seconds. Wait a moment, then try again.
refused-database = I could not reach or write to my database, so nothing changed. Try again in a moment; if it goes on, tell whoever runs this bot that its disk may be full or its database locked.
refused-unexpected = Something went wrong on my side, and it has been logged. Your game is safe; try again.
refused-stopping = I am restarting. Your game is saved, so try again in a moment.
refused-missing-permissions = I need { $names } in this channel. Ask a moderator to allow it.
refused-not-invited = This server has my commands but not me, so I cannot post a table. Someone with **Manage Server** can [invite me](<{ $link }>).
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Play Crazy Eights
