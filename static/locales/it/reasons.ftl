reasons-cause-mate = Scacco matto
reasons-cause-back-rank = Matto del corridoio
reasons-cause-hanging = Pezzo in presa
reasons-cause-fork = Forchetta
reasons-cause-pin = Inchiodatura
reasons-cause-skewer = Infilata
reasons-cause-discovery = Attacco di scoperta
reasons-cause-trapped = Pezzo intrappolato
reasons-cause-promotion = Promozione
reasons-cause-exchange = Cambio sfavorevole
reasons-cause-material = Materiale
reasons-cause-stalemate = Stallo
reasons-cause-perpetual = Scacco perpetuo
reasons-cause-king = Sicurezza del re
reasons-cause-passed-pawn = Pedone passato
reasons-cause-pawn-ending = Finale di pedoni
reasons-cause-structure = Struttura pedonale
reasons-cause-activity = Attività dei pezzi
reasons-cause-queen-trade = Cambio delle donne

reasons-piece =
    { $role ->
        [king] il re
        [queen] la donna
        [rook] la torre
        [bishop] l’alfiere
        [knight] il cavallo
       *[pawn] il pedone
    }
reasons-piece-on =
    { $role ->
        [rook] la torre in { $square }
        [bishop] l’alfiere in { $square }
        [knight] il cavallo in { $square }
       *[pawn] il pedone in { $square }
    }
reasons-pieces =
    { $role ->
        [queen]
            { $count ->
                [one] la donna
                [2] due donne
               *[other] { $count } donne
            }
        [rook]
            { $count ->
                [one] una torre
                [2] due torri
               *[other] { $count } torri
            }
        [bishop]
            { $count ->
                [one] un alfiere
                [2] due alfieri
               *[other] { $count } alfieri
            }
        [knight]
            { $count ->
                [one] un cavallo
                [2] due cavalli
               *[other] { $count } cavalli
            }
       *[pawn]
            { $count ->
                [one] un pedone
                [2] due pedoni
               *[other] { $count } pedoni
            }
    }
reasons-trade = { $won } per { $given }
reasons-some-material = materiale
reasons-costs = Così si perde materiale: { $gain }.
reasons-gains = Così si guadagna materiale: { $gain }.

reasons-mate-in-one =
    { $voice ->
        [allows] { $played } permette il matto in una mossa con { $moves }.
        [ignores] { $played } ignora la minaccia di matto in una mossa con { $moves }.
        [misses] { $played } si lascia sfuggire il matto in una mossa con { $moves }.
       *[achieves] { $played } dà scacco matto.
    }
reasons-mate =
    { $voice ->
        [allows] { $played } permette un matto in { $count } mosse, a partire da { $moves }.
        [misses] { $played } si lascia sfuggire un matto in { $count } mosse, a partire da { $moves }.
       *[achieves] { $played } porta a un matto in { $count } mosse.
    }
reasons-forced-mate =
    { $voice ->
        [allows] { $played } permette un matto forzato, a partire da { $moves }.
        [misses] { $played } si lascia sfuggire un matto forzato, a partire da { $moves }.
       *[achieves] { $played } porta a un matto forzato.
    }
reasons-back-rank-in-one =
    { $voice ->
        [allows] { $played } permette il matto del corridoio con { $moves }.
        [ignores] { $played } ignora la minaccia di matto del corridoio con { $moves }.
        [misses] { $played } si lascia sfuggire il matto del corridoio con { $moves }.
       *[achieves] { $played } dà il matto del corridoio.
    }
reasons-back-rank =
    { $voice ->
        [allows] { $played } permette un matto del corridoio in { $count } mosse, a partire da { $moves }.
        [misses] { $played } si lascia sfuggire un matto del corridoio in { $count } mosse, a partire da { $moves }.
       *[achieves] { $played } porta a un matto del corridoio in { $count } mosse.
    }
reasons-hanging =
    { $voice ->
        [allows] { $played } lascia in presa { $piece }: segue { $moves }.
        [ignores] { $played } ignora la minaccia { $moves }, che cattura { $piece }.
        [misses] { $played } si lascia sfuggire { $moves }, che guadagna { $piece }.
       *[achieves] { $moves } guadagna { $piece }.
    }
