## Letters

chess-piece-letters = RDTACP
chess-letters = Lettere
chess-letters-title = Lettere dei pezzi
chess-letters-language = Italiane: { $example }
chess-letters-figurines = Figurine: { $example }
chess-letters-english = Inglesi: { $example }
chess-letters-about = Le mosse si leggono, si scrivono e si stampano così. File, link e mosse copiate hanno sempre le lettere standard.
chess-r-is-king-as-typed = Nelle lettere che hai usato per ultime, R è il re e T la torre.
chess-r-is-king-as-shown = Qui R può essere il re o, all’inglese, la torre. K è sempre il re e T la torre.

## Pieces, as bare names within lists and spoken moves

chess-role-pawn = pedone
chess-role-knight = cavallo
chess-role-bishop = alfiere
chess-role-rook = torre
chess-role-queen = donna
chess-role-king = re
chess-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] pedone bianco
                [knight] cavallo bianco
                [bishop] alfiere bianco
                [rook] torre bianca
                [queen] donna bianca
               *[king] re bianco
            }
       *[black]
            { $role ->
                [pawn] pedone nero
                [knight] cavallo nero
                [bishop] alfiere nero
                [rook] torre nera
                [queen] donna nera
               *[king] re nero
            }
    }

## Why a move is refused. Each is a clause that follows a colon, with no full stop.

chess-illegal-pass-in-check = chi è sotto scacco non può passare
chess-illegal-after-stalemate = la partita è finita per stallo
chess-illegal-after-checkmate = la partita è finita per scacco matto
chess-illegal-bad-promotion = un pedone si promuove a donna, torre, alfiere o cavallo
chess-illegal-early-promotion = si promuove solo un pedone che arriva all’ultima traversa
chess-illegal-king-leap = il re muove di una casa alla volta; l’arrocco è O-O oppure O-O-O
chess-illegal-same-square = il pezzo è già lì
chess-illegal-still-in-check = il re resterebbe sotto scacco
chess-illegal-nothing-to-capture = un pedone muove in diagonale solo per catturare
chess-illegal-en-passant-into-check = la presa en passant lascerebbe il re sotto scacco
chess-illegal-en-passant-too-late = la presa en passant è permessa solo subito dopo la spinta di due case
chess-illegal-king-moved = il re ha già mosso
chess-illegal-rook-gone = la torre ha già mosso o è stata catturata
chess-illegal-rook-moved = la torre ha già mosso
chess-illegal-king-or-rook-moved = il re o la torre ha già mosso
chess-illegal-castling-in-check = non si può arroccare sotto scacco
chess-illegal-empty = non c’è nessun pezzo in { $square }
chess-illegal-turn =
    { $side ->
        [white] tocca al Bianco
       *[black] tocca al Nero
    }
chess-illegal-no-such-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] il Bianco non ha un pedone così
                [knight] il Bianco non ha un cavallo così
                [bishop] il Bianco non ha un alfiere così
                [rook] il Bianco non ha una torre così
                [queen] il Bianco non ha una donna così
               *[king] il Bianco non ha un re così
            }
       *[black]
            { $role ->
                [pawn] il Nero non ha un pedone così
                [knight] il Nero non ha un cavallo così
                [bishop] il Nero non ha un alfiere così
                [rook] il Nero non ha una torre così
                [queen] il Nero non ha una donna così
               *[king] il Nero non ha un re così
            }
    }
chess-illegal-none-reaches =
    { $role ->
        [pawn] nessun pedone può raggiungere { $square }
        [knight] nessun cavallo può raggiungere { $square }
        [bishop] nessun alfiere può raggiungere { $square }
        [rook] nessuna torre può raggiungere { $square }
        [queen] nessuna donna può raggiungere { $square }
       *[king] nessun re può raggiungere { $square }
    }
chess-illegal-none-captures =
    { $role ->
        [pawn] nessun pedone può fare quella cattura
        [knight] nessun cavallo può fare quella cattura
        [bishop] nessun alfiere può fare quella cattura
        [rook] nessuna torre può fare quella cattura
        [queen] nessuna donna può fare quella cattura
       *[king] nessun re può fare quella cattura
    }
