## The form

find-form = Ricerca
find-kind = Tipo di ricerca
find-kind-few-pieces = Pochi pezzi
find-kind-keep-stickers = Adesivi fissi
find-kind-solve-case = Risolvi un caso
find-few-pieces-about = Elenca ogni modo di muovere solo pochi pezzi, una volta sola e dal più breve.
find-most-moves = Max mosse
find-most-results = Max risultati
find-most-pieces = Max pezzi
find-keep-face = Conserva la faccia superiore
find-keep-going = Continua con sequenze più lunghe, a caso
find-fold-top = Unisci i risultati che differiscono solo per un giro di U
find-mask = Adesivi da conservare: scegli o colora lo sviluppo
find-mask-own = A tua scelta
find-move-set = Mosse
find-move-set-all = Tutti gli strati
find-move-set-outer = Facce esterne
find-move-set-rows-columns = Righe e colonne, U fissa
find-move-set-typed = Generatori scritti
find-generators = Generatori
find-search = Cerca
find-use-length =
    { $count ->
        [one] Usa { $count } mossa
       *[other] Usa { $count } mosse
    }

## Stickers that are kept, or that count

find-preset-cross = Croce
find-preset-first-face = Prima faccia
find-preset-first-layer = Primo strato
find-preset-first-two-layers = Primi due strati
find-preset-all-but-last-layer = Tutto tranne l’ultimo strato
find-preset-corners = Tutti gli angoli
find-preset-edges = Tutti gli spigoli
find-preset-centres = Centri
find-preset-cross-and-pair = Croce e una coppia
find-preset-first-block = Primo blocco
find-preset-last-layer-oriented = Fino all’OLL
find-counts = Che cosa conta
find-counts-everything = Tutto
find-counts-painted = Adesivi a tua scelta
find-counts-paint-hint = Colora gli adesivi da ignorare, come stanno sul cubo risolto.

## A case

find-given = Indica il caso come
find-given-algorithm = Algoritmo
find-given-setup = Setup
find-given-cycle = Ciclo
find-given-paint = Colori
find-algorithm-field = Un algoritmo che risolve il caso
find-setup-field = Le mosse che preparano il caso
find-setup-placeholder = Uno scramble o un setup
find-cycle-field = Adesivi del ciclo, per nome o lettera Speffz
find-cycle-placeholder = UFR UBL RDF oppure C A P
find-auf = Giri di U liberi (AUF)
find-paint-colour = Colora di { $colour }
find-paint-clear = Torna al cubo risolto

## Examples

find-examples = Esempi
find-example-three-pieces = Tre pezzi senza toccare la faccia superiore
find-example-u-permutation = La permutazione U con R e U
find-example-edge-tricks = Trucchi per gli spigoli con M e U
find-example-last-layer = Algoritmi per l’ultimo strato
find-example-commutators = Commutatori sul 4×4
find-example-t-permutation = Tutte le permutazioni T brevi
find-example-sune = Altri modi di fare un Sune
find-example-corner-cycle = Un ciclo di angoli per il bendato
find-example-cross = La croce migliore di uno scramble

## What a search will take

find-needs-memory = Servono circa { $memory } di memoria per ogni core.
find-megabytes = { $count } MB
find-gigabytes = { $count } GB
find-takes-a-moment = La ricerca completa richiede un attimo.
find-takes-seconds =
    { $count ->
        [one] La ricerca completa richiede circa { $count } secondo.
       *[other] La ricerca completa richiede circa { $count } secondi.
    }
find-takes-minutes =
    { $count ->
        [one] La ricerca completa richiede circa { $count } minuto.
       *[other] La ricerca completa richiede circa { $count } minuti.
    }
find-takes-hours =
    { $count ->
        [one] La ricerca completa richiede circa { $count } ora.
       *[other] La ricerca completa richiede circa { $count } ore.
    }
find-takes-days =
    { $count ->
        [one] La ricerca completa richiede circa { $count } giorno.
       *[other] La ricerca completa richiede circa { $count } giorni.
    }
find-takes-years = La ricerca completa richiede anni.

