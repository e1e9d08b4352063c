## The daily session

session-daily = La sessione di oggi
session-about-first = Comincia con qualche minuto di problemi, che si adattano al tuo livello mentre li risolvi. Ciò che sbagli torna poco prima che tu lo dimentichi.
session-about = Alterna le schede da ripassare, i nuovi errori delle tue partite e problemi del tuo livello.
session-weak-motifs = I tuoi punti deboli escono più spesso: { $motifs }.
session-new-mistakes = Errori nuovi
session-length = Durata della sessione
session-minutes = { $minutes } min
session-start = Inizia
session-invitation = I tuoi errori sono quelli che insegnano di più. Indica il tuo nome su lichess o chess.com, ed entreranno nella sessione.
session-fetch-games = Porta qui le mie partite

## A session that was left

session-daily-paused = La sessione di oggi è in pausa
session-unfinished = Hai lasciato una sessione a metà
session-time-left = Tempo rimasto
session-share = { $right } su { $count }
session-resume = Riprendi
session-finish = Concludi

## During a session

session-preparing = Preparazione della sessione
session-pause = Metti in pausa la sessione
session-time-spent = Tempo trascorso
session-minutes-left = Ancora { $minutes } min
session-paused = In pausa, ancora { $minutes } min
session-last-exercise = Ultimo esercizio
session-solution = Soluzione
session-wrong = { $played } non è la soluzione.
session-misses = { $played } si lascia sfuggire una mossa più forte.
session-as-in-game = È la mossa della partita.
session-not-the-puzzles = Anche { $played } è buona, ma il problema ne chiede un’altra.
session-in-the-game = In partita: { $reason }

## A new line, which is shown before it is asked

session-new-line = Questa linea è nuova.
session-copy-move = Questa linea è nuova. Segui la freccia: { $played }.
session-not-the-line = Quella è un’altra mossa.
session-line-shown = La linea è questa. Ora giocala a memoria.
session-make-move = Giocala
session-ask-at-once = Chiedi subito
session-play-it = Prova a memoria

## The summary

session-daily-over = La sessione di oggi è finita
session-time = Tempo
session-went-well = È andato bene
session-to-practise = Da allenare
session-topic-mistakes = Errori delle tue partite
session-topic-puzzles = Problemi
session-no-puzzles = Non è stato possibile caricare i problemi, quindi questa sessione non ne aveva. Controlla la connessione e iniziane un’altra.
session-practise = Problemi: { $motif }
session-more = Altri { $minutes } minuti

## The puzzle rating

session-my-level = Il mio livello
session-rating = Punteggio nei problemi
session-rating-provisional = Punteggio nei problemi (provvisorio)
session-puzzles-tried = Problemi con punteggio tentati
session-library-tries =
    { $count ->
        [one] { $count } risultato di un problema
       *[other] { $count } risultati di problemi
    }
