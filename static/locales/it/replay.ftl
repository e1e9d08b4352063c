## The cube

replay-solved = Risolto
replay-pieces-off =
    { $count ->
        [one] { $count } pezzo errato
       *[other] { $count } pezzi errati
    }
# $standing is one of the two above.
replay-announce-move = Mossa { $step }: { $turn }. { $standing }.
replay-announce-start = Mossa 0: l’inizio. { $standing }.

## The fields

replay-panel = Sequenza
replay-setup = Setup
replay-moves = Mosse
replay-setup-placeholder = Uno scramble, se c’è
replay-moves-placeholder = Scrivi o incolla mosse, o un link
replay-error = { $field }, riga { $line }, colonna { $column }: { $cause }.
replay-go-to-error = Vai all’errore
replay-before-error = Il cubo è com’era prima dell’errore.
replay-read-inner = Leggila come strato interno
replay-read-wide = Leggila come mossa larga
replay-read-commutator = Leggi come commutatore
replay-make-setup = Usalo come setup

## Tools

replay-simplify = Semplifica
replay-invert = Inverti
replay-mirror = Specchia
replay-expand = Espandi
replay-versions = Versioni precedenti
replay-end-solved = Termina risolto
replay-end-at-setup = Termina al setup
replay-tool-refused = Non è cambiato nulla, perché il risultato non si può leggere: { $cause }.

## What the moves do

replay-solves-setup = Le mosse risolvono il setup
replay-left-unsolved = Da risolvere: { $state }
replay-cycles = Cicli dei pezzi
replay-face-turns = Mosse (HTM)
replay-quarter-turns = Quarti di giro
replay-slice-turns = Giri di strato
# How often the sequence is repeated before the cube is solved again.
replay-order = Ordine

## The stages of a solve

replay-stages = Fasi della risoluzione
replay-stages-unit = Mosse (STM)
replay-stage-turns =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
replay-stage-cross = Croce
# $crosses has an X for each pair that came with the cross.
replay-stage-extended-cross = { $crosses }-cross
replay-stage-pair = Coppia { $number }
replay-stage-pairs = Coppie { $first }–{ $last }
replay-stage-skipped = skip
replay-shortest-cross =
    { $count ->
        [one] Croce più breve ({ $colour }), { $count } mossa:
       *[other] Croce più breve ({ $colour }), { $count } mosse:
    }

## Taking it elsewhere

replay-copy = Copia la sequenza
replay-copied = Sequenza copiata.
replay-solve = Risolvi
replay-find = Cerca algoritmi
replay-copy-link = Copia il link
replay-net-svg = Sviluppo SVG
replay-net-png = Sviluppo PNG
replay-net-text = Sviluppo in testo
replay-net-copied = Sviluppo copiato.

## Links, pastes and files

replay-not-stored = Quella sequenza non è salvata in questo browser.
replay-bad-size = La dimensione di questo link non si può mostrare: deve essere un numero da 2 a 7. Viene letto come un 3×3.
replay-not-text = Replay legge le mosse da un solo file di testo, fino a 1 MB.

## Examples

replay-examples = Esempi
replay-examples-prompt = Esempi…
replay-example-t = Permutazione T
replay-example-u = Permutazione U
replay-example-sune = Sune
replay-example-commutator = Commutatore di angoli
replay-example-superflip = Superflip
replay-example-chequerboard = Scacchiera
replay-example-cube-in-cube = Cubo nel cubo
replay-example-corner-swap = 2×2, scambio di angoli
replay-example-edge-flip = 4×4, spigolo capovolto (parità OLL)
replay-example-edge-swap = 4×4, scambio di spigoli (parità PLL)
replay-example-big-chequerboard = 7×7, scacchiera
replay-example-solve = Una risoluzione CFOP
