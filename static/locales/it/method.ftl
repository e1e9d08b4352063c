## The cube course. It always has the usual colours, with white at the bottom and yellow on top.

method-title = Impara a risolvere il cubo
method-about = Parti da zero e risolvi un 3×3 strato dopo strato. Prova ogni passo sullo schermo o sul tuo cubo.
method-chapter-cube = Il cubo
method-chapter-layers = I primi due strati
method-chapter-last-layer = L’ultimo strato
method-chapter-together = Tutto insieme

## The pieces

method-pieces-title = I pezzi
method-pieces-centres = Un centro ha un solo colore. I sei centri non cambiano mai posto, quindi ognuno ti dice il colore della sua faccia. Il bianco è opposto al giallo.
method-pieces-edges = Uno spigolo ha due colori, che restano sempre insieme. Gli spigoli sono dodici, e ognuno va tra i due centri dei suoi colori.
method-pieces-corners = Un angolo ha tre colori, e ce ne sono otto. Il cubo si risolve portando al loro posto i pezzi interi, non un adesivo alla volta.
method-pieces-name = Che tipo di pezzo è quello cerchiato?
method-pieces-restore = I pezzi si muovono uno strato alla volta. Trascina di lato lo strato in alto, finché ogni spigolo e ogni angolo combacia con i suoi centri.
method-centre = Centro
method-edge = Spigolo
method-corner = Angolo
method-named-rightly =
    { $kind ->
        [centre] Sì. Ha un colore, quindi è un centro.
        [edge] Sì. Ha due colori, quindi è uno spigolo.
       *[corner] Sì. Ha tre colori, quindi è un angolo.
    }
method-named-wrongly =
    { $kind ->
        [centre] No. Conta gli adesivi cerchiati: questo pezzo ne ha solo uno.
        [edge] No. Conta gli adesivi cerchiati: questo pezzo ne ha due.
       *[corner] No. Conta gli adesivi cerchiati: questo pezzo ne ha tre.
    }
method-look-around = Trascina accanto al cubo per girargli attorno. Gli adesivi sospesi mostrano le facce che non vedi.

## The turns

method-turns-title = Le mosse
method-turns-letter = Ogni faccia ha una lettera. R è un quarto di giro della faccia destra, in senso orario guardando quella faccia. Provala: trascina lo strato o premi R.
method-turns-prime = Un piccolo segno, l’apice, indica il verso contrario. R' gira la faccia destra in senso antiorario, e quindi annulla R.
method-turns-top = U è la faccia in alto (up), e F quella davanti a te (front). Fai le due mosse, da sinistra a destra.
method-turns-others = L è la sinistra (left), D il basso (down) e B il retro (back). Il senso orario è sempre quello che vedresti da quella faccia, quindi L va nel verso opposto a R.
method-turns-half = Un 2 indica mezzo giro, cioè due quarti in un verso o nell’altro.
method-turns-whole = La y minuscola gira tutto il cubo tra le mani, nello stesso verso di U. Nessun pezzo si sposta, ma davanti arriva un’altra faccia.
method-turns-right-hand = Una serie di mosse da imparare a memoria è un algoritmo. Questo è la sequenza destra. Eseguila leggendo solo le lettere.
method-turns-left-hand = La sequenza sinistra è la sua immagine allo specchio. Con queste due metterai gli angoli del primo strato.

## The stages