## Why a search cannot start

find-bad-link = Il parametro «{ $name }» del link non è leggibile, quindi questo è un esempio.
find-bad-generators = Generatori, colonna { $column }: { $cause }.
find-bad-moves = Queste mosse non sono leggibili: { $cause }.
find-bad-facelets = Questi colori non sono leggibili: { $cause }.
find-no-case = Scrivi o incolla un caso da cercare.
find-mend-case = Correggi il caso qui sopra, poi cerca.
find-bad-length = La lunghezza è un numero di mosse da 1 a { $most }.
find-bad-pieces = Il massimo di pezzi fuori posto è un numero da 1 a { $most }.
find-no-moves = Indica almeno una mossa con cui cercare, per esempio R U.
find-other-size = Gli adesivi e le mosse devono essere per un cubo { $size }.
find-nothing-kept = Scegli almeno un adesivo da conservare.
find-everything-kept = Lascia qualche adesivo libero di cambiare.
find-too-large = Questa ricerca richiede { $needed } di memoria, oltre il limite di { $limit }.
find-far-too-large = Questa ricerca richiede più di { $needed } di memoria, oltre il limite di { $limit }.
find-longest-that-fits =
    { $count ->
        [one] Si può arrivare a { $count } mossa.
       *[other] Si può arrivare a { $count } mosse.
    }
find-nothing-fits = Nessuna ricerca sta in così poca memoria.
find-out-of-memory = Questo dispositivo non ha liberi i { $memory } che servono alla ricerca.
find-could-not-start = La ricerca non è partita. Ricarica la pagina e riprova.

## Why a cycle cannot be read

find-cycle-too-short = Un ciclo richiede almeno due pezzi, come UFR UBL RDF o C A P.
find-cycle-no-such-piece = Un cubo { $size } non ha il pezzo «{ $name }».
find-cycle-other-kind = «{ $name }» è un pezzo di tipo diverso dal precedente.
find-cycle-repeated = Il pezzo «{ $name }» compare due volte.

## Why a case is not searched

find-nothing-counts = Scegli almeno un adesivo che conti.
find-already-solved = Il caso è già risolto.
find-solved-by-auf = Al caso basta un giro della faccia superiore.
find-needs-other-hold = Queste mosse risolvono il caso solo con il cubo tenuto in un altro modo.
# $place is a position on the cube, such as UFR.
find-piece-stranded =
    { $kind ->
        [corner] Queste mosse non risolvono il caso: non possono portare a posto l’angolo in { $place }.
        [edge] Queste mosse non risolvono il caso: non possono portare a posto lo spigolo in { $place }.
        [wing] Queste mosse non risolvono il caso: non possono portare a posto l’ala in { $place }.
       *[centre] Queste mosse non risolvono il caso: non possono portare a posto il centro in { $place }.
    }
find-piece-turned =
    { $kind ->
        [corner] Queste mosse non risolvono il caso: l’angolo in { $place } arriverebbe sempre ruotato.
        [edge] Queste mosse non risolvono il caso: lo spigolo in { $place } arriverebbe sempre capovolto.
        [wing] Queste mosse non risolvono il caso: l’ala in { $place } arriverebbe sempre capovolta.
       *[centre] Queste mosse non risolvono il caso: il centro in { $place } arriverebbe sempre girato.
    }
find-pieces-out-of-order =
    { $kind ->
        [corner] Queste mosse non risolvono il caso: non possono mettere gli angoli nell’ordine giusto.
        [edge] Queste mosse non risolvono il caso: non possono mettere gli spigoli nell’ordine giusto.
        [wing] Queste mosse non risolvono il caso: non possono mettere le ali nell’ordine giusto.
       *[centre] Queste mosse non risolvono il caso: non possono mettere i centri nell’ordine giusto.
    }
find-some-piece-turned =
    { $kind ->
        [corner] Queste mosse non risolvono il caso: resterebbe sempre un angolo ruotato.
        [edge] Queste mosse non risolvono il caso: resterebbe sempre uno spigolo capovolto.
        [wing] Queste mosse non risolvono il caso: resterebbe sempre un’ala capovolta.
       *[centre] Queste mosse non risolvono il caso: resterebbe sempre un centro girato.
    }
