### French, model-translated from en.ftl.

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
choose-game = Choisis un mode et un objectif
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
lobby-hands = Ta main arrive en MP, ou ici avec **Ma main**.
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
stock = pioche : { $count }
direction-down = vers le bas ↓
direction-up = vers le haut ↑
owes-cards = { $name } doit jouer un Deux ou piocher { $count } cartes.
owes-pair = { $name } doit jouer deux cartes ou en piocher deux.
seat-away = ailleurs, Walter 🤖 joue à sa place
seat-empty = ailleurs
seat-gone = a quitté la table
note-joining = { $count ->
        [one] { $names } entre à la prochaine donne.
       *[other] { $names } entrent à la prochaine donne.
    }
note-votes-end = { $count ->
        [one] Une personne veut
       *[other] { $count } personnes veulent
    } arrêter la partie. Accepte avec `/eights end`.
note-votes-remove = { $count ->
        [one] Une personne veut
       *[other] { $count } personnes veulent
    } exclure { $name }. Accepte avec `/eights remove`.
ping = { $mention }, c’est ton tour au Huit américain.
your-turn = À toi · joue { $suit }
hand-waiting = Ta main
hand-away = Ton temps est écoulé, alors Walter 🤖 joue ta main.
hand-unattended = Le temps de tout le monde est écoulé. Le jeu attend que quelqu’un reprenne sa place.
hand-out = Tu as fini. Ton binôme continue.
hand-drawn = Tu as pioché { $cards }
hand-retired = Ta main est ouverte ailleurs.
hand-updated = C’est fait. Ta main est à jour.
hand-below = Ta main est ci-dessous.
hand-left = Tu as quitté cette table.
prompt-suit = **Choisis la couleur** qui suit ton { $card }.
prompt-second = **Choisis une autre carte** à poser sur { $card }.
prompt-drawn = { $card } convient, alors joue cette carte.
prompt-debt = Joue un Deux ou pioche { $count } cartes.
prompt-pair = Joue deux cartes de suite (sans Huit) ou pioches-en deux.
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
recap-skipped = La Dame fait passer son tour à { $name }
recap-reversed = L’As inverse le sens
recap-took = { $name } { $count ->
        [0] n’avait plus rien à piocher
        [one] a pioché une carte
       *[other] a pioché { $count } cartes
    } après le Deux
recap-called = { $name } a annoncé **« Carte ! »**
recap-forgot = { $name } a oublié d’annoncer sa dernière carte{ $count ->
        [0] , mais il n’y avait rien à piocher
        [one] {" "}et en a pioché une
       *[other] {" "}et en a pioché { $count }
    }
recap-timed-out = { $name } n’a pas joué à temps, Walter 🤖 a pris son tour
recap-away = Walter 🤖 remplace { $name }
recap-left = { $name } a quitté la partie
advice-play = Joue { $card }.
advice-name = Joue { $card } et demande { $suit }.
advice-pair = Joue { $first }, puis { $second }.
advice-draw = Pioche.
advice-pass = Passe.
advice-call = Annonce ta dernière carte.

## Endings and pauses

round-won = { $count ->
        [0] Personne ne gagne la manche { $round }
        [one] { $names } gagne la manche { $round }
       *[other] { $names } gagnent la manche { $round }
    }
round-scored = { $count ->
        [one] { $names } marque { $sum }
       *[other] { $names } marquent { $sum }
    }
match-won = { $count ->
        [0] La partie est finie
        [one] { $names } gagne la partie
       *[other] { $names } gagnent la partie
    }