reasons-put-in-reach = { $played } mette in presa { $piece }: segue { $moves }.
reasons-unguarded = { $played } lascia senza difesa sufficiente { $piece }: segue { $moves }.
reasons-fork =
    { $voice ->
        [allows] { $played } permette { $moves }, che attacca con una forchetta { $piece } e { $other }.
        [ignores] { $played } ignora la minaccia { $moves }, che attacca con una forchetta { $piece } e { $other }.
        [misses] { $played } si lascia sfuggire { $moves }, che attacca con una forchetta { $piece } e { $other }.
       *[achieves] { $moves } attacca con una forchetta { $piece } e { $other }.
    }
reasons-pin =
    { $voice ->
        [allows] { $played } permette { $moves }, che inchioda { $piece } (dietro c’è { $other }).
        [misses] { $played } si lascia sfuggire { $moves }, che inchioda { $piece } (dietro c’è { $other }).
       *[achieves] { $moves } inchioda { $piece } (dietro c’è { $other }).
    }
reasons-uses-pin =
    { $voice ->
        [allows] { $played } permette { $moves }, che sfrutta l’inchiodatura: { $piece } ha dietro { $other }.
        [misses] { $played } si lascia sfuggire { $moves }, che sfrutta l’inchiodatura: { $piece } ha dietro { $other }.
       *[achieves] { $moves } sfrutta l’inchiodatura: { $piece } ha dietro { $other }.
    }
reasons-skewer =
    { $voice ->
        [allows] { $played } permette { $moves }, che infila { $piece } e { $other }.
        [ignores] { $played } ignora la minaccia { $moves }, che infila { $piece } e { $other }.
        [misses] { $played } si lascia sfuggire { $moves }, che infila { $piece } e { $other }.
       *[achieves] { $moves } infila { $piece } e { $other }.
    }
reasons-discovered-check =
    { $voice ->
        [allows] { $played } permette { $moves }, che dà scacco di scoperta.
        [ignores] { $played } ignora la minaccia { $moves }, che dà scacco di scoperta.
        [misses] { $played } si lascia sfuggire { $moves }, che dà scacco di scoperta.
       *[achieves] { $moves } dà scacco di scoperta.
    }
reasons-discovery =
    { $voice ->
        [allows] { $played } permette { $moves }, che attacca di scoperta { $piece }.
        [ignores] { $played } ignora la minaccia { $moves }, che attacca di scoperta { $piece }.
        [misses] { $played } si lascia sfuggire { $moves }, che attacca di scoperta { $piece }.
       *[achieves] { $moves } attacca di scoperta { $piece }.
    }
reasons-trapped =
    { $voice ->
        [allows] { $played } permette { $moves }, che intrappola { $piece }.
        [ignores] { $played } ignora la minaccia { $moves }, che intrappola { $piece }.
        [misses] { $played } si lascia sfuggire { $moves }, che intrappola { $piece }.
       *[achieves] { $moves } intrappola { $piece }.
    }
reasons-promotion =
    { $voice ->
        [allows] { $played } permette { $moves }, che porta un pedone a promozione.
        [misses] { $played } si lascia sfuggire { $moves }, che porta un pedone a promozione.
       *[achieves] { $moves } porta un pedone a promozione.
    }
reasons-miscount = { $played } perde { $gain } nei cambi in { $square }.
reasons-recapture =
    { $voice ->
        [misses] { $played } si lascia sfuggire { $moves }, che riprende in { $square }.
       *[achieves] { $moves } riprende in { $square }.
    }
reasons-material =
    { $voice ->
        [allows] { $played } permette { $moves }, che guadagna { $gain }.
        [misses] { $played } si lascia sfuggire { $moves }, che guadagna { $gain }.
       *[achieves] { $moves } guadagna { $gain }.
    }
reasons-stalemate =
    { $voice ->
        [allows] { $played } porta allo stallo.
        [misses] { $played } si lascia sfuggire { $moves }, che salva la partita con lo stallo.
       *[achieves] { $moves } salva la partita con lo stallo.
    }
reasons-perpetual =
    { $voice ->
        [allows] { $played } permette { $moves }, che patta per scacco perpetuo.
        [misses] { $played } si lascia sfuggire { $moves }, che patta per scacco perpetuo.
       *[achieves] { $moves } patta per scacco perpetuo.
    }
