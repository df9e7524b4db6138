### French, model-translated from the English.

## Rules. `rule-` names are also command choices: 100 characters at most, and the shorter the better.

preset-classic = Classique
preset-five-card = Cinq cartes
preset-party = Fête
preset-tournament = Tournoi
preset-custom = Règles maison
preset-classic-about = Les Huit sont des jokers, rien d’autre n’est spécial
preset-five-card-about = Cinq cartes chacun ; on passe quand la pioche est vide
preset-party-about = La Dame saute un tour, l’As inverse, le Deux punit, on annonce sa dernière carte
preset-tournament-about = Pas de pioche quand on peut jouer
target = { $count ->
        [0] une seule manche
       *[other] en { $count } points
    }
target-by-sides = { $count } par camp
timer-seconds = { $count ->
        [0] sans limite de temps
       *[other] { $count } secondes par tour
    }
timer-minutes = { $count } minutes par tour
timer-hours = { $count ->
        [one] une heure par tour
       *[other] { $count } heures par tour
    }
hints-on = Avec conseils
hints-off = Sans conseils
rule-deal-standard = Donne normale
rule-deal-five = Cinq cartes chacun
rule-drawing-until-playable = Piocher jusqu’à pouvoir jouer
rule-drawing-one = Piocher une carte
rule-forced-play-off = Pioche libre
rule-forced-play-on = Jeu forcé
rule-empty-stock-reshuffle = Refaire la pioche vide
rule-empty-stock-pass-then-reshuffle = Passer, puis remélanger
rule-empty-stock-no-reshuffle = Ne pas remélanger
rule-eights-wild = Huit jokers
rule-eights-on-suit = Huit sur sa couleur
rule-eights-no-naming = Huit sans demande
rule-queens-plain = Dames ordinaires
rule-queens-skip = Dames : tour sauté
rule-aces-plain = As ordinaires
rule-aces-reverse = As : sens inversé
rule-twos-plain = Deux ordinaires
rule-twos-play-two = Deux : en jouer deux
rule-twos-draw-two = Deux : en piocher deux
rule-last-card = { $count ->
        [0] Sans annonce « Carte ! »
       *[other] Dire « Carte ! » ou piocher { $count }
    }
rule-teams-off = Sans équipes
rule-teams-on = En équipes
rules-title = Règles : { $name }
explain-play = Joue une carte de la couleur demandée ou de même valeur que celle du dessus. La première personne sans cartes gagne la manche.
explain-deal-standard = À deux, chacun reçoit sept cartes ; au-delà, cinq. À cinq ou plus, on utilise deux jeux.
explain-deal-five = Chacun reçoit cinq cartes. À cinq ou plus, on utilise deux jeux.
explain-drawing-until-playable = Si tu ne peux pas jouer, pioche jusqu’à ce qu’une carte convienne, et joue-la.
explain-drawing-one = Si tu ne peux pas jouer, pioche une carte. Joue-la si elle convient ; sinon, ton tour est fini.
explain-forced-play-off = Tu peux piocher même si tu peux jouer, mais une carte piochée qui convient doit être jouée.
explain-forced-play-on = **Jeu forcé.** Tu ne peux pas piocher si tu as une carte qui convient.
explain-empty-stock-reshuffle = Quand la pioche est vide, on mélange la défausse pour la refaire.
explain-empty-stock-pass-then-reshuffle = Si tu dois piocher et que la pioche est vide, tu passes, puis on mélange la défausse pour la refaire.
explain-empty-stock-no-reshuffle = Une fois vide, la pioche le reste, et qui ne peut pas jouer passe.
explain-eights-wild = Un Huit se pose sur tout, et tu choisis la couleur à suivre.
explain-eights-on-suit = Un Huit ne se pose que sur la couleur demandée ou sur un autre Huit. Tu choisis quand même une couleur.
explain-eights-no-naming = Un Huit se pose sur tout, mais on suit sa propre couleur.
explain-queens-skip = **Les Dames font passer** son tour au joueur suivant.
explain-aces-reverse = **Les As inversent** le sens du jeu, sauf à deux joueurs.
explain-twos-play-two = **Après un Deux**, le joueur suivant joue deux cartes de suite (sans Huit), ou en pioche deux et finit son tour.
explain-twos-draw-two = **Après un Deux**, le joueur suivant pioche deux cartes et finit son tour, ou joue un autre Deux, qui en ajoute deux et passe la pénalité au suivant.
explain-last-card = Appuie sur **Carte !** avant le coup qui ne te laisse qu’une carte, ou pioches-en { $count }.
explain-teams-on = **En équipes.** Les partenaires se font face et gagnent quand les deux ont fini.
explain-scoring = Qui gagne marque les cartes restées chez les perdants : Huit 50, figures 10, As 1, les autres leur valeur.
explain-target = { $count ->
        [0] Une seule manche décide de la partie.
       *[other] Qui atteint { $count } points en premier gagne la partie.
    }
explain-target-by-sides = Qui atteint l’objectif en premier gagne la partie. Il est de { $count } points par joueur ou équipe à la première donne.