ending-blocked = La manche est bloquée : qui a le moins de cartes l’emporte.
ending-forfeit = La manche est gagnée par forfait.
scores = Scores
scores-final = Scores finaux
stopped-paused = En pause
stopped-aside = Mise de côté
stopped-closed = La partie est terminée
about-paused = La partie est en pause. Tout joueur peut appuyer sur **Reprendre**.
about-aside = Cette partie a libéré son salon. Pendant 30 jours, chacun de ses joueurs peut la continuer là où elle en était avec **Reprendre** ou `/eights resume`.
about-locked-out = Je ne peux plus écrire dans le salon de la table. Demande à un modérateur de rétablir mes permissions ou de déverrouiller le fil, puis appuie sur **Reprendre**.
closed-called-off = Elle a été arrêtée. Les manches terminées comptent toujours.
closed-deserted = Tout le monde a quitté la table.
closed-expired = Personne ne l’a reprise.
closed-channel-gone = Son salon n’existe plus. Les manches terminées comptent toujours.
closed-lobby-called-off = Cette table a été fermée. `/eights start` en ouvre une autre.
closed-lobby-deserted = Tout le monde a quitté cette table. `/eights start` en ouvre une autre.
closed-lobby-expired = Personne n’a distribué, alors la table a fermé. `/eights start` en ouvre une autre.
closed-lobby-channel-gone = Cette table est fermée.
joining-next = Tu entres à la prochaine donne.
leave-confirm = Si tu pars, tu prends la dernière place de cette manche et tu perds la partie. Tu ne pourras pas y revenir.
ended = La table est fermée.
end-confirm = Tu as joué dans cette partie de ligue : si tu l’arrêtes, tu prends la dernière place de cette manche et tu perds la partie. Si tout le monde utilise `/eights end`, elle est annulée sans être comptée.
end-proposed = Voix pour arrêter la partie sans la compter : { $count } sur { $all }. Les autres peuvent accepter avec `/eights end`. Pour arrêter tout de suite, tu peux partir : tu prends la dernière place de cette manche et tu perds la partie. Ton prochain coup retire ton vote.
removed = { $name } ne fait plus partie de la table.
remove-proposed = { $name } quittera la table quand tous les autres auront accepté avec `/eights remove`.
table-moved = La table est maintenant en bas du salon.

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
    Si personne ne peut jouer, qui a le moins de cartes l’emporte. Qui atteint l’objectif en premier, en général 100, gagne la partie.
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
    {"**"}Envie d’arrêter ?** `/eights end` arrête la partie si tout le monde accepte ou si un modérateur le demande. Partir compte comme une défaite.
    {"**"}Moins de rappels, ou des cartes en texte ?** Voir `/eights settings`.
    {"**"}Les bots trichent-ils ?** Non. Ils ne voient que ce qu’un joueur verrait à leur place.