reasons-stops-mate = { $played } para la minaccia di matto.
reasons-saves =
    { $voice ->
        [misses] { $played } si lascia sfuggire { $moves }, che para la minaccia contro { $piece }.
       *[achieves] { $moves } para la minaccia contro { $piece }.
    }
reasons-attacks =
    { $voice ->
        [allows] { $played } permette { $moves }, che attacca { $piece }.
        [misses] { $played } si lascia sfuggire { $moves }, che attacca { $piece }.
       *[achieves] { $moves } attacca { $piece }.
    }
reasons-threatens-mate =
    { $voice ->
        [allows] { $played } permette { $moves }, che minaccia il matto.
        [misses] { $played } si lascia sfuggire { $moves }, che minaccia il matto.
       *[achieves] { $moves } minaccia il matto.
    }
reasons-king-attack =
    { $voice ->
        [allows] { $played } permette { $moves }, che avvia un attacco al re.
        [misses] { $played } si lascia sfuggire { $moves }, che avvia un attacco al re.
       *[achieves] { $moves } avvia un attacco al re.
    }
reasons-shelter =
    { $voice ->
        [allows] { $played } lascia il re con meno pedoni a proteggerlo.
        [misses] { $played } si lascia sfuggire { $moves }, che smantella il riparo del re.
       *[achieves] { $moves } smantella il riparo del re.
    }
reasons-castling-lost =
    { $voice ->
        [allows] { $played } fa perdere l’arrocco.
        [misses] { $played } si lascia sfuggire { $moves }, che toglie l’arrocco al re avversario.
       *[achieves] { $moves } toglie l’arrocco al re avversario.
    }
reasons-castles =
    { $voice ->
        [misses] { $played } si lascia sfuggire { $moves }, che mette il re al sicuro.
       *[achieves] { $moves } mette il re al sicuro.
    }
reasons-new-passed-pawn =
    { $voice ->
        [allows] { $played } concede all’avversario un pedone passato in { $square }.
        [misses] { $played } si lascia sfuggire { $moves }, che crea un pedone passato in { $square }.
       *[achieves] { $moves } crea un pedone passato in { $square }.
    }
reasons-passed-pawn-runs =
    { $voice ->
        [allows] { $played } lascia correre il pedone passato in { $square }.
        [misses] { $played } si lascia sfuggire { $moves }, che fa correre il pedone passato in { $square }.
       *[achieves] { $moves } fa correre il pedone passato in { $square }.
    }
reasons-pawn-ending =
    { $voice ->
        [allows] { $played } porta a un finale di pedoni perso.
        [misses] { $played } si lascia sfuggire { $moves }, che porta a un finale di pedoni vinto.
       *[achieves] { $moves } porta a un finale di pedoni vinto.
    }
reasons-doubled-pawns =
    { $voice ->
        [allows] { $played } porta a pedoni doppiati e isolati sulla colonna { $file }.
        [misses] { $played } si lascia sfuggire { $moves }, che lascia all’avversario pedoni doppiati e isolati sulla colonna { $file }.
       *[achieves] { $moves } lascia all’avversario pedoni doppiati e isolati sulla colonna { $file }.
    }
reasons-outpost =
    { $voice ->
        [allows] { $played } permette { $moves }, che piazza un cavallo in { $square }, dove nessun pedone può scacciarlo.
        [misses] { $played } si lascia sfuggire { $moves }, che piazza un cavallo in { $square }, dove nessun pedone può scacciarlo.
       *[achieves] { $moves } piazza un cavallo in { $square }, dove nessun pedone può scacciarlo.
    }
reasons-seventh-rank =
    { $voice ->
        [allows] { $played } permette { $moves }, che porta una torre in settima.
        [misses] { $played } si lascia sfuggire { $moves }, che porta una torre in settima.
       *[achieves] { $moves } porta una torre in settima.
    }
reasons-queen-trade =
    { $voice ->
        [allows] { $played } permette { $moves }, che cambia le donne in vantaggio di materiale.
        [misses] { $played } si lascia sfuggire { $moves }, che cambia le donne in vantaggio di materiale.
       *[achieves] { $moves } cambia le donne in vantaggio di materiale.
    }
