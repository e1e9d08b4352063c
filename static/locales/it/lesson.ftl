## The stages, and the parts of them

lesson-label = Lezione
lesson-stages = Fasi
lesson-stage-cross = Croce
lesson-stage-first-layer = 1º strato
lesson-stage-second-layer = 2º strato
lesson-stage-last-layer = Ultimo strato
lesson-stage-f2l = F2L
lesson-stage-oll = OLL
lesson-stage-pll = PLL
lesson-stage-shortcut = Quasi risolto
lesson-title = { $stage }: { $part }
lesson-case-title = { $name } ({ $nickname })
lesson-perm = { $name } perm
lesson-part-hold = impugna il cubo
lesson-part-daisy = la margherita
lesson-part-petal-down = un petalo scende
lesson-part-corner = un angolo
lesson-part-edge-left = spigolo a sinistra
lesson-part-edge-right = spigolo a destra
lesson-part-free-piece = libera un pezzo
lesson-part-top-cross = la croce in alto
lesson-part-top-face = la faccia superiore
lesson-part-corners = gli angoli
lesson-part-edges = gli spigoli
lesson-part-align-top = allinea lo strato

## The beginner’s algorithms, which the explanations call by these names

lesson-algorithm-right-hand = Sequenza destra
lesson-algorithm-left-hand = Sequenza sinistra
lesson-algorithm-edge-right = Spigolo a destra
lesson-algorithm-edge-left = Spigolo a sinistra
lesson-algorithm-top-cross = Croce in alto
lesson-algorithm-fish = Pesce
lesson-algorithm-corner-cycle = Ciclo di angoli
lesson-algorithm-edge-cycle = Ciclo di spigoli

## What to look for, and why
## $bottom is the colour that is solved first, $top its opposite, and $piece is such as “white-red”.
## Colours arrive as their plain names, so put them beside a word that this form suits.

lesson-hold = Ruota tutto il cubo per costruire il lato { $bottom } in basso. Così quello che hai finito non ti è d’intralcio.
lesson-petal = Trova lo spigolo { $piece } e portalo in alto, con l’adesivo { $bottom } in su. Quattro spigoli così formano una margherita attorno al centro { $top }, più facile da costruire della croce.
lesson-petal-down = Gira lo strato superiore finché l’adesivo { $side } del petalo non incontra il centro { $side }, e tieni quella faccia davanti a te. Con mezzo giro il petalo scende nella croce.
lesson-corner-left = Porta l’angolo { $piece } sopra il suo posto, davanti. Così il suo adesivo { $bottom } è a sinistra, quindi lo inserisci con la sequenza sinistra.
lesson-corner-right = Porta l’angolo { $piece } sopra il suo posto, davanti. Così il suo adesivo { $bottom } è a destra, quindi lo inserisci con la sequenza destra.
lesson-corner-up = Porta l’angolo { $piece } sopra il suo posto, davanti. Così il suo adesivo { $bottom } è in alto, quindi ripeti tre volte la sequenza destra.
lesson-lift-corner = In alto non resta nessun angolo con un adesivo { $bottom }, ma quello { $piece } è inserito male in basso. Tienilo davanti a destra: la sequenza destra lo fa uscire.
lesson-edge-left = Lo spigolo { $piece } non ha l’adesivo { $top }, quindi va nel secondo strato. Allinealo al centro del suo colore e tienilo davanti: il colore che ha sopra indica che va a sinistra.
lesson-edge-right = Lo spigolo { $piece } non ha l’adesivo { $top }, quindi va nel secondo strato. Allinealo al centro del suo colore e tienilo davanti: il colore che ha sopra indica che va a destra.
lesson-lift-edge = Ogni spigolo in alto ha un adesivo { $top }, ma lo spigolo { $piece } è inserito male nel secondo strato. Tienilo davanti a destra e inserisci al suo posto uno spigolo qualsiasi, per farlo uscire.
lesson-top-dot = Guarda il colore { $top } sulla faccia superiore, senza badare agli angoli. C’è solo un punto, e l’algoritmo lo trasforma in una L.
lesson-top-hook = Guarda il colore { $top } sulla faccia superiore, senza badare agli angoli. C’è una L: tienila con i bracci dietro e a sinistra, e l’algoritmo la trasforma in una linea.
lesson-top-line = Guarda il colore { $top } sulla faccia superiore, senza badare agli angoli. C’è una linea: tienila in orizzontale, e l’algoritmo la trasforma nella croce.
lesson-no-corner-up = Nessun angolo ha l’adesivo { $top } in su: gira lo strato superiore finché l’angolo davanti a sinistra non lo mostra sul lato sinistro. Dopo l’algoritmo del pesce, un solo angolo lo avrà in su.
lesson-one-corner-up = Un angolo ha l’adesivo { $top } in su: mettilo davanti a sinistra. L’algoritmo del pesce ruota gli altri tre, e può servire due volte.
lesson-two-corners-up = Due angoli hanno l’adesivo { $top } in su: gira lo strato superiore finché l’angolo davanti a sinistra non lo mostra verso di te. Dopo l’algoritmo del pesce, un solo angolo lo avrà in su.
lesson-headlights = Trova il lato in cui i due angoli in alto hanno lo stesso colore, come due fari, e mettilo dietro. Dopo il ciclo di angoli sarà così su tutti e quattro i lati.
lesson-no-headlights = Nessun lato ha i due angoli in alto dello stesso colore. Il ciclo di angoli, da un lato qualsiasi, ne crea uno.
lesson-one-side-finished = Un lato è finito: tienilo dietro. Il ciclo di spigoli cambia di posto gli altri tre spigoli, e può servire due volte.
lesson-no-side-finished = Nessun lato è ancora finito. Il ciclo di spigoli, da un lato qualsiasi, ne completa uno.
lesson-align-top = Gli angoli in alto sono nell’ordine giusto. Gira lo strato superiore finché non combaciano con i lati sotto.
lesson-shortcut = A questo cubo mancano solo poche mosse, quindi non serve un metodo. Basta rifarle al contrario.
lesson-cross = Trova i quattro spigoli con un adesivo { $bottom } e pianificali insieme. Non c’è un modo più breve di questo per metterli attorno al centro { $bottom }, ognuno allineato al suo lato.
lesson-free-pair = Lo spigolo { $piece } o il suo angolo è bloccato in un altro slot. Apri quello slot, allontana il pezzo e richiudilo: la croce resta intatta.
lesson-f2l-case = Trova lo spigolo { $piece } e il suo angolo con l’adesivo { $bottom }, e tieni il loro slot davanti a destra. Entrano insieme, in coppia; nelle tabelle il caso è sotto «{ $group }».
lesson-oll-case = Guarda solo dove c’è un adesivo { $top }: questo disegno è uno dei casi «{ $group }». Il suo algoritmo rende { $top } tutto il lato superiore.
lesson-pll-case = Guarda i blocchi di uno stesso colore attorno allo strato superiore: è uno dei casi «{ $group }». Il suo algoritmo porta ogni pezzo al suo posto.
lesson-out-of-sight = Ora non si vede: guarda { $places }.

## Practising an algorithm

lesson-practise = Prova
lesson-practise-title = Prova un algoritmo
lesson-algorithm = Algoritmo
lesson-practise-done = È tutto qui.
lesson-practise-again = Da capo
lesson-practise-advice =
    { $count ->
        [one] Per esercitarti sul tuo cubo, eseguilo { $count } volta. Il cubo tornerà com’era.
       *[other] Per esercitarti sul tuo cubo, eseguilo { $count } volte di seguito. Il cubo tornerà com’era.
    }
