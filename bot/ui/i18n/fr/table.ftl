### French, model-translated from the English.

## Cards and players

title = Huit américain
suit-h = Cœur
suit-c = Trèfle
suit-d = Carreau
suit-s = Pique
rank-1 = As
rank-2 = Deux
rank-3 = Trois
rank-4 = Quatre
rank-5 = Cinq
rank-6 = Six
rank-7 = Sept
rank-8 = Huit
rank-9 = Neuf
rank-10 = Dix
rank-11 = Valet
rank-12 = Dame
rank-13 = Roi
card-name = { $rank } de { $suit }
cards = { $count ->
        [0] a fini
        [one] 1 carte
       *[other] { $count } cartes
    }
points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
level = niveau { $count }
list-and = { $rest } et { $last }
forgotten = Anonyme
character-rosa = gentille
character-walter = solide et régulier
character-june = redoutable, compte les cartes

## Buttons (80 characters at most, and best under 16) and menus (100)

button-join = Rejoindre
button-leave = Quitter
button-quit = Abandonner
button-end = Arrêter la partie
button-stop = S’arrêter là
button-agree = Accepter
button-withdraw = Retirer mon vote
button-computer = Ajouter un bot
button-rules = Règles
button-deal = Distribuer
button-ask = Autre objectif ou délai
button-default = Garder pour le serveur
button-hand = Ma main
button-draw = Piocher
button-take = Piocher { $count }
button-pass = Passer
button-call = Carte !
button-hint = Conseil
button-back = Retour
button-more-cards = Autres cartes ({ $page }/{ $pages })
button-pause = Pause
button-resume = Reprendre
button-next = Manche suivante
button-rematch = Revanche
button-come-back = Revenir en jeu
button-go-to-table = Voir la table
button-on = Oui
button-off = Non
choose-computers = Choisis les bots
choose-partner = Choisis avec qui faire équipe
choose-rule = Change une règle
choose-timer = Choisis le temps par tour
computer-add = Ajouter { $name }
computer-remove = Retirer { $name }
numbers-title = Objectif et délai
numbers-target = Points pour gagner la partie
numbers-timer = Temps par tour

## The lobby

opened = Ta table est ouverte.
opened-dm = Les cartes sont distribuées. `/eights rules` explique le jeu et `/eights end` l’arrête.
running-dm = Une partie est déjà en cours ici, et ta main est ci-dessous. `/eights end` l’arrête.
rematch-open = Tu as ta place pour la revanche dans { $channel }. Les autres arrivent avec **Revanche** ou **Rejoindre**.
lobby-seated = Joueurs ({ $count }/{ $most })
lobby-host = hôte
lobby-needs = { $count ->
        [one] Il manque un joueur
       *[other] Il manque { $count } joueurs
    }
lobby-league = Cette partie compte pour la ligue.
lobby-practice = Avec un bot, cette partie est un entraînement.
lobby-other-rules = Cette partie est un entraînement : seul le mode { $name } compte pour la ligue.
default-saved = Les nouvelles tables de ce serveur commenceront avec : { $rules }.

## Play

follow = On joue { $suit }
top-card = Carte du dessus : { $card }
top-card-named = Carte du dessus : { $card }, qui demande { $suit }
turn-of = { $name } doit jouer
unattended = Le temps de tout le monde est écoulé. Le jeu attend que quelqu’un reprenne sa place avec **Rejoindre**.
turn-ends = fin du tour { $time }
next-deal = La prochaine manche commence { $time }.
round = Manche { $round }
goal-winner-takes = en { $count } points
goal-lowest-wins = à { $count }, le plus bas gagne
goal-countdown = gagner au niveau 1 conclut
goal-one-round = une seule manche
goal-last-round = dernière manche
stock = pioche : { $count }
direction-down = vers le bas ↓
direction-up = vers le haut ↑
does-wild = joker
does-skip = saute un tour
does-reverse = inverse le sens
does-play-two = jouer deux
does-draw-two = piocher deux
does-draw-five = piocher cinq
owes-cards = { $name } doit jouer la même valeur ({ $rank }) ou piocher { $count } cartes.
owes-pair = { $name } doit jouer deux cartes ou en piocher deux.
seat-away = ailleurs, Walter 🤖 joue à sa place
seat-empty = ailleurs
seat-gone = a quitté la table
seat-removed = exclusion
note-joining = { $count ->
        [one] { $names } entre à la prochaine donne.
       *[other] { $names } entrent à la prochaine donne.
    }
