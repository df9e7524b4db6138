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
rule-eights-wild = Sur tout
rule-eights-on-suit = Sur sa couleur
rule-eights-no-naming = Sans demande
rule-queens-plain = Aucun saut
rule-queens-skip = Tour sauté
rule-aces-plain = Sens fixe
rule-aces-reverse = Sens inversé
rule-twos-plain = Sans pénalité
rule-twos-play-two = En jouer deux
rule-twos-draw-two = En piocher deux
rule-last-card = { $count ->
        [0] Sans annonce « Carte ! »
       *[other] Dire « Carte ! » ou piocher { $count }
    }
rule-teams-off = Sans équipes
rule-teams-on = En équipes
rules-title = Règles : { $name }
explain-play = Joue une carte de la couleur demandée ou de même valeur que celle du dessus. La première personne sans cartes gagne la manche.
explain-deal-standard = Sept cartes chacun à deux, cinq au-delà.
explain-deal-five = Quel que soit le nombre de joueurs.
explain-drawing-until-playable = Si tu ne peux pas jouer, pioche jusqu’à une carte qui convient, et joue-la.
explain-drawing-one = Joue-la si elle convient ; sinon, ton tour est fini.
explain-forced-play-off = Tu peux toujours piocher, mais une carte piochée qui convient doit être jouée.
explain-forced-play-on = Tu ne peux pas piocher si tu as une carte qui convient.
explain-empty-stock-reshuffle = La défausse est mélangée pour refaire la pioche.
explain-empty-stock-pass-then-reshuffle = Qui trouve la pioche vide passe, puis on remélange la défausse.
explain-empty-stock-no-reshuffle = La pioche vide le reste, et qui ne peut pas jouer passe.
explain-eights-wild = Un joker se pose sur tout, et tu choisis la couleur à suivre.
explain-eights-on-suit = Un joker doit suivre la couleur ou la valeur. Tu choisis quand même une couleur.
explain-eights-no-naming = Un joker se pose sur tout, mais on suit sa propre couleur.
explain-queens-skip = Le joueur suivant passe son tour.
explain-aces-reverse = Le jeu change de sens, sauf à deux joueurs.
explain-twos-play-two = Le suivant joue deux cartes de suite (sans joker), ou en pioche deux et finit son tour.
explain-twos-draw-two = Le suivant pioche deux cartes et passe, ou joue la même valeur et en transmet deux de plus.
explain-last-card = { $count ->
        [0] Personne n’annonce sa dernière carte.
       *[other] Annonce ta dernière carte avant de n’en garder qu’une, ou pioches-en { $count }.
    }
explain-teams-on = Deux contre deux. Les partenaires se font face et gagnent quand les deux ont fini.
explain-target = { $count ->
        [0] Une seule manche décide de la partie.
       *[other] Qui atteint { $count } points en premier gagne la partie.
    }
explain-target-by-sides = Qui atteint l’objectif en premier gagne la partie. Il est de { $count } points par joueur ou équipe à la première donne.
ranks-1 = As
ranks-2 = Deux
ranks-3 = Trois
ranks-4 = Quatre
ranks-5 = Cinq
ranks-6 = Six
ranks-7 = Sept
ranks-8 = Huit
ranks-9 = Neuf
ranks-10 = Dix
ranks-11 = Valets
ranks-12 = Dames
ranks-13 = Rois
ranks-of-level = Cartes de ton niveau
ranked-eights-wild = { $ranks } : jokers
ranked-eights-on-suit = { $ranks } : jokers, sur leur couleur
ranked-eights-no-naming = { $ranks } : jokers, sans demande
ranked-queens-skip = { $ranks } : tour sauté
ranked-aces-reverse = { $ranks } : sens inversé
ranked-twos-play-two = { $ranks } : en jouer deux
ranked-twos-draw-two = { $ranks } : en piocher deux
preset-family = Famille
preset-countdown = Décompte
preset-mau-mau = Mau-Mau
preset-family-about = Plusieurs cartes égales à la fois ; Valet : tour sauté, Deux : +2, Dame de Pique : +5
preset-countdown-about = Chaque manche gagnée donne une carte de moins et un autre joker
preset-mau-mau-about = Valet : joker, Sept : +2, Huit : tour sauté
target-lowest = le plus bas gagne à { $count }
target-by-sides-about = Grandit avec la table : 100 à deux, 200 à quatre
target-about = { $count ->
        [0] Une manche décide de la partie
       *[other] On joue jusqu’à ce que quelqu’un ait { $count } points
    }
timer-days = { $count } jours par tour
rule-deal-eight = Huit cartes
rule-drawing-up-to-three = Piocher trois au plus
rule-hand-limit = { $count ->
        [0] Pioche sans limite
       *[other] Pas de réserve dès { $count } cartes
    }
rule-queen-of-spades-plain = Dame de Pique ordinaire
rule-queen-of-spades-draw-five = Dame de Pique : +5
rule-sets-off = Une carte par tour
rule-sets-on = Cartes égales
rule-scoring-winner-takes = Qui gagne marque
rule-scoring-lowest-wins = Le plus bas gagne
rule-scoring-countdown = Décompte
rule-start-level = depuis le niveau { $count }
explain-deal-eight = Quel que soit le nombre de joueurs.
explain-drawing-up-to-three = Joue la première qui convient. Après trois échecs, ton tour est fini.
explain-hand-limit = { $count ->
        [0] Tu peux piocher par choix, quelle que soit ta main.
       *[other] Dès { $count } cartes, tu ne pioches que si rien ne convient.
    }
explain-queens-plain = Aucune carte ne fait sauter un tour.
explain-aces-plain = On joue toujours dans le même sens.
explain-twos-plain = Aucune valeur n’oblige à jouer ou piocher deux cartes.
explain-queen-of-spades-plain = La Dame de Pique est une Dame comme les autres.
explain-queen-of-spades-draw-five = Après la Dame de Pique, le suivant pioche cinq cartes et passe son tour.
explain-sets-off = Les cartes de même valeur se jouent une par une.
explain-sets-on = Joue plusieurs cartes de même valeur. La première doit convenir, et les effets s’ajoutent.
explain-teams-off = Chacun joue pour soi.
explain-scoring-winner-takes = Qui gagne la manche marque les cartes restées chez les perdants.
explain-scoring-lowest-wins = Chaque perdant ajoute les cartes qui lui restent.
explain-scoring-countdown = Ton niveau fixe le nombre de tes cartes, et ton joker.
explain-start-level = Gagne { $count } manches pour gagner la partie.
explain-levels = Tout le monde part du niveau { $count }. Qui gagne une manche descend d’un niveau, et gagner au niveau 1 (As jokers) donne la partie.
explain-points = Les jokers valent 50. Sinon, les figures valent 10, les As 1, le reste sa valeur.
explain-target-lowest = Quand quelqu’un atteint { $count } points, le total le plus bas gagne.
explain-hints-on = Chacun peut demander conseil à June.
explain-hints-off = Personne ne reçoit de conseil.