method-daisy-title = La margherita
method-daisy-about = Tieni il giallo in alto. Per prima cosa raduna i quattro spigoli bianchi attorno al centro giallo, con il bianco in su, come petali. Gli altri colori non devono ancora combaciare, e i pezzi grigi non contano.
method-daisy-try = Ora tocca a te: porta su l’ultimo petalo.
method-daisy-stage = Fai tutta la margherita. Uno spigolo bianco che è già al suo posto in basso può restare lì.
method-cross-title = La croce bianca
method-cross-about = Poi ogni petalo scende verso il centro bianco. Così in basso si forma una croce bianca, i cui spigoli combaciano anche con i quattro centri laterali.
method-cross-try = Ora tocca a te: completa la croce.
method-cross-stage = Porta giù tutti e quattro i petali, nella croce.
method-corners-title = Gli angoli bianchi
method-corners-about = I quattro angoli bianchi completano il primo strato. Trovane uno nello strato in alto. Il suo posto è in basso, tra i centri degli altri due suoi colori.
method-corners-try = Ora tocca a te: inserisci l’ultimo angolo bianco.
method-corners-stage = Inserisci tutti gli angoli bianchi.
method-middle-title = Lo strato centrale
method-middle-about = Lo strato centrale è fatto di quattro spigoli: quelli senza giallo. Ognuno scende dall’alto, a destra o a sinistra. L’algoritmo toglie un angolo bianco e lo rimette insieme allo spigolo.
method-middle-try = Ora tocca a te: inserisci l’ultimo spigolo dello strato centrale.
method-middle-stage = Inserisci tutti gli spigoli dello strato centrale.
method-top-cross-title = La croce gialla
method-top-cross-about = Ora fai una croce gialla in alto. Guarda solo gli spigoli. Basta un algoritmo: trasforma un punto in una L, una L in una linea e una linea nella croce.
method-top-cross-try = Ora tocca a te: fai la croce gialla.
method-top-cross-stage = Può essere uno qualsiasi dei tre casi. Fai la croce gialla.
method-top-face-title = La faccia gialla
method-top-face-about = Poi tutta la faccia in alto diventa gialla. Conta gli angoli con il giallo in su, tieni il cubo come dice quel caso e fai il pesce. Poi conta di nuovo.
method-top-face-try = Ora tocca a te: rendi gialla tutta la faccia in alto.
method-top-face-stage = Può essere uno qualsiasi dei tre casi. Rendi gialla tutta la faccia in alto.
method-top-corners-title = Gli ultimi angoli
method-top-corners-about = Ora gli angoli gialli vanno al loro posto. Cerca sui lati i fari: due angoli in alto che mostrano lo stesso colore su un lato.
method-top-corners-try = Ora tocca a te: porta al loro posto gli angoli gialli.
method-top-corners-stage = Può essere uno qualsiasi dei casi. Porta al loro posto gli angoli gialli.
method-top-edges-title = Gli ultimi spigoli
method-top-edges-about = Restano solo gli spigoli gialli, e un ultimo algoritmo li fa ruotare. Qui, per metterti in posizione, gira tutto il cubo e non la faccia in alto, perché gli angoli sono a posto.
method-top-edges-try = Ora tocca a te: completa il cubo.
method-top-edges-stage = Può essere l’uno o l’altro caso. Completa il cubo.
method-whole-title = Una risoluzione intera
method-whole-helped = Risolvi questo cubo dall’inizio alla fine, partendo dalla margherita. Chiedi tutti gli aiuti che vuoi.
method-whole-alone = Ora risolvine uno senza aiuto. Nessun errore viene segnalato, e vale solo se non chiedi aiuti.
method-summary-title = Il metodo in una pagina
method-summary-about = Tienila accanto al cubo finché ti serve. Poi cronometra le tue risoluzioni, e impara i set 2-look per andare più veloce.
method-sheet-key = Tieni il bianco in basso. R è destra, L sinistra, U alto, D basso, F davanti e B dietro. Una lettera è un quarto di giro in senso orario, ' è il verso contrario e 2 è mezzo giro.
method-print = Stampa
method-onward-timer = Cronometra le risoluzioni
method-onward-drill = Allena questi algoritmi
method-onward-oll = OLL 2-look: faccia gialla più rapida
method-onward-pll = PLL 2-look: finale più rapido

## The cases. They also stand on the summary, which must fit one printed page.

