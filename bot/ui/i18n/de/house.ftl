### German, model-translated from the English.

## Moves that a house rule refuses, and rules that cannot be played together

refused-hand-too-large = Du hast eine passende Karte und zu viele Karten, um an diesem Tisch freiwillig zu ziehen.
refused-not-a-set = Ein Satz besteht aus mindestens zwei Karten mit gleichem Wert.
refused-wild-goes-alone = Eine Wunschkarte wird einzeln gelegt, nie im Satz.
refused-two-effects = Damit hätte ein Kartenwert zwei Wirkungen. Leg zuerst eine davon auf einen anderen Wert.
refused-wild-effect = Die Wunschkarte kann keine weitere Wirkung haben. Verschieb die Wirkung oder wähl eine andere Wunschkarte.
refused-wild-queen = Die Pik-Dame kann nicht fünf Karten ziehen lassen, solange Damen Wunschkarten sind.
refused-countdown-teams = Countdown wird nicht in Teams gespielt.
refused-countdown-target = Countdown hat kein Punkteziel: Wer zuerst eine Runde auf Stufe 1 gewinnt, siegt.
refused-countdown-wild = Bei Countdown bestimmt deine Stufe deine Wunschkarte, sie lässt sich also nicht wählen.
