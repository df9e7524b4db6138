### The daily game, Review and tips. Model-translated from English.

command-daily = Joue la donne du jour contre June, la même pour tous
option-server-board = Voir plutôt le tableau du serveur
daily-title = Donne du jour { $date }
daily-about = La donne du jour est la même pour tous, et tu as un seul essai.
daily-yesterdays = C’est la donne d’hier. Termine-la, et `/eights daily` te donnera celle du jour.
daily-leave-confirm = Abandonner ? Cela consomme ton seul essai pour cette donne et met fin à ta série.
daily-not-finished = Tu n’as pas terminé cette donne.
daily-yours = Toi : **{ $score }**
daily-junes = June avec tes cartes : **{ $score }**
daily-score-won = victoire de { $points }
daily-score-lost = défaite de { $points }
daily-score-drawn = égalité
daily-score-unfinished = non terminée
daily-better = Tu as fait mieux que June.
daily-level = Tu as fait aussi bien que June.
daily-worse = Cette fois, June a fait mieux.
daily-streak = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    } de suite
daily-best = record : { $count }
daily-next = Prochaine donne : { $time }
daily-share = Partager
daily-forward = Transfère ou copie cette ligne où tu veux. Elle ne dévoile aucune carte.
daily-shared-won = { $name } a gagné en { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
daily-shared-lost = { $name } a perdu après { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
daily-shared-drawn = { $name } a fait égalité
daily-shared-unfinished = { $name } n’a pas terminé
daily-shared-better = mieux que June avec les mêmes cartes
daily-shared-level = aussi bien que June avec les mêmes cartes
daily-shared-worse = June a fait mieux avec les mêmes cartes
daily-board = Tableau
daily-board-today = Aujourd’hui
daily-board-month = Ce mois-ci
daily-board-month-so-far = Ce mois-ci, jusqu’à hier
daily-board-empty = Pas encore de résultat.
daily-board-hidden = { $count ->
        [one] { $count } membre a
       *[other] { $count } membres ont
    } joué. Termine `/eights daily` pour voir les résultats.
daily-board-about = Seuls les membres qui le souhaitent y figurent. Ce tableau est distinct de la ligue.
daily-board-join = Figurer au tableau
daily-board-leave = Quitter le tableau
daily-wins = { $won } sur { $count }
refused-daily-tried = Tu as déjà utilisé ton essai du jour. La prochaine donne arrive { $time }.
refused-daily-no-result = Tu n’as aucun résultat enregistré pour ce jour.
refused-daily-shared = Tu as déjà partagé ce résultat ici.

review-button = Analyser
review-offer = Comment June aurait-elle joué tes cartes ?
review-title = Analyse de la manche { $round }
review-no-choices = Tu n’as eu aucun choix à faire dans cette manche.
review-same = Tu as joué exactement comme June l’aurait fait.
review-agreed = June te rejoint pour { $same } choix sur { $count }.
review-differed = Voici où vous différez le plus.
review-close = Les autres valaient à peu près les siens.
review-turn = Tour { $turn }
review-pile = sur { $card }
review-pile-named = sur { $card }, qui demande { $suit }
review-hand = Tu avais { $cards }
review-played = Tu as joué { $cards }.
review-named = Tu as joué { $cards } et demandé { $suit }.
review-drew = Tu as pioché.
review-instead = Le conseil de June :
review-fair = June n’a utilisé que ce que tu voyais à ce moment-là.
refused-review-too-old = Cette manche est trop ancienne. L’analyse reste possible { $count } jours après la fin de la partie.
refused-review-not-over = Une manche s’analyse une fois terminée.
refused-review-not-yours = Tu ne peux analyser que les manches que tu as jouées.
refused-review-no-replay = Cette manche ne peut pas être rejouée à partir des coups enregistrés : pas d’analyse.

tips-switch = Chaque astuce ne paraît qu’une fois. `/eights settings` les désactive.
tip-match = Vide ta main avant les autres. Sur { $card }, il faut la même couleur, le même nombre ou la même lettre.
tip-draw-until = Rien ne convient : appuie sur **Piocher**. Tu reçois des cartes jusqu’à ce qu’une convienne.
tip-draw-one = Rien ne convient : appuie sur **Piocher**. Tu reçois une carte, et ton tour finit si elle ne convient pas.
tip-draw-three = Rien ne convient : appuie sur **Piocher**. Tu reçois des cartes jusqu’à ce qu’une convienne, trois au plus.
tip-wild = Ton { $card } est un joker : il va sur toute carte, et tu choisis la couleur suivante.
tip-wild-on-suit = Ton { $card } doit convenir comme toute autre carte, mais il te fait choisir la couleur suivante.
tip-wild-no-naming = Ton { $card } est un joker : il va sur toute carte, puis on suit sa propre couleur.
tip-named-suit = Ce { $card } était un joker et demande { $suit } : suis cette couleur, pas celle de la carte.
tip-skip = Ton { $card } fait passer le tour de la personne suivante.
tip-reverse = Ton { $card } inverse le sens du jeu.
tip-play-two = Après ton { $card }, la personne suivante doit jouer deux cartes de suite ou en piocher deux.
tip-draw-two = Ton { $card } fait piocher deux cartes à la personne suivante, sauf si elle répond par une carte pareille.
tip-draw-five = Ta { $card } fait piocher cinq cartes à la personne suivante, qui passe son tour.
tip-last-card = Appuie sur **Carte !** avant le coup qui t’en laisse une seule, sinon tu en pioches { $count }.
tip-sets = Tu peux jouer { $card } avec d’autres cartes de même valeur, en un seul tour.
tip-teams = Ton binôme et toi gagnez ensemble, une fois vos deux mains vides.
tip-winner-takes = Qui gagne marque les cartes restantes des autres : { $wild } par joker, 10 par figure, sinon leur nombre.
tip-lowest-wins = Les cartes qui te restent comptent contre toi, et un joker coûte { $wild }. Le total le plus bas gagne.
tip-countdown = Qui gagne la manche descend d’un niveau : une carte de moins et un autre joker. Arriver à 0 fait gagner.