find-kinds-conflict = Queste mosse non risolvono il caso: possono sistemare ogni tipo di pezzo, ma non tutti insieme.

## How a search stands

find-invitation = Scegli che cosa cercare, poi premi Cerca.
find-results = Risultati
find-progress = Avanzamento della ricerca
find-result-count =
    { $count ->
        [one] { $count } risultato sul { $size }
       *[other] { $count } risultati sul { $size }
    }
find-solution-count =
    { $count ->
        [one] { $count } soluzione sul { $size }
       *[other] { $count } soluzioni sul { $size }
    }
find-ended = { $results }. { $standing }
find-searching = Ricerca in corso.
find-sampling = Si provano a caso sequenze più lunghe.
find-not-searched = Ricerca non eseguita.
find-stopped-after = Fermata dopo { $seconds } s.
find-reached-limit = Raggiunto il limite di risultati.
find-finished-at-once = Conclusa subito.
find-finished-in = Conclusa in { $seconds } s.
find-complete-up-to =
    { $count ->
        [one] Completa fino a { $count } mossa.
       *[other] Completa fino a { $count } mosse.
    }
find-earlier-results-kept = I risultati precedenti sono nell’Archivio.
find-back-to-earlier-results = Riaprili

## When nothing is listed

find-advice-wait = I risultati compaiono qui man mano che vengono trovati.
find-advice-refused = Cambia il caso, ciò che conta o le mosse, e cerca di nuovo.
find-advice-stopped = Non è stato trovato nulla prima che la ricerca si fermasse.
find-advice-case = Nessuna soluzione è così breve. Consenti più mosse, o mosse diverse.
find-advice-mask = Non esiste una sequenza del genere. Consenti più mosse, o conserva meno adesivi.
find-advice-kept-face = Non esiste una sequenza del genere. Consenti più mosse o più pezzi, o lascia cambiare la faccia superiore.
find-advice-pieces = Non esiste una sequenza del genere. Consenti più mosse o più pezzi.
find-advice-filter = Nessun risultato corrisponde al filtro.

## A result

find-moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
find-moves-or-fewer =
    { $count ->
        [one] { $count } mossa, o meno
       *[other] { $count } mosse, o meno
    }
find-face-turns =
    { $count ->
        [one] { $count } mossa HTM
       *[other] { $count } mosse HTM
    }
find-quarter-turns =
    { $count ->
        [one] { $count } mossa QTM
       *[other] { $count } mosse QTM
    }
find-slice-turns =
    { $count ->
        [one] { $count } mossa STM
       *[other] { $count } mosse STM
    }
find-effort = sforzo { $effort }
# $face is where the face that was on top has gone.
find-changed-hold =
    { $face ->
        [R] Finisce con { $colour } sopra e la faccia conservata a destra
        [F] Finisce con { $colour } sopra e la faccia conservata davanti
        [D] Finisce con { $colour } sopra e la faccia conservata sotto
        [L] Finisce con { $colour } sopra e la faccia conservata a sinistra
       *[B] Finisce con { $colour } sopra e la faccia conservata dietro
    }
find-commutator-in-moves = Il commutatore più breve trovato con queste mosse
find-commutator-in-any-layers = Il commutatore più breve trovato con qualsiasi strato
find-crosses = La croce più breve di ogni colore
find-cross-of-colour = Croce: { $colour }
find-solved-in-other-hold = Queste mosse non possono rigirare il cubo, che finisce risolto ma tenuto in un altro modo.
find-copied = Sequenza copiata.
find-keep = Conserva nell’Archivio
find-open-in-replay = Apri in Replay

## Sorting and exporting