help-privacy-title = Vie privée
help-privacy =
    Je garde ton identifiant Discord, ton nom d’affichage et ta langue, tes paramètres, les coups de tes parties et tes résultats, uniquement pour gérer les parties et la ligue. Je ne peux pas lire tes messages, et je ne partage rien hors du serveur où tu as joué.
    `/eights forget-me` efface tes données partout. Les données d’un serveur sont supprimées 30 jours après mon retrait.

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
refused-admin-only = Il faut pour cela la permission **Gérer le serveur**.
refused-server-only = Cela ne marche que sur un serveur.
refused-unknown-button = Je ne reconnais pas ce bouton. `/eights hand` ou `/eights table` t’en donne de nouveaux.
refused-flood = Cela fait plus de { $count } clics et commandes en { $seconds } secondes. Attends un instant, puis réessaie.
refused-database = Je n’ai pas pu joindre ma base de données ou y écrire, rien n’a donc changé. Réessaie dans un instant ; si cela continue, dis à la personne qui gère ce bot que son disque est peut-être plein ou sa base verrouillée.
refused-unexpected = Une erreur s’est produite de mon côté et a été consignée. Ta partie est intacte ; réessaie.
refused-stopping = Je redémarre. Ta partie est sauvegardée, réessaie dans un instant.
refused-missing-permissions = Il me faut { $names } dans ce salon. Demande à un modérateur de me l’accorder.
refused-bad-target = L’objectif est un nombre de { $least } à { $most }, ou 0 pour une seule manche.
refused-bad-timer = Le temps par tour va de 30 secondes à 24 heures, par exemple `90`, `10m` ou `8h` ; 0 le désactive.
refused-bad-card = Je ne reconnais pas la carte « { $typed } ». Essaie `qh`, `10♣` ou `queen of hearts`.
refused-bad-suit = Je ne reconnais pas la couleur « { $typed } ». Essaie Cœur, Carreau, Trèfle ou Pique.
refused-which-table = Tu es à plusieurs tables. Utilise les boutons de ta main, ou cette commande dans le salon de la table.
refused-no-hints = Les conseils sont désactivés à cette table.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Jouer au Huit américain
command-start = Ouvrir une table ici, ou défier un bot en MP
command-play = Jouer une carte
command-draw = Piocher
command-pass = Passer, faute de pouvoir jouer ou piocher
command-last-card = Annoncer ta dernière carte
command-hand = Voir ta main en privé
command-hint = Demander un conseil
command-table = Ramener la table en bas du salon
command-rules = Voir les règles de cette table
command-pause = Mettre en pause
command-resume = Reprendre une partie en pause ou mise de côté
command-leave = Quitter la table
command-remove = Exclure un joueur, en modérateur ou par vote
command-end = Arrêter la partie
command-settings = Choisir comment voir et recevoir ta main
command-help = Comment jouer, points, astuces et questions
option-preset = Des règles toutes prêtes
option-target = 25 à 1000 points, ou 0 pour une seule manche
option-timer = 30s à 24h, ou 0 sans limite
option-computer = Ajouter un bot
option-hints = Autoriser les conseils
option-deal = Nombre de cartes distribuées
option-drawing = Combien piocher faute de coup
option-forced-play = Obliger à jouer quand on le peut
option-empty-stock = Que faire quand la pioche est vide
option-eights = L’effet des Huit
option-queens = L’effet des Dames
option-aces = L’effet des As
option-twos = L’effet des Deux
option-last-card = Pénalité si on oublie de dire « Carte ! »
option-teams = Deux contre deux
option-card = Ex. : qh, 10♣ ou queen of hearts
option-suit = La couleur à demander avec un Huit
option-then = La seconde carte, après un Deux
option-player = Quel joueur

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

## The league's commands

command-leaderboard = Voir le classement du serveur
command-stats = Voir le bilan et la cote d’un joueur
command-history = Voir les parties passées, par manche
command-forget-me = Effacer toutes tes données
command-league = Gérer la ligue (Gérer le serveur)
command-league-new-season = Clore la saison et annoncer son podium
command-league-monthly = Lancer une saison chaque mois
command-league-rules = Choisir les règles valables en ligue
command-league-void = Retirer une partie du classement
command-league-restore = Rétablir une partie annulée
command-league-recount = Recalculer le classement
command-league-export = Exporter classement et résultats en CSV
command-league-log = Voir qui a changé quoi
option-sort = Critère de tri
option-season = Numéro d’une saison passée
option-match = Numéro de la partie dans l’historique
option-enabled = Oui ou non
option-allowed = Les règles qui comptent

## Shared by the league's screens

