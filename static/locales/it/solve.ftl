## Names that other messages use
## A colour arrives as its plain name, such as “white”, and a piece as “white-red”. Put them
## beside a word that this form suits. A face arrives as a key.

solve-face =
    { $face ->
        [top] superiore
        [right] destra
        [front] anteriore
        [bottom] inferiore
        [left] sinistra
       *[back] posteriore
    }
solve-other-face =
    { $other ->
        [top] superiore
        [right] destra
        [front] anteriore
        [bottom] inferiore
        [left] sinistra
       *[back] posteriore
    }
solve-coloured-face =
    { $colour ->
        [none] { solve-face }
       *[other] { solve-face } (centro { $colour })
    }
solve-place =
    { $place ->
        [UF] in alto davanti
        [UB] in alto dietro
        [UR] in alto a destra
        [UL] in alto a sinistra
        [DF] in basso davanti
        [DB] in basso dietro
        [DR] in basso a destra
        [DL] in basso a sinistra
        [FR] davanti a destra
        [FL] davanti a sinistra
        [BR] dietro a destra
        [BL] dietro a sinistra
        [UFR] in alto davanti a destra
        [UFL] in alto davanti a sinistra
        [UBR] in alto dietro a destra
        [UBL] in alto dietro a sinistra
        [DFR] in basso davanti a destra
        [DFL] in basso davanti a sinistra
        [DBR] in basso dietro a destra
       *[DBL] in basso dietro a sinistra
    }

## Entering a cube

solve-start-heading = Risolvi il tuo cubo
solve-your-cube = Il tuo cubo
solve-scan = Scansiona
solve-tap-in = A mano
solve-random = Casuale
solve-paints = Colori
solve-blank = vuoto
solve-erase = togli
solve-paint-left =
    { $count ->
        [0] finito
        [one] un altro
       *[other] altri { $count }
    }
solve-paint-over = { $count } in più
solve-paint-label = { $colour }, { $count }
solve-paint-title = Colora di { $colour } (tasto { $key })
solve-eraser-title = Cancella il colore (tasto { $key })
solve-done-painting = Ho finito
solve-paste = Incolla uno scramble, i facelet o un link
solve-read-facelets = Letto come i facelet di un { $size }.
solve-read-scramble =
    { $count ->
        [one] Letto come uno scramble di { $count } mossa su un { $size }.
       *[other] Letto come uno scramble di { $count } mosse su un { $size }.
    }
solve-read-link-step =
    { $count ->
        [one] Letto come il { $size } dopo { $count } mossa di questo link.
       *[other] Letto come il { $size } dopo { $count } mosse di questo link.
    }
solve-read-link-end = Letto come il { $size } alla fine di questo link.
solve-error-at = Riga { $line }, colonna { $column }: { $error }.
solve-facelets-error = Facelet: { $error }.
solve-file-unreadable = Risolvi non può leggere questo file. Accetta foto di un cubo, oppure un testo con uno scramble, i facelet o un link.
solve-cube-from-before = Il testo qui sotto non è leggibile, quindi questo è il cubo di prima.
solve-stickers-to-paint =
    { $count ->
        [one] { $count } adesivo da colorare
       *[other] { $count } adesivi da colorare
    }
solve-paint-advice = Scegli un colore e colora lo sviluppo, oppure procedi una faccia alla volta, con adesivi più grandi e un cubo che ti mostra come girare il tuo.
solve-one-face-at-a-time = Una faccia alla volta

## A cube’s name in the Library

solve-title-scramble = { $size } da risolvere: { $moves }
solve-title-facelets = { $size } da risolvere: { $facelets }…
solve-title-unfinished =
    { $count ->
        [one] { $size } con { $count } adesivo da inserire
       *[other] { $size } con { $count } adesivi da inserire
    }

## A few words on the picture of the cube

solve-caption-example = Un esempio
solve-caption-paint = Colora lo sviluppo
solve-caption-impossible = Cubo impossibile
solve-caption-as-entered = Come inserito
solve-caption-next = Prossima
solve-solved = Risolto

## One face at a time

solve-source = Modo di inserimento
solve-source-camera = Video
solve-source-photos = Foto
solve-source-taps = A mano
solve-size = Dimensione del cubo
solve-close-guide = Mostra tutto il cubo
solve-face-heading = Faccia { $number } di 6: { solve-face }
solve-show-front =
    { $viewer ->
        [you] Tieni il cubo con il centro { $top } in alto e quello { $front } verso di te.
       *[camera] Tieni il cubo con il centro { $top } in alto e quello { $front } verso la fotocamera.
    }
