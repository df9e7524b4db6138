### German, model-translated from the English.

advice-play = Leg { $card }.
advice-name = Leg { $card } und wünsch dir { $suit }.
advice-pair = Leg { $first }, dann { $second }.
advice-set = Leg { $cards } zusammen, mit { $top } obenauf.
advice-draw = Zieh.
advice-pass = Passe.
advice-call = Ruf „Letzte Karte“.

## Hints

hint-last-card = Nach deinem nächsten Zug bleibt dir eine Karte. Ohne Ansage ziehst du { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
hint-nothing-fits = Keine deiner Karten passt.
hint-cannot-answer = Du kannst diese Karte nicht kontern.
hint-goes-out = Damit ist deine Hand leer.
hint-only-play = Etwas anderes kannst du nicht legen.
hint-play-first = Legen bringt dich dem Sieg näher als Ziehen.
hint-close = Es ist knapp: Ein anderer Zug ist etwa genauso gut.
hint-delays = { $name } hat { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } und muss dann warten.
hint-attacks = { $name } hat { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } und muss dann vielleicht ziehen.
hint-saves-wild = So behältst du deine Wunschkarte, bis nichts anderes mehr passt.
hint-sheds-cards = So wirst du { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } auf einmal los.
hint-had-to-draw = { $name } musste bei { $suit } ziehen und hat vielleicht immer noch nichts davon.
hint-drew = { $name } hat bei { $suit } gezogen und vielleicht nichts davon.
hint-avoids-named = { $name } hat sich { $suit } gewünscht, also lass eine andere Farbe liegen.
hint-long-suit = Du hast dann noch { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } in { $suit } und kannst nächstes Mal eher legen.
hint-keeps-cover = Deine übrigen Karten passen auf mehr Karten, also bleibst du seltener stecken.
hint-scarce-suit = { $count ->
        [0] Niemand sonst hat { $suit }.
        [one] Von { $suit } ist nur noch { $count } Karte unterwegs, das macht es den anderen schwerer.
       *[other] Von { $suit } sind weniger Karten unterwegs ({ $count }), das macht es den anderen schwerer.
    }
hint-keeps-match = Du behältst Karten mit gleicher Zahl oder gleichem Bild und kannst so später die Farbe wechseln.
hint-sheds-points = So wirst du mehr Punkte los: { $count }, die niemand mehr von dir bekommt.
hint-scarce-rank = Von dieser Zahl oder diesem Bild sind weniger Karten unterwegs, also lässt sich die Farbe schwerer wechseln.
hint-judgement = Hier hilft keine einfache Regel, aber June sieht so die besten Chancen.
