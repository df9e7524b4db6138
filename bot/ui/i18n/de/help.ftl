### German, model-translated from the English.

## Settings and help

settings-title = Deine Einstellungen
setting-hands-by-dm = Hand per DM
setting-hands-by-dm-on = Bei jedem Austeilen kommt deine Hand per DM.
setting-hands-by-dm-off = Deine Hand gibt es nur im Kanal, unter „Meine Hand“.
setting-turn-pings = Zug-Pings
setting-turn-pings-on = Du bekommst Bescheid, wenn der Tisch auf dich wartet.
setting-turn-pings-off = Du wirst nicht angepingt, wenn du dran bist.
setting-card-art = Kartenbilder
setting-card-art-on = Deine Karten sind Bilder. Für Screenreader ist Text besser.
setting-card-art-off = Deine Karten sind Text, gut für Screenreader.
setting-four-colours = Vierfarbiges Blatt
setting-four-colours-on = Kreuz ist grün, und Karo ist blau.
setting-four-colours-off = Die Karten sind rot und schwarz.
setting-pick-out = Passende Karten hervorheben
setting-pick-out-on = Nur passende Karten sind hell und haben Buttons.
setting-pick-out-off = Jede Karte ist ein Button, und den Zug findest du selbst.
setting-play-drawn = Gezogene Karte legen
setting-play-drawn-on = „Ziehen“ legt die passende Karte gleich, außer du hast eine Wahl.
setting-play-drawn-off = „Ziehen“ hält bei einer passenden Karte an, und du drückst sie.
setting-tips = Tipps für Neulinge
setting-tips-on = Eine kurze Zeile erklärt alles, wenn es zum ersten Mal zählt.
setting-tips-off = Es werden keine Tipps gezeigt.
help-play-title = So geht’s
help-play =
    Werde deine Karten vor allen anderen los.
    1. `/eights start` öffnet einen Tisch. Deine Freunde drücken **Mitspielen**, oder du holst dir mit **Bot hinzufügen** einen Gegner. Drücke dann **Austeilen**.
    2. Deine Hand kommt per DM, und **Meine Hand** öffnet sie im Kanal.
    3. Bist du dran, drücke eine Karte in der geforderten Farbe oder mit dem Wert der obersten Karte.
    4. **{ $wild }**: { $how }
    5. Passt nichts, drücke **Ziehen**.
    -# Per Tastatur: `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` zeigt die Hausregeln dieses Tisches.
help-wild = Der Wert { $rank } ist Joker
help-wild-level = Deine Stufe ist dein Jokerwert
help-eights-wild = Er passt auf alles, und du wünschst dir die nächste Farbe.
help-eights-on-suit = Er passt auf seine Farbe oder seinen Wert, und du wünschst dir die nächste Farbe.
help-eights-no-naming = Er passt auf alles, und seine Farbe wird bedient.
help-scoring-title = Wertung
help-scoring =
    { $scoring }
    - Joker: **50**
    - König, Dame, Bube und Zehn: **10**
    - Ass: **1**
    - Jede andere Karte: ihr Zahlenwert
    Kann niemand mehr spielen, gewinnt, wer die wenigsten Karten hat.
    Partien unter Menschen zählen für die Liga des Servers: siehe `/eights leaderboard`. Partien mit einem Bot sind Training.
help-winner-takes = Wer eine Runde gewinnt, erhält Punkte für alle Karten, die die anderen noch halten. Wer zuerst das Ziel erreicht, meist 50 je Person oder Team, gewinnt die Partie.
help-lowest-wins = Wer eine Runde verliert, zählt die eigenen Restkarten dazu. Erreicht jemand das Ziel, gewinnt die niedrigste Summe die Partie.
help-countdown = Wer eine Runde gewinnt, geht eine Stufe tiefer, und ein Sieg auf Stufe 1 gewinnt die Partie. Punkte zählen nur bei Gleichstand und für die Liga.
help-tips-title = Tipps
help-tips =
    - Leg, wenn du kannst, und heb Joker auf, bis nichts anderes passt.
    - Lass die Farbe liegen, von der du am meisten hast.
    - Hat jemand nur noch eine Karte, meide die Farbe, die diese Person zuletzt gelegt hat.
    - Wirf hohe Karten zuerst ab: Sie zählen gegen dich.
    - Merk dir, bei welchen Farben die anderen ziehen.
    - Im Training zeigt **Tipp**, was June 🤖 tun würde und warum.
help-questions-title = Fragen
help-questions =
    {"**"}Keine DM?** Drücke am Tisch **Meine Hand** oder nutze `/eights hand`.
    {"**"}Tisch im Chat untergegangen?** `/eights table` holt ihn nach unten.
    {"**"}Jemand spielt nicht?** Ist die Zeit um, übernimmt Walter 🤖 den Zug, nach drei Zügen den Platz. `/eights remove` entfernt die Person, wenn alle anderen zustimmen.
    {"**"}Kurz weg?** Drücke **Pause**. Bleibt eine Partie pausiert, wird sie für `/eights resume` beiseitegelegt.
    {"**"}Aufhören?** `/eights end` bricht die Partie ab, wenn alle zustimmen oder ein Mod es verlangt. Allein gegen Computer wirst du vorher gefragt. Eine abgebrochene Runde bringt keine Punkte, und Verlassen zählt als Niederlage.
    {"**"}Weniger Pings oder Karten als Text?** Siehe `/eights settings`.
    {"**"}Schummeln die Bots?** Nein. Sie sehen nur, was ein Mensch auf ihrem Platz sehen würde.
    {"**"}Niemand da?** Schick mir `/eights start` per DM, oder spiel mit `/eights daily` die Karten des Tages.
    {"**"}Mehr als acht Leute?** `/eights night` veranstaltet ein Turnier.
help-privacy-title = Datenschutz
help-privacy =
    Ich speichere deine Discord-ID, deinen Anzeigenamen und deine Sprache, deine Einstellungen, die Züge deiner Partien und deine Ergebnisse, nur für die Partien und die Liga. Ich kann deine Nachrichten nicht lesen und teile nichts außerhalb des Servers, auf dem du gespielt hast.
    `/eights forget-me` löscht deine Daten überall. Die Daten eines Servers werden 30 Tage, nachdem ich dort entfernt wurde, gelöscht.