league-previous = Précédent
league-next = Suivant
league-back = Retour
league-cancel = Annuler
league-kept = Rien n’a été modifié.
league-page = page { $page } sur { $pages }
league-recounting = Le classement est en cours de recalcul à partir des résultats.
figure-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
figure-rounds = { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
figure-matches = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
figure-rate = { $percent } %

## The leaderboard

board-season = Saison { $season }
board-all-time = Toutes saisons
board-practice = Entraînement
board-choose = Choisis une saison
board-find-me = Me trouver
board-you = { $name } (toi)
board-ends = Se termine { $when }
board-unrated = Sans effet sur la cote
board-players = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
board-empty = Pas encore de résultats. Ouvre une table avec `/eights start` : chaque manche entre humains compte.
board-empty-practice = Pas encore de résultats. Les manches avec un bot sont gardées ici, à part de la ligue.
board-legend = Manches et parties gagnées · ★ cote
board-legend-practice = Manches et parties gagnées
board-provisional = ? signale un chiffre provisoire
board-not-on = Tu n’es pas dans ce classement
sort-points = Par points
sort-rounds = Par manches gagnées
sort-matches = Par parties gagnées
sort-rate = Par taux de victoire
sort-rating = Par cote

## At a match's end: a place in the season, by points

moved-title = Cote et place dans la ligue
moved = n° { $before } → n° { $place }
moved-not = n° { $place }
moved-in = entre au n° { $place }

## Stats

stats-empty = Pas encore de résultats sur ce serveur. Ouvre une table avec `/eights start`.
stats-rating = Cote **{ $rating }**
stats-provisional = Provisoire pendant encore { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
stats-best-round = meilleure manche : { $count }
stats-rounds = Manches gagnées : { $won } sur { $played } ({ $percent } %)
stats-matches = Parties gagnées : { $won } sur { $played }
stats-round-streak = Manches d’affilée : { $now } en cours, record à { $best }
stats-match-streak = Parties d’affilée : { $now } en cours, record à { $best }
stats-rivals = Face-à-face, en manches
stats-rival = **{ $ahead }–{ $behind }** contre { $name }
stats-chart = Courbe de la cote sur { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    } : de { $start } à { $now }, avec un minimum de { $low } et un maximum de { $high }.

## History

history-title = Parties récentes
history-empty = Pas encore de parties. Ouvre une table avec `/eights start`.
match-title = Partie { $match }
match-title-void = Partie { $match } (annulée)
match-round = Manche { $round }
match-open = Voir les scores d’une partie
match-moves = Voir une manche coup par coup
match-unfinished = Inachevée
match-called-off = Arrêtée
match-no-winner = Pas de vainqueur
match-blocked = bloquée
match-forfeit = forfait
match-left = { $player } (abandon)
match-void = Annuler la partie
match-restore = Rétablir

## Forgetting

forget-ask =
    ### Effacer toutes tes données ?
    Sur tous les serveurs, tu quittes tes tables et tu perds tes points, ta cote et tes paramètres. Les autres gardent leurs résultats, où ta place reste sans nom. Les messages déjà publiés restent. C’est irréversible.
forget-confirm = Tout effacer
forget-done = Tes données ont été effacées. Si tu rejoues, tu repars de zéro.

## For admins

season-ask =
    ### Clore la saison { $season } ?
    Son podium est annoncé dans ce salon et son classement est conservé. C’est irréversible.
season-confirm = Nouvelle saison
season-over = La saison { $season } est terminée
season-begun = La saison { $season } a commencé. Les points repartent de zéro et les cotes sont conservées.
season-unannounced = Je n’ai pas pu publier le podium dans ce salon, il n’est donc visible que par toi.
monthly-on = Une saison commence chaque mois ; la prochaine : { $when }. Les podiums sont annoncés dans ce salon.
monthly-off = Une saison dure désormais jusqu’à ce qu’un admin en lance une autre.
league-any-rules = Toutes les règles
league-restricted = Désormais, seules les parties lancées en mode { $preset } comptent pour la ligue. Les autres sont des entraînements.
league-unrestricted = Désormais, les parties comptent pour la ligue quelles que soient leurs règles.
league-voided = La partie { $match } est annulée. Le classement et les cotes sont recalculés sans elle.
league-restored = La partie { $match } est rétablie. Le classement et les cotes sont recalculés avec elle.
log-title = Journal de la ligue
log-empty = Rien n’a encore été modifié.
log-new-season = Saison { $subject } lancée
log-monthly-on = Saisons mensuelles activées
log-monthly-off = Saisons mensuelles désactivées
log-rules = Ligue limitée au mode { $subject }
log-any-rules = Ligue ouverte à toutes les règles
log-void = Partie { $subject } annulée
log-restore = Partie { $subject } rétablie
log-recount = Classement recalculé
refused-no-season = Cette saison n’existe pas. Ce serveur en est à la saison { $latest }.
refused-no-match = Ce serveur n’a pas de partie { $match }. `/eights history` donne leurs numéros.
refused-no-round = Cette manche n’a pas été terminée.
refused-season-empty = Personne n’a encore joué dans la saison { $season }, elle peut donc continuer.
refused-season-over = La saison { $season } est déjà terminée.
refused-already-void = La partie { $match } est déjà annulée.
refused-not-void = La partie { $match } n’est pas annulée.