method-case-petal-middle = Nello strato centrale: gira la faccia in alto finché lì c’è un posto libero, poi alza lo spigolo con un quarto di giro.
method-case-petal-bottom = In basso, bianco in giù: gira la faccia in alto finché sopra c’è un posto libero, poi fai mezzo giro.
method-case-petal-bottom-flipped = In basso, bianco di lato: sotto un posto libero, portalo nello strato centrale. Alzalo da lì.
method-case-petal-top-flipped = In alto, bianco di lato: portalo giù nello strato centrale. Da lì alzalo in un posto libero.
method-case-petal-down = Gira la faccia in alto finché l’altro colore di un petalo incontra il suo centro. Mezzo giro di quel lato lo porta giù.
method-case-corner-right = Sopra il suo posto, davanti a destra, con il bianco a destra: fai la sequenza destra.
method-case-corner-left = Sopra il suo posto, davanti a sinistra, con il bianco a sinistra: fai la sequenza sinistra.
method-case-corner-up = Sopra il suo posto, davanti a destra, con il bianco in su: fai tre volte la sequenza destra.
method-case-corner-stuck = Sbagliato in basso: tienilo davanti a destra. La sequenza destra lo riporta in alto.
method-case-edge-right = Allinea lo spigolo al centro davanti. Se il suo colore in alto è quello del lato destro, fai lo spigolo a destra.
method-case-edge-left = Allinea lo spigolo al centro davanti. Se il suo colore in alto è quello del lato sinistro, fai lo spigolo a sinistra.
method-case-edge-stuck = Sbagliato nello strato centrale: tienilo davanti a destra. Lo spigolo a destra lo riporta in alto.
method-case-line = Una linea: tienila da sinistra a destra. L’algoritmo fa la croce.
method-case-hook = Una L: tienila dietro e a sinistra. L’algoritmo fa una linea.
method-case-dot = Solo un punto: parti da un lato qualsiasi. L’algoritmo fa una L.
method-case-one-corner-up = Un angolo ha il giallo in su: tienilo davanti a sinistra. Il pesce può servire due volte.
method-case-no-corner-up = Nessun angolo ha il giallo in su: gira la faccia in alto finché l’angolo davanti a sinistra ha il giallo a sinistra.
method-case-two-corners-up = Due angoli hanno il giallo in su: gira la faccia in alto finché l’angolo davanti a sinistra ha il giallo verso di te.
method-case-headlights = Fari su un lato: mettili dietro e fai il ciclo di angoli.
method-case-no-headlights = Niente fari: il ciclo di angoli, da un lato qualsiasi, li fa comparire.
method-case-align = Fari su ogni lato: gira la faccia in alto finché combaciano con i lati sotto.
method-case-one-side = Un lato è finito: tienilo dietro. Il ciclo di spigoli può servire due volte.
method-case-no-side = Nessun lato è finito: il ciclo di spigoli, da un lato qualsiasi, ne completa uno.

## Hints and slips. $piece is such as “white-red”, and $turn, $made and $wanted are turns such as R'.

method-look-at =
    { $kind ->
        [edge] Guarda lo spigolo { $piece }, che è cerchiato.
       *[corner] Guarda l’angolo { $piece }, che è cerchiato.
    }
method-look-on-top =
    { $kind ->
        [edge] Guarda i quattro spigoli dello strato in alto. Che caso formano?
       *[corner] Guarda i quattro angoli dello strato in alto. Che caso formano?
    }
method-go-on = Hai iniziato «{ $algorithm }» dal punto giusto. Continua.
method-make-turn = Fai la mossa
method-way-back = Per tornare indietro
method-slip-in-algorithm = Hai fatto { $made }, ma «{ $algorithm }» continua con { $wanted }.
method-slip-turn = Hai fatto { $made }, ma la mossa da fare è { $wanted }.
method-slip-not-lined-up = Così inizia «{ $algorithm }», ma il cubo non è nella posizione giusta.
method-slip-wrong-side = { $turn } porta giù un petalo su un lato di un altro colore. Prima allinealo al suo centro.
method-slip-petal = { $turn } toglie uno spigolo bianco che avevi già. Prima gira la faccia in alto, così su quel lato c’è un posto libero.
method-slip-cross = { $turn } toglie uno spigolo bianco dalla margherita o dalla croce.
method-slip-breaks = { $turn } rovina ciò che hai costruito, e non inizia nessun algoritmo di questa fase.
method-shown = Ecco come si fa.
method-compare = Ora i pezzi colorati del tuo cubo dovrebbero essere come questi.
method-solved-alone = Risolto senza aiuti. Sai risolvere il cubo!
method-solved-with-hints = Risolto, con qualche aiuto. Per completare la lezione, ricomincia il passo e risolvi un cubo senza aiuti.

## On a real cube

method-where = Dove provare
method-on-screen = Sullo schermo
method-on-own-cube = Sul mio cubo
method-set-up = Queste mosse creano lo stesso caso su un cubo che ha già finito questa fase.
method-set-up-daisy = Queste mosse creano lo stesso caso partendo da una margherita, forse con altri colori sui lati.
method-set-up-whole = Mescola il cubo come vuoi. Queste mosse portano un cubo risolto a quello mostrato.
method-set-up-smart = Prima fai queste mosse, per prepararlo.
method-not-that-far = Il mio cubo non è ancora a quel punto
method-past-this = Il mio cubo ha già superato questa fase
method-as-it-is = Prendi il cubo così com’è. Trova qui il suo caso, e ripeti finché la fase è finita.
method-scan = Scansionalo e fatti guidare mossa per mossa
method-done-by-hand = L’ho fatto
