## The page and its tabs

training-tabs = Che cosa allenare
training-tab-today = Oggi
training-tab-mistakes = Errori
training-tab-repertoire = Repertorio
training-tab-puzzles = Problemi
training-tab-endings = Finali
training-progress-not-whole = Una parte dei tuoi progressi non è leggibile, quindi qui potrebbero mancare delle schede.
training-repeat-due = Ripassa ({ $count })
training-in-bin = Si trova nel cestino dell’Archivio, che conserva le cose per { $days } giorni.
training-percent = { $value }%
training-position-count =
    { $count ->
        [one] { $count } posizione
       *[other] { $count } posizioni
    }
training-first-listed = L’elenco si ferma a { $count }.

## Today

training-next-due =
    { $days ->
        [1] Le prossime schede sono da ripassare domani.
       *[other] Le prossime schede sono da ripassare tra { $days } giorni.
    }
training-due-today =
    { $count ->
        [one] { $count } scheda da ripassare oggi
       *[other] { $count } schede da ripassare oggi
    }
training-due-list = Schede da ripassare oggi
training-train-due = Ripassa
training-kind-mistake = Errore
training-kind-puzzle = Problema
training-forget = Togli dal ripasso
training-about-mistakes = Trova la mossa migliore dove hai sbagliato nelle tue partite.
training-about-repertoire = Gioca le tue aperture contro risposte sempre diverse, una linea intera alla volta.
training-about-puzzles = Guadagna materiale o dai matto, nei nostri problemi o in quelli che importi.
training-go-to-mistakes = Rivedi le tue partite
training-go-to-repertoire = Scegli un’apertura
training-go-to-puzzles = Scegli i problemi
training-due = Da ripassare
training-learning = In studio
training-known = Imparate
training-train-new-mistakes =
    { $count ->
        [one] Allena { $count } nuovo errore
       *[other] Allena { $count } nuovi errori
    }
training-progress = Progressi
training-streak = Di fila
training-day-count =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
training-recent-cards = Schede in due settimane
training-right-at-once = Giuste al primo colpo
training-legend-right = Giuste
training-legend-missed = Sbagliate
training-known-note = Una scheda conta come imparata quando può aspettare { $days } giorni.
training-chart = Schede svolte nelle ultime due settimane e schede da ripassare nella prossima
training-chart-day = Giuste: { $right }; sbagliate: { $missed }; da ripassare: { $due }
training-chart-start = Due settimane fa
training-chart-end = Tra 7 giorni

## Choosing games, a repertoire or puzzles

training-add-repertoire = Aggiungi un repertorio
training-import-puzzles = Importa problemi
training-your-side = Il tuo colore
training-i-play-white = Gioco col Bianco
training-i-play-black = Gioco col Nero
training-open-file = Apri un file
training-use-file = Usa «{ $name }»
training-from-library = Dall’Archivio
training-paste-puzzles = Oppure incollali
training-paste-pgn = Oppure incolla il PGN
training-use-text = Usa questo testo
training-still-reading = È in corso un’altra lettura. Aspetta che finisca, oppure fermala, e poi riprova.
training-side-from-games =
    { $side ->
        [white] Questo repertorio è per il Bianco, perché le sue partite hanno il Bianco in basso.
       *[black] Questo repertorio è per il Nero, perché le sue partite hanno il Nero in basso.
    }

## Mistakes

training-loading-games = Caricamento delle tue partite
training-you-are = Tu sei
training-player =
    { $count ->
        [one] { $name } ({ $count } partita)
       *[other] { $name } ({ $count } partite)
    }
training-both-sides = Entrambi i colori di ogni partita
training-review-games =
    { $count ->
        [one] Rivedi { $count } partita
       *[other] Rivedi { $count } partite
    }
training-reviewing = Revisione in corso
training-reviewed = Partite riviste: { $done } su { $count }
training-reviewed-without-new = Partite riviste: { $done } su { $count }, senza nuovi errori
training-review-finished = La revisione è finita.
training-colour = Colore
training-games = Partite
training-score = Punti
training-accuracy = Precisione
training-openings = Aperture più giocate
training-opening-as =
    { $side ->
        [white] { $name }, col Bianco
       *[black] { $name }, col Nero
    }
