### German, model-translated from the English.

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
level = Stufe { $count }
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
button-stop = Hier aufhören
button-agree = Zustimmen
button-withdraw = Zurückziehen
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
goal-winner-takes = bis { $count } Punkte
goal-lowest-wins = bei { $count } siegt, wer am wenigsten hat
goal-countdown = ein Sieg auf Stufe 1 entscheidet
goal-one-round = eine Runde
goal-last-round = letzte Runde
stock = Stapel: { $count }
direction-down = abwärts ↓
direction-up = aufwärts ↑
does-wild = Joker
does-skip = aussetzen
does-reverse = Richtungswechsel
does-play-two = zwei legen
does-draw-two = zwei ziehen
does-draw-five = fünf ziehen
owes-cards = { $name } muss denselben Wert ({ $rank }) legen oder { $count } Karten ziehen.
owes-pair = { $name } muss zwei Karten legen oder zwei ziehen.
seat-away = abwesend, Walter 🤖 spielt
seat-empty = abwesend
seat-gone = gegangen
seat-removed = entfernt
note-joining = { $count ->
        [one] { $names } steigt zur nächsten Runde ein.
       *[other] { $names } steigen zur nächsten Runde ein.
    }
vote-end = **Partie abbrechen?**
vote-remove = **{ $name } entfernen?**
vote-in-favour = Dafür: { $names }
vote-missing = Noch offen: { $names }
last-side = Alle Gegner sind gegangen. Spiel die Runde gegen Walter 🤖 zu Ende oder drücke **Hier aufhören**.
ping = { $mention }, du bist bei Crazy Eights dran.
your-turn = Du bist dran · { $suit } bedienen
hand-waiting = Deine Hand · du bist nicht dran
hand-played = { $count ->
        [0] Du hast { $cards } gelegt
        [one] Du hast { $cards } gezogen und gelegt
       *[other] Du hast { $count } Karten gezogen und { $cards } gelegt
    }
hand-played-for-you = Deine Zeit war um, also hat Walter 🤖 { $cards } gespielt
hand-away = Deine Zeit ist abgelaufen, also spielt Walter 🤖 für dich.
hand-unattended = Bei allen ist die Zeit abgelaufen. Es geht weiter, sobald jemand an den eigenen Platz zurückkehrt.
hand-out = Du bist fertig. Dein Team spielt weiter.
hand-played-out = Walter 🤖 hat deine letzte Karte gespielt, daher setzt du den Rest der Runde aus.
hand-drawn = Neu auf deiner Hand: { $cards }
hand-retired = Deine Hand ist woanders geöffnet.
hand-updated = Erledigt. Deine Hand ist auf dem neuesten Stand.
hand-below = Deine Hand steht unten.
hand-left = Du hast diesen Tisch verlassen.
prompt-suit = **Wünsch dir die Farbe**, die auf deine { $card } folgt.
prompt-only-wild = Um deinen Joker { $card } zu legen, **wünsch dir die Farbe**.
prompt-suit-counts = In Klammern: wie viele du davon hast, ohne Joker.
prompt-sets = Ein Button mit **+** beginnt einen Satz gleicher Werte.
prompt-set = **Wähle die oberste Karte** auf { $cards }. Mit **+** folgt noch eine.
prompt-second = **Wähle eine zweite Karte**, die auf { $card } passt.
prompt-drawn = { $card } passt, also leg diese Karte.
prompt-drawn-call = { $card } passt, und dir bleibt eine Karte. Drücke erst **Letzte Karte!** und leg sie dann.
prompt-call = Dir bleibt eine Karte, also drücke erst **Letzte Karte!**
prompt-debt = Leg denselben Wert ({ $rank }) oder zieh { $count } Karten.
prompt-pair = Leg zwei Karten nacheinander (keine Joker) oder zieh zwei.
prompt-only-card = Deine letzte Karte genügt als Antwort: Leg sie, und du bist fertig.
prompt-no-answer = Deine letzte Karte ist keine Antwort darauf, also zieh zwei.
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
recap-skipped = { $name } setzt aus
recap-reversed = Die Richtung wechselt
recap-took = { $count ->
        [0] { $name } konnte keine Strafkarte mehr ziehen
        [one] { $name } musste eine Strafkarte ziehen
       *[other] { $name } musste { $count } Strafkarten ziehen
    }
recap-called = { $name } hat **Letzte Karte!** gerufen
recap-forgot = { $name } hat „Letzte Karte“ vergessen{ $count ->
        [0] , aber es gab nichts zu ziehen
        [one] {" "}und eine Karte gezogen
       *[other] {" "}und { $count } Karten gezogen
    }
recap-timed-out = Die Zeit für { $name } war um, also hat Walter 🤖 übernommen
recap-away = Walter 🤖 vertritt { $name }
recap-back = { $name } ist wieder da
recap-left = { $name } hat die Partie verlassen
recap-removed = { $name } wurde entfernt

## Endings and pauses

round-won = { $count ->
        [0] Niemand gewinnt Runde { $round }
        [one] { $names } gewinnt Runde { $round }
       *[other] { $names } gewinnen Runde { $round }
    }
