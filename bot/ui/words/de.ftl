### German, model-translated from en.ftl.

## Cards and players

title = Crazy Eights
suit-h = Herz
suit-c = Kreuz
suit-d = Karo
suit-s = Pik
rank-1 = Ass
rank-2 = Zwei
rank-3 = Drei
rank-4 = Vier
rank-5 = Fünf
rank-6 = Sechs
rank-7 = Sieben
rank-8 = Acht
rank-9 = Neun
rank-10 = Zehn
rank-11 = Bube
rank-12 = Dame
rank-13 = König
card-name = { $suit } { $rank }
cards = { $count ->
        [0] fertig
        [one] 1 Karte
       *[other] { $count } Karten
    }
points = { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
list-and = { $rest } und { $last }
forgotten = Unbekannt
character-rosa = gutmütig
character-walter = solide und besonnen
character-june = gewieft, zählt Karten

## Buttons (80 characters at most, and best under 16) and menus (100)

button-join = Mitspielen
button-leave = Verlassen
button-quit = Partie aufgeben
button-end = Partie beenden
button-computer = Bot hinzufügen
button-rules = Regeln
button-deal = Austeilen
button-ask = Ziel/Zeit ändern
button-default = Als Serverstandard
button-hand = Meine Hand
button-draw = Ziehen
button-take = { $count } ziehen
button-pass = Passen
button-call = Letzte Karte!
button-hint = Tipp
button-back = Zurück
button-more-cards = Mehr Karten ({ $page }/{ $pages })
button-pause = Pause
button-resume = Fortsetzen
button-next = Nächste Runde
button-rematch = Revanche
button-come-back = Bin wieder da
button-go-to-table = Zum Tisch
button-on = An
button-off = Aus
choose-computers = Wähle Bots
choose-partner = Wähle, mit wem du spielst
choose-game = Wähle Modus und Ziel
choose-rule = Ändere eine Regel
choose-timer = Wähle die Zugzeit
computer-add = { $name } hinzufügen
computer-remove = { $name } entfernen
numbers-title = Ziel und Zugzeit
numbers-target = Punkte für den Sieg der Partie
numbers-timer = Zeit pro Zug

## The lobby

opened = Dein Tisch ist offen.
opened-dm = Die Karten sind ausgeteilt. `/eights rules` erklärt das Spiel, `/eights end` beendet es.
running-dm = Hier läuft schon eine Partie, deine Hand steht unten. `/eights end` beendet sie.
rematch-open = Du sitzt für die Revanche in { $channel } am Tisch. Die anderen kommen mit **Revanche** oder **Mitspielen** dazu.
lobby-seated = Am Tisch ({ $count }/{ $most })
lobby-host = Host
lobby-needs = { $count ->
        [one] Eine Person fehlt noch
       *[other] { $count } Personen fehlen noch
    }
lobby-hands = Deine Hand kommt per DM oder hier über **Meine Hand**.
lobby-league = Diese Partie zählt für die Liga.
lobby-practice = Mit einem Bot ist diese Partie Training.
lobby-other-rules = Diese Partie ist Training: Für die Liga zählt nur der Modus { $name }.
default-saved = Neue Tische auf diesem Server starten jetzt mit: { $rules }.

## Play

follow = { $suit } bedienen
top-card = Oben liegt: { $card }
top-card-named = Oben liegt: { $card }, gewünscht ist { $suit }
turn-of = { $name } ist dran
unattended = Bei allen ist die Zeit abgelaufen. Es geht weiter, sobald jemand mit **Mitspielen** an den eigenen Platz zurückkehrt.
turn-ends = Zeit endet { $time }
next-deal = Die nächste Runde beginnt { $time }.
round = Runde { $round }
stock = Stapel: { $count }
direction-down = abwärts ↓
direction-up = aufwärts ↑
owes-cards = { $name } muss eine Zwei legen oder { $count } Karten ziehen.
owes-pair = { $name } muss zwei Karten legen oder zwei ziehen.
seat-away = abwesend, Walter 🤖 spielt
seat-empty = abwesend
seat-gone = gegangen
note-joining = { $count ->
        [one] { $names } steigt zur nächsten Runde ein.
       *[other] { $names } steigen zur nächsten Runde ein.
    }
note-votes-end = { $count ->
        [one] Eine Person will
       *[other] { $count } Personen wollen
    } die Partie abbrechen. Stimme mit `/eights end` zu.
note-votes-remove = { $count ->
        [one] Eine Person will
       *[other] { $count } Personen wollen
    } { $name } entfernen. Stimme mit `/eights remove` zu.
ping = { $mention }, du bist bei Crazy Eights dran.
your-turn = Du bist dran · { $suit } bedienen
hand-waiting = Deine Hand
hand-away = Deine Zeit ist abgelaufen, also spielt Walter 🤖 für dich.
hand-unattended = Bei allen ist die Zeit abgelaufen. Es geht weiter, sobald jemand an den eigenen Platz zurückkehrt.
hand-out = Du bist fertig. Dein Team spielt weiter.
hand-drawn = Gezogen: { $cards }
hand-retired = Deine Hand ist woanders geöffnet.
hand-updated = Erledigt. Deine Hand ist auf dem neuesten Stand.
hand-below = Deine Hand steht unten.
hand-left = Du hast diesen Tisch verlassen.
prompt-suit = **Wünsch dir die Farbe**, die auf deine { $card } folgt.
prompt-second = **Wähle eine zweite Karte**, die auf { $card } passt.
prompt-drawn = { $card } passt, also leg diese Karte.
prompt-debt = Leg eine Zwei oder zieh { $count } Karten.
prompt-pair = Leg zwei Karten nacheinander (keine Achten) oder zieh zwei.
prompt-pass = Nichts passt, und es gibt nichts zu ziehen.
recap-dealt = { $name } hat ausgeteilt und { $card } aufgedeckt
recap-played = { $name } hat { $card } gelegt
recap-named = { $name } hat { $card } gelegt und sich **{ $suit }** gewünscht
recap-drew = { $name } hat { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } gezogen
recap-passed = { $name } hat gepasst
recap-reshuffled = Die Ablage wurde zum neuen Stapel gemischt
recap-skipped = Die Dame lässt { $name } aussetzen
recap-reversed = Das Ass wechselt die Richtung
recap-took = { $name } { $count ->
        [0] konnte für die Zwei nichts mehr ziehen
        [one] hat für die Zwei eine Karte gezogen
       *[other] hat für die Zwei { $count } Karten gezogen
    }
recap-called = { $name } hat **Letzte Karte!** gerufen
recap-forgot = { $name } hat „Letzte Karte“ vergessen{ $count ->
        [0] , aber es gab nichts zu ziehen
        [one] {" "}und eine Karte gezogen
       *[other] {" "}und { $count } Karten gezogen
    }
recap-timed-out = Die Zeit für { $name } war um, also hat Walter 🤖 übernommen
recap-away = Walter 🤖 vertritt { $name }
recap-left = { $name } hat die Partie verlassen
advice-play = Leg { $card }.
advice-name = Leg { $card } und wünsch dir { $suit }.
advice-pair = Leg { $first }, dann { $second }.
advice-draw = Zieh.
advice-pass = Passe.
advice-call = Ruf „Letzte Karte“.

## Endings and pauses

round-won = { $count ->
        [0] Niemand gewinnt Runde { $round }
        [one] { $names } gewinnt Runde { $round }
       *[other] { $names } gewinnen Runde { $round }
    }
round-scored = { $count ->
        [one] { $names } erhält { $sum }
       *[other] { $names } erhalten { $sum }
    }
match-won = { $count ->
        [0] Die Partie ist vorbei
        [one] { $names } gewinnt die Partie
       *[other] { $names } gewinnen die Partie
    }
ending-blocked = Die Runde ist blockiert: Wer die wenigsten Karten hat, gewinnt.
ending-forfeit = Die Runde wurde durch Aufgabe entschieden.
scores = Punktestand
scores-final = Endstand
stopped-paused = Pausiert
stopped-aside = Beiseitegelegt
stopped-closed = Die Partie ist beendet
about-paused = Die Partie ist pausiert. Alle am Tisch können **Fortsetzen** drücken.
about-aside = Diese Partie hat ihren Kanal freigegeben. Wer mitgespielt hat, kann sie 30 Tage lang mit **Fortsetzen** oder `/eights resume` an derselben Stelle wieder aufnehmen.
about-locked-out = Ich kann im Kanal des Tisches nicht mehr schreiben. Bitte einen Mod, mir die Berechtigungen zurückzugeben oder den Thread zu entsperren, und drücke dann **Fortsetzen**.
closed-called-off = Sie wurde abgebrochen. Beendete Runden zählen trotzdem.
closed-deserted = Alle haben den Tisch verlassen.
closed-expired = Niemand ist zurückgekommen.
closed-channel-gone = Ihren Kanal gibt es nicht mehr. Beendete Runden zählen trotzdem.
closed-lobby-called-off = Dieser Tisch wurde geschlossen. `/eights start` öffnet einen neuen.
closed-lobby-deserted = Alle haben diesen Tisch verlassen. `/eights start` öffnet einen neuen.
closed-lobby-expired = Hier wurde nie ausgeteilt, also ist der Tisch geschlossen. `/eights start` öffnet einen neuen.
closed-lobby-channel-gone = Dieser Tisch ist geschlossen.
joining-next = Ab der nächsten Runde bist du dabei.
leave-confirm = Wenn du gehst, landest du in dieser Runde auf dem letzten Platz und verlierst die Partie. Du kannst nicht wieder einsteigen.
ended = Der Tisch ist geschlossen.
end-confirm = Du hast in dieser Ligapartie mitgespielt. Beendest du sie, landest du in dieser Runde auf dem letzten Platz und verlierst die Partie. Nutzen alle `/eights end`, wird sie stattdessen ohne Wertung abgebrochen.
end-proposed = Stimmen für einen Abbruch ohne Wertung: { $count } von { $all }. Die anderen können mit `/eights end` zustimmen. Um sofort aufzuhören, kannst du gehen: Dann landest du in dieser Runde auf dem letzten Platz und verlierst die Partie. Dein nächster Zug nimmt deine Stimme zurück.
removed = { $name } wurde entfernt.
remove-proposed = { $name } wird entfernt, sobald alle anderen mit `/eights remove` zustimmen.
table-moved = Der Tisch ist jetzt ganz unten im Kanal.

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
    Kann niemand mehr spielen, gewinnt, wer die wenigsten Karten hat. Wer zuerst das Ziel erreicht, meist 100, gewinnt die Partie.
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
    {"**"}Aufhören?** `/eights end` bricht die Partie ab, wenn alle zustimmen oder ein Mod es verlangt. Verlassen zählt als Niederlage.
    {"**"}Weniger Pings oder Karten als Text?** Siehe `/eights settings`.
    {"**"}Schummeln die Bots?** Nein. Sie sehen nur, was ein Mensch auf ihrem Platz sehen würde.
help-privacy-title = Datenschutz
help-privacy =
    Ich speichere deine Discord-ID, deinen Anzeigenamen und deine Sprache, deine Einstellungen, die Züge deiner Partien und deine Ergebnisse, nur für die Partien und die Liga. Ich kann deine Nachrichten nicht lesen und teile nichts außerhalb des Servers, auf dem du gespielt hast.
    `/eights forget-me` löscht deine Daten überall. Die Daten eines Servers werden 30 Tage, nachdem ich dort entfernt wurde, gelöscht.

## Refusals

refused-round-over = Diese Runde ist vorbei.
refused-not-your-turn = Du bist nicht dran.
refused-not-in-hand = Diese Karte hast du nicht.
refused-does-not-fit = Diese Karte passt nicht. Bediene die geforderte Farbe oder den Wert der obersten Karte.
refused-name-a-suit = Wünsch dir mit deiner Acht eine Farbe.
refused-no-suit-to-name = Mit dieser Karte wünscht man sich keine Farbe.
refused-play-the-drawn-card = Die gezogene Karte passt, also musst du sie legen.
refused-answer-with-a-pair = Leg nach einer Zwei zwei Karten nacheinander (keine Achten) oder zieh zwei.
refused-answer-with-a-two = Eine Zwei konterst du nur mit einer Zwei. Sonst musst du ziehen.
refused-one-card-only = Leg immer nur eine Karte.
refused-must-play = Du hast eine passende Karte, und an diesem Tisch gilt Legezwang.
refused-nothing-to-draw = Es gibt nichts mehr zu ziehen.
refused-cannot-pass = Du darfst nur passen, wenn du weder legen noch ziehen kannst.
refused-nothing-to-call = Ruf „Letzte Karte“ direkt vor deiner vorletzten Karte, wenn die Regel am Tisch gilt.
refused-no-table = Hier läuft keine Partie. `/eights start` öffnet eine.
refused-unreadable = Der Spielstand dieser Partie ist beschädigt, daher wurde sie geschlossen. `/eights start` öffnet eine neue.
refused-channel-busy = Hier läuft schon eine Partie. `/eights hand` zeigt deine Hand, `/eights table` findet den Tisch, und in einem Thread ist Platz für eine weitere.
refused-cannot-post = Discord hat mich den Tisch hier nicht posten lassen, also habe ich ihn geschlossen. Nimm einen anderen Kanal oder bitte die Moderation, meine Berechtigungen, AutoMod und eine Sperre des Threads zu prüfen.
refused-stale = Dieser Button war veraltet, also hat sich nichts geändert.
refused-closed = Diese Partie ist vorbei.
refused-not-dealt = Die Karten sind noch nicht ausgeteilt.
refused-already-dealt = Die Karten sind schon ausgeteilt.
refused-paused = Die Partie ist pausiert. Drücke zuerst **Fortsetzen**.
refused-not-paused = Du hast hier keine pausierte Partie.
refused-no-pauses-left = Du hast deine { $count } Pausen für diese Partie verbraucht. Jemand anderes kann noch pausieren.
refused-not-seated = Du spielst nicht an diesem Tisch.
refused-joining-next = { joining-next }
refused-they-are-not-seated = Diese Person spielt nicht an diesem Tisch.
refused-already-seated = Du hast schon einen Platz.
refused-left-this-match = Du hast diese Partie verlassen und kannst erst bei der nächsten mitspielen.
refused-table-full = Dieser Tisch ist voll: Er hat { $count } Plätze.
refused-host-only = Das kann nur { $host } als Host.
refused-too-few = Zum Spielen braucht es zwei. Warte auf jemanden oder drücke **Bot hinzufügen**.
refused-not-a-partner = Wähle eine der drei anderen Personen.
refused-teams-need-four = Teams brauchen genau vier Personen, und dieser Tisch hat { $count }.
refused-rival-is-playing = Diese Person hält den Tisch nicht auf, und sie zu entfernen könnte dir eine Liga-Niederlage ersparen. Ein Mod, der nicht mitspielt, kann es tun.
refused-admin-only = Dafür brauchst du die Berechtigung **Server verwalten**.
refused-server-only = Das geht nur auf einem Server.
refused-unknown-button = Diesen Button kenne ich nicht. `/eights hand` oder `/eights table` gibt dir neue.
refused-flood = Das waren mehr als { $count } Klicks und Befehle in { $seconds } Sekunden. Warte kurz und versuch es dann noch mal.
refused-database = Ich konnte meine Datenbank nicht erreichen oder nicht beschreiben, also hat sich nichts geändert. Versuch es gleich noch mal; bleibt es dabei, sag der Person, die diesen Bot betreibt, dass vielleicht die Festplatte voll oder die Datenbank gesperrt ist.
refused-unexpected = Bei mir ist etwas schiefgegangen, und es wurde protokolliert. Deine Partie ist sicher; versuch es noch mal.
refused-stopping = Ich starte gerade neu. Deine Partie ist gespeichert; versuch es gleich noch mal.
refused-missing-permissions = Ich brauche in diesem Kanal { $names }. Bitte einen Mod, das zu erlauben.
refused-bad-target = Das Ziel ist eine Zahl von { $least } bis { $most }, oder 0 für eine einzelne Runde.
refused-bad-timer = Die Zugzeit reicht von 30 Sekunden bis 24 Stunden, etwa `90`, `10m` oder `8h`; 0 schaltet sie aus.
refused-bad-card = Ich erkenne „{ $typed }“ nicht als Karte. Versuch `qh`, `10♣` oder `queen of hearts`.
refused-bad-suit = Ich erkenne „{ $typed }“ nicht als Farbe. Versuch Herz, Karo, Kreuz oder Pik.
refused-which-table = Du sitzt an mehreren Tischen. Nutze die Buttons deiner Hand oder diesen Befehl im Kanal des Tisches.
refused-no-hints = An diesem Tisch sind Tipps aus.
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Crazy Eights spielen, ähnlich wie Mau-Mau
command-start = Hier einen Tisch öffnen oder per DM gegen Bots spielen
command-play = Eine Karte legen
command-draw = Vom Stapel ziehen
command-pass = Passen, wenn weder Legen noch Ziehen geht
command-last-card = „Letzte Karte“ rufen
command-hand = Deine Hand nur dir zeigen
command-hint = Einen Tipp holen
command-table = Den Tisch im Kanal nach unten holen
command-rules = Die Regeln dieses Tisches zeigen
command-pause = Die Partie pausieren
command-resume = Eine unterbrochene Partie fortsetzen
command-leave = Den Tisch verlassen
command-remove = Jemanden entfernen, als Mod oder per Abstimmung
command-end = Die Partie beenden
command-settings = Wählen, wie du deine Hand siehst und bekommst
command-help = Anleitung, Wertung, Tipps und Fragen
option-preset = Ein fertiger Regelsatz
option-target = 25 bis 1000 Punkte, oder 0 für eine Runde
option-timer = 30s bis 24h, oder 0 ohne Limit
option-computer = Einen Bot hinzufügen
option-hints = Ob Tipps erlaubt sind
option-deal = Wie viele Karten es gibt
option-drawing = Wie viel man zieht, wenn nichts passt
option-forced-play = Ob legen muss, wer kann
option-empty-stock = Was bei leerem Stapel passiert
option-eights = Was Achten tun
option-queens = Was Damen tun
option-aces = Was Asse tun
option-twos = Was Zweien tun
option-last-card = Strafe, wenn „Letzte Karte“ vergessen wird
option-teams = Zwei gegen zwei
option-card = Etwa qh, 10♣ oder queen of hearts
option-suit = Die Wunschfarbe bei einer Acht
option-then = Die zweite Karte nach einer Zwei
option-player = Welche Person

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
league-kept = Nichts wurde geändert.
league-page = Seite { $page } von { $pages }
league-recounting = Die Rangliste wird aus den Ergebnissen neu berechnet.
figure-points = { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
figure-rounds = { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }
figure-matches = { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
figure-rate = { $percent } %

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
board-legend = Gewonnene Runden und Partien · ★ Rating
board-legend-practice = Gewonnene Runden und Partien
board-provisional = ? markiert einen vorläufigen Wert
board-not-on = Du stehst nicht in dieser Rangliste
sort-points = Nach Punkten
sort-rounds = Nach Rundensiegen
sort-matches = Nach Partiesiegen
sort-rate = Nach Siegquote
sort-rating = Nach Rating

## At a match's end: a place in the season, by points

moved-title = Rating und Ligaplatz
moved = Platz { $before } → { $place }
moved-not = Platz { $place }
moved-in = neu auf Platz { $place }

## Stats

stats-empty = Noch keine Ergebnisse auf diesem Server. Öffne mit `/eights start` einen Tisch.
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
match-left = { $player } (gegangen)
match-void = Annullieren
match-restore = Wieder werten

## Forgetting

forget-ask =
    ### Alle deine Daten löschen?
    Auf allen Servern verlässt du deine Tische und verlierst Punkte, Rating und Einstellungen. Die anderen behalten ihre Ergebnisse, dein Platz bleibt darin namenlos. Bereits gesendete Nachrichten bleiben. Das lässt sich nicht rückgängig machen.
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
league-voided = Partie { $match } ist annulliert. Rangliste und Ratings werden ohne sie neu berechnet.
league-restored = Partie { $match } wird wieder gewertet. Rangliste und Ratings werden mit ihr neu berechnet.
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
refused-season-empty = In Saison { $season } hat noch niemand gespielt, sie kann also einfach weiterlaufen.
refused-season-over = Saison { $season } ist schon beendet.
refused-already-void = Partie { $match } ist schon annulliert.
refused-not-void = Partie { $match } ist nicht annulliert.
