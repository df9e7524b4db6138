### French, model-translated from the English.

## Settings and help

settings-title = Tes paramètres
setting-hands-by-dm = Main en MP
setting-hands-by-dm-about = Non : ta main n’est que dans le salon, sous Ma main.
setting-turn-pings = Rappels de tour
setting-turn-pings-about = Une mention quand la table t’attend.
setting-card-art = Cartes illustrées
setting-card-art-about = Non : tes cartes sont en texte, pratique pour les lecteurs d’écran.
setting-pick-out = Repérer les cartes jouables
setting-pick-out-about = Non : chaque carte est un bouton, à toi de trouver le coup.
help-play-title = Comment jouer
help-play =
    Débarrasse-toi de tes cartes avant les autres.
    1. `/eights start` ouvre une table. Tes amis appuient sur **Rejoindre**, ou **Ajouter un bot** te trouve un adversaire. Appuie ensuite sur **Distribuer**.
    2. Ta main arrive en MP, et **Ma main** l’ouvre dans le salon.
    3. À ton tour, appuie sur une carte de la couleur demandée ou de même valeur que celle du dessus.
    4. **Les Huit sont des jokers** : poses-en un sur n’importe quelle carte et choisis la couleur suivante.
    5. Si rien ne convient, appuie sur **Piocher**.
    -# Au clavier : `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` donne les règles de cette table.
help-scoring-title = Points
help-scoring =
    Qui gagne une manche marque toutes les cartes restées dans les autres mains.
    - Huit : **50**
    - Roi, Dame, Valet et Dix : **10**
    - As : **1**
    - Toute autre carte : sa valeur
    Si personne ne peut jouer, qui a le moins de cartes l’emporte. Qui atteint l’objectif en premier, en général 50 par joueur ou équipe, gagne la partie.
    Les parties entre humains comptent pour la ligue du serveur : voir `/eights leaderboard`. Les parties avec un bot sont des entraînements.
help-tips-title = Astuces
help-tips =
    - Joue dès que tu peux, et garde les Huit pour quand rien d’autre ne convient.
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
help-privacy-title = Vie privée
help-privacy =
    Je garde ton identifiant Discord, ton nom d’affichage et ta langue, tes paramètres, les coups de tes parties et tes résultats, uniquement pour gérer les parties et la ligue. Je ne peux pas lire tes messages, et je ne partage rien hors du serveur où tu as joué.
    `/eights forget-me` efface tes données partout. Les données d’un serveur sont supprimées 30 jours après mon retrait.
