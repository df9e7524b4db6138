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
rule-eights-wild = Auf alles
rule-eights-on-suit = Nur auf Farbe
rule-eights-no-naming = Ohne Wunsch
rule-queens-plain = Kein Aussetzen
rule-queens-skip = Aussetzen
rule-aces-plain = Kein Wechsel
rule-aces-reverse = Richtungswechsel
rule-twos-plain = Keine Strafkarte
rule-twos-play-two = Zwei legen
rule-twos-draw-two = Zwei ziehen
rule-last-card = { $count ->
        [0] Letzte Karte ohne Ansage
       *[other] Letzte ansagen oder { $count } ziehen
    }
rule-teams-off = Keine Teams
rule-teams-on = Teams
rules-title = Regeln: { $name }
explain-play = Leg eine Karte in der geforderten Farbe oder mit dem Wert der obersten Karte. Wer zuerst keine Karten mehr hat, gewinnt die Runde.
explain-deal-standard = Zu zweit je sieben Karten, sonst fünf.
explain-deal-five = Egal, wie viele spielen.
explain-drawing-until-playable = Kannst du nicht legen, zieh weiter und leg die Karte, die passt.
explain-drawing-one = Passt sie, leg sie; sonst endet dein Zug.
explain-forced-play-off = Du darfst immer ziehen, musst aber eine passende gezogene Karte legen.
explain-forced-play-on = Du darfst nicht ziehen, solange du eine passende Karte hast.
explain-empty-stock-reshuffle = Die Ablage wird zum neuen Stapel gemischt.
explain-empty-stock-pass-then-reshuffle = Wer den Stapel leer vorfindet, passt; danach wird die Ablage neu gemischt.
explain-empty-stock-no-reshuffle = Ein leerer Stapel bleibt leer, und wer nicht legen kann, passt.
explain-eights-wild = Ein Joker passt auf alles, und du wünschst dir eine Farbe.
explain-eights-on-suit = Ein Joker muss nach Farbe oder Wert passen. Du wünschst dir trotzdem eine Farbe.
explain-eights-no-naming = Ein Joker passt auf alles, aber seine eigene Farbe wird bedient.
explain-queens-skip = Die nächste Person setzt aus.
explain-aces-reverse = Die Spielrichtung wechselt, außer zu zweit.
explain-twos-play-two = Die nächste Person legt zwei Karten nacheinander (keine Joker) oder zieht zwei und ist fertig.
explain-twos-draw-two = Die nächste Person zieht zwei und ist fertig, oder gibt mit demselben Wert zwei mehr weiter.
explain-last-card = { $count ->
        [0] Niemand muss die letzte Karte ansagen.
       *[other] Drücke „Letzte Karte!“, bevor dir nur eine bleibt, sonst ziehst du { $count }.
    }
explain-teams-on = Zwei gegen zwei. Ein Team sitzt sich gegenüber und gewinnt, wenn beide fertig sind.
explain-target = { $count ->
        [0] Eine Runde entscheidet die Partie.
       *[other] Wer zuerst { $count } Punkte hat, gewinnt die Partie.
    }
