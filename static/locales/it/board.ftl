## The page

board-link-mend = Correggi
board-link-forget = Scarta il testo non letto
board-coming-hidden = Le prossime mosse sono nascoste. Indovina la successiva o vai avanti.
board-went-another-way = La partita è andata diversamente.
board-play-computer = Sfida il computer
board-see-example = Vedi un esempio
board-begin = Muovi un pezzo per iniziare, oppure
board-new-game = Nuova partita
board-set-up = Posizione
board-hide-moves = Nascondi mosse
board-mute = Muto
board-flip = Gira
board-tab-games = Partite
board-tab-explorer = Esploratore
board-tab-annotate = Annota
board-tab-review = Revisione
board-tab-tags = Tag
board-tab-share = Condividi

## The squares

board-squares = Scacchiera
board-square-empty = { $square }, vuota
board-square-empty-destination = { $square }, vuota, puoi muovere qui
board-square = { $square }, { $piece }
board-square-destination = { $square }, { $piece }, puoi muovere qui
board-promote-to = Promuovi a

## The players, and the buttons of a game

board-captured-nothing = Pezzi catturati: nessuno
board-captured = Pezzi catturati: { $pieces }
board-computer-failed = Il computer non è riuscito a calcolare la mossa
board-computer-weighs-draw = Il computer valuta la tua proposta
board-undo-replaced = Partita sostituita. Annulla
board-undo-deleted = Mosse eliminate. Annulla
board-undo-result = Risultato rimosso. Annulla
board-rematch = Rivincita
board-tools = Strumenti
board-claim-draw = Chiedi patta
board-offer-draw = Offri patta
board-agree-draw = Concorda patta
board-take-back = Ritira
board-resign = Abbandona
board-start-clock = Avvia tempo
board-pause-clock = Ferma tempo
board-back-to-game = Torna alla partita
board-play-on = Continua da qui
board-promote-variation = Promuovi
board-make-main-line = Rendi principale
board-moves = Mosse

## A new game

board-opponent = Avversario
board-opponent-friend = Un amico
board-opponent-computer = Il computer
board-you-play = Il tuo colore
board-side-random = A caso
board-start-from = Parti da
board-start-standard = Standard
board-chess960 = Scacchi960
board-start-current = Questa posizione
board-time = Tempo
board-no-clock = Senza orologio
board-clock = Orologio
board-minutes = Minuti a testa
board-increment = Secondi in più a mossa
board-automatic-claims = Patta automatica dopo cinquanta mosse o triplice ripetizione
board-start-game = Inizia la partita
board-player-you = Tu
board-player-computer = Computer, livello { $level }
board-start-finished = In questa posizione la partita è finita. Torna indietro o scegli un altro inizio.
board-minutes-invalid = I minuti vanno da 0,25 a 180. Per mezzo minuto scrivi 0,5 o 0:30.
board-increment-invalid = I secondi in più sono un numero intero da 0 a 180.

## The example game. Its texts go into PGN, so they hold no braces or straight quotes.

board-example-event = Partita dell’Opera
board-example-site = Parigi
board-example-winner = Paul Morphy
board-example-opponents = Duca Carlo e conte Isouard
board-example-introduction = Scorri le mosse con le frecce, o muovi un pezzo per provare un’altra linea.
board-example-wins-pawn = guadagna un pedone.
board-example-double-attack = Sono attaccati sia b7 sia f7.
board-example-pins = Entrambi i cavalli sono inchiodati.

## Annotations and tags

board-pen-green = Disegna in verde
board-pen-red = Disegna in rosso
board-pen-blue = Disegna in blu
board-pen-yellow = Disegna in giallo
board-clear-shapes = Cancella frecce e cerchi
board-delete-from-here = Elimina da questa mossa in poi
board-more-glyphs = Altri simboli
board-comment-before = Commento prima di { $played }
board-comment-on = Commento a { $played }
board-comment-on-start = Commento alla posizione iniziale
board-glyph-sentence = { $meaning }.
board-tag-event = Evento
board-tag-site = Luogo
board-tag-date = Data
board-tag-round = Turno
board-tag-result = Risultato
board-no-result = Ancora nessuno
board-add-tag = Nuovo tag
board-add-tag-example = Nome, come ECO

