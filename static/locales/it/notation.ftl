## Notations

notation-choice = Notazione
notation-standard = Standard
notation-grid = Griglia
notation-codes = Codici

## Why moves cannot be read. Each follows a place and a colon, so it has no capital or full stop.

notation-unknown-move = «{ $text }» non è una mossa
notation-unknown-word = «{ $text }» non è una mossa; se è un’etichetta o un commento, metti // davanti
notation-look-alike-cyrillic = «{ $found }» è una lettera cirillica che somiglia soltanto a { $latin }; riscrivila
notation-look-alike-greek = «{ $found }» è una lettera greca che somiglia soltanto a { $latin }; riscrivila
notation-look-alike-cherokee = «{ $found }» è una lettera cherokee che somiglia soltanto a { $latin }; riscrivila
notation-other-puzzle = «{ $text }» è la notazione di un altro rompicapo
notation-unclosed = questa parentesi non viene mai chiusa
notation-unopened = questa parentesi non chiude nulla
notation-mismatched = questa parentesi non corrisponde alla «{ $bracket }» che la precede
notation-third-part = un commutatore ha due parti, e qui ne inizia una terza
notation-stray-colon = un coniugato vuole le parentesi quadre, come in [F: R U]; se è un’etichetta, metti // davanti
notation-stray-slash = la barra va tra parentesi quadre, come in [U/R D R']; un commento inizia con //
notation-unclosed-quote = queste virgolette non vengono mai chiuse
notation-unquoted-item = ogni voce di questo elenco va tra virgolette
notation-second-scramble = questo è un secondo scramble; inserisci una risoluzione alla volta, o metti // davanti
notation-link-among-moves = un link si legge solo se è da solo; per tenerlo come commento, metti // davanti
notation-unclosed-comment = questo commento non viene mai chiuso con */
notation-stray-prime = questo apice non ha una mossa subito prima
notation-two-primes = due apici possono indicare mezzo giro o nessuno; scrivi 2 o un solo apice
notation-stray-number = questo numero non ha una mossa subito prima o dopo
notation-huge-number = questo numero è troppo grande
notation-layer-zero = gli strati si contano da 1
notation-no-such-layer = un cubo { $size } non ha lo strato { $layer }
notation-bad-range = un intervallo di strati vuole entrambi gli estremi, prima il minore, come in 2-3Rw
notation-numbered-slice = solo le facce U, R, F, D, L e B accettano un numero di strato
notation-no-middle = un cubo 2×2 non ha uno strato centrale
notation-wrong-length =
    { $claimed ->
        [one] questa nota indica { $claimed } mossa, ma la sequenza ne ha { $actual }
       *[other] questa nota indica { $claimed } mosse, ma la sequenza ne ha { $actual }
    }
notation-unknown-command = «{ $text }» non è un comando di griglia; i comandi sono R:n, L:n, U:n, D:n, GR, GL, GU e GD
notation-grid-in-standard = le notazioni sono mescolate: questo è un comando di griglia, ma il testo inizia in notazione standard
notation-code-in-standard = le notazioni sono mescolate: il numero { $code } è un codice, ma il testo inizia in notazione standard
notation-mixed =
    { $found ->
        [standard] { $expected ->
            [grid] le notazioni sono mescolate: «{ $text }» è una mossa standard, ma il testo inizia con un comando di griglia
           *[codes] le notazioni sono mescolate: «{ $text }» è una mossa standard, ma il testo inizia con un codice numerico
        }
        [grid] { $expected ->
            [standard] le notazioni sono mescolate: «{ $text }» è un comando di griglia, ma il testo inizia con una mossa standard
           *[codes] le notazioni sono mescolate: «{ $text }» è un comando di griglia, ma il testo inizia con un codice numerico
        }
       *[codes] { $expected ->
            [standard] le notazioni sono mescolate: «{ $text }» è un codice numerico, ma il testo inizia con una mossa standard
           *[grid] le notazioni sono mescolate: «{ $text }» è un codice numerico, ma il testo inizia con un comando di griglia
        }
    }
notation-not-a-code = «{ $text }» non è un codice di mossa, cioè un numero come 49
notation-missing-row = manca il numero di riga dopo i due punti
notation-missing-column = manca il numero di colonna dopo i due punti
notation-no-such-row = un cubo { $size } non ha la riga { $line }; si contano da 0
notation-no-such-column = un cubo { $size } non ha la colonna { $line }; si contano da 0
notation-unknown-code = { $code } non è un codice di mossa; le rotazioni sono 64, 80, 96 e 112, e gli altri codici sono più bassi
notation-too-long = il testo supera il limite di 1 MB
notation-too-deep = le parentesi sono annidate oltre il limite di 100
notation-too-many-moves = qui la sequenza supera il limite di 1.000.000 di mosse
notation-link-puzzle = questo link è per «{ $text }», non per un cubo dal 2×2 al 7×7
notation-link-site = si possono leggere solo i link di alg.cubing.net, Twizzle, CubeDB, alg.garron.us e Cubemate
notation-link-empty = questo link non contiene mosse
notation-after-link = questo testo segue il link; incolla il link da solo

## Why facelets cannot be read, likewise

notation-not-a-face = «{ $found }» non è una delle facce U, R, F, D, L e B
notation-not-a-colour = «{ $found }» non è uno dei colori w, y, r, o, g e b
notation-facelet-count = un cubo ha 24, 54, 96, 150, 216 o 294 adesivi, e qui ce ne sono { $count }

## Readings that were a judgement

notation-read-wide = Ho letto «{ $text }» come una mossa larga di due strati.
notation-read-inner = Ho letto «{ $text }» come un solo strato interno.
notation-read-even-middle = Ho letto «{ $text }» come tutti gli strati interni, perché questo cubo non ne ha uno centrale.
notation-read-wide-rotation = Ho letto «{ $text }» come una rotazione, perché gira tutti gli strati.
notation-read-digits = Ho letto «{ $text }» come una sola mossa: le cifre appartengono alla mossa che le precede.
notation-read-rotation-not-repeat = Ho letto «{ $text }» come una rotazione; per ripetere un gruppo, scrivi (R U)2.
notation-read-rotation = Ho letto «{ $text }» come una rotazione.
notation-read-old-rotation = Ho letto «{ $text }» come una rotazione, nella vecchia notazione WCA.
notation-read-plain-brackets = Ho letto «[…]» come un semplice gruppo, perché non ha né virgola né due punti.
notation-read-chained-conjugate = Ho letto «[A: B, C]» come [A: [B, C]].
notation-read-comma = Ho letto «,» come uno spazio; un commutatore vuole le parentesi quadre.
notation-read-word = Ho letto «{ $text }» come una mossa per lettera; metti // davanti a un commento.
notation-read-numbering = Ho letto «{ $text }» come numerazione, non come mossa.
notation-read-length = Ho letto «{ $text }» come nota sulla lunghezza, non come mossa.
notation-read-repeat = Ho letto «{ $text }» come ripetizione del gruppo precedente, non come rotazione.
notation-read-line-repeat = Ho letto «{ $text }» come ripetizione della riga fin qui, non come rotazione.
notation-read-bare-conjugate = Ho letto «{ $text }» come un setup, che viene annullato alla fine della riga.
notation-read-slash = Ho letto «[A/B]» come A B A2 B' A.
notation-read-wide-pair = Ho letto «{ $text }» come una sola mossa larga, nella vecchia notazione.
notation-read-old-slice = Ho letto «{ $text }» come due facce opposte girate insieme: Rs è R L'.
notation-read-list = Ho letto «['…', '…']» come un elenco di mosse, non come commutatore.
notation-read-scramble = Ho letto «{ $text }» come l’inizio dello scramble, che viene per primo.
notation-read-label = Ho letto «{ $text }» come un’etichetta, non come mosse.
notation-read-time = Ho letto «{ $text }» come un tempo, non come mossa.
