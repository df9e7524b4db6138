### French, model-translated from the English.

## Refusals

refused-round-over = Cette manche est finie.
refused-not-your-turn = Ce n’est pas ton tour.
refused-not-in-hand = Tu n’as pas cette carte.
refused-does-not-fit = Cette carte ne convient pas. Suis la couleur demandée ou la valeur de la carte du dessus.
refused-name-a-suit = Choisis une couleur avec ton Huit.
refused-no-suit-to-name = Cette carte ne permet pas de choisir la couleur.
refused-play-the-drawn-card = La carte piochée convient, tu dois donc la jouer.
refused-answer-with-a-pair = Après un Deux, joue deux cartes de suite (sans Huit) ou pioches-en deux.
refused-answer-with-a-two = Seul un autre Deux répond à un Deux. Sinon, pioche.
refused-one-card-only = Joue une seule carte à la fois.
refused-must-play = Tu as une carte qui convient, et cette table est en jeu forcé.
refused-nothing-to-draw = Il n’y a plus rien à piocher.
refused-cannot-pass = Tu ne peux passer que si tu ne peux ni jouer ni piocher.
refused-nothing-to-call = Annonce « Carte ! » juste avant le coup qui ne t’en laisse qu’une, si la table a cette règle.
refused-no-table = Il n’y a pas de partie ici. `/eights start` en ouvre une.
refused-unreadable = La sauvegarde de cette partie est abîmée, la partie a donc été fermée. `/eights start` en ouvre une autre.
refused-channel-busy = Une partie est déjà en cours ici. `/eights hand` montre ta main, `/eights table` retrouve la table, et un fil peut accueillir une autre partie.
refused-cannot-post = Discord ne m’a pas laissé publier la table ici, alors je l’ai fermée. Essaie un autre salon, ou demande à la modération de vérifier mes permissions, AutoMod et si le fil est verrouillé.
refused-stale = Ce bouton n’était plus à jour, rien n’a changé.
refused-closed = Cette partie est finie.
refused-not-dealt = Les cartes ne sont pas encore distribuées.
refused-already-dealt = Les cartes sont déjà distribuées.
refused-paused = La partie est en pause. Appuie d’abord sur **Reprendre**.
refused-not-paused = Tu n’as pas de partie en pause ici.
refused-no-pauses-left = Tu as utilisé tes { $count } pauses pour cette partie. Un autre joueur peut encore en demander une.
refused-not-seated = Tu ne joues pas à cette table.
refused-joining-next = { joining-next }
refused-they-are-not-seated = Cette personne ne joue pas à cette table.
refused-already-seated = Tu as déjà une place.
refused-left-this-match = Tu as quitté cette partie, tu ne peux rejoindre que la suivante.
refused-table-full = Cette table est pleine : elle a { $count } places.
refused-host-only = C’est réservé à l’hôte, { $host }.
refused-too-few = Il faut être deux pour jouer. Attends quelqu’un, ou appuie sur **Ajouter un bot**.
refused-not-a-partner = Choisis l’un des trois autres joueurs.
refused-teams-need-four = En équipes, il faut exactement quatre joueurs, et cette table en a { $count }.
refused-rival-is-playing = Cette personne ne bloque pas la table, et l’exclure pourrait t’éviter une défaite en ligue. Un modérateur qui ne joue pas peut le faire.
refused-bad-target = L’objectif est un nombre de { $least } à { $most }, ou 0 pour une seule manche.
refused-bad-timer = Le temps par tour va de 30 secondes à 24 heures, par exemple `90`, `10m` ou `8h` ; 0 le désactive.
refused-bad-card = Je ne reconnais pas la carte « { $typed } ». Essaie `qh`, `10♣` ou `queen of hearts`.
refused-bad-suit = Je ne reconnais pas la couleur « { $typed } ». Essaie Cœur, Carreau, Trèfle ou Pique.
refused-which-table = Tu es à plusieurs tables. Utilise les boutons de ta main, ou cette commande dans le salon de la table.
refused-no-hints = Les conseils sont désactivés à cette table.
