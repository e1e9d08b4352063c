## Che cosa si sa della soluzione più breve

proof-optimal =
    { $count ->
        [one] { $count } mossa, il minimo possibile
       *[other] { $count } mosse, il minimo possibile
    }
proof-bound =
    { $count ->
        [one] { $count } mossa; nessuna sotto le { $least }
       *[other] { $count } mosse; nessuna sotto le { $least }
    }
proof-shortening = Ricerca di una più breve…
proof-keep = Tieni questa
proof-undone = Queste mosse annullano lo scramble.
proof-undone-with-slices = Queste mosse annullano lo scramble, strati interni compresi.
proof-in-stages = Risolvi per fasi
proof-face-turns = Solo facce esterne

## La dimostrazione

proof-label = Dimostrazione
proof-prove = Dimostra la più breve
proof-searching =
    { $count ->
        [one] Verifica di tutte le soluzioni di { $count } mossa
       *[other] Verifica di tutte le soluzioni di { $count } mosse
    }
proof-estimating = Stima del tempo rimanente…
proof-time-left = Tempo rimanente: circa { $likely }.
proof-time-left-at-most = Tempo rimanente: circa { $likely }, al massimo { $most }.
proof-duration =
    { $unit ->
        [second] { $count } s
        [minute] { $count } min
        [hour] { $count } h
       *[day] { $count } giorni
    }
proof-out-of-memory = La memoria non basta per una tabella. Chiudi altre schede o app e riprova.
proof-broke-off = La dimostrazione si è interrotta. Quanto dimostrato resta valido, e se riprovi riparte da lì.

## Tutte le soluzioni più brevi

proof-list-all = Elencale tutte
proof-all =
    { $count ->
        [one] L’unica soluzione di lunghezza { $moves }
       *[other] Tutte le { $count } soluzioni di lunghezza { $moves }
    }
proof-first-shown = Sono mostrate le prime { $count }. Copia le prende tutte.
proof-copy-all = Copia tutte le soluzioni
proof-all-copied = Soluzioni copiate.
proof-close-list = Chiudi l’elenco

## La tabella

proof-asks = Per dimostrarlo serve una tabella, creata una sola volta su questo dispositivo e conservata come cache. Puoi rimuoverla quando vuoi.
proof-table-size = Dimensione della tabella
proof-table-costs = Crearla richiede circa { $making }. Poi una dimostrazione tipica richiede { $proving } su un core.
proof-make = Crea la tabella
proof-loading = Controllo della tabella…
proof-making = Creazione della tabella…
proof-remaking = La tabella era danneggiata e viene ricreata…
proof-keeping = Salvataggio della tabella…
proof-smaller-table = La memoria bastava solo per una tabella da { $size }, quindi la dimostrazione dura di più.
proof-not-kept = Non c’è spazio per conservare la tabella, che la prossima volta sarà ricreata. Il tuo lavoro salvato è al sicuro.
proof-table = La tabella per le dimostrazioni
proof-kept = Su questo dispositivo è conservata una tabella da { $size }. Non è inclusa nei backup.
proof-remove-table = Rimuovila
proof-table-removed = La tabella è stata rimossa.
proof-table-not-removed = Il browser non ha rimosso la tabella. Cancella dalle sue impostazioni i file nella cache di questo sito.