solve-show-any-side =
    { $viewer ->
        [you] Tieni il cubo con una faccia qualsiasi verso di te. Sarà la faccia anteriore.
       *[camera] Tieni il cubo con una faccia qualsiasi verso la fotocamera. Sarà la faccia anteriore.
    }
solve-show-next-side = Ruota tutto il cubo verso sinistra, così la faccia destra viene davanti.
solve-show-top =
    { $viewer ->
        [you] Ruotalo ancora a sinistra, com’era all’inizio, poi inclina la faccia superiore verso di te.
       *[camera] Ruotalo ancora a sinistra, com’era all’inizio, poi inclina la faccia superiore verso la fotocamera.
    }
solve-show-bottom =
    { $viewer ->
        [you] Raddrizzalo e continua nello stesso senso, finché la faccia inferiore non è rivolta verso di te.
       *[camera] Raddrizzalo e continua nello stesso senso, finché la faccia inferiore non è rivolta verso la fotocamera.
    }
solve-centre-is = Il centro è { $colour }.
solve-show-again = Mostra di nuovo
solve-stickers = Adesivi
solve-sticker = Riga { $row }, colonna { $column }: { $colour }
solve-sticker-doubtful = Riga { $row }, colonna { $column }: { $colour }, incerto
solve-tap-colour = Tocca il colore dell’adesivo evidenziato.
solve-check-marked = Controlla gli adesivi con «?». Se uno è sbagliato, tocca il colore giusto, poi prosegui.
solve-next-face = Prossima faccia
solve-finish = Fine
solve-all-faces-entered = Hai inserito tutte e sei le facce.

## The camera and photos

solve-camera-picture = L’immagine della fotocamera
solve-fill-grid = Riempi la griglia con una faccia.
solve-hold-still = Tienilo fermo…
solve-capture = Scatta
solve-camera-sees-taken = Questa è la faccia { solve-face }, già acquisita. Ruota il cubo.
solve-camera-sees-like = Sembra la faccia { solve-face }. Se è un’altra, premi Scatta.
solve-privacy = Nessuna immagine viene salvata o lascia questo dispositivo.
solve-photo-advice = Scatta o scegli una foto di questa faccia, dritta e presa di fronte.
solve-choose-photo = Scegli una foto
solve-next-photo = Altra foto
solve-photo-picture = La tua foto. I tasti freccia spostano la griglia.
solve-grid-size = Griglia
solve-drag-grid = Trascina la griglia sulla faccia e adattane la dimensione.
solve-use-face = Usa questa
solve-photo-shows-taken = Questa è la faccia { solve-face }, già acquisita. Scegli un’altra foto o sposta la griglia.
solve-photo-shows-like = Sembra la faccia { solve-face }. Usala solo se è un’altra.
solve-deciding = Riconoscimento dei colori
solve-faces-scanned =
    { $count ->
        [one] { $count } faccia su 6 scansionata
       *[other] { $count } facce su 6 scansionate
    }
solve-colours-guessed = I colori sono solo stimati finché non ci sono tutte e sei.
solve-go-on-scanning = Continua la scansione
solve-doubts =
    { $count ->
        [one] La scansione è incerta su { $count } adesivo, cerchiato nello sviluppo.
       *[other] La scansione è incerta su { $count } adesivi, cerchiati nello sviluppo.
    }
solve-check-doubts = Controlla
solve-accept-doubts = È tutto giusto

## When a scan cannot go on

solve-camera-missing = Nessuna fotocamera trovata. Puoi inserire i colori a mano o usare delle foto.
solve-camera-insecure = Il browser non concede la fotocamera a questo sito, perché non usa HTTPS. Puoi inserire i colori a mano o usare delle foto.
solve-camera-refused = Il permesso di usare la fotocamera è stato negato. Concedilo nelle impostazioni del browser per questo sito, o inserisci i colori a mano.
solve-camera-busy = La fotocamera si è fermata, o la sta usando un’altra app. Riprova, o inserisci i colori a mano.
solve-not-a-photo = Questo browser non riesce a leggere quel file come immagine. JPEG e PNG funzionano sempre.
solve-colours-indistinct = Non è stato possibile distinguere sei colori. Ricomincia con una luce più forte e uniforme, o inserisci i colori a mano.
solve-colours-undecided = Non è stato possibile riconoscere i colori. Premi Fine per riprovare.
solve-face-repeated = Lo stesso lato è stato ripreso sia come faccia { solve-face } sia come faccia { solve-other-face }. Riprendi quella { solve-other-face }, o torna indietro se era sbagliata quella { solve-face }.
solve-use-taps = Inserisci i colori a mano
solve-use-photos = Usa delle foto

## Impossible cubes

