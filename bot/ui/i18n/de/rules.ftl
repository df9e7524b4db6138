### German, model-translated from the English.

## Rules. `rule-` names are also command choices: 100 characters at most, and the shorter the better.

preset-classic = Klassisch
preset-five-card = Fünf Karten
preset-party = Party
preset-tournament = Turnier
preset-custom = Hausregeln
preset-classic-about = Achten sind Joker, sonst gibt es keine Sonderkarten
preset-five-card-about = Je fünf Karten; bei leerem Stapel wird gepasst
preset-party-about = Dame: aussetzen, Ass: Richtungswechsel, Zwei: Strafkarten, letzte Karte ansagen
preset-tournament-about = Wer legen kann, darf nicht ziehen
target = { $count ->
        [0] eine Runde
       *[other] bis { $count } Punkte
    }
target-by-sides = { $count } je Seite
timer-seconds = { $count ->
        [0] ohne Zeitlimit
       *[other] { $count } Sekunden pro Zug
    }
timer-minutes = { $count } Minuten pro Zug
timer-hours = { $count ->
        [one] eine Stunde pro Zug
       *[other] { $count } Stunden pro Zug
    }
hints-on = Tipps an
hints-off = Tipps aus
rule-deal-standard = Normal austeilen
rule-deal-five = Je fünf Karten
rule-drawing-until-playable = Ziehen, bis eine passt
rule-drawing-one = Eine Karte ziehen
rule-forced-play-off = Freies Ziehen
rule-forced-play-on = Legezwang
rule-empty-stock-reshuffle = Leeren Stapel neu mischen
rule-empty-stock-pass-then-reshuffle = Passen, dann mischen
rule-empty-stock-no-reshuffle = Nicht neu mischen
rule-eights-wild = Achten sind Joker
rule-eights-on-suit = Achten nur auf Farbe
rule-eights-no-naming = Achten ohne Wunsch
rule-queens-plain = Damen normal
rule-queens-skip = Damen: aussetzen
rule-aces-plain = Asse normal
rule-aces-reverse = Asse: Richtungswechsel
rule-twos-plain = Zweien normal
rule-twos-play-two = Zweien: zwei legen
rule-twos-draw-two = Zweien: zwei ziehen
rule-last-card = { $count ->
        [0] Letzte Karte ohne Ansage
       *[other] Letzte ansagen oder { $count } ziehen
    }
rule-teams-off = Keine Teams
rule-teams-on = Teams
rules-title = Regeln: { $name }
explain-play = Leg eine Karte in der geforderten Farbe oder mit dem Wert der obersten Karte. Wer zuerst keine Karten mehr hat, gewinnt die Runde.
explain-deal-standard = Zu zweit gibt es je sieben Karten, sonst fünf. Ab fünf Personen wird mit zwei Kartenspielen gespielt.
explain-deal-five = Alle bekommen fünf Karten. Ab fünf Personen wird mit zwei Kartenspielen gespielt.
explain-drawing-until-playable = Kannst du nicht legen, zieh, bis eine Karte passt, und leg sie.
explain-drawing-one = Kannst du nicht legen, zieh eine Karte. Passt sie, leg sie; sonst endet dein Zug.
explain-forced-play-off = Du darfst auch ziehen, wenn du legen könntest, musst aber eine passende gezogene Karte legen.
explain-forced-play-on = **Legezwang.** Du darfst nicht ziehen, solange du eine passende Karte hast.
explain-empty-stock-reshuffle = Ist der Stapel leer, wird die Ablage zu einem neuen gemischt.
explain-empty-stock-pass-then-reshuffle = Musst du ziehen und der Stapel ist leer, passt du; danach wird die Ablage zum neuen Stapel gemischt.
explain-empty-stock-no-reshuffle = Ein leerer Stapel bleibt leer, und wer nicht legen kann, passt.
explain-eights-wild = Eine Acht passt auf alles, und du wünschst dir eine Farbe.
explain-eights-on-suit = Eine Acht passt nur auf die geforderte Farbe oder eine andere Acht. Du wünschst dir trotzdem eine Farbe.
explain-eights-no-naming = Eine Acht passt auf alles, aber ihre eigene Farbe wird bedient.
explain-queens-skip = **Damen** lassen die nächste Person aussetzen.
explain-aces-reverse = **Asse wechseln** die Spielrichtung, außer zu zweit.
explain-twos-play-two = **Nach einer Zwei** legt die nächste Person zwei Karten nacheinander (keine Achten) oder zieht zwei und beendet den Zug.
explain-twos-draw-two = **Nach einer Zwei** zieht die nächste Person zwei und beendet den Zug, oder sie legt selbst eine Zwei und gibt die Strafe um zwei erhöht weiter.
explain-last-card = Drücke **Letzte Karte!**, bevor du deine vorletzte Karte legst, sonst ziehst du { $count }.
explain-teams-on = **Teams.** Ein Team sitzt sich gegenüber und gewinnt, wenn beide fertig sind.
explain-scoring = Wer gewinnt, erhält Punkte für die Restkarten der Gegenseite: Achten 50, Bildkarten 10, Asse 1, der Rest nach Zahlenwert.
explain-target = { $count ->
        [0] Eine Runde entscheidet die Partie.
       *[other] Wer zuerst { $count } Punkte hat, gewinnt die Partie.
    }
explain-target-by-sides = Wer zuerst das Ziel erreicht, gewinnt die Partie. Es beträgt { $count } Punkte je Person oder Team beim ersten Austeilen.