chess-illegal-shape =
    { $role ->
        [pawn] il pedone avanza di una casa, o di due dalla casa di partenza
        [knight] il cavallo muove a L
        [bishop] l’alfiere muove in diagonale
        [rook] la torre muove lungo traverse e colonne
        [queen] la donna muove in linea retta
       *[king] il re muove di una casa alla volta
    }
chess-illegal-occupied =
    { $role ->
        [pawn] in { $square } c’è il pedone dello stesso colore
        [knight] in { $square } c’è il cavallo dello stesso colore
        [bishop] in { $square } c’è l’alfiere dello stesso colore
        [rook] in { $square } c’è la torre dello stesso colore
        [queen] in { $square } c’è la donna dello stesso colore
       *[king] in { $square } c’è il re dello stesso colore
    }
chess-illegal-blocked =
    { $role ->
        [pawn] il pedone in { $square } blocca la strada
        [knight] il cavallo in { $square } blocca la strada
        [bishop] l’alfiere in { $square } blocca la strada
        [rook] la torre in { $square } blocca la strada
        [queen] la donna in { $square } blocca la strada
       *[king] il re in { $square } blocca la strada
    }
chess-illegal-pinned =
    { $role ->
        [pawn] il pedone è inchiodato sul re
        [knight] il cavallo è inchiodato sul re
        [bishop] l’alfiere è inchiodato sul re
        [rook] la torre è inchiodata sul re
        [queen] la donna è inchiodata sul re
       *[king] il re è inchiodato sul re
    }
chess-illegal-king-attacked = in { $square } il re sarebbe sotto scacco
chess-illegal-crosses-attack = il re attraverserebbe una casa attaccata, { $square }
chess-move-unreadable = questo non si può leggere come mossa
chess-move-ambiguous = può voler dire { $moves }
chess-move-needs-promotion = il pedone va promosso; indica il pezzo, come in { $example }

## Why a game is left as it was. Clauses, as above.

chess-edit-illegal-move = qui questa mossa non è legale
chess-edit-no-such-node = quella mossa non è più nella partita
chess-edit-tag-name = il nome di un tag inizia con una lettera e contiene solo lettere, cifre e trattini bassi
chess-edit-derived-tag = questo tag dipende dalla posizione iniziale
chess-limit-file-bytes = il file supera il limite di { $most } MB
chess-limit-game-bytes = la partita supera il limite di { $most } MB
chess-limit-plies = la partita supera il limite di { $most } semimosse
chess-limit-nodes = la partita supera il limite di { $most } nodi (le mosse di tutte le varianti)
chess-limit-depth = la partita supera il limite di { $most } varianti annidate
chess-limit-tags = la partita supera il limite di { $most } tag

## Why a position is impossible. Clauses, as above.

chess-setup-no-king =
    { $side ->
        [white] il Bianco non ha il re
       *[black] il Nero non ha il re
    }
chess-setup-several-kings =
    { $side ->
        [white] il Bianco ha più di un re
       *[black] il Nero ha più di un re
    }
chess-setup-too-many-pawns =
    { $side ->
        [white] il Bianco ha più di otto pedoni
       *[black] il Nero ha più di otto pedoni
    }
chess-setup-too-many-pieces =
    { $side ->
        [white] il Bianco ha più di sedici pezzi
       *[black] il Nero ha più di sedici pezzi
    }
chess-setup-pawn-on-back-rank = c’è un pedone in { $square }, ma i pedoni non stanno mai sulla prima o sull’ultima traversa
chess-setup-kings-touch = i due re sono adiacenti
chess-setup-waiting-in-check =
    { $side ->
        [white] il Bianco è sotto scacco, ma tocca al Nero
       *[black] il Nero è sotto scacco, ma tocca al Bianco
    }
chess-setup-impossible-check = nessuna mossa può aver dato questi scacchi tutti insieme
chess-setup-castling = per arroccare con la torre in { $square }, torre e re devono essere nelle case di partenza
chess-setup-en-passant = l’en passant in { $square } è impossibile: nessun pedone può aver appena superato quella casa

## How a game stands by the rules

chess-status-checkmate = Scacco matto
chess-status-stalemate = Patta per stallo
chess-status-insufficient-material = Patta per materiale insufficiente
chess-status-seventy-five-moves = Patta per la regola delle settantacinque mosse
chess-status-fivefold = Patta per quintuplice ripetizione
chess-status-fifty-moves = Patta per la regola delle cinquanta mosse
chess-status-threefold = Patta per triplice ripetizione
chess-status-ongoing = In corso

