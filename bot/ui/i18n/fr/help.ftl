### French, model-translated from the English.

## Settings and help

settings-title = Tes paramètres
setting-hands-by-dm = Main en MP
setting-hands-by-dm-on = À chaque donne, ta main arrive en MP.
setting-hands-by-dm-off = Ta main n’est que dans le salon, sous Ma main.
setting-turn-pings = Rappels de tour
setting-turn-pings-on = Tu reçois un rappel quand la table t’attend.
setting-turn-pings-off = Tu ne reçois pas de rappel à ton tour.
setting-card-art = Cartes illustrées
setting-card-art-on = Tes cartes sont des images. Le texte convient mieux aux lecteurs d’écran.
setting-card-art-off = Tes cartes sont en texte, pratique pour les lecteurs d’écran.
setting-four-colours = Jeu à quatre couleurs
setting-four-colours-on = Le Trèfle est vert et le Carreau est bleu.
setting-four-colours-off = Les cartes sont rouges et noires.
setting-pick-out = Repérer les cartes jouables
setting-pick-out-on = Seules les cartes jouables sont claires et ont un bouton.
setting-pick-out-off = Chaque carte est un bouton, à toi de trouver le coup.
setting-play-drawn = Jouer la carte piochée
setting-play-drawn-on = Piocher joue la carte trouvée, sauf si tu as un choix à faire.
setting-play-drawn-off = Piocher s’arrête sur une carte jouable, et tu appuies dessus.
setting-tips = Astuces pour débuter
setting-tips-on = Une ligne explique chaque idée la première fois qu’elle compte.
setting-tips-off = Aucune astuce n’est affichée.
help-play-title = Comment jouer
help-play =
    Débarrasse-toi de tes cartes avant les autres.
    1. `/eights start` ouvre une table. Tes amis appuient sur **Rejoindre**, ou **Ajouter un bot** te trouve un adversaire. Appuie ensuite sur **Distribuer**.
    2. Ta main arrive en MP, et **Ma main** l’ouvre dans le salon.
    3. À ton tour, appuie sur une carte de la couleur demandée ou de même valeur que celle du dessus.
    4. **{ $wild }** : { $how }
    5. Si rien ne convient, appuie sur **Piocher**.
    -# Au clavier : `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` donne les règles de cette table.
help-wild = Le joker est la valeur { $rank }
help-wild-level = Ton niveau est ta valeur joker
help-eights-wild = pose-le sur n’importe quelle carte et choisis la couleur suivante.
help-eights-on-suit = pose-le sur sa couleur ou sa valeur, et choisis la couleur suivante.
help-eights-no-naming = pose-le sur n’importe quelle carte, et on suit sa couleur.
help-scoring-title = Points
help-scoring =
    { $scoring }
    - Joker : **50**
    - Roi, Dame, Valet et Dix : **10**
    - As : **1**
    - Toute autre carte : sa valeur
    Si personne ne peut jouer, qui a le moins de cartes l’emporte.
    Les parties entre humains comptent pour la ligue du serveur : voir `/eights leaderboard`. Les parties avec un bot sont des entraînements.
help-winner-takes = Qui gagne une manche marque toutes les cartes restées dans les autres mains. Qui atteint l’objectif en premier, en général 50 par joueur ou équipe, gagne la partie.
help-lowest-wins = Qui perd une manche ajoute les cartes restées dans sa main. Quand quelqu’un atteint l’objectif, le total le plus bas gagne la partie.
help-countdown = Qui gagne une manche descend d’un niveau, et gagner au niveau 1 remporte la partie. Les points ne servent qu’à départager et pour la ligue.
help-tips-title = Astuces
help-tips =
    - Joue dès que tu peux, et garde les jokers pour quand rien d’autre ne convient.
    - Laisse la couleur dont tu as le plus de cartes.
    - Quand quelqu’un n’a plus qu’une carte, évite la couleur de son dernier coup.
    - Pose d’abord les grosses cartes : elles comptent contre toi.
    - Repère les couleurs qui font piocher les autres.
    - À l’entraînement, **Conseil** montre ce que ferait June 🤖, et pourquoi.
help-questions-title = Questions
help-questions =
    {"**"}Pas de MP ?** Appuie sur **Ma main** à la table, ou utilise `/eights hand`.
    {"**"}Table noyée dans la discussion ?** `/eights table` la ramène en bas.
    {"**"}Quelqu’un ne joue pas ?** Son temps écoulé, Walter 🤖 joue son tour, et au bout de trois il garde la place. `/eights remove` l’exclut si tous les autres acceptent.
    {"**"}Besoin de souffler ?** Appuie sur **Pause**. Une partie laissée en pause est mise de côté pour `/eights resume`.
    {"**"}Envie d’arrêter ?** `/eights end` arrête la partie si tout le monde accepte ou si un modérateur le demande. En solo, il suffit de confirmer. Une manche interrompue ne rapporte rien. Partir compte comme une défaite.
    {"**"}Moins de rappels, ou des cartes en texte ?** Voir `/eights settings`.
    {"**"}Les bots trichent-ils ?** Non. Ils ne voient que ce qu’un joueur verrait à leur place.
    {"**"}Personne en vue ?** Envoie-moi `/eights start` en MP, ou tente la donne du jour avec `/eights daily`.
    {"**"}Plus de huit personnes ?** `/eights night` organise un tournoi.
help-privacy-title = Vie privée
help-privacy =
    Je garde ton identifiant Discord, ton nom d’affichage et ta langue, tes paramètres, les coups de tes parties et tes résultats, uniquement pour gérer les parties et la ligue. Je ne peux pas lire tes messages, et je ne partage rien hors du serveur où tu as joué.
    `/eights forget-me` efface tes données partout. Les données d’un serveur sont supprimées 30 jours après mon retrait.
