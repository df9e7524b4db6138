### The daily game, Review and tips. Model-translated from English.

command-daily = Spiel die heutigen Karten gegen June, für alle gleich
option-server-board = Stattdessen die Liste des Servers zeigen
daily-title = Tagesspiel { $date }
daily-about = Die heutigen Karten sind für alle gleich, und du hast einen Versuch.
daily-yesterdays = Das ist das Spiel von gestern. Spiel es zu Ende, dann gibt dir `/eights daily` das von heute.
daily-leave-confirm = Aufgeben? Damit ist dein einziger Versuch für dieses Spiel verbraucht, und eine Serie endet.
daily-not-finished = Du hast dieses Spiel nicht beendet.
daily-yours = Du: **{ $score }**
daily-junes = June mit deinen Karten: **{ $score }**
daily-score-won = Sieg, { $points }
daily-score-lost = Niederlage, { $points }
daily-score-drawn = unentschieden
daily-score-unfinished = nicht beendet
daily-better = Du warst besser als June.
daily-level = Du warst so gut wie June.
daily-worse = Diesmal war June besser.
daily-streak = { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    } in Folge
daily-best = Rekord: { $count }
daily-next = Nächstes Spiel: { $time }
daily-share = Teilen
daily-forward = Leite die Zeile weiter oder kopiere sie. Sie verrät keine Karte.
daily-shared-won = { $name } hat in { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } gewonnen
daily-shared-lost = { $name } hat nach { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } verloren
daily-shared-drawn = { $name } hat unentschieden gespielt
daily-shared-unfinished = { $name } hat nicht zu Ende gespielt
daily-shared-better = besser als June mit denselben Karten
daily-shared-level = so gut wie June mit denselben Karten
daily-shared-worse = June war mit denselben Karten besser
daily-board = Bestenliste
daily-board-today = Heute
daily-board-month = Dieser Monat
daily-board-month-so-far = Dieser Monat, bis gestern
daily-board-empty = Noch keine Ergebnisse.
daily-board-hidden = { $count ->
        [one] { $count } Mitglied hat
       *[other] { $count } Mitglieder haben
    } gespielt. Die Ergebnisse siehst du nach deinem `/eights daily`.
daily-board-about = Hier steht nur, wer es möchte. Mit der Liga hat die Liste nichts zu tun.
daily-board-join = Mich eintragen
daily-board-leave = Mich austragen
daily-wins = { $won } von { $count } gewonnen
refused-daily-tried = Deinen Versuch für heute hattest du schon. Das nächste Spiel gibt es { $time }.
refused-daily-no-result = Für diesen Tag ist kein Ergebnis von dir gespeichert.
refused-daily-shared = Dieses Ergebnis hast du hier schon geteilt.

review-button = Rückblick
review-offer = Wie hätte June deine Karten gespielt?
review-title = Rückblick auf Runde { $round }
review-no-choices = In dieser Runde hattest du nichts zu entscheiden.
review-same = Du hast genau so gespielt, wie June es getan hätte.
review-agreed = June hätte bei { $same } von { $count ->
        [one] { $count } Entscheidung
       *[other] { $count } Entscheidungen
    } dasselbe getan.
review-differed = Hier lagt ihr am weitesten auseinander.
review-close = Der Rest war etwa so gut wie ihre Wahl.
review-turn = Zug { $turn }
review-pile = auf { $card }
review-pile-named = auf { $card }, gewünscht ist { $suit }
review-hand = Du hattest { $cards }
review-played = Du hast { $cards } gelegt.
review-named = Du hast { $cards } gelegt und dir { $suit } gewünscht.
review-drew = Du hast gezogen.
review-instead = Junes Rat:
review-fair = June hat nur genutzt, was du damals sehen konntest.
refused-review-too-old = Diese Runde ist zu alt. Einen Rückblick gibt es bis { $count } Tage nach dem Ende der Partie.
refused-review-not-over = Einen Rückblick gibt es erst, wenn die Runde vorbei ist.
refused-review-not-yours = Einen Rückblick gibt es nur auf Runden, in denen du mitgespielt hast.
refused-review-no-replay = Diese Runde lässt sich aus den gespeicherten Zügen nicht nachspielen, daher gibt es keinen Rückblick.

tips-switch = Jeder Hinweis kommt nur einmal. Mit `/eights settings` schaltest du sie ab.
tip-match = Werde zuerst alle Karten los. Auf { $card } passt, was dieselbe Farbe, Zahl oder denselben Buchstaben hat.
tip-draw-until = Nichts passt, also drück **Ziehen**. Du bekommst Karten, bis eine passt.
tip-draw-one = Nichts passt, also drück **Ziehen**. Du bekommst eine Karte. Passt sie nicht, endet dein Zug.
tip-draw-three = Nichts passt, also drück **Ziehen**. Du bekommst Karten, bis eine passt, aber höchstens drei.
tip-wild = Deine { $card } ist ein Joker: Sie passt auf jede Karte, und du wünschst dir die nächste Farbe.
tip-wild-on-suit = Deine { $card } muss passen wie jede Karte, aber du wünschst dir damit die nächste Farbe.
tip-wild-no-naming = Deine { $card } ist ein Joker: Sie passt auf jede Karte, danach gilt ihre eigene Farbe.
tip-named-suit = Mit { $card } wurde { $suit } gewünscht. Jetzt gilt diese Farbe, nicht die der Karte.
tip-skip = Nach deiner { $card } muss die nächste Person aussetzen.
tip-reverse = Deine { $card } dreht die Spielrichtung um.
tip-play-two = Nach deiner { $card } muss die nächste Person zwei Karten nacheinander legen oder zwei ziehen.
tip-draw-two = Nach deiner { $card } zieht die nächste Person zwei, außer sie gibt mit so einer Karte weiter.
tip-draw-five = Nach deiner { $card } zieht die nächste Person fünf Karten und setzt aus.
tip-last-card = Drück **Letzte Karte!**, bevor du deine vorletzte Karte legst, sonst ziehst du { $count }.
tip-sets = Du kannst { $card } in einem Zug mit anderen Karten desselben Werts legen.
tip-teams = Ihr gewinnt als Team, sobald ihr beide keine Karten mehr habt.
tip-winner-takes = Wer gewinnt, bekommt die Restkarten der anderen als Punkte: { $wild } für einen Joker, 10 für ein Bild, sonst die Zahl.
tip-lowest-wins = Deine Restkarten zählen gegen dich, ein Joker kostet { $wild }. Die niedrigste Summe gewinnt.
tip-countdown = Wer die Runde gewinnt, steigt eine Stufe ab: eine Karte weniger und ein neuer Joker. Wer zuerst 0 erreicht, gewinnt.