solve-impossible-heading = Questo cubo non si può risolvere
solve-colour-has = { $count } per il colore { $colour }
solve-wrong-sticker-counts = Servono { $wanted } adesivi per ogni colore, ma il conto dà { $counts }.
solve-wrong-centre-counts = Per ogni colore servono 4 centri di ogni tipo, ma per un tipo il conto dà { $counts }.
solve-wrong-centres = I centri fissi non sono disposti come su un cubo vero: con il centro { $top } in alto e quello { $front } davanti, quello { $right } sta a destra, quello { $left } a sinistra, quello { $bottom } in basso e quello { $back } dietro.
solve-no-such-piece =
    { $kind ->
        [corner] L’angolo { $piece } { $place } non esiste.
       *[edge] Lo spigolo { $piece } { $place } non esiste.
    }
solve-mirrored-corner = L’angolo { $piece } { $place } ha i colori in ordine speculare.
solve-duplicate-piece =
    { $kind ->
        [corner] Lo stesso angolo { $piece } compare due volte, { $here } e { $there }.
       *[edge] Lo stesso spigolo { $piece } compare due volte, { $here } e { $there }.
    }
solve-duplicate-wing = Lo stesso spigolo { $piece } compare due volte, { $here } e { $there }; uno dei due potrebbe essere capovolto.
solve-twisted-corner = Un angolo è ruotato su sé stesso, e nessuna mossa può rimediare.
solve-flipped-edge = Uno spigolo è capovolto su sé stesso, e nessuna mossa può rimediare.
solve-swapped-pair = Due spigoli o due angoli sono scambiati, e nessuna mossa può rimediare.
solve-advice-marked = I cerchi nello sviluppo indicano gli adesivi da controllare.
solve-advice-unmarked = Potrebbe essere un pezzo qualsiasi, quindi nessuno è segnato. Confronta lo sviluppo con il tuo cubo: se coincidono, il cubo è stato montato male.
solve-check-faces = Controlla ogni faccia

## Slips in entering a cube

solve-slip-heading = Sembra un errore di inserimento
solve-slip-exchanged = La faccia { solve-face } e quella { solve-other-face } sembrano scambiate.
solve-slip-upside-down = La faccia { solve-coloured-face } sembra inserita capovolta.
solve-slip-on-its-side = La faccia { solve-coloured-face } sembra inserita girata di un quarto.
solve-slip-sticker = L’adesivo { $was } nella riga { $row }, colonna { $column } della faccia { solve-face } potrebbe essere { $is }.
solve-slip-scheme = I colori potrebbero essere disposti in un altro modo: { $top } opposto a { $bottom }, { $front } opposto a { $back } e { $right } opposto a { $left }.
solve-repair = Correggi
solve-advice-one-repair = Se lo sviluppo corrisponde già al tuo cubo, il cubo è stato montato male.
solve-advice-repairs = Ognuna di queste correzioni dà un cubo vero. Scegli quella che corrisponde al tuo.

## The search

solve-progress = Avanzamento
solve-starting = Avvio…
solve-searching = Ricerca…
solve-trying-shortcut = Ricerca di una via breve…
solve-building-tables = Preparazione delle tabelle…
solve-reducing = Risoluzione dei centri e accoppiamento degli spigoli…
solve-finishing-as-three = Conclusione come un 3×3…
solve-gathering-centres = Raccolta dei centri…
solve-checking = Verifica…
solve-stopped = Ricerca fermata
solve-solve = Risolvi
solve-refused-impossible = Nessuna sequenza di mosse può risolvere questo cubo.
solve-refused-unverified = La soluzione trovata non ha superato la verifica. Per favore, segnala questo cubo.

## The solution

solve-solution = Soluzione
solve-solution-heading =
    { $count ->
        [one] Soluzione in { $count } mossa
       *[other] Soluzione in { $count } mosse
    }
solve-already-solved = Già risolto
solve-needs-no-moves = A questo cubo non serve nessuna mossa.
solve-moves = Mosse
solve-method = Metodo
solve-method-shortest = Più breve
solve-method-beginner = A strati
solve-method-cfop = CFOP
solve-first-colour = Colore da cui iniziare
solve-colour-first = prima il lato { $colour }
solve-copy-solution = Copia la soluzione
solve-solution-copied = Soluzione copiata.
solve-open-in-replay = Apri in Replay
solve-find-algorithms = Cerca algoritmi
solve-notation-and-facelets = Notazione e facelet
solve-copy-facelets = Copia i facelet
solve-facelets-copied = Facelet copiati.
solve-back-to-move = Torna alla mossa { $step }
solve-back-to-left-solution = Torna alla mossa { $step } della soluzione interrotta
solve-goes-on-from = Si riparte dal tuo cubo com’è dopo la mossa { $step } della soluzione interrotta.
solve-start-over = Ricomincia

