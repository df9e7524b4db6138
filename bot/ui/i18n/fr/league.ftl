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