vote-end = **Arrêter la partie ?**
vote-remove = **Exclure { $name } ?**
vote-in-favour = Pour : { $names }
vote-missing = En attente : { $names }
last-side = Il ne reste aucun adversaire. Termine la manche contre Walter 🤖, ou appuie sur **S’arrêter là**.
ping = { $mention }, c’est ton tour au Huit américain.
your-turn = À toi · joue { $suit }
hand-waiting = Ta main · pas ton tour
hand-played = { $count ->
        [0] Tu as joué { $cards }
        [one] Tu as pioché et joué { $cards }
       *[other] Tu as pioché { $count } cartes et joué { $cards }
    }
hand-played-for-you = Ton temps était écoulé, alors Walter 🤖 a joué { $cards }
hand-away = Ton temps est écoulé, alors Walter 🤖 joue ta main.
hand-unattended = Le temps de tout le monde est écoulé. Le jeu attend que quelqu’un reprenne sa place.
hand-out = Tu as fini. Ton binôme continue.
hand-played-out = Walter 🤖 a joué ta dernière carte : tu ne participes plus à cette manche.
hand-drawn = Nouveau dans ta main : { $cards }
hand-retired = Ta main est ouverte ailleurs.
hand-updated = C’est fait. Ta main est à jour.
hand-below = Ta main est ci-dessous.
hand-left = Tu as quitté cette table.
prompt-suit = **Choisis la couleur** qui suit ton { $card }.
prompt-only-wild = Pour jouer ton joker { $card }, **choisis la couleur** qui suit.
prompt-suit-counts = Entre parenthèses : combien tu en as, hors jokers.
prompt-sets = Un bouton avec **+** commence une série de même valeur.
prompt-set = **Choisis la carte du dessus**, sur { $cards }. Avec **+**, une autre la suit.
prompt-second = **Choisis une autre carte** à poser sur { $card }.
prompt-drawn = { $card } convient, alors joue cette carte.
prompt-drawn-call = { $card } convient et te laisse une carte. Appuie d’abord sur **Carte !**, puis joue-la.
prompt-call = Il te restera une carte, alors appuie d’abord sur **Carte !**
prompt-debt = Joue la même valeur ({ $rank }) ou pioche { $count } cartes.
prompt-pair = Joue deux cartes de suite (sans joker) ou pioches-en deux.
prompt-only-card = Ta seule carte suffit : joue-la pour finir.
prompt-no-answer = Ta seule carte ne peut pas répondre, alors pioches-en deux.
prompt-pass = Rien ne convient et il n’y a rien à piocher.
recap-dealt = { $name } a distribué et retourné { $card }
recap-played = { $name } a joué { $card }
recap-named = { $name } a joué { $card } et demandé **{ $suit }**
recap-drew = { $name } a pioché { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
recap-passed = { $name } a passé
recap-reshuffled = La défausse a été mélangée pour refaire la pioche
recap-skipped = { $name } passe son tour
recap-reversed = Le sens est inversé
recap-took = { $count ->
        [0] { $name } n’avait plus rien à prendre
        [one] { $name } a dû prendre une carte
       *[other] { $name } a dû prendre { $count } cartes
    }
recap-called = { $name } a annoncé **« Carte ! »**
recap-forgot = { $name } a oublié d’annoncer sa dernière carte{ $count ->
        [0] , mais il n’y avait rien à piocher
        [one] {" "}et en a pioché une
       *[other] {" "}et en a pioché { $count }
    }
recap-timed-out = { $name } n’a pas joué à temps, Walter 🤖 a pris son tour
recap-away = Walter 🤖 remplace { $name }
recap-back = { $name } est de retour
recap-left = { $name } a quitté la partie
recap-removed = La table a exclu { $name }

## Endings and pauses

round-won = { $count ->
        [0] Personne ne gagne la manche { $round }
        [one] { $names } gagne la manche { $round }
       *[other] { $names } gagnent la manche { $round }
    }
round-unscored = La manche { $round } ne compte pas
round-cut-short = La manche { $round } a été interrompue et ne compte pas.
round-uncounted = Cette manche ne compte pas pour la ligue : aucun adversaire de la ligue n’y a joué trois tours.
scored-winner-takes = { $count ->
        [one] { $names } marque { $sum }
       *[other] { $names } marquent { $sum }
    }
scored-lowest-wins = { $count ->
        [one] { $names } n’ajoute rien. Les autres ajoutent leurs propres cartes.
       *[other] { $names } n’ajoutent rien. Les autres ajoutent leurs propres cartes.
    }
scored-countdown = { $count ->
        [one] { $names } descend d’un niveau.
       *[other] { $names } descendent d’un niveau.
    }
match-won = { $count ->
        [0] La partie est finie
        [one] { $names } gagne la partie
       *[other] { $names } gagnent la partie
    }
won-as-last-side = Tous les adversaires sont partis.
ending-blocked = La manche est bloquée : qui a le moins de cartes l’emporte.
ending-stand-in-out = Walter 🤖 a fini à la place d’une personne absente, et un remplaçant ne peut pas gagner.
ending-forfeit = La manche est gagnée par forfait.
scores = Scores
levels = Niveaux
scores-final = Scores finaux
stopped-paused = En pause
stopped-aside = Mise de côté
stopped-closed = La partie est terminée
about-paused = La partie est en pause. Tout joueur peut appuyer sur **Reprendre**.
about-paused-by = { $name } a mis la partie en pause. Tout joueur peut appuyer sur **Reprendre**.
about-night-paused = La soirée cartes est en pause. Le jeu reprend quand un organisateur la relance.
about-aside = Cette partie a libéré son salon. Pendant 30 jours, chacun de ses joueurs peut la continuer là où elle en était avec **Reprendre** ou `/eights resume`.
about-locked-out = Je ne peux plus écrire dans le salon de la table. Demande à un modérateur de rétablir mes permissions ou de déverrouiller le fil, puis appuie sur **Reprendre**.
closed-called-off = Elle a été arrêtée. Les manches terminées comptent toujours.
closed-stage-over = Le temps accordé par la soirée cartes est écoulé. Les manches terminées comptent toujours.
closed-by-moderator = Un modérateur l’a arrêtée. Les manches terminées comptent toujours.
closed-no-contest = Personne ne la gagne : il faut pour cela avoir joué une manche qui compte.
closed-deserted = Tout le monde a quitté la table.
closed-abandoned = Plus personne ne répondait, elle a donc été arrêtée. Les manches terminées comptent toujours.
closed-expired = Personne ne l’a reprise.
closed-channel-gone = Son salon n’existe plus. Les manches terminées comptent toujours.
closed-lobby-called-off = Cette table a été fermée. `/eights start` en ouvre une autre.
closed-lobby-deserted = Tout le monde a quitté cette table. `/eights start` en ouvre une autre.
closed-lobby-expired = Personne n’a distribué, alors la table a fermé. `/eights start` en ouvre une autre.
closed-lobby-channel-gone = Cette table est fermée.
joining-next = Tu entres à la prochaine donne.
leave-confirm = Si tu pars, tu prends la dernière place de cette manche et tu perds la partie. Tu ne pourras pas y revenir.
ended = La table est fermée.
end-confirm = Arrêter la partie ? Personne ne la gagne ni ne la perd, et la manche en cours ne compte pas.
end-own-confirm = Tu joues dans cette partie de ligue : tu as donc voté pour l’arrêter, comme tout joueur. Si tu l’arrêtes sans les autres, tu es seul à partir : tu perds la partie, et les autres peuvent continuer.
stop-confirm = Il ne reste qu’un camp. En cas d’arrêt, cette manche ne compte pas, et ce camp gagne la partie s’il a joué une manche qui compte.
end-proposed = Voix pour arrêter la partie sans la compter : { $count } sur { $all }. Les autres peuvent accepter avec `/eights end`. Pour arrêter tout de suite, tu peux partir : tu prends la dernière place de cette manche et tu perds la partie. Ton prochain coup retire ton vote.
removed = { $name } ne fait plus partie de la table.
remove-proposed = { $name } quittera la table quand tous les autres auront accepté avec `/eights remove`.
table-moved = La table est maintenant en bas du salon.
