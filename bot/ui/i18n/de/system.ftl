### German, model-translated from the English.

refused-admin-only = Dafür brauchst du die Berechtigung **Server verwalten**.
refused-server-only = Das geht nur auf einem Server.
refused-unknown-button = Diesen Button kenne ich nicht. `/eights hand` oder `/eights table` gibt dir neue.
refused-flood = Das waren mehr als { $count } Klicks und Befehle in { $seconds } Sekunden. Warte kurz und versuch es dann noch mal.
refused-database = Ich konnte meine Datenbank nicht erreichen oder nicht beschreiben, also hat sich nichts geändert. Versuch es gleich noch mal; bleibt es dabei, sag der Person, die diesen Bot betreibt, dass vielleicht die Festplatte voll oder die Datenbank gesperrt ist.
refused-unexpected = Bei mir ist etwas schiefgegangen, und es wurde protokolliert. Deine Partie ist sicher; versuch es noch mal.
refused-stopping = Ich starte gerade neu. Deine Partie ist gespeichert; versuch es gleich noch mal.
refused-missing-permissions = Ich brauche in diesem Kanal { $names }. Bitte einen Mod, das zu erlauben.
refused-not-invited = Dieser Server hat meine Befehle, aber nicht mich, daher kann ich keinen Tisch posten. Wer **Server verwalten** darf, kann [mich einladen](<{ $link }>).
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Crazy Eights spielen, ähnlich wie Mau-Mau
