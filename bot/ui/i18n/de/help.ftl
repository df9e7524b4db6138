### German, model-translated from the English.

## Settings and help

settings-title = Deine Einstellungen
setting-hands-by-dm = Hand per DM
setting-hands-by-dm-about = Aus: Deine Hand gibt es nur im Kanal, unter „Meine Hand“.
setting-turn-pings = Zug-Pings
setting-turn-pings-about = Eine Erwähnung, wenn der Tisch auf dich wartet.
setting-card-art = Kartenbilder
setting-card-art-about = Aus: Deine Karten sind Text, gut für Screenreader.
setting-pick-out = Passende Karten hervorheben
setting-pick-out-about = Aus: Jede Karte ist ein Button, und den Zug findest du selbst.
help-play-title = So geht’s
help-play =
    Werde deine Karten vor allen anderen los.
    1. `/eights start` öffnet einen Tisch. Deine Freunde drücken **Mitspielen**, oder du holst dir mit **Bot hinzufügen** einen Gegner. Drücke dann **Austeilen**.
    2. Deine Hand kommt per DM, und **Meine Hand** öffnet sie im Kanal.
    3. Bist du dran, drücke eine Karte in der geforderten Farbe oder mit dem Wert der obersten Karte.
    4. **Achten sind Joker**: Sie passen auf alles, und du wünschst dir die nächste Farbe.
    5. Passt nichts, drücke **Ziehen**.
    -# Per Tastatur: `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` zeigt die Hausregeln dieses Tisches.
help-scoring-title = Wertung
help-scoring =
    Wer eine Runde gewinnt, erhält Punkte für alle Karten, die die anderen noch halten.
    - Acht: **50**
    - König, Dame, Bube und Zehn: **10**
    - Ass: **1**
    - Jede andere Karte: ihr Zahlenwert
    Kann niemand mehr spielen, gewinnt, wer die wenigsten Karten hat. Wer zuerst das Ziel erreicht, meist 50 je Person oder Team, gewinnt die Partie.
    Partien unter Menschen zählen für die Liga des Servers: siehe `/eights leaderboard`. Partien mit einem Bot sind Training.
help-tips-title = Tipps
help-tips =
    - Leg, wenn du kannst, und heb Achten auf, bis nichts anderes passt.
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
help-privacy-title = Datenschutz
help-privacy =
    Ich speichere deine Discord-ID, deinen Anzeigenamen und deine Sprache, deine Einstellungen, die Züge deiner Partien und deine Ergebnisse, nur für die Partien und die Liga. Ich kann deine Nachrichten nicht lesen und teile nichts außerhalb des Servers, auf dem du gespielt hast.
    `/eights forget-me` löscht deine Daten überall. Die Daten eines Servers werden 30 Tage, nachdem ich dort entfernt wurde, gelöscht.
