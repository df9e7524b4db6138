### Brazilian Portuguese, model-translated from the English.

refused-admin-only = Isso exige a permissão **Gerenciar servidor**.
refused-server-only = Isso só funciona em um servidor.
refused-unknown-button = Não reconheço esse botão. `/eights hand` ou `/eights table` traz botões novos.
refused-flood = Foram mais de { $count } toques e comandos em { $seconds } segundos. Espere um pouco e tente de novo.
refused-database = Não consegui acessar meu banco de dados ou gravar nele, então nada mudou. Tente de novo daqui a pouco; se continuar, avise quem cuida deste bot que o disco pode estar cheio ou o banco de dados bloqueado.
refused-unexpected = Algo deu errado do meu lado e foi registrado. Sua partida está a salvo; tente de novo.
refused-stopping = Estou reiniciando. Sua partida está salva; tente de novo daqui a pouco.
refused-missing-permissions = Preciso de { $names } neste canal. Peça a um moderador para liberar.
refused-not-invited = Este servidor tem meus comandos, mas eu não estou nele, então não posso publicar uma mesa. Alguém com **Gerenciar servidor** pode [me convidar](<{ $link }>).
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Jogue Oito Maluco