## Analysis and review

board-graph = Grafico della valutazione
board-analysis = Analisi
board-analysis-over = Partita finita
board-analysis-thinking = Calcolo…
board-analysis-stopped = Interrotta
board-lines = Linee
board-lines-shown = Linee mostrate
board-evaluation = Valutazione: { $score }
board-no-evaluation = Valutazione: non ancora disponibile
board-depth = Prof. { $depth }
board-review-again = Rivedi di nuovo
board-review-game = Rivedi la partita
board-review-about = Il computer segna le mosse deboli, aggiunge linee migliori e valuta i due giocatori.
board-review-needs-moves = Gioca o importa una partita, e il computer ne cercherà gli errori.
board-review-progress = Revisione in corso: { $percent }%
board-accuracy =
    { $side ->
        [white] Precisione del Bianco { $accuracy }
       *[black] Precisione del Nero { $accuracy }
    }
board-inaccuracies =
    { $count ->
        [one] { $count } imprecisione
       *[other] { $count } imprecisioni
    }
board-mistakes =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
board-blunders =
    { $count ->
        [one] { $count } errore grave
       *[other] { $count } errori gravi
    }
board-review-write = Aggiungi alla partita
board-review-failed = Il computer non è riuscito a rivedere la partita.
board-review-offer = Dove si è decisa la partita?
board-remark-inaccuracy = Imprecisione.
board-remark-mistake = Errore.
board-remark-blunder = Errore grave.
board-remark-only-move = Ben trovata: l’unica mossa buona.
board-remark-better = La mossa migliore era { $better }.
board-line-played = Giocata
board-line-better = Meglio
board-line-tried = La tua
board-graph-start = Inizio

## Copying, saving and printing

board-copy-text = Testo
board-save-all = Tutte le partite
board-print = Stampa
board-back-to-board = Torna alla scacchiera
board-diagram = Diagramma: { $fen }

## Setting up a position

board-editor-title = Imposta una posizione
board-starting-position = Posizione iniziale
board-clear-board = Svuota
board-use-position = Usa questa posizione
board-move-pieces = Sposta i pezzi
board-move-tool = Sposta
board-remove-pieces = Togli i pezzi
board-editor-hint = Scegli un pezzo e tocca le case, oppure trascina i pezzi dentro e fuori dalla scacchiera.
board-side-to-move = Tratto
board-white-to-move = Muove il Bianco
board-black-to-move = Muove il Nero
board-castling = Arrocco
board-en-passant = En passant
board-no-en-passant = Nessuna
board-place-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] Metti un pedone bianco
                [knight] Metti un cavallo bianco
                [bishop] Metti un alfiere bianco
                [rook] Metti una torre bianca
                [queen] Metti una donna bianca
               *[king] Metti un re bianco
            }
       *[black]
            { $role ->
                [pawn] Metti un pedone nero
                [knight] Metti un cavallo nero
                [bishop] Metti un alfiere nero
                [rook] Metti una torre nera
                [queen] Metti una donna nera
               *[king] Metti un re nero
            }
    }
board-castling-right =
    { $side ->
        [white] Bianco { $notation }
       *[black] Nero { $notation }
    }
board-fen-malformed = Il FEN non è corretto: { $reason }.
board-position-impossible = Questa posizione è impossibile: { $reason }.

## Links

board-link-bad-position = Nella posizione del link, { $reason }.
board-link-bad-moves = Nelle mosse del link, { $reason }.

## The command line. The commands themselves are English in every language.

