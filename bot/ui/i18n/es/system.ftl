### Spanish, model-translated from the English.

refused-admin-only = Para eso hace falta el permiso **Gestionar servidor**.
refused-server-only = Eso solo funciona en un servidor.
refused-unknown-button = No reconozco ese botón. `/eights hand` o `/eights table` te dan botones nuevos.
refused-flood = Son más de { $count } pulsaciones y comandos en { $seconds } segundos. Espera un momento y vuelve a intentarlo.
refused-database = No pude acceder a mi base de datos o escribir en ella, así que nada cambió. Reintenta en un momento; si sigue pasando, avisa a quien administra este bot de que su disco puede estar lleno o su base de datos bloqueada.
refused-unexpected = Algo falló de mi lado y quedó registrado. Tu partida está a salvo; vuelve a intentarlo.
refused-stopping = Me estoy reiniciando. Tu partida está guardada; reintenta en un momento.
refused-missing-permissions = Necesito { $names } en este canal. Pídeselo a un moderador.
refused-not-invited = Este servidor tiene mis comandos, pero yo no estoy en él, así que no puedo publicar una mesa. Alguien con **Gestionar servidor** puede [invitarme](<{ $link }>).
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Juega al Ocho Loco