round-unscored = Runde { $round } wird nicht gewertet
round-cut-short = Runde { $round } wurde abgebrochen und wird nicht gewertet.
round-uncounted = Diese Runde zählt nicht für die Liga: Kein Liga-Gegner hat darin drei Züge selbst gemacht.
scored-winner-takes = { $count ->
        [one] { $names } erhält { $sum }
       *[other] { $names } erhalten { $sum }
    }
scored-lowest-wins = { $count ->
        [one] { $names } bekommt nichts dazu, die anderen ihre eigenen Karten.
       *[other] { $names } bekommen nichts dazu, die anderen ihre eigenen Karten.
    }
scored-countdown = { $count ->
        [one] { $names } geht eine Stufe tiefer.
       *[other] { $names } gehen eine Stufe tiefer.
    }
match-won = { $count ->
        [0] Die Partie ist vorbei
        [one] { $names } gewinnt die Partie
       *[other] { $names } gewinnen die Partie
    }
won-as-last-side = Alle Gegner sind gegangen.
ending-blocked = Die Runde ist blockiert: Wer die wenigsten Karten hat, gewinnt.
ending-stand-in-out = Walter 🤖 wurde als Vertretung fertig, und eine Vertretung kann nicht gewinnen.
ending-forfeit = Die Runde wurde durch Aufgabe entschieden.
scores = Punktestand
levels = Stufen
scores-final = Endstand
stopped-paused = Pausiert
stopped-aside = Beiseitegelegt
stopped-closed = Die Partie ist beendet
about-paused = Die Partie ist pausiert. Alle am Tisch können **Fortsetzen** drücken.
about-paused-by = { $name } hat die Partie pausiert. Alle am Tisch können **Fortsetzen** drücken.
about-night-paused = Der Kartenabend ist pausiert. Es geht weiter, sobald die Spielleitung ihn fortsetzt.
about-aside = Diese Partie hat ihren Kanal freigegeben. Wer mitgespielt hat, kann sie 30 Tage lang mit **Fortsetzen** oder `/eights resume` an derselben Stelle wieder aufnehmen.
about-locked-out = Ich kann im Kanal des Tisches nicht mehr schreiben. Bitte einen Mod, mir die Berechtigungen zurückzugeben oder den Thread zu entsperren, und drücke dann **Fortsetzen**.
closed-called-off = Sie wurde abgebrochen. Beendete Runden zählen trotzdem.
closed-stage-over = Die Zeit des Kartenabends für diese Partie ist um. Beendete Runden zählen trotzdem.
closed-by-moderator = Ein Mod hat sie abgebrochen. Beendete Runden zählen trotzdem.
closed-no-contest = Niemand gewinnt sie: Dafür muss man in einer Runde mitgespielt haben, die zählt.
closed-deserted = Alle haben den Tisch verlassen.
closed-abandoned = Niemand hat mehr reagiert, daher wurde sie abgebrochen. Beendete Runden zählen trotzdem.
closed-expired = Niemand ist zurückgekommen.
closed-channel-gone = Ihren Kanal gibt es nicht mehr. Beendete Runden zählen trotzdem.
closed-lobby-called-off = Dieser Tisch wurde geschlossen. `/eights start` öffnet einen neuen.
closed-lobby-deserted = Alle haben diesen Tisch verlassen. `/eights start` öffnet einen neuen.
closed-lobby-expired = Hier wurde nie ausgeteilt, also ist der Tisch geschlossen. `/eights start` öffnet einen neuen.
closed-lobby-channel-gone = Dieser Tisch ist geschlossen.
joining-next = Ab der nächsten Runde bist du dabei.
leave-confirm = Wenn du gehst, landest du in dieser Runde auf dem letzten Platz und verlierst die Partie. Du kannst nicht wieder einsteigen.
ended = Der Tisch ist geschlossen.
end-confirm = Partie abbrechen? Niemand gewinnt oder verliert sie, und eine laufende Runde wird nicht gewertet.
end-own-confirm = Du spielst in dieser Ligapartie mit und hast daher nur für den Abbruch gestimmt. Beendest du sie ohne die anderen, gehst nur du: Du verlierst die Partie, und sie dürfen weiterspielen.
stop-confirm = Nur eine Seite ist übrig. Beim Aufhören wird diese Runde nicht gewertet, und die Seite gewinnt die Partie, wenn sie in einer Runde mitgespielt hat, die zählt.
end-proposed = Stimmen für einen Abbruch ohne Wertung: { $count } von { $all }. Die anderen können mit `/eights end` zustimmen. Um sofort aufzuhören, kannst du gehen: Dann landest du in dieser Runde auf dem letzten Platz und verlierst die Partie. Dein nächster Zug nimmt deine Stimme zurück.
removed = { $name } wurde entfernt.
remove-proposed = { $name } wird entfernt, sobald alle anderen mit `/eights remove` zustimmen.
table-moved = Der Tisch ist jetzt ganz unten im Kanal.