find-sort = Ordina
find-sort-shortest = Prima i più brevi
find-sort-fewest-pieces = Prima quelli con meno pezzi
find-sort-newest = Prima i più recenti
find-sort-effort = Prima i più comodi
find-sort-face-turns = Meno giri di faccia (HTM)
find-sort-quarter-turns = Meno quarti di giro (QTM)
find-sort-slice-turns = Meno giri di strato (STM)
find-export-text = Testo
find-shown =
    { $count ->
        [one] { $count } mostrato
       *[other] { $count } mostrati
    }

## The filter

find-filter = Filtro
# The examples here and in the placeholders must be readable with the filter’s words below.
find-filter-example = 3 angoli, 8 mosse, senza S
find-filter-case-example = 14 mosse, senza F2
find-filter-placeholder = Filtro: 3 angoli, senza S
find-filter-case-placeholder = Filtro: 14 mosse, senza F2
find-filter-unreadable = Il filtro tralascia «{ $term }»: non è un effetto, una lunghezza o una mossa del { $size }. Separa i termini con una virgola, come in «{ $example }».
find-filter-case-unreadable = Il filtro tralascia «{ $term }»: non è una lunghezza o una mossa del { $size }. Separa i termini con una virgola, come in «{ $example }».

## The words that the filter reads

# These are never shown. Each is a list of words that mean the same, with spaces between them.
# A word in Latin letters may be typed cut short, and one in another script needs no space around
# it. The order of words in a term is free, except that a number comes before “pairs” and “sets”.
# The English words are read in every language.

# From 1 to 12, with commas between the numbers.
find-word-numbers = uno una un, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici
find-word-cycles = ciclo cicli cicla permuta permutati
find-word-swaps = scambia scambio scambiati scambiate
find-word-twists = ruota ruotato ruotati torce
find-word-flips = gira girato girati girate capovolge capovolti inverte
find-word-corners = angolo angoli
find-word-edges = spigolo spigoli
find-word-wings = ala ali
find-word-centres = centro centri
find-word-pairs = coppia coppie
find-word-sets = gruppo gruppi serie
find-word-moves = mossa mosse
find-word-pieces = pezzo pezzi
find-word-and = e ed
# Before or after a term, these exclude the results that fit it.
find-word-without = senza non niente nessun nessuno nessuna
# Words that are passed over, such as counters and particles.
find-word-ignored = di da in fuori posto sposta

## Titles in the Library

find-title = { $size }, { $goal }, { $scope }
find-title-endless = { $size }, { $goal }, { $scope }, e oltre
find-title-pieces =
    { $count ->
        [one] { $count } pezzo
       *[other] { $count } pezzi
    }
find-title-pieces-below-top =
    { $count ->
        [one] { $count } pezzo sotto la faccia superiore
       *[other] { $count } pezzi sotto la faccia superiore
    }
find-title-keeping =
    { $preset ->
        [cross] conservando la croce
        [first-face] conservando la prima faccia
        [first-layer] conservando il primo strato
        [first-two-layers] conservando i primi due strati
        [corners] conservando tutti gli angoli
        [edges] conservando tutti gli spigoli
        [centres] conservando i centri
       *[all-but-last-layer] conservando tutto tranne l’ultimo strato
    }
find-title-keeping-stickers =
    { $count ->
        [one] conservando { $count } adesivo
       *[other] conservando { $count } adesivi
    }
find-title-painted-case = un caso colorato a mano
find-title-empty-case = un caso
find-title-setup = il caso dopo { $text }
find-title-algorithm = il caso di { $text }
find-title-cycle = il ciclo { $text }
find-title-all-layers =
    { $count ->
        [one] fino a { $count } mossa
       *[other] fino a { $count } mosse
    }
find-title-outer-faces =
    { $count ->
        [one] fino a { $count } mossa delle facce esterne
       *[other] fino a { $count } mosse delle facce esterne
    }
find-title-rows-columns =
    { $count ->
        [one] fino a { $count } mossa di righe e colonne
       *[other] fino a { $count } mosse di righe e colonne
    }
find-title-generators =
    { $count ->
        [one] fino a { $count } mossa di { $generators }
       *[other] fino a { $count } mosse di { $generators }
    }
find-title-result = { $moves }: { $effect }
find-title-solution = Soluzione: { $moves }
