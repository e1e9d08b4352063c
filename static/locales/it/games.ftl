## Importing

games-load = Carica
games-open-file = Apri file
games-import-field = Partita o posizione
games-import-placeholder = Incolla un PGN, delle mosse o un FEN, o trascina un file
games-not-all-counted = Non tutte le partite sono conteggiate.

## The list of games

games-order-unsorted = Numero
games-order-result = Risultato
games-order-date = Data
games-order-event = Evento
games-order-opening = Apertura
games-order-rating = Punteggio
games-about = Una raccolta tiene insieme le partite, per cercarle, esplorarle ed esportarle in un solo file.
games-mend = Correggi il testo
games-looking = Ricerca…
games-no-match = Nessuna partita corrisponde.
games-add = Aggiungi partite
games-save-all = Salva tutte le partite
games-close = Chiudi il file
games-add-this = Aggiungi questa partita
games-add-others = Aggiungi da file o dall’Archivio
games-none-yet = Non ci sono ancora partite.
games-search = Cerca partite
games-search-placeholder = Giocatore, apertura, 2400+
games-by-position = Per posizione
games-sort-by = Ordina per
games-reverse = Inverti l’ordine
games-select = Seleziona
games-select-all = Tutte
games-keep-order = Mantieni l’ordine
games-move-up = Sposta su
games-move-down = Sposta giù
games-duplicate = Duplica
games-export = Esporta come PGN
games-delete = Elimina dalla raccolta
games-tools-selected = Partite selezionate
games-tools-on-board = La partita sulla scacchiera
games-search-hint = Giocatori, eventi, anni, aperture, codici come B90 o B90-B99 e punteggi come 2400+, <1800 o 2000-2200
games-count =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
games-count-shown = Partite: { $shown } su { $count }
games-count-selected =
    { $count ->
        [one] { $count } selezionata
       *[other] { $count } selezionate
    }
games-list = Partite
games-list-with-position = Partite con questa posizione
games-mark-edited = modificata

## Dialogs

games-collections = Raccolte
games-new-collection = Nuova raccolta
games-name-example = Lezione del martedì
games-create = Crea
games-rename = Nome di questa raccolta
games-open-collection = Apri una raccolta
games-mend-field = Il testo della partita
games-mend-confirm = Usa questo testo
games-add-on-board = Aggiungi la partita aperta
games-add-pasted = Aggiungi le partite incollate
games-merge-file = Unisci un file
games-add-field = Partite da aggiungere
games-add-placeholder = Oppure incolla una o più partite
games-add-stored-game = Aggiungi una partita dall’Archivio
games-add-stored-collection = Aggiungi tutte le partite di una raccolta

## The explorer

games-starting-position = Posizione iniziale
games-either-side = Ogni colore
games-as-white = Con il Bianco
games-as-black = Con il Nero
games-player = Giocatore
games-all-players = Tutti i giocatori
games-colour = Colore
games-position-unreached = Nessuna partita raggiunge questa posizione.
games-position-unreached-by-player = Nessuna partita di quel giocatore raggiunge questa posizione.
games-moves-played = Mosse giocate qui
games-column-move = Mossa
games-column-games = Partite
games-column-results = Risultati
games-column-score =
    { $side ->
        [white] Punti Bianco
       *[black] Punti Nero
    }
games-score-meaning =
    { $side ->
        [white] Quota dei punti del Bianco
       *[black] Quota dei punti del Nero
    }
games-count-with-position =
    { $count ->
        [one] { $count } partita con questa posizione
       *[other] { $count } partite con questa posizione
    }
games-results = Vittorie del Bianco: { $won }, patte: { $drawn }, sconfitte: { $lost }

## A game whose collection is closed, and moves that are only tried

games-home = Le modifiche a questa partita vanno in «{ $name }».
games-open-home = Mostra le partite
games-trying = Mosse di prova
games-keep-trial = Aggiungi

## What the explorer reads

games-explored = Esplora
games-explore-open = La raccolta aperta
games-explorer-about = L’esploratore mostra che cosa è stato giocato da questa posizione nelle partite di una raccolta. Scegli una raccolta o importa un file di partite.