training-no-opening-as =
    { $side ->
        [white] Apertura senza nome, col Bianco
       *[black] Apertura senza nome, col Nero
    }
training-phase-opening = Apertura
training-phase-middlegame = Mediogioco
training-phase-endgame = Finale
training-game-accuracy = Precisione { $accuracy }
training-blunder-count =
    { $count ->
        [one] { $count } errore grave
       *[other] { $count } errori gravi
    }
training-retry = Riprova ({ $count })
training-repertoire-ended = Il tuo repertorio è finito prima di { $played }
training-you-left = Hai deviato dal repertorio con { $played }, invece di { $expected }
training-opponent-left = L’avversario ha deviato dal tuo repertorio con { $played }

## Repertoires

training-repertoire-invitation = Impara le tue aperture
training-try-example = Prova un esempio
training-about-example = Questo è un esempio. Lascia il posto al primo repertorio che aggiungi, a meno che tu non lo faccia tuo cambiandone le mosse.
training-your-repertoires = I tuoi repertori
training-add = Aggiungi
training-edit = Modifica
training-repertoire-for =
    { $side ->
        [white] { $name }, per il Bianco
       *[black] { $name }, per il Nero
    }
training-remove-repertoire = Smetti di allenare questo repertorio
training-removed-repertoire = Allenamento di { $name }
training-repertoire-replaced = Prende il posto del precedente «{ $name }», che resta nell’Archivio.
training-positions = Posizioni
training-new = Nuove
training-loading-repertoire = Caricamento del repertorio
training-drill-due = Ripassa ({ $count })
training-see-departures = Guarda dove le tue partite ne escono
training-slip-count =
    { $count ->
        [one] Una variante contiene un errore e viene allenata solo fino a quel punto.
       *[other] { $count } varianti contengono un errore e vengono allenate solo fino a quel punto.
    }
training-slips = Errori nelle varianti
training-slip = Partita { $game }, { $error }.
training-slip-in-comment = Partita { $game }, nel commento a { $played }: impossibile leggere «{ $text }».
training-drill-section = Esercitazione
training-starting-position = Posizione iniziale
training-every-start = Tutte
training-usual-start = Standard
training-other-start = Posizione { $number }, alla mossa { $at }
training-branch = Ramo: scegli le mosse per restringerlo
training-branch-start = Inizio
training-depth = Profondità
training-whole-depth = Fino alla fine di ogni linea
training-first-moves = Le prime { $count } mosse
training-drill-everything = Allena tutto
training-drill-branch = Allena questo ramo

## The example repertoire

training-example-name = Esempio: la Partita italiana
training-example-e4 = Occupa il centro e libera la donna e l’alfiere.
training-example-alapin = Prepara d4, per riprendere di pedone.
training-example-advance = Guadagna spazio.
training-example-chain = Sostiene la base della catena.
training-example-knight = Sviluppa e attacca e5.
training-example-bishop = Punta su f7, difesa solo dal re.
training-example-d3 = Difende e4.
training-example-c3 = Prepara d4.

## Puzzles

training-shipped-set = I problemi di Cubemate
training-deleted-set = Problemi eliminati
training-pasted-set = Problemi incollati
training-about-shipped = Vengono da partite che il nostro motore ha giocato contro sé stesso. I punteggi sono una nostra stima di quelli che darebbe lichess.
training-loading-puzzles = Caricamento dei problemi
training-set-unread = Impossibile leggere questi problemi.
training-set = Set
training-rating = Punteggio
training-any-rating = Qualsiasi
training-rating-under = Sotto { $rating }
training-rating-over = Da { $rating } in su
training-theme-field = Tema
training-any-theme = Qualsiasi
training-solve = Risolvi
training-puzzle-count =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemi
    }
