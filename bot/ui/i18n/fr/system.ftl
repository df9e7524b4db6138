### French, model-translated from the English.

refused-admin-only = Il faut pour cela la permission **Gérer le serveur**.
refused-server-only = Cela ne marche que sur un serveur.
refused-unknown-button = Je ne reconnais pas ce bouton. `/eights hand` ou `/eights table` t’en donne de nouveaux.
refused-flood = Cela fait plus de { $count } clics et commandes en { $seconds } secondes. Attends un instant, puis réessaie.
refused-database = Je n’ai pas pu joindre ma base de données ou y écrire, rien n’a donc changé. Réessaie dans un instant ; si cela continue, dis à la personne qui gère ce bot que son disque est peut-être plein ou sa base verrouillée.
refused-unexpected = Une erreur s’est produite de mon côté et a été consignée. Ta partie est intacte ; réessaie.
refused-stopping = Je redémarre. Ta partie est sauvegardée, réessaie dans un instant.
refused-missing-permissions = Il me faut { $names } dans ce salon. Demande à un modérateur de me l’accorder.
refused-not-invited = Ce serveur a mes commandes, mais je n’y suis pas : je ne peux donc pas publier de table. Une personne ayant **Gérer le serveur** peut [m’inviter](<{ $link }>).
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Jouer au Huit américain
