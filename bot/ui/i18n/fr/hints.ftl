### French, model-translated from the English.

advice-play = Joue { $card }.
advice-name = Joue { $card } et demande { $suit }.
advice-pair = Joue { $first }, puis { $second }.
advice-set = Joue { $cards } ensemble, avec { $top } dessus.
advice-draw = Pioche.
advice-pass = Passe.
advice-call = Annonce ta dernière carte.

## Hints

hint-last-card = Ton prochain coup ne te laisse qu’une carte. Sans l’annoncer avant, tu pioches { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
hint-nothing-fits = Rien dans ta main ne convient.
hint-cannot-answer = Tu ne peux pas répondre à cette carte.
hint-goes-out = Cela vide ta main.
hint-only-play = Tu ne peux rien jouer d’autre.
hint-play-first = Jouer une carte te rapproche plus de la victoire que piocher.
hint-close = C’est serré : un autre coup est à peu près aussi bon.
hint-delays = { $name } a { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } et devra attendre.
hint-attacks = { $name } a { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } et devra peut-être en piocher d’autres.
hint-saves-wild = Ainsi, tu gardes ton joker pour le moment où rien d’autre n’ira.
hint-sheds-cards = Tu te défais de { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } d’un coup.
hint-had-to-draw = { $name } a dû piocher sur du { $suit }, et n’en a peut-être toujours pas.
hint-drew = { $name } a pioché sur du { $suit }, et n’en a peut-être pas.
hint-avoids-named = { $name } a demandé { $suit }, alors laisse une autre couleur.
hint-long-suit = Tu auras encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } à { $suit }, donc plus de chances de pouvoir jouer au prochain tour.
hint-keeps-cover = Les cartes que tu gardes vont sur plus de cartes, donc tu risques moins de devoir piocher.
hint-scarce-suit = { $count ->
        [0] Personne d’autre n’a de { $suit }.
        [one] Il ne reste que { $count } autre carte à { $suit } en jeu, donc c’est plus dur de suivre.
       *[other] Il reste moins de cartes à { $suit } en jeu ({ $count }), donc c’est plus dur de suivre.
    }
hint-keeps-match = Tu gardes des cartes avec le même chiffre ou la même lettre, ce qui aide à changer de couleur plus tard.
hint-sheds-points = Tu te défais de plus de points : { $count } que personne ne pourra marquer.
hint-scarce-rank = Il reste moins de cartes avec ce chiffre ou cette lettre, donc c’est plus dur de changer de couleur.
hint-judgement = Aucune règle simple ne tranche ici, mais June y voit les meilleures chances.