training-theme =
    { $theme ->
        [advancedPawn] Pedone avanzato
        [advantage] Vantaggio
        [anastasiaMate] Matto di Anastasia
        [arabianMate] Matto arabo
        [attackingF2F7] Attacco su f2 o f7
        [attraction] Adescamento
        [backRankMate] Matto del corridoio
        [bishopEndgame] Finale di alfieri
        [bodenMate] Matto di Boden
        [capturingDefender] Eliminazione del difensore
        [castling] Arrocco
        [clearance] Sgombero
        [crushing] Vantaggio decisivo
        [defensiveMove] Mossa difensiva
        [deflection] Deviazione
        [discoveredAttack] Attacco di scoperta
        [discoveredCheck] Scacco di scoperta
        [doubleBishopMate] Matto dei due alfieri
        [doubleCheck] Scacco doppio
        [dovetailMate] Matto a coda di rondine
        [enPassant] En passant
        [endgame] Finale
        [equality] Parità
        [exposedKing] Re esposto
        [fork] Forchetta
        [hangingPiece] Pezzo in presa
        [hookMate] Matto dell’uncino
        [interference] Interferenza
        [intermezzo] Mossa intermedia
        [killBoxMate] Matto della scatola
        [kingsideAttack] Attacco sull’ala di re
        [knightEndgame] Finale di cavalli
        [long] Lungo
        [master] Partita di un maestro
        [masterVsMaster] Partita tra maestri
        [mate] Matto
        [middlegame] Mediogioco
        [oneMove] Una mossa
        [opening] Apertura
        [pawnEndgame] Finale di pedoni
        [pin] Inchiodatura
        [promotion] Promozione
        [queenEndgame] Finale di donne
        [queenRookEndgame] Finale di donne e torri
        [queensideAttack] Attacco sull’ala di donna
        [quietMove] Mossa tranquilla
        [rookEndgame] Finale di torri
        [sacrifice] Sacrificio
        [short] Breve
        [skewer] Infilata
        [smotheredMate] Matto affogato
        [superGM] Partita di un super GM
        [trappedPiece] Pezzo intrappolato
        [underPromotion] Sottopromozione
        [veryLong] Molto lungo
        [vukovicMate] Matto di Vuković
        [winsExchange] Guadagno della qualità
        [winsMaterial] Guadagno di materiale
        [xRayAttack] Attacco a raggi X
        [zugzwang] Zugzwang
       *[other] { $name }
    }
training-theme-mate-in = Matto in { $moves }

## Importing puzzles

training-reading-puzzles = Lettura dei problemi
training-no-puzzle-read = Nessun problema è leggibile.
training-no-puzzle = Non contiene nessun problema.
training-not-text = Il file non è di testo. Se è compresso, prima estrailo.
training-file-unread = Impossibile leggere il file. Sceglilo di nuovo.
training-imported =
    { $count ->
        [one] Importato { $count } problema.
       *[other] Importati { $count } problemi.
    }
training-already-imported = Hai già questi problemi, con il nome «{ $name }».
training-unread-count =
    { $count ->
        [one] { $count } problema non è leggibile
       *[other] { $count } problemi non sono leggibili
    }
training-unread-list = Errori nel file
training-dismiss = Chiudi
training-line-no-fen-tag = Riga { $line }: questa partita non ha il tag FEN, quindi non è un problema.
training-line-bad-rating = Riga { $line }: il punteggio «{ $text }» non è un numero tra 100 e 4999.
training-line-bad-position = Riga { $line }: impossibile leggere la posizione: { $cause }.
training-line-bad-moves = Riga { $line }: { $cause }.
training-line-unreadable = Riga { $line }: impossibile leggere questo problema.
training-line-illegal-move = Riga { $line }: lì «{ $text }» non è una mossa legale.
training-line-not-a-move = Riga { $line }: «{ $text }» non è una mossa.
training-line-pass = Riga { $line }: la soluzione contiene una mossa nulla.
training-line-no-solution = Riga { $line }: la posizione non ha una soluzione.
training-line-no-operation = Riga { $line }: il record non ha la soluzione, cioè bm o pv.
training-line-only-mistakes = Riga { $line }: le mosse sono segnate come errori e non ne è indicata una migliore.
training-line-no-position = Riga { $line }: la riga non ha una posizione.
training-line-extra-cells = Riga { $line }: la riga ha più celle dell’intestazione; metti le mosse in una sola cella.
training-line-wrong-mover = Riga { $line }: le mosse devono iniziare con quella dell’avversario e finire con quella di chi risolve, a meno che la colonna non si chiami Solution.

