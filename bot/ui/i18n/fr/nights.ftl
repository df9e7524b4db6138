command-night = Organiser une soirée cartes
option-start = Comme 30m ou 20:00 Europe/Paris
option-table-size = Maximum par table (4)
option-stages = Étapes avant la finale
option-minutes = Durée d’une étape (15)
option-turn-timer = Temps par tour (45s)
permission-create-public-threads = Créer des fils publics

button-night-join = Rejoindre
button-night-leave = Quitter
button-night-start = Commencer
button-night-table = Ma table
button-night-next = Et ensuite ?
button-night-standings = Classement
button-night-organise = Organiser
button-night-pause = Mettre en pause
button-night-resume = Reprendre
button-night-skip = Passer à la finale
button-night-call-off = Annuler la soirée
button-night-choose = Exclure quelqu’un
button-night-drop = Exclure

night-title = Soirée cartes
night-thread = Table { $table } de la soirée
night-table = **Table { $table }**
night-stage = Étape { $stage } sur { $stages }
night-final = La finale
night-starts-by-hand = Elle débute quand un organisateur appuie sur **Commencer**.
night-starts-at = Début : { $at }, à ton heure ({ $soon }).
night-shape = { $count ->
        [one] Une étape
       *[other] { $count } étapes
    } de { $minutes } minutes et une finale, à des tables de { $size } au plus.
night-field = **Inscrits : { $count }** (de { $least } à { $most })
night-dealing = Distribution en cours. Je te mentionne à ta table.
night-playing = { $count ->
        [one] Une table joue
       *[other] { $count } tables jouent
    }. La dernière manche sera annoncée { $when }.
night-last-round = **Dernière manche** à { $count ->
        [one] une table
       *[other] { $count } tables
    }. Le jeu s’arrête { $when } au plus tard.
night-stopping = Le temps est écoulé.
night-break = Petite pause. Ces tables sont servies { $when }.
night-paused = ⏸️ Mise en pause par un organisateur. Le temps est arrêté.
night-blocked = ⏸️ En pause, car Discord m’a refusé un fil. Il me faut ici **Créer des fils publics** et **Envoyer des messages dans les fils**, et de la place pour d’autres fils sur le serveur. Appuie ensuite sur **Organiser** et **Reprendre**.
night-finalist = finaliste
night-out = hors jeu
night-ended-finished = La soirée est finie. Merci d’avoir joué.
night-ended-called-off = Un organisateur l’a annulée. Les manches terminées comptent toujours.
night-ended-deserted = Elle est finie, car personne n’est venu jouer.
night-ended-expired = Elle a fermé après un jour sans organisateur.
night-ended-channel-gone = Elle est finie, car je ne peux pas écrire dans son salon.
night-won = { $name } remporte la soirée
night-podium = Le podium de la soirée

night-call = **{ $stage }** · { $names }, voici votre table.
night-joined = C’est noté. Je te mentionnerai à ta table au début.
night-joined-late = Tu entres à la prochaine étape. Je te mentionnerai à ta table.
night-ask-leave = Quitter la soirée ? Tu perdrais la partie à ta table, sans marquer de points pour cette étape.
night-left = Tu as quitté la soirée.
night-your-table = Ta table est { $table }.
night-next-table = Ta prochaine table est { $table }.
night-come-back = Tu ne fais plus partie de la soirée. Pour revenir avec tes points, appuie sur **Rejoindre** dans { $channel }.
night-wait = La prochaine étape est placée quand toutes les tables ont fini. Je te mentionnerai alors.
night-not-a-finalist = Tu n’es pas en finale, mais tu peux la suivre : { $table }.
night-scoring = Une table donne 100 points au premier et 0 au dernier, à écarts égaux. On départage aux tables gagnées, puis aux points des adversaires, puis à l’ordre d’inscription. La finale décide des premières places.

night-opened = Les inscriptions sont ouvertes. Appuie sur **Rejoindre** si tu joues aussi.
night-started = La soirée a commencé.
night-ask-skip = Passer à la finale ? Les tables en jeu finissent leur manche, puis les premiers sont qualifiés.
night-skipped = Place à la finale.
night-ask-call-off = Annuler la soirée ? Toutes les tables s’arrêtent aussitôt, et personne ne gagne.
night-choose = Qui veux-tu exclure ?
night-ask-drop = Exclure { $name } ? Sa partie en cours est perdue, sans retour possible dans cette soirée.
night-dropped = { $name } ne fait plus partie de la soirée.

refused-no-night = Je n’ai plus cette soirée cartes.
refused-night-running = Ce salon a déjà une soirée cartes.
refused-night-over = Cette soirée cartes est terminée.
refused-night-full = Cette soirée est complète : elle accueille { $most } personnes.
refused-night-too-few = Il faut { $least } personnes pour une soirée. Inscrites pour l’instant : { $count }.
refused-night-too-late = Il ne reste que la finale : il est trop tard pour s’inscrire.
refused-night-already-in = Tu participes déjà.
refused-night-not-in = Tu ne participes pas à cette soirée.
refused-night-they-are-not-in = Cette personne ne participe pas à cette soirée.
refused-night-dropped = Un organisateur t’a retiré de cette soirée.
refused-night-started = La soirée a déjà commencé.
refused-night-not-started = La soirée n’a pas encore commencé.
refused-night-already-final = C’est déjà la finale.
refused-night-organiser-only = Il faut pour cela la permission **Gérer les événements** ou **Gérer le serveur**.
refused-night-text-channel-only = Une soirée crée un fil par table : ouvre-la dans un salon textuel ordinaire.
refused-night-bad-start = Je ne comprends pas cette heure de début. Donne un délai comme `45m` ou `1h 30m`, ou une heure avec son fuseau, comme `20:00 Europe/Paris` ou `20:00 UTC+1`. Discord ne me dit pas ton fuseau horaire.
refused-night-start-out-of-range = Le début doit tomber dans les { $days } prochains jours.
