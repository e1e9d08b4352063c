## Failures. $site is lichess or chess.com

sites-not-found = Su { $site } non c’è nessun giocatore «{ $name }». Controlla come è scritto; anche un account chiuso non si può scaricare.
sites-nothing-there = Su { $site } non c’è nulla a quell’indirizzo.
sites-gone = { $site } dice che queste partite non esistono più, quindi non verranno richieste di nuovo.
sites-paused = { $site } ha ricevuto troppe richieste. Aspetta un minuto, poi riprova.
sites-still-paused = { $seconds ->
    [one] { $site } ha chiesto di aspettare un minuto. Riprova tra un secondo.
   *[other] { $site } ha chiesto di aspettare un minuto. Riprova tra { $seconds } secondi.
}
sites-needs-token = lichess richiede un token personale. Inseriscilo in «Altre opzioni», nella scheda Errori di Allena.
sites-bad-token = lichess non accetta il tuo token. Correggilo o cancellalo in «Altre opzioni», nella scheda Errori di Allena.
sites-refused = { $site } ha rifiutato la richiesta. Riprova più tardi.
sites-server-fault = In questo momento { $site } ha un problema. Riprova più tardi.
sites-garbled = { $site } ha risposto con qualcosa che non sono partite. Riprova più tardi.
sites-cut = La connessione a { $site } si è interrotta. Riprova per avere il resto.
sites-stalled = { $site } ha smesso di rispondere. Riprova per avere il resto.
sites-offline = Sei offline, quindi { $site } non è raggiungibile. Riprova quando torna la connessione.
sites-unreachable = { $site } non è raggiungibile. Forse sei offline, o qualcosa lo blocca.
sites-busy = Un’altra scheda del browser sta scaricando da { $site }. Riprova quando ha finito.
sites-not-stored = Non è stato possibile salvare in questo browser le partite di { $site }. Verranno scaricate di nuovo la prossima volta.

## Links

sites-link-note = Questo link non contiene mosse: caricandolo, vengono scaricate da lichess.
sites-link-fetching = Scaricamento da lichess
sites-chesscom-link = chess.com non permette ad altri siti di scaricare una partita dal suo link. Copia il PGN dal pulsante Condividi della partita e incollalo, oppure scarica le tue partite per nome nella scheda Errori di Allena.
sites-no-such-game = Su lichess non c’è nessuna partita a questo link.
sites-no-such-study = Su lichess non c’è nessuno studio pubblico a questo link. Per uno privato serve il tuo token, in «Altre opzioni» nella scheda Errori di Allena.
sites-link-variant = Questa è una partita di { $variant }. Cubemate gioca solo a scacchi e a Chess960.
# $cause is one or two whole sentences.
sites-study-in-part = { $count ->
    [one] È arrivato solo il primo capitolo dello studio. { $cause }
   *[other] Sono arrivati solo i primi { $count } capitoli dello studio. { $cause }
}

## The form

sites-name-at = Nome su { $site }
sites-fetch = Scarica le mie partite
sites-fetch-new = Scarica le nuove partite
sites-fetch-theirs = Scarica le sue partite
sites-fetch-older = Scarica { $count } partite precedenti
sites-what-is-sent = Basta un nome. Viene inviato al suo sito quando premi il pulsante, e non serve la password.
sites-no-name = Inserisci prima un nome su lichess o chess.com.
sites-bad-name = «{ $text }» non è un nome su { $site }. Inserisci il nome utente o incolla l’indirizzo del profilo.
sites-more-options = Altre opzioni
sites-how-many = Quante da ogni sito
sites-latest = Le ultime { $count }
sites-token = Token di lichess (facoltativo)
sites-token-note = Serve solo se lichess lo richiede, o per uno studio privato. Resta in questo browser, non entra nei backup e viene inviato solo a lichess.
sites-make-token = Crea un token
sites-opponent = Partite di un avversario
sites-opponent-text = Preparati contro qualcuno: le sue ultime partite diventano una raccolta a parte, separata dalle tue.
sites-compare = Confronta con il mio repertorio
sites-open-collection = Apri sulla scacchiera

## Progress and results

sites-fetching = Scaricamento delle partite
sites-so-far = { $count ->
    [one] { $site }: finora una partita…
   *[other] { $site }: finora { $count } partite…
}
sites-asking = Richiesta a { $site }…
sites-new-games = { $count ->
    [one] Una nuova partita da { $site }.
   *[other] { $count } nuove partite da { $site }.
}
sites-no-new-games = Nessuna nuova partita su { $site }.
sites-no-games = «{ $name }» non ha ancora giocato partite su { $site }.
sites-no-older-games = Non ce ne sono di precedenti.
sites-stopped = { $count ->
    [one] Fermato, con una nuova partita da { $site }.
   *[other] Fermato, con { $count } nuove partite da { $site }.
}
sites-left-out-variants = { $count ->
    [one] Una partita è stata esclusa, perché Cubemate non gioca la sua variante: { $variants }.
   *[other] { $count } partite sono state escluse, perché Cubemate non gioca le loro varianti: { $variants }.
}
sites-left-out-without-moves = { $count ->
    [one] Una partita è stata esclusa, perché è arrivata senza le mosse.
   *[other] { $count } partite sono state escluse, perché sono arrivate senza le mosse.
}
sites-left-out-months = { $count ->
    [one] Le partite di un mese sono state escluse, perché chess.com non le ha più o le tiene altrove.
   *[other] Le partite di { $count } mesi sono state escluse, perché chess.com non le ha più o le tiene altrove.
}