## A session

training-card-mistake = { $played } in { $game }
training-card-position = Posizione del repertorio
training-card-puzzle = Problema { $name }
training-cards-left =
    { $count ->
        [one] Ne resta { $count }
       *[other] Ne restano { $count }
    }
training-session-score = Giuste: { $right } su { $count }
training-session-over = È tutto
training-no-puzzle-left = Con questa scelta non restano problemi nuovi
training-choose-other-puzzles = Scegli un altro punteggio, tema o set.
training-nothing-answered = Non hai dato nessuna risposta.
training-session-result = Giuste al primo colpo: { $right } su { $count }. Ogni scheda torna in Oggi quando è da ripassare.
training-end-session = Termina la sessione
training-flip = Gira la scacchiera
training-notes = Note
training-show-move = Soluzione
training-skip = Salta
training-your-move = La tua mossa
training-type-a-move = Scrivi una mossa
training-open-in-game = Apri nella partita
training-analyse = Analizza
training-rated = Punteggio { $rating }
training-rated-by-estimate = Punteggio { $rating } (nostra stima)

## What a drill says

training-ask-mistake =
    { $side ->
        [white] In partita: { $played }. Trova una mossa migliore per il Bianco.
       *[black] In partita: { $played }. Trova una mossa migliore per il Nero.
    }
training-ask-puzzle =
    { $side ->
        [white] Trova la mossa migliore per il Bianco.
       *[black] Trova la mossa migliore per il Nero.
    }
training-ask-line =
    { $side ->
        [white] Gioca la tua mossa per il Bianco.
       *[black] Gioca la tua mossa per il Nero.
    }
training-ask-other-line =
    { $side ->
        [white] Questa linea segue l’altra tua mossa, { $played }. Continua per il Bianco.
       *[black] Questa linea segue l’altra tua mossa, { $played }. Continua per il Nero.
    }
training-reply =
    { $side ->
        [white] Il Bianco gioca { $played }
       *[black] Il Nero gioca { $played }
    }
training-move-the-piece =
    { $piece ->
        [white-king] Muovi il re bianco da { $square }.
        [white-queen] Muovi la donna bianca da { $square }.
        [white-rook] Muovi la torre bianca da { $square }.
        [white-bishop] Muovi l’alfiere bianco da { $square }.
        [white-knight] Muovi il cavallo bianco da { $square }.
        [white-pawn] Muovi il pedone bianco da { $square }.
        [black-king] Muovi il re nero da { $square }.
        [black-queen] Muovi la donna nera da { $square }.
        [black-rook] Muovi la torre nera da { $square }.
        [black-bishop] Muovi l’alfiere nero da { $square }.
        [black-knight] Muovi il cavallo nero da { $square }.
       *[black-pawn] Muovi il pedone nero da { $square }.
    }
training-judging = Esamino la tua mossa…
training-right = { $played } è giusta.
training-shown = La mossa giusta è { $played }.
training-go-on = Continua.
training-line-ends = La linea finisce qui.
training-puzzle-solved = Il problema è risolto.
training-as-good = { $played } è giusta: vale all’incirca quanto { $best }.
training-still-winning = { $played } mantiene un grande vantaggio, ma non è la soluzione.
training-not-in-repertoire = { $played } non è nel tuo repertorio. Prova un’altra mossa.
training-mistyped = Quella mossa non si può giocare: { $cause }.
training-refused = { $refusal }.
training-no-verdict = Impossibile giudicare la mossa. Giocala di nuovo.
