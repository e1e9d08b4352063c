moments-title = Momenti chiave
moments-place = Momento { $number } di { $count }
moments-flip = Gira la scacchiera
moments-whose = Le mosse di chi
moments-both = Entrambi
moments-reviewing = Il computer cerca le mosse che hanno deciso la partita.
moments-none =
    { $side ->
        [white] La revisione non ha trovato svolte tra le mosse del Bianco.
        [black] La revisione non ha trovato svolte tra le mosse del Nero.
       *[both] La revisione non ha trovato svolte in questa partita.
    }
moments-was-played =
    { $verdict ->
        [inaccuracy] In partita, { $played } è stata un’imprecisione.
        [mistake] In partita, { $played } è stata un errore.
        [blunder] In partita, { $played } è stata un errore grave.
       *[only] Qui c’è una sola mossa buona, e in partita è stata trovata.
    }
moments-find-better =
    { $side ->
        [white] Trova una mossa migliore per il Bianco.
       *[black] Trova una mossa migliore per il Nero.
    }
moments-find-only =
    { $side ->
        [white] Trovala per il Bianco.
       *[black] Trovala per il Nero.
    }
moments-hint = Muovi il pezzo in { $square }.
moments-show = Mostra la mossa
moments-skip = Salta
moments-judging = Controllo di { $played }…
moments-no-verdict = Il computer non è riuscito a controllare la mossa. Riprovala.
moments-right =
    { $naming ->
        [later] Sì, è la mossa migliore.
       *[here] Sì, { $played } è la mossa migliore.
    }
moments-as-good = Sì, anche { $played } va bene. Il computer ha scelto { $best }.
moments-shown =
    { $naming ->
        [later] Ecco la mossa migliore.
       *[here] { $played } è la mossa migliore.
    }
moments-as-in-game =
    { $naming ->
        [later] È la mossa della partita.
       *[here] { $played } è la mossa della partita.
    }
moments-still-winning = { $played } vince ancora, ma c’è una mossa più forte.
moments-wrong =
    { $naming ->
        [later] Non è questa la risposta.
       *[here] { $played } non è la risposta.
    }
moments-misses = Che cosa si lascia sfuggire: { $cause }.
moments-finish = Concludi
moments-result = Mosse trovate al primo tentativo: { $found } su { $count }.
moments-row-found = { $played }: trovata
moments-row-missed = { $played }: mancata
moments-train = Allenati su questi
moments-add-and-train = Aggiungi alle mie partite e allenati
