### German, model-translated from the English.

## Refusals

refused-round-over = Diese Runde ist vorbei.
refused-not-your-turn = Du bist nicht dran.
refused-not-in-hand = Diese Karte hast du nicht.
refused-does-not-fit = Diese Karte passt nicht. Bediene die geforderte Farbe oder den Wert der obersten Karte.
refused-name-a-suit = Wünsch dir mit deiner Acht eine Farbe.
refused-no-suit-to-name = Mit dieser Karte wünscht man sich keine Farbe.
refused-play-the-drawn-card = Die gezogene Karte passt, also musst du sie legen.
refused-answer-with-a-pair = Leg nach einer Zwei zwei Karten nacheinander (keine Achten) oder zieh zwei.
refused-answer-with-a-two = Eine Zwei konterst du nur mit einer Zwei. Sonst musst du ziehen.
refused-one-card-only = Leg immer nur eine Karte.
refused-must-play = Du hast eine passende Karte, und an diesem Tisch gilt Legezwang.
refused-nothing-to-draw = Es gibt nichts mehr zu ziehen.
refused-cannot-pass = Du darfst nur passen, wenn du weder legen noch ziehen kannst.
refused-nothing-to-call = Ruf „Letzte Karte“ direkt vor deiner vorletzten Karte, wenn die Regel am Tisch gilt.
refused-no-table = Hier läuft keine Partie. `/eights start` öffnet eine.
refused-unreadable = Der Spielstand dieser Partie ist beschädigt, daher wurde sie geschlossen. `/eights start` öffnet eine neue.
refused-channel-busy = Hier läuft schon eine Partie. `/eights hand` zeigt deine Hand, `/eights table` findet den Tisch, und in einem Thread ist Platz für eine weitere.
refused-cannot-post = Discord hat mich den Tisch hier nicht posten lassen, also habe ich ihn geschlossen. Nimm einen anderen Kanal oder bitte die Moderation, meine Berechtigungen, AutoMod und eine Sperre des Threads zu prüfen.
refused-stale = Dieser Button war veraltet, also hat sich nichts geändert.
refused-closed = Diese Partie ist vorbei.
refused-not-dealt = Die Karten sind noch nicht ausgeteilt.
refused-already-dealt = Die Karten sind schon ausgeteilt.
refused-paused = Die Partie ist pausiert. Drücke zuerst **Fortsetzen**.
refused-not-paused = Du hast hier keine pausierte Partie.
refused-no-pauses-left = Du hast deine { $count } Pausen für diese Partie verbraucht. Jemand anderes kann noch pausieren.
refused-not-seated = Du spielst nicht an diesem Tisch.
refused-joining-next = { joining-next }
refused-they-are-not-seated = Diese Person spielt nicht an diesem Tisch.
refused-already-seated = Du hast schon einen Platz.
refused-left-this-match = Du hast diese Partie verlassen und kannst erst bei der nächsten mitspielen.
refused-table-full = Dieser Tisch ist voll: Er hat { $count } Plätze.
refused-host-only = Das kann nur { $host } als Host.
refused-too-few = Zum Spielen braucht es zwei. Warte auf jemanden oder drücke **Bot hinzufügen**.
refused-not-a-partner = Wähle eine der drei anderen Personen.
refused-teams-need-four = Teams brauchen genau vier Personen, und dieser Tisch hat { $count }.
refused-rival-is-playing = Diese Person hält den Tisch nicht auf, und sie zu entfernen könnte dir eine Liga-Niederlage ersparen. Ein Mod, der nicht mitspielt, kann es tun.
refused-bad-target = Das Ziel ist eine Zahl von { $least } bis { $most }, oder 0 für eine einzelne Runde.
refused-bad-timer = Die Zugzeit reicht von 30 Sekunden bis 24 Stunden, etwa `90`, `10m` oder `8h`; 0 schaltet sie aus.
refused-bad-card = Ich erkenne „{ $typed }“ nicht als Karte. Versuch `qh`, `10♣` oder `queen of hearts`.
refused-bad-suit = Ich erkenne „{ $typed }“ nicht als Farbe. Versuch Herz, Karo, Kreuz oder Pik.
refused-which-table = Du sitzt an mehreren Tischen. Nutze die Buttons deiner Hand oder diesen Befehl im Kanal des Tisches.
refused-no-hints = An diesem Tisch sind Tipps aus.
