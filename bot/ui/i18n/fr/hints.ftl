### French, model-translated from the English.

advice-play = Joue { $card }.
advice-name = Joue { $card } et demande { $suit }.
advice-pair = Joue { $first }, puis { $second }.
advice-draw = Pioche.
advice-pass = Passe.
advice-call = Annonce ta dernière carte.

## Hints

hint-last-card = Ton prochain coup ne te laisse qu’une carte, et ne pas l’annoncer coûte { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
hint-nothing-fits = Rien dans ta main ne convient.
hint-cannot-answer = Tu ne peux pas répondre au Deux.
hint-goes-out = Cela vide ta main.
hint-only-play = Tu ne peux rien jouer d’autre.
hint-delays = { $name } a { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } et jouerait sinon juste après.
hint-two = { $name } a { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } et devra répondre à ton Deux ou piocher.
hint-had-to-draw = { $count ->
        [0] { $name } a dû piocher sur du { $suit }, et n’en a peut-être toujours pas.
       *[other] { $name } a dû piocher sur du { $suit }, et tu en as encore { $count }.
    }
hint-drew = { $count ->
        [0] { $name } a pioché sur du { $suit }, et n’en a peut-être pas.
       *[other] { $name } a pioché sur du { $suit }, et tu en as encore { $count }.
    }
hint-avoids-named = { $name } a demandé { $suit }, alors laisse une autre couleur.
hint-saves-eight = Sinon, seul un Huit conviendrait, et mieux vaut le garder.
hint-long-suit = Il faudra suivre à { $suit }, et tu en as encore { $count }.
hint-scarce-suit = { $count ->
        [0] Personne d’autre n’a de { $suit }, et il n’y en a plus dans la pioche.
        [one] Il reste { $count } carte à { $suit } dans une autre main ou la pioche.
       *[other] Il reste { $count } cartes à { $suit } dans les autres mains ou la pioche.
    }
hint-keeps-cover = Huit mis à part, ce que tu gardes se pose sur { $count } des cartes que tu ne vois pas.
hint-sheds-points = Tu te défais de { $count ->
        [one] { $count } point
       *[other] { $count } points
    } qu’un adversaire pourrait marquer.