board-command = Mossa o comando
board-command-placeholder = Scrivi una mossa, o help
board-command-help = Scrivi una mossa o un comando:
board-command-help-play = gioca una mossa, in qualsiasi notazione
board-command-help-show = mostra dove può andare
board-command-help-move = muovilo
board-command-help-start = inizia una partita
board-command-help-end = termina la partita
board-command-help-resign = abbandona la partita
board-command-help-help = mostra questo elenco
board-command-started = Nuova partita.
board-command-needs-square = Indica una casa, come in move g1 o move g1 f3.
board-command-which-piece = A quale pezzo promuovi? 1 donna, 2 torre, 3 alfiere, 4 cavallo
board-command-unreadable = Non è né una mossa né un comando. Scrivi help per l’elenco.
board-command-empty-square = Non c’è nessun pezzo in { $square }.
board-command-other-side =
    { $side ->
        [white]
            { $role ->
                [pawn] Il pedone in { $square } è del Bianco, e tocca al Nero.
                [knight] Il cavallo in { $square } è del Bianco, e tocca al Nero.
                [bishop] L’alfiere in { $square } è del Bianco, e tocca al Nero.
                [rook] La torre in { $square } è del Bianco, e tocca al Nero.
                [queen] La donna in { $square } è del Bianco, e tocca al Nero.
               *[king] Il re in { $square } è del Bianco, e tocca al Nero.
            }
       *[black]
            { $role ->
                [pawn] Il pedone in { $square } è del Nero, e tocca al Bianco.
                [knight] Il cavallo in { $square } è del Nero, e tocca al Bianco.
                [bishop] L’alfiere in { $square } è del Nero, e tocca al Bianco.
                [rook] La torre in { $square } è del Nero, e tocca al Bianco.
                [queen] La donna in { $square } è del Nero, e tocca al Bianco.
               *[king] Il re in { $square } è del Nero, e tocca al Bianco.
            }
    }
board-command-destinations =
    { $role ->
        [pawn] Il pedone in { $square } può andare in:
        [knight] Il cavallo in { $square } può andare in:
        [bishop] L’alfiere in { $square } può andare in:
        [rook] La torre in { $square } può andare in:
        [queen] La donna in { $square } può andare in:
       *[king] Il re in { $square } può andare in:
    }
board-command-pinned =
    { $role ->
        [pawn] Il pedone in { $square } non può muovere: è inchiodato sul re.
        [knight] Il cavallo in { $square } non può muovere: è inchiodato sul re.
        [bishop] L’alfiere in { $square } non può muovere: è inchiodato sul re.
        [rook] La torre in { $square } non può muovere: è inchiodata sul re.
        [queen] La donna in { $square } non può muovere: è inchiodata sul re.
       *[king] Il re in { $square } non può muovere: è inchiodato sul re.
    }
board-command-in-check =
    { $role ->
        [pawn] Il pedone in { $square } non può parare lo scacco.
        [knight] Il cavallo in { $square } non può parare lo scacco.
        [bishop] L’alfiere in { $square } non può parare lo scacco.
        [rook] La torre in { $square } non può parare lo scacco.
        [queen] La donna in { $square } non può parare lo scacco.
       *[king] Il re in { $square } non può parare lo scacco.
    }
board-command-stuck =
    { $role ->
        [pawn] Il pedone in { $square } non può muovere.
        [knight] Il cavallo in { $square } non può muovere.
        [bishop] L’alfiere in { $square } non può muovere.
        [rook] La torre in { $square } non può muovere.
        [queen] La donna in { $square } non può muovere.
       *[king] Il re in { $square } non può muovere.
    }
board-command-ambiguous = Mossa ambigua: { $reason }.
board-command-illegal = Mossa illegale: { $reason }.
board-command-check = { $played } Scacco!
board-command-checkmate = { $played } Scacco matto!
board-command-stalemate = { $played } Stallo.
board-kind-ordinary = normale
board-kind-capture = cattura
board-kind-castling = arrocco
board-kind-en-passant = en passant
board-kind-promotion = promozione
board-kind-promotion-capture = promozione, cattura

## How the game stands

