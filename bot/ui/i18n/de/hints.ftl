### German, model-translated from the English.

advice-play = Leg { $card }.
advice-name = Leg { $card } und wünsch dir { $suit }.
advice-pair = Leg { $first }, dann { $second }.
advice-draw = Zieh.
advice-pass = Passe.
advice-call = Ruf „Letzte Karte“.

## Hints

hint-last-card = Nach deinem nächsten Zug bleibt dir eine Karte, und ohne Ansage ziehst du { $count ->
        [one] { $count } Strafkarte
       *[other] { $count } Strafkarten
    }.
hint-nothing-fits = Keine deiner Karten passt.
hint-cannot-answer = Du kannst die Zwei nicht kontern.
hint-goes-out = Damit ist deine Hand leer.
hint-only-play = Etwas anderes kannst du nicht legen.
hint-delays = { $name } hat { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } und wäre sonst gleich dran.
hint-two = { $name } hat { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } und muss deine Zwei kontern oder ziehen.
hint-had-to-draw = { $count ->
        [0] { $name } musste bei { $suit } ziehen und hat vielleicht immer noch nichts davon.
       *[other] { $name } musste bei { $suit } ziehen, und du hast noch { $count } davon.
    }
hint-drew = { $count ->
        [0] { $name } hat bei { $suit } gezogen und vielleicht nichts davon.
       *[other] { $name } hat bei { $suit } gezogen, und du hast noch { $count } davon.
    }
hint-avoids-named = { $name } hat sich { $suit } gewünscht, also lass eine andere Farbe liegen.
hint-saves-eight = Sonst würde nur eine Acht passen, und die hebst du besser auf.
hint-long-suit = Danach ist { $suit } gefordert, und du hast noch { $count } davon.
hint-scarce-suit = { $count ->
        [0] Niemand sonst hat { $suit }, und im Stapel ist auch nichts davon.
        [one] Von { $suit } ist noch { $count } Karte bei den anderen oder im Stapel.
       *[other] Von { $suit } sind noch { $count } Karten bei den anderen oder im Stapel.
    }
hint-keeps-cover = Achten ausgenommen, passt deine Resthand auf { $count } der Karten, die du nicht siehst.
hint-sheds-points = So wirst du { $count ->
        [one] { $count } Punkt los, den
       *[other] { $count } Punkte los, die
    } sonst die Gegenseite bekommen könnte.
