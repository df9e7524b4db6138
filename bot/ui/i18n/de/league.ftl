### German, model-translated from the English.

## The league's commands

command-leaderboard = Die Rangliste des Servers zeigen
command-stats = Bilanz und Rating einer Person zeigen
command-history = Frühere Partien Runde für Runde zeigen
command-forget-me = Alle deine Daten löschen
command-league = Die Liga leiten (Server verwalten)
command-league-new-season = Die Saison beenden und das Podium verkünden
command-league-monthly = Jeden Monat eine neue Saison starten
command-league-rules = Wählen, welche Regeln für die Liga zählen
command-league-void = Eine Partie aus der Wertung nehmen
command-league-restore = Eine annullierte Partie wieder werten
command-league-recount = Die Rangliste neu berechnen
command-league-export = Rangliste und Ergebnisse als CSV laden
command-league-log = Zeigen, wer was geändert hat
option-sort = Sortierung
option-season = Nummer einer früheren Saison
option-match = Nummer der Partie im Verlauf
option-enabled = An oder aus
option-allowed = Die Regeln, die zählen

## Shared by the league's screens

league-previous = Vorherige
league-next = Nächste
league-back = Zurück
league-cancel = Abbrechen
league-standings = Rangliste
league-kept = Nichts wurde geändert.
league-page = Seite { $page } von { $pages }
league-recounting = Die Rangliste wird aus den Ergebnissen neu berechnet.
league-recounted = Die Neuberechnung ist fertig. Rangliste, Ratings und direkte Vergleiche sind aktuell.
figure-points = { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
figure-rounds = { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }
figure-rounds-won = { $played ->
        [one] { $won } von { $played } Runde gewonnen
       *[other] { $won } von { $played } Runden gewonnen
    }
figure-matches-won = { $played ->
        [one] { $won } von { $played } Partie gewonnen
       *[other] { $won } von { $played } Partien gewonnen
    }
figure-rate = gewinnt { $percent } % der Runden
figure-rating = Rating { $rating }

## The leaderboard

board-season = Saison { $season }
board-all-time = Gesamt
board-practice = Training
board-choose = Wähle eine Saison
board-find-me = Mein Platz
board-you = { $name } (du)
board-ends = Endet { $when }
board-unrated = Ohne Rating
board-players = { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
board-empty = Noch keine Ergebnisse. Öffne mit `/eights start` einen Tisch: Jede Runde unter Menschen zählt.
board-empty-practice = Noch keine Ergebnisse. Runden mit einem Bot stehen hier, getrennt von der Liga.
board-provisional = Vorläufig
board-provisional-why = Weniger als { $count } Runden gespielt
board-not-on = Du stehst nicht in dieser Rangliste
sort-points = Nach Punkten
sort-rounds = Nach Rundensiegen
sort-matches = Nach Partiesiegen
sort-rate = Nach Siegquote
sort-rating = Nach Rating

## At a match's end: a place in the season, by points

moved-title = Rating und Ligaplatz
moved-provisional = Ein Rating ist in den ersten { $count } Runden vorläufig.
moved = Platz { $before } → { $place }
moved-not = Platz { $place }
moved-in = neu auf Platz { $place }

## Stats

stats-newcomer = { $name } hat auf diesem Server noch nicht gespielt. `/eights start` öffnet einen Tisch.
stats-nothing-counted = Bisher zählt nichts, was { $name } auf diesem Server gespielt hat. `/eights start` öffnet einen Tisch.
stats-rating = Rating **{ $rating }**
stats-provisional = Noch { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    } lang vorläufig
stats-best-round = beste Runde: { $count }
stats-rounds = Gewonnene Runden: { $won } von { $played } ({ $percent } %)
stats-matches = Gewonnene Partien: { $won } von { $played }
stats-round-streak = Runden in Folge: aktuell { $now }, Rekord { $best }
stats-match-streak = Partien in Folge: aktuell { $now }, Rekord { $best }
stats-rivals = Direkter Vergleich, in Runden
stats-rival = **{ $ahead }–{ $behind }** gegen { $name }
stats-chart = Liniendiagramm des Ratings über { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }: von { $start } auf { $now }, mit Tiefstwert { $low } und Höchstwert { $high }.
# Drawn in a font that has only ASCII.
chart-rating = Rating
chart-rounds = Gespielte Runden

## History

history-title = Letzte Partien
history-empty = Noch keine Partien. Öffne mit `/eights start` einen Tisch.
match-title = Partie { $match }
match-title-void = Partie { $match } (annulliert)
match-round = Runde { $round }
match-open = Punktezettel einer Partie ansehen
match-moves = Eine Runde Zug für Zug ansehen
match-unfinished = Nicht beendet
match-called-off = Abgebrochen
match-no-winner = Kein Sieg
match-blocked = blockiert
match-forfeit = Aufgabe
match-not-counted = nicht gewertet
match-teams = Teams: { $one } gegen { $other }
match-seasons = Über die Saisons { $first }–{ $last }
match-left = { $player } (gegangen)
match-void = Annullieren
match-restore = Wieder werten

## Forgetting

forget-ask =
    ### Alle deine Daten löschen?
    Auf allen Servern verlässt du deine Tische und verlierst Punkte, Rating und Einstellungen. Deine Ergebnisse und Plätze bleiben ohne Namen stehen, damit sich für die anderen nichts ändert. Ältere Nachrichten können deinen Namen noch zeigen. Das lässt sich nicht rückgängig machen.
forget-confirm = Daten löschen
forget-done = Deine Daten wurden gelöscht. Wenn du wieder spielst, fängst du neu an.

## For admins

season-ask =
    ### Saison { $season } beenden?
    Ihr Podium wird in diesem Kanal verkündet, und ihre Rangliste bleibt erhalten. Das lässt sich nicht rückgängig machen.
season-confirm = Neue Saison
season-over = Saison { $season } ist vorbei
season-begun = Saison { $season } hat begonnen. Die Punkte starten bei null, die Ratings bleiben.
season-unannounced = Ich konnte das Podium in diesem Kanal nicht posten, daher siehst nur du es.
monthly-on = Jeden Monat beginnt eine neue Saison, die nächste am { $when }. Das Podium wird in diesem Kanal verkündet.
monthly-off = Eine Saison dauert jetzt, bis ein Admin eine neue startet.
league-any-rules = Alle Regeln
league-restricted = Ab jetzt zählen nur Partien für die Liga, die im Modus { $preset } begonnen wurden. Der Rest ist Training.
league-unrestricted = Ab jetzt zählen Partien mit allen Regeln für die Liga.
void-ask =
    ### Partie { $match } annullieren?
    Rangliste und Ratings werden ohne sie neu berechnet. Du kannst sie später wiederherstellen.
restore-ask =
    ### Partie { $match } wiederherstellen?
    Rangliste und Ratings werden mit ihr neu berechnet.
void-champion = Das ändert, wer Saison { $season } gewonnen hat.
match-voided-in-play = { $players } Ein Admin hat eure Partie { $match } annulliert. Ihr könnt weiterspielen, aber nichts davon zählt.
match-restored-in-play = { $players } Ein Admin hat eure Partie { $match } wiederhergestellt. Sie zählt wieder ganz.
league-exporting = Die Dateien folgen hier, sobald sie fertig sind.
log-title = Liga-Protokoll
log-empty = Bisher wurde nichts geändert.
log-new-season = Saison { $subject } gestartet
log-monthly-on = Monatliche Saisons eingeschaltet
log-monthly-off = Monatliche Saisons ausgeschaltet
log-rules = Liga auf den Modus { $subject } beschränkt
log-any-rules = Liga für alle Regeln geöffnet
log-void = Partie { $subject } annulliert
log-restore = Partie { $subject } wieder gewertet
log-recount = Rangliste neu berechnet
refused-no-season = Diese Saison gibt es nicht. Dieser Server ist in Saison { $latest }.
refused-no-match = Auf diesem Server gibt es keine Partie { $match }. `/eights history` zeigt die Nummern.
refused-no-round = Diese Runde wurde nicht beendet.
refused-season-empty = Saison { $season } hat noch kein gewertetes Ergebnis, sie kann also einfach weiterlaufen.
refused-season-over = Saison { $season } ist schon beendet.
refused-already-void = Partie { $match } ist schon annulliert.
refused-not-void = Partie { $match } ist nicht annulliert.

## The league in public

command-league-standings = Eine Live-Rangliste in diesem Kanal führen
command-league-role = Eine Rolle für den Saisonsieg vergeben
league-share = Teilen
league-shared = In diesem Kanal geteilt.
league-shared-by = Geteilt von { $name }
stats-share-rivals = Vergleich teilen
stats-titles = { $count ->
        [one] Champion der Saison { $seasons }
       *[other] **{ $count } Titel**: Saisons { $seasons }
    }
stats-nights = { $count ->
        [one] { $count } Kartenabend gewonnen
       *[other] { $count } Kartenabende gewonnen
    }
fame-title = Ruhmeshalle
fame-nobody = Niemand hat sich für den Titel qualifiziert.
fame-podium = Das Podium einer Saison ansehen
podium-picture = Das Podium der Saison { $season }. Die Namen folgen.
live-note = Live: höchstens einmal pro Minute aktualisiert
live-on = Die Rangliste wird jetzt in diesem Kanal live geführt. Pinne die Nachricht an, um sie schnell zu finden.
live-off = Die Live-Rangliste ist aus.
champion-role-name = Crazy-Eights-Champion
champion-role-on = { $role } geht an die Person, die die letzte Saison gewonnen hat, und wandert mit jeder neuen weiter. Du kannst die Rolle umbenennen.
champion-role-off = Die Champion-Rolle ist aus und wird allen entzogen, denen ich sie gegeben habe.
log-live-on = Live-Rangliste in { $subject } eingerichtet
log-live-off = Live-Rangliste ausgeschaltet
log-role-on = Champion-Rolle eingeschaltet
log-role-off = Champion-Rolle ausgeschaltet
refused-cannot-share = Du darfst in diesem Kanal nicht schreiben und kannst hier daher nichts teilen.
refused-standings-elsewhere = Nutze `/eights leaderboard` auf dem Server, um seine Rangliste zu sehen.
refused-role-not-allowed = Für die Champion-Rolle brauche ich **Rollen verwalten**. [Erlaube es](<{ $link }>) und versuche es dann erneut.
refused-role-not-made = Discord hat die Rolle nicht angelegt. Vielleicht hat der Server schon 250 Rollen oder verlangt 2FA von meinem Betreiber.
refused-role-too-high = { $role } steht über meiner höchsten Rolle, daher kann ich sie nicht vergeben. Schiebe sie in den Servereinstellungen nach unten.

## A fair league

command-league-decide = Wählen, was eine Saison entscheidet
command-league-hints = Tipps in Ligapartien zulassen oder ausschließen
command-league-exclude = Jemanden aus der Liga ausschließen
command-league-readmit = Einen Ausschluss aufheben
command-league-void-player = Alle Partien einer Person annullieren
command-league-restore-player = Alle Partien einer Person wieder werten
option-decided-by = Der entscheidende Wert
option-minimum-rounds = Nötige Runden in der Saison, bei Rating oder Siegquote (20)
decided-by-points = Es entscheiden die Punkte
decided-by-rating = { $count ->
        [one] Es entscheidet das Rating, ab { $count } Runde
       *[other] Es entscheidet das Rating, ab { $count } Runden
    }
decided-by-rate = { $count ->
        [one] Es entscheidet die Siegquote, ab { $count } Runde
       *[other] Es entscheidet die Siegquote, ab { $count } Runden
    }
league-decided = **{ $rule }**, ab dieser Saison. Frühere Saisons behalten ihre Champions.
league-hints-off = Ab der nächsten Partie gibt es in Ligapartien keine Tipps, egal was am Tisch eingestellt ist.
league-hints-on = In Ligapartien dürfen Tipps eingeschaltet werden.
league-excluded = { $name } steht in keiner Ligarangliste mehr und kann keinen Titel gewinnen. Mitspielen geht weiter, aber eine Partie nur gegen Ausgeschlossene ist Training. `/eights-admin readmit` macht das rückgängig.
league-readmitted = { $name } ist wieder in der Liga, mit der bisherigen Bilanz.
stats-excluded = Aus der Liga dieses Servers ausgeschlossen
void-champion-maybe = Das kann ändern, wer Saison { $season } gewonnen hat.
void-player-ask = Alle Partien von { $name } (**{ $count }**) für alle Beteiligten annullieren? Frühere Champions können sich ändern. `/eights-admin restore-player` macht das rückgängig.
restore-player-ask = Die gemeinsam annullierten Partien von { $name } (**{ $count }**) wieder werten? Frühere Champions können sich ändern.
void-player-confirm = Alle annullieren
restore-player-confirm = Alle wieder werten
void-player-done = Annullierte Partien: { $count }
restore-player-done = Wieder gewertete Partien: { $count }
log-decider = Saisons geändert: { $subject }
log-hints-off = Tipps ausgeschlossen
log-hints-on = Tipps zugelassen
log-exclude = { $subject } ausgeschlossen
log-readmit = { $subject } wieder zugelassen
log-void-player = Alle Partien von { $subject } annulliert
log-restore-player = Partien von { $subject } wieder gewertet
refused-already-excluded = { $name } ist schon ausgeschlossen.
refused-not-excluded = { $name } ist nicht ausgeschlossen.
refused-nothing-to-void = Diese Person hat hier keine Partie, die noch zählt.
refused-nothing-to-restore = Die Partien dieser Person wurden nicht gemeinsam annulliert. `/eights-admin restore` wertet eine einzelne wieder.
refused-no-such-rules = Auf diesem Server gibt es keine Regeln namens { $name }. Wähle aus der Liste.

## A round's end, in history

match-final-hands = Karten am Ende
match-sum = Die Runde bringt { $sum }
match-scoring-lowest-wins = Die wenigsten Punkte gewinnen
match-scoring-countdown = Die Zahlen sind Stufen, und 0 gewinnt
refused-moves-gone = Die Züge dieser Runde sind nicht mehr gespeichert.

## Stats and history in a DM

solo-title = Du gegen die Computer
solo-empty = Du hast noch keine Runde gegen den Computer beendet. `/eights start` gibt eine.
solo-against = Gegen { $name }
solo-best-round = Beste Runde: { $count }
solo-next = Du schlägst { $beaten } immer wieder. Versuch es als Nächstes gegen **{ $next }**, mit `/eights start`.
solo-kept = Training auf Servern zählt mit. Eine Partie bleibt { $matches } Tage in `/eights history`, diese Bilanz { $record } Tage nach deinem letzten Spiel.
refused-no-solo-match = Du hast keine Partie { $match }. `/eights history` zeigt die Nummern.