explain-target-by-sides = Wer zuerst das Ziel erreicht, gewinnt die Partie. Es beträgt { $count } Punkte je Person oder Team beim ersten Austeilen.
ranks-1 = Asse
ranks-2 = Zweien
ranks-3 = Dreien
ranks-4 = Vieren
ranks-5 = Fünfen
ranks-6 = Sechsen
ranks-7 = Siebenen
ranks-8 = Achten
ranks-9 = Neunen
ranks-10 = Zehnen
ranks-11 = Buben
ranks-12 = Damen
ranks-13 = Könige
ranks-of-level = Karten deiner Stufe
ranked-eights-wild = { $ranks } sind Joker
ranked-eights-on-suit = { $ranks } sind Joker, nur auf Farbe
ranked-eights-no-naming = { $ranks } sind Joker, ohne Wunsch
ranked-queens-skip = { $ranks }: aussetzen
ranked-aces-reverse = { $ranks }: Richtungswechsel
ranked-twos-play-two = { $ranks }: zwei legen
ranked-twos-draw-two = { $ranks }: zwei ziehen
preset-family = Familie
preset-countdown = Countdown
preset-mau-mau = Mau-Mau
preset-family-about = Mehrere gleiche auf einmal; Bube: aussetzen, Zwei: zwei ziehen, Pik-Dame: fünf ziehen
preset-countdown-about = Jede gewonnene Runde bringt eine Karte weniger und neue Joker
preset-mau-mau-about = Buben sind Joker, Sieben: zwei ziehen, Acht: aussetzen
target-lowest = wenigste Punkte bei { $count }
target-by-sides-about = Wächst mit dem Tisch: 100 zu zweit, 200 zu viert
target-about = { $count ->
        [0] Eine Runde entscheidet die Partie
       *[other] Es wird gespielt, bis jemand { $count } Punkte hat
    }
timer-days = { $count } Tage pro Zug
rule-deal-eight = Je acht Karten
rule-drawing-up-to-three = Bis zu drei ziehen
rule-hand-limit = { $count ->
        [0] Ziehen ohne Grenze
       *[other] Kein Horten ab { $count } Karten
    }
rule-queen-of-spades-plain = Pik-Dame normal
rule-queen-of-spades-draw-five = Pik-Dame: fünf ziehen
rule-sets-off = Eine Karte pro Zug
rule-sets-on = Mehrere gleiche
rule-scoring-winner-takes = Sieg bringt Punkte
rule-scoring-lowest-wins = Wenigste gewinnt
rule-scoring-countdown = Countdown
rule-start-level = ab Stufe { $count }
explain-deal-eight = Egal, wie viele spielen.
explain-drawing-up-to-three = Leg die erste, die passt. Passt auch die dritte nicht, endet dein Zug.
explain-hand-limit = { $count ->
        [0] Du darfst mit beliebig vielen Karten freiwillig ziehen.
       *[other] Ab { $count } Karten darfst du nur ziehen, wenn nichts passt.
    }
explain-queens-plain = Keine Karte lässt jemanden aussetzen.
explain-aces-plain = Die Spielrichtung bleibt immer gleich.
explain-twos-plain = Kein Wert zwingt dazu, zwei zu legen oder zu ziehen.
explain-queen-of-spades-plain = Die Pik-Dame ist eine Dame wie jede andere.
explain-queen-of-spades-draw-five = Nach der Pik-Dame zieht die nächste Person fünf Karten und setzt aus.
explain-sets-off = Karten mit gleichem Wert werden einzeln gelegt.
explain-sets-on = Leg mehrere mit gleichem Wert auf einmal. Die erste muss passen; Wirkungen addieren sich.
explain-teams-off = Alle spielen für sich.
explain-scoring-winner-takes = Wer die Runde gewinnt, erhält Punkte für die Restkarten der anderen.
explain-scoring-lowest-wins = Wer verliert, bekommt die eigenen Restkarten angeschrieben.
explain-scoring-countdown = Deine Stufe bestimmt, wie viele Karten du bekommst und was dein Joker ist.
explain-start-level = Gewinne { $count } Runden für die Partie.
explain-levels = Alle beginnen auf Stufe { $count }. Wer eine Runde gewinnt, steigt eine Stufe ab; ein Sieg auf Stufe 1 (Asse als Joker) gewinnt die Partie.
explain-points = Joker zählen 50. Sonst zählen Bildkarten 10, Asse 1, der Rest nach Zahlenwert.
explain-target-lowest = Sobald jemand { $count } Punkte hat, gewinnt, wer die wenigsten hat.
explain-hints-on = Alle können June um Rat fragen.
explain-hints-off = Niemand bekommt Rat.