board-lock-over = La partita è finita
board-lock-paused = L’orologio è fermo. Avvialo per continuare
board-lock-computer = Tocca al computer
board-refusal-closed = Ora non si può muovere
board-refusal-pass = Non si può passare il turno
board-refusal-take-back = Non c’è nessuna mossa da ritirare
board-refusal-draw = Il computer rifiuta la patta
board-draw = Patta
board-draw-agreed = Patta d’accordo
board-draw-on-time = Patta: tempo scaduto, ma il matto è impossibile
board-draw-on-resignation = Patta: abbandono, ma il matto è impossibile
board-stopped = Partita conclusa senza risultato
board-paused = L’orologio è fermo
board-side-line = Una variante: il computer risponde solo nella partita
board-earlier-position = Una posizione precedente: la partita è andata avanti
board-computer-thinking = Il computer sta pensando
board-your-move = Tocca a te
board-check = Scacco
board-claim-threefold = Triplice ripetizione: si può chiedere la patta
board-claim-fifty-moves = Cinquanta mosse: si può chiedere la patta
board-two-sentences = { $first }. { $second }
board-refusal-turn =
    { $side ->
        [white] Tocca al Bianco
       *[black] Tocca al Nero
    }
board-refusal-your-side =
    { $side ->
        [white] Giochi con il Bianco
       *[black] Giochi con il Nero
    }
board-refusal-illegal = Mossa illegale: { $reason }
board-refusal-edit = Nessuna modifica: { $reason }
board-wins =
    { $side ->
        [white] Vince il Bianco
       *[black] Vince il Nero
    }
board-wins-by-resignation =
    { $side ->
        [white] Il Bianco vince per abbandono
       *[black] Il Nero vince per abbandono
    }
board-wins-on-time =
    { $side ->
        [white] Il Bianco vince per tempo
       *[black] Il Nero vince per tempo
    }
board-wins-by-checkmate =
    { $side ->
        [white] Matto: vince il Bianco
       *[black] Matto: vince il Nero
    }

## A game’s title in the Library

board-title =
    { $count ->
        [one] { $players }, { $count } mossa
       *[other] { $players }, { $count } mosse
    }
board-title-with-details = { board-title }: { $details }
board-title-pieces =
    { $side ->
        [white] { $pieces } pezzi, muove il Bianco
       *[black] { $pieces } pezzi, muove il Nero
    }
board-title-armies = { $white } contro { $black }

## For screen readers. $piece is board-spoken-piece; $taken and $new are bare names, such as “rook”.

board-spoken-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] Pedone bianco
                [knight] Cavallo bianco
                [bishop] Alfiere bianco
                [rook] Torre bianca
                [queen] Donna bianca
               *[king] Re bianco
            }
       *[black]
            { $role ->
                [pawn] Pedone nero
                [knight] Cavallo nero
                [bishop] Alfiere nero
                [rook] Torre nera
                [queen] Donna nera
               *[king] Re nero
            }
    }
board-spoken-pass =
    { $side ->
        [white] Il Bianco passa
       *[black] Il Nero passa
    }
board-spoken-castling-kingside =
    { $side ->
        [white] Il Bianco arrocca corto
       *[black] Il Nero arrocca corto
    }
board-spoken-castling-queenside =
    { $side ->
        [white] Il Bianco arrocca lungo
       *[black] Il Nero arrocca lungo
    }
board-spoken-move = { $piece } da { $from } a { $to }
board-spoken-capture = { $piece } da { $from } cattura { $taken } in { $to }
board-spoken-en-passant = { $piece } da { $from } cattura en passant in { $to }
board-spoken-promotion = { $piece } da { $from } a { $to }, promuove a { $new }
board-spoken-capture-promotion = { $piece } da { $from } cattura { $taken } in { $to }, promuove a { $new }
board-spoken-selected = Selezione: { $piece } in { $square }. Mosse: { $moves }
board-spoken-selected-stuck = Selezione: { $piece } in { $square }. Mosse: nessuna
