### French, model-translated from the English.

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
league-standings = Classement
league-kept = Rien n’a été modifié.
league-page = page { $page } sur { $pages }
league-recounting = Le classement est en cours de recalcul à partir des résultats.
league-recounted = Le recalcul est terminé. Le classement, les cotes et les face-à-face sont à jour.
figure-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
figure-rounds = { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
figure-rounds-won = { $played ->
        [one] a gagné { $won } sur { $played } manche
       *[other] a gagné { $won } sur { $played } manches
    }
figure-matches-won = { $played ->
        [one] a gagné { $won } sur { $played } partie
       *[other] a gagné { $won } sur { $played } parties
    }
figure-rate = gagne { $percent } % des manches
figure-rating = cote { $rating }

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
board-provisional = Provisoire
board-provisional-why = Moins de { $count } manches jouées
board-not-on = Tu n’es pas dans ce classement
sort-points = Par points
sort-rounds = Par manches gagnées
sort-matches = Par parties gagnées
sort-rate = Par taux de victoire
sort-rating = Par cote

## At a match's end: a place in the season, by points

moved-title = Cote et place dans la ligue
moved-provisional = Une cote est provisoire pendant ses { $count } premières manches.
moved = n° { $before } → n° { $place }
moved-not = n° { $place }
moved-in = entre au n° { $place }

## Stats

stats-newcomer = { $name } n’a pas encore joué sur ce serveur. `/eights start` ouvre une table.
stats-nothing-counted = Rien de ce que { $name } a joué sur ce serveur ne compte pour l’instant. `/eights start` ouvre une table.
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
# Drawn in a font that has only ASCII.
chart-rating = Cote
chart-rounds = Nombre de manches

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
match-not-counted = non comptée
match-teams = Équipes : { $one } contre { $other }
match-seasons = Sur les saisons { $first }–{ $last }
match-left = { $player } (abandon)
match-void = Annuler la partie
match-restore = Rétablir

## Forgetting

forget-ask =
    ### Effacer toutes tes données ?
    Sur tous les serveurs, tu quittes tes tables et tu perds tes points, ta cote et tes paramètres. Tes résultats et tes places restent, sans nom, pour que ceux des autres ne changent pas. D’anciens messages peuvent encore montrer ton nom. C’est irréversible.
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
void-ask =
    ### Annuler la partie { $match } ?
    Le classement et les cotes sont recalculés sans elle. Tu pourras la rétablir plus tard.
restore-ask =
    ### Rétablir la partie { $match } ?
    Le classement et les cotes sont recalculés avec elle.
void-champion = Cela change qui a gagné la saison { $season }.
match-voided-in-play = { $players } Un admin a annulé votre partie { $match }. Vous pouvez continuer, mais elle ne compte pas.
match-restored-in-play = { $players } Un admin a rétabli votre partie { $match }. Elle compte à nouveau en entier.
league-exporting = Les fichiers arrivent ici dès qu’ils sont prêts.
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
refused-season-empty = La saison { $season } n’a encore aucun résultat qui compte, elle peut donc continuer.
refused-season-over = La saison { $season } est déjà terminée.
refused-already-void = La partie { $match } est déjà annulée.
refused-not-void = La partie { $match } n’est pas annulée.

## The league in public

command-league-standings = Tenir un classement en direct dans ce salon
command-league-role = Donner un rôle à qui gagne la saison
league-share = Partager
league-shared = Partagé dans ce salon.
league-shared-by = Partagé par { $name }
stats-share-rivals = Partager le face-à-face
stats-titles = { $count ->
        [one] Titre de la saison { $seasons }
       *[other] **{ $count } titres** : saisons { $seasons }
    }
stats-nights = { $count ->
        [one] { $count } soirée cartes gagnée
       *[other] { $count } soirées cartes gagnées
    }
fame-title = Palmarès
fame-nobody = Personne ne s’est qualifié pour le titre.
fame-podium = Voir le podium d’une saison
podium-picture = Le podium de la saison { $season }. Les noms suivent.
live-note = En direct : mis à jour au plus une fois par minute
live-on = Le classement est désormais tenu en direct dans ce salon. Épingle le message pour le retrouver.
live-off = Le classement en direct est désactivé.
champion-role-name = Champion de Crazy Eights
champion-role-on = { $role } revient à qui a gagné la dernière saison, et change de mains à chaque nouvelle. Tu peux le renommer.
champion-role-off = Le rôle de champion est désactivé, et retiré à qui je l’avais donné.
log-live-on = Classement en direct placé dans { $subject }
log-live-off = Classement en direct désactivé
log-role-on = Rôle de champion activé
log-role-off = Rôle de champion désactivé
refused-cannot-share = Tu ne peux pas écrire dans ce salon, donc tu ne peux rien y partager.
refused-standings-elsewhere = Utilise `/eights leaderboard` sur ce serveur pour voir son classement.
refused-role-not-allowed = Pour le rôle de champion, il me faut **Gérer les rôles**. [Accorde-le](<{ $link }>), puis réessaie.
refused-role-not-made = Discord a refusé de créer le rôle. Le serveur en a peut-être déjà 250, ou exige l’A2F de mon propriétaire.
refused-role-too-high = { $role } est au-dessus de mon rôle le plus haut, je ne peux donc pas le donner. Descends-le dans les paramètres du serveur.

## A fair league

command-league-decide = Choisir ce qui décide d’une saison
command-league-hints = Permettre ou interdire les conseils en ligue
command-league-exclude = Exclure quelqu’un de la ligue
command-league-readmit = Réadmettre quelqu’un dans la ligue
command-league-void-player = Annuler toutes les parties de quelqu’un
command-league-restore-player = Rétablir les parties annulées de quelqu’un
option-decided-by = Le chiffre qui décide
option-minimum-rounds = Manches requises dans la saison, pour la cote ou le taux (20)
decided-by-points = Se décide aux points
decided-by-rating = { $count ->
        [one] Se décide à la cote, dès { $count } manche
       *[other] Se décide à la cote, dès { $count } manches
    }
decided-by-rate = { $count ->
        [one] Se décide au taux de victoire, dès { $count } manche
       *[other] Se décide au taux de victoire, dès { $count } manches
    }
league-decided = **{ $rule }**, à partir de cette saison. Les précédentes gardent leurs champions.
league-hints-off = Dès la prochaine partie, il n’y a plus de conseils en ligue, quel que soit le choix de l’hôte.
league-hints-on = Les hôtes peuvent activer les conseils en ligue.
league-excluded = { $name } ne figure plus aux classements de la ligue et ne peut gagner aucun titre. Jouer reste possible, mais une partie contre des exclus seulement est un entraînement. `/eights-admin readmit` annule cela.
league-readmitted = { $name } est de retour dans la ligue, avec son bilan.
stats-excluded = Hors de la ligue de ce serveur, sur décision d’un admin
void-champion-maybe = Cela peut changer qui a gagné la saison { $season }.
void-player-ask = Annuler toutes les parties de { $name } (**{ $count }**), pour tous leurs joueurs ? D’anciens champions peuvent changer. `/eights-admin restore-player` annule cela.
restore-player-ask = Rétablir les parties de { $name } annulées ensemble (**{ $count }**) ? D’anciens champions peuvent changer.
void-player-confirm = Tout annuler
restore-player-confirm = Tout rétablir
void-player-done = Parties annulées : { $count }
restore-player-done = Parties rétablies : { $count }
log-decider = Saisons modifiées : { $subject }
log-hints-off = Conseils interdits
log-hints-on = Conseils permis
log-exclude = Exclusion de { $subject }
log-readmit = Réadmission de { $subject }
log-void-player = Toutes les parties de { $subject } annulées
log-restore-player = Parties de { $subject } rétablies
refused-already-excluded = { $name } est déjà hors de la ligue.
refused-not-excluded = { $name } n’est pas hors de la ligue.
refused-nothing-to-void = Cette personne n’a ici aucune partie qui compte encore.
refused-nothing-to-restore = Les parties de cette personne n’ont pas été annulées ensemble. `/eights-admin restore` en rétablit une seule.
refused-no-such-rules = Ce serveur n’a pas de règles nommées { $name }. Choisis dans la liste.

## A round's end, in history

match-final-hands = Mains finales
match-sum = La manche vaut { $sum }
match-scoring-lowest-wins = Le score le plus bas gagne
match-scoring-countdown = Les scores sont des niveaux, et 0 gagne
refused-moves-gone = Les coups de cette manche ne sont plus conservés.

## Stats and history in a DM

solo-title = Toi contre l’ordinateur
solo-empty = Tu n’as pas encore fini de manche contre l’ordinateur. `/eights start` en distribue une.
solo-against = Contre { $name }
solo-best-round = Meilleure manche : { $count }
solo-next = Tu enchaînes les victoires contre { $beaten }. Essaie **{ $next }**, avec `/eights start`.
solo-kept = L’entraînement sur les serveurs est inclus. Une partie reste { $matches } jours dans `/eights history`, et ce bilan { $record } jours après ta dernière partie.
refused-no-solo-match = Tu n’as pas de partie { $match }. `/eights history` donne leurs numéros.