## Copying and printing

chess-copied-pgn = PGN copiato.
chess-copied-fen = FEN copiato.
chess-copied-moves = Mosse copiate.
chess-copied-board = Scacchiera copiata.
chess-untitled-game = Partita di scacchi
chess-print-round = turno { $round }
chess-print-ratings = punteggi { $white } e { $black }
chess-print-annotator = note di { $name }
chess-print-result = { $score } ({ $verdict })
chess-diagram-after = Dopo { $played }
chess-diagram-in-variation = Variante, dopo { $played }
chess-diagram-to-move =
    { $side ->
        [white] Muove il Bianco
       *[black] Muove il Nero
    }

## Annotation glyphs

chess-glyph =
    { $code ->
        [1] Buona mossa
        [2] Errore
        [3] Mossa brillante
        [4] Errore grave
        [5] Mossa interessante
        [6] Mossa dubbia
        [7] Mossa unica
        [8] Unica mossa ragionevole
        [9] La mossa peggiore
        [10] Posizione pari
        [11] Posizione pari e tranquilla
        [12] Posizione pari e dinamica
        [13] Posizione poco chiara
        [14] Il Bianco sta leggermente meglio
        [15] Il Nero sta leggermente meglio
        [16] Il Bianco sta meglio
        [17] Il Nero sta meglio
        [18] Il Bianco ha un vantaggio decisivo
        [19] Il Nero ha un vantaggio decisivo
        [20] Il Bianco ha un vantaggio schiacciante
        [21] Il Nero ha un vantaggio schiacciante
        [22] Il Bianco è in zugzwang
        [23] Il Nero è in zugzwang
        [24] Il Bianco ha un po’ più di spazio
        [25] Il Nero ha un po’ più di spazio
        [26] Il Bianco ha più spazio
        [27] Il Nero ha più spazio
        [28] Il Bianco ha molto più spazio
        [29] Il Nero ha molto più spazio
        [30] Il Bianco ha un lieve vantaggio di sviluppo
        [31] Il Nero ha un lieve vantaggio di sviluppo
        [32] Il Bianco ha un vantaggio di sviluppo
        [33] Il Nero ha un vantaggio di sviluppo
        [34] Il Bianco ha un vantaggio di sviluppo decisivo
        [35] Il Nero ha un vantaggio di sviluppo decisivo
        [36] Il Bianco ha l’iniziativa
        [37] Il Nero ha l’iniziativa
        [38] Il Bianco ha un’iniziativa duratura
        [39] Il Nero ha un’iniziativa duratura
        [40] Il Bianco ha l’attacco
        [41] Il Nero ha l’attacco
        [42] Il Bianco non ha compenso sufficiente per il materiale
        [43] Il Nero non ha compenso sufficiente per il materiale
        [44] Il Bianco ha compenso
        [45] Il Nero ha compenso
        [46] Il Bianco ha un compenso più che sufficiente
        [47] Il Nero ha un compenso più che sufficiente
        [48] Il Bianco controlla un po’ meglio il centro
        [49] Il Nero controlla un po’ meglio il centro
        [50] Il Bianco controlla meglio il centro
        [51] Il Nero controlla meglio il centro
        [52] Il Bianco domina il centro
        [53] Il Nero domina il centro
        [54] Il Bianco controlla un po’ meglio l’ala di re
        [55] Il Nero controlla un po’ meglio l’ala di re
        [56] Il Bianco controlla meglio l’ala di re
        [57] Il Nero controlla meglio l’ala di re
        [58] Il Bianco domina l’ala di re
        [59] Il Nero domina l’ala di re
        [60] Il Bianco controlla un po’ meglio l’ala di donna
        [61] Il Nero controlla un po’ meglio l’ala di donna
        [62] Il Bianco controlla meglio l’ala di donna
        [63] Il Nero controlla meglio l’ala di donna
        [64] Il Bianco domina l’ala di donna
        [65] Il Nero domina l’ala di donna
        [66] Il Bianco ha la prima traversa debole
        [67] Il Nero ha la prima traversa debole
        [68] Il Bianco ha la prima traversa ben difesa
        [69] Il Nero ha la prima traversa ben difesa
        [70] Il Bianco ha il re mal protetto
        [71] Il Nero ha il re mal protetto
        [72] Il Bianco ha il re ben protetto
        [73] Il Nero ha il re ben protetto
        [74] Il Bianco ha il re mal piazzato
        [75] Il Nero ha il re mal piazzato
        [76] Il Bianco ha il re ben piazzato
        [77] Il Nero ha il re ben piazzato
        [78] Il Bianco ha una struttura pedonale molto debole
        [79] Il Nero ha una struttura pedonale molto debole
        [80] Il Bianco ha una struttura pedonale debole
        [81] Il Nero ha una struttura pedonale debole
        [82] Il Bianco ha una struttura pedonale solida
        [83] Il Nero ha una struttura pedonale solida
        [84] Il Bianco ha una struttura pedonale molto solida
        [85] Il Nero ha una struttura pedonale molto solida
        [86] Il Bianco ha un cavallo mal piazzato
        [87] Il Nero ha un cavallo mal piazzato
        [88] Il Bianco ha un cavallo ben piazzato
        [89] Il Nero ha un cavallo ben piazzato
        [90] Il Bianco ha un alfiere mal piazzato
        [91] Il Nero ha un alfiere mal piazzato
        [92] Il Bianco ha un alfiere ben piazzato
        [93] Il Nero ha un alfiere ben piazzato
        [94] Il Bianco ha una torre mal piazzata
        [95] Il Nero ha una torre mal piazzata
        [96] Il Bianco ha una torre ben piazzata
        [97] Il Nero ha una torre ben piazzata
        [98] Il Bianco ha la donna mal piazzata
        [99] Il Nero ha la donna mal piazzata
        [100] Il Bianco ha la donna ben piazzata
        [101] Il Nero ha la donna ben piazzata
        [102] Il Bianco ha i pezzi mal coordinati
        [103] Il Nero ha i pezzi mal coordinati
        [104] Il Bianco ha i pezzi ben coordinati
        [105] Il Nero ha i pezzi ben coordinati
        [106] Il Bianco ha giocato molto male l’apertura
        [107] Il Nero ha giocato molto male l’apertura
        [108] Il Bianco ha giocato male l’apertura
        [109] Il Nero ha giocato male l’apertura
        [110] Il Bianco ha giocato bene l’apertura
        [111] Il Nero ha giocato bene l’apertura
        [112] Il Bianco ha giocato molto bene l’apertura
        [113] Il Nero ha giocato molto bene l’apertura
        [114] Il Bianco ha giocato molto male il mediogioco
        [115] Il Nero ha giocato molto male il mediogioco
        [116] Il Bianco ha giocato male il mediogioco
        [117] Il Nero ha giocato male il mediogioco
        [118] Il Bianco ha giocato bene il mediogioco
        [119] Il Nero ha giocato bene il mediogioco
        [120] Il Bianco ha giocato molto bene il mediogioco
        [121] Il Nero ha giocato molto bene il mediogioco
        [122] Il Bianco ha giocato molto male il finale
        [123] Il Nero ha giocato molto male il finale
        [124] Il Bianco ha giocato male il finale
        [125] Il Nero ha giocato male il finale
        [126] Il Bianco ha giocato bene il finale
        [127] Il Nero ha giocato bene il finale
        [128] Il Bianco ha giocato molto bene il finale
        [129] Il Nero ha giocato molto bene il finale
        [130] Il Bianco ha un po’ di controgioco
        [131] Il Nero ha un po’ di controgioco
        [132] Il Bianco ha controgioco
        [133] Il Nero ha controgioco
        [134] Il Bianco ha un controgioco decisivo
        [135] Il Nero ha un controgioco decisivo
        [136] Il Bianco ha poco tempo
        [137] Il Nero ha poco tempo
        [138] Il Bianco è in zeitnot
        [139] Il Nero è in zeitnot
        [140] Con l’idea
        [141] Diretta contro
        [142] È meglio
        [143] È peggio
        [144] Una mossa altrettanto buona
        [145] Nota del redattore
        [146] Novità
       *[201] Diagramma
    }
