command-night = Einen Kartenabend ausrichten
option-start = Etwa 30m oder 20:00 Europe/Berlin
option-table-size = Höchstzahl pro Tisch (4)
option-stages = Etappen vor dem Finale
option-minutes = Länge einer Etappe (15)
option-turn-timer = Zeit pro Zug (45s)
permission-create-public-threads = Öffentliche Threads erstellen

button-night-join = Mitspielen
button-night-leave = Verlassen
button-night-start = Jetzt starten
button-night-table = Mein Tisch
button-night-next = Wie weiter?
button-night-standings = Tabelle
button-night-organise = Leiten
button-night-pause = Pausieren
button-night-resume = Fortsetzen
button-night-skip = Zum Finale springen
button-night-call-off = Absagen
button-night-choose = Jemanden ausschließen
button-night-drop = Ausschließen

night-title = Kartenabend
night-thread = Abendtisch { $table }
night-table = **Tisch { $table }**
night-stage = Etappe { $stage } von { $stages }
night-final = Das Finale
night-starts-by-hand = Es geht los, sobald die Spielleitung **Jetzt starten** drückt.
night-starts-at = Beginn: { $at } deiner Zeit ({ $soon }).
night-shape = { $count ->
        [one] Eine Etappe
       *[other] { $count } Etappen
    } zu { $minutes } Minuten und ein Finale, an Tischen mit bis zu { $size } Plätzen.
night-field = **Angemeldet: { $count }** (möglich sind { $least } bis { $most })
night-dealing = Es wird gegeben. Du wirst an deinem Tisch erwähnt.
night-playing = { $count ->
        [one] Ein Tisch spielt
       *[other] { $count } Tische spielen
    }. Die letzte Runde wird { $when } ausgerufen.
night-last-round = **Letzte Runde** an { $count ->
        [one] einem Tisch
       *[other] { $count } Tischen
    }. Spätestens { $when } ist Schluss.
night-stopping = Die Zeit ist um.
night-break = Kurze Pause. An diesen Tischen wird { $when } gegeben.
night-paused = ⏸️ Von der Spielleitung pausiert. Keine Uhr läuft.
night-blocked = ⏸️ Pausiert, weil Discord mir einen Thread verweigert hat. Ich brauche hier **Öffentliche Threads erstellen** und **Nachrichten in Threads senden**, und der Server braucht Platz für weitere Threads. Dann **Leiten** und **Fortsetzen** drücken.
night-finalist = im Finale
night-out = raus
night-ended-finished = Das war der Abend. Danke fürs Mitspielen.
night-ended-called-off = Die Spielleitung hat abgesagt. Beendete Runden zählen weiterhin.
night-ended-deserted = Er ist beendet, weil niemand zum Spielen kam.
night-ended-expired = Er wurde nach einem Tag Warten auf die Spielleitung beendet.
night-ended-channel-gone = Er ist beendet, weil ich in seinem Kanal nicht schreiben kann.
night-won = { $name } gewinnt den Abend
night-podium = Das Podest des Abends

night-call = **{ $stage }** · { $names }, das ist euer Tisch.
night-joined = Du bist dabei. Wenn es losgeht, erwähne ich dich an deinem Tisch.
night-joined-late = Du bist ab der nächsten Etappe dabei. Ich erwähne dich an deinem Tisch.
night-ask-leave = Den Abend verlassen? Du verlierst die Partie an deinem Tisch und bekommst für diese Etappe keine Punkte.
night-left = Du hast den Abend verlassen.
night-your-table = Dein Tisch ist { $table }.
night-next-table = Dein nächster Tisch ist { $table }.
night-come-back = Du bist aus dem Kartenabend raus. Mit **Mitspielen** in { $channel } kommst du mit deinen Punkten zurück.
night-wait = Die nächste Etappe wird gesetzt, wenn alle Tische fertig sind. Dann erwähne ich dich.
night-not-a-finalist = Du bist nicht im Finale, kannst aber zuschauen: { $table }.
night-scoring = Ein Tisch bringt 100 Punkte für den ersten und 0 für den letzten Platz, gleichmäßig gestuft. Bei Gleichstand zählen gewonnene Tische, dann die Punkte der Gegner, dann die frühere Anmeldung. Das Finale entscheidet die vorderen Plätze.

night-opened = Die Anmeldung ist offen. Drück **Mitspielen**, wenn du auch dabei bist.
night-started = Der Abend hat begonnen.
night-ask-skip = Zum Finale springen? Laufende Tische beenden erst ihre Runde, dann kommen die Führenden weiter.
night-skipped = Als Nächstes kommt das Finale.
night-ask-call-off = Den Abend absagen? Alle Tische hören sofort auf, und niemand gewinnt.
night-choose = Wen willst du ausschließen?
night-ask-drop = { $name } ausschließen? Eine laufende Partie gilt als verloren, und eine Rückkehr an diesem Abend ist nicht möglich.
night-dropped = { $name } ist nicht mehr dabei.

refused-no-night = Diesen Kartenabend habe ich nicht mehr.
refused-night-running = In diesem Kanal läuft schon ein Kartenabend.
refused-night-over = Dieser Kartenabend ist vorbei.
refused-night-full = Dieser Kartenabend ist voll: Er hat { $most } Plätze.
refused-night-too-few = Ein Kartenabend braucht { $least } Leute. Bisher angemeldet: { $count }.
refused-night-too-late = Es bleibt nur noch das Finale, zum Einsteigen ist es zu spät.
refused-night-already-in = Du bist schon dabei.
refused-night-not-in = Du bist bei diesem Kartenabend nicht dabei.
refused-night-they-are-not-in = Diese Person ist bei diesem Kartenabend nicht dabei.
refused-night-dropped = Die Spielleitung hat dich von diesem Kartenabend ausgeschlossen.
refused-night-started = Der Abend hat schon begonnen.
refused-night-not-started = Der Abend hat noch nicht begonnen.
refused-night-already-final = Das ist schon das Finale.
refused-night-organiser-only = Dafür brauchst du die Berechtigung **Events verwalten** oder **Server verwalten**.
refused-night-text-channel-only = Ein Kartenabend legt für jeden Tisch einen Thread an, also eröffne ihn in einem normalen Textkanal.
refused-night-bad-start = Diese Startzeit verstehe ich nicht. Gib eine Dauer an wie `45m` oder `1h 30m`, oder eine Uhrzeit mit Zone wie `20:00 Europe/Berlin` oder `20:00 UTC+1`. Discord verrät mir deine Zeitzone nicht.
refused-night-start-out-of-range = Der Beginn muss in den nächsten { $days } Tagen liegen.
