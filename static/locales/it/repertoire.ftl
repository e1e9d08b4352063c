## On the board

repertoire-learn = Impara
repertoire-add-to = Aggiungi al repertorio
repertoire-start =
    { $side ->
        [white] Creane uno per il Bianco
       *[black] Creane uno per il Nero
    }
repertoire-no-line-yet = Scegli un repertorio. Poi gioca le mosse sulla scacchiera e aggiungi ogni linea che vuoi imparare.
repertoire-add-line = Aggiungi la linea
repertoire-added = Aggiunta
repertoire-line-added = La linea ora è in { $name }.
repertoire-leave = Smetti di aggiungere linee

## In Train

repertoire-invitation-text = Costruisci un repertorio linea per linea sulla scacchiera, o porta un PGN con varianti. Cubemate gioca con l’altro colore, ti chiede le tue mosse e ti mostra le repliche a cui non hai una risposta.
repertoire-from-nothing = Parti da zero
repertoire-blank = Questo repertorio non ha ancora mosse. Gioca una linea sulla scacchiera e aggiungila da lì.
repertoire-add-lines = Aggiungi linee sulla scacchiera
repertoire-added-lines = Linee aggiunte
repertoire-remove-line = Togli questa linea
repertoire-line-removed = La linea non è più nel repertorio.

## Comparing it with games

repertoire-comparison = Che cosa incontrerai
repertoire-against = Confronta con
repertoire-opponent = Avversario
repertoire-anyone = Chiunque
repertoire-bring-games = Porta le tue partite
repertoire-no-own-games =
    { $side ->
        [white] Quando avrai qui delle partite con il Bianco, vedrai le repliche a cui il repertorio non risponde.
       *[black] Quando avrai qui delle partite con il Nero, vedrai le repliche a cui il repertorio non risponde.
    }
repertoire-own-games =
    { $side ->
        [white] { $count ->
                [one] La tua unica partita con il Bianco
               *[other] Le tue { $count } partite con il Bianco
            }
       *[black] { $count ->
                [one] La tua unica partita con il Nero
               *[other] Le tue { $count } partite con il Nero
            }
    }
repertoire-their-games =
    { $side ->
        [white] { $count ->
                [one] Una partita di { $name } con il Bianco
               *[other] { $count } partite di { $name } con il Bianco
            }
       *[black] { $count ->
                [one] Una partita di { $name } con il Nero
               *[other] { $count } partite di { $name } con il Nero
            }
    }
repertoire-all-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
repertoire-count-and-score =
    { $side ->
        [white] { $count ->
                [one] { $count } partita · il Bianco fa { $score }%
               *[other] { $count } partite · il Bianco fa { $score }%
            }
       *[black] { $count ->
                [one] { $count } partita · il Nero fa { $score }%
               *[other] { $count } partite · il Nero fa { $score }%
            }
    }
repertoire-gaps = Repliche a cui non hai una risposta
repertoire-no-gaps = In nessuna di queste partite l’avversario esce dal repertorio.
repertoire-covered = Dove le sue partite incontrano il tuo repertorio
repertoire-answer = Scegli una risposta
