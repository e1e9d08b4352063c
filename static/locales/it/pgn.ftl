## Why a game cannot be read. Each is a clause with no full stop; $text is the person’s own.

pgn-error = riga { $line }, colonna { $column }: { $reason }
pgn-empty-link = questo link non contiene mosse; scarica la partita da quel sito come PGN e apri quello
pgn-broken-tag = questo tag non si può leggere; un tag ha la forma [Nome "valore"]
pgn-unclosed-comment = questo commento non viene mai chiuso
pgn-unclosed-variation = questa variante non viene mai chiusa
pgn-stray-bracket = questa parentesi non chiude nessuna variante
pgn-early-variation = una variante deve seguire la mossa che sostituisce
pgn-unsupported-variant = la variante «{ $text }» non è supportata; lo sono solo gli scacchi e Scacchi960
pgn-misplaced = «{ $text }» non può stare tra le mosse
pgn-not-a-move = { $number } «{ $text }» non si può leggere come mossa
pgn-not-latin = { $number } «{ $text }» non si può leggere: { $letter } non è una lettera latina
pgn-illegal-move = { $number } { $text } è illegale: { $reason }
pgn-ambiguous-move = { $number } { $text } è ambigua: { $reason }
pgn-incomplete-move = { $number } { $text } è incompleta: { $reason }
pgn-missing-move =
    { $side ->
        [white] { $number } { $text } è illegale: tocca al Bianco, quindi prima manca una mossa
       *[black] { $number } { $text } è illegale: tocca al Nero, quindi prima manca una mossa
    }
pgn-malformed-fen = il FEN non è corretto: { $reason }
pgn-impossible-position = la posizione è impossibile: { $reason }

## What is wrong with a FEN. Clauses, as above.

pgn-fen-empty = il FEN è vuoto
pgn-fen-turn = il tratto deve essere w oppure b
pgn-fen-castling = i diritti di arrocco si scrivono con KQkq, con le colonne delle torri o con -
pgn-fen-en-passant = il campo en passant deve essere una casa, come e3, oppure -
pgn-fen-counter = un contatore di mosse deve essere un numero intero, da 0 in su
pgn-fen-too-many-fields = un FEN ha al massimo sei campi
pgn-fen-ranks = una scacchiera ha 8 traverse, ma questa ne ha { $count }
pgn-fen-rank-length = la traversa { $rank } deve avere 8 case, ma ne ha { $squares }
pgn-fen-letter = «{ $letter }» non è né un pezzo né un numero di case vuote
pgn-fen-unreadable = il FEN non si può leggere dal carattere { $column } in poi

## What the reader assumed or left out. Whole sentences.

pgn-note-white-to-move-assumed = Il FEN non indica il tratto, quindi muove il Bianco.
pgn-note-castling-dropped = Un diritto di arrocco è stato tolto: il re o la torre non è nella casa di partenza.
pgn-note-chess960-assumed = La posizione è stata letta come Scacchi960.
pgn-note-operations-ignored = Le operazioni EPD dopo la posizione sono state tralasciate.
pgn-note-field-missing = Un campo vuoto di arrocco o di en passant è stato letto come -.
pgn-note-en-passant-dropped = La casa di en passant è stata tolta: nessun pedone l’ha appena superata.
pgn-note-semicolon-ignored = Il punto e virgola dopo il FEN è stato tralasciato.
pgn-note-only-first-game = È stata letta solo la prima di più partite.
pgn-note-numbers-restart = Alla riga successiva i numeri ripartono da 1, quindi inizia una nuova partita.
pgn-note-heading = «{ $text }» non fa parte di una partita, ed è stato tralasciato.
pgn-note-after-result = «{ $text }» segue il risultato, ed è stato tenuto come commento.
pgn-note-after-semicolon = «{ $text }» segue un punto e virgola, quindi è stato letto come commento.
pgn-note-variation-moved = La variante «{ $text }» è stata messa dove indica il suo numero di mossa.
pgn-note-odd-number = La mossa { $expected } ha il numero { $written }; controlla che non ne manchi nessuna.
pgn-note-two-results = Il risultato è indicato sia come { $first } sia come { $second }. È stato tenuto il primo.
pgn-note-excess-material =
    { $side ->
        [white] Il Bianco ha più pezzi promossi che pedoni mancanti.
       *[black] Il Nero ha più pezzi promossi che pedoni mancanti.
    }
pgn-note-variation-abandoned = { $reason }. Il resto di quella variante è stato tenuto come commento.
pgn-note-letters = Le lettere dei pezzi sono state lette in { $languages }.

## The languages in pgn-note-letters

pgn-language-english = inglese
pgn-language-german = tedesco
pgn-language-dutch = olandese
pgn-language-french = francese
pgn-language-spanish-or-italian = spagnolo o italiano
pgn-language-russian = russo

## A comment that keeps what the reader could not take in

pgn-unread = Non leggibile: { $text }