## Following it

solve-follow = Segui
solve-close-follow = Mostra tutta la soluzione
solve-move-of = Mossa { $number }/{ $total }
solve-follow-done = Finito
solve-well-done = Risolto. Complimenti!
solve-course-offer = La prossima volta puoi farlo senza aiuto.
solve-to-course = Impara a risolverlo
solve-autoplay = Automatico
solve-pace = Ritmo
solve-pace-choice = { $seconds } s a mossa
solve-lost = Perso il filo?
solve-lost-title = Hai perso il filo?
solve-lost-advice = Se il tuo cubo non corrisponde più alla figura, inseriscilo com’è adesso. Avrai una nuova soluzione da lì.
solve-scan-again = Nuova scansione
solve-tap-in-again = Reinserisci a mano

## A turn in words, for someone who knows no notation

solve-turn-how =
    { $how ->
        [up] in su, lontano da te
        [down] in giù, verso di te
        [left] verso sinistra
        [right] verso destra
        [clockwise] in senso orario
        [anticlockwise] in senso antiorario
        [top-goes-right] in modo che la parte alta vada a destra
        [top-goes-left] in modo che la parte alta vada a sinistra
        [x2] sottosopra, portando davanti la faccia posteriore
        [y2] di mezzo giro, tenendo in alto la stessa faccia
        [z2] sottosopra, tenendo davanti la stessa faccia
       *[twice] due volte
    }
solve-turn-face = Gira la faccia { solve-coloured-face } { solve-turn-how }
solve-turn-cube = Ruota tutto il cubo { solve-turn-how }
solve-turn-middle = Gira lo strato centrale, tra la faccia { solve-face } e quella { solve-other-face }, { solve-turn-how }
solve-turn-layer = Gira solo lo strato { $first } a partire dalla faccia { solve-coloured-face } { solve-turn-how }
solve-turn-layers = Gira solo gli strati da { $first } a { $last } a partire dalla faccia { solve-coloured-face } { solve-turn-how }
solve-turn-wide =
    { $count ->
        [2] Gira due strati dalla faccia { solve-coloured-face } { solve-turn-how }
        [3] Gira tre strati dalla faccia { solve-coloured-face } { solve-turn-how }
        [4] Gira quattro strati dalla faccia { solve-coloured-face } { solve-turn-how }
        [5] Gira cinque strati dalla faccia { solve-coloured-face } { solve-turn-how }
       *[6] Gira sei strati dalla faccia { solve-coloured-face } { solve-turn-how }
    }
solve-turn-announced = { $turn }. { $words }.
solve-turn-explained = { $turn }: { $words }.
solve-hold-centres =
    { $when ->
        [before] Prima tieni il centro { $top } in alto e quello { $front } verso di te.
        [after] Poi tieni il centro { $top } in alto e quello { $front } verso di te.
       *[throughout] Tieni il centro { $top } in alto e quello { $front } verso di te.
    }
solve-hold-corner =
    { $when ->
        [before] Prima tieni l’angolo in alto davanti a destra con l’adesivo { $top } sopra e quello { $front } verso di te.
        [after] Poi tieni l’angolo in alto davanti a destra con l’adesivo { $top } sopra e quello { $front } verso di te.
       *[throughout] Tieni l’angolo in alto davanti a destra con l’adesivo { $top } sopra e quello { $front } verso di te.
    }

## The notation

solve-notation = Notazione
solve-notation-title = Come si scrivono le mosse
solve-press-a-turn = Premi una mossa per vederla.
solve-notation-help =
    <div class="help"><dl>
    <dt><code>R L U D F B</code></dt><dd>Destra, sinistra, sopra, sotto, davanti e dietro, dalle iniziali inglesi. Gira quella faccia di un quarto, in senso orario come se la guardassi di fronte.</dd>
    <dt><code>R'</code> e <code>R2</code></dt><dd>Nel senso opposto, e due volte.</dd>
    <dt><code>Rw 3Rw 2R</code></dt><dd>Due strati insieme, tre insieme, e solo il secondo.</dd>
    <dt><code>x y z</code></dt><dd>Tutto il cubo, nel senso di R, U e F.</dd>
    </dl></div>

solve-take-smart-cube = Usa il mio smart cube
solve-caption-smart-cube = Il tuo smart cube. Tienilo fermo per avere una soluzione.
solve-smart-slip = Mossa sbagliata. Questa la annulla.
solve-smart-follows = Si avanza da sé mentre giri il cubo.
